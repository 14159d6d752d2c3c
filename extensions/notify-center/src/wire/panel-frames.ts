import * as v from 'valibot';
import { check, command, count, parseJson, type Position, runId, type RunInfo, traceSettings } from './frames';
import type { SummaryRecord } from './records';

/** Every frame between the hub and a panel that is not a batch. */

const sharedSettings = v.object({ ...traceSettings.entries, keepLog: v.optional(v.boolean()) });
/** The choices that act on games or on the history, and so are the same in every open panel. */
export type SharedSettings = v.InferOutput<typeof sharedSettings>;

const knownRun = v.object({ id: runId, ordinal: count, cleared: count });
export type KnownRun = v.InferOutput<typeof knownRun>;

const panelFrame = v.variant('type', [
    v.object({
        type: v.literal('hello'),
        protocol: count,
        /** The first batch of each run that the panel lacks. */
        next: v.array(v.tuple([runId, count])),
        runs: v.optional(v.array(knownRun), []),
        settings: v.optional(sharedSettings),
    }),
    v.object({ type: v.literal('ack') }),
    v.object({ type: v.literal('settings'), settings: sharedSettings }),
    v.object({ type: v.literal('command'), run: v.optional(runId), command }),
    v.object({ type: v.literal('clear'), run: runId, seq: count }),
    v.object({ type: v.literal('devices'), allow: v.boolean() }),
]);
export type PanelFrame = v.InferOutput<typeof panelFrame>;

/** What stands in for the batches that the history no longer has. */
export interface Baseline {
    run: string;
    position: Position;
    summary: SummaryRecord[];
}

export interface PairingStatus {
    port: number;
    hosts: string[];
    /** `moved`: none of the hosts is this computer's now. `switchedOff`: new builds would hold no tracer. */
    problem: 'portTaken' | 'moved' | 'switchedOff' | 'failed' | null;
    cause?: string;
}

export interface DevicesStatus {
    devicesAllowed: boolean;
    /** Why devices could not be allowed. */
    devicesError: string | null;
    /** Null unless the project's debug builds are paired. */
    pairing: PairingStatus | null;
}

export interface HubStatus extends DevicesStatus {
    /** Changes when the hub is started again. */
    history: string;
    runs: RunInfo[];
    /** To add to a browser preview's URL when it does not link by itself: `notify-center=<port>.<token>`. */
    query: string;
}

export type HubToPanel =
    | { type: 'status'; status: HubStatus }
    | { type: 'settings'; settings: SharedSettings }
    | { type: 'baseline'; baseline: Baseline }
    /** The batches before `seq` have expired. */
    | { type: 'expired'; run: string; seq: number };

export function parsePanelFrame(frame: string): PanelFrame {
    return check(panelFrame, parseJson(frame));
}
