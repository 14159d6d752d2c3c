/** What the functions of a hand-written bus do with their parameters, and with the tables in which they keep listeners. */
import type { Evaluator } from '../evaluate/evaluator';
import { optionsOf } from '../evaluate/values';
import { UNKNOWN, type Call, type Expr, type FunctionExpr, type Parameter, type Variable } from '../facts';
import { asParameter, calledWord, COLLECTION_METHODS, parametersBehind, partsOf } from '../words';

const MAX_HELPER_DEPTH = 3;
const SEARCHING_METHODS = new Set<string | undefined>(['indexOf', 'lastIndexOf', 'includes', 'has', 'add', 'delete']);

/** A field by its key, or a variable outside every function. */
export type Table = string | Variable;

export interface ParameterUse {
    /** It is compared with something, or is a key. */
    isSought: boolean;
    /** The function asks whether it was given. */
    isOptional: boolean;
    /** It goes to code that cannot be followed, or is one of several ways to match. */
    isUnclear: boolean;
}

function tablesBehind(start: Expr): Table[] {
    const tables: Table[] = [];
    const parts = new Set([start]);
    for (const expr of parts) {
        const isField = expr.kind === 'member' && (expr.object.kind === 'this' || isOutside(expr.object));
        if (isField && typeof expr.key === 'string') tables.push(expr.key);
        if (expr.kind === 'reference' && isOutside(expr) && expr.variable!.value?.kind === 'constant') tables.push(expr.variable!);
        for (const part of partsOf(expr)) parts.add(part);
    }
    return tables;
}

function isOutside(expr: Expr): boolean {
    return expr.kind === 'reference' && expr.variable !== undefined && !expr.variable.within;
}

const isFrom = (expr: Expr, tables: Table[]): boolean => tablesBehind(expr).some((table) => tables.includes(table));

/** The tables into which a function itself puts a parameter. */
export function tablesKeeping({ stores }: FunctionExpr, parameter: Parameter): Table[] {
    return stores.filter(({ value, effect }) => effect !== 'remove' && parametersBehind(value).includes(parameter))
        .flatMap(({ object, key, value }) => (key !== undefined && value.kind === 'list' ? [key] : tablesBehind(object)));
}

/** The tables that a function changes. */
export function tablesChanged({ stores }: FunctionExpr): Table[] {
    return stores.flatMap(({ object, key }) => [...(key === undefined ? [] : [key]), ...tablesBehind(object)]);
}

/** Whether a function calls what one of the tables holds. */
export function callsFrom({ calls }: FunctionExpr, tables: Table[]): boolean {
    const isOfCollection = (call: Call): boolean => !call.isIndirect && COLLECTION_METHODS.has(calledWord(call) ?? '');
    return calls.some((call) => call.form === 'call' && !isOfCollection(call) && isFrom(call.callee, tables));
}

function functionsCalled(evaluator: Evaluator, call: Call): (FunctionExpr | undefined)[] {
    if (call.form !== 'call' || call.isIndirect) return [];
    const callees = optionsOf(evaluator.value(call.callee));
    if (callees.every(({ kind }) => kind !== 'closure') && COLLECTION_METHODS.has(calledWord(call) ?? '')) return [];
    return callees.filter(({ kind }) => kind !== 'foreign').map((callee) => (callee.kind === 'closure' ? callee.fn : undefined));
}

/** A function, and those to which it passes any of its parameters. */
export function withHelpers(evaluator: Evaluator, fn: FunctionExpr, depth = 0): FunctionExpr[] {
    const passing = depth < MAX_HELPER_DEPTH ? fn.calls.filter(({ args }) => args.some((each) => asParameter(each))) : [];
    const helpers = passing.flatMap((call) => functionsCalled(evaluator, call)).flatMap((each) => each ?? []);
    return [...new Set([fn, ...helpers.flatMap((helper) => withHelpers(evaluator, helper, depth + 1))])];
}

export function useOf(evaluator: Evaluator, parameter: Parameter, depth = 0): ParameterUse {
    const { lookups, calls, tests, hasAlternatives } = parameter.of;
    const isIn = (expr: Expr | undefined): boolean => parametersBehind(expr ?? UNKNOWN).includes(parameter);
    const isIt = (expr: Expr): boolean => asParameter(expr) === parameter;
    const asked = lookups.filter(({ key }) => isIt(key) || (key.kind === 'member' && isIt(key.object)) || (key.kind !== 'member' && isIn(key)));
    const isSought = asked.some(({ table }) => table.kind !== 'nothing')
        || calls.some((call) => SEARCHING_METHODS.has(calledWord(call)) && call.args.some(isIt));
    const isReassigned = [...lookups.map(({ key }) => key), ...tests].some((each) =>
        each.kind === 'reference' && each.variable?.value === parameter && each.variable.writes.length > 0);
    const own: ParameterUse = {
        isSought,
        isOptional: tests.some(isIt) || asked.some(({ table }) => table.kind === 'nothing'),
        isUnclear: isReassigned || (isSought && hasAlternatives),
    };
    const uses = calls.flatMap((call) => {
        const at = call.args.findIndex(isIt);
        return (at < 0 ? [] : functionsCalled(evaluator, call)).map((helper): ParameterUse => {
            const inner = depth < MAX_HELPER_DEPTH ? helper?.parameters[at] : undefined;
            return inner ? useOf(evaluator, inner, depth + 1) : { isSought: false, isOptional: false, isUnclear: true };
        });
    });
    const any = (key: keyof ParameterUse): boolean => [own, ...uses].some((each) => each[key]);
    return { isSought: any('isSought'), isOptional: any('isOptional'), isUnclear: any('isUnclear') };
}
