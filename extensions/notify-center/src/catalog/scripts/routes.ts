import type { Use } from '../types';
import type { Evaluator, Value } from './evaluator';
import { lastWord, type Expr, type FunctionExpr, type List, type Site } from './facts';

/** How many calls inside wrappers are followed from one site. Real wrappers take a few. */
const MAX_CALLS = 500;

/** One way in which a site reaches the bus, directly or through the project's wrappers. */
export interface Route {
    api: Use['api'];
    name: Value;
    /** The call to the bus itself. */
    end: Site;
    /** The wrappers whose arguments the name is made of. */
    givenTo: FunctionExpr[];
}

/** Which of our classes an object belongs to, or 'unknown' if it may belong to one. */
function ancestorOf(evaluator: Evaluator, object: Value): string | undefined {
    if (object.kind !== 'object') return object.kind === 'unknown' ? 'unknown' : undefined;
    const { classes, root } = evaluator.ancestry(object.of);
    if (root?.kind === 'runtime-class') return root.type.name;
    const hasItsOwn = classes.some(({ fields }) => fields.has('registMsg'));
    return !hasItsOwn && (root?.kind === 'unknown' || root?.kind === 'interface') ? 'unknown' : undefined;
}

/** What it means to set `msg` on this: a MsgSender, a MsgBinding, or an item of a MsgListener's `bindings`. */
function apiOfAssignment(evaluator: Evaluator, object: Expr): Use['api'] | undefined {
    const ancestor = ancestorOf(evaluator, evaluator.value(object));
    if (ancestor === 'MsgSender') return 'MsgSender';
    const list = object.kind === 'member' ? object.object : undefined;
    const holder = list?.kind === 'member' && lastWord(list) === 'bindings' ? evaluator.value(list.object) : undefined;
    return ancestor === 'MsgBinding' || (holder && ancestorOf(evaluator, holder) === 'MsgListener') ? 'MsgListener' : undefined;
}

/** The spelling is ours alone, so it counts unless its object is known to be something else. */
function isRegistMsg(evaluator: Evaluator, callee: Expr): boolean {
    if (callee.kind !== 'member' || lastWord(callee) !== 'registMsg') return false;
    const ancestor = ancestorOf(evaluator, evaluator.value(callee.object));
    return ancestor === 'Listener' || ancestor === 'MsgListener' || ancestor === 'unknown';
}

function apiOf(evaluator: Evaluator, { form, callee }: Site, value: Value): Use['api'] | undefined {
    if (form === 'assignment') return apiOfAssignment(evaluator, callee);
    return value.kind === 'api' ? value.api : isRegistMsg(evaluator, callee) ? 'registMsg' : undefined;
}

export function routesOf(evaluator: Evaluator, site: Site, budget = { calls: MAX_CALLS }): Route[] {
    const callee = evaluator.value(site.callee);
    const wrapped = callee.kind === 'function' && site.form === 'call' ? routesThrough(evaluator, callee, site.args, budget) : [];
    const api = wrapped.length > 0 ? undefined : apiOf(evaluator, site, callee);
    if (!api) return wrapped;
    const { consulted } = evaluator;
    if (consulted.size > 0) consulted.clear();
    const name = evaluator.value(site.name);
    return [{ api, name, end: site, givenTo: consulted.size > 0 ? [...consulted] : [] }];
}

/** A name that does not come from the arguments is not the caller's. It is listed where the function uses it. */
function routesThrough(evaluator: Evaluator, wrapper: FunctionExpr, args: List | undefined, budget: { calls: number }): Route[] {
    const follow = (): Route[] =>
        wrapper.forwards.flatMap((site) => (budget.calls-- > 0 ? routesOf(evaluator, site, budget) : []));
    return evaluator.within(wrapper, args, follow)?.filter(({ givenTo }) => givenTo.includes(wrapper)) ?? [];
}

/** Whether calling it uses the bus under a name that the caller gives. */
export function takesNames(evaluator: Evaluator, callee: Expr): boolean {
    const value = evaluator.value(callee);
    if (value.kind !== 'function') return value.kind === 'api';
    return routesThrough(evaluator, value, undefined, { calls: MAX_CALLS }).length > 0;
}
