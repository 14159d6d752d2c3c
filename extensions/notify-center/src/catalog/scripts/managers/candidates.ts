/** Following a function's values takes long. A quick look at its facts says whether that could find anything. */
import { usualRole } from '../buses/verbs';
import type { Expr, FunctionExpr, Variable } from '../facts';
import { asParameter, partsOf } from '../words';
import { mayBeListener } from './routing';
import type { Table } from './trails';

/** A function that makes more calls than this does more than subscribe or send. */
const MAX_CALLS = 30;

export const isShort = ({ calls }: FunctionExpr): boolean => calls.length <= MAX_CALLS;

function isHandedOn(expr: Expr): boolean {
    const parameter = asParameter(expr) ?? (expr.kind === 'reference' ? asParameter(expr.variable?.value) : undefined);
    if (parameter) return mayBeListener(parameter);
    return (expr.kind === 'list' || expr.kind === 'record') && partsOf(expr).some(isHandedOn);
}

/** It takes two things, and hands on or calls one that may be a listener. */
export function mayKeep(fn: FunctionExpr): boolean {
    const { name, parameters, calls, stores } = fn;
    if (parameters.length < 2 || !parameters.some(mayBeListener)) return false;
    if (usualRole(name) === 'listen') return true;
    const values = [...calls.flatMap(({ callee, args }) => [callee, ...args]), ...stores.map(({ value }) => value)];
    return isShort(fn) && values.some(isHandedOn);
}

const known = new WeakMap<FunctionExpr, Set<string | Variable>>();

/** The properties and the variables that it reads. */
function mentionsOf(fn: FunctionExpr): Set<string | Variable> {
    const mentions = known.get(fn) ?? new Set();
    if (known.has(fn)) return mentions;
    const { calls, stores, lookups, returns } = fn;
    const stored = stores.flatMap(({ object, value }) => [object, value]);
    const parts = new Set([...calls, ...stored, ...lookups.map(({ table }) => table), ...returns]);
    for (const expr of parts) {
        if (expr.kind === 'member' && typeof expr.key === 'string') mentions.add(expr.key);
        if (expr.kind === 'reference' && expr.variable) mentions.add(expr.variable).add(expr.name);
        for (const part of partsOf(expr)) parts.add(part);
    }
    for (const { key } of stores) if (key !== undefined) mentions.add(key);
    known.set(fn, mentions);
    return mentions;
}

/** The functions that name a table, or name a function that may reach it. */
export function mayReach({ key, variable }: Table, functions: FunctionExpr[]): FunctionExpr[] {
    const leads = new Set([variable ?? key!]);
    const reaching = new Set<FunctionExpr>();
    for (const lead of leads) {
        for (const fn of functions.filter((each) => mentionsOf(each).has(lead))) {
            reaching.add(fn);
            leads.add(fn.name!);
        }
    }
    return functions.filter((fn) => reaching.has(fn));
}
