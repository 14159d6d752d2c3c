// `npm run screenshots`: retakes the pictures of both manuals from the built extension and the running demo.
import { join } from 'path';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../browser';
import { chosenEngine } from '../engine/choice';
import { type Host, startHost } from '../host';
import { ROOT } from '../paths';
import { walkthrough } from './walkthrough';

type Open = (path: string, width: number, height: number) => Promise<Page>;
/** Sets a picture up, and returns the page that shows it. */
type Shot = (open: Open) => Promise<Page>;

/** The panel redraws its slower parts about twice a second. */
const SETTLE_MS = 1200;
/** The game is not translated, so both manuals share these. */
const GAME_ONLY = ['five-bugs'];

function bugShot(steps: (typeof walkthrough)[keyof typeof walkthrough]): Shot {
    return async (open) => {
        const panel = await open('/panel', 900, 400);
        await steps({ panel, game: await open('/game?scene=five-bugs', 720, 480) });
        return panel;
    };
}

const playedRound: Shot = async (open) => {
    const page = await open('/?scene=menu', 1440, 620);
    const [game, panel] = ['Game', 'Panel'].map((title) => page.frameLocator(`[title=${title}]`));
    const coins = game.locator('[data-node=coin]');
    await game.getByRole('button', { name: 'Play' }).click();
    for (let count = 0; count < 2; count++) await coins.last().click();
    await coins.nth(2).waitFor();
    await game.getByRole('button', { name: 'Magnet' }).click();
    await coins.nth(2).waitFor();
    await panel.getByRole('button', { name: 'Follow the newest' }).click();
    await panel.locator('.log .row-send', { hasText: 'coin.collected' }).nth(1).click();
    return page;
};

const shots: Record<string, Shot> = {
    'panel': playedRound,
    'five-bugs': async (open) => {
        const game = await open('/game?scene=five-bugs', 720, 480);
        await game.getByText('Five planted bugs').waitFor();
        return game;
    },
    'inspector': async (open) => {
        const page = await open('/inspector?asset=five-bugs.scene&node=Canvas/Wallet/Coins', 720, 440);
        await page.getByRole('button', { name: 'coin.changed' }).waitFor();
        return page;
    },
    'messages': async (open) => {
        const panel = await open('/panel', 1000, 400);
        const game = await open('/game?scene=five-bugs', 720, 480);
        for (let count = 0; count < 3; count++) await game.getByRole('button', { name: 'Add a coin' }).click();
        await panel.getByRole('tab', { name: 'Messages' }).click();
        await panel.locator('.msgs-label').getByText('coin.changed').click();
        await panel.locator('.msgs-fired').first().waitFor();
        return panel;
    },
    'bug-typo': bugShot(walkthrough.typo),
    'bug-late-subscriber': bugShot(walkthrough.lateSubscriber),
    'bug-leak': bugShot(walkthrough.leak),
    'bug-cycle': bugShot(walkthrough.cycle),
    'bug-slow-handler': bugShot(walkthrough.slowHandler),
};

/** Changes the editor's language under the open views, so that both pictures show the same moment. */
async function switchToChinese(page: Page, host: Host): Promise<void> {
    await Promise.all(page.frames().map((frame) => frame.evaluate(`if (window.Editor) Editor.I18n.getLanguage = () => 'zh'`)));
    host.bus.broadcast('i18n:change');
}

async function save(page: Page, path: string): Promise<void> {
    await page.waitForTimeout(SETTLE_MS);
    await page.screenshot({ path: join(ROOT, path) });
    console.log(path);
}

async function take(browser: Browser, name: string): Promise<void> {
    const host = await startHost();
    try {
        const page = await shots[name](async (path, width, height) => {
            const opened = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: 1.5 });
            await opened.goto(host.url + path);
            return opened;
        });
        await page.mouse.move(-1, -1);
        await save(page, `docs/images/${name}.png`);
        if (GAME_ONLY.includes(name)) return;
        await switchToChinese(page, host);
        await save(page, `docs/zh/images/${name}.png`);
    } finally {
        await Promise.all(browser.contexts().map((context) => context.close()));
        await host.close();
    }
}

async function takeAll(names: string[]): Promise<void> {
    const unknown = names.filter((name) => !Object.hasOwn(shots, name));
    if (unknown.length > 0) throw new Error(`No picture is named ${unknown[0]}. Try: ${Object.keys(shots).join(', ')}`);
    console.log(`Engine: ${chosenEngine().description}`);
    const browser = await launchChromium();
    try {
        for (const name of names) await take(browser, name);
    } finally {
        await browser.close();
    }
}

takeAll(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(shots)).catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
});
