import { Evaluator } from '../evaluate/evaluator';
import type { Modules } from '../modules';
import type { ScriptStore } from '../store';
import { recognise, type ScriptManagers } from './recognise';

const NONE: ScriptManagers = { managers: [], unpaired: new Map() };

/** The hand-written buses that keep their listeners in each script. An answer lasts until a script that it rests on changes. */
export class Managers {
    private readonly known = new Map<string, ScriptManagers>();
    private readonly forgotten = new Set<string>();

    constructor(private readonly store: ScriptStore, private readonly modules: Modules) {}

    in(path: string): ScriptManagers {
        const { dependencies } = this.store.host;
        const key = `managers in ${path}`;
        const forget = (): void => {
            this.known.delete(path);
            this.forgotten.add(path);
        };
        dependencies.read(key);
        if (!this.known.has(path)) this.known.set(path, dependencies.derive(key, () => this.find(path), forget));
        return this.known.get(path)!;
    }

    /** The scripts whose answer may have changed since this was last asked. */
    takeForgotten(): string[] {
        const paths = [...this.forgotten];
        this.forgotten.clear();
        return paths;
    }

    private find(path: string): ScriptManagers {
        const { store } = this;
        const { metUnreadable } = store;
        const facts = store.survey(path)?.isLibrary ? undefined : store.follow(path);
        const found = facts ? recognise(new Evaluator(store, this.modules), facts) : NONE;
        // Only the first to ask would be told, and an answer must not depend on who that is.
        store.metUnreadable = metUnreadable;
        return found;
    }
}
