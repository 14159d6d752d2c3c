/** A debug build of the demo in Chromium: what pairing costs it at the start and in each frame, on a good link and a bad one. */
import { cpSync, mkdtempSync, rmSync } from 'fs';
import { tmpdir } from 'os';
import { join } from 'path';
import type { Browser } from 'playwright-core';
import { installExtension } from '../../../extensions/notify-center/src/cli/install/install-extension';
import { Hub } from '../../../extensions/notify-center/src/main/hub/hub';
import { extensionOf, turnSwitch } from '../../../extensions/notify-center/src/pairing/build-switch';
import { writePairing } from '../../../extensions/notify-center/src/pairing/pairing-script';
import { launchChromium } from '../../browser';
import { releaseBundle } from '../../build/release-bundle';
import { serveBuild, type ServedBuild } from '../../build/serve-build';
import { chosenEngine } from '../../engine/choice';
import { EXTENSION, ROOT } from '../../paths';
import type { Benchmark } from '../run';
import { Score } from '../score';
import { Tally } from '../trace/tally';
import { startSlowNetwork } from './slow-network';

const HUB_PORT = 29_417;
const SECRET = '0'.repeat(64);
const SENDS_PER_FRAME = 100;
const SLOW_BYTES_PER_SECOND = 50_000;
/** The backlog's 16 million characters at two bytes each. */
const MAX_GROWTH_MB = 32;

interface Figures {
    startMs: number;
    framesPerSecond: number;
    cpuMsPerFrame: number;
    growthMb: number;
    sent: number;
}

/** Notes how long the engine's start took after the scripts had run. */
const TIME_START = `Object.defineProperty(window, 'runtime', { configurable: true, set(value) {
    Object.defineProperty(window, 'runtime', { value });
    const began = performance.now();
    const { game } = System.get('cce:/internal/x/cc');
    const run = game.run;
    game.run = () => { window.startMs = performance.now() - began; run.call(game); };
} });`;

const playFor = (seconds: number): string => `new Promise((resolve) => {
    const { cc: { director, Director }, NotifyCenter } = game;
    const began = performance.now();
    let frames = 0;
    director.on(Director.EVENT_BEFORE_UPDATE, function send() {
        for (let unit = 0; unit < ${SENDS_PER_FRAME}; unit++) {
            NotifyCenter.notify('bench.moved', null, { unit, x: frames, y: unit, note: 'n'.repeat(200) });
        }
        frames++;
        if (performance.now() - began < ${seconds * 1000}) return;
        director.off(Director.EVENT_BEFORE_UPDATE, send);
        resolve({ frames, elapsed: performance.now() - began });
    });
})`;

async function play(browser: Browser, url: string, seconds: number): Promise<Figures> {
    const page = await browser.newPage();
    await page.addInitScript(TIME_START);
    await page.goto(`${url}?scene=menu`);
    await page.waitForFunction('window.game');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const read = async (): Promise<{ cpuMs: number; heapMb: number }> => {
        const { metrics } = await devtools.send('Performance.getMetrics');
        await devtools.send('HeapProfiler.collectGarbage');
        const { usedSize } = await devtools.send('Runtime.getHeapUsage');
        return { cpuMs: 1000 * metrics.find(({ name }) => name === 'ThreadTime')!.value, heapMb: usedSize / 2 ** 20 };
    };
    const before = await read();
    const { frames, elapsed } = await page.evaluate<{ frames: number; elapsed: number }>(playFor(seconds));
    const after = await read();
    return {
        startMs: await page.evaluate<number>('startMs'),
        framesPerSecond: (1000 * frames) / elapsed,
        cpuMsPerFrame: (after.cpuMs - before.cpuMs) / frames,
        growthMb: after.heapMb - before.heapMb,
        sent: frames * SENDS_PER_FRAME,
    };
}

function describe({ startMs, framesPerSecond, cpuMsPerFrame, growthMb }: Figures): string {
    return `starts in ${startMs.toFixed(0)} ms, ${framesPerSecond.toFixed(1)} frames a second, `
        + `${cpuMsPerFrame.toFixed(2)} ms of processor time a frame, heap +${growthMb.toFixed(1)} MB`;
}

/** `npm run bench -- link [seconds]` */
export const run: Benchmark = async ([length = '20']) => {
    const seconds = Number(length);
    const project = mkdtempSync(join(tmpdir(), 'notify-center-link-'));
    for (const name of ['assets', 'settings', 'package.json']) cpSync(join(ROOT, name), join(project, name), { recursive: true });
    await installExtension(EXTENSION, project);
    const [network, browser] = await Promise.all([startSlowNetwork(HUB_PORT), launchChromium()]);
    const closePages = (): Promise<unknown> => Promise.all(browser.contexts().map((context) => context.close()));
    const build = async (): Promise<ServedBuild> => serveBuild(project, await releaseBundle({ project, place: 'debug-build' }));

    const unpaired = await build();
    // The build dials the slow network, and the hub listens behind it.
    writePairing(project, { secret: SECRET, port: network.port, hosts: [] });
    turnSwitch(extensionOf(project), true);
    const paired = await build();
    writePairing(project, { secret: SECRET, port: HUB_PORT, hosts: [] });

    const score = new Score();
    const { check } = score;
    try {
        console.log(`Chromium ${browser.version()}. ${chosenEngine().description}`);
        console.log(`${SENDS_PER_FRAME} sends a frame for ${seconds} s.`);
        const base = await play(browser, unpaired.url, seconds);
        console.log(`       Not paired: ${describe(base)}`);
        const holds = (figures: Figures): boolean => (
            figures.framesPerSecond >= 0.95 * base.framesPerSecond && figures.growthMb <= MAX_GROWTH_MB
        );
        const target = `(at least 95% of the frames, at most ${MAX_GROWTH_MB} MB)`;
        await closePages();
        const alone = await play(browser, paired.url, seconds);
        check(holds(alone), `No hub: ${describe(alone)} ${target}`);

        for (const [name, bytesPerSecond] of [['A fast link', Infinity], ['50 kB a second', SLOW_BYTES_PER_SECOND]] as const) {
            await closePages();
            const hub = await Hub.start({ project });
            const tally = new Tally(async () => hub.panelAddress());
            network.bytesPerSecond = bytesPerSecond;
            const figures = await play(browser, paired.url, seconds);
            check(holds(figures), `${name}: ${describe(figures)} ${target}`);
            network.bytesPerSecond = Infinity;
            const isExact = await tally.reaches(figures.sent);
            check(isExact, `  ${figures.sent} sent = ${tally.shown} shown + ${tally.dropped} dropped + ${tally.expired} expired`);
            tally.close();
            await hub.close();
        }
        return score.allMet;
    } finally {
        network.close();
        await Promise.all([browser.close(), unpaired.close(), paired.close()]);
        rmSync(project, { recursive: true, force: true });
    }
};
