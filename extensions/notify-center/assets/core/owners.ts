// A bus's registrations by target, which is how a game names them when it removes them.
import { isObject } from './arguments';
import { listenersIn } from './channels';
import type { BusData, Owner, Registration } from './records';
import { NOBODY, shared } from './shared';
import type { AnyListener, MsgName } from './types';

/** Up to this many registrations, walking an owner's list beats any lookup. */
export const SMALL_OWNER = 16;

export function findOwner(bus: BusData, key: unknown): Owner | undefined {
    return bus.owners?.get(key as object);
}

/** A function that has no target is its own owner. */
export function openOwner(bus: BusData, target: unknown, listener?: AnyListener): Owner {
    const key = isObject(target) ? target : listener!;
    let owner = bus.owners?.get(key);
    if (!owner) {
        owner = { registrations: NOBODY, isSuspect: false, firsts: undefined, followers: undefined };
        bus.owners = (bus.owners || new WeakMap()).set(key, owner);
        shared.host.track(key, bus);
    }
    return owner;
}

function findFirst(added: Registration): Registration {
    const { owner, listener, target } = added;
    const { registrations } = owner;
    if (!owner.firsts && registrations.length > SMALL_OWNER && isObject(target)) owner.firsts = indexFirsts(registrations);
    if (owner.firsts) {
        if (!owner.firsts.has(listener)) owner.firsts.set(listener, added);
        return owner.firsts.get(listener)!;
    }
    for (let at = registrations.length - 1; at >= 0; at--) {
        const each = registrations[at];
        if (each.listener === listener && each.target === target) return each.first;
    }
    return added;
}

function indexFirsts(registrations: Registration[]): WeakMap<AnyListener, Registration> {
    return new WeakMap(registrations.map((each) => [each.listener, each.first]));
}

export function addToOwner(registration: Registration): void {
    const { owner } = registration;
    registration.place = owner.registrations.length;
    if (registration.place > 0 || owner.firsts) registration.first = findFirst(registration);
    if (owner.registrations === NOBODY) owner.registrations = [registration];
    else owner.registrations.push(registration);
}

/** The registration also lets go of what it held, because its handle may be kept for long. */
export function removeFromOwner(registration: Registration): void {
    const { owner, place, from } = registration;
    const last = owner.registrations.pop()!;
    last.place = place;
    if (last !== registration) owner.registrations[place] = last;
    if (from) findOwner(registration.bus, from)?.followers?.delete(registration);
    registration.listener = null!;
    registration.options = null!;
    registration.channel = null!;
    registration.emitter = undefined;
    registration.scope = undefined;
    registration.target = null;
    registration.from = null;
}

/** All that a target has, paused registrations too, as a copy. */
export function ownedBy(bus: BusData, target: unknown): Registration[] {
    return (findOwner(bus, target)?.registrations || NOBODY).filter((each) => each.target === target);
}

/** One target's registrations of a name, paused ones perhaps too, and only those of `listener` if that is given. */
export function findRegistrations(bus: BusData, msg: MsgName, target: unknown, listener?: AnyListener): Registration[] {
    const name = `${msg}`;
    const channel = bus.channels[name];
    let candidates = findOwner(bus, isObject(target) ? target : listener)?.registrations || NOBODY;
    // Both lists hold all that are listening, so the shorter will do.
    if (candidates.length > SMALL_OWNER && candidates.length > (channel?.size || 0)) candidates = listenersIn(channel);
    return candidates.filter((each) => each.name === name && each.target === target && (!listener || each.listener === listener));
}
