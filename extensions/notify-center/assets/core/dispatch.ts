// Sends a message to its listeners.
import { checkName } from './arguments';
import { channels, routeOf, sortChannel, widerThan } from './channels';
import { deliverCarefully, reportThrow, settleAll } from './delivery';
import { hooks } from './hooks';
import type { SendKind } from './observer';
import type { Channel, Registration, Send } from './records';
import { bus, byTurn, doChores, idle, isBeingSent, nextSend } from './sends';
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
        for (let registration = channel.head; registration !== null;) {
            try {
                do (send.current = registration).deliver(src, data, msg);
                while ((registration = registration.next) !== null);
            } catch (error) {
                reportThrow(error, send);
                registration = registration!.next;
            }
        }
        if (send.eventful) finish(send, src, data);
    } finally {
        // Even reporting can throw, when the stack overflows.
        state.top = outer;
    }
}

/**
 * Does the sends that are more than a walk down one list: traced, retained, or heard through several patterns.
 * For a `notify` that needs no more than that, it returns the list's channel instead.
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
        if (kind === 'notify' && !widerThan(route) && trySort(route)) {
            // The mark speaks for the name that the channel is stored under, and only that name was checked above.
            if (route === channels[msg]) route.directAt = bus.epoch;
            return route;
        }
    }
    sendPlanned(send, gather(route, send.plan), kind, msg, src, data, ticket, retained);
    return undefined;
}

function trySort(channel: Channel): boolean {
    if (!channel.sorted && !isBeingSent(channel)) sortChannel(channel);
    return channel.sorted;
}

/** Merges the route's lists into `plan`, from the back so that it needs no other room. Returns their total length. */
function gather(route: Channel | undefined, plan: Send['plan']): number {
    let count = 0;
    let sorted = true;
    for (let channel = route; channel; channel = widerThan(channel)) {
        if (!trySort(channel)) sorted = false;
        let from = count - 1;
        let to = count += channel.size;
        while (plan.length < count) plan.push(null);
        for (let each = channel.tail; each; each = each.previous) {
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
                reportThrow(error, send);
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
    send.servedIndex = null;
    joined.length = send.served.length = 0;
    if (send.parent === idle) {
        bus.runaway = false;
        settleAll();
    }
}
