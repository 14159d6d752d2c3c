/** Prints the results as a table, a row at a time. */
import type { Job } from './jobs/job';
import type { Result } from './measure';

const COLUMNS = {
    'Job': 50, 'Heard': 6, 'Ours': 9, 'Against': 25, 'Ratio': 7, 'Middle half': 13, 'Best runs': 10, 'Least': 6, 'Aim': 4, '': 0,
};

function printRow(...cells: unknown[]): void {
    console.log(Object.values(COLUMNS).map((width, at) => `${cells[at] ?? ''}`.padEnd(width)).join(' ').trimEnd());
}

const rounded = (value: number): number => Number(value.toPrecision(value < 1 ? 2 : 3));

function showTime(nanoseconds: number): string {
    const [scale, unit] = nanoseconds >= 1e6 ? [1e6, 'ms'] : nanoseconds >= 1e3 ? [1e3, 'µs'] : [1, 'ns'];
    return `${rounded(nanoseconds / scale)} ${unit}`;
}

export function printHeader(): void {
    printRow(...Object.keys(COLUMNS));
}

/** Returns whether the job passed. */
export function printResult(job: Job, result: Result, hasJit: boolean): boolean {
    if ('fault' in result) {
        printRow(job.name, `WRONG: ${result.fault}`);
        return false;
    }
    const [least, aim] = [job.least, job.aim].map((target) => target?.[hasJit ? 0 : 1]);
    const { ratio, ourTime } = result.comparisons[0];
    const isMissed = ratio < (least ?? 0);
    const verdict = isMissed ? 'MISSED' : ratio < (aim ?? 0) ? 'below the aim' : '';
    result.comparisons.forEach((each, at) => {
        const spread = each.spread.map(rounded).join('-');
        const figures = [`${each.peer} ${showTime(each.peerTime)}`, rounded(each.ratio), spread, rounded(each.bestRatio)];
        if (at === 0) printRow(job.name, result.deliveries, showTime(ourTime), ...figures, least, aim, verdict);
        else printRow('', '', '', ...figures);
    });
    return !isMissed;
}
