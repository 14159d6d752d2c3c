// Adding listeners as users do it: a new registration gets what was retained.
import { checkListener, checkName, checkTarget } from './arguments';
import { listOf, routeOf, widerThan } from './channels';
import { retainedValues } from './dispatch';
import { hooks } from './hooks';
import { cameAfter, hasTwin } from './lookup';
import type { Registration } from './records';
import { add, find } from './registry';
import { replay } from './retained';
import { bus, doChores } from './sends';
import { doNothing } from './slots';
import type { AnyListener, ListenOptions, MsgMgr, MsgName, Subscription } from './types';

const refused: Subscription = { off: doNothing };

export function addListener(
    msg: MsgName, listener: AnyListener, target?: object | null, options?: ListenOptions, once?: boolean,
): Subscription {
    const lastOrder = bus.order;
    const registration = add(msg, listener, target, options, once);
    if (!registration) return refused;
    if (retainedValues.size && registration.order > lastOrder) replay(registration);
    return registration;
}

/** The one listener of every manager, so that a message and a manager make one registration. */
export function onMsg(this: MsgMgr, src: unknown, data: unknown, msg: MsgName): unknown {
    return this.onMsg(msg, data, src);
}

// The same call again, because a closure is quicker to send to than a bound `onMsg`.
onMsg.bindFor = ({ target }: Registration): AnyListener => (src, data, msg) => (target as MsgMgr).onMsg(msg, data, src);

export function addMsgMgr(msg: MsgName, mgr: MsgMgr, options?: ListenOptions): boolean {
    const lastOrder = bus.order;
    return checkName(msg) && checkTarget(mgr, msg) && checkListener(mgr.onMsg, msg, 'onMsg')
        && (addListener(msg, hooks.listenerFor(mgr) || onMsg, mgr, options) as Registration).order > lastOrder;
}

export function removeMsgMgr(msg: MsgName, mgr: MsgMgr): boolean {
    if (!checkName(msg) || !checkTarget(mgr, msg)) return false;
    find(msg, hooks.listenerFor(mgr) || onMsg, mgr)?.off();
    return true;
}

export function listenerCount(msg: MsgName): number {
    let count = 0;
    doChores();
    for (let channel = checkName(msg) && routeOf(msg); channel; channel = widerThan(channel)) {
        count += listOf(channel).filter((each) =>
            !(each.owner!.doubted && hooks.isGone(each.target)) && !hasTwin(each, msg, cameAfter, each)).length;
    }
    return count;
}
