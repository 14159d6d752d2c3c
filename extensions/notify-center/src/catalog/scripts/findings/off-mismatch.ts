import { differences, type Aspect, type Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import type { Removal, Subscription } from '../subscriptions/types';

/** The likeliest slip comes first. */
const CAUSES: Record<Aspect | 'fresh', string> = {
    capture: 'its capture flag differs',
    target: 'its target differs',
    fresh: 'the listener was made on the spot, and equals no other function',
    listener: 'it names another method',
    name: 'it names another event',
    emitter: 'it is called on another object',
};
const REASONS = Object.keys(CAUSES);

function reasonFor(subscription: Subscription, removal: Removal): keyof typeof CAUSES | undefined {
    const aspects = differences(subscription, removal) ?? [];
    const isOfListener = aspects.includes('listener') && aspects.every((each) => each === 'listener' || each === 'target');
    if (subscription.listener.fresh) return isOfListener ? 'fresh' : undefined;
    // A removal of a whole event is not meant for any one listener.
    const isLoose = !removal.listener && !removal.target;
    return aspects.length === 1 && !isLoose ? aspects[0] : undefined;
}

function faultOf(pairing: Pairing, removal: Removal): Fault[] {
    const near = pairing.subscriptions
        .flatMap((subscription) => [reasonFor(subscription, removal) ?? []].flat().map((reason) => ({ subscription, reason })))
        .filter(({ subscription }) => pairing.isMissed(subscription, removal) && pairing.isNeverRemoved(subscription))
        .sort((a, b) => REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason));
    if (near.length === 0 || pairing.isNeeded(removal)) return [];
    const [{ subscription, reason }] = near;
    return [{
        at: removal,
        other: subscription,
        blames: [subscription],
        reason,
        fix: (source) => source.removalFor(subscription, reason === 'emitter' ? undefined : removal),
        text: ({ event }) => `this removal does not match the subscription to ${event}: ${CAUSES[reason]}; the listener is still called`,
    }];
}

/** A removal matches nothing that the class adds, and is one slip away from a subscription that nothing else removes. */
export const offMismatch: SubscriptionRule = {
    code: 'off-mismatch',
    find: (pairing) => (pairing.subject ? pairing.removals.flatMap((removal) => faultOf(pairing, removal)) : []),
};
