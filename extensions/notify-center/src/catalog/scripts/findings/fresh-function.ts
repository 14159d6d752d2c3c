import { differences } from '../subscriptions/pairing';
import type { Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import type { Removal } from '../subscriptions/types';

function faultOf({ subscriptions }: Pairing, removal: Removal): Fault {
    const reason = removal.listener!.fresh;
    const cause = reason === 'bind' ? 'bind makes a new function' : 'a function written here is new';
    const meant = subscriptions.filter((each) => differences(each, removal)?.every((aspect) => aspect === 'listener' || aspect === 'target'));
    const other = meant.find(({ listener }) => listener.fn === removal.listener!.fn) ?? meant[0];
    return {
        at: removal,
        other,
        blames: other && [other],
        reason,
        fix: (source) => (other ? source.removalFor(other, removal) : source.rewrite(removal, source.partsToRepeat(removal))),
        text: ({ event }) => `this removal from ${event} can never match, because ${cause} each time; the listener is still called`,
    };
}

/** A removal is given a function that is made on the spot, and so is not the one that was added. */
export const freshFunction: SubscriptionRule = {
    code: 'fresh-function',
    find: (pairing) => pairing.removals.filter((each) => each.listener?.fresh && pairing.isHere(each)).map((each) => faultOf(pairing, each)),
};
