import { addToChannel, openChannelFor, shrinkChannel } from './channels';
import type { RemovalCause } from './observer';
import { addToOwner, heardArrayOf, openOwner, removeFromOwner } from './owners';
import type { BusData, Owner, Registration, RegistrationOptions } from './records';
import { replayTo } from './retained';
import { shared } from './shared';
import type { AnyListener } from './types';

// The interface types the fields, because Creator compiles class fields into slow helper calls.
/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging */
export interface BusRegistration extends Registration {}

/** A new registration belongs to its target at once, and listens from its first `join`. */
export class BusRegistration {
    /* eslint-enable */
    constructor(bus: BusData, name: string, listener: AnyListener, target: unknown, options: RegistrationOptions, owner: Owner) {
        // What sending, joining and leaving read comes first, to share the lines of the processor's cache.
        this.isPlain = false;
        this.order = 0;
        this.heard = heardArrayOf(owner, listener, target);
        this.emitter = options.emitter;
        this.listener = listener;
        this.target = target;
        this.isListening = false;
        this.tidiedAt = 0;
        this.priority = options.priority || 0;
        this.channel = null!;
        this.isReusable = !!options.isReusable;
        this.isDiscarded = false;
        this.once = !!options.once;
        this.owner = owner;
        this.owedBefore = 0;
        this.bus = bus;
        this.cause = 'removed';
        this.options = options;
        this.name = name;
        this.kind = options.kind || 'listener';
        this.tag = options.tag;
        this.from = options.from;
        this.place = 0;
        this.finishesSend = 0;
        this.scope = undefined;
        addToOwner(this);
    }

    join(): void {
        if (this.isListening || this.isDiscarded) return;
        // An empty channel may have been deleted since the registration was last in it.
        if (!this.channel || !this.channel.size) this.channel = openChannelFor(this.bus, this.name, this.options);
        addToChannel(this.channel, this);
        this.isListening = true;
        this.isPlain = !this.once && !this.owner.isSuspect;
        this.order = ++shared.clock;
        this.owedBefore = this.order;
        if (shared.observer) shared.observer.added(this);
    }

    replay(): void {
        if (this.bus.retained) replayTo(this);
    }

    off(cause?: RemovalCause): void {
        if (!this.isListening) return;
        this.isListening = false;
        this.isPlain = false;
        // `off` may be passed on as a callback, and get any argument.
        this.cause = typeof cause === 'string' ? cause : 'removed';
        shrinkChannel(this.channel);
        if (shared.observer) shared.observer.removed(this, this.cause);
        if (!this.isReusable) this.discard();
    }

    discard(cause?: RemovalCause): void {
        if (this.isDiscarded) return;
        const { onDiscarded } = this.options;
        this.isDiscarded = true;
        if (this.isListening) this.off(cause);
        if (shared.depth) shared.leavers.push(this);
        else removeFromOwner(this);
        if (onDiscarded) onDiscarded(this);
    }
}

/** One message, function, target and sender make one registration, which may be there already. A new one has not joined yet. */
export function register(
    bus: BusData, name: string, listener: AnyListener, target: unknown, options: RegistrationOptions,
): Registration {
    const owner = openOwner(bus, target, listener);
    const existing = owner.registrations.length && options.kind !== 'wait' ? findSame(bus, name, listener, target, options, owner) : undefined;
    const registration = existing || new BusRegistration(bus, name, listener, target, options, owner);
    if (existing && !options.once && !options.emitter) existing.once = false;
    // One that was ever added outside a scope ends with none.
    const { scope } = shared;
    const isInScope = scope && scope.target === target && !options.emitter && (!existing || existing.scope);
    registration.scope = isInScope ? scope : undefined;
    if (isInScope) scope!.added.push(registration);
    return registration;
}

function findSame(
    bus: BusData, name: string, listener: AnyListener, target: unknown, options: RegistrationOptions, owner: Owner,
): Registration | undefined {
    const trunk = bus.channels[name];
    const { from, emitter, isReusable } = options;
    const channel = from !== undefined ? trunk?.bySender?.get(from) : trunk?.byEmitter && emitter ? trunk.byEmitter.get(emitter) : trunk;
    // Both lists hold all that are listening, so the shorter will do. A paused one is only in its owner's.
    const isShorter = !(isReusable && owner.registrations.length < 64) && (channel?.size || 0) < owner.registrations.length;
    const candidates = isShorter ? channel?.joined || [] : owner.registrations;
    for (let at = 0; at < candidates.length; at++) {
        const each = candidates[at];
        if (each.listener === listener && each.name === name && each.target === target && each.from === from
            && each.emitter === emitter && (isReusable ? each.isReusable && !each.isDiscarded : each.isListening)) return each;
    }
    return undefined;
}
