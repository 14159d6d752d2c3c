import { buildSync } from 'esbuild';
import express from 'express';
import { once } from 'events';
import type { AddressInfo } from 'net';
import { join } from 'path';
import { launchChromium } from '../../../browser';
import { gameRoutes } from '../../../engine/routes';
import { emptyProject } from '../../empty-project';
import type { Host, RemotePlayer } from './host';

export async function chromiumHost(): Promise<Host> {
    const code = buildSync({
        entryPoints: [join(__dirname, '..', 'game', 'in-page.ts')], bundle: true, write: false, globalName: 'bench',
    }).outputFiles[0].text;
    const server = express()
        // Only an isolated page gets a clock finer than 0.1 ms.
        .get('/', (_request, response) => response
            .set({ 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' })
            .send('<!doctype html><body><script src="/game/boot.js"></script><script src="/bench.js"></script>'))
        .get('/bench.js', (_request, response) => response.type('js').send(code))
        .use('/game', gameRoutes(emptyProject(), 'loose-es5'))
        .listen(0, '127.0.0.1');
    await once(server, 'listening');
    const browser = await launchChromium({ args: ['--js-flags=--expose-gc'] });
    return {
        description: `Chromium ${browser.version()}`,
        hasJit: true,
        async start() {
            const page = await browser.newPage();
            await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
            const player = await page.evaluateHandle('bench.start()');
            const call = (...request: any[]): Promise<unknown> =>
                player.evaluate((remote: any, [method, ...args]) => remote[method](...args), request);
            return { call: call as RemotePlayer['call'], stop: () => page.close() };
        },
        async close() {
            await browser.close();
            server.close();
        },
    };
}
