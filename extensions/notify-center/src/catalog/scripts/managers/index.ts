import { Evaluator } from '../evaluate/evaluator';
import type { Modules } from '../modules';
import { SharedAnswers } from '../shared-answers';
import type { ScriptStore } from '../store';
import { recognise, type ScriptManagers } from './recognise';

const NONE: ScriptManagers = { managers: [], unpaired: new Map() };

/** The hand-written buses that keep their listeners in each script. */
export class Managers {
    private readonly answers: SharedAnswers<ScriptManagers>;
    private readonly forgotten = new Set<string>();

    constructor(private readonly store: ScriptStore, private readonly modules: Modules) {
        this.answers = new SharedAnswers(store);
    }

    in(path: string): ScriptManagers {
        return this.answers.get(`managers in ${path}`, () => this.find(path), () => this.forgotten.add(path));
    }

    /** The scripts whose answer may have changed since this was last asked. */
    takeForgotten(): string[] {
        const paths = [...this.forgotten];
        this.forgotten.clear();
        return paths;
    }

    private find(path: string): ScriptManagers {
        const { store } = this;
        const facts = store.survey(path)?.isLibrary ? undefined : store.follow(path);
        return facts ? recognise(new Evaluator(store, this.modules), facts) : NONE;
    }
}
