import { differences, mayMatch, surelyMatches } from '../subscriptions/matching';
import type { Pairing } from '../subscriptions/pairing';
import { methodOf, type Fault, type SubscriptionRule } from '../subscriptions/report';
import { compare } from '../subscriptions/terms';
import type { Action, Subscription } from '../subscriptions/types';

function isRepeatOf(first: Subscription, again: Subscription): boolean {
    const bindsOneMethod = first.listener.fresh === 'bind' && first.listener.fn === again.listener.fn;
    return first.site.within !== again.site.within && compare(first.name, again.name) === 'same'
        && differences(first, again)?.every((aspect) => aspect === 'listener' && bindsOneMethod) === true;
}

/** Either the engine says so, or the method removes what was subscribed beside the first one and does not add it back. */
function isTearingDown({ subscriptions, removals }: Pairing, first: Subscription, again: Subscription): boolean {
    if (again.phase === 'disable' || again.phase === 'destroy') return first.phase !== again.phase;
    const beside = <Item extends Action>(actions: Item[], { site }: Action): Item[] =>
        actions.filter((each) => each.site.within === site.within);
    const [added, addedAgain] = [beside(subscriptions, first), beside(subscriptions, again)];
    const undone = beside(removals, again).filter((removal) => added.some((each) => surelyMatches(each, removal)));
    return undone.length > 0 && !undone.some((removal) => addedAgain.some((each) => mayMatch(each, removal)));
}

function faultsOf(pairing: Pairing, again: Subscription): Fault[] {
    const first = pairing.subscriptions.find((each) => isRepeatOf(each, again) && isTearingDown(pairing, each, again));
    if (!first || again.isConditional || !pairing.isNeverRemoved(first) || !pairing.isMissed(first, again)) return [];
    const method = methodOf(again);
    return [{
        at: again,
        other: first,
        covers: [first],
        details: { method },
        fix: (source) => source.removalFor(again),
        text: ({ event }) => `${method} subscribes to ${event} again where it should unsubscribe, so the listener stays`,
    }];
}

/** A method that tears down repeats a subscription, as a line that was copied and not changed does. */
export const onInsteadOfOff: SubscriptionRule = {
    code: 'on-instead-of-off',
    find: (pairing) => pairing.subscriptions.flatMap((subscription) => faultsOf(pairing, subscription)),
};
