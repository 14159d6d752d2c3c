import { execFileSync } from 'child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'fs';
import { tmpdir } from 'os';
import { join } from 'path';
import { isDeepStrictEqual } from 'util';
import { bundle } from '../../build/bundles';
import type { Benchmark } from '../run';
import type { BaselineTimes } from './baseline';
import { median, type FollowTimes } from './follow';
import { FEATURES, generateProject, PREFABS, SCENES, SCRIPTS, type Mix } from './generate';

const COLD_TARGET = 0.5;
const CHANGE_TARGET = 0.01;

interface Workload extends Mix {
    name: string;
    rounds: number;
    isJudged: boolean;
}

/** The last shows what a project pays for using messages much more than most do. */
const WORKLOADS: Workload[] = [
    { name: 'small', features: FEATURES, talkers: 3, messages: 21, rounds: 5, isJudged: true },
    { name: 'large', features: FEATURES * 10, talkers: 3, messages: 21, rounds: 3, isJudged: true },
    { name: 'dense', features: FEATURES, talkers: 5, messages: 40, rounds: 3, isJudged: false },
];

/** A fresh process each time, so that nothing is warm but the disk cache. */
function inProcess<Result>(script: string, ...args: string[]): Result {
    const output = execFileSync(process.execPath, [...process.execArgv, join(__dirname, script), ...args], { encoding: 'utf8' });
    return JSON.parse(output) as Result;
}

function printRow(label: string, ms: number, note = ''): void {
    console.log(`  ${label.padEnd(44)}${ms.toFixed(ms < 100 ? 1 : 0).padStart(7)} ms  ${note}`.trimEnd());
}

function judge(label: string, ms: number, ofMs: number, target: number | undefined): boolean {
    const isMet = target === undefined || ms <= target * ofMs;
    const verdict = target === undefined ? '' : ` (target ${100 * target}%)${isMet ? '' : '  MISSED'}`;
    printRow(label, ms, `${((100 * ms) / ofMs).toFixed(2)}%${verdict}`);
    return isMet;
}

function measure(project: string, workerFile: string, workload: Workload): boolean {
    const { name, features, talkers, rounds, isJudged } = workload;
    const [coldTarget, changeTarget] = isJudged ? [COLD_TARGET, CHANGE_TARGET] : [];
    const scripts = `${SCRIPTS * features} scripts (${(talkers + 1) * features} with messages)`;
    console.log(`\n${name}: ${scripts}, ${SCENES * features} scenes, ${PREFABS * features} prefabs`);
    const expected = generateProject(project, workload, (done) => {
        if (done % 100 === 0) console.error(`  generating: ${Math.round((100 * done) / features)}%`);
    });
    const baselines: BaselineTimes[] = [];
    const runs: FollowTimes[] = [];
    for (let round = 1; round <= rounds; round++) {
        console.error(`  round ${round} of ${rounds}`);
        baselines.push(inProcess('baseline.ts', project));
        runs.push(inProcess('follow.ts', project, workerFile));
    }
    const wrong = runs.find(({ found }) => !isDeepStrictEqual(found, expected));
    if (wrong) throw new Error(`The catalog holds ${JSON.stringify(wrong.found)}, not ${JSON.stringify(expected)}`);

    const baselineMs = median(baselines.map(({ readMs, parseMs }) => readMs + parseMs));
    const coldMs = median(runs.map((each) => each.coldMs));
    const readingMs = median(baselines.map(({ readMs }) => readMs));
    const reading = `${baselines[0].megabytes.toFixed(0)} MB; ${readingMs.toFixed(0)} ms of it is reading the files`;
    printRow('TypeScript\'s parser and JSON.parse', baselineMs, reading);
    const verdicts = [judge(`Cold catalog of ${expected.messages} messages`, coldMs, baselineMs, coldTarget)];
    for (const kind of Object.keys(runs[0].changeMs)) {
        verdicts.push(judge(`One changed ${kind}`, median(runs.map(({ changeMs }) => changeMs[kind])), coldMs, changeTarget));
    }
    printRow('Longest stall of the editor\'s thread', median(runs.map(({ stallMs }) => stallMs)));
    return verdicts.every(Boolean);
}

/** `npm run bench -- catalog small` runs one workload alone. */
export const run: Benchmark = async (args) => {
    const chosen = WORKLOADS.filter(({ name }) => args.length === 0 || args.includes(name));
    if (chosen.length === 0) throw new Error(`The workloads are ${WORKLOADS.map(({ name }) => name).join(', ')}`);
    const folder = mkdtempSync(join(tmpdir(), 'notify-center-bench-'));
    try {
        const workerFile = join(folder, 'catalog-worker.js');
        writeFileSync(workerFile, (await bundle('catalog-worker')).code);
        return chosen
            .map((workload) => measure(join(folder, workload.name), workerFile, workload))
            .every(Boolean);
    } finally {
        rmSync(folder, { recursive: true, force: true });
    }
};
