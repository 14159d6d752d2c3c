import type { TraceEvent } from '../../wire/events';
import type { RunInfo } from '../../wire/frames';
import type { RowLog } from './row-log';
import { RunTrace } from './run-trace';

export interface Capacity {
    /** Sends that are always kept, bytes allowing. */
    sends: number;
    bytes: number;
}

export const CAPACITY: Capacity = { sends: 200_000, bytes: 256 * 1024 * 1024 };
const MAX_ENDED_RUNS = 20;

/** Rows expire in blocks of this share of the capacity, since each expiry moves the whole array. */
const SLACK = 0.02;

/** Gaps, errors and scene changes are rows too, and may add this share before they push sends out. */
const OTHER_ROWS = 0.25;

export function maxRows({ sends }: Capacity): number {
    return Math.ceil(sends * (1 + SLACK + OTHER_ROWS));
}

/** The previews' runs, oldest first, within one capacity for them all. */
export class RunList {
    runs: RunTrace[] = [];
    private seen = 0;
    /** Ended runs that were let go, for as long as the hub still lists them. */
    private forgotten = new Set<string>();

    constructor(private readonly capacity = CAPACITY) {}

    find(id: string): RunTrace | undefined {
        return this.runs.find(({ info }) => info.id === id);
    }

    /** Takes the hub's list, and returns the runs that were let go to make way for a new one. */
    update(infos: readonly RunInfo[], keepEnded: boolean): RunTrace[] {
        const listed = new Map(infos.map((info) => [info.id, info]));
        for (const run of this.runs) run.info = listed.get(run.info.id) ?? { ...run.info, connected: false, paused: null };
        this.forgotten = new Set([...this.forgotten].filter((id) => listed.get(id)?.connected === false));
        const started = infos.filter(({ id }) => !this.find(id) && !this.forgotten.has(id));
        if (started.length === 0) return [];

        const ended = this.runs.filter(({ info }) => !info.connected);
        const outgoing = keepEnded ? ended.slice(0, -MAX_ENDED_RUNS) : ended;
        for (const run of outgoing) this.forget(run);
        this.runs = [...this.runs, ...started.map((info) => new RunTrace(info, ++this.seen))];
        return outgoing;
    }

    forget(run: RunTrace): void {
        this.runs = this.runs.filter((each) => each !== run);
        this.forgotten.add(run.info.id);
    }

    /** The events are all of one run. */
    ingest(events: readonly TraceEvent[]): void {
        const run = events.length > 0 && this.find(events[0].run);
        if (!run) return;
        for (const event of events) run.ingest(event);
        this.keepWithinCapacity();
    }

    private keepWithinCapacity(): void {
        const { capacity } = this;
        const total = (measure: (log: RowLog) => number): number => this.runs.reduce((sum, { log }) => sum + measure(log), 0);
        const block = Math.ceil(capacity.sends * SLACK);
        while (total(({ sends }) => sends) > capacity.sends + block || total(({ rows }) => rows.length) > maxRows(capacity)) {
            this.heaviest(({ rows }) => rows.length).expire(block, 0);
        }
        while (total(({ bytes }) => bytes) > capacity.bytes)
            this.heaviest(({ bytes }) => bytes).expire(0, capacity.bytes * SLACK);
    }

    /** The largest log pays, so a noisy preview never pushes out a quiet one. An ended run weighs more than a running one. */
    private heaviest(measure: (log: RowLog) => number): RowLog {
        const weight = ({ log, info }: RunTrace): number => measure(log) * (info.connected ? 1 : 10);
        return this.runs.reduce((heaviest, run) => (weight(run) > weight(heaviest) ? run : heaviest)).log;
    }
}
