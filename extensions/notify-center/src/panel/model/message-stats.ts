import { entryOf, firstWhere } from '../../history/collections';
import type { Hold } from '../../wire/frames';
import { BUCKET_MS, type RowLog, type TimeRange } from './row-log';
import { isError, isUnheard, selfTime } from './rows';

const ROWS_PER_STEP = 4096;

/** A game that makes up names can have as many messages as sends. */
const MAX_RANKED = 5000;

/** A burst within one frame is not thousands a second. */
const SHORTEST_SPAN_MS = 1000;

export interface MessageStats {
    /** The message's `messageKey`. */
    msg: string;
    count: number;
    /** Sends a second, while the game ran freely. */
    rate: number;
    /** How many were sent while the debugger held the game. */
    held: number;
    /** The most that one send reached. */
    listeners: number;
    /** Milliseconds in its own listeners. */
    total: number;
    worst: number;
    /** The row of the slowest send; -1 for a message whose sends were all muted. */
    worstRow: number;
    unheard: number;
    errors: number;
}

export interface Order {
    column: Exclude<keyof MessageStats, 'worstRow' | 'held'>;
    isRising: boolean;
}

function noStats(msg: string): MessageStats {
    return { msg, count: 0, rate: 0, held: 0, listeners: 0, total: 0, worst: 0, worstRow: -1, unheard: 0, errors: 0 };
}

/** Yields now and then, so that a full history does not hold up a frame. */
export function* measureMessages(
    log: RowLog,
    range: TimeRange | undefined,
    muted: Iterable<string>,
    holds: readonly Hold[] = [],
): Generator<void, MessageStats[]> {
    const start = range ? log.numberAt(range.from) : log.first;
    const end = range ? log.numberAt(range.to) : log.end;
    const running = runningTime(range ?? { from: log.at(start)?.time ?? 0, to: log.at(end - 1)?.time ?? 0 }, holds);
    const span = Math.max(running, range ? BUCKET_MS : SHORTEST_SPAN_MS);
    const byMessage = new Map([...muted].map((msg) => [msg, noStats(msg)]));
    for (let from = start; from < end; from += ROWS_PER_STEP) {
        addRows(byMessage, log, holds, Math.max(from, log.first), Math.min(from + ROWS_PER_STEP, end));
        yield;
    }
    for (const stats of byMessage.values()) stats.rate = ((stats.count - stats.held) * 1000) / span;
    return [...byMessage.values()];
}

function runningTime({ from, to }: TimeRange, holds: readonly Hold[]): number {
    const overlap = (hold: Hold): number => Math.max(0, Math.min(to, hold.to ?? to) - Math.max(from, hold.from));
    return holds.reduce((time, hold) => time - overlap(hold), to - from);
}

/** A coarse clock gives a hold the time of the send that broke, and of the first after it. Those are outside it. */
function isHeld(time: number, holds: readonly Hold[]): boolean {
    const next = firstWhere(0, holds.length, (index) => time < (holds[index].to ?? Infinity));
    return next < holds.length && holds[next].from < time;
}

function addRows(byMessage: Map<string, MessageStats>, log: RowLog, holds: readonly Hold[], from: number, to: number): void {
    for (let number = from; number < to; number++) {
        const row = log.at(number)!;
        if (row.type !== 'send' && (row.type !== 'error' || row.msg === '')) continue;
        const { key } = log.routes[number - log.first];
        const stats = entryOf(byMessage, key, () => noStats(key));
        if (isError(row)) stats.errors++;
        if (row.type !== 'send') continue;
        const time = selfTime(row);
        stats.count++;
        stats.total += time;
        if (holds.length > 0 && isHeld(row.time, holds)) stats.held++;
        if (isUnheard(row)) stats.unheard++;
        if (row.heard > stats.listeners) stats.listeners = row.heard;
        if (time > stats.worst || stats.worstRow < 0) {
            stats.worst = time;
            stats.worstRow = number;
        }
    }
}

/** The first messages in this order, with ties by name. It sorts a block at a time. */
export function* rankMessages(
    all: readonly MessageStats[],
    { column, isRising }: Order,
    nameOf: (msg: string) => string,
): Generator<void, MessageStats[]> {
    const byName = (a: MessageStats, b: MessageStats): number => (nameOf(a.msg) < nameOf(b.msg) ? -1 : 1);
    const rising = column === 'msg' ? byName : (a: MessageStats, b: MessageStats): number => a[column] - b[column];
    const compare = (a: MessageStats, b: MessageStats): number => (isRising ? rising(a, b) : rising(b, a)) || byName(a, b);
    let first: MessageStats[] = [];
    for (let from = 0; from < all.length; from += MAX_RANKED) {
        first = first
            .concat(all.slice(from, from + MAX_RANKED))
            .sort(compare)
            .slice(0, MAX_RANKED);
        yield;
    }
    return first;
}
