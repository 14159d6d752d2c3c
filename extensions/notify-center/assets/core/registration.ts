import { isObject } from './arguments';
import { addToChannel, removeFromChannel } from './channels';
import { suspect } from './destroyed';
import type { RegistrationKind, RemovalCause } from './observer';
import { addToOwner, lookUp, openOwner, removeFromIndex, removeFromOwner } from './owners';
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
        this.first = this;
        this.heard = 0;
        this.emitter = options.emitter;
        this.listener = listener;
        this.self = options.self || target;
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
        this.target = target;
        this.options = options;
        this.name = name;
        this.kind = options.kind || 'listener';
        this.tag = options.tag;
        this.from = options.from;
        this.heardNested = undefined;
        this.place = 0;
        this.finishesSend = 0;
        this.scope = undefined;
        addToOwner(this);
        if (owner.isSuspect) suspect(bus, target as object);
        if (this.from !== undefined) followSender(this);
    }

    join(): void {
        if (this.isListening || this.isDiscarded) return;
        addToChannel(this);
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
        removeFromChannel(this);
        if (shared.observer) shared.observer.removed(this, this.cause);
        if (!this.isReusable) this.discard();
    }

    discard(cause?: RemovalCause): void {
        if (this.isDiscarded) return;
        const { onDiscarded } = this.options;
        this.isDiscarded = true;
        if (this.isListening) this.off(cause);
        if (this.owner.index) removeFromIndex(this);
        if (shared.depth) shared.leavers.push(this);
        else removeFromOwner(this);
        if (onDiscarded) onDiscarded(this);
    }
}

function followSender(registration: Registration): void {
    const { bus, from, options } = registration;
    const sender = isObject(from) && openOwner(bus, from);
    shared.hasSenderFilters = true;
    if (!sender || options.outlastsSender) return;
    sender.followers = (sender.followers || new Set<Registration>()).add(registration);
    if (sender.isSuspect) suspect(bus, from as object);
}

/** All options have one shape, which an interpreter reads several times faster than many. */
export function createOptions(kind: RegistrationKind, once: boolean, emitter?: object): RegistrationOptions {
    return {
        kind, once, emitter, skipCurrent: !!emitter, priority: 0, from: undefined, fromChildren: false, outlastsSender: false,
        isReusable: false, countsAs: undefined, self: undefined, tag: undefined, until: undefined, onDiscarded: undefined,
    };
}

/** One message, function, target and sender make one registration, which may be there already. A new one has not joined yet. */
export function register(
    bus: BusData, name: string, listener: AnyListener, target: unknown, options: RegistrationOptions,
): Registration {
    const owner = openOwner(bus, target, listener);
    const existing = owner.registrations.length > 0 && findSame(owner, name, listener, target, options);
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
    owner: Owner, name: string, listener: AnyListener, target: unknown, options: RegistrationOptions,
): Registration | undefined {
    const { from, emitter, isReusable } = options;
    const candidates = owner.index ? lookUp(owner, { name, listener, from, emitter }) : owner.registrations;
    for (let at = 0; at < candidates.length; at++) {
        const each = candidates[at];
        if (each.listener === listener && each.name === name && each.target === target && each.from === from
            && each.emitter === emitter && (isReusable ? each.isReusable && !each.isDiscarded : each.isListening)) return each;
    }
    return undefined;
}
