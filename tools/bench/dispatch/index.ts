/** `npm run bench -- dispatch [--in jit|interpreter|chromium] [--job REGEXP]`; each option may repeat. */
import { parseArgs } from 'util';
import { chosenEngine } from '../../engine/choice';
import type { Benchmark } from '../run';
import { chromiumHost } from './hosts/chromium';
import type { Host, RemotePlayer } from './hosts/host';
import { interpreterHost, nodeHost } from './hosts/shells';
import { SUITES } from './jobs';
import type { Job, Side } from './jobs/job';
import { measure, sidesOf, startPlayer } from './measure';
import { printHeader, printResult } from './table';

const HOSTS: Record<string, () => Host | Promise<Host>> = {
    jit: () => nodeHost(true),
    interpreter: interpreterHost,
    chromium: chromiumHost,
};

/** Returns how many jobs failed. */
async function runSuite(host: Host, suite: Job[], chosen: Job[]): Promise<number> {
    const jobs = suite.filter((job) => chosen.includes(job));
    const sides = [...new Set(jobs.flatMap(sidesOf))];
    const start = async (side: Side): Promise<[Side, RemotePlayer]> => [side, await startPlayer(host, suite, side)];
    const players = new Map(await Promise.all(sides.map(start)));
    let failed = 0;
    for (const job of jobs) if (!printResult(job, await measure(job, players, host.hasJit), host.hasJit)) failed++;
    for (const player of players.values()) await player.stop();
    return failed;
}

function chooseJobs(patterns: string[] = ['']): Job[] {
    const all = SUITES.flat();
    return patterns.flatMap((pattern) => {
        const jobs = all.filter(({ name }) => new RegExp(pattern, 'i').test(name));
        if (!jobs.length) throw new Error(`--job "${pattern}" matches none of:\n${all.map(({ name }) => name).join('\n')}`);
        return jobs;
    });
}

export const run: Benchmark = async (args) => {
    const list = { type: 'string', multiple: true } as const;
    const { values } = parseArgs({ args, options: { in: list, job: list } });
    const chosen = chooseJobs(values.job);
    const hostNames = values.in ?? Object.keys(HOSTS);
    const unknown = hostNames.find((name) => !Object.hasOwn(HOSTS, name));
    if (unknown) throw new Error(`--in "${unknown}" is not one of: ${Object.keys(HOSTS).join(', ')}`);
    const engine = chosenEngine();
    if (!engine.build) throw new Error('Set COCOS_ENGINE to a release build: the real cc.EventTarget is the one to beat.');

    console.log(`Engine: ${engine.description}`);
    let failed = 0;
    for (const name of hostNames) {
        const host = await HOSTS[name]();
        console.log(`\n${host.description}`);
        printHeader();
        try {
            for (const suite of SUITES) failed += await runSuite(host, suite, chosen);
        } finally {
            await host.close?.();
        }
    }
    console.log(`\nFailed jobs: ${failed}`);
    return failed === 0;
};
