/**
 * How the catalog understands scripts. Each is surveyed (survey.ts); those that may reach a bus are lowered to facts (lower/);
 * and each of their calls is worked out across files (evaluate/) and followed to a verb of a bus (routes.ts, buses/).
 */
import { eitherEnd, emptyContribution, findingAt, type Contribution } from '../contribution';
import { asUnreadable, Unreadable } from '../project/unreadable';
import { analyseScript } from './analyse-script';
import { Analysis, type ProjectKnowledge } from './analysis';
import { Classes } from './classes';
import type { ScriptFacts } from './facts';
import { LoadOrder } from './load-order';
import { Managers } from './managers';
import { Modules } from './modules';
import { ScriptStore, type ScriptHost } from './store';
import { KEYS } from './keys';
import { maySubscribe } from './subscriptions';
import { HandWritten } from './subscriptions/hand-written';
import { surveyWithTree, type Survey } from './survey';
import { Vocabulary } from './vocabulary';

const WORTH_LOWERING = [KEYS.mayKeepListeners, KEYS.usesUsualVerb];

export class Scripts {
    readonly classes: Classes;
    readonly store: ScriptStore;
    readonly project: ProjectKnowledge;
    private readonly changed = new Set<string>();

    constructor(private readonly host: ScriptHost) {
        const store = new ScriptStore(host);
        const modules = new Modules(store);
        const vocabulary = new Vocabulary(store, new Managers(store, modules));
        const handWritten = new HandWritten(store, modules, vocabulary);
        this.project = { store, modules, vocabulary, handWritten, loadOrder: new LoadOrder(store, modules) };
        this.store = store;
        this.classes = new Classes(store, modules);
    }

    /** Surveys a script on this thread. If its facts are likely to be needed, they are made from the same tree. */
    read(path: string): void {
        try {
            const { survey, text, file } = surveyWithTree(path, this.host.bytesOf(path));
            this.set(path, survey, file && this.isOfInterest(survey) ? this.store.lowerTree(path, text!, file) : undefined);
        } catch (error) {
            const { message: cause, line } = asUnreadable(error);
            this.accept({
                path,
                keys: [KEYS.addressesUs],
                imports: [],
                size: 0,
                isParsed: false,
                isLibrary: false,
                fault: { cause, line },
            });
        }
    }

    /** Takes a survey that another thread made. */
    accept(survey: Survey): void {
        this.set(survey.path, survey);
    }

    remove(path: string): void {
        this.set(path, undefined);
    }

    /** To be called between changing scripts and analysing them. It marks those that a new word concerns as stale. */
    settle(): void {
        const { store, vocabulary } = this.project;
        const { dependencies } = this.host;
        if (this.changed.size === 0) return;
        for (const word of vocabulary.update(this.changed)) {
            dependencies.changed(KEYS.uses(word));
            for (const path of store.pathsWith(KEYS.uses(word))) {
                // What had read a changed script is stale already, and what has read it since need not be forgotten.
                if (this.changed.has(path)) continue;
                dependencies.stale.add(path);
                dependencies.changed(path);
            }
        }
        this.changed.clear();
    }

    analyse(path: string): Contribution {
        const { store, vocabulary } = this.project;
        const survey = store.surveys.get(path);
        const isUser = survey !== undefined && vocabulary.isUsedBy(survey);
        const contents = survey && (survey.fault || this.isOfInterest(survey)) ? store.contents(path) : store.peek(path);
        if (!contents || (!(contents instanceof Unreadable) && !this.isOfInterest(survey!))) return emptyContribution();
        try {
            if (contents instanceof Unreadable) throw contents;
            store.metUnreadable = undefined;
            const result = analyseScript(new Analysis(this.project, contents));
            if (store.metUnreadable) result.doubts.push(...eitherEnd({ place: store.metUnreadable }));
            return result;
        } catch (error) {
            const { message, line } = asUnreadable(error);
            const place = store.placeOf({ path, line });
            // Whether somebody else's library parses is not the project's concern.
            const findings = survey!.isLibrary ? [] : [findingAt(place, 'unreadable-file', `cannot be read: ${message}`)];
            return { ...emptyContribution(), findings, doubts: isUser ? eitherEnd({ place }) : [] };
        }
    }

    private isOfInterest(survey: Survey): boolean {
        return WORTH_LOWERING.some((key) => survey.keys.includes(key))
            || maySubscribe(survey) || this.project.vocabulary.isUsedBy(survey);
    }

    private set(path: string, survey: Survey | undefined, facts?: ScriptFacts): void {
        const { store, modules, loadOrder } = this.project;
        if (store.declaredIn(path).length > 0) survey?.keys.push(KEYS.addressesUs, KEYS.hasBusTag);
        if (String(store.surveys.get(path)?.imports) !== String(survey?.imports)) loadOrder.changed();
        modules.change(path, () => store.set(path, survey, facts));
        this.changed.add(path);
    }
}
