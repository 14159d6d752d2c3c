// A bus's registrations by target, which is how a game names them when it removes them.
import { isObject } from './arguments';
import type { BusData, Owner, Registration } from './records';
import { addToGroup, NOBODY, removeFromGroup, shared } from './shared';
import type { AnyListener } from './types';

/** Up to this many registrations, walking an owner's list beats any lookup. */
const SMALL_OWNER = 32;

export function findOwner(bus: BusData, key: unknown): Owner | undefined {
    return bus.owners?.get(key as object);
}

/** A function that has no target is its own owner. */
export function openOwner(bus: BusData, target: unknown, listener?: AnyListener): Owner {
    const key = isObject(target) ? target : listener!;
    let owner = bus.owners?.get(key);
    if (!owner) {
        owner = { registrations: NOBODY, isSuspect: false, index: undefined, firsts: undefined, followers: undefined };
        bus.owners = (bus.owners || new WeakMap()).set(key, owner);
        shared.host.track(key, bus);
    }
    return owner;
}

function findFirst(added: Registration): Registration {
    const { owner: { registrations, firsts }, listener, target } = added;
    // A function that is its own owner may have several targets, such as an emitter's numbers.
    if (firsts && isObject(target)) return firsts.get(listener) || added;
    for (let at = registrations.length - 1; at >= 0; at--) {
        const each = registrations[at];
        if (each.listener === listener && each.target === target) return each.first;
    }
    return added;
}

export function addToOwner(registration: Registration): void {
    const { owner } = registration;
    registration.place = owner.registrations.length;
    const mayHaveTwin = registration.self === registration.target && (registration.place > 0 || owner.firsts);
    if (mayHaveTwin) registration.first = findFirst(registration);
    if (owner.registrations === NOBODY) owner.registrations = [registration];
    else owner.registrations.push(registration);
    if (owner.index) {
        addToIndex(registration);
    } else if (registration.place === SMALL_OWNER) {
        owner.index = new Map();
        owner.firsts = new WeakMap();
        owner.registrations.forEach(addToIndex);
    }
}

type Keys = Partial<Pick<Registration, 'name' | 'listener' | 'from' | 'emitter'>>;

function keysOf({ name, listener, from, emitter }: Keys): unknown[] {
    return [name, listener, from, emitter].filter((key) => key !== undefined);
}

function addToIndex(registration: Registration): void {
    const { owner, listener, first, isDiscarded } = registration;
    owner.firsts!.set(listener, first);
    if (!isDiscarded) keysOf(registration).forEach((key) => addToGroup(owner.index!, key, registration));
}

export function removeFromIndex(registration: Registration): void {
    keysOf(registration).forEach((key) => removeFromGroup(registration.owner.index!, key, registration));
}

/** For an owner with an index: the shortest list that is sure to hold all who have these keys. */
export function lookUp({ registrations, index }: Owner, keys: Keys): Registration[] {
    const groups = keysOf(keys).map((key) => index!.get(key) || new Set<Registration>());
    return groups.length ? Array.from(groups.sort((a, b) => a.size - b.size)[0]) : registrations;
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
    registration.self = null;
    registration.from = null;
}

/** A copy of a target's registrations, paused ones too. Each other argument that is given narrows it. */
export function ownedBy(bus: BusData, target: unknown, name?: string, listener?: AnyListener, emitter?: object): Registration[] {
    const owner = findOwner(bus, isObject(target) ? target : listener);
    if (!owner) return NOBODY;
    return (owner.index ? lookUp(owner, { name, listener, emitter }) : owner.registrations).filter((each) =>
        each.target === target && (name === undefined || each.name === name)
        && (!listener || each.listener === listener) && (!emitter || each.emitter === emitter));
}
