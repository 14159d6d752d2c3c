import { execFileSync } from 'child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'fs';
import { tmpdir } from 'os';
import { join, resolve } from 'path';
import { isDeepStrictEqual } from 'util';
import { isScript, listFiles } from '../../../extensions/notify-center/src/catalog/project/file-list';
import { bundle } from '../../build/bundles';
import type { Benchmark } from '../run';
import { Score } from '../score';
import { Commands, didCheckTypes, type Timed } from './commands';
import { median, type FollowTimes } from './follow';
import { FEATURES, generateProject, type Expected } from './generate';

const SPEED_TARGET = 2;
const CHANGE_TARGET = 0.01;
const STALL_TARGET_MS = 30;
const ROUNDS = 3;

const GENERATED = new Map([['small', FEATURES], ['large', FEATURES * 10]]);

const inRounds = <Result>(measure: () => Result): Result[] => Array.from({ length: ROUNDS }, measure);
const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

/** The two take turns, so that whatever else the machine is doing slows both. Returns what `check` printed. */
function compareWithTsc(score: Score, commands: Commands, project: string): string {
    const rounds = inRounds(() => ({ check: commands.check(project), tsc: commands.tsc(project) }));
    const compare = (time: (timed: Timed) => number): { ratio: number; text: string } => {
        const [check, tsc] = (['check', 'tsc'] as const).map((command) => median(rounds.map((round) => time(round[command]))));
        const ratio = tsc / check;
        return { ratio, text: `check ${seconds(check)}, tsc ${seconds(tsc)}, ${ratio.toFixed(1)} times as fast` };
    };
    const clock = compare(({ clockMs }) => clockMs);
    score.check(clock.ratio >= SPEED_TARGET, `Start to exit: ${clock.text} (target ${SPEED_TARGET})`);
    console.log(`       CPU time: ${compare(({ cpuMs }) => cpuMs).text}`);
    if (!didCheckTypes(rounds[0].tsc)) console.log('       tsc stopped at a syntax error, before it checked any types.');
    return rounds[0].check.output;
}

/** A fresh process each time, so that nothing is warm but the disk cache. */
function followChanges(score: Score, dist: string, project: string, expected: Expected): void {
    const args = [...process.execArgv, join(__dirname, 'follow.ts'), project, join(dist, 'catalog-worker.js')];
    const runs = inRounds(() => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as FollowTimes);
    const wrong = runs.find(({ found }) => !isDeepStrictEqual(found, expected));
    if (wrong) throw new Error(`The catalog holds ${JSON.stringify(wrong.found)}, not ${JSON.stringify(expected)}`);

    const coldMs = median(runs.map((each) => each.coldMs));
    console.log(`       Cold catalog of ${expected.messages} messages: ${seconds(coldMs)}`);
    for (const kind of Object.keys(runs[0].changeMs)) {
        const ms = median(runs.map(({ changeMs }) => changeMs[kind]));
        const share = `${((100 * ms) / coldMs).toFixed(2)}% of cold (target ${100 * CHANGE_TARGET}%)`;
        score.check(ms <= CHANGE_TARGET * coldMs, `One changed ${kind}: ${ms.toFixed(1)} ms, ${share}`);
    }
    const stallMs = median(runs.map((each) => each.stallMs));
    const stall = `Longest stall of the editor's thread: ${stallMs.toFixed(0)} ms (target ${STALL_TARGET_MS} ms)`;
    score.check(stallMs <= STALL_TARGET_MS, stall);
}

function measure(score: Score, folder: string, workload: string): void {
    const features = GENERATED.get(workload);
    const project = features ? join(folder, workload) : resolve(workload);
    const expected = features ? generateProject(project, features) : undefined;
    const { paths } = listFiles(project, 'assets');
    const scripts = paths.filter(isScript).length;
    console.log(`\n${workload}: ${scripts} scripts, ${paths.length - scripts} other files`);
    const { warnings } = JSON.parse(compareWithTsc(score, new Commands(folder), project)) as { warnings: number };
    if (!expected) return;
    if (warnings !== expected.findings) throw new Error(`check gave ${warnings} warnings, not ${expected.findings}`);
    followChanges(score, folder, project, expected);
}

/** `npm run bench -- catalog [small] [large] [a project's folder...]`. A project that is given is only read. */
export const run: Benchmark = async (args) => {
    const workloads = args.length > 0 ? args : [...GENERATED.keys()];
    const unknown = workloads.find((each) => !GENERATED.has(each) && !existsSync(join(each, 'assets')));
    if (unknown) throw new Error(`${unknown} is not ${[...GENERATED.keys()].join(', ')} or a project's folder`);
    const folder = mkdtempSync(join(tmpdir(), 'notify-center-bench-'));
    const score = new Score();
    try {
        for (const name of ['catalog-worker', 'cli']) writeFileSync(join(folder, `${name}.js`), (await bundle(name)).code);
        for (const workload of workloads) measure(score, folder, workload);
        return score.allMet;
    } finally {
        rmSync(folder, { recursive: true, force: true });
    }
};
