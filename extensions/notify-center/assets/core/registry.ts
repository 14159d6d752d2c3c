// Adds and removes registrations.
import { checkListener, checkName, checkOption, checkTarget } from './arguments';
import { channels, closeChannel, listOf, openChannel } from './channels';
import { missTurn } from './delivery';
import { hooks } from './hooks';
import { addToIndex, findOwned, removeFromIndex } from './lookup';
import type { BusObserver, RemovalCause } from './observer';
import type { Channel, Owner, Registration } from './records';
import { bus, idle, isBeingSent, noteChange } from './sends';
import { arm, doNothing, release, removedDuringSends } from './slots';
import type { AnyListener, ListenOptions, MsgName } from './types';

/** Kept outside the targets, which may be frozen and must gain no property. A pooled target finds its record again. */
export const targetOwners = new WeakMap<object, Owner>();
const functionOwners = new WeakMap<object, Owner>();

/** Owners with registrations whose target may have been destroyed. */
export const doubtedOwners = new Set<Owner>();

// Not a literal: once a scene's worth of a literal's objects survive, V8 makes the later ones in old space, where churn is slow.
/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- it types the fields without emitting them */
interface Entry extends Registration {}
class Entry {
    constructor(channel: Channel, owner: Owner, listener: AnyListener, target: unknown, priority: number) {
        this.deliver = listener;
        this.slot = channel.slots.length;
        this.channel = channel;
        this.owner = owner;
        this.nextOwned = owner.head;
        this.previousOwned = null;
        this.listener = listener;
        this.target = target;
        this.priority = priority;
        this.order = ++bus.order;
        this.once = this.skipCurrent = false;
        this.onRemoved = null;
    }

    get name(): string {
        return this.channel.name;
    }
}
Entry.prototype.off = off;
/* eslint-enable */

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
    if (options && (typeof options !== 'object' || (priority = options.priority ?? 0) !== 0)
        && !checkOption(options, 'priority', msg)) return undefined;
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
                arm(existing);
            }
            return existing;
        }
    }

    const slots = channel.slots;
    const registration = new Entry(channel, owner, listener, target || undefined, priority);
    if (once) registration.once = true;
    if (options && options.skipCurrent) registration.skipCurrent = true;
    const slot = registration.slot;
    if (slot && priority > slots[slot - 1].priority) {
        channel.sorted = false;
        channel.directAt = 0;
    }
    slots[slot] = owner.head = registration;
    arm(registration);
    if (nextOwned) nextOwned.previousOwned = registration;
    channel.size++;
    owner.size++;
    if (channel.index) addToIndex(channel.index, registration);
    if (channel.prefix !== null) owner.usesPatterns = true;
    if (owner.doubted) doubtedOwners.add(owner);
    if (hooks.observer) hooks.observer.added(registration);
    if (bus.top !== idle) noteChange(registration);
    return registration;
}

function ownerFor(msg: MsgName, listener: AnyListener, target: object | null | undefined): Owner | undefined {
    if (target !== undefined && target !== null && !checkTarget(target, msg)) return undefined;
    let owner = target ? undefined : functionOwners.get(listener);
    if (!owner) {
        if (target) hooks.onNewTarget?.(msg, target);
        owner = { head: null, size: 0, doubted: !!target && hooks.isGone(target), usesPatterns: false };
        (target ? targetOwners : functionOwners).set(target || listener, owner);
    }
    return owner;
}

function off(this: Registration, cause?: RemovalCause): void {
    const { owner, channel, previousOwned, nextOwned } = this;
    if (!owner) return;
    this.owner = null;
    channel.calls[this.slot] = this.deliver = doNothing;
    if (previousOwned) previousOwned.nextOwned = nextOwned;
    else owner.head = nextOwned;
    if (nextOwned) nextOwned.previousOwned = previousOwned;
    owner.size--;
    const size = --channel.size;
    if (!size) closeChannel(channel);
    // Past a few gaps, it pays the next send to tidy first.
    else if (channel.slots.length - size > size >> 2) channel.directAt = 0;
    if (channel.index) removeFromIndex(channel.index, this);
    if (this.onRemoved) this.onRemoved();
    if (hooks.observer) hooks.observer.removed(this, typeof cause === 'string' ? cause : 'removed');
    if (bus.top === idle || !isBeingSent(channel)) return release(this);
    noteChange(this);
    channel.calls[this.slot] = missTurn.bind(this);
    removedDuringSends.push(this);
    idle.child!.eventful = true;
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
