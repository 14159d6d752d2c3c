// One listener's turn in a send, for the registrations that cannot simply be called.
import { hooks, report } from './hooks';
import { addToIndex, hasTwin } from './lookup';
import type { Registration, Send } from './records';
import { bus, hadTurn } from './sends';
import type { MsgName } from './types';

export function deliverCarefully(this: Registration, src: unknown, data: unknown, msg: MsgName): void {
    const send = bus.top;
    const { owner, listener, target } = this;
    const observer = hooks.observer;
    if (!owner || (owner.doubted && hooks.isGone(target))) {
        observer?.skipped(this, owner ? 'destroyed' : 'removed');
        return;
    }
    if (((owner.usesPatterns && send.current) || send.inExtraRound) && !send.isReplay && hasHeard(send, this)) return;
    if (send.inExtraRound) send.served.push(this);
    if (this.once) this.off('once');
    observer?.deliveryBegan(this);
    try {
        listener.call(target, src, data, msg);
    } catch (error) {
        reportThrow(error, this);
    }
    observer?.deliveryEnded();
}

/** Sits in the slot of a registration that was removed during a send, to learn whether its turn was still to come. */
export function missTurn(this: Registration): void {
    const send = bus.top;
    if (send.eventful) (send.missed || (send.missed = new Set())).add(this);
}

export function reportThrow(error: unknown, registration: Registration): void {
    report(error, { kind: 'listener', msg: bus.top.msg, owner: registration.target });
}

/** Whether this function and target already got the send, through a registration other than this one. */
export function hasHeard(send: Send, registration: Registration): boolean {
    while (send.served.length) {
        const served = send.served.pop()!;
        if (!send.missed?.has(served)) addToIndex(send.servedIndex || (send.servedIndex = new Map()), served);
    }
    return send.servedIndex?.get(registration.listener)?.has(registration.target)
        || hasTwin(registration, send.msg, hadTurn, send);
}
