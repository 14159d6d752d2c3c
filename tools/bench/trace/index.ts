import type { Browser } from 'playwright-core';
import type { LinkAddress } from '../../../extensions/notify-center/src/wire/frames';
import { launchChromium } from '../../browser';
import { chosenEngine } from '../../engine/choice';
import { type Host, startHost } from '../../host';
import type { Benchmark } from '../run';
import { Score } from '../score';
import { openPreview, type Preview } from './preview';
import { sleep, Tally } from './tally';
import type { OtherBusName, PayloadName } from './workloads';

const ROUNDS = 21;
const SMALL_SENDS = 10_000;
/** Enough to fill batches, so that their encoding is inside the time. */
const LARGE_SENDS = 1000;
const MOVES = 300_000;
const FRAMES = 20_000;
const PAGE_PAIRS = 3;
const SPAWNS = 40_000;
const SPAWNS_AT_ONCE = 1000;
const TICKS = 200;
const OTHER_BUSES: OtherBusName[] = ['EventTarget', 'node', 'manager'];
const RATE = 20_000;
const MB = 1024 * 1024;
const LARGE_PAYLOADS: Array<[PayloadName, string]> = [
    ['buffer', 'A 50 MB buffer'], ['array', 'A million numbers'], ['objects', 'A million objects'],
    ['root', 'The scene\'s root node'],
];

interface Rig {
    host: Host;
    browser: Browser;
    game: Preview;
    tally: Tally;
    seconds: number;
    /** Prints a figure and its target, and remembers a miss. */
    check(met: boolean, line: string): void;
}

function median(values: number[]): number {
    return [...values].sort((a, b) => a - b)[values.length >> 1];
}

function percent(share: number): string {
    return `${(100 * share).toFixed(0)}%`;
}

interface Stopwatch {
    time(name: string, work: () => Promise<void>): Promise<void>;
    /** Microseconds for one of `count`, in the median round, less the cost of the call that is timed as `nothing`. */
    each(name: string, count: number): number;
}

function stopwatch(game: Preview): Stopwatch {
    const rounds: Record<string, number[]> = {};
    return {
        async time(name, work) {
            const before = await game.cpuTime();
            await work();
            (rounds[name] ??= []).push(await game.cpuTime() - before);
        },
        each: (name, count) => (median(rounds[name]) - median(rounds.nothing)) / count,
    };
}

/** Takes turns, and rests between them so that the tracer stays under its rate and records every send. */
async function measureCost({ game, tally, check }: Rig): Promise<void> {
    const { time, each } = stopwatch(game);
    for (let round = 0; round < ROUNDS; round++) {
        await time('nothing', () => game.call('stringify', 0));
        await time('stringify', () => game.call('stringify', SMALL_SENDS));
        await time('untraced', () => game.call('send', 'small', SMALL_SENDS, false));
        await time('small', () => game.call('send', 'small', SMALL_SENDS, true));
        await sleep(300);
        for (const [name] of LARGE_PAYLOADS) await time(name, () => game.call('send', name, LARGE_SENDS, true));
        await sleep(300);
    }
    await game.call('releasePayloads');
    const cost = (name: string, count = LARGE_SENDS): number => each(name, count) - each('untraced', SMALL_SENDS);
    const [small, stringify] = [cost('small', SMALL_SENDS), each('stringify', SMALL_SENDS)];
    check(small <= 3 * stringify, `A small send: ${small.toFixed(2)} µs, ${(small / stringify).toFixed(1)}x JSON.stringify's `
        + `${stringify.toFixed(2)} µs (at most 3x)`);
    for (const [name, label] of LARGE_PAYLOADS) {
        const ratio = cost(name) / small;
        check(ratio <= 20, `${label}: ${cost(name).toFixed(2)} µs, ${ratio.toFixed(1)}x the small send (at most 20x)`);
    }
    const sent = await game.call('sent');
    check(await tally.reaches(sent) && tally.shown === sent, `${tally.shown} of the ${sent} timed sends arrived (all)`);
}

/** The same names, payloads and listeners on each bus. A time takes in the bus's own work as well as the tracer's. */
async function measureWatchedSends({ game, tally, check }: Rig): Promise<void> {
    const { time, each } = stopwatch(game);
    for (let round = 0; round < ROUNDS; round++) {
        await time('nothing', () => game.call('stringify', 0));
        await time('ours', () => game.call('send', 'small', SMALL_SENDS, true));
        for (const name of OTHER_BUSES) {
            await sleep(300);
            await time(name, () => game.call('sendOn', name, SMALL_SENDS));
        }
        await sleep(300);
    }
    for (const name of OTHER_BUSES) {
        const [theirs, ours] = [each(name, SMALL_SENDS), each('ours', SMALL_SENDS)];
        check(theirs <= 1.15 * ours, `A watched send on ${name}: ${theirs.toFixed(2)} µs, `
            + `${(theirs / ours).toFixed(2)}x a traced one of ours (at most 1.15x)`);
    }
    const sent = await game.call('sent');
    check(await tally.reaches(sent) && tally.shown === sent, `${tally.shown} of the ${sent} timed sends arrived (all)`);
}

/** Takes turns with a second page that has no tracer. Each page compiles the engine its own way, so several pairs are timed. */
async function measureEngineEvents({ host, browser, check }: Rig): Promise<void> {
    const works = [['move', MOVES, 'Moving a node that has a listener'], ['tick', FRAMES, 'An idle frame']] as const;
    const times: Record<string, number[]> = {};
    for (let pair = 0; pair < PAGE_PAIRS; pair++) {
        const games = [await openPreview(browser, host), await openPreview(browser, host)];
        const watches = games.map(stopwatch);
        await games[1].call('stopTracer');
        for (let round = 0; round < ROUNDS; round++) {
            for (const [at, game] of games.entries()) {
                await watches[at].time('nothing', () => game.call('stringify', 0));
                for (const [work, count] of works) await watches[at].time(work, () => game.call(work, count));
            }
        }
        for (const [work, count] of works) watches.forEach(({ each }, at) => (times[work + at] ??= []).push(each(work, count)));
        await Promise.all(games.map((game) => game.close()));
    }
    for (const [work, , label] of works) {
        const [on, off] = [0, 1].map((at) => 1000 * median(times[work + at]));
        check(on <= off * 1.05, `${label}: ${on.toFixed(1)} ns watched, ${off.toFixed(1)} ns with no tracer, `
            + `${(on / off).toFixed(2)}x (at most 1.05x)`);
    }
}

/** What watching takes of a game's stack and memory, beside a page that has no tracer. */
async function measureFootprint({ host, browser, check }: Rig): Promise<void> {
    const games = [await openPreview(browser, host), await openPreview(browser, host)];
    await games[1].call('stopTracer');
    const [depth, engineDepth] = [await games[0].call('nest'), await games[1].call('nest')];
    check(depth >= engineDepth / 2, `Nested emits: ${depth} watched, ${engineDepth} with no tracer (at least half)`);

    const { time, each } = stopwatch(games[0]);
    const spawnAndTick = async (name: string, spawns: number): Promise<number[]> => {
        for (let done = 0; done < spawns; done += SPAWNS_AT_ONCE) {
            for (const game of games) await game.call('spawn', SPAWNS_AT_ONCE);
        }
        for (let round = 0; round < ROUNDS; round++) {
            await time('nothing', () => games[0].call('stringify', 0));
            await time(name, () => games[0].call('tickBullets', TICKS));
        }
        await sleep(1000);
        return Promise.all(games.map(async (game) => await game.heap() / MB));
    };
    await spawnAndTick('early', SPAWNS_AT_ONCE);
    const [watched, alone] = await spawnAndTick('late', SPAWNS);
    const slowing = each('late', TICKS) / each('early', TICKS);
    check(watched <= alone + 5, `After ${SPAWNS} spawns that leave by an unsubscriber: ${watched.toFixed(1)} MB watched, `
        + `${alone.toFixed(1)} MB with no tracer (at most 5 MB more)`);
    check(slowing <= 1.5, `A send then costs ${slowing.toFixed(2)}x what it did at first (at most 1.5x)`);
    await Promise.all(games.map((game) => game.close()));
}

async function measureSteadyLoad({ game, tally, seconds, check }: Rig): Promise<void> {
    const before = tally.shown;
    const { sent, busy } = await game.call('flood', RATE, seconds);
    const isWhole = await tally.reaches(await game.call('sent')) && tally.shown - before === sent && tally.outOfOrder === 0;
    check(isWhole, `${RATE} sends a second for ${seconds} s, ${percent(busy)} of the game's time: `
        + `${tally.shown - before} of ${sent} arrived, ${tally.outOfOrder} out of order (all, in order)`);
}

async function measureOverload({ host, game, tally, seconds, check }: Rig): Promise<void> {
    const memory = async (): Promise<Record<string, number>> => {
        const { heapUsed, external } = await host.main.memory();
        return { Game: await game.heap() / MB, Hub: (heapUsed + external) / MB };
    };
    const idle = await game.call('flood', 0, 2);
    // Long enough to fill the history, after which nothing may grow.
    await game.call('flood', 10 * RATE, 8);
    const early = await memory();
    const { framesPerSecond, busy } = await game.call('flood', 10 * RATE, seconds);
    const late = await memory();

    check(framesPerSecond >= idle.framesPerSecond / 2,
        `${10 * RATE} sends a second for ${seconds} s, ${percent(busy)} of the game's time: `
        + `${framesPerSecond.toFixed(0)} frames a second against ${idle.framesPerSecond.toFixed(0)} idle (at least half)`);
    for (const name of Object.keys(early)) {
        check(late[name] <= early[name] * 1.1 + 2,
            `${name} memory: ${early[name].toFixed(1)} MB, then ${late[name].toFixed(1)} MB (at most 10% and 2 MB more)`);
    }
    const sent = await game.call('sent');
    check(await tally.reaches(sent) && tally.outOfOrder === 0,
        `${sent} sent = ${tally.shown} shown + ${tally.dropped} dropped + ${tally.expired} expired (exactly)`);
}

const PARTS = {
    cost: measureCost, watched: measureWatchedSends, steady: measureSteadyLoad, overload: measureOverload,
    // Last, since their pages add runs that the tally does not expect.
    engine: measureEngineEvents, footprint: measureFootprint,
};

/** `npm run bench -- trace [cost] [watched] [steady] [overload] [engine] [footprint] [seconds]` */
export const run: Benchmark = async (args) => {
    const seconds = Number(args.find((arg) => Number(arg) > 0) ?? 60);
    const chosen = Object.entries(PARTS).filter(([name]) => args.includes(name));
    const [host, browser] = await Promise.all([startHost(), launchChromium()]);
    const tally = new Tally(() => host.request('query-panel-link') as Promise<LinkAddress>);
    const score = new Score();
    const { check } = score;
    try {
        console.log(`Chromium ${browser.version()}. ${chosenEngine().description}`);
        const rig: Rig = { host, browser, game: await openPreview(browser, host), tally, seconds, check };
        for (const [, measure] of chosen.length > 0 ? chosen : Object.entries(PARTS)) await measure(rig);
        return score.allMet;
    } finally {
        tally.close();
        await Promise.all([browser.close(), host.close()]);
    }
};
