import { optionsOf, type Value } from '../evaluate/values';
import type { Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import { isNewFunction, NO_TARGET, SELF } from '../subscriptions/terms';
import type { Subscription } from '../subscriptions/types';

const mayBind = (value: Value): boolean =>
    value.kind === 'closure' ? value.fn.calls.some(({ form }) => form === 'bind') : value.kind === 'foreign';

/** Whether a loop, a decorator or a helper such as `bindAll(this)` may bind every method. */
function mayBindAll({ subject, analysis: { evaluator } }: Pairing): boolean {
    if (!subject) return false;
    const decorators = subject.classes.flatMap((type) => type.decorators).map((each) => (each.kind === 'call' ? each.callee : each));
    const helpers = subject.calls.filter(({ form, args }) => form === 'call' && args[0]?.kind === 'this').map(({ callee }) => callee);
    return subject.writesTo(undefined).some(isNewFunction)
        || [...decorators, ...helpers].flatMap((each) => optionsOf(evaluator.value(each))).some(mayBind);
}

function isLost({ listener, target, emitter }: Subscription): boolean {
    // An object that is its own emitter may call its listeners on itself.
    const hasNoTarget = (!target || target.key === NO_TARGET.key) && emitter.key !== SELF;
    return emitter.behaviour.losesThis === true && listener.isUnbound && listener.fn?.usesThis === true && hasNoTarget;
}

function faultOf(subscription: Subscription): Fault {
    return {
        at: subscription,
        fix: (source) => {
            const method = source.part(subscription, 'listener');
            const holder = subscription.listener.fresh ? 'this' : method?.replace(/\.[^.]*$/, '');
            return source.rewrite(subscription, { target: holder })
                ?? (subscription.listener.fresh ? undefined : `${method} = ${method}.bind(${holder}); ${source.rewrite(subscription, {})}`);
        },
        text: ({ listener, event }) => `${listener} uses this, but listens to ${event} with no target, so this is lost when it is called`,
    };
}

/** A method that uses `this` is subscribed with no target. */
export const lostThis: SubscriptionRule = {
    code: 'lost-this',
    find: (pairing) => {
        const lost = pairing.subscriptions.filter(isLost);
        return lost.length > 0 && !mayBindAll(pairing) ? lost.map(faultOf) : [];
    },
};
