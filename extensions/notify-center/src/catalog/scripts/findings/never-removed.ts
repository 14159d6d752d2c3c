import type { Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import type { Subscription } from '../subscriptions/types';

function isLeftBehind(pairing: Pairing, subscription: Subscription): boolean {
    return pairing.isHere(subscription) && subscription.emitter.life === 'lasting'
        && pairing.isNeverRemoved(subscription) && pairing.survivesDestruction(subscription);
}

const faultOf = (subscription: Subscription): Fault => ({
    at: subscription,
    fix: (source) => source.removalFor(subscription),
    text: (names) =>
        `${names.class} subscribes to ${names.event} on ${names.emitter} and never unsubscribes, so it is still called after it is destroyed`,
});

/** A component's listener outlives it, on something that outlives the scene. */
export const neverRemoved: SubscriptionRule = {
    code: 'never-removed',
    find: (pairing) => (pairing.subject?.isComponent ? pairing.subscriptions.filter((each) => isLeftBehind(pairing, each)).map(faultOf) : []),
};
