// Adds and removes registrations.
import { checkListener, checkName, checkNumber, checkTarget } from './arguments';
import { channels, closeChannel, listOf, openChannel } from './channels';
import { deliverCarefully, settle, settleAfterSends } from './delivery';
import { hooks } from './hooks';
import { addToIndex, findOwned, removeFromIndex } from './lookup';
import type { BusObserver, RemovalCause } from './observer';
import type { Channel, Owner, Registration } from './records';
import { bus, idle, isBeingSent, noteChange } from './sends';
import type { AnyListener, ListenOptions, MsgName } from './types';

/** Kept outside the targets, which may be frozen and must gain no property. A pooled target finds its record again. */
export const targetOwners = new WeakMap<object, Owner>();
const functionOwners = new WeakMap<object, Owner>();

/** Owners with registrations whose target may have been destroyed. */
export const doubtedOwners = new Set<Owner>();

// Not a literal: when a scene's worth of one literal's objects survive, V8 makes all later ones in its old space, where churn is slow.
interface Entry extends Registration {}
class Entry {
    constructor(channel: Channel, owner: Owner, listener: AnyListener, target: unknown, priority: number) {
        this.deliver = deliverCarefully;
        this.onRemoved = this.previousOwned = this.next = null;
        this.previous = channel.tail;
        this.nextOwned = owner.head;
        this.channel = channel;
        this.owner = owner;
        this.listener = listener;
        this.target = target;
        (this as any).priority = priority;
        (this as any).order = ++bus.order;
        this.once = this.skipCurrent = false;
    }
    get name(): string { return this.channel.name; }
}
Entry.prototype.off = off;

/** Returns the registration, which may be an existing one, or undefined after a reported mistake. Replays nothing. */
export function add(
    msg: MsgName, listener: AnyListener, target?: object | null, options?: ListenOptions, once?: boolean,
): Registration | undefined {
    let channel = typeof msg === 'string' ? channels[msg] : undefined;
    let priority = 0;
    // Whatever is already known has been checked before.
    if (!channel) {
        if (!checkName(msg)) return undefined;
        channel = channels[msg];
    }
    if (typeof listener !== 'function' && !checkListener(listener, msg)) return undefined;
    if (options && (priority = options.priority ?? 0) !== 0 && !checkNumber(priority, 'priority', msg)) return undefined;
    const owner = (target && targetOwners.get(target)) || ownerFor(msg, listener, target);
    if (!owner) return undefined;

    const nextOwned = owner.head;
    if (!channel) {
        channel = openChannel(msg);
    } else if (nextOwned) {
        const existing = findOwned(owner, channel, listener);
        if (existing) {
            if (existing.once && !once) {
                existing.once = false;
                refresh(existing);
            }
            return existing;
        }
    }

    const previous = channel.tail;
    const registration = new Entry(channel, owner, listener, target || undefined, priority);
    if (once) registration.once = true;
    if (options && options.skipCurrent) registration.skipCurrent = true;
    if (previous) {
        previous.next = registration;
        if (priority > previous.priority) {
            channel.sorted = false;
            channel.directAt = 0;
        }
    } else {
        channel.head = registration;
    }
    channel.tail = owner.head = registration;
    if (nextOwned) nextOwned.previousOwned = registration;
    channel.size++;
    owner.size++;
    if (channel.index) addToIndex(channel.index, registration);
    if (channel.prefix !== null) owner.usesPatterns = true;
    if (owner.doubted) doubtedOwners.add(owner);
    if (hooks.observer) hooks.observer.added(registration);
    if (bus.top === idle) settle(registration);
    else refresh(registration, true);
    return registration;
}

function ownerFor(msg: MsgName, listener: AnyListener, target: object | null | undefined): Owner | undefined {
    if (target !== undefined && target !== null && !checkTarget(target, msg)) return undefined;
    let owner = target ? undefined : functionOwners.get(listener);
    if (!owner) {
        owner = { head: null, size: 0, doubted: !!target && hooks.isGone(target), usesPatterns: false };
        (target ? targetOwners : functionOwners).set(target || listener, owner);
    }
    return owner;
}

function off(this: Registration, cause?: RemovalCause): void {
    const { owner, channel, previous, next, previousOwned, nextOwned } = this;
    if (!owner) return;
    // Its own `next` stays for now, since a send may be standing on it.
    this.owner = null;
    if (previous) previous.next = next;
    else channel.head = next;
    if (next) next.previous = previous;
    else channel.tail = previous;
    if (previousOwned) previousOwned.nextOwned = nextOwned;
    else owner.head = nextOwned;
    if (nextOwned) nextOwned.previousOwned = previousOwned;
    owner.size--;
    if (!--channel.size) closeChannel(channel);
    if (channel.index) removeFromIndex(channel.index, this);
    if (this.onRemoved) this.onRemoved();
    if (hooks.observer) hooks.observer.removed(this, typeof cause === 'string' ? cause : 'removed');
    if (bus.top === idle) settle(this);
    else refresh(this, true);
}

/** Brings a registration's way of being called up to date, without disturbing a send of its message. */
export function refresh(registration: Registration, addedOrRemoved?: boolean): void {
    if (!isBeingSent(registration.channel)) return settle(registration);
    if (addedOrRemoved) noteChange(registration);
    settleAfterSends(registration);
}

export function find(msg: MsgName, listener: AnyListener, target?: object | null): Registration | null | undefined {
    const channel = channels[msg];
    const owner = target ? targetOwners.get(target) : functionOwners.get(listener);
    return channel && owner && findOwned(owner, channel, listener);
}

export function forEachRegistration(visit: (registration: Registration) => void): void {
    Object.keys(channels).forEach((name) => listOf(channels[name]).forEach((each) => visit(each)));
}

/** Starts or stops tracing. `forEachRegistration` gives a new observer what is already there. */
export function observe(observer: BusObserver | null): void {
    hooks.observer = observer;
    bus.epoch++;
}
