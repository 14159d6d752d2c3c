import type { Expr } from '../facts';
import { surelyMatches, type Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import type { Removal, Subscription } from '../subscriptions/types';

/** A component's own node is still whole, and so is the node of a component beside it. */
const OWN_NODE = /^this(\.node)?(\.getComponent\([^()]*\)\.node)?$/;

/** A destroyed component has no node, and a destroyed child is not found by its name. A test for that is enough. */
function becomesNull(receiver: Expr): boolean {
    return receiver.kind === 'call' || (receiver.kind === 'member' && receiver.key === 'node');
}

function throws({ phase, isConditional, emitter, path }: Subscription | Removal): boolean {
    const { callee, guards } = path[path.length - 1];
    if (phase !== 'destroy' || isConditional || !emitter.isNode || emitter.life !== 'own' || callee.kind !== 'member') return false;
    const isTested = callee.isOptional || guards.length > 1 || guards.some(becomesNull) || (callee.object.kind === 'reference' && guards.length > 0);
    const receiver = callee.object.kind === 'reference' ? callee.object.variable?.value ?? callee.object : callee.object;
    return !OWN_NODE.test(emitter.key!) && !(isTested && becomesNull(receiver));
}

function faultOf({ subscriptions }: Pairing, action: Subscription | Removal): Fault {
    return {
        at: action,
        other: subscriptions.find((each) => each.phase !== 'destroy' && surelyMatches(each, action)),
        fix: (source) => `if (${source.receiver(action.site)}?.isValid) ${source.rewrite(action, {})}`,
        text: ({ emitter }) =>
            `onDestroy uses ${emitter}, but a child node is destroyed before its parent's onDestroy, so this throws in every frame from then on`,
    };
}

/** onDestroy calls `off` on a node below the component, whose fields the engine has cleared by then. */
export const offAfterDestroy: SubscriptionRule = {
    code: 'off-after-destroy',
    find: (pairing) => [...pairing.removals, ...pairing.subscriptions].filter((each) => throws(each) && pairing.isHere(each)).map((each) => faultOf(pairing, each)),
};
