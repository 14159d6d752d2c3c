/** Reads how a hand-written bus or signal treats its listeners, from the effects of its functions. */
import type { Expr, FunctionExpr, Parameter } from '../facts';
import type { Effects, Keeping } from '../managers/effects';
import { isWhole } from '../managers/routing';
import { isGiven, isInTable, slotOf, type Visit } from '../managers/trails';
import { calledWord } from '../words';
import type { ListenerVerb } from './types';

/** A function that keeps a listener. */
export interface Keeper {
    effects: Effects;
    /** Those of the functions that call it. */
    senders: Effects[];
    /** Absent for a signal. */
    nameAt?: number;
    listener: Keeping;
    target?: Keeping;
}

const SET_METHODS = new Set<string | undefined>(['add', 'set', 'has']);

export function keepingOf({ keepings }: Effects, index: number | undefined): Keeping | undefined {
    return keepings.find(({ given }) => isWhole(given) && given.parameter.index === index);
}

/** In a list that holds listeners, targets and more side by side, there is no telling which parameter is the target. */
export function targetKeeping(effects: Effects, index: number | undefined): Keeping | undefined {
    const target = keepingOf(effects, index);
    const sharesSlot = ({ given, place }: Keeping): boolean =>
        given.parameter.index !== index && slotOf(place) === slotOf(target!.place);
    return target && !effects.keepings.some(sharesSlot) ? target : undefined;
}

/** The function itself, and the helpers in which it touches a table. */
export function visitsOf({ keepings, changes, searches, invocations }: Effects): Visit[] {
    const visits = new Set([...keepings, ...changes, ...searches, ...invocations].map(({ visit }) => visit));
    for (const { caller } of visits) if (caller) visits.add(caller);
    return [...visits];
}

export const changesTableOf = ({ changes }: Effects, { listener }: Keeper): boolean =>
    changes.some(({ place }) => place.table === listener.place.table);

export const callsListenersOf = ({ invocations }: Effects, { listener }: Keeper): boolean =>
    invocations.some(({ callee }) => callee.table === listener.place.table);

/** Whether a variable in one visit holds a parameter of the function that is being read. */
function standsFor({ parameters }: Visit, expr: Expr | undefined, parameter: Parameter): boolean {
    const own = expr?.kind === 'reference' ? expr.variable?.value : undefined;
    const trails = own?.kind === 'parameter' ? parameters.get(own)?.all : undefined;
    return trails?.some((trail) => isGiven(trail) && trail.parameter === parameter) === true;
}

/** Whether a parameter is compared with something in a table, or is a key or a member of a set. */
function isSought(effects: Effects, parameter: Parameter): boolean {
    const putsInSet = (visit: Visit): boolean =>
        visit.fn.calls.some((call) => SET_METHODS.has(calledWord(call)) && standsFor(visit, call.args[0], parameter));
    return effects.searches.some(({ given }) => given.parameter === parameter) || visitsOf(effects).some(putsInSet);
}

/** Whether it asks if a parameter was given at all. */
function isOptional(effects: Effects, parameter: Parameter): boolean {
    return visitsOf(effects).some((visit) => {
        const comparedWithNothing = visit.fn.lookups.filter(({ table }) => table.kind === 'nothing').map(({ key }) => key);
        return [...visit.fn.tests, ...comparedWithNothing].some((each) => standsFor(visit, each, parameter));
    });
}

/** Undefined where a second listener may replace the first, or code that is not followed has a say. */
export function keepsDuplicates({ effects, nameAt, listener }: Keeper): boolean | undefined {
    const isAboutTable = effects.handovers.some(({ args }) => args.some(isInTable));
    if (!listener.isAmongMany || isAboutTable || visitsOf(effects).some(({ fn }) => fn.hasAlternatives)) return undefined;
    if (isSought(effects, listener.given.parameter)) return false;
    const seeksOther = effects.fn.parameters.some((each) => each.index !== nameAt && isSought(effects, each));
    return seeksOther || effects.changes.some(({ effect }) => effect === 'remove') ? undefined : true;
}

/** By which of its parameters a removal chooses. Whatever is unclear does not narrow the choice. */
export function choiceOf(effects: Effects, { listener, target }: Keeper): Pick<ListenerVerb, 'positions' | 'isTargetOptional'> {
    const comparedWith = (kept: Keeping | undefined): Parameter[] => effects.searches
        .filter(({ place, given }) => kept && isWhole(given) && !given.isDerived && slotOf(place) === slotOf(kept.place))
        .filter(({ isComparison }) => isComparison)
        .map(({ given }) => given.parameter);
    const [listeners, targets] = [new Set(comparedWith(listener)), new Set(comparedWith(target))];
    const [[byListener], [byTarget]] = [listeners, targets];
    const isUnclear = listeners.size > 1 || targets.size > 1 || listeners.has(byTarget)
        || visitsOf(effects).some(({ fn }) => fn.hasAlternatives);
    if (isUnclear) return { positions: {} };
    // A wrapped listener is not the one that was given, and how the bus finds it again is not followed.
    const positions = { listener: listener.given.isDerived ? undefined : byListener?.index, target: byTarget?.index };
    return { positions, isTargetOptional: byTarget && isOptional(effects, byTarget) };
}

/** The parameter that is the target, or else all those that could be. */
export function possibleTargets({ effects, nameAt, listener, target }: Keeper): Parameter[] {
    if (target) return [target.given.parameter];
    const others = effects.fn.parameters.filter((each) => each.index !== nameAt && each !== listener.given.parameter);
    return others.filter(({ holds }) => !holds || holds === 'object');
}

/** A bus may get a target in ways that are not followed: among several parameters, by a default, or from a field. */
export function losesThis(keeper: Keeper, siblings: FunctionExpr[]): boolean {
    const [target, another] = possibleTargets(keeper);
    const hasDefault = target?.fallback !== undefined && target.fallback.kind !== 'nothing';
    const callsOnField = ({ calls }: FunctionExpr): boolean =>
        calls.some(({ thisArg }) => thisArg?.kind === 'member' && thisArg.object.kind === 'this');
    return !another && !hasDefault && !siblings.some(callsOnField);
}
