/**
 * Recognises a hand-written bus by where its data goes. One function keeps a function that it is given in a table, under a name
 * that it is given. Another calls what the table holds under a name that it is given.
 */
import { groupBy } from '../../multi-map';
import { compareText } from '../../contribution';
import { usualRole, type Verb } from '../buses/verbs';
import type { Evaluator } from '../evaluate/evaluator';
import { firstOf } from '../evaluate/hierarchy';
import type { ClassExpr, FunctionExpr, ScriptFacts } from '../facts';
import { isShort, mayKeep, mayReach } from './candidates';
import { describeManager, listenVerb, type Manager } from './describe';
import type { Effects } from './effects';
import { effectsOf } from './flow';
import { areWaiting, asSenderByWord, delivers, isCalledListen, isCalledSend } from './judge';
import { isWhole, keepersIn, reaches, sendersIn, type Keeper, type Sender, type Way } from './routing';
import { asFunction, Surroundings } from './surroundings';
import { slotOf, type Table } from './trails';

/** A base class of every window has hundreds of subclasses, and a bus has few. */
const MAX_RELATIVES = 12;

export interface ScriptManagers {
    managers: Manager[];
    /** Functions that keep listeners under names, where nothing was seen to call them. */
    unpaired: Map<FunctionExpr, Verb>;
}

const isCallable = ({ role, name }: FunctionExpr): boolean => name !== undefined && (role === 'function' || role === 'method');

function methodsOf({ fields, statics }: ClassExpr): FunctionExpr[] {
    return [...fields.values(), ...statics.values()].flatMap(({ value }) => asFunction(value) ?? []).filter(isCallable);
}

/** The slots of a table in which the same kind of thing is kept, and the names it is kept under. */
const wayOf = ({ listener, filing }: Keeper): string => `${slotOf(listener.place)} ${filing.at}`;

/** A function is likelier a listener than what is made from one, and a key likelier a name than a field. */
function byLikelihood(a: Keeper, b: Keeper): number {
    const signsOf = ({ listener: { given }, name, filing }: Keeper): number[] =>
        [given.parameter.holds === 'function', !given.isDerived, isWhole(name), filing.isKey, -given.parameter.index].map(Number);
    const [ofA, ofB] = [signsOf(a), signsOf(b)];
    return ofB.map((sign, at) => sign - ofA[at]).find((difference) => difference !== 0) ?? 0;
}

class Recogniser {
    private readonly around: Surroundings;
    private readonly functions: FunctionExpr[];
    private readonly known = new Map<FunctionExpr, Effects>();

    constructor(private readonly evaluator: Evaluator, private readonly facts: ScriptFacts) {
        this.around = new Surroundings(evaluator);
        this.functions = facts.functions.filter(isCallable);
    }

    run(): ScriptManagers {
        const keepers = this.functions.filter(mayKeep).flatMap((fn) => keepersIn(effectsOf(fn, this.around))).sort(byLikelihood);
        const result: ScriptManagers = { managers: [], unpaired: new Map() };
        for (const ofTable of groupBy(keepers, ({ listener }) => `${listener.place.table.id}`).values()) {
            const candidates = ofTable.filter(({ effects }) => !isCalledSend(effects));
            if (candidates.length > 0 && !areWaiting(candidates, [])) this.addTable(result, candidates);
        }
        for (const manager of result.managers) manager.sideDoors.push(...this.otherCallers(manager, result.managers));
        return result;
    }

    /** A verb may keep some listeners in a second table, from which they are called with no name. */
    private otherCallers({ verbs }: Manager, managers: Manager[]): Manager['sideDoors'] {
        const kept = [...verbs].flatMap(([fn, { role, listenerAt }]) =>
            this.effectsOf(fn).keepings.filter(({ given }) => role === 'listen' && given.parameter.index === listenerAt));
        const elsewhere = kept.map(({ place }) => place).filter((place) => managers.every(({ table }) => table !== place.table));
        const callers = elsewhere.flatMap((place) => this.reaching(place.table, [])
            .filter((fn) => !verbs.has(fn) && this.effectsOf(fn).invocations.some(({ callee }) => callee.slot === place.slot)));
        return [...new Set(callers)].map((fn) => ({ role: 'send', fn }));
    }

    private effectsOf(fn: FunctionExpr): Effects {
        if (!this.known.has(fn)) this.known.set(fn, effectsOf(fn, this.around));
        return this.known.get(fn)!;
    }

    /** A send that only fills a queue does not reach the table. */
    private reaching(table: Table, others: FunctionExpr[]): FunctionExpr[] {
        const found = mayReach(table, [...this.facts.functions, ...others]).filter(isCallable);
        return [...new Set([...found, ...this.functions.filter(({ name }) => usualRole(name) === 'send')])];
    }

    private addTable({ managers, unpaired }: ScriptManagers, keepers: Keeper[]): void {
        const [first] = keepers;
        const { table } = first.listener.place;
        let functions = this.reaching(table, []);
        let ways = this.waysOf(keepers, functions);
        if (ways.length === 0) {
            functions = this.reaching(table, this.methodsOfRelatives(first));
            ways = this.waysOf(keepers, functions);
        }
        const delivering = ways.length > 0 ? ways.flatMap((way) => this.delivering(way) ?? []) : this.waysByWord(keepers);
        if (delivering.length > 0) {
            const all = functions.map((fn) => this.effectsOf(fn));
            const keeping = all.filter((each) => !isCalledSend(each)).flatMap(keepersIn);
            // The first look passed over the long functions, which are the likeliest to be loaders.
            const ofTable = keeping.filter(({ listener }) => listener.place.table === table);
            const isBus = !areWaiting(ofTable, delivering.flatMap(({ senders }) => senders));
            if (isBus) managers.push(describeManager(table, delivering, all));
        }
        if (ways.length + delivering.length > 0 || first.isWrapper || first.listener.given.parameter.holds !== 'function') return;
        // What calls them all at once is a signal, and its names only serve to remove them.
        const isSignal = functions.some((fn) => this.effectsOf(fn).invocations.some((each) => reaches(each, first)));
        if (!isSignal) unpaired.set(first.effects.fn, listenVerb(first, []));
    }

    private waysOf(keepers: Keeper[], functions: FunctionExpr[]): Way<Required<Sender>>[] {
        const keeping = new Set(keepers.map(({ effects }) => effects.fn).filter(({ name }) => usualRole(name) === 'listen'));
        const isLikely = keepers.some(({ effects, listener }) => isCalledListen(effects) || listener.given.parameter.holds);
        const others = functions
            .filter((fn) => fn.parameters.length > 0 && !keeping.has(fn) && usualRole(fn.name) !== 'remove')
            .filter((fn) => isLikely || isShort(fn));
        return [...groupBy(keepers, wayOf).values()]
            .map((alike) => ({ keepers: alike, senders: others.flatMap((fn) => sendersIn(this.effectsOf(fn), alike[0])) }))
            .filter(({ senders }) => senders.length > 0);
    }

    private waysByWord([keeper, ...others]: Keeper[]): Way[] {
        const sending = this.functions.filter(({ name }) => usualRole(name) === 'send');
        const alike = [keeper, ...others.filter((each) => wayOf(each) === wayOf(keeper))];
        const senders = sending.flatMap((fn) => alike.flatMap((each) => asSenderByWord(this.effectsOf(fn), each) ?? []));
        return senders.length > 0 ? [{ keepers: alike, senders }] : [];
    }

    private delivering({ keepers, senders: all }: Way<Required<Sender>>): Way | undefined {
        // A private helper does the work of the `emit` that wraps it.
        const isSpeltSo = ({ invocation }: Required<Sender>): boolean =>
            all.some((each) => isCalledSend(each.effects) && each.invocation.visit.fn === invocation.visit.fn);
        const senders = all.filter((each) => !each.isWrapper && delivers(each, keepers, isSpeltSo(each)));
        return senders.length > 0 ? { keepers, senders } : undefined;
    }

    private methodsOfRelatives({ effects: { fn: { owner } }, listener }: Keeper): FunctionExpr[] {
        if (owner?.kind !== 'class' || !listener.place.table.owner) return [];
        const relatives = this.around.lineageOf(owner).slice(1);
        const family = firstOf(MAX_RELATIVES + 1, this.evaluator.hierarchy.familyOf(owner));
        if (family.length <= MAX_RELATIVES) relatives.push(...family.sort((a, b) => compareText(a.path, b.path)));
        return relatives.filter(({ path }) => path !== this.facts.path).flatMap(methodsOf);
    }
}

export const recognise = (evaluator: Evaluator, facts: ScriptFacts): ScriptManagers => new Recogniser(evaluator, facts).run();
