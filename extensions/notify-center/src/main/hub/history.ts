import { HISTORY_LIMITS, outgoingRuns, planExpiry, WHOLE_RUN } from '../../history/policy';
import type { TraceEvent } from '../../wire/events';
import type { RunIdentity, RunInfo } from '../../wire/frames';
import type { KnownRun } from '../../wire/panel-frames';
import { MAX_NAME_CHARS, MAX_NAMES } from '../../wire/protocol';
import { RunHistory } from './run-history';

/** The traffic of all runs, within fixed limits. */
export class History {
    /** Tells this history from that of a hub before it. */
    readonly id = Math.random().toString(36).slice(2);
    readonly runs = new Map<string, RunHistory>();
    /** Names seen in previews, the newest last. */
    readonly names = new Set<string>();
    keepsEndedRuns = true;
    private arrivals = 0;
    private lastOrdinal = 0;
    private adopted = new Map<string, KnownRun>();

    /** `onForgotten` is called when a run is let go to make room for traffic. */
    constructor(
        readonly limits = HISTORY_LIMITS,
        private readonly onForgotten?: () => void,
        private readonly onEvents?: (run: RunInfo, events: readonly TraceEvent[]) => void,
    ) {}

    /** Finds or starts a run. Gives nothing if there are too many, and all are still connected. */
    open(identity: RunIdentity, protocol: number): RunHistory | undefined {
        const known = this.runs.get(identity.id);
        if (known) return known;
        for (const { info } of outgoingRuns([...this.runs.values()], this.keepsEndedRuns)) this.runs.delete(info.id);
        if (this.runs.size >= this.limits.runs) {
            const ended = [...this.runs.values()].find(({ info }) => !info.connected);
            if (!ended) return undefined;
            this.runs.delete(ended.info.id);
        }
        const info: RunInfo = { ...identity, ordinal: 0, cleared: 0, protocol, connected: false, paused: null, problem: null };
        if (!this.recognise(info)) info.ordinal = ++this.lastOrdinal;
        const run = new RunHistory(info);
        this.runs.set(info.id, run);
        return run;
    }

    add(run: RunHistory, batch: string): void {
        let last: string | undefined;
        const events = run.add(batch, this.arrivals++);
        this.onEvents?.(run.info, events);
        for (const event of events) {
            const name = event.type === 'send' ? event.msg : 'registration' in event ? event.registration.msg : last;
            if (name !== last) this.noteName((last = name)!);
        }
        this.makeRoom();
    }

    /** Hides the batches before this one. They stay until they expire, so a lower number brings them back. */
    clear(id: string, seq: number): void {
        const run = this.runs.get(id);
        if (run) run.info.cleared = seq;
    }

    /** A panel can outlive a hub. The runs that it shows keep their numbers, and what it has cleared stays cleared. */
    adopt(known: readonly KnownRun[]): void {
        const lastKnown = known.reduce((last, { ordinal }) => Math.max(last, ordinal), 0);
        this.adopted = new Map(known.map((run) => [run.id, run]));
        this.lastOrdinal = Math.max(this.lastOrdinal, lastKnown);
        for (const { info } of this.runs.values()) {
            if (!this.recognise(info) && info.ordinal <= lastKnown) info.ordinal = ++this.lastOrdinal;
        }
    }

    private recognise(info: RunInfo): boolean {
        const known = this.adopted.get(info.id);
        if (known) Object.assign(info, { ordinal: known.ordinal, cleared: known.cleared });
        return known !== undefined;
    }

    /** What expires can make its run's summary larger, so one plan may not be enough. */
    private makeRoom(): void {
        const plan = planExpiry([...this.runs.values()], this.limits);
        for (const [run, seq] of plan) {
            if (seq === WHOLE_RUN) this.forget(run);
            else run.expireBefore(seq);
        }
        if (plan.size > 0) this.makeRoom();
    }

    private forget({ info }: RunHistory): void {
        this.runs.delete(info.id);
        this.onForgotten?.();
    }

    private noteName(name: string): void {
        if (this.names.has(name) || name.length > MAX_NAME_CHARS) return;
        if (this.names.size === MAX_NAMES) this.names.delete(this.names.values().next().value!);
        this.names.add(name);
    }
}
