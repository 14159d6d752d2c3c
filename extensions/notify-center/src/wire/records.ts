import * as v from 'valibot';
import {
    BUS_KINDS, CERTAINTIES, ERROR_KINDS, LISTENER_KINDS, OUTCOMES, REMOVAL_CAUSES, SCENE_PHASES, SEND_KINDS,
} from './events';
import { PROBLEM_CODES } from './problems';

/**
 * A run as plain records, which docs/recording-format.md describes. A recording has them all, and a baseline has
 * those of the summary. A field that version 1 lacks is optional.
 */

const MAX_SNAPSHOT_CHARACTERS = 1024 * 1024;

/**
 * What a text is, which decides what the default export does with it. A field with no role is `text`, and is hidden.
 * `name`: of a message, bus, class, method, node or scene. `label`: a class, or a primitive that stood for an object.
 */
export type TextRole = 'text' | 'name' | 'label' | 'snapshot' | 'error' | 'stack' | 'file' | 'function';

const roles = new Map<object, TextRole>();

export function roleOf(schema: object): TextRole {
    return roles.get(schema) ?? 'text';
}

function withRole<Schema extends object>(role: TextRole, schema: Schema): Schema {
    roles.set(schema, role);
    return schema;
}

const text = v.string();
const name = withRole('name', v.string());
const label = withRole('label', v.string());
const errorText = withRole('error', v.string());
/** Raw, except in a file of version 3, where it is the place of a `stack` record. */
const stack = withRole('stack', v.string());
const flag = v.optional(v.boolean());
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const index = v.pipe(v.number(), v.safeInteger(), v.minValue(-1));
export const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const snapshot = withRole('snapshot', v.pipe(text, v.maxLength(MAX_SNAPSHOT_CHARACTERS)));
/** The place of a `party` record. */
const party = v.optional(count);
/** The place of a `bus` record; absent for NotifyCenter. */
const bus = v.optional(count);
const moment = { time: amount, frame: count };
const groups = v.array(v.object({ listener: count, count }));
const origin = v.optional(v.picklist(['editor', 'implied']));
const tallies = v.array(v.object({ className: label, isText: flag, nodePath: name, pattern: v.optional(name), origin, count }));
const fault = v.object({
    receiver: count,
    outcome: v.picklist(OUTCOMES.filter((outcome) => outcome !== 'delivered')),
    text: errorText,
    stack,
});
const sourceFrame = v.object({
    name: withRole('function', v.string()),
    /** For a file of the project, its path from the project's root. Otherwise whatever the map or the stack said. */
    file: withRole('file', v.string()),
    /** Both count from 1. */
    line: count,
    column: count,
    mapped: v.boolean(),
    /** Whether it is one of the project's own scripts, rather than the engine or the bus. */
    own: v.boolean(),
    /** For a file of the project, a hash of its text. Empty if it was saved after the run began, so that its text is unknown. */
    digest: v.optional(name),
});
/** One line of a stack, as `map-stack` answers and a recording keeps it. */
export type SourceFrame = v.InferOutput<typeof sourceFrame>;

const summarySchemas = {
    bus: v.object({ key: name, kind: v.picklist(BUS_KINDS), label: name, site: v.optional(stack) }),
    party: v.object({
        id: count,
        label,
        node: v.optional(v.object({ uuid: name, path: name, siblings: v.array(index), scene: name, persistent: v.boolean() })),
    }),
    listener: v.object({
        id: index,
        bus,
        emitter: party,
        msg: name,
        kind: v.optional(v.picklist(LISTENER_KINDS)),
        from: party,
        leaked: flag,
        unsure: flag,
        repeat: flag,
        owner: party,
        handler: name,
        code: v.optional(v.number()),
        priority: v.union([v.number(), v.picklist(['Infinity', '-Infinity'])]),
        once: v.boolean(),
        site: v.optional(stack),
    }),
    live: v.object({ listener: count }),
    change: v.object({
        listener: count,
        what: v.picklist(['added', 'replayed', ...REMOVAL_CAUSES]),
        frame: count,
        nextSend: count,
        during: v.optional(count),
    }),
    visit: v.object({ name, uuid: name, frame: count, nextSend: count, held: groups, leaked: groups }),
    launch: v.object({ nextSend: count, firstRegistration: count }),
    gap: v.object({ ...moment, cause: v.picklist(['dropped', 'expired']), count, earlier: flag }),
    total: v.object({ bus, msg: name, sends: count, senders: tallies, listeners: tallies }),
    muted: v.object({ bus, msg: name, count }),
};

export const recordSchemas = {
    ...summarySchemas,
    send: v.object({
        ...moment,
        id: count,
        kind: v.picklist(SEND_KINDS),
        bus,
        emitter: party,
        msg: name,
        sender: party,
        senderImplied: flag,
        payload: snapshot,
        cause: v.optional(v.object({ send: count, receiver: index, depth: count })),
        injected: flag,
        method: v.optional(name),
        isEvent: flag,
        certainty: v.optional(v.picklist(CERTAINTIES)),
        ownTime: v.optional(amount),
        site: v.optional(stack),
        receivers: v.array(count),
        selfTimes: v.array(amount),
        faults: v.optional(v.array(fault)),
        answers: v.optional(v.array(v.object({ receiver: count, value: snapshot }))),
        heard: count,
        duration: amount,
    }),
    scene: v.object({ ...moment, phase: v.picklist(SCENE_PHASES), name, uuid: name }),
    error: v.object({
        ...moment,
        kind: v.picklist(ERROR_KINDS),
        bus,
        msg: name,
        owner: party,
        text: errorText,
        stack,
        problem: v.optional(v.object({ code: v.picklist(PROBLEM_CODES), subject: name, detail: name })),
        send: index,
    }),
    stack: v.object({ text, frames: v.array(sourceFrame) }),
    end: v.object({ lines: count, masked: v.optional(count) }),
};

export type RecordType = keyof typeof recordSchemas;
export type RecordOf<Type extends RecordType> = v.InferOutput<(typeof recordSchemas)[Type]>;
export type SummaryRecordType = keyof typeof summarySchemas;
export type SummaryRecord = { [Type in SummaryRecordType]: { type: Type } & RecordOf<Type> }[SummaryRecordType];
export type RecordHandlers<Types extends RecordType> = { [Type in Types]: (record: RecordOf<Type>) => void };
