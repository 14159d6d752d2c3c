import { differences, differsOnlyInListener, type Aspect } from '../subscriptions/matching';
import type { Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import { compare, SELF } from '../subscriptions/terms';
import type { Removal, Subscription } from '../subscriptions/types';

type Reason = Aspect | 'fresh';

/** The likeliest slip comes first. */
const CAUSES: Record<Reason, string> = {
    capture: 'the capture flags differ',
    target: 'the targets differ',
    fresh: 'the subscription was given a new function, which nothing else equals',
    listener: 'the methods differ',
    name: 'the events differ',
    emitter: 'they are called on different objects',
};
const REASONS = Object.keys(CAUSES);

function reasonFor(subscription: Subscription, written: Removal): Reason | undefined {
    const { listener, emitter, entry } = subscription;
    // Where both name one method, two emitters that cannot be told apart are taken for one.
    const isTaken = listener.fn && listener.fn === written.listener?.fn && compare(emitter, written.emitter) === 'unsure';
    const removal = isTaken ? { ...written, emitter } : written;
    if (removal.listener && (listener.fresh || removal.listener.key === SELF)) {
        return differsOnlyInListener(subscription, removal) ? (listener.fresh ? 'fresh' : 'listener') : undefined;
    }
    const [aspect, another] = differences(subscription, removal) ?? [];
    // One method is not removed by chance, even where both the emitter and the event are wrong.
    if (another) return aspect === 'name' && another === 'emitter' && removal.listener ? another : undefined;
    // A removal that names no listener says less about what it is meant for.
    const isOwnName = aspect === 'name' && emitter.life === 'lasting' && entry !== removal.entry;
    return removal.listener || aspect === 'target' || isOwnName ? aspect : undefined;
}

function faultOf(removal: Removal, subscription: Subscription, reason: Reason): Fault {
    // A removal by target is right as it stands. It is each subscription that lacks the target.
    const [at, other] = removal.name || removal.listener ? [removal, subscription] : [subscription, removal];
    return {
        at,
        other,
        covers: [subscription],
        reason,
        fix: (source) => source.removalFor(subscription, reason === 'emitter' ? undefined : removal),
        text: ({ event }) => `the removal does not match the subscription to ${event}, so the listener stays: ${CAUSES[reason]}`,
    };
}

function faultsOf(pairing: Pairing, removal: Removal): Fault[] {
    if (removal.isGuess || pairing.isNeeded(removal)) return [];
    return pairing.subscriptions
        .map((subscription) => ({ subscription, reason: reasonFor(subscription, removal)! }))
        .filter(({ subscription, reason }) => reason && !subscription.isGuess && pairing.isNeverRemoved(subscription))
        .filter(({ subscription }) => pairing.isMissed(subscription, removal))
        .sort((a, b) => REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason))
        .map(({ subscription, reason }) => faultOf(removal, subscription, reason));
}

/** A removal matches nothing that the class adds, and is one slip away from a subscription that nothing else removes. */
export const offMismatch: SubscriptionRule = {
    code: 'off-mismatch',
    find: (pairing) => pairing.removals.flatMap((removal) => faultsOf(pairing, removal)),
};
