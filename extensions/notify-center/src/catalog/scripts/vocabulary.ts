import { groupBy } from '../multi-map';
import { INTERESTS, PACKAGE_VERBS, PURE_MVC_VERBS } from './buses/libraries';
import { declaredVerbs, LISTENER_VERBS, NODE_VERBS, OUR_VERBS, PLAIN_VERBS, type Verb } from './buses/verbs';
import type { Call, FunctionExpr, Parameter, ScriptFacts } from './facts';
import type { Managers } from './managers';
import type { Manager } from './managers/describe';
import { oncePerScript } from './once-per-script';
import type { ScriptStore } from './store';
import { KEYS, listWord } from './keys';
import { asRelay, filedBy, type Relay } from './relays/marks';
import { wordsUsedIn, type Survey } from './survey';
import { calledWord, COLLECTION_METHODS, lastWord, MSG_ASSIGNMENT, outerWord, parametersBehind, SINGLETON } from './words';

/** One way in which a word may take a message's name. */
export interface Sense {
    word: string;
    role: Verb['role'];
    nameAt: number;
    /**
     * `manager`: it is the verb of a hand-written bus. `unpaired`: it keeps listeners that nothing is seen to call. `library`: it
     * is the verb of a package that the project may not have. `wrapper`: it leads to another word. `relay`: see relays/.
     */
    source: 'built-in' | 'manager' | 'unpaired' | 'library' | 'wrapper' | 'relay';
    /** The script in which the manager or the relay was found. */
    home?: string;
}

const MAX_POSITION = 16;

function sensesOf(verbs: Iterable<[string, Verb]>, source: Sense['source'], home?: string): Sense[] {
    return [...verbs].map(([word, { role, nameAt }]) => ({ word, role, nameAt, source, home }));
}

const BUILT_IN = sensesOf(
    [...OUR_VERBS, ...LISTENER_VERBS, ...NODE_VERBS, ['listen', PLAIN_VERBS.listen], [MSG_ASSIGNMENT, PLAIN_VERBS.send]],
    'built-in',
);

const OF_PURE_MVC = sensesOf([...PURE_MVC_VERBS, [listWord(INTERESTS), PLAIN_VERBS.listen]], 'library');
const FIRST_SENSES = [...BUILT_IN, ...OF_PURE_MVC];
const SEEDS = [KEYS.mayKeepListeners, KEYS.addressesUs, KEYS.makesDecorators, KEYS.importsEmitter];

/** Stands among the words for a mark under which some decorator files names. */
const filedWord = (mark: string): string => `@${mark}`;

const describe = ({ word, role, nameAt, source, home }: Sense): string => `${word} ${role} ${nameAt} ${source} ${home}`;
const isSameSet = (a: string[], b: string[]): boolean => String([...new Set(a)].sort()) === String([...new Set(b)].sort());

/** A script's calls, by the word that they call. */
export const callsByWord = oncePerScript(({ calls }) => groupBy(calls, (call) => {
    const callsNothing = call.form === 'new' || (call.form === 'bind' && call.args.length === 0);
    return callsNothing ? undefined : calledWord(call);
}));

/** What a script publishes, by the word that it had before. */
const renamingsIn = oncePerScript(({ published }) => groupBy(published, ({ word, value }) => {
    const old = lastWord(value);
    return old === word ? undefined : old;
}));

/** The parameters from which a call's argument is made, each with the argument of its own function that it stands for. */
export function parametersAt({ args }: Call, position: number): { parameter: Parameter; position: number }[] {
    const spreadAt = args.findIndex(({ kind }, at) => kind === 'spread' && at <= position);
    const argument = args[spreadAt < 0 ? position : spreadAt];
    return (argument ? parametersBehind(argument) : []).map((parameter) => {
        const offset = parameter.isRest && spreadAt >= 0 ? position - spreadAt : 0;
        return { parameter, position: parameter.index + offset };
    });
}

/** One wrapper named `set` must not make a wrapper of every function that fills a Map. A class or a singleton is no Map. */
function isOnCollection({ callee }: Call, word: string): boolean {
    if (!COLLECTION_METHODS.has(word) || callee.kind !== 'member' || callee.object.kind === 'this') return false;
    const holder = outerWord(callee.object.kind === 'call' ? callee.object.callee : callee.object) ?? '';
    return !/^[A-Z]/.test(holder) && !SINGLETON.test(holder);
}

function managersVerbsIn(all: Managers, path: string): Sense[] {
    const { managers, unpaired } = all.in(path);
    const byWord = (verbs: Manager['verbs']): [string, Verb][] => [...verbs].map(([{ name }, verb]) => [name!, verb]);
    const inferred = managers.flatMap(({ verbs }) => byWord(verbs));
    return [...sensesOf(inferred, 'manager', path), ...sensesOf(byWord(unpaired), 'unpaired')];
}

function decoratorsIn({ functions }: ScriptFacts): Sense[] {
    const words = functions.flatMap((fn) => filedBy(fn).flatMap(({ marks }) => [fn.name!, ...marks.map(filedWord)]));
    return sensesOf(words.map((word): [string, Verb] => [word, PLAIN_VERBS.listen]), 'relay');
}

const mayRelay = ({ role, source }: Sense): boolean => role === 'listen' && source !== 'unpaired';

function relaysIn(facts: ScriptFacts, cause: Sense): Sense[] {
    const calls = mayRelay(cause) ? callsByWord(facts).get(cause.word) ?? [] : [];
    const marks = calls.filter((call) => !isOnCollection(call, cause.word) || call.args.length > 1)
        .flatMap((call) => asRelay(call, cause.nameAt)?.marks ?? []);
    return sensesOf(marks.map((mark): [string, Verb] => [listWord(mark), PLAIN_VERBS.listen]), 'relay', facts.path);
}

/** A script's wrappers of a word, and its other names for it. */
function wrappersIn(facts: ScriptFacts, cause: Sense): Sense[] {
    if (cause.source === 'unpaired') return [];
    const { word, role, nameAt } = cause;
    const senses: Sense[] = (renamingsIn(facts).get(word) ?? []).map((each) => ({
        ...cause,
        word: each.word,
        source: 'wrapper',
        home: undefined,
    }));
    for (const call of callsByWord(facts).get(word) ?? []) {
        if (isOnCollection(call, word) || call.args[nameAt]?.kind === 'list') continue;
        for (const { parameter: { of }, position } of parametersAt(call, nameAt)) {
            const isCalledByName = of.name !== undefined && of.role !== 'constructor';
            // A function that puts one more argument first each time that it calls itself would never end.
            if (isCalledByName && position < MAX_POSITION) {
                senses.push({ word: of.name!, role, nameAt: position, source: 'wrapper' });
            }
        }
    }
    return senses;
}

const linkOf = (cause: Sense | undefined, sense: Sense): string => `${cause && describe(cause)} > ${describe(sense)}`;

/**
 * The words by which a script may reach a bus: ours, the engine's, and those that the project has made. It goes by spelling, so
 * it holds too many; it only says which calls are worth working out.
 */
export class Vocabulary {
    private senses = groupBy(FIRST_SENSES, ({ word }) => word);
    /** How each script led from one sense to another, when the words were last gathered. */
    private links: Map<string, string[]> | undefined;

    constructor(private readonly store: ScriptStore, readonly managers: Managers) {}

    sensesOf(word: string | undefined): Sense[] {
        return (word !== undefined && this.senses.get(word)) || [];
    }

    /** The hand-written bus of which a function is a verb. */
    managerOf(fn: FunctionExpr): Manager | undefined {
        const homes = this.sensesOf(fn.name).flatMap(({ source, home }) => (source === 'manager' && home) || []);
        for (const home of homes.includes(fn.path) ? [fn.path, ...homes] : homes) {
            const manager = this.managers.in(home).managers.find(({ verbs }) => verbs.has(fn));
            if (manager) return manager;
        }
        return undefined;
    }

    relaysUnder(mark: string): Relay[] {
        const senses = this.watched(listWord(mark));
        const scripts = [...new Set(senses.map(({ home }) => home))].flatMap((home) => (home && this.store.facts(home)) || []);
        const relays = scripts.flatMap((facts) => facts.calls.flatMap((call) => {
            const positions = this.sensesOf(calledWord(call)).filter(mayRelay).map(({ nameAt }) => nameAt);
            return [...new Set(positions)].flatMap((nameAt) => asRelay(call, nameAt) ?? []);
        }));
        return relays.filter(({ marks }) => marks.includes(mark));
    }

    isFiledUnder(mark: string): boolean {
        return this.watched(filedWord(mark)).length > 0;
    }

    /** Whether a script calls any of the words, or speaks to us in another way. */
    isUsedBy(survey: Survey): boolean {
        return survey.keys.includes(KEYS.addressesUs) || wordsUsedIn(survey).some((word) => this.senses.has(word));
    }

    /** Takes the scripts that changed, and returns the words whose senses did. */
    update(paths: Iterable<string>): string[] {
        const { links, senses: before } = this;
        const touched = [...paths, ...this.managers.takeForgotten()];
        if (links && touched.every((path) => isSameSet(this.linksIn(path), links.get(path) ?? []))) return [];
        this.gather();
        const words = [...new Set([...before.keys(), ...this.senses.keys()])];
        return words.filter((word) => !isSameSet((before.get(word) ?? []).map(describe), this.sensesOf(word).map(describe)));
    }

    /** For a word that the reader does not call, and so would not be redone for. */
    private watched(word: string): Sense[] {
        this.store.host.dependencies.read(KEYS.uses(word));
        return this.sensesOf(word);
    }

    private sensesIn(facts: ScriptFacts, cause: Sense | undefined): Sense[] {
        if (cause) return [...wrappersIn(facts, cause), ...relaysIn(facts, cause)];
        const keys = this.store.surveys.get(facts.path)!.keys;
        return [
            ...keys.includes(KEYS.mayKeepListeners) ? managersVerbsIn(this.managers, facts.path) : [],
            ...keys.includes(KEYS.importsEmitter) ? sensesOf(PACKAGE_VERBS, 'library') : [],
            ...sensesOf(facts.tags.flatMap((tag) => (tag.isBus ? [...declaredVerbs(tag)] : [])), 'manager'),
            ...decoratorsIn(facts),
        ];
    }

    private gather(): void {
        const { store } = this;
        const links = new Map<string, string[]>();
        const found = new Map(FIRST_SENSES.map((sense) => [describe(sense), sense]));
        const add = (facts: ScriptFacts, cause?: Sense): void => {
            const own = links.get(facts.path) ?? [];
            for (const sense of this.sensesIn(facts, cause)) {
                found.set(describe(sense), sense);
                own.push(linkOf(cause, sense));
            }
            if (own.length > 0) links.set(facts.path, own);
        };
        for (const facts of store.scriptsWith(...SEEDS)) add(facts);
        // The loop also reaches the senses that it finds.
        for (const sense of found.values()) for (const facts of store.scriptsWith(KEYS.uses(sense.word))) add(facts, sense);
        this.senses = groupBy([...found.keys()].sort().map((key) => found.get(key)!), ({ word }) => word);
        this.links = links;
    }

    /** What `gather` would note for a script, with the words as they are. */
    private linksIn(path: string): string[] {
        const survey = this.store.surveys.get(path);
        if (!survey) return [];
        const maySeed = SEEDS.some((key) => survey.keys.includes(key));
        const causes = [...(maySeed ? [undefined] : []), ...wordsUsedIn(survey).flatMap((word) => this.sensesOf(word))];
        const facts = causes.length > 0 ? this.store.follow(path) : undefined;
        return facts ? causes.flatMap((cause) => this.sensesIn(facts, cause).map((sense) => linkOf(cause, sense))) : [];
    }
}
