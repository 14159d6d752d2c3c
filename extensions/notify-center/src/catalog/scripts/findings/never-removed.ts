import type { Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import type { Subscription } from '../subscriptions/types';

function faultsOf(pairing: Pairing, subscription: Subscription): Fault[] {
    if (!pairing.subject?.isComponent || !pairing.isHere(subscription) || subscription.emitter.life !== 'lasting') return [];
    if (!pairing.isNeverRemoved(subscription) || !pairing.survivesDestruction(subscription)) return [];
    if (pairing.isClearedByAnybody(subscription)) return [];
    return [{
        at: subscription,
        fix: (source) => source.removalFor(subscription),
        text: ({ class: type, event, emitter }) =>
            `${type} subscribes to ${event} on ${emitter} and never unsubscribes, so it is still called after it is destroyed`,
    }];
}

/** A component's listener outlives it, on something that outlives the scene. */
export const neverRemoved: SubscriptionRule = {
    code: 'never-removed',
    find: (pairing) => pairing.subscriptions.flatMap((subscription) => faultsOf(pairing, subscription)),
};
