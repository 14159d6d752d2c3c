import { once } from 'events';
import express from 'express';
import { launchChromium } from '../../tools/browser';
import { gameRoutes } from '../../tools/engine/routes';
import { playShop, useShopProject } from './shop';

const project = useShopProject();

test('a saved scene runs in a page, and its scripts have source maps', async () => {
    const server = express()
        .use('/game', gameRoutes(project))
        .get('/', (_request, response) => response.send('<body><script src="/game/boot.js"></script>'))
        .listen(0, '127.0.0.1');
    await once(server, 'listening');
    const url = `http://127.0.0.1:${server.address().port}`;
    const browser = await launchChromium();
    try {
        const page = await browser.newPage();
        const failed = new Promise((_resolve, reject) => page.on('pageerror', reject));
        await page.goto(url);
        const outcome = await Promise.race([page.evaluate(`loadGame().then(${playShop})`), failed]);
        expect(outcome).toEqual({ label: '5 金币 (dev)', badges: ['Badge'], listeners: 2 });
        const map = await (await page.request.get(`${url}/game/scripts/assets/counter.js.map`)).json();
        expect(map.sources).toEqual([expect.stringMatching(/^file:.*\/assets\/counter\.ts$/)]);
    } finally {
        await browser.close();
        server.close();
    }
}, 60000);
