import type { Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import type { Subscription } from '../subscriptions/types';

function pilesUp({ phase, isConditional, emitter, listener, name }: Subscription): boolean {
    const { keepsDuplicates } = emitter.behaviour;
    const isRepeated = (phase === 'enable' || phase === 'update') && !isConditional;
    // The items of a list, and a computed name, may be new each time.
    const isOneEmitter = emitter.life !== 'unknown' && emitter.key !== undefined && !emitter.key.includes('[');
    const isOneName = !name || name.isExact || name.isConstant === true;
    return isRepeated && isOneEmitter && isOneName && (listener.isNew ? keepsDuplicates !== undefined : keepsDuplicates === true);
}

function faultsOf(pairing: Pairing, subscription: Subscription): Fault[] {
    const removals = pilesUp(subscription) ? pairing.removalsOf(subscription) : undefined;
    if (!removals?.every(({ phase }) => phase === 'destroy' || phase === 'load')) return [];
    const method = subscription.entry!.name!;
    const [other] = removals;
    return [{
        at: subscription,
        other,
        details: { method },
        fix: (source) => {
            const removal = source.removalFor(subscription, other, 'onDisable');
            return subscription.phase === 'enable' ? removal : `onLoad() { ${source.rewrite(subscription, {})}; }`;
        },
        text: ({ event }) => `each ${method} adds one more listener to ${event}, so one event calls it more and more times`,
    }];
}

/** Each enable, or each frame, adds the listener once more. */
export const subscribedAgain: SubscriptionRule = {
    code: 'subscribed-again',
    find: (pairing) => pairing.subscriptions.flatMap((subscription) => faultsOf(pairing, subscription)),
};
