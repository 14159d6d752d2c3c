/** Says which functions of a table that is known to be a bus are its verbs, and where each has its arguments. */
import { usualRole, type Verb } from '../buses/verbs';
import type { FunctionExpr, Parameter } from '../facts';
import { parametersBehind } from '../words';
import type { Effects, Invocation } from './effects';
import { queuedBy } from './judge';
import { isWhole, namesSought, reaches, type Keeper, type Sender, type Way } from './routing';
import { isInTable, slotOf, type Given, type Table, type Visit } from './trails';

export interface Manager {
    table: Table;
    verbs: Map<FunctionExpr, Verb>;
    /** Its functions that call or add listeners without being given the name. */
    sideDoors: { role: 'send' | 'listen'; fn: FunctionExpr }[];
}

/** Whether it is done without going through one of the verbs. */
function isByItself({ fn, caller }: Visit, verbs: Manager['verbs']): boolean {
    return !verbs.has(fn) && (!caller || isByItself(caller, verbs));
}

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
    if (!isDerived) return { nameAt, nameKey: steps[0] };
    const keys = parameter.of.lookups.filter(({ isComparison }) => !isComparison).map(({ key }) => key);
    const key = keys.find((each) => parametersBehind(each).includes(parameter));
    // A name that is only trimmed or prefixed, alike by every verb, is best shown as its callers write it.
    const isPutTogether = key !== undefined && (steps.length > 0 || parametersBehind(key).length > 1);
    return { nameAt, nameExpr: isPutTogether ? key : undefined };
}

export function listenVerb(keeper: Keeper, senders: Sender[]): Verb {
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
    const givesOut = effects.returns.some((each) => isInTable(each) && each.table === table);
    const removes = !givesOut && changes.some(({ isRemoval }) => isRemoval);
    if (role !== 'remove' && !removes) {
        return /^has/i.test(effects.fn.name!) ? { role: 'mention', nameAt } : undefined;
    }
    const listenerAt = comparedWith(effects, keeper, keeper.listener.given.parameter, [nameAt]);
    const targetAt = comparedWith(effects, keeper, targetOf(keeper, senders), [nameAt, listenerAt]);
    return { role: 'remove', ...naming(name.given), listenerAt, targetAt };
}

const depthOf = ({ searches }: Effects): number => Math.max(0, ...searches.map(({ visit }) => visit.depth));

/** `all` has the effects of every function that may be one of its verbs. */
export function describeManager(table: Table, ways: Way[], all: Effects[]): Manager {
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
    const others = all.filter(({ fn }) => !verbs.has(fn) && !wrappers.has(fn));
    const invocationsIn = ({ invocations }: Effects): Invocation[] => invocations.filter((each) => reaches(each, keeper));
    // Helpers come first, so that what wraps one is known for a wrapper.
    for (const effects of [...others].sort((a, b) => depthOf(a) - depthOf(b))) {
        if (invocationsIn(effects).length === 0) add(effects.fn, otherVerb(effects, chosen[0], verbs));
    }
    // What empties a queue of names sends nothing of its own.
    const hasQueue = all.some((effects) => verbs.get(effects.fn)?.role === 'send' && queuedBy(effects));
    for (const effects of others.filter(({ fn }) => !verbs.has(fn))) {
        const { fn } = effects;
        const invocations = hasQueue ? [] : invocationsIn(effects);
        const adds = effects.changes.filter(({ place, effect }) => effect === 'add' && place.table === table);
        if (invocations.some(({ visit }) => isByItself(visit, verbs))) sideDoors.push({ role: 'send', fn });
        if (adds.some(({ visit }) => isByItself(visit, verbs))) sideDoors.push({ role: 'listen', fn });
    }
    return manager;
}
