// The stack of sends under way.
import { report } from './hooks';
import type { Channel, Registration, Send } from './records';
import type { MsgName } from './types';

const MAX_DEPTH = 256;

function createSend(parent: Send | null): Send {
    return {
        msg: '', current: null, eventful: false, parent, child: null, depth: parent ? parent.depth + 1 : 0,
        isReplay: false, inExtraRound: false, firstJoined: Infinity,
        joined: [], served: [], missed: null, servedIndex: null, plan: [],
    };
}

/** Stands for "no send", below the outermost one. */
export const idle = createSend(null);

export const bus = {
    /** The innermost send. */
    top: idle,
    /** Rises when patterns, chores, the observer or a runaway change how sends must go, which voids every cached route. */
    epoch: 1,
    /** Numbers registrations and retained sends on one scale. */
    order: 0,
    runaway: false,
};

/** Work that changes who listens, put off until it can matter. */
export const chores = new Set<() => void>();

export function beforeNextSend(chore: () => void): void {
    chores.add(chore);
    bus.epoch++;
    if (bus.top !== idle) bus.top.eventful = true;
}

export function doChores(): void {
    if (chores.size) chores.forEach(doChore);
}

function doChore(chore: () => void): void {
    chores.delete(chore);
    chore();
}

/** The record for a send that is about to begin, or null if that send is refused. */
export function nextSend(msg: MsgName): Send | null {
    const top = bus.top;
    if (!bus.runaway && top.depth === MAX_DEPTH) stopRunaway(msg);
    return bus.runaway ? null : top.child || (top.child = createSend(top));
}

function stopRunaway(msg: MsgName): void {
    const chain = [`${msg}`];
    for (let send = bus.top; send !== idle; send = send.parent!) chain.push(`${send.msg}`);
    // The refused send may only branch off the cycle, so look for the innermost name that repeats.
    const end = chain.findIndex((name, at) => chain.indexOf(name) < at);
    const cycle = end < 0 ? chain.slice(0, 8) : chain.slice(chain.indexOf(chain[end]), end + 1);
    bus.runaway = idle.child!.eventful = true;
    bus.epoch++;
    report(new RangeError(`Sends are nested ${MAX_DEPTH} deep: ${cycle.reverse().join(' -> ')}`), { kind: 'cycle', msg });
}

export function matches(channel: Channel, msg: MsgName): boolean {
    return channel.prefix === null ? `${msg}` === channel.name : `${msg}`.startsWith(channel.prefix);
}

export function isBeingSent(channel: Channel): boolean {
    let send = bus.top;
    while (send !== idle && !matches(channel, send.msg)) send = send.parent!;
    return send !== idle;
}

/** Negative when `a` hears a send before `b`. */
export function byTurn(a: Registration, b: Registration): number {
    return b.priority - a.priority || a.order - b.order;
}

export function hadTurn(send: Send, registration: Registration): boolean {
    return registration.order < send.firstJoined
        && (send.inExtraRound || !send.current || byTurn(registration, send.current) <= 0);
}

/** Tells each send of the registration's message that it has just been added or removed. */
export function noteChange(registration: Registration): void {
    for (let send = bus.top; send !== idle; send = send.parent!) {
        if (send.isReplay || !matches(registration.channel, send.msg)) continue;
        send.eventful = true;
        if (registration.owner) {
            send.firstJoined = Math.min(send.firstJoined, registration.order);
            if (!registration.skipCurrent && !send.inExtraRound) send.joined.push(registration);
        } else if (hadTurn(send, registration)) {
            send.served.push(registration);
        }
    }
}
