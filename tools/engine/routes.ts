/** Serves a project's game to a page, which includes `boot.js` from wherever these routes are mounted. */
import { buildSync } from 'esbuild';
import express from 'express';
import { join } from 'path';
import { chosenEngine } from './choice';
import { compileScript, type Dialect } from './compiler';
import type { GameManifest } from './page/manifest';
import { readProject, standInScripts } from './project';

export function gameRoutes(project: string, dialect: Dialect = 'preview'): express.Router {
    const { description, build } = chosenEngine();
    const bootScript = buildSync({
        entryPoints: [join(__dirname, 'page', 'index.ts')], bundle: true, write: false, target: 'chrome91', logLevel: 'error',
    }).outputFiles[0].text;
    const standIn = standInScripts();
    let current = readProject(project);

    const routes = express.Router();
    routes.get('/boot.js', (_request, response) => response.type('js').send(bootScript));
    routes.get('/game.json', (_request, response) => {
        // Each page load sees the project as it is now.
        current = readProject(project);
        const { scripts, assets } = current;
        const manifest: GameManifest = { description, entry: build?.entry, scripts: [...scripts.keys()], assets };
        response.json(manifest);
    });
    routes.get(/^\/scripts\/(.+)\.js(\.map)?$/, (request, response, next) => {
        const url = `db://${request.params[0]}`;
        const file = current.scripts.get(url) ?? standIn.get(url);
        if (!file) return next();
        const { code, map } = compileScript(file, standIn.has(url) ? 'loose-es5' : dialect, 'system');
        if (request.params[1]) response.type('json').send(map);
        else response.type('js').send(`${code}\n//# sourceMappingURL=${request.path.split('/').pop()}.map`);
    });
    if (build) routes.use('/engine', express.static(build.folder));
    return routes;
}
