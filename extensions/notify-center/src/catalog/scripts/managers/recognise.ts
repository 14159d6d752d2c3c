/**
 * Recognises a hand-written bus by where its data goes. One function keeps a function that it is given in a table, under a name
 * that it is given. Another calls what the table holds under a name that it is given.
 */
import { compareText } from '../../contribution';
import { usualRole, type Verb } from '../buses/verbs';
import type { Evaluator } from '../evaluate/evaluator';
import type { ClassExpr, FunctionExpr, Parameter, ScriptFacts } from '../facts';
import { groupBy } from '../once-per-script';
import type { Effects } from './effects';
import { effectsOf } from './flow';
import { delivers, isCalledListen, isCalledSend, startsJob } from './judge';
import { isWhole, keepersIn, mayBeListener, namesSought, reaches, sendersIn, type Keeper, type Sender } from './routing';
import { Surroundings } from './surroundings';
import { isInTable, slotOf, type Table, type Visit } from './trails';

/** A base class of every window has hundreds of subclasses, and a bus has few. */
const MAX_RELATIVES = 12;

export interface Manager {
    table: Table;
    verbs: Map<FunctionExpr, Verb>;
    /** Its functions that call or add listeners without being given the name. */
    sideDoors: { role: 'send' | 'listen'; fn: FunctionExpr }[];
}

export interface ScriptManagers {
    managers: Manager[];
    /** Functions that keep listeners under names, where nothing was seen to call them. */
    unpaired: Map<FunctionExpr, Verb>;
}

const isCallable = ({ role, name }: FunctionExpr): boolean => name !== undefined && (role === 'function' || role === 'method');
const mayKeep = ({ parameters }: FunctionExpr): boolean => parameters.length > 1 && parameters.some(mayBeListener);

function methodsOf({ fields, statics }: ClassExpr): FunctionExpr[] {
    const values = [...fields.values(), ...statics.values()].map(({ value }) => (value.kind === 'constant' ? value.value : value));
    return values.filter((value): value is FunctionExpr => value.kind === 'function' && isCallable(value));
}

/** The slots of a table in which the same kind of thing is kept, and the names it is kept under. */
const wayOf = ({ listener, filing }: Keeper): string => `${slotOf(listener.place)} ${filing.at}`;

/** A function is likelier a listener than what is made from one, and a key likelier a name than a field. */
function byLikelihood(a: Keeper, b: Keeper): number {
    const scoreOf = ({ listener: { given }, filing }: Keeper): number =>
        4 * Number(given.parameter.holds === 'function') + 2 * Number(!given.isDerived) + Number(filing.isKey);
    return scoreOf(b) - scoreOf(a) || a.listener.given.parameter.index - b.listener.given.parameter.index;
}

/** The keepers and senders that meet in one slot. */
interface Way { keepers: Keeper[]; senders: Sender[] }

/** The parameter that becomes the listener's `this`. */
function targetOf({ effects, listener: { given } }: Keeper, senders: Sender[]): Parameter | undefined {
    const slots = senders.flatMap(({ invocation }) => invocation.self.filter(isInTable).map(slotOf));
    const others = effects.keepings.filter((each) => isWhole(each.given) && each.given.parameter !== given.parameter);
    const bound = effects.bindings.find(({ fn, self }) => fn.parameter === given.parameter && isWhole(self));
    return bound?.self.parameter ?? others.find(({ place }) => slots.includes(slotOf(place)))?.given.parameter;
}

function listenVerb(keeper: Keeper, senders: Sender[]): Verb {
    const { name, listener } = keeper;
    const isFunction = senders.length === 0 || senders.some(({ isDirect }) => isDirect) || listener.given.isDerived;
    const listenerAt = isFunction ? listener.given.parameter.index : undefined;
    return { role: 'listen', nameAt: name.index, listenerAt, targetAt: targetOf(keeper, senders)?.index };
}

/** Which parameter it compares with what a keeper's parameter became. */
function comparedWith({ searches }: Effects, keeper: Keeper, kept: Parameter | undefined, taken: unknown[]): number | undefined {
    const slots = keeper.effects.keepings.filter(({ given }) => given.parameter === kept).map(({ place }) => slotOf(place));
    const found = searches.filter(({ place, given }) => isWhole(given) && slots.includes(slotOf(place)));
    return found.map(({ given }) => given.parameter.index).sort().find((index) => !taken.includes(index));
}

function otherVerb(effects: Effects, { keepers: [keeper], senders }: Way): Verb | undefined {
    const { table } = keeper.listener.place;
    const role = usualRole(effects.fn.name);
    const [name] = namesSought(effects, keeper.filing).filter(({ given }) => isWhole(given));
    // It queues the name, for the table's own sender to take later.
    const queued = role === 'send' ? effects.keepings.find(({ given }) => given.parameter.index === 0) : undefined;
    if (queued && effects.fn.owner === keeper.effects.fn.owner) return { role: 'send', nameAt: 0 };
    if (!name || name.visit.caller && effects.changes.every(({ visit }) => visit === name.visit)) return undefined;
    const nameAt = name.given.parameter.index;
    const changes = effects.changes.filter(({ place }) => place.table === table);
    if (role !== 'remove' && !changes.some(({ isRemoval }) => isRemoval)) {
        return /^has/i.test(effects.fn.name!) ? { role: 'mention', nameAt } : undefined;
    }
    const listenerAt = comparedWith(effects, keeper, keeper.listener.given.parameter, [nameAt]);
    const targetAt = comparedWith(effects, keeper, targetOf(keeper, senders), [nameAt, listenerAt]);
    return { role: 'remove', nameAt, listenerAt, targetAt };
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
            const listens = ofTable.some(({ effects }) => isCalledListen(effects));
            const candidates = ofTable.filter(({ effects }) => !isCalledSend(effects));
            if (candidates.length > 0 && (listens || !candidates.some(startsJob))) this.addTable(result, candidates);
        }
        return result;
    }

    private effectsOf(fn: FunctionExpr): Effects {
        if (!this.known.has(fn)) this.known.set(fn, effectsOf(fn, this.around));
        return this.known.get(fn)!;
    }

    private addTable({ managers, unpaired }: ScriptManagers, keepers: Keeper[]): void {
        const [first] = keepers;
        const { table } = first.listener.place;
        let functions = this.functions;
        let ways = this.waysOf(keepers, functions);
        if (ways.length === 0) {
            functions = [...functions, ...this.methodsOfRelatives(first)];
            ways = this.waysOf(keepers, functions);
        }
        const delivering = ways.flatMap((way) => this.delivering(way) ?? []);
        if (delivering.length > 0) managers.push(this.managerOf(table, delivering, functions));
        if (ways.length > 0 || first.isWrapper || first.listener.given.parameter.holds !== 'function') return;
        // What calls them all at once is a signal, and its names only serve to remove them.
        const isSignal = functions.some((fn) => this.effectsOf(fn).invocations.some((each) => reaches(each, first)));
        if (!isSignal) unpaired.set(first.effects.fn, listenVerb(first, []));
    }

    private waysOf(keepers: Keeper[], functions: FunctionExpr[]): Way[] {
        const keeping = new Set(keepers.map(({ effects }) => effects.fn).filter(({ name }) => usualRole(name) === 'listen'));
        const others = functions.filter((fn) => fn.parameters.length > 0 && !keeping.has(fn) && usualRole(fn.name) !== 'remove');
        return [...groupBy(keepers, wayOf).values()]
            .map((alike) => ({ keepers: alike, senders: others.flatMap((fn) => sendersIn(this.effectsOf(fn), alike[0])) }))
            .filter(({ senders }) => senders.length > 0);
    }

    private delivering({ keepers, senders: all }: Way): Way | undefined {
        // A private helper does the work of the `emit` that wraps it.
        const isSpeltSo = ({ invocation }: Sender): boolean =>
            all.some((each) => isCalledSend(each.effects) && each.invocation.visit.fn === invocation.visit.fn);
        const senders = all.filter((each) => !each.isWrapper && delivers(each, keepers, isSpeltSo(each)));
        return senders.length > 0 ? { keepers, senders } : undefined;
    }

    private methodsOfRelatives({ effects: { fn: { owner } }, listener }: Keeper): FunctionExpr[] {
        if (owner?.kind !== 'class' || !listener.place.table.owner) return [];
        const relatives = this.around.lineageOf(owner).slice(1);
        const family: ClassExpr[] = [];
        for (const type of this.evaluator.hierarchy.familyOf(owner)) if (family.push(type) > MAX_RELATIVES) break;
        if (family.length <= MAX_RELATIVES) relatives.push(...family.sort((a, b) => compareText(a.path, b.path)));
        return relatives.filter(({ path }) => path !== this.facts.path).flatMap(methodsOf);
    }

    private managerOf(table: Table, ways: Way[], functions: FunctionExpr[]): Manager {
        const manager: Manager = { table, verbs: new Map(), sideDoors: [] };
        const { verbs, sideDoors } = manager;
        const add = (fn: FunctionExpr, verb: Verb | undefined): unknown => verb && !verbs.has(fn) && verbs.set(fn, verb);
        // Where a function is called, the target beside it is no listener too.
        const direct = ways.filter(({ senders }) => senders.some(({ isDirect }) => isDirect));
        const chosen = direct.length > 0 ? direct : ways;
        const wrappers = new Set<FunctionExpr>();
        for (const { keepers, senders } of chosen) {
            for (const { effects, name } of senders) {
                add(effects.fn, { role: 'send', nameAt: name.parameter.index, nameKey: name.steps[0] });
            }
            for (const keeper of keepers) {
                if (keeper.isWrapper) wrappers.add(keeper.effects.fn);
                else add(keeper.effects.fn, listenVerb(keeper, senders));
            }
        }
        const [{ keepers: [keeper] }] = chosen;
        for (const fn of functions.filter((each) => !verbs.has(each) && !wrappers.has(each))) {
            const effects = this.effectsOf(fn);
            const invocations = effects.invocations.filter((each) => reaches(each, keeper));
            if (invocations.length === 0) add(fn, otherVerb(effects, chosen[0]));
            if (verbs.has(fn)) continue;
            const adds = effects.changes.filter(({ place, effect }) => effect === 'add' && place.table === table);
            if (invocations.some(({ visit }) => isByItself(visit, verbs))) sideDoors.push({ role: 'send', fn });
            if (adds.some(({ visit }) => isByItself(visit, verbs))) sideDoors.push({ role: 'listen', fn });
        }
        return manager;
    }
}

/** Whether it is done without going through one of the verbs. */
function isByItself({ fn, caller }: Visit, verbs: Manager['verbs']): boolean {
    return !verbs.has(fn) && (!caller || isByItself(caller, verbs));
}

export const recognise = (evaluator: Evaluator, facts: ScriptFacts): ScriptManagers => new Recogniser(evaluator, facts).run();
