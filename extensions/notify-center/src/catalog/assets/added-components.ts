import type { Classes } from '../scripts/classes';
import { optionsOf, type Value } from '../scripts/evaluate/values';
import { KEYS } from '../scripts/keys';
import { lastWord } from '../scripts/words';

/** Whether code may put this method on a node that was saved without it. Which node gets it is not followed. */
export function isAddedInCode(classes: Classes, method: string): boolean {
    const evaluator = classes.evaluator();
    const { store, hierarchy } = evaluator;
    const isUnparsed = (path: string): boolean => !store.survey(path)!.isParsed;
    if (store.pathsWith(KEYS.assigns(method)).size > 0 || [...store.pathsWith(KEYS.uses(method))].some(isUnparsed)) return true;

    const declared = store.scriptsWith(KEYS.declares(method)).flatMap((facts) => facts.classes);
    const holders = declared.filter(({ callables }) => callables.includes(method))
        .flatMap((each) => [...hierarchy.familyOf(each)]);
    if (holders.length === 0) return false;
    const mayBeHolder = (added: Value): boolean => {
        if (added.kind === 'class') return holders.includes(added);
        if (added.kind === 'name') return holders.some(({ name }) => name === added.value);
        return added.kind !== 'engine' && added.kind !== 'external' && added.kind !== 'runtime-class';
    };
    return store.scriptsWith(KEYS.uses('addComponent'))
        .flatMap(({ calls }) => calls.filter(({ callee, args }) => args.length > 0 && lastWord(callee) === 'addComponent'))
        .some(({ args }) => optionsOf(evaluator.valueFromCallers(args[0], undefined)).some(mayBeHolder));
}
