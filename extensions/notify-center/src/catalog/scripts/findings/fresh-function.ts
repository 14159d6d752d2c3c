import { differsOnlyInListener } from '../subscriptions/matching';
import type { Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import type { Removal } from '../subscriptions/types';

function faultsOf(pairing: Pairing, removal: Removal): Fault[] {
    const reason = removal.listener?.fresh;
    if (!reason || !pairing.isHere(removal)) return [];
    const cause = reason === 'bind' ? 'bind makes a new function' : 'a function written here is new';
    const meant = pairing.subscriptions.filter((each) => differsOnlyInListener(each, removal));
    const other = meant.find(({ listener }) => listener.fn === removal.listener!.fn) ?? meant[0];
    return [{
        at: removal,
        other,
        covers: other && [other],
        reason,
        fix: (source) => (other ? source.removalFor(other, removal) : source.rewrite(removal, source.partsToRepeat(removal))),
        text: ({ event }) => `this removal from ${event} never matches, because ${cause} each time, so the listener stays`,
    }];
}

/** A removal is given a function that is made on the spot, and so is not the one that was added. */
export const freshFunction: SubscriptionRule = {
    code: 'fresh-function',
    find: (pairing) => pairing.removals.flatMap((removal) => faultsOf(pairing, removal)),
};
