/** What a function is given, wherever the project calls it. This is how a bus that is handed in from outside is found. */
import type { Call, FunctionExpr } from '../facts';
import { KEYS } from '../keys';
import { lastWord } from '../words';
import type { Evaluation } from './evaluation';
import { optionsOf, UNKNOWN_ARGUMENTS, type Arguments } from './values';

/** With more callers than this, the search costs more than it is likely to find. */
const MAX_CALLERS = 100;

function constructorArguments({ hierarchy }: Evaluation, { owner }: FunctionExpr): Arguments[] {
    if (owner?.kind !== 'class') return [];
    const all: Arguments[] = [];
    for (const type of hierarchy.familyOf(owner)) {
        for (const object of hierarchy.objectsOf(type)) {
            all.push(hierarchy.construction(object).frames.get(owner)?.args ?? UNKNOWN_ARGUMENTS);
            if (all.length > MAX_CALLERS) return [];
        }
    }
    return all;
}

/** Nothing, where the callers cannot be found. */
export function argumentsGivenTo(evaluator: Evaluation, fn: FunctionExpr): Arguments[] {
    if (fn.role === 'constructor') return constructorArguments(evaluator, fn);
    const { store } = evaluator;
    const key = KEYS.uses(fn.name ?? '');
    if (store.pathsWith(key).size > MAX_CALLERS) return [];
    const isCaller = ({ form, callee }: Call): boolean => form === 'call' && lastWord(callee) === fn.name
        && optionsOf(evaluator.value(callee)).some((each) => each.kind === 'closure' && each.fn === fn);
    const calls = store.scriptsWith(key).flatMap((facts) => facts.calls.filter(isCaller));
    return calls.map(({ args }) => evaluator.argumentsOf(args, undefined));
}
