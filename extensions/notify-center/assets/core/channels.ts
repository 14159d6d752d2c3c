// Finds the channels that a message reaches, and keeps each one's list.
import type { Channel, Registration } from './records';
import { bus, byTurn, isBeingSent } from './sends';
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
        calls: [], directAt: 0, slots: [], size: 0, sorted: true, name, prefix, wider: undefined, widerAt: 0, index: null,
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
    return channel ? channel.slots.filter((each) => each.owner) : [];
}

/** Closes the gaps and puts priorities in order, unless a send is counting on the slots. Returns whether they are in order. */
export function tidy(channel: Channel): boolean {
    const { slots, calls, size } = channel;
    if ((slots.length > size || !channel.sorted) && !isBeingSent(channel)) {
        if (!channel.sorted) slots.sort(byTurn);
        for (let from = 0, to = 0; to < size; from++) {
            const each = slots[from];
            if (each.owner) {
                slots[each.slot = to] = each;
                calls[to++] = each.deliver;
            }
        }
        slots.length = calls.length = size;
        channel.sorted = true;
    }
    return channel.sorted;
}
