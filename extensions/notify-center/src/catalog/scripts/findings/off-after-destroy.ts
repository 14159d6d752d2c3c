import { placementsOf } from '../subscriptions/lifetime';
import { surelyMatches } from '../subscriptions/matching';
import type { Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import { OWN_NODE } from '../subscriptions/terms';
import type { Removal, Standing, Subscription } from '../subscriptions/types';

/** A destroyed component has no `node`, and a destroyed child is not found by its name. A destroyed node itself is not null. */
const becomesNull = (key: string): boolean => key !== OWN_NODE && (key.endsWith('.node') || key.endsWith(')'));

/** With no scene or prefab to ask, a property is taken for a child, as most are. */
function isDestroyedFirst({ analysis, family }: Pairing, { isBelow, property }: Standing): boolean {
    if (property === undefined) return isBelow;
    return placementsOf(analysis, family)?.some(({ destroyedFirst }) => destroyedFirst.has(property)) ?? true;
}

function faultsOf(pairing: Pairing, action: Subscription | Removal): Fault[] {
    const { phase, isConditional, tested, emitter: { isNode, standing, key = '' }, path } = action;
    if (phase !== 'destroy' || isConditional || !isNode || !standing || !pairing.isHere(action)) return [];
    if (tested.some(becomesNull) || !isDestroyedFirst(pairing, standing)) return [];
    const isDirect = action.site === path[path.length - 1];
    return [{
        at: action,
        other: pairing.subscriptions.find((each) => each.phase !== 'destroy' && surelyMatches(each, action)),
        details: isDirect ? undefined : { emitter: key },
        fix: (source) => `if (isValid(${isDirect ? source.receiver(action.site) : key})) ${source.rewrite(action, {})}`,
        text: ({ emitter }) =>
            `${isDirect ? emitter : key} is already destroyed when onDestroy runs, so this call throws, and again in every frame`,
    }];
}

/** onDestroy calls `off` on a child node. The engine destroys children first, and clears their fields. */
export const offAfterDestroy: SubscriptionRule = {
    code: 'off-after-destroy',
    find: (pairing) => [...pairing.removals, ...pairing.subscriptions].flatMap((action) => faultsOf(pairing, action)),
};
