import * as v from 'valibot';
import { MAX_NAME_CHARS, MAX_NAMES, MAX_PAYLOAD_CHARS } from './protocol';

/** Every frame between a game and the hub that is not a batch. Types come from the schemas, so each shape is written once. */

export class WireError extends Error {}

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const shortText = v.pipe(v.string(), v.maxLength(MAX_NAME_CHARS));
export const runId = v.pipe(v.string(), v.regex(/^[a-z0-9]{1,32}$/));
const names = v.pipe(v.array(shortText), v.maxLength(MAX_NAMES));

export const traceSettings = v.object({
    muted: names,
    breakOn: names,
    callSites: v.boolean(),
    /** Whether other people's buses are watched too. They are unless this is false. */
    watchOthers: v.optional(v.boolean()),
});
/** Messages are exact, each as `messageKey` writes it. Settings hold for every preview, those that start later too. */
export type TraceSettings = v.InferOutput<typeof traceSettings>;

const sendCommand = v.object({
    type: v.literal('send'),
    msg: v.pipe(shortText, v.nonEmpty()),
    /** A bus's key. Absent means NotifyCenter. */
    bus: v.optional(shortText),
    /** The id of the `emitter` to send on, where the bus stands for many. Absent means the one last used. */
    emitter: v.optional(count),
    /** Somebody else's bus can only emit, and does so whatever this says. */
    kind: v.picklist(['notify', 'post', 'retain', 'emit', 'ask', 'askAll']),
    /** For an emit: `json` is the array of its arguments. */
    spread: v.optional(v.boolean()),
    /** Those of the send that this copies, on somebody else's bus. */
    method: v.optional(shortText),
    isEvent: v.optional(v.boolean()),
    /** The payload as JSON text, or empty for none. */
    json: v.pipe(v.string(), v.maxLength(MAX_PAYLOAD_CHARS), v.check(isJsonOrEmpty, 'The payload is not JSON')),
});
export type SendCommand = v.InferOutput<typeof sendCommand>;

export const command = v.variant('type', [sendCommand, v.object({ type: v.picklist(['pause', 'step', 'resume']) })]);
export type Command = v.InferOutput<typeof command>;

export const runIdentity = v.object({
    id: runId,
    /** The first three are previews, and the others debug builds. */
    platform: v.picklist(['browser', 'editor', 'simulator', 'web', 'mini-game', 'native']),
    /** Such as `WeChat, Pixel 7, Android 13`. Absent for a preview on a desktop. */
    device: v.optional(shortText),
    /** The run that this page held before it was reloaded. */
    previous: v.optional(runId),
    /** The user agent, where there is one. */
    agent: shortText,
    /** Milliseconds since 1970. */
    startedAt: amount,
    /** The smallest step of the game's clock in milliseconds. A shorter time says nothing. */
    clockStep: amount,
});
export type RunIdentity = v.InferOutput<typeof runIdentity>;

/** `bus` (a key), `msg` and `send` name the send that broke; they are absent, empty and -1 for a pause or step by hand. */
const pause = v.object({ frame: count, bus: v.optional(shortText), msg: shortText, send: v.pipe(v.number(), v.safeInteger()) });
export type Pause = v.InferOutput<typeof pause>;

/** A stretch of a run's time in which the debugger held the game, steps included. It has no `to` while it lasts. */
export const hold = v.object({ from: amount, to: v.optional(amount) });
export type Hold = v.InferOutput<typeof hold>;

/** One start of one preview. A reload is another run. */
export interface RunInfo extends RunIdentity {
    /** Counts the runs, and tells them apart for the user. */
    ordinal: number;
    /** The user has cleared the batches before this one. */
    cleared: number;
    protocol: number;
    connected: boolean;
    /** Set while the debugger holds the game. */
    paused: Pause | null;
    /** Oldest first. */
    holds?: Hold[];
    /** Why the hub turned it away, if it ever did. */
    problem: Refusal | null;
}

export type Refusal = 'protocol' | 'malformed' | 'oversized';

/** `hello` keeps this shape in every version of the protocol, so that a mismatch can be named. */
const gameFrame = v.variant('type', [
    v.object({ type: v.literal('hello'), protocol: count, run: runIdentity }),
    v.object({ type: v.literal('paused'), pause: v.nullable(pause), time: v.optional(amount) }),
]);
export type GameFrame = v.InferOutput<typeof gameFrame>;

export type HubToGame =
    /** `next` is the first batch that the hub lacks; 0 if it has none of this run. */
    | { type: 'welcome'; next: number }
    | { type: 'ack'; seq: number }
    /** A page cannot see a socket's pings, so this tells it that the network is still there. */
    | { type: 'heartbeat' }
    | { type: 'settings'; settings: TraceSettings }
    /** Says what a close code would, since some native sockets report a code of their own. */
    | { type: 'refused'; reason: Refusal }
    | Command;

/** A place in a run: the next batch, how many sends came before it, and how many of those the game dropped. */
export interface Position {
    seq: number;
    sends: number;
    dropped: number;
    time: number;
    frame: number;
}

/** The answer to `query-game-link` and `query-panel-link`. */
export interface LinkAddress {
    port: number;
    token: string;
}

/** The route's answer. A device finds the hub on the preview server's host, and any other game on loopback. */
export interface GameAddress extends LinkAddress {
    isDevice: boolean;
}

/** Broadcast in the editor when a preview links or leaves. */
export const PREVIEWS_CHANGED = 'notify-center:previews-changed';

/** The answer to `query-previews`. */
export interface Previews {
    running: number;
    /** Names that were sent or listened to. */
    names: string[];
}

export function isBatch(frame: string): boolean {
    return frame.startsWith('[');
}

export function parseGameFrame(frame: string): GameFrame {
    return check(gameFrame, parseJson(frame));
}

export function checkSendCommand(input: unknown): SendCommand {
    return check(sendCommand, input);
}

export function parseJson(text: string): unknown {
    try {
        return JSON.parse(text);
    } catch (error) {
        throw new WireError((error as Error).message);
    }
}

export function check<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
    const result = v.safeParse(schema, input, { abortEarly: true });
    if (result.success) return result.output;
    const [issue] = result.issues;
    throw new WireError(`${v.getDotPath(issue) ?? 'frame'}: ${issue.message}`);
}

function isJsonOrEmpty(text: string): boolean {
    return text === '' || v.is(v.pipe(v.string(), v.parseJson()), text);
}
