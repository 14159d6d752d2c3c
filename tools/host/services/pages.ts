import type { IncomingMessage } from 'http';
import { build } from 'esbuild';
import type { Express } from 'express';
import type { PageSource } from '../context';

/** The host's pages have the editor's powers, so no other site may reach them, by a link or by a rebound name. */
export function isOwnRequest({ headers: { host = '', origin } }: IncomingMessage): boolean {
    return /^(127\.0\.0\.1|localhost):\d+$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

async function bundle(entry: string): Promise<string> {
    const { outputFiles } = await build({
        entryPoints: [entry],
        bundle: true,
        write: false,
        format: 'esm',
        jsx: 'automatic',
        jsxImportSource: 'preact',
        loader: { '.css': 'text' },
    });
    return outputFiles[0].text;
}

export function servePage(app: Express, route: string, { title, entry }: PageSource): void {
    const scriptRoute = `/host/scripts${route}.js`;
    let script: Promise<string> | undefined;
    app.get(scriptRoute, (_request, response, next) => {
        script ??= bundle(entry);
        script.then((code) => response.type('js').send(code), next);
    });
    app.get(route, (_request, response) => {
        response.type('html').send(`<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<link rel="icon" href="data:,">
<body></body>
<script type="module" src="${scriptRoute}"></script>`);
    });
}
