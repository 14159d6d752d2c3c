// One listener's turn in a send, for the registrations that cannot simply be called.
import { hooks, report } from './hooks';
import { addToIndex, hasTwin } from './lookup';
import type { Registration, Send } from './records';
import { bus, idle, hadTurn } from './sends';
import type { MsgName } from './types';

/** Registrations that changed while their message was being sent, and that the send may still read. */
const unsettled: Registration[] = [];

export function deliverCarefully(this: Registration, src: unknown, data: unknown, msg: MsgName): void {
    const send = bus.top;
    const { owner, listener, target } = this;
    const observer = hooks.observer;
    if (this.order >= send.firstJoined && !send.inExtraRound) return;
    if (!owner || (owner.doubted && hooks.isGone(target))) {
        observer?.skipped(this, owner ? 'destroyed' : 'removed');
        return;
    }
    if ((owner.usesPatterns || send.inExtraRound) && !send.isReplay && hasHeard(send, this)) return;
    if (send.inExtraRound) send.served.push(this);
    if (this.once) this.off('once');
    observer?.deliveryBegan(this);
    try {
        listener.call(target, src, data, msg);
    } catch (error) {
        reportThrow(error, send);
    }
    observer?.deliveryEnded();
}

export function reportThrow(error: unknown, send: Send): void {
    report(error, { kind: 'listener', msg: send.msg, owner: send.current!.target });
}

/** Whether this function and target already got the send, through a registration other than this one. */
export function hasHeard(send: Send, registration: Registration): boolean {
    while (send.served.length) addToIndex(send.servedIndex || (send.servedIndex = new Map()), send.served.pop()!);
    return send.servedIndex?.get(registration.listener)?.has(registration.target)
        || hasTwin(registration, send.msg, hadTurn, send);
}

/** Chooses how a registration is called from now on. A removed one lets go of everything, since its handle may be kept. */
export function settle(registration: Registration): void {
    const owner = registration.owner;
    if (owner) {
        const needsCare = registration.once || owner.doubted;
        registration.deliver = needsCare ? deliverCarefully : registration.listener.bind(registration.target);
    } else {
        registration.deliver = registration.listener = deliverCarefully;
        registration.target = registration.next = registration.previous = null;
        registration.nextOwned = registration.previousOwned = null;
    }
}

export function settleAfterSends(registration: Registration): void {
    registration.deliver = deliverCarefully;
    unsettled.push(registration);
    idle.child!.eventful = true;
}

export function settleAll(): void {
    unsettled.forEach(settle);
    unsettled.length = 0;
}
