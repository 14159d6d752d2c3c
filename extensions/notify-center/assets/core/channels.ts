// Where registrations are kept, and which of them a send reaches.
import { isPattern, namesHearing } from './names';
import type { Branching, BusData, Channel, Registration, RegistrationOptions } from './records';
import { NOBODY, shared } from './shared';
import type { MsgName } from './types';

/** An empty channel stays for the next listener. The empty ones are deleted together, when they may be this many. */
export const SWEEP_INTERVAL = 1024;

const STALE = -1;

function createChannel(bus: BusData, name: string): Channel {
    return {
        routedAt: STALE, route: NOBODY, routedFor: undefined, byEmitter: undefined, value: undefined, bus,
        size: 0, joined: NOBODY, base: undefined, merged: NOBODY, trunk: undefined, alsoIn: undefined,
        // An emitter's own bus knows no patterns.
        isPattern: !bus.emitter && isPattern(name),
        bySender: undefined, byAncestor: undefined, broader: undefined, name, branches: undefined, key: undefined,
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
    if (--bus.untilSweep) return;
    bus.untilSweep = SWEEP_INTERVAL;
    for (const name in bus.channels) {
        const channel = bus.channels[name]!;
        channel.broader = undefined;
        if (channel.value || channel.size || channel.bySender || channel.byAncestor || channel.byEmitter) bus.untilSweep++;
        else delete bus.channels[name];
    }
}

function openBranch(trunk: Channel, branching: Branching, key: unknown): Channel {
    const branches = trunk[branching] || new Map<unknown, Channel>();
    let branch = branches.get(key);
    if (!branch) {
        branch = createChannel(trunk.bus, trunk.name);
        branch.trunk = trunk;
        branch.branches = branching;
        branch.key = key;
        trunk[branching] = branches.set(key, branch);
    }
    return branch;
}

/** The channel or branch in which a registration with these options listens. Somebody must join it at once. */
export function openChannelFor(bus: BusData, name: string, { emitter, from, fromChildren }: RegistrationOptions): Channel {
    const trunk = bus.channels[name] || openChannel(bus, name);
    if (from !== undefined) return openBranch(trunk, fromChildren ? 'byAncestor' : 'bySender', from);
    if (!emitter || bus.emitter) return trunk;
    const branch = openBranch(trunk, 'byEmitter', emitter);
    // The branch of "no emitter" is for the bus's own sends, which the listeners of all its emitters hear.
    branch.alsoIn = openBranch(trunk, 'byEmitter', undefined);
    return branch;
}

function resize(channel: Channel, change: number): void {
    channel.size += change;
    channel.base = undefined;
    (channel.trunk || channel).routedAt = STALE;
    if (!channel.isPattern) return;
    channel.bus.patternCount += change;
    channel.bus.patternVersion++;
}

export function addToChannel(channel: Channel, registration: Registration): void {
    if (channel.size) channel.joined.push(registration);
    else channel.joined = [registration];
    resize(channel, 1);
    if (channel.alsoIn) addToChannel(channel.alsoIn, registration);
}

/** One of its registrations has stopped listening. */
export function shrinkChannel(channel: Channel): void {
    resize(channel, -1);
    if (channel.alsoIn) shrinkChannel(channel.alsoIn);
    // Waiting until most have left makes each removal cost a constant time.
    if (!channel.size) closeChannel(channel);
    else if (channel.joined.length > 2 * channel.size + 8) tidy(channel);
}

function closeChannel(channel: Channel): void {
    const { trunk, branches, key } = channel;
    channel.joined = NOBODY;
    channel.merged = NOBODY;
    (trunk || channel).route = NOBODY;
    if (trunk) trunk[branches!]!.delete(key);
    if (trunk && !trunk[branches!]!.size) trunk[branches!] = undefined;
    countEmptyChannel(channel.bus);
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
    for (let from = joined.length - 1, to = size; to > 0; from--) {
        const each = joined[from];
        if (!each.isListening || each.tidiedAt === now) continue;
        if (each.priority < lowest) isSorted = false;
        lowest = each.priority;
        each.tidiedAt = now;
        kept[--to] = each;
    }
    channel.joined = isSorted ? kept : kept.sort(byTurn);
    return kept;
}

/** Adds a channel's listeners to a route. The result is the same array for as long as neither changes. */
function extend(base: Registration[], channel: Channel | undefined): Registration[] {
    if (!channel) return base;
    if (channel.base !== base) {
        const own = tidy(channel);
        channel.merged = !own.length ? base : !base.length ? own : base.concat(own).sort(byTurn);
        channel.base = base;
    }
    return channel.merged;
}

/** Sets the channel's `route` to those who hear a send by this sender or emitter, in the order of their turns. */
export function findRoute(channel: Channel, src: unknown, emitter: object | undefined): Registration[] {
    channel.routedAt = channel.bus.patternVersion;
    channel.route = listenersFor(channel, src, channel);
    if (channel.byEmitter) channel.route = extend(channel.route, channel.byEmitter.get(emitter));
    channel.routedFor = channel.byEmitter && emitter;
    return channel.route;
}

/** The listeners of a channel and of the patterns over it. If the sender matters to any, the route of `sent` holds only once. */
function listenersFor(channel: Channel, src: unknown, sent: Channel): Registration[] {
    const { bus, bySender, byAncestor } = channel;
    let route = NOBODY;
    if (bus.patternCount && channel.name !== '*') {
        if (!channel.broader) channel.broader = openChannel(bus, namesHearing(channel.name)[1]);
        route = listenersFor(channel.broader, src, sent);
    }
    if (channel.size) route = extend(route, channel);
    if (!bySender && !byAncestor) return route;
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
    return listenersIn(channel.byEmitter?.get(undefined), all);
}
