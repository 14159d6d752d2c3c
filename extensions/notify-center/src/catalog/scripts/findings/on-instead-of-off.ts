import { differences, mayMatch, surelyMatches, type Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import type { Subscription } from '../subscriptions/types';

function isRepeatOf(first: Subscription, again: Subscription): boolean {
    const areFresh = first.listener.fresh === 'bind' && again.listener.fresh === 'bind' && first.listener.fn === again.listener.fn;
    const isSame = differences(first, again)?.every((aspect) => aspect === 'listener' && areFresh);
    return isSame === true && first.site.within !== again.site.within;
}

/** The engine says so, or the method removes what was subscribed beside the first one. */
function isTearingDown({ subscriptions, removals }: Pairing, first: Subscription, again: Subscription): boolean {
    if (again.phase === 'disable' || again.phase === 'destroy') return first.phase !== again.phase;
    const isIn = ({ site }: Subscription) => (other: { site: Subscription['site'] }): boolean => other.site.within === site.within;
    const neighbours = subscriptions.filter(isIn(first));
    const undone = removals.filter(isIn(again)).filter((removal) => neighbours.some((each) => surelyMatches(each, removal)));
    return undone.length > 0 && !undone.some((removal) => subscriptions.filter(isIn(again)).some((each) => mayMatch(each, removal)));
}

function faultOf(pairing: Pairing, again: Subscription): Fault[] {
    const first = pairing.subscriptions.find((each) => isRepeatOf(each, again) && isTearingDown(pairing, each, again));
    if (!first || again.isConditional || !pairing.isMissed(first, again) || !pairing.isNeverRemoved(first)) return [];
    const method = again.site.within?.name ?? again.entry?.name ?? '';
    return [{
        at: again,
        other: first,
        blames: [first],
        details: { method },
        fix: (source) => source.removalFor(again),
        text: ({ event }) => `${method} subscribes to ${event} again where it should unsubscribe, so the listener is still called`,
    }];
}

/** A method that tears down repeats a subscription, as a line that was copied and not changed does. */
export const onInsteadOfOff: SubscriptionRule = {
    code: 'on-instead-of-off',
    find: (pairing) => (pairing.subject ? pairing.subscriptions.flatMap((subscription) => faultOf(pairing, subscription)) : []),
};
