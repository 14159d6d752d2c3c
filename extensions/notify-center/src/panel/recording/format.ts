import * as v from 'valibot';
import { ERROR_KINDS, OUTCOMES, REMOVAL_CAUSES, SCENE_PHASES, SEND_KINDS } from '../../wire/events';

/** docs/recording-format.md describes these records. A change that older readers would misread needs a new version. */

export const FORMAT = 'notify-center-recording';
export const VERSION = 1;
export const EXTENSION = 'jsonl';
export const MAX_FILE_BYTES = 1024 * 1024 * 1024;
const MAX_PAYLOAD_CHARACTERS = 1024 * 1024;

const text = v.string();
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const index = v.pipe(v.number(), v.safeInteger(), v.minValue(-1));
const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const moment = { time: amount, frame: count };
const groups = v.array(v.object({ listener: count, count }));

export const headerSchema = v.object({
    format: v.literal(FORMAT),
    version: v.literal(VERSION),
    platform: v.picklist(['browser', 'editor', 'simulator']),
    agent: text,
    startedAt: amount,
    clockStep: amount,
});

export const recordSchemas = {
    party: v.object({
        id: count,
        label: text,
        node: v.optional(v.object({ uuid: text, path: text, siblings: v.array(index), scene: text, persistent: v.boolean() })),
    }),
    listener: v.object({
        id: index,
        msg: text,
        owner: v.optional(count),
        handler: text,
        priority: v.union([v.number(), v.picklist(['Infinity', '-Infinity'])]),
        once: v.boolean(),
        site: v.optional(text),
    }),
    send: v.object({
        ...moment,
        id: count,
        kind: v.picklist(SEND_KINDS),
        msg: text,
        sender: v.optional(count),
        payload: v.pipe(text, v.maxLength(MAX_PAYLOAD_CHARACTERS)),
        cause: v.optional(v.object({ send: count, receiver: index, depth: count })),
        injected: v.optional(v.boolean()),
        site: v.optional(text),
        receivers: v.array(count),
        selfTimes: v.array(amount),
        faults: v.optional(
            v.array(
                v.object({
                    receiver: count,
                    outcome: v.picklist(OUTCOMES.filter((outcome) => outcome !== 'delivered')),
                    text,
                    stack: text,
                }),
            ),
        ),
        heard: count,
        duration: amount,
    }),
    gap: v.object({ ...moment, cause: v.picklist(['dropped', 'expired']), count }),
    scene: v.object({ ...moment, phase: v.picklist(SCENE_PHASES), name: text, uuid: text }),
    error: v.object({
        ...moment,
        kind: v.picklist(ERROR_KINDS),
        msg: text,
        owner: v.optional(count),
        text,
        stack: text,
        send: index,
    }),
    live: v.object({ listener: count }),
    change: v.object({
        listener: count,
        what: v.picklist(['added', 'replayed', ...REMOVAL_CAUSES]),
        frame: count,
        nextSend: count,
        during: v.optional(count),
    }),
    visit: v.object({ name: text, uuid: text, frame: count, nextSend: count, held: groups, leaked: groups }),
    muted: v.object({ msg: text, count }),
    end: v.object({ lines: count }),
};

export type Header = v.InferOutput<typeof headerSchema>;
export type RecordType = keyof typeof recordSchemas;
export type RecordOf<Type extends RecordType> = v.InferOutput<(typeof recordSchemas)[Type]>;

export type RecordingProblem = 'binary' | 'foreign' | 'newer' | 'truncated' | 'oversized' | 'damaged';

/** `detail` is the version of a newer file, or what is wrong on a damaged line. */
export class RecordingError extends Error {
    constructor(
        readonly problem: RecordingProblem,
        readonly line = 0,
        readonly detail = '',
    ) {
        super(`The recording is ${problem}${line > 0 ? ` at line ${line}` : ''}${detail && `: ${detail}`}`);
    }
}
