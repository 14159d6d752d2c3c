import { readFileSync } from 'fs';
import type { Browser, Page } from 'playwright-core';
import { frameRate, heapMegabytes, parseAccount, settledAccount, startRig, watchMainThread } from './rig';
import type { Verdicts } from './verdicts';

const RATE = 20_000;
const HISTORY = 200_000;
const MIN_FRAME_SHARE = 0.9;
const MAX_KEY_MS = 100;
const MAX_HEAP_GROWTH = 1.1;
const TYPED = 'goblin seq:77 -msg:message1 to:hud';

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** With nothing lost or reordered so far, the rows in view count up to the total in the status bar. */
async function isInOrder(panel: Page): Promise<boolean> {
    const texts = await panel.locator('.row-send .payload, .status-bar').allTextContents();
    const { total } = parseAccount(texts.pop()!);
    return texts.length > 0 && texts.every((text, index) => text.startsWith(`{seq: ${total - texts.length + index},`));
}

/** From a key's press to the next paint, as the browser itself reports it. It reports nothing under 16 ms. */
async function slowestKey(panel: Page): Promise<number> {
    const field = panel.getByRole('combobox', { name: 'Filter' });
    await field.focus();
    await panel.evaluate(`window.slowestKey = 16, new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries()) slowestKey = Math.max(slowestKey, duration);
    }).observe({ type: 'event', durationThreshold: 16 })`);
    await panel.keyboard.type(TYPED, { delay: 80 });
    await panel.waitForTimeout(300);
    const slowest = await panel.evaluate<number>('slowestKey');
    await field.fill('');
    return slowest;
}

async function benchRecording(panel: Page, sent: number, verdicts: Verdicts): Promise<void> {
    const choose = async (name: string): Promise<void> => {
        await panel.getByRole('button', { name: 'Options' }).click();
        await panel.getByRole('menuitem', { name }).click();
    };
    let start = Date.now();
    const [download] = await Promise.all([panel.waitForEvent('download', { timeout: 120_000 }), choose('Export recording')]);
    const path = await download.path();
    const exportMs = Date.now() - start;
    const file = readFileSync(path, 'utf8');
    const numbers = Array.from(file.matchAll(/\{\\"seq\\":(\d+),/g), ([, seq]) => Number(seq));
    const isWhole =
        numbers.length >= Math.min(sent, HISTORY) && numbers.every((seq, index) => seq === sent - numbers.length + index);
    verdicts.check(
        'History, as exported',
        `${numbers.length} sends, ${isWhole ? 'in order' : 'NOT whole'}`,
        `the last ${HISTORY}, in order`,
        isWhole,
    );

    const [chooser] = await Promise.all([panel.waitForEvent('filechooser'), choose('Open recording')]);
    start = Date.now();
    await chooser.setFiles(path);
    await panel.locator('.banner', { hasText: 'Recording' }).waitFor({ timeout: 120_000 });
    verdicts.note(
        'Recording',
        `${(file.length / 2 ** 20).toFixed(0)} MB, exported in ${exportMs} ms, opened in ${Date.now() - start} ms`,
    );
}

export async function benchStreaming(browser: Browser, seconds: number, verdicts: Verdicts): Promise<void> {
    console.log(`\nGame, hub and panel at ${RATE} sends a second for ${seconds} s`);
    const rig = await startRig(browser);
    try {
        const { panel } = rig;
        const idle = await frameRate(panel, 3);
        const checkFrames = (name: string, rate: number): void => {
            const figure = `${percent(rate / idle)} (${rate.toFixed(1)} / ${idle.toFixed(1)} a second)`;
            verdicts.check(name, figure, `at least ${percent(MIN_FRAME_SHARE)} of idle`, rate / idle >= MIN_FRAME_SHARE);
        };
        const mainThread = await watchMainThread(panel);
        const start = Date.now();
        await rig.startSending(RATE);
        const loaded = frameRate(panel, seconds);
        const samples: boolean[] = [];
        while (Date.now() - start < (seconds - 2) * 1000) {
            await panel.waitForTimeout(2000);
            samples.push(await isInOrder(panel));
        }
        checkFrames('Frame rate, Log', await loaded);
        verdicts.note('Main thread', await mainThread());
        verdicts.check(
            'Rows in view',
            `${samples.filter(Boolean).length} of ${samples.length} samples in order`,
            'all',
            samples.every(Boolean),
        );

        const key = await slowestKey(panel);
        verdicts.check('Slowest key while typing a filter', `${key} ms`, `at most ${MAX_KEY_MS} ms`, key <= MAX_KEY_MS);
        for (const name of ['Hot', 'Listeners', 'Messages']) {
            await panel.getByRole('tab', { name }).click();
            checkFrames(`Frame rate, ${name}`, await frameRate(panel, 4));
        }
        await panel.getByRole('tab', { name: 'Log' }).click();

        const sent = await rig.stopSending();
        const achieved = (sent * 1000) / (Date.now() - start);
        const { total, dropped } = await settledAccount(panel, sent);
        verdicts.check(
            'Rate that the game reached',
            `${achieved.toFixed(0)} a second`,
            `${RATE}, within 2%`,
            achieved >= RATE * 0.98,
        );
        verdicts.check('Sends that arrived', `${total - dropped} of ${sent}`, 'all', total === sent && dropped === 0);
        verdicts.note('Panel heap', `${(await heapMegabytes(panel)).toFixed(0)} MB`);
        await benchRecording(panel, sent, verdicts);
    } finally {
        await rig.close();
    }
}

export async function benchOverload(browser: Browser, seconds: number, verdicts: Verdicts): Promise<void> {
    console.log(`\nThe same at ${10 * RATE} sends a second for ${seconds} s, once the history is full`);
    const rig = await startRig(browser);
    try {
        const { panel, game } = rig;
        await rig.startSending(10 * RATE);
        await panel.locator('.status-bar .expired').waitFor({ timeout: 120_000 });
        await panel.waitForTimeout(3000);
        const before = await heapMegabytes(panel);
        const [panelRate, gameRate] = await Promise.all([frameRate(panel, seconds), frameRate(game, seconds)]);
        const after = await heapMegabytes(panel);
        const sent = await rig.stopSending();
        const { sends, dropped, expired, total } = await settledAccount(panel, sent);
        verdicts.check(
            'Panel heap',
            `${before.toFixed(1)} MB, then ${after.toFixed(1)} MB`,
            'flat, within 10%',
            after <= before * MAX_HEAP_GROWTH,
        );
        verdicts.check('Shown + dropped + expired', `${sends} + ${dropped} + ${expired}`, `exactly ${sent}`, total === sent);
        verdicts.note('Frames a second', `panel ${panelRate.toFixed(1)}, game ${gameRate.toFixed(1)}`);
    } finally {
        await rig.close();
    }
}
