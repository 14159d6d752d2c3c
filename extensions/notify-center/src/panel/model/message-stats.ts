import { entryOf } from './collections';
import type { RowLog, TimeRange } from './row-log';
import { isError, selfTime } from './rows';

const ROWS_PER_STEP = 4096;

/** A burst within one frame is not thousands a second. */
const SHORTEST_SPAN_MS = 1000;

export interface MessageStats {
    msg: string;
    count: number;
    /** Sends a second. */
    rate: number;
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

function noStats(msg: string): MessageStats {
    return { msg, count: 0, rate: 0, listeners: 0, total: 0, worst: 0, worstRow: -1, unheard: 0, errors: 0 };
}

/** Yields now and then, so that a full history does not hold up a frame. */
export function* measureMessages(log: RowLog, range: TimeRange | undefined, muted: Iterable<string>): Generator<void, MessageStats[]> {
    const start = range ? log.numberAt(range.from) : log.first;
    const end = range ? log.numberAt(range.to) : log.end;
    const span = range ? range.to - range.from : Math.max(SHORTEST_SPAN_MS, (log.at(end - 1)?.time ?? 0) - (log.at(start)?.time ?? 0));
    const byMessage = new Map([...muted].map((msg) => [msg, noStats(msg)]));
    for (let from = start; from < end; from += ROWS_PER_STEP) {
        addRows(byMessage, log, Math.max(from, log.first), Math.min(from + ROWS_PER_STEP, end));
        yield;
    }
    for (const stats of byMessage.values()) stats.rate = (stats.count * 1000) / span;
    return [...byMessage.values()];
}

function addRows(byMessage: Map<string, MessageStats>, log: RowLog, from: number, to: number): void {
    for (let number = from; number < to; number++) {
        const row = log.at(number)!;
        if (row.type !== 'send' && (row.type !== 'error' || row.msg === '')) continue;
        const stats = entryOf(byMessage, row.msg, () => noStats(row.msg));
        if (isError(row)) stats.errors++;
        if (row.type !== 'send') continue;
        const time = selfTime(row);
        stats.count++;
        stats.total += time;
        if (row.heard === 0) stats.unheard++;
        if (row.heard > stats.listeners) stats.listeners = row.heard;
        if (time > stats.worst || stats.worstRow < 0) {
            stats.worst = time;
            stats.worstRow = number;
        }
    }
}
