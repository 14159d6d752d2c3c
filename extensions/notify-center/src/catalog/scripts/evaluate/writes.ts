/** Finds what the whole project assigns to a property, or adds to a collection. */
import { groupBy } from '../../multi-map';
import type { Expr, List, Owner, Reference, ScriptFacts, Store } from '../facts';
import { flatMap } from '../flat-map';
import { oncePerScript } from '../once-per-script';
import { KEYS } from '../keys';
import { lastPart, lastWord, methodAround, outerWord, wordsOf } from '../words';
import type { Evaluation } from './evaluation';
import { optionsOf, type Frame, type Value } from './values';

const MAX_HOPS = 8;

/** Under the keys by which the survey finds them. */
const storesByKey = oncePerScript(({ stores }) => groupBy(stores, ({ effect, key, object }) => {
    if (effect === 'remove') return undefined;
    return key === undefined ? KEYS.fills(lastWord(object) ?? '') : KEYS.assigns(key);
}));

const storesUnder = (facts: ScriptFacts | undefined, key: string): Store[] => (facts && storesByKey(facts).get(key)) ?? [];

/** In another script, a variable or a field of its own is something else of the same name. */
function reachesOut({ object }: Store): boolean {
    if (object.kind === 'member') return object.object.kind !== 'this';
    return object.kind !== 'reference' || !object.variable?.within;
}

/** Whether it is the variable that holds this very collection, or another name for that variable. */
function holds(expr: Expr | undefined, collection: Expr, hops = 0): boolean {
    if (expr?.kind === 'cast') return holds(expr.value, collection, hops);
    const variable = expr?.kind === 'reference' && hops < MAX_HOPS ? expr.variable : undefined;
    if (!variable) return expr === collection;
    return [variable.value, ...variable.writes].some((each) => holds(each, collection, hops + 1));
}

/** Whether any script adds to an array or object, or assigns to it under a computed key. */
export function isFilled({ store }: Evaluation, collection: List | Owner): boolean {
    const { label = '', path } = collection;
    const mayBeIt = ({ object }: Store): boolean => outerWord(object) !== undefined || holds(object, collection);
    if (storesUnder(store.facts(path), KEYS.fills(lastPart(label))).some(mayBeIt)) return true;
    const keys = collection.kind !== 'class' && collection.isLocal ? [] : wordsOf({ label, path }).map(KEYS.fills);
    return store.scriptsWith(...keys).some((facts) => keys.some((key) => storesUnder(facts, key).some(reachesOut)));
}

/** Whether any script adds to a field of this name. */
export function isFieldFilled({ store }: Evaluation, key: string): boolean {
    const isField = ({ object }: Store): boolean => outerWord(object) === key;
    return store.scriptsWith(KEYS.fills(key)).some((facts) => storesUnder(facts, KEYS.fills(key)).some(isField));
}

function ownersOf({ hierarchy }: Evaluation, holder: Value): Owner[] {
    if (holder.kind === 'literal-object') return [holder.record];
    return hierarchy.ancestry(holder.kind === 'object' ? holder.of : holder).classes;
}

/** In the holder's own methods, `this` is the holder. */
function frameOf(evaluator: Evaluation, holder: Value, { within }: Store): Frame | undefined {
    const method = methodAround(within);
    const outer = holder.kind === 'literal-object' ? holder.frame : undefined;
    const isOwn = method?.isStatic === (holder.kind !== 'object') && ownersOf(evaluator, holder).includes(method.owner!);
    if (!isOwn) return outer;
    if (holder.kind !== 'object' || method.role !== 'constructor') return { owner: method.owner, self: holder, outer };
    return [...evaluator.hierarchy.construction(holder).frames.values()].find(({ fn }) => fn === method);
}

function mayBe({ hierarchy }: Evaluation, holder: Value, other: Value): boolean {
    if (holder.kind === 'literal-object') return other.kind === 'literal-object' && other.record === holder.record;
    if (holder.kind === 'class') return hierarchy.inherits(holder, other);
    if (holder.kind !== 'object' || other.kind !== 'object') return holder.kind === other.kind;
    return hierarchy.inherits(holder.of, other.of) || hierarchy.inherits(other.of, holder.of);
}

/** For `game.events`, where no script is seen to make the global `game`: what is assigned to that very spelling. */
export function writesToGlobal(evaluator: Evaluation, global: Reference, key: string): Value[] {
    const isOnIt = ({ object }: Store): boolean => outerWord(object) === global.name;
    const stores = evaluator.store.scriptsWith(KEYS.assigns(key)).flatMap((facts) => storesUnder(facts, KEYS.assigns(key)));
    return stores.filter(isOnIt).map(({ value }) => evaluator.value(value));
}

export interface Writes {
    values: Value[];
    /** The key is also assigned on something that could not be followed. */
    isUnsure: boolean;
}

/** `where`: the scripts that define the holder, or all the others. */
export function writesTo(evaluator: Evaluation, holder: Value, key: string, where: 'own' | 'others'): Writes {
    const { store: scripts } = evaluator;
    const writes: Writes = { values: [], isUnsure: false };
    if (where === 'others' && holder.kind === 'literal-object' && holder.record.isLocal) return writes;
    if (where === 'others' && evaluator.isGlancing) return { values: [], isUnsure: true };
    const ownPaths = new Set(ownersOf(evaluator, holder).map(({ path }) => path));
    const candidates = where === 'own'
        ? [...ownPaths].map((path) => scripts.facts(path))
        : scripts.scriptsWith(KEYS.assigns(key)).filter(({ path }) => !ownPaths.has(path));
    for (const store of flatMap(candidates, (facts) => storesUnder(facts, KEYS.assigns(key)))) {
        const frame = frameOf(evaluator, holder, store);
        const objects = optionsOf(evaluator.glance(store.object, frame));
        if (objects.some((object) => mayBe(evaluator, holder, object))) writes.values.push(evaluator.value(store.value, frame));
        else writes.isUnsure ||= objects.some(({ kind }) => kind === 'unknown');
    }
    return writes;
}
