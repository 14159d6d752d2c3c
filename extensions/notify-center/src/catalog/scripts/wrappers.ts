/** A call inside a wrapper has no name of its own. It is left to the wrapper's callers, if they can all be found. */
import type { Analysis } from './analysis';
import { usualRole } from './buses/verbs';
import type { Call, FunctionExpr, Store } from './facts';
import { oncePerScript } from './once-per-script';
import { KEYS } from './keys';
import { parametersAt } from './vocabulary';
import { asParameter, calledWord, lastPart, outerWord, startsOutside } from './words';

/** The words of what a script passes to something else, which may call it back. */
const handedOverIn = oncePerScript(({ calls, stores }) => {
    const passed = calls.flatMap(({ args }) => args);
    // `connect({ onMessage: (name) => ... })` hands over each of its functions.
    const options = passed.flatMap((each) => (each.kind === 'record' ? [...each.members.values()] : []));
    const given = [...passed.filter(({ kind }) => kind !== 'function'), ...options];
    // `this.emit = (name) => ...` makes a method, and `socket.onmessage = (event) => ...` a callback.
    const makesMethod = ({ object, value }: Store): boolean =>
        value.kind === 'function' && (object.kind === 'this' || startsOutside(object));
    const assigned = stores.filter((store) => !makesMethod(store));
    return new Set([...given, ...assigned.map(({ value }) => value)].filter(({ kind }) => kind !== 'this').map(outerWord));
});

/**
 * For a function that no script calls. A Button or a clip may call a component's method, a library what implements its interface,
 * and native code what is made global. None of them has a listener to give.
 */
function mayBeCalledFromOutside({ evaluator, facts, project }: Analysis, fn: FunctionExpr): boolean {
    const { owner, outer, isStatic, parameters, calls } = fn;
    const subscribes = (call: Call): boolean => project.vocabulary.sensesOf(calledWord(call))
        .some(({ role, nameAt }) => role !== 'send' && asParameter(call.args[nameAt]) && asParameter(call.args[nameAt + 1]));
    if (parameters.some(({ holds }) => holds === 'function') || calls.some(subscribes)) return false;
    if (!owner) return outer !== undefined || facts.stores.some(({ value }) => value === fn);
    if (owner.kind === 'record' || handedOverIn(facts).has(lastPart(owner.label))) return true;
    // A bus whose own sender is never called is fed in some way that cannot be seen.
    if (project.vocabulary.managerOf(fn)) return true;
    return !isStatic && (owner.interfaces.length > 0 || evaluator.hierarchy.ancestry(owner).root !== undefined);
}

/** For a function of the script that is being analysed. */
export function hasOnlyKnownCallers(analysis: Analysis, fn: FunctionExpr): boolean {
    const { project, evaluator, facts } = analysis;
    const { name, owner, role, isStatic } = fn;
    if (name === undefined || role === 'constructor' || handedOverIn(facts).has(name)) return false;
    if (usualRole(name)) return true;
    // Whoever calls the method that it overrides may reach it.
    const ancestors = owner?.kind === 'class' && !isStatic ? evaluator.hierarchy.ancestry(owner).classes.slice(1) : [];
    if (ancestors.some(({ fields }) => fields.has(name))) return false;
    return project.store.pathsWith(KEYS.uses(name)).size > 0 || !mayBeCalledFromOutside(analysis, fn);
}

/** Whether an argument is made from parameters, and each call that gives them is listed itself. */
export function isLeftToCallers(analysis: Analysis, call: Call, position: number): boolean {
    const parameters = parametersAt(call, position);
    return parameters.length > 0 && parameters.every(({ parameter: { of }, position: at }) =>
        analysis.project.vocabulary.sensesOf(of.name).some(({ nameAt }) => nameAt === at) && hasOnlyKnownCallers(analysis, of));
}

/** Whether there is nothing else to its name. Such a call need not be followed, which keeps a chain of wrappers linear. */
export function onlyPassesOn(analysis: Analysis, call: Call): boolean {
    return analysis.project.vocabulary.sensesOf(calledWord(call))
        .every(({ nameAt }) => asParameter(call.args[nameAt]) && isLeftToCallers(analysis, call, nameAt));
}
