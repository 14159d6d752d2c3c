import type { Place, Use } from '../types';
import { Buses } from './buses';
import { Evaluator } from './evaluate/evaluator';
import type { Call, ScriptFacts } from './facts';
import type { LoadOrder } from './load-order';
import type { Modules } from './modules';
import { Routes, type Route } from './routes';
import type { ScriptStore } from './store';
import type { HandWritten } from './subscriptions/hand-written';
import { callsByWord, type Vocabulary } from './vocabulary';

/** What lasts from one file's analysis to the next. */
export interface ProjectKnowledge {
    store: ScriptStore;
    modules: Modules;
    vocabulary: Vocabulary;
    loadOrder: LoadOrder;
    handWritten: HandWritten;
}

const EXPRESSION_LENGTH = 120;

/** The tools for looking at one script. */
export class Analysis {
    readonly evaluator: Evaluator;
    readonly buses: Buses;
    readonly routes: Routes;

    constructor(readonly project: ProjectKnowledge, readonly facts: ScriptFacts) {
        this.evaluator = new Evaluator(project.store, project.modules);
        this.buses = new Buses(this.evaluator, project.vocabulary);
        this.routes = new Routes(this.evaluator, this.buses, project.vocabulary);
    }

    /** The calls that may reach a bus, in the order of their lines. */
    candidates(): Call[] {
        const words = [...callsByWord(this.facts)].filter(([word]) => this.project.vocabulary.sensesOf(word).length > 0);
        return words.flatMap(([, calls]) => calls).sort((a, b) => a.line - b.line);
    }

    place(at: { path: string; line: number }): Place {
        return this.project.store.placeOf(at);
    }

    /** Where one of a call's arguments is, and how it is written. */
    argumentOf({ path, spans, line }: Call, position: number): { place: Place; expression: string } {
        const [ownLine = line, start = 0, end = 0] = spans.slice(3 * position);
        const expression = this.facts.text.slice(start, end).replace(/\s+/g, ' ').slice(0, EXPRESSION_LENGTH);
        return { place: this.place({ path, line: ownLine }), expression };
    }
}

/** A call that gives a known name to a known bus. */
export interface NamedUse {
    analysis: Analysis;
    call: Call;
    route: Route;
    use: Use;
    msg: string;
}
