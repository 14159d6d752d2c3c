// Finds the channels that a message reaches, and keeps each one's list.
import type { Channel, Registration } from './records';
import { bus, byTurn } from './sends';
import type { MsgName } from './types';

/** Without a prototype `__proto__` is an ordinary key. As in any object, `1` and `'1'` are one key. */
export const channels: Record<MsgName, Channel | undefined> = Object.create(null);

/** Spares names that only patterns hear from being cut up at each send. Bounded, since such names may never repeat. */
const recentRoutes = new Map<MsgName, Channel | undefined>();
const MAX_RECENT_ROUTES = 1024;
let patternCount = 0;

export function openChannel(msg: MsgName): Channel {
    const name = `${msg}`;
    const prefix = name === '*' || name.endsWith('.*') ? name.slice(0, -1) : null;
    if (prefix !== null) countPattern(1);
    return channels[name] = {
        head: null, tail: null, directAt: 0, size: 0, sorted: true, name, prefix, wider: undefined, widerAt: 0, index: null,
    };
}

export function closeChannel(channel: Channel): void {
    delete channels[channel.name];
    if (channel.prefix !== null) countPattern(-1);
}

function countPattern(change: number): void {
    patternCount += change;
    bus.epoch++;
    recentRoutes.clear();
}

/** The most specific channel that hears this message. `widerThan` leads to the others. */
export function routeOf(msg: MsgName): Channel | undefined {
    let channel = channels[msg];
    if (channel || !patternCount) return channel;
    channel = recentRoutes.get(msg);
    if (!channel && !recentRoutes.has(msg)) {
        if (recentRoutes.size === MAX_RECENT_ROUTES) recentRoutes.clear();
        recentRoutes.set(msg, channel = nearestPattern(`${msg}`));
    }
    return channel;
}

export function widerThan(channel: Channel): Channel | undefined {
    if (channel.widerAt !== bus.epoch) {
        channel.widerAt = bus.epoch;
        channel.wider = patternCount ? nearestPattern(channel.name) : undefined;
    }
    return channel.wider;
}

function nearestPattern(name: string): Channel | undefined {
    for (let dot = name.length; dot >= 0;) {
        dot = dot ? name.lastIndexOf('.', dot - 1) : -1;
        const pattern = channels[`${name.slice(0, dot + 1)}*`];
        if (pattern && pattern.name !== name) return pattern;
    }
    return undefined;
}

/** A copy, which stays whole while registrations come and go. */
export function listOf(channel: Channel | undefined): Registration[] {
    const list: Registration[] = [];
    for (let each = channel?.head; each; each = each.next) list.push(each);
    return list;
}

/** Not while the channel is being sent: a walk down the list would lose its place. */
export function sortChannel(channel: Channel): void {
    const list = listOf(channel).sort(byTurn);
    list.forEach((each, at) => {
        each.previous = list[at - 1] || null;
        each.next = list[at + 1] || null;
    });
    channel.head = list[0];
    channel.tail = list[list.length - 1];
    channel.sorted = true;
}
