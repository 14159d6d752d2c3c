import type { Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import type { Subscription } from '../subscriptions/types';

function pilesUp({ phase, isConditional, emitter, listener, name }: Subscription): boolean {
    const { keepsDuplicates } = emitter.behaviour;
    const isRepeated = (phase === 'enable' || phase === 'update') && !isConditional;
    // The nodes of a list may be new each time.
    const isOneEmitter = emitter.life !== 'unknown' && emitter.key !== undefined && !emitter.key.includes('[');
    return isRepeated && isOneEmitter && (!name || name.isExact || name.isConstant === true)
        && (listener.fresh ? keepsDuplicates !== undefined : keepsDuplicates === true);
}

function faultOf(pairing: Pairing, subscription: Subscription): Fault[] {
    const removals = pilesUp(subscription) ? pairing.removalsOf(subscription) : undefined;
    if (!removals?.every(({ phase }) => phase === 'destroy' || phase === 'load')) return [];
    const method = subscription.entry!.name!;
    return [{
        at: subscription,
        other: removals[0],
        details: { method },
        fix: (source) => source.removalFor(subscription, removals[0]?.listener && removals[0]),
        text: ({ event }) => `each ${method} adds another listener to ${event} and none is removed in between, so one event calls it many times`,
    }];
}

/** Each enable, or each frame, adds the listener once more. */
export const subscribedAgain: SubscriptionRule = {
    code: 'subscribed-again',
    find: (pairing) => pairing.subscriptions.flatMap((subscription) => faultOf(pairing, subscription)),
};
