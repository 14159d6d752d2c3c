import { surelyMatches, type Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import { compare } from '../subscriptions/terms';
import type { Removal, Subscription } from '../subscriptions/types';

/** The removals of what is subscribed beside it, on the same emitter. */
function removalsOfNeighbours({ subscriptions, removals }: Pairing, { site, emitter, entry }: Subscription): Removal[] {
    const neighbours = subscriptions.filter((each) => each.site.within === site.within && compare(each.emitter, emitter) === 'same');
    return removals.filter((removal) => removal.entry !== entry && neighbours.some((each) => surelyMatches(each, removal)));
}

function isHarmful(pairing: Pairing, subscription: Subscription, removal: Removal, all: Removal[]): boolean {
    const { emitter, phase } = subscription;
    if (emitter.life !== 'lasting') return false;
    if (phase === 'enable' && removal.phase === 'disable') return true;
    if (pairing.subject!.isComponent) return pairing.survivesDestruction(subscription);
    // One removal by itself may be a listener that has done its work.
    return all.filter(({ site }) => site.within === removal.site.within && site !== removal.site).length > 0;
}

function faultOf(pairing: Pairing, subscription: Subscription): Fault[] {
    if (!pairing.isHere(subscription) || subscription.emitter.life !== 'lasting' || !pairing.isNeverRemoved(subscription)) return [];
    const removals = removalsOfNeighbours(pairing, subscription);
    const other = removals.find((removal) => isHarmful(pairing, subscription, removal, removals));
    if (!other) return [];
    const method = other.site.within?.name ?? other.entry?.name ?? '';
    return [{
        at: subscription,
        other,
        details: { method },
        fix: (source) => source.removalFor(subscription, other),
        text: ({ event, listener }) => `${method} removes the listeners beside this one, but not ${listener} from ${event}, which is still called`,
    }];
}

/** One subscription is left where those beside it are removed. */
export const forgottenOff: SubscriptionRule = {
    code: 'forgotten-off',
    find: (pairing) => pairing.subscriptions.flatMap((subscription) => faultOf(pairing, subscription)),
};
