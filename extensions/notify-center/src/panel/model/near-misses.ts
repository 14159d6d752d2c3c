import { typoDistance } from '../../catalog/did-you-mean';
import { listenersOf, sendersOf } from '../../catalog/lookup';
import { isPattern } from '../../catalog/patterns';
import type { Catalog, Use } from '../../catalog/types';
import { entryOf } from '../../history/collections';
import { keyOf } from '../../history/row';
import type { Registration, Send } from '../../wire/events';
import { type Absence, findAbsentListeners, findOtherSendersListeners, knowsPatterns, sharesEmitter } from './absent-listeners';
import type { BusNames } from './bus-names';
import { isUnsure } from './rows';
import type { RunTrace } from './run-trace';

/** A listener that was there, but waits for something a little different: a name, a sender, a bus or an object on that bus. */
export interface Mismatch {
    registration: Registration;
    reason: 'similar' | 'sender' | 'otherBus' | 'otherEmitter';
}

/** A listener that did not get a send, and why. `others` counts more of its class with the same reason. */
export type NearMiss = (Absence | Mismatch) & { others: number };

/** What the project's files say, for the buses of the run that the catalog knows. */
export interface Project {
    catalog: Catalog;
    buses: BusNames;
}

export function findNearMisses(run: RunTrace, send: Send, project?: Project): NearMiss[] {
    // A replay is meant for one listener only.
    if (send.kind === 'replay') return [];
    // Who is subscribed when a queued send is delivered is not known, so only a name that looks wrong is worth telling.
    const misses = send.certainty === 'queued'
        ? nearListeners(run, send, project).filter(({ reason }) => reason === 'similar')
        : [...nearListeners(run, send, project), ...findAbsentListeners(run, send), ...ofOtherSenders(run, send)];
    const byKind = new Map<string, NearMiss>();
    for (const miss of misses) {
        const { registration, reason } = miss;
        const outcome = 'frames' in miss && [miss.remedy, miss.backAfter === undefined];
        const kind = JSON.stringify([reason, outcome, keyOf(registration), registration.owner?.label, registration.handler]);
        entryOf(byKind, kind, () => ({ ...miss, others: -1 })).others++;
    }
    return [...byKind.values()];
}

function ofOtherSenders(run: RunTrace, send: Send): Mismatch[] {
    return findOtherSendersListeners(run, send).map((registration) => ({ reason: 'sender', registration }));
}

function mismatchOf(registration: Registration, send: Send, isNear: (msg: string) => boolean): Mismatch['reason'] | undefined {
    const { bus, msg } = registration;
    if (sharesEmitter(registration, send)) {
        return !(isPattern(msg) && knowsPatterns(registration)) && isNear(msg) ? 'similar' : undefined;
    }
    if (msg !== send.msg) return undefined;
    return bus.key === send.bus.key ? 'otherEmitter' : 'otherBus';
}

/** A near message that is sent too is one in its own right, and is only worth naming when this send went unheard. */
function nearListeners({ roster, routes, muted }: RunTrace, send: Send, project: Project | undefined): Mismatch[] {
    const isSent = (registration: Registration): boolean => {
        const key = keyOf(registration);
        const bus = project?.buses.catalogId(registration.bus.key);
        if (routes.wasSent(key) || muted.has(key)) return true;
        return project !== undefined && bus !== undefined && sendersOf(project.catalog, registration.msg, bus).length > 0;
    };
    const nearness = new Map<string, boolean>();
    const isNear = (msg: string): boolean => entryOf(nearness, msg, () => typoDistance(send.msg, msg) < Infinity);
    const found = new Map<string, Mismatch>();
    const consider = (registration: Registration): void => {
        const reason = mismatchOf(registration, send, isNear);
        if (reason && (send.heard === 0 || !isSent(registration))) found.set(keyOf(registration), { reason, registration });
    };
    for (const { registration } of roster.changes) consider(registration);
    for (const registration of roster.live.values()) consider(registration);
    return [...found.values()];
}

/**
 * Listeners in the project's files that the run never mentioned, such as one on a node that was saved inactive.
 * Those of other scenes and of scripts are listed only when the run has nothing else to say.
 */
export function findIdleListeners(run: RunTrace, send: Send, misses: readonly NearMiss[], project: Project | undefined): Use[] {
    const bus = project?.buses.catalogId(send.bus.key);
    if (!project || bus === undefined || send.kind === 'replay' || isUnsure(send)) return [];
    const explained = misses.filter(({ reason }) => reason !== 'similar').map(({ registration }) => registration);
    const known = [...send.receivers, ...explained];
    const scene = run.leaks.visitOf(send.id)?.uuid;
    return listenersOf(project.catalog, send.msg, bus).filter(
        ({ uuid, nodePath }) =>
            send.receivers.length + misses.length === 0 ||
            (nodePath && uuid === scene && !known.some(({ owner }) => owner?.node?.path === nodePath)),
    );
}
