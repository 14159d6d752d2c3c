import { typoDistance } from '../../catalog/did-you-mean';
import { listenersOf, sendersOf } from '../../catalog/lookup';
import { isPattern, patternsOf } from '../../catalog/patterns';
import type { Catalog, Use } from '../../catalog/types';
import type { Registration, RemovalCause, Send } from '../../wire/events';
import { entryOf } from './collections';
import type { Change } from './roster';
import type { RowLog } from './row-log';
import { ownerKey, partyText } from './rows';
import type { RunTrace } from './run-trace';

/** A send that somebody heard is not said to have missed a listener that came later than this. */
const LATE_FRAMES = 120;

/** The ways of sending that would have reached a late listener. */
export type Remedy = 'postOrRetain' | 'retain';

/**
 * A listener that did not get a send, and why. `others` counts more of its class with the same reason.
 * `during`: it joined inside the send, and had no part in the extra round.
 */
export type NearMiss = { registration: Registration; others: number } & (
    { reason: RemovalCause | 'late' | 'during'; frames: number; remedy?: Remedy } | { reason: 'similar' }
);

export function findNearMisses(run: RunTrace, send: Send, catalog?: Catalog): NearMiss[] {
    // A replay is meant for one listener only.
    if (send.kind === 'replay') return [];
    const misses = [...similarNames(run, send, catalog), ...absentListeners(run, send)];
    const byKind = new Map<string, NearMiss>();
    for (const miss of misses) {
        const { msg, owner, handler } = miss.registration;
        const remedy = miss.reason === 'late' && miss.remedy;
        const first = entryOf(byKind, JSON.stringify([miss.reason, remedy, msg, owner?.label, handler]), () => miss);
        if (first !== miss) first.others++;
    }
    return [...byKind.values()];
}

/** Each owner's last word before the send if it had left by then, or else its first after the send if it had yet to join. */
function absentListeners({ log, roster, leaks }: RunTrace, send: Send): NearMiss[] {
    const names = new Set([send.msg, ...patternsOf(send.msg)]);
    const receivers = new Set(send.receivers.map(ownerKey));
    const successors = new Set(send.receivers.map(({ owner }) => partyText(owner)));
    const before = new Map<number | string, Change>();
    const after = new Map<number | string, Change>();
    for (const change of roster.changes) {
        if (!names.has(change.registration.msg)) continue;
        const key = ownerKey(change.registration);
        if (receivers.has(key)) continue;
        if (change.nextSend <= send.id) before.set(key, change);
        else if (!after.has(key)) after.set(key, change);
    }

    const visit = leaks.visitOf(send.id);
    const misses: NearMiss[] = [];
    for (const [key, { registration, what, frame }] of [...before].sort(([, a], [, b]) => b.nextSend - a.nextSend)) {
        if (what === 'added' || what === 'replayed') continue;
        const { owner } = registration;
        const isReplaced = what !== 'disabled' && successors.has(partyText(owner));
        const wentWithAnEarlierScene =
            visit && frame <= visit.frame && (what !== 'disabled' || owner?.node?.scene !== visit.uuid);
        if (isReplaced || (wentWithAnEarlierScene && send.heard > 0 && !owner?.node?.persistent)) continue;
        after.delete(key);
        misses.push({ reason: what, registration, frames: send.frame - frame, others: 0 });
    }
    const deadline = postDeadline(log, send);
    const nextScene = leaks.visits.find(({ nextSend }) => nextSend > send.id);
    for (const { registration, what, frame, nextSend, during } of after.values()) {
        const frames = frame - send.frame;
        // The next scene's copy of a receiver is not late.
        const isNextCopy = nextScene && frame >= nextScene.frame && successors.has(partyText(registration.owner));
        if (what !== 'added' || isNextCopy || (send.heard > 0 && frames > LATE_FRAMES)) continue;
        if (isWithin(log, during, send)) {
            misses.push({ reason: 'during', registration, frames, others: 0 });
        } else {
            const postHelps = send.kind === 'notify' && frames === 0 && nextSend <= deadline;
            const remedy = send.kind === 'retain' ? undefined : postHelps ? 'postOrRetain' : 'retain';
            misses.push({ reason: 'late', registration, frames, remedy, others: 0 });
        }
    }
    return misses;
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

/** A near name that is sent too is a message of its own, and is only worth naming when this send went unheard. */
function similarNames({ roster, routes, muted }: RunTrace, send: Send, catalog: Catalog | undefined): NearMiss[] {
    const isSent = (msg: string): boolean =>
        routes.wasSent(msg) || muted.has(msg) || (catalog !== undefined && sendersOf(catalog, msg).length > 0);
    const listened = new Map<string, Registration>();
    for (const { registration } of roster.changes) listened.set(registration.msg, registration);
    for (const registration of roster.live.values()) listened.set(registration.msg, registration);
    return [...listened.values()]
        .filter(({ msg }) => !isPattern(msg) && typoDistance(send.msg, msg) < Infinity && (send.heard === 0 || !isSent(msg)))
        .map((registration) => ({ reason: 'similar', registration, others: 0 }));
}

/**
 * Listeners in the project's files that the run never mentioned, such as one on a node that was saved inactive.
 * Those of other scenes and of scripts are listed only when the run has nothing else to say.
 */
export function findIdleListeners(run: RunTrace, send: Send, misses: readonly NearMiss[], catalog: Catalog | undefined): Use[] {
    if (!catalog || send.kind === 'replay') return [];
    const explained = misses.filter(({ reason }) => reason !== 'similar').map(({ registration }) => registration);
    const known = [...send.receivers, ...explained];
    const scene = run.leaks.visitOf(send.id)?.uuid;
    return listenersOf(catalog, send.msg).filter(
        ({ uuid, nodePath }) =>
            send.receivers.length + misses.length === 0 ||
            (nodePath && uuid === scene && !known.some(({ owner }) => owner?.node?.path === nodePath)),
    );
}
