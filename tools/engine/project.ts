/** Reads what a running game needs from a Creator project's folder. */
import { existsSync, readdirSync, readFileSync } from 'fs';
import { basename, extname, join, sep } from 'path';
import type { SavedAsset } from './assets';

export interface Project {
    /** Each script's file, by the URL under which it is imported, such as `db://notify-center/index`. */
    scripts: Map<string, string>;
    assets: SavedAsset[];
}

const readJson = <T>(file: string): T => JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));

export function uuidOf(file: string): string | undefined {
    return existsSync(`${file}.meta`) ? readJson<{ uuid: string }>(`${file}.meta`).uuid : undefined;
}

export function readProject(folder: string): Project {
    return readDatabases({ 'notify-center': join(folder, 'extensions/notify-center/assets'), 'assets': join(folder, 'assets') });
}

export function standInScripts(): Project['scripts'] {
    return readDatabases({ 'stand-in': join(__dirname, 'stand-in') }).scripts;
}

function readDatabases(databases: Record<string, string>): Project {
    const project: Project = { scripts: new Map(), assets: [] };
    for (const [database, root] of Object.entries(databases)) {
        for (const path of existsSync(root) ? readdirSync(root, { recursive: true, encoding: 'utf8' }).sort() : []) {
            const file = join(root, path);
            const extension = extname(path);
            if (extension === '.ts' && !path.endsWith('.d.ts')) {
                project.scripts.set(`db://${database}/${path.slice(0, -extension.length).replaceAll(sep, '/')}`, file);
            } else if (extension === '.scene' || extension === '.prefab') {
                const isScene = extension === '.scene';
                project.assets.push({ name: basename(path, extension), uuid: uuidOf(file), isScene, records: readJson(file) });
            }
        }
    }
    return project;
}
