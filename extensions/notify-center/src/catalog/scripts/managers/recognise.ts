/**
 * Recognises a hand-written bus by where its data goes. One function keeps a function that it is given in a table, under a name
 * that it is given. Another calls what the table holds under a name that it is given.
 */
import { compareText } from '../../contribution';
import { usualRole, type Verb } from '../buses/verbs';
import type { Evaluator } from '../evaluate/evaluator';
import type { ClassExpr, FunctionExpr, Parameter, ScriptFacts } from '../facts';
import { groupBy } from '../once-per-script';
import { parametersBehind } from '../words';
import type { Effects, Invocation } from './effects';
import { effectsOf } from './flow';
import { areWaiting, asSenderByWord, delivers, isCalledSend, queuedBy } from './judge';
import { isWhole, keepersIn, mayBeListener, namesSought, reaches, sendersIn, type Keeper, type Sender } from './routing';
import { Surroundings } from './surroundings';
import { isInTable, slotOf, type Given, type Table, type Visit } from './trails';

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
    const signsOf = ({ listener: { given }, name, filing }: Keeper): number[] =>
        [given.parameter.holds === 'function', !given.isDerived, isWhole(name), filing.isKey, -given.parameter.index].map(Number);
    const [ofA, ofB] = [signsOf(a), signsOf(b)];
    return ofB.map((sign, at) => sign - ofA[at]).find((difference) => difference !== 0) ?? 0;
}

/** The keepers and senders that meet in one slot. */
interface Way<Sending = Sender> { keepers: Keeper[]; senders: Sending[] }

/** The parameter that becomes the listener's `this`. */
function targetOf({ effects, listener: { given } }: Keeper, senders: Sender[]): Parameter | undefined {
    const slots = senders.flatMap(({ invocation }) => invocation?.self.filter(isInTable).map(slotOf) ?? []);
    const others = effects.keepings.filter((each) => isWhole(each.given) && each.given.parameter !== given.parameter);
    const bound = effects.bindings.find(({ fn, self }) => fn.parameter === given.parameter && isWhole(self));
    return bound?.self.parameter ?? others.find(({ place }) => slots.includes(slotOf(place)))?.given.parameter;
}

/** How a verb gets its name from its arguments. */
function naming({ parameter, steps, isDerived }: Given): Pick<Verb, 'nameAt' | 'nameKey' | 'nameExpr'> {
    const nameAt = parameter.index;
    if (steps.length === 0 || !isDerived) return { nameAt, nameKey: steps[0] };
    const lookup = parameter.of.lookups.find(({ key, isComparison }) => !isComparison && parametersBehind(key).includes(parameter));
    return { nameAt, nameExpr: lookup?.key };
}

function listenVerb(keeper: Keeper, senders: Sender[]): Verb {
    const { name, listener } = keeper;
    const isFunction = senders.length === 0 || senders.some(({ isDirect }) => isDirect) || listener.given.isDerived;
    const listenerAt = isFunction ? listener.given.parameter.index : undefined;
    return { role: 'listen', ...naming(name), listenerAt, targetAt: targetOf(keeper, senders)?.index };
}

/** Which parameter it compares with what a keeper's parameter became. */
function comparedWith({ searches }: Effects, keeper: Keeper, kept: Parameter | undefined, taken: unknown[]): number | undefined {
    const slots = keeper.effects.keepings.filter(({ given }) => given.parameter === kept).map(({ place }) => slotOf(place));
    const found = searches.filter(({ place, given }) => isWhole(given) && slots.includes(slotOf(place)));
    return found.map(({ given }) => given.parameter.index).sort().find((index) => !taken.includes(index));
}

function otherVerb(effects: Effects, { keepers: [keeper], senders }: Way, verbs: Manager['verbs']): Verb | undefined {
    const { table } = keeper.listener.place;
    const role = usualRole(effects.fn.name);
    const [name] = namesSought(effects, keeper.filing).filter(({ given }) => isWhole(given) || !isWhole(keeper.name));
    if (role === 'send' && queuedBy(effects) && effects.fn.owner === keeper.effects.fn.owner) return { role, nameAt: 0 };
    // What leaves it all to another verb is a wrapper of that.
    if (!name || [name, ...effects.changes].every(({ visit }) => !isByItself(visit, verbs))) return undefined;
    const nameAt = name.given.parameter.index;
    const changes = effects.changes.filter(({ place }) => place.table === table);
    // A helper that makes a name's empty list also gives it out.
    const removes = changes.some(({ isRemoval }) => isRemoval) && !effects.returns.some((each) => isInTable(each) && each.table === table);
    if (role !== 'remove' && !removes) {
        return /^has/i.test(effects.fn.name!) ? { role: 'mention', nameAt } : undefined;
    }
    const listenerAt = comparedWith(effects, keeper, keeper.listener.given.parameter, [nameAt]);
    const targetAt = comparedWith(effects, keeper, targetOf(keeper, senders), [nameAt, listenerAt]);
    return { role: 'remove', ...naming(name.given), listenerAt, targetAt };
}

const depthOf = ({ searches }: Effects): number => Math.max(0, ...searches.map(({ visit }) => visit.depth));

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
            if (candidates.length > 0 && !areWaiting(candidates)) this.addTable(result, candidates);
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
        const delivering = ways.length > 0 ? ways.flatMap((way) => this.delivering(way) ?? []) : this.waysByWord(keepers);
        if (delivering.length > 0) managers.push(this.managerOf(table, delivering, functions));
        if (ways.length + delivering.length > 0 || first.isWrapper || first.listener.given.parameter.holds !== 'function') return;
        // What calls them all at once is a signal, and its names only serve to remove them.
        const isSignal = functions.some((fn) => this.effectsOf(fn).invocations.some((each) => reaches(each, first)));
        if (!isSignal) unpaired.set(first.effects.fn, listenVerb(first, []));
    }

    private waysOf(keepers: Keeper[], functions: FunctionExpr[]): Way<Required<Sender>>[] {
        const keeping = new Set(keepers.map(({ effects }) => effects.fn).filter(({ name }) => usualRole(name) === 'listen'));
        const others = functions.filter((fn) => fn.parameters.length > 0 && !keeping.has(fn) && usualRole(fn.name) !== 'remove');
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
                add(effects.fn, { role: 'send', ...naming(name) });
            }
            for (const keeper of keepers) {
                if (keeper.isWrapper) wrappers.add(keeper.effects.fn);
                else add(keeper.effects.fn, listenVerb(keeper, senders));
            }
        }
        const [{ keepers: [keeper] }] = chosen;
        const others = functions.filter((fn) => !verbs.has(fn) && !wrappers.has(fn)).map((fn) => this.effectsOf(fn));
        const invocationsIn = ({ invocations }: Effects): Invocation[] => invocations.filter((each) => reaches(each, keeper));
        // Helpers come first, so that what wraps one is known for a wrapper.
        for (const effects of [...others].sort((a, b) => depthOf(a) - depthOf(b))) {
            if (invocationsIn(effects).length === 0) add(effects.fn, otherVerb(effects, chosen[0], verbs));
        }
        // What empties a queue of names sends nothing of its own.
        const hasQueue = [...verbs].some(([fn, { role }]) => role === 'send' && queuedBy(this.effectsOf(fn)));
        for (const effects of others.filter(({ fn }) => !verbs.has(fn))) {
            const { fn } = effects;
            const invocations = hasQueue ? [] : invocationsIn(effects);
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
