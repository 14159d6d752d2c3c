// Sends a message to its listeners.
import { checkName } from './arguments';
import { channels, routeOf, tidy, widerThan } from './channels';
import { deliverCarefully, reportThrow } from './delivery';
import { hooks } from './hooks';
import type { SendKind } from './observer';
import type { Channel, Registration, Send } from './records';
import { bus, byTurn, doChores, idle, nextSend } from './sends';
import { release, removedDuringSends } from './slots';
import type { MsgName } from './types';

/** The last send of a retained message. */
export interface RetainedValue {
    msg: MsgName;
    src: unknown;
    data: unknown;
    /** Registrations up to this order have had their chance at it. */
    order: number;
    /** Its send, while that is under way. */
    send: Send | null;
}

export const retainedValues = new Map<string, RetainedValue>();

/** The hot path. Each line here costs every send in the game, so all that is optional hides behind one comparison. */
export function notify(msg: MsgName, src?: unknown, data?: unknown): void {
    const state = bus;
    const outer = state.top;
    let send = outer.child;
    let channel = typeof msg === 'string' || (typeof msg === 'number' && msg === msg) ? channels[msg] : undefined;
    if (channel === undefined || channel.directAt !== state.epoch || send === null) {
        channel = sendOrRoute('notify', msg, src, data);
        if (!channel) return;
        send = outer.child!;
    }
    send.msg = msg;
    state.top = send;
    try {
        // The inner loop is the send. The outer one only resumes it after a throw, which keeps `try` out of each turn.
        for (let calls = channel.calls, count = calls.length, slot = 0; slot < count; slot++) {
            try {
                do calls[slot](src, data, msg);
                while (++slot < count);
            } catch (error) {
                reportThrow(error, channel.slots[slot]);
            }
        }
        if (send.eventful) finish(send, src, data);
    } finally {
        // Even reporting can throw, when the stack overflows.
        state.top = outer;
    }
}

/**
 * Does the sends that need a plan: traced, retained, or heard through several channels.
 * For a `notify` that can go directly to one channel's calls, it returns that channel instead.
 */
export function sendOrRoute(kind: SendKind, msg: MsgName, src: unknown, data: unknown, ticket?: unknown): Channel | undefined {
    doChores();
    const send = checkName(msg) && nextSend(msg);
    if (!send) return undefined;
    const route = routeOf(msg);
    let retained = retainedValues.size ? retainedValues.get(`${msg}`) : undefined;
    if (kind === 'retain' && !retained) {
        retainedValues.set(`${msg}`, retained = { msg, src, data, order: 0, send });
        if (route) route.directAt = 0;
    }
    if (retained) {
        retained.msg = msg;
        retained.src = src;
        retained.data = data;
        retained.order = bus.order;
        retained.send = send;
    } else if (!hooks.observer) {
        if (!route) return undefined;
        if (kind === 'notify' && !widerThan(route) && tidy(route)) {
            // The mark speaks for the name that the channel is stored under, and only that name was checked above.
            if (route === channels[msg]) route.directAt = bus.epoch;
            return route;
        }
    }
    sendPlanned(send, gather(route, send.plan), kind, msg, src, data, ticket, retained);
    return undefined;
}

/** Merges the route's lists into `plan`, from the back so that it needs no other room. Returns their total length. */
function gather(route: Channel | undefined, plan: Send['plan']): number {
    let count = 0;
    let sorted = true;
    for (let channel = route; channel; channel = widerThan(channel)) {
        const slots = channel.slots;
        if (!tidy(channel)) sorted = false;
        let from = count - 1;
        let to = count += channel.size;
        while (plan.length < count) plan.push(null);
        for (let slot = slots.length; slot--;) {
            const each = slots[slot];
            if (!each.owner) continue;
            while (from >= 0 && byTurn(plan[from]!, each) > 0) plan[--to] = plan[from--];
            plan[--to] = each;
        }
    }
    if (!sorted) {
        plan.length = count;
        (plan as Registration[]).sort(byTurn);
    }
    return count;
}

/** Sends to the first `count` registrations of the send's plan. */
export function sendPlanned(
    send: Send, count: number, kind: SendKind, msg: MsgName, src: unknown, data: unknown,
    ticket?: unknown, retained?: RetainedValue,
): void {
    const observer = hooks.observer;
    observer?.sendBegan(kind, msg, src, data, ticket);
    send.msg = msg;
    send.isReplay = kind === 'replay';
    bus.top = send;
    try {
        deliverEach(send, send.plan, count, src, data);
        // Those who joined get the extra round, so no later replay owes them this value.
        if (retained?.send === send) retained.order = bus.order;
        if (send.eventful) finish(send, src, data);
    } finally {
        bus.top = send.parent!;
        send.isReplay = false;
        send.current = null;
        if (retained) retained.send = null;
        observer?.sendEnded();
    }
}

function deliverEach(send: Send, list: Send['plan'], count: number, src: unknown, data: unknown): void {
    for (let at = 0; at < count; at++) {
        const registration = send.current = list[at]!;
        list[at] = null;
        if (hooks.observer || send.inExtraRound || registration.owner?.usesPatterns) {
            deliverCarefully.call(registration, src, data, send.msg);
        } else {
            try {
                registration.deliver(src, data, send.msg);
            } catch (error) {
                reportThrow(error, registration);
            }
        }
    }
}

/** Gives the send to those who joined during it, then leaves its record clean for the next. */
function finish(send: Send, src: unknown, data: unknown): void {
    const joined = send.joined;
    doChores();
    send.inExtraRound = true;
    deliverEach(send, joined.sort(byTurn), joined.length, src, data);
    send.inExtraRound = send.eventful = false;
    send.firstJoined = Infinity;
    send.servedIndex = send.missed = send.current = null;
    joined.length = send.served.length = 0;
    if (send.parent === idle) {
        bus.runaway = false;
        removedDuringSends.splice(0).forEach(release);
    }
}
