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

const text = v.string();
const flag = v.optional(v.boolean());
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const index = v.pipe(v.number(), v.safeInteger(), v.minValue(-1));
export const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const snapshot = v.pipe(text, v.maxLength(MAX_SNAPSHOT_CHARACTERS));
/** The place of a `party` record. */
const party = v.optional(count);
/** The place of a `bus` record; absent for NotifyCenter. */
const bus = v.optional(count);
const moment = { time: amount, frame: count };
const groups = v.array(v.object({ listener: count, count }));
const origin = v.optional(v.picklist(['editor', 'implied']));
const tallies = v.array(v.object({ className: text, nodePath: text, pattern: v.optional(text), origin, count }));
const fault = v.object({
    receiver: count,
    outcome: v.picklist(OUTCOMES.filter((outcome) => outcome !== 'delivered')),
    text,
    stack: text,
});

const summarySchemas = {
    bus: v.object({ key: text, kind: v.picklist(BUS_KINDS), label: text, site: v.optional(text) }),
    party: v.object({
        id: count,
        label: text,
        node: v.optional(v.object({ uuid: text, path: text, siblings: v.array(index), scene: text, persistent: v.boolean() })),
    }),
    listener: v.object({
        id: index,
        bus,
        emitter: party,
        msg: text,
        kind: v.optional(v.picklist(LISTENER_KINDS)),
        from: party,
        leaked: flag,
        unsure: flag,
        repeat: flag,
        owner: party,
        handler: text,
        code: v.optional(v.number()),
        priority: v.union([v.number(), v.picklist(['Infinity', '-Infinity'])]),
        once: v.boolean(),
        site: v.optional(text),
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
    launch: v.object({ nextSend: count, firstRegistration: count }),
    gap: v.object({ ...moment, cause: v.picklist(['dropped', 'expired']), count, earlier: flag }),
    total: v.object({ bus, msg: text, sends: count, senders: tallies, listeners: tallies }),
    muted: v.object({ bus, msg: text, count }),
};

export const recordSchemas = {
    ...summarySchemas,
    send: v.object({
        ...moment,
        id: count,
        kind: v.picklist(SEND_KINDS),
        bus,
        emitter: party,
        msg: text,
        sender: party,
        senderImplied: flag,
        payload: snapshot,
        cause: v.optional(v.object({ send: count, receiver: index, depth: count })),
        injected: flag,
        method: v.optional(text),
        isEvent: flag,
        certainty: v.optional(v.picklist(CERTAINTIES)),
        ownTime: v.optional(amount),
        site: v.optional(text),
        receivers: v.array(count),
        selfTimes: v.array(amount),
        faults: v.optional(v.array(fault)),
        answers: v.optional(v.array(v.object({ receiver: count, value: snapshot }))),
        heard: count,
        duration: amount,
    }),
    scene: v.object({ ...moment, phase: v.picklist(SCENE_PHASES), name: text, uuid: text }),
    error: v.object({
        ...moment,
        kind: v.picklist(ERROR_KINDS),
        bus,
        msg: text,
        owner: party,
        text,
        stack: text,
        problem: v.optional(v.object({ code: v.picklist(PROBLEM_CODES), subject: text, detail: text })),
        send: index,
    }),
    end: v.object({ lines: count, masked: v.optional(count) }),
};

export type RecordType = keyof typeof recordSchemas;
export type RecordOf<Type extends RecordType> = v.InferOutput<(typeof recordSchemas)[Type]>;
export type SummaryRecordType = keyof typeof summarySchemas;
export type SummaryRecord = { [Type in SummaryRecordType]: { type: Type } & RecordOf<Type> }[SummaryRecordType];
export type RecordHandlers<Types extends RecordType> = { [Type in Types]: (record: RecordOf<Type>) => void };
