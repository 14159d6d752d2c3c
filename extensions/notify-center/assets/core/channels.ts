// Where registrations are kept, and which of them a send reaches.
import { isPattern, namesHearing } from './names';
import type { BusData, Channel, Registration, RegistrationOptions, SenderKind } from './records';
import { addToGroup, NOBODY, removeFromGroup, shared } from './shared';
import type { AnyListener, MsgName } from './types';

/** An empty channel stays for the next listener. The empty ones are deleted together, when they may be this many. */
export const SWEEP_INTERVAL = 1024;

const STALE = -1;

/** Thousands of branches may extend one route. If each kept a copy of a long one, memory would grow with their product. */
const LONGEST_COPIED_ROUTE = 64;

function createChannel(bus: BusData, name: string, trunk?: Channel): Channel {
    return {
        routedAt: STALE, route: NOBODY, routedFor: undefined, byEmitter: undefined, value: undefined, bus,
        size: 0, joined: NOBODY, base: undefined, merged: NOBODY, trunk,
        // An emitter's own bus knows no patterns.
        isPattern: trunk ? trunk.isPattern : !bus.emitter && isPattern(name),
        bySender: undefined, byAncestor: undefined, allEmitters: undefined, broader: undefined, byListener: undefined, name,
    };
}

export function openChannel(bus: BusData, msg: MsgName): Channel {
    if (!bus.channels[msg]) {
        countEmptyChannel(bus);
        bus.channels[msg] = createChannel(bus, `${msg}`);
    }
    return bus.channels[msg]!;
}

function countEmptyChannel(bus: BusData): void {
    if (--bus.untilSweep > 0) return;
    let kept = 0;
    for (const name in bus.channels) {
        const channel = bus.channels[name]!;
        channel.broader = undefined;
        const isInUse = channel.value || channel.size || channel.bySender || channel.byAncestor || channel.allEmitters?.size;
        if (isInUse) kept++;
        else delete bus.channels[name];
    }
    bus.untilSweep = SWEEP_INTERVAL + (kept >> 1);
}

function senderKindOf({ fromChildren }: RegistrationOptions): SenderKind {
    return fromChildren ? 'byAncestor' : 'bySender';
}

/** The channel or branch in which a registration with these options listens, if that exists. */
export function findChannel(bus: BusData, name: string, options: RegistrationOptions): Channel | undefined {
    const trunk = bus.channels[name];
    if (options.from !== undefined) return trunk?.[senderKindOf(options)]?.get(options.from);
    return options.emitter && !bus.emitter ? trunk?.byEmitter?.get(options.emitter) : trunk;
}

function createChannelFor({ bus, name, options, from, emitter }: Registration): Channel {
    const trunk = openChannel(bus, name);
    if (from === undefined && (!emitter || bus.emitter)) return trunk;
    const branch = createChannel(bus, name, trunk);
    if (emitter) {
        trunk.byEmitter = (trunk.byEmitter || new WeakMap()).set(emitter, branch);
        trunk.allEmitters = trunk.allEmitters || createChannel(bus, name, trunk);
    } else {
        trunk[senderKindOf(options)] = (trunk[senderKindOf(options)] || new Map()).set(from, branch);
    }
    return branch;
}

export function addToChannel(registration: Registration): void {
    let { channel } = registration;
    // An empty channel may have been deleted since the registration was last in it.
    if (channel === null || channel.size === 0) {
        channel = findChannel(registration.bus, registration.name, registration.options) || createChannelFor(registration);
        registration.channel = channel;
        if (channel.size === 0) channel.bus.untilSweep++;
    }
    change(channel, registration, 1);
    if (channel.trunk !== undefined && registration.emitter) change(channel.trunk.allEmitters!, registration, 1);
}

/** The registration has already stopped listening. */
export function removeFromChannel(registration: Registration): void {
    const { channel } = registration;
    const { trunk } = channel;
    change(channel, registration, -1);
    if (trunk !== undefined && registration.emitter) change(trunk.allEmitters!, registration, -1);
    if (channel.size > 0) return;
    if (registration.from !== undefined) {
        const kind = senderKindOf(registration.options);
        trunk![kind]!.delete(registration.from);
        if (!trunk![kind]!.size) trunk![kind] = undefined;
    } else if (registration.cause !== 'once') {
        // A once listener is likely to come back. Other branches would make the garbage collector's work.
        trunk?.byEmitter!.delete(registration.emitter!);
    }
    countEmptyChannel(channel.bus);
}

function change(channel: Channel, registration: Registration, count: 1 | -1): void {
    const size = channel.size + count;
    const trunk = channel.trunk === undefined ? channel : channel.trunk;
    channel.size = size;
    channel.base = undefined;
    trunk.routedAt = STALE;
    if (count > 0) {
        if (size > 1) channel.joined.push(registration);
        else channel.joined = [registration];
    } else if (size === 0) {
        channel.joined = NOBODY;
        channel.merged = NOBODY;
        trunk.route = NOBODY;
        trunk.routedFor = undefined;
    } else if (channel.joined.length > 2 * size + 8) {
        // Waiting until most have left makes each removal cost a constant time.
        tidy(channel);
    }
    if (trunk.byListener !== undefined) {
        (count > 0 ? addToGroup : removeFromGroup)(trunk.byListener, registration.listener, registration);
    }
    if (channel.isPattern) {
        channel.bus.patternCount += count;
        channel.bus.patternVersion++;
    }
}

/** Negative when `a` hears a send before `b`. */
function byTurn(a: Registration, b: Registration): number {
    return b.priority - a.priority || a.order - b.order;
}

/** Drops those who have left, and sorts the rest. One who has rejoined is there twice, and keeps the later place. */
function tidy(channel: Channel): Registration[] {
    const { joined, size } = channel;
    if (size < 2 && joined.length === size) return joined;
    const now = ++shared.clock;
    const kept = new Array<Registration>(size);
    let lowest = -Infinity;
    let isSorted = true;
    let to = size;
    for (let from = joined.length - 1; from >= 0 && to > 0; from--) {
        const each = joined[from];
        if (each.isListening === false || each.tidiedAt === now) continue;
        if (each.priority < lowest) isSorted = false;
        lowest = each.priority;
        each.tidiedAt = now;
        kept[--to] = each;
    }
    // A stack overflow may have cut a removal short, and left the size too high.
    if (to > 0) channel.size -= kept.splice(0, to).length;
    channel.joined = isSorted ? kept : kept.sort(byTurn);
    return kept;
}

/** Adds a channel's listeners to a route. The result is kept for as long as neither changes. */
function extend(base: Registration[], channel: Channel | undefined): Registration[] {
    if (channel === undefined || channel.size === 0) return base;
    if (channel.base === base) return channel.merged;
    const own = tidy(channel);
    const merged = base.length ? base.concat(own).sort(byTurn) : own;
    if (base.length > LONGEST_COPIED_ROUTE + channel.size && channel.trunk) return merged;
    channel.base = base;
    channel.merged = merged;
    return merged;
}

/** Sets the channel's `route` to those who hear a send by this sender or emitter, in the order of their turns. */
export function findRoute(channel: Channel, src: unknown, emitter: object | undefined): Registration[] {
    const { byEmitter } = channel;
    channel.routedAt = channel.bus.patternVersion;
    channel.routedFor = byEmitter && emitter;
    let route = listenersFor(channel, src, channel);
    if (byEmitter !== undefined) route = extend(route, emitter === undefined ? channel.allEmitters : byEmitter.get(emitter));
    channel.route = route;
    return route;
}

/** The listeners of a channel and of the patterns over it. If the sender matters to any, the route of `sent` holds only once. */
function listenersFor(channel: Channel, src: unknown, sent: Channel): Registration[] {
    const { bus, bySender, byAncestor } = channel;
    let route = NOBODY;
    if (bus.patternCount && channel.name !== '*') {
        if (!channel.broader) channel.broader = openChannel(bus, namesHearing(channel.name)[1]);
        route = listenersFor(channel.broader, src, sent);
    }
    route = extend(route, channel);
    if (bySender === undefined && byAncestor === undefined) return route;
    sent.routedAt = STALE;
    let node = shared.host.nodeOf(src);
    if (bySender) route = extend(route, bySender.get(src));
    if (bySender && node && node !== src) route = extend(route, bySender.get(node));
    for (; byAncestor && node; node = shared.host.parentOf(node)) route = extend(route, byAncestor.get(node));
    return route;
}

/** Whether the route of a send by this sender or emitter would hold the registration. */
export function isReachedBy({ from, options }: Registration, src: unknown, emitter: object | undefined): boolean {
    if (options.emitter) return !emitter || emitter === options.emitter;
    let node = shared.host.nodeOf(src);
    while (options.fromChildren && node && node !== from) node = shared.host.parentOf(node);
    return from === undefined || from === src || from === node;
}

/** Adds everybody in a channel and its branches to a list, which stays whole while they come and go. */
export function listenersIn(channel: Channel | undefined, all: Registration[] = []): Registration[] {
    if (!channel) return all;
    tidy(channel).forEach((each) => all.push(each));
    [channel.bySender, channel.byAncestor].forEach((branches) => branches?.forEach((each) => listenersIn(each, all)));
    return listenersIn(channel.allEmitters, all);
}

/** The registrations of one function in a channel and its branches, whatever their targets. */
export function registrationsOfListener(channel: Channel | undefined, listener: AnyListener): Registration[] {
    if (channel && !channel.byListener) {
        channel.byListener = new Map();
        listenersIn(channel).forEach((each) => addToGroup(channel.byListener!, each.listener, each));
    }
    return Array.from(channel?.byListener!.get(listener) || NOBODY);
}
