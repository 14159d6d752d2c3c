import { typoDistance } from '../../catalog/did-you-mean';
import { listenersOf } from '../../catalog/lookup';
import { isPattern, patternsOf } from '../../catalog/patterns';
import type { Catalog, Use } from '../../catalog/types';
import type { Registration, RemovalCause, Send } from '../../wire/events';
import { entryOf } from './collections';
import type { Change } from './roster';
import { ownerKey, partyText } from './rows';
import type { RunTrace } from './run-trace';

/** A send that somebody heard is not said to have missed a listener that came later than this. */
const LATE_FRAMES = 120;

/** A listener that did not get a send, and why. `others` counts more of its class with the same reason. */
export type NearMiss = { registration: Registration; others: number } & (
    { reason: RemovalCause | 'late'; frames: number } | { reason: 'similar' }
);

export function findNearMisses(run: RunTrace, send: Send): NearMiss[] {
    // A replay is meant for one listener only.
    if (send.kind === 'replay') return [];
    const misses = [...similarNames(run, send), ...absentListeners(run, send)];
    const byKind = new Map<string, NearMiss>();
    for (const miss of misses) {
        const { msg, owner, handler } = miss.registration;
        const first = entryOf(byKind, JSON.stringify([miss.reason, msg, owner?.label, handler]), () => miss);
        if (first !== miss) first.others++;
    }
    return [...byKind.values()];
}

/** Each owner's last word before the send if it had left by then, or else its first after the send if it had yet to join. */
function absentListeners({ roster, leaks }: RunTrace, send: Send): NearMiss[] {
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
    for (const { registration, what, frame } of after.values()) {
        const frames = frame - send.frame;
        if (what !== 'added' || (send.heard > 0 && frames > LATE_FRAMES)) continue;
        misses.push({ reason: 'late', registration, frames, others: 0 });
    }
    return misses;
}

/** A near name that is sent too is a message of its own, and is only worth naming when this send went unheard. */
function similarNames({ roster, routes }: RunTrace, send: Send): NearMiss[] {
    const listened = new Map<string, Registration>();
    for (const { registration } of roster.changes) listened.set(registration.msg, registration);
    for (const registration of roster.live.values()) listened.set(registration.msg, registration);
    return [...listened.values()]
        .filter(
            ({ msg }) => !isPattern(msg) && typoDistance(send.msg, msg) < Infinity && (send.heard === 0 || !routes.wasSent(msg)),
        )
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
