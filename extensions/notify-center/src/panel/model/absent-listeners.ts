import { matches } from '../../catalog/patterns';
import type { Change } from '../../history/roster';
import type { Party, Registration, RemovalCause, Send } from '../../wire/events';
import type { RowLog } from './row-log';
import { nodeName, partyText } from './rows';
import type { RunTrace } from './run-trace';

/** A send that somebody heard is not said to have missed a listener that came later than this. */
const LATE_FRAMES = 120;

/** The ways of sending that would have reached a late listener. */
export type Remedy = 'postOrRetain' | 'retain';

/** A listener that had left before a send, or joined after it, or both. */
export interface Absence {
    registration: Registration;
    /** `during`: it joined inside the send, and had no part in it. */
    reason: RemovalCause | 'late' | 'during';
    frames: number;
    /** For one that had left: how many frames after the send it came back. */
    backAfter?: number;
    remedy?: Remedy;
}

/** Whether it listens on the very object that the send was made on. A bus of ours and its MsgEmitters hear each other. */
export function sharesEmitter({ bus, emitter, kind }: Registration, send: Send): boolean {
    const isAcrossFaces = bus.kind === 'ours' && (kind === 'emitter') !== (send.kind === 'emit');
    return bus.key === send.bus.key && (isAcrossFaces || emitter?.id === send.emitter?.id);
}

export function knowsPatterns({ bus, kind }: Registration): boolean {
    return bus.kind === 'ours' && kind !== 'emitter';
}

/** A binding that names a node hears that node's components and children too. */
function acceptsSender({ from, kind }: Registration, sender: Party | undefined): boolean {
    if (!from) return true;
    if (kind === 'binding' && from.node && sender?.node) return `${sender.node.path}/`.startsWith(`${from.node.path}/`);
    return from.id === sender?.id && from.label === sender.label;
}

/** The same for every registration of one owner. One with no owner is known by its function. */
function ownerKey({ owner, handler, code }: Registration): number | string {
    return owner?.id || `${owner?.label ?? ''}\n${handler}\n${code ?? 0}`;
}

/** The same for objects that do the same job. A designer's listeners all have one class, so their node's name counts too. */
function roleOf({ owner, handler, code }: Registration): string {
    const isGeneric = owner?.label === 'Node' || owner?.label === 'MsgListener';
    return JSON.stringify([owner?.label, handler, code, isGeneric && owner?.node && nodeName(owner.node)]);
}

function hearsName(registration: Registration, send: Send): boolean {
    const { msg } = registration;
    return (msg === send.msg || (knowsPatterns(registration) && matches(msg, send.msg))) && sharesEmitter(registration, send);
}

/** Those who were listening to the message, but only from another sender. A send never meets them, so its trace has none. */
export function findOtherSendersListeners({ roster }: RunTrace, send: Send): Registration[] {
    const present = new Map(roster.live);
    for (const { registration, what } of roster.changes.filter((change) => change.nextSend > send.id).reverse()) {
        if (what === 'added' || what === 'replayed') present.delete(registration.id);
        else present.set(registration.id, registration);
    }
    // A recording of version 1 or 2 has them among the receivers.
    const passedOver = new Set(send.faults?.filter(({ outcome }) => outcome === 'sender').map(({ receiver }) => receiver));
    const reached = new Set(send.receivers.filter((_each, at) => !passedOver.has(at)).map(({ id }) => id));
    passedOver.forEach((at) => present.set(send.receivers[at].id, send.receivers[at]));
    return [...present.values()].filter((each) => each.from && !reached.has(each.id) && hearsName(each, send));
}

/** For each owner that had no turn: its last word before the send, and its first after it. */
function changesAround(changes: readonly Change[], send: Send): Record<'before' | 'after', Map<number | string, Change>> {
    const receivers = new Set(send.receivers.map(ownerKey));
    const before = new Map<number | string, Change>();
    const after = new Map<number | string, Change>();
    for (const change of changes) {
        const { registration } = change;
        if (!hearsName(registration, send) || !acceptsSender(registration, send.sender)) continue;
        const key = ownerKey(registration);
        if (receivers.has(key)) continue;
        if (change.nextSend <= send.id) before.set(key, change);
        else if (!after.has(key)) after.set(key, change);
    }
    return { before, after };
}

export function findAbsentListeners({ log, roster, leaks }: RunTrace, send: Send): Absence[] {
    const { before, after } = changesAround(roster.changes, send);
    const successors = new Set(send.receivers.map(({ owner }) => partyText(owner)));
    const visit = leaks.visitOf(send.id);
    const absences = new Map<number | string, Absence>();
    for (const [key, { registration, what, frame }] of [...before].sort(([, a], [, b]) => b.nextSend - a.nextSend)) {
        if (what === 'added' || what === 'replayed') continue;
        const { owner } = registration;
        const isReplaced = what !== 'disabled' && successors.has(partyText(owner));
        const wentWithAnEarlierScene =
            visit && frame <= visit.frame && (what !== 'disabled' || owner?.node?.scene !== visit.uuid);
        if (isReplaced || (wentWithAnEarlierScene && send.heard > 0 && !owner?.node?.persistent)) continue;
        absences.set(key, { reason: what, registration, frames: send.frame - frame });
    }

    const deadline = postDeadline(log, send);
    const served = new Set(send.receivers.map(roleOf));
    for (const [key, { registration, what, frame, nextSend, during }] of after) {
        const frames = frame - send.frame;
        if (what === 'replayed' && send.kind === 'retain') absences.delete(key);
        if (what !== 'added' || (send.heard > 0 && frames > LATE_FRAMES)) continue;
        if (isWithin(log, during, send)) {
            absences.set(key, { reason: 'during', registration, frames });
            continue;
        }
        const remedy = remedyFor(send, frames === 0 && nextSend <= deadline);
        const left = absences.get(key);
        if (left) absences.set(key, { ...left, backAfter: frames, remedy });
        // The next level's enemies are not late for what this level's heard.
        else if (!served.has(roleOf(registration))) absences.set(key, { reason: 'late', registration, frames, remedy });
    }
    return [...absences.values()];
}

/** An emitter has neither verb, and a question cannot wait for its answer. */
function remedyFor({ kind }: Send, isBeforePosts: boolean): Remedy | undefined {
    if (kind === 'notify') return isBeforePosts ? 'postOrRetain' : 'retain';
    return kind === 'post' ? 'retain' : undefined;
}

/** Whether the send with this id is `outer`, or is nested in it. */
function isWithin(log: RowLog, id: number | undefined, outer: Send): boolean {
    let inner = id === outer.id ? outer : log.send(id ?? -1);
    while (inner && inner.id > outer.id && inner.depth > 0) inner = log.send(inner.parent);
    return inner?.id === outer.id;
}

/**
 * The greatest `nextSend` of a listener in this frame that a post is sure to reach.
 * The frame's posts go out together, and a scene may be launched after them.
 */
function postDeadline(log: RowLog, send: Send): number {
    let lastSend = send.id;
    for (let number = log.numberOfSend(send.id) + 1, row; (row = log.at(number))?.frame === send.frame; number++) {
        if (row?.type === 'scene') return lastSend;
        if (row?.type !== 'send') continue;
        if (row.kind === 'post') return row.id;
        lastSend = row.id;
    }
    return Infinity;
}
