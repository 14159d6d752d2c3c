import type { ScriptStore } from './store';

/** Answers that many analyses share. Each lasts until a script that it rests on changes. */
export class SharedAnswers<Answer> {
    private readonly known = new Map<string, Answer>();

    constructor(private readonly store: ScriptStore) {}

    /** `key` is also the answer's name among the project's dependencies. */
    get(key: string, compute: () => Answer, onForgotten?: () => void): Answer {
        const { store, known } = this;
        const { dependencies } = store.host;
        dependencies.read(key);
        if (known.has(key)) return known.get(key)!;
        const forget = (): void => {
            known.delete(key);
            onForgotten?.();
        };
        const { metUnreadable } = store;
        const answer = dependencies.derive(key, compute, forget);
        // Only the first to ask would be told, and an answer must not depend on who that is.
        store.metUnreadable = metUnreadable;
        known.set(key, answer);
        return answer;
    }
}
