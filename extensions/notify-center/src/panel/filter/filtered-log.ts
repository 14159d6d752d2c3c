import { firstWhere } from '../../history/collections';
import type { Route } from '../../history/route';
import type { Row } from '../../history/row';
import type { Send } from '../../wire/events';
import type { RowLog, TimeRange } from '../model/row-log';
import { isRoutine, selfTime, SLOW_MS } from '../model/rows';
import { type Matcher, PASS } from './matcher';

/** The clock is read after this many rows, or sooner where payloads are large. */
const MAX_ROWS_PER_STEP = 4096;
const BYTES_PER_STEP = 2 * 1024 * 1024;

export interface ViewOptions {
    collapse: boolean;
    range?: TimeRange;
    /** Row numbers, first and last, of repeats that the user opened. */
    unfolded?: readonly (readonly [number, number])[];
}

/** A send that went wrong or was slow keeps a line of its own, where it can be seen. */
function isOrdinary(row: Row): row is Send {
    return row.type === 'send' && (row.faults === undefined || row.faults.every(isRoutine)) && selfTime(row) < SLOW_MS;
}

/** How many of these rising numbers are below `row`. */
function countBefore(rows: readonly number[], row: number): number {
    return firstWhere(0, rows.length, (index) => rows[index] >= row);
}

function isRepeat(a: Route, b: Route): boolean {
    const isSameSender = a.sender?.id === b.sender?.id && a.sender?.label === b.sender?.label && a.injected === b.injected;
    return a.key === b.key && a.kind === b.kind && a.emitter?.id === b.emitter?.id && isSameSender;
}

/**
 * The lines that the log shows for one filter. A line is one row, or a run of repeats or of gaps.
 * It only ever looks at rows that it has not seen, and can stop and go on, so no call takes long.
 */
export class FilteredLog {
    /** How many lines have expired off the top. */
    shifted = 0;
    /** The numbers of the rows that pass. */
    private readonly matches: number[] = [];
    /** For each match that shares the line of the one before it, that line plus `shifted`. Mostly there are none. */
    private readonly joins: number[] = [];
    /** The numbers of the matches that are gaps. */
    private readonly gaps: number[] = [];
    /** The numbers of the matches that are scene changes. */
    private readonly scenes: number[] = [];
    private next: number;
    /** How many of the log's amendments have been looked at. */
    private amendments: number;

    constructor(
        readonly log: RowLog,
        readonly matcher: Matcher,
        private readonly options: ViewOptions,
    ) {
        this.next = this.start();
        this.amendments = log.amendments;
    }

    get lineCount(): number {
        return this.matches.length - this.joins.length;
    }

    /** The rows that pass, gaps aside. */
    get matchCount(): number {
        return this.matches.length - this.gaps.length;
    }

    /** The sends and errors that pass. */
    get trafficCount(): number {
        return this.matchCount - this.scenes.length;
    }

    /** Works until it has caught up with the log, which it reports, or until `performance.now()` passes the deadline. */
    advance(deadline: number): boolean {
        const { log } = this;
        const { range } = this.options;
        this.trim();
        this.reconsiderAmended();
        const end = range ? log.numberAt(range.to) : log.end;
        const step = Math.min(MAX_ROWS_PER_STEP, Math.ceil((BYTES_PER_STEP * log.rows.length) / log.bytes));
        while (this.next < end) {
            this.scan(Math.min(end, this.next + step));
            if (performance.now() > deadline) break;
        }
        return this.next >= end;
    }

    sizeOf(line: number): number {
        return this.startOf(line + 1) - this.startOf(line);
    }

    /** The numbers of a line's rows. */
    rowsOf(line: number): number[] {
        return this.matches.slice(this.startOf(line), this.startOf(line + 1));
    }

    /** The number of the row that stands for a line: its latest. */
    rowOf(line: number): number {
        return this.matches[this.startOf(line + 1) - 1];
    }

    /** -1 if that row does not pass. */
    lineOf(row: number): number {
        const match = countBefore(this.matches, row);
        return this.matches[match] === row ? firstWhere(0, this.lineCount, (line) => this.startOf(line + 1) > match) : -1;
    }

    /** Whether a row is one of the repeats that the user opened. */
    isUnfolded(row: number): boolean {
        return this.options.unfolded?.some(([from, to]) => from <= row && row <= to) ?? false;
    }

    /** Forgets the rows that have expired. */
    trim(): void {
        const { matches, joins, gaps, scenes } = this;
        const { first } = this.log;
        this.next = Math.max(this.next, first);
        const gone = countBefore(matches, first);
        if (gone === 0) return;
        const lines = firstWhere(0, this.lineCount, (line) => this.startOf(line + 1) > gone);
        matches.splice(0, gone);
        joins.splice(0, gone - lines);
        for (const rows of [gaps, scenes]) rows.splice(0, countBefore(rows, first));
        this.shifted += lines;
    }

    private startOf(line: number): number {
        return line + firstWhere(0, this.joins.length, (index) => this.joins[index] >= line + this.shifted);
    }

    private scan(end: number): void {
        const { matcher, matches } = this;
        const { rows, routes, texts, first } = this.log;
        const { collapse } = this.options;
        for (let index = this.next - first, stop = end - first; index < stop; index++) {
            const route = routes[index];
            if (route.judge !== matcher) matcher.judge(route);
            const { verdict } = route;
            if (verdict === null || (verdict !== PASS && !verdict(rows[index], texts[index]))) continue;
            if (route.onlyRow?.type === 'gap') this.noteGap(first + index);
            else if (route.onlyRow?.type === 'scene') this.scenes.push(first + index);
            else if (collapse && this.continuesLine(first + index)) this.joinLastLine();
            matches.push(first + index);
        }
        this.next = end;
    }

    private noteGap(number: number): void {
        const { gaps, matches } = this;
        if (gaps.length > 0 && gaps[gaps.length - 1] === matches[matches.length - 1]) this.joinLastLine();
        gaps.push(number);
    }

    private joinLastLine(): void {
        this.joins.push(this.lineCount - 1 + this.shifted);
    }

    private continuesLine(number: number): boolean {
        const { rows, routes, first } = this.log;
        const last = this.matches[this.matches.length - 1];
        if (last === undefined || !isRepeat(routes[last - first], routes[number - first])) return false;
        const [a, b] = [rows[last - first], rows[number - first]];
        if (!isOrdinary(a) || !isOrdinary(b) || a.heard !== b.heard) return false;
        return !this.options.unfolded?.some(([from, to]) => number >= from && last <= to);
    }

    /** A row that gained an error may now pass or fail, or need a line of its own, so the scan goes on from there. */
    private reconsiderAmended(): void {
        const { log, matches, joins, gaps, scenes } = this;
        const fresh = log.amendments - this.amendments;
        this.amendments = log.amendments;
        if (fresh === 0) return;
        const earliest = log.amended.slice(-fresh).reduce((a, b) => Math.min(a, b), this.next);
        this.next = Math.max(earliest, this.start());
        for (const rows of [matches, gaps, scenes]) rows.length = countBefore(rows, this.next);
        joins.length = firstWhere(0, joins.length, (index) => joins[index] - this.shifted + index + 1 >= matches.length);
    }

    private start(): number {
        const { log, options: { range } } = this;
        return range ? log.numberAt(range.from) : log.first;
    }
}
