import { differsOnlyInListener, surelyMatches } from '../subscriptions/matching';
import type { Pairing } from '../subscriptions/pairing';
import { methodOf, type Fault, type SubscriptionRule } from '../subscriptions/report';
import { compare } from '../subscriptions/terms';
import type { Removal, Subscription } from '../subscriptions/types';

/** Listeners on a scene's nodes, and on what a component owns, are rightly left alone. They say nothing of what was meant. */
const needsRemoval = ({ emitter: { isNode, life }, endsOtherwise, isGuess }: Subscription): boolean =>
    !endsOtherwise && !isGuess && (life === 'lasting' || (life === 'unknown' && !isNode));

/** A removal of everything is no line in a list from which another could be missing. */
const isParticular = ({ name, listener, target, isGuess }: Removal): boolean => !isGuess && Boolean(name ?? listener ?? target);

/** Whether the method of a removal undoes the one in which a subscription stands, so that the listener is meant to stop. */
function undoes(pairing: Pairing, { phase, site }: Removal, subscription: Subscription, neighbours: Subscription[]): boolean {
    if (phase === 'disable' && subscription.phase !== 'other') return true;
    if (phase !== 'other') return subscription.emitter.life === 'lasting' && pairing.survivesDestruction(subscription);
    // A listener may remove itself, or the others of its step, when its work is done.
    if (!site.within?.owner || pairing.subscriptions.some(({ listener }) => listener.fn === site.within)) return false;
    const together = pairing.removals.filter((each) => each.site.within === site.within);
    const removed = neighbours.filter((each) => together.some((removal) => surelyMatches(each, removal)));
    return subscription.phase === 'other' && 2 * removed.length >= neighbours.length;
}

function faultsOf(pairing: Pairing, subscription: Subscription): Fault[] {
    const { site, entry, emitter } = subscription;
    if (!pairing.isHere(subscription) || !needsRemoval(subscription) || pairing.removals.length === 0) return [];
    if (!pairing.isNeverRemoved(subscription)) return [];
    const neighbours = pairing.subscriptions
        .filter((each) => each.site.within === site.within && each.entry === entry && needsRemoval(each));
    const isElsewhere = (removal: Removal): boolean => removal.entry !== entry && removal.site.within !== site.within;
    const undoing = pairing.removals.filter((removal) => isElsewhere(removal) && isParticular(removal)
        && neighbours.some((each) => differsOnlyInListener(each, removal)) && undoes(pairing, removal, subscription, neighbours));
    if (undoing.length === 0) return [];
    const model = undoing.find((removal) => compare(removal.emitter, emitter) === 'same');
    // A component that removes nothing from this emitter has not forgotten one line. That is never-removed's to report.
    if (!model && emitter.life === 'lasting' && pairing.survivesDestruction(subscription)) return [];
    const other = model ?? undoing[0];
    const method = methodOf(other);
    return [{
        at: subscription,
        other,
        details: { method },
        fix: (source) => source.removalFor(subscription, model),
        text: ({ event }) => `${method} removes the listeners beside this one but forgets ${event}, so this one is still called`,
    }];
}

/** One subscription is left where those beside it are removed. */
export const forgottenOff: SubscriptionRule = {
    code: 'forgotten-off',
    find: (pairing) => pairing.subscriptions.flatMap((subscription) => faultsOf(pairing, subscription)),
};
