import type { ScriptFacts } from './facts';

/** For what follows from one script's facts alone: it is worked out when first needed, and lasts as long as they do. */
export function oncePerScript<Result>(derive: (facts: ScriptFacts) => Result): (facts: ScriptFacts) => Result {
    const known = new WeakMap<ScriptFacts, Result>();
    return (facts) => {
        const result = known.get(facts) ?? derive(facts);
        known.set(facts, result);
        return result;
    };
}
