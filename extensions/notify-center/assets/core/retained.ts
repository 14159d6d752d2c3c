// Keeps the last value of a retained message for the listeners that come later.
import { checkName } from './arguments';
import { hasHeard } from './delivery';
import { retainedValues, sendOrRoute, sendPlanned } from './dispatch';
import type { RetainedValue } from './dispatch';
import { hooks } from './hooks';
import { cameAfter, hasTwin } from './lookup';
import type { Registration } from './records';
import { bus, idle, matches, nextSend } from './sends';
import type { MsgName } from './types';

export function retain(msg: MsgName, src?: unknown, data?: unknown): void {
    sendOrRoute('retain', msg, src, data);
}

export function forget(msg: MsgName): void {
    if (checkName(msg)) retainedValues.delete(`${msg}`);
}

export function forgetAll(): void {
    retainedValues.clear();
}

/** Releases the senders that have been destroyed. */
export function sweepRetained(): void {
    retainedValues.forEach(releaseSender);
}

function releaseSender(value: RetainedValue): void {
    if (value.src && hooks.isGone(value.src)) value.src = undefined;
}

/** Gives a new registration each retained value that it matches and that was sent before it was added. */
export function replay(registration: Registration): void {
    if (!retainedValues.size) return;
    const channel = registration.channel;
    if (channel.prefix === null) {
        const value = retainedValues.get(channel.name);
        if (value) replayValue(registration, value);
    } else {
        retainedValues.forEach((value) => matches(channel, value.msg) && replayValue(registration, value));
    }
}

function replayValue(registration: Registration, value: RetainedValue): void {
    const msg = value.msg;
    if (!registration.owner || value.order >= registration.order || hasTwin(registration, msg, cameAfter, registration)) return;
    if (value.send && (registration.skipCurrent || hasHeard(value.send, registration))) return;
    for (let outer = bus.top; outer !== idle; outer = outer.parent!) {
        if (outer.isReplay && `${outer.msg}` === `${msg}`) return;
    }
    const send = nextSend(msg);
    if (!send) return;
    // This is the newest value, so no send under way may follow it with the same one or an older one.
    for (let outer = bus.top; outer !== idle; outer = outer.parent!) {
        if (outer.eventful && `${outer.msg}` === `${msg}`) outer.served.push(registration);
    }
    releaseSender(value);
    send.plan[0] = registration;
    sendPlanned(send, 1, 'replay', msg, value.src, value.data);
}
