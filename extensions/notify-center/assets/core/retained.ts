// The last values of retained messages, and their replay to those who join later.
import { isReachedBy, openChannel } from './channels';
import { namesHearing } from './names';
import { ownedBy } from './owners';
import type { BusData, Registration, RetainedValue } from './records';
import { hasHeard, markHeard, send, sends } from './send';
import { addToGroup, removeFromGroup, shared } from './shared';
import type { MsgName } from './types';

/** From now on every send of this name leaves its value in the channel. */
export function startRetaining(bus: BusData, msg: MsgName): void {
    const channel = openChannel(bus, msg);
    const value: RetainedValue = {
        bus, sendId: 0, reachedAt: Infinity, turn: undefined,
        msg, src: undefined, data: undefined, emitter: undefined, args: undefined,
    };
    channel.value = value;
    bus.retained = bus.retained || new Map();
    namesHearing(channel.name).forEach((name) => addToGroup(bus.retained!, name, value));
    shared.host.trackRun(bus);
}

export function stopRetaining(bus: BusData, msg: MsgName): void {
    const channel = bus.channels[msg];
    if (!channel?.value) return;
    namesHearing(channel.name).forEach((name) => removeFromGroup(bus.retained!, name, channel.value));
    channel.value = undefined;
    if (!bus.retained!.size) bus.retained = undefined;
}

export function releaseSender(value: RetainedValue): void {
    if (shared.host.isGone(value.src)) value.src = undefined;
}

export function replayTo(registration: Registration): void {
    const { bus, name, owedBefore } = registration;
    const values = owedBefore && bus.retained!.get(name);
    if (!values) return;
    registration.owedBefore = 0;
    values.forEach((value) => {
        releaseSender(value);
        if (value.reachedAt > owedBefore || !wants(registration, value) || !takeOverSends(registration, value)) return;
        const { msg, src, data, emitter, args } = value;
        send(bus.channels[msg]!, 'replay', msg, src, data, emitter, args, { isReplay: true, route: [registration] });
    });
}

function hears(registration: Registration, { msg, src, emitter }: RetainedValue): boolean {
    return registration.isListening && isReachedBy(registration, src, emitter)
        && (registration.name === `${msg}` || !registration.emitter);
}

/** Not if its function and target were already hearing the value through another registration. */
function wants(registration: Registration, value: RetainedValue): boolean {
    const { bus, listener, target, owner, order, self } = registration;
    const isOlderHearer = (twin: Registration): boolean => twin.order < order && hears(twin, value);
    return hears(registration, value) && (self !== target || owner.registrations.length === 1
        || !namesHearing(`${value.msg}`).some((name) => ownedBy(bus, target, name, listener).some(isOlderHearer)));
}

/**
 * A replay during sends of the same message is the registration's one delivery of them all: none follows with an older value.
 * False if there is to be no replay, because it has had this send, declines it, or was made inside another replay of it.
 */
function takeOverSends(registration: Registration, value: RetainedValue): boolean {
    const { bus, options } = registration;
    const depths: number[] = [];
    for (let depth = 0; depth < shared.depth; depth++) {
        const { id, channel, extras } = sends[depth];
        if (channel.bus !== bus || channel.name !== `${value.msg}` || extras?.isQuestion) continue;
        if (extras?.isReplay || (id === value.sendId && (options.skipCurrent || hasHeard(registration, depth)))) return false;
        depths.push(depth);
    }
    depths.forEach((depth) => markHeard(registration, depth));
    return true;
}
