/**
 * A relay subscribes to names that are written elsewhere: in a list that each subclass gives, or in the decorators of its
 * methods. `for (const { name } of this.wiring) bus.on(name, ...)` is one, and `wiring` is its mark. Whatever puts a name under
 * that mark is the subscription.
 */
import { memberOf, type Call, type ClassExpr, type Expr, type FunctionExpr, type Parameter, type ScriptFacts } from '../facts';
import { oncePerScript } from '../once-per-script';
import { COLLECTION_METHODS, isInside, lastWord, outerWord, parametersBehind, partsOf } from '../words';

/** Every object has these, so they tell nothing. */
const NO_MARKS = new Set(['constructor', 'prototype', '__proto__', 'Reflect', 'Object', 'getMetadata', 'getOwnMetadata']);
const MAX_HOPS = 12;

export interface Relay {
    call: Call;
    nameAt: number;
    marks: string[];
    /** The way from an item of the list to the name. */
    steps: string[];
    /** The member that gives the list. */
    member?: { object: Expr; key: string };
}

/** What a cast holds, or a local that is set once. */
function onlyValueOf(expr: Expr): Expr | undefined {
    if (expr.kind === 'cast') return expr.value;
    const variable = expr.kind === 'reference' ? expr.variable : undefined;
    return variable?.within && variable.writes.length === 0 ? variable.value : undefined;
}

const isSameVariable = (a: Expr, b: Expr): boolean =>
    a.kind === 'reference' && b.kind === 'reference' && a.variable === b.variable;

/** The list of which a name is an item, or a part of an item. */
function listBehind(expr: Expr, steps: string[] = []): { list: Expr; steps: string[] } | undefined {
    const value = onlyValueOf(expr);
    if (steps.length > MAX_HOPS || value === expr) return undefined;
    if (value) return listBehind(value, [...steps, '']);
    const way = steps.filter(Boolean);
    if (expr.kind === 'item') return { list: expr.list, steps: way };
    if (expr.kind !== 'member') return undefined;
    return typeof expr.key === 'string' ? listBehind(expr.object, [expr.key, ...steps]) : { list: expr.object, steps: way };
}

/** The words by which a place is reached: its properties, its keys' texts, and the variables outside any function. */
function marksOf(start: Expr): string[] {
    const parts = new Set([start]);
    const marks = new Set<string | undefined>();
    for (const expr of parts) {
        if (expr.kind === 'literal' && typeof expr.value === 'string') marks.add(expr.value);
        else if (expr.kind === 'reference' && !expr.variable?.within) marks.add(outerWord(expr));
        else if (expr.kind === 'member') marks.add(lastWord(expr));
        if (expr.kind !== 'list' && expr.kind !== 'record') partsOf(expr).forEach((part) => parts.add(part));
    }
    return [...marks].filter((mark): mark is string => Boolean(mark) && !NO_MARKS.has(mark!) && !COLLECTION_METHODS.has(mark!));
}

/** `list` for `list()`, `list as Entry[]`, `list ?? []`, and a variable that holds `list`. */
function oneStepBack(expr: Expr): Expr | undefined {
    if (expr.kind === 'call') return expr.args.length === 0 ? expr.callee : undefined;
    if (expr.kind === 'operation') return expr.left;
    return onlyValueOf(expr);
}

function memberGiving(list: Expr, hops = 0): Relay['member'] {
    if (list.kind === 'member') {
        const { key, object } = list;
        return typeof key === 'string' ? { object, key } : undefined;
    }
    const inner = oneStepBack(list);
    return inner && hops < MAX_HOPS ? memberGiving(inner, hops + 1) : undefined;
}

/** For a call that subscribes with this argument as the name. */
export function asRelay(call: Call, nameAt: number): Relay | undefined {
    const found = call.args[nameAt] && listBehind(call.args[nameAt]);
    const marks = found ? marksOf(found.list) : [];
    return marks.length > 0 ? { call, nameAt, marks, steps: found!.steps, member: memberGiving(found!.list) } : undefined;
}

/** What a function that makes decorators files away of what it is given, and under which marks. */
export interface Filed { value: Expr; marks: string[] }

export function filedBy(fn: FunctionExpr): Filed[] {
    const decorators = fn.returns.map((each) => onlyValueOf(each) ?? each);
    const decorator = decorators.find((each): each is FunctionExpr => each.kind === 'function' && each.parameters.length > 1);
    if (!decorator) return [];
    const isGiven = (value: Expr): boolean => parametersBehind(value).some(({ of }) => of === fn);
    // A list that is filled may also be handed on, as to `Reflect.defineMetadata`.
    const handedWith = (list: Expr): Expr[] => decorator.calls
        .filter(({ args }) => args.some((each) => isSameVariable(each, list)))
        .flatMap(({ args }) => args);
    return fn.stores
        .filter(({ value, within, effect }) => effect !== 'remove' && isInside(within, decorator) && isGiven(value))
        .map(({ object, key, value }) => {
            const marks = [object, ...handedWith(object)].flatMap(marksOf);
            return { value, marks: key === undefined ? marks : [key, ...marks] };
        });
}

/** The decorator's parameter that a relay takes as the name. */
export function parameterNamed({ value }: Filed, { steps }: Relay, fn: FunctionExpr): Parameter | undefined {
    let part: Expr | undefined = value;
    for (const step of steps) {
        const holder: Expr | undefined = part && (onlyValueOf(part) ?? part);
        part = holder?.kind === 'record' ? holder.members.get(step) : holder?.kind === 'list' ? holder.items[Number(step)] : part;
    }
    return part && parametersBehind(part).find(({ of }) => of === fn);
}

/** A class's member that gives a list, with each way in which it does. */
export interface Listing { owner: ClassExpr; key: string; lists: Expr[]; line: number; within?: FunctionExpr }

export const listingsIn = oncePerScript(({ classes, stores }: ScriptFacts): Listing[] => classes.flatMap((owner) => {
    const declared = [...owner.fields].flatMap(([key, { value }]): Listing[] => {
        const isList = value.kind === 'constant' && value.value.kind === 'list';
        if (isList) return [{ owner, key, lists: [value.value], line: value.line }];
        if (value.kind !== 'function' || value.parameters.length > 0 || value.returns.length === 0) return [];
        return [{ owner, key, lists: value.returns, line: value.line, within: value }];
    });
    const assigned = stores.flatMap(({ object, key, value, within }): Listing[] => {
        const isOwn = object.kind === 'this' && object.owner === owner && key !== undefined && value.kind === 'list';
        return isOwn && within ? [{ owner, key, lists: [value], line: within.line, within }] : [];
    });
    return [...declared, ...assigned];
}));

export const nameIn = (item: Expr, steps: string[]): Expr => steps.reduce<Expr>((holder, key) => memberOf(holder, key), item);
