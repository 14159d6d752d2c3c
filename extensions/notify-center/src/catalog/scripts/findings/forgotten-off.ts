import { groupBy } from '../../multi-map';
import { differsOnlyInListener, surelyMatches } from '../subscriptions/matching';
import type { Pairing } from '../subscriptions/pairing';
import { methodOf, type Fault, type SubscriptionRule } from '../subscriptions/report';
import { compare } from '../subscriptions/terms';
import type { Action, Removal, Subscription } from '../subscriptions/types';

/** Listeners on a scene's nodes, and on what a component owns, are rightly left alone. They say nothing of what was meant. */
const needsRemoval = ({ emitter: { isNode, life }, endsOtherwise, isGuess }: Subscription): boolean =>
    !endsOtherwise && !isGuess && (life === 'lasting' || (life === 'unknown' && !isNode));

/** A removal of everything is no line in a list from which another could be missing. */
const isParticular = ({ name, listener, target, isGuess }: Removal): boolean => !isGuess && Boolean(name ?? listener ?? target);

/** Whether a method such as `hide` removes most of what was added. A listener that removes some has only done its work. */
function isCounterpart({ subscriptions }: Pairing, added: Subscription[], removals: Removal[]): boolean {
    const { within } = removals[0].site;
    if (!within?.owner || subscriptions.some(({ listener }) => listener.fn === within)) return false;
    return 2 * added.filter((each) => removals.some((removal) => surelyMatches(each, removal))).length >= added.length;
}

/** Takes what one method adds, and what another removes of that. */
function faultsOf(pairing: Pairing, added: Subscription[], removals: Removal[]): Fault[] {
    const [{ phase }] = removals;
    const isMeantToStop = phase === 'other' ? added[0].phase === 'other' && isCounterpart(pairing, added, removals)
        : phase === 'disable' && added[0].phase !== 'other';
    return added.filter((each) => pairing.isHere(each) && pairing.isNeverRemoved(each)).flatMap((subscription) => {
        const model = removals.find(({ emitter }) => compare(emitter, subscription.emitter) === 'same');
        const outlives = subscription.emitter.life === 'lasting' && pairing.survivesDestruction(subscription);
        // A component that removes nothing from this emitter has not forgotten one line. That is never-removed's to report.
        if (outlives ? !model || (phase === 'other' && !isMeantToStop) : !isMeantToStop) return [];
        const other = model ?? removals[0];
        const method = methodOf(other);
        return [{
            at: subscription,
            other,
            details: { method },
            fix: (source) => source.removalFor(subscription, model),
            text: ({ event }) => `${method} removes the listeners beside this one but forgets ${event}, so it is still called`,
        }];
    });
}

function byMethod<Item extends Action>(actions: Item[]): Item[][] {
    return [...groupBy(actions, ({ site, entry }) => `${site.path} ${site.within?.start} ${entry?.name}`).values()];
}

/** One subscription is left where those beside it are removed. */
export const forgottenOff: SubscriptionRule = {
    code: 'forgotten-off',
    find: (pairing) => byMethod(pairing.subscriptions.filter(needsRemoval)).flatMap((added) => {
        const [{ site, entry }] = added;
        const undoing = pairing.removals.filter((removal) => isParticular(removal) && removal.entry !== entry
            && removal.site.within !== site.within && added.some((each) => differsOnlyInListener(each, removal)));
        return byMethod(undoing).flatMap((removals) => faultsOf(pairing, added, removals));
    }),
};
