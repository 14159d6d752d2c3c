// Finds a registration by its message, function and target, in constant time.
import { listOf, routeOf, widerThan } from './channels';
import type { Channel, Owner, PairIndex, Registration } from './records';
import type { AnyListener, MsgName } from './types';

/** Up to this many registrations, walking an owner's list beats hashing. */
const SMALL_OWNER = 16;

export function addToIndex(index: PairIndex, registration: Registration): void {
    let byTarget = index.get(registration.listener);
    if (!byTarget) index.set(registration.listener, byTarget = new Map());
    byTarget.set(registration.target, registration);
}

export function removeFromIndex(index: PairIndex, registration: Registration): void {
    const byTarget = index.get(registration.listener)!;
    byTarget.delete(registration.target);
    if (!byTarget.size) index.delete(registration.listener);
}

export function findByListener(channel: Channel, listener: AnyListener): Map<unknown, Registration> | undefined {
    if (!channel.index) {
        const index: PairIndex = channel.index = new Map();
        listOf(channel).forEach((each) => addToIndex(index, each));
    }
    return channel.index.get(listener);
}

export function findOwned(owner: Owner, channel: Channel, listener: AnyListener): Registration | null | undefined {
    let each = owner.head;
    if (owner.size > SMALL_OWNER) return findByListener(channel, listener)?.get(each!.target);
    while (each && (each.channel !== channel || each.listener !== listener)) each = each.nextOwned;
    return each;
}

/** Whether the same function and target hear `msg` through another name or pattern that passes `test`. */
export function hasTwin<Context>(
    registration: Registration, msg: MsgName, test: (context: Context, twin: Registration) => boolean, context: Context,
): boolean {
    const owner = registration.owner!;
    if (!owner.usesPatterns || owner.size < 2) return false;
    for (let channel = routeOf(msg); channel; channel = widerThan(channel)) {
        const twin = channel !== registration.channel && findOwned(owner, channel, registration.listener);
        if (twin && test(context, twin)) return true;
    }
    return false;
}

export function cameAfter(registration: Registration, twin: Registration): boolean {
    return registration.order > twin.order;
}
