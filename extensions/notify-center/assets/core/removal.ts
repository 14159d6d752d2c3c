// The ways to remove registrations without holding their handles.
import { checkListener, checkName, checkTarget } from './arguments';
import { channels, listOf } from './channels';
import { hooks } from './hooks';
import { findByListener } from './lookup';
import { find, targetOwners } from './registry';
import type { AnyListener, MsgName } from './types';

export function removeMsgListener(msg: MsgName, listener: AnyListener, target?: object | null): void {
    if (!checkName(msg) || !checkListener(listener, msg)) return;
    let count = 0;
    // A target that is passed but undefined is a variable never set, or the one used in adding. It never means "all".
    if (arguments.length > 2) {
        if (target !== undefined && target !== null && !checkTarget(target, msg)) return;
        const registration = find(msg, listener, target);
        if (registration) return registration.off();
    } else if (channels[msg]) {
        findByListener(channels[msg]!, listener)?.forEach((each) => {
            each.off();
            count++;
        });
    }
    if (count > 1) hooks.onBroadRemoval?.(msg, listener, count);
    else if (!count) hooks.onMissedRemoval?.(msg, listener, target);
}

export function removeMsgAllListeners(msg: MsgName): void {
    if (checkName(msg)) listOf(channels[msg]).forEach((each) => each.off());
}

export function removeTargetMsgListen(msg: MsgName, target: object): void {
    if (!checkName(msg) || !checkTarget(target, msg)) return;
    const channel = channels[msg];
    const owner = targetOwners.get(target);
    if (!channel || !owner) return;
    // Both lists hold all the matches, so the shorter will do.
    if (channel.size < owner.size) return listOf(channel).forEach((each) => each.owner === owner && each.off());
    for (let each = owner.head; each;) {
        const next = each.nextOwned;
        if (each.channel === channel) each.off();
        each = next;
    }
}

export function removeTargetAllMsgListen(target: object): void {
    const owner = targetOwners.get(target);
    if (owner) while (owner.head) owner.head.off();
    else checkTarget(target);
}
