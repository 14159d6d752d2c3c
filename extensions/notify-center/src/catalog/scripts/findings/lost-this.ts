import { optionsOf, type Value } from '../evaluate/values';
import type { Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import type { Source } from '../subscriptions/source';
import { isNewFunction, NO_TARGET, OWN_NODE } from '../subscriptions/terms';
import type { Subscription } from '../subscriptions/types';

const mayBind = (value: Value): boolean =>
    (value.kind === 'closure' ? value.fn.calls.some(({ form }) => form === 'bind') : value.kind === 'foreign');

/** Whether a loop, a decorator or a helper such as `bindAll(this)` may bind every method. */
function mayBindAll({ subject, analysis: { evaluator } }: Pairing): boolean {
    if (!subject) return false;
    const decorators = subject.classes.flatMap((type) => type.decorators);
    const helpers = subject.calls.filter(({ form, args }) => form === 'call' && args[0]?.kind === 'this');
    const callees = [...decorators, ...helpers].map((each) => evaluator.value(each.kind === 'call' ? each.callee : each));
    return subject.writesTo(undefined).some(isNewFunction) || callees.flatMap(optionsOf).some(mayBind);
}

function isLost({ listener, target = NO_TARGET, emitter }: Subscription): boolean {
    if (!emitter.behaviour.losesThis || !listener.isUnbound || !listener.fn?.usesThis) return false;
    if (target.key === OWN_NODE) return listener.isOwn && !listener.fresh;
    // A bus that is not the engine's may call its listeners on itself.
    return target.key === NO_TARGET.key && (!emitter.isSelf || emitter.behaviour.dropsDestroyed === 'targets');
}

function corrected(source: Source, subscription: Subscription): string | undefined {
    if (subscription.listener.fresh) return source.rewrite(subscription, { listener: '() => { … }' });
    const method = source.part(subscription, 'listener');
    const holder = method?.replace(/\.[^.]*$/, '');
    const withTarget = source.rewrite(subscription, { target: holder });
    return method && (withTarget ?? `${method} = ${method}.bind(${holder}); ${source.rewrite(subscription, {})}`);
}

const faultOf = (subscription: Subscription): Fault => ({
    at: subscription,
    fix: (source) => corrected(source, subscription),
    text: ({ listener, event }) =>
        `${listener} uses this, but it listens to ${event} without its object as the target, so this is lost when it runs`,
});

/** A method that uses `this` is subscribed with no target. */
export const lostThis: SubscriptionRule = {
    code: 'lost-this',
    find: (pairing) => {
        const lost = pairing.subscriptions.filter(isLost);
        return lost.length > 0 && !mayBindAll(pairing) ? lost.map(faultOf) : [];
    },
};
