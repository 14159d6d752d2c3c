/** Reads what a hand-written manager keeps, in the shapes that people write. It changes nothing and runs no getter. */
import { CCObject } from 'cc';
import { isObject, isPlain, ownValue } from '../../reflection';
import type { Method } from '../../wraps';
import { isName } from '../names';

const MAX_DEPTH = 3;
const MAX_FIELDS = 20;
/** A pair may also have a priority and a flag. */
const MAX_PAIR = 4;
const TARGET_FIELD = /target|ctx|context|this|caller|scope|owner|self|obj/i;
const STATE_FIELD = /state|status|flag|remov|delet|dead|alive|active|valid/i;
const NAME_FIELD = /name|type|event|msg|cmd|topic|key/i;

/** One listener in a table. It has no function where the manager calls a method of the target. */
export interface Kept {
    listener: Method | undefined;
    target: unknown;
    /** Stands for that function and target, without holding them. */
    slot: string;
    once: boolean;
    /** The name in its record, for a table that is one list. */
    key: unknown;
    /** Some managers only mark a listener as removed. These are the fields of its record that look like such marks. */
    flags: string;
    /** All the plain values of its record, since any change may be such a mark. */
    state: string;
}

/** A reading holds for as long as the record has just these fields, with these values. */
const readings = new WeakMap<object, { kept: Kept; fields: string[]; values: unknown[] }>();
const ids = new WeakMap<object, number>();
let lastId = 0;

export function isList(value: unknown): value is unknown[] | Map<unknown, unknown> | Set<unknown> {
    return Array.isArray(value) || value instanceof Map || value instanceof Set;
}

/** Adds the listeners in a function, a record, or a list of those. */
export function collectKept(value: unknown, into: Kept[], target: unknown = undefined, depth = 0): void {
    if (!isObject(value) || depth > MAX_DEPTH) return;
    if (Array.isArray(value)) return collectItems(value, into, target, depth);
    const known = target === undefined && readingOf(value);
    if (known) {
        into.push(known);
    } else if (typeof value === 'function') {
        const kept = keptOf(value, target);
        into.push(kept);
        if (target === undefined) remember(value, kept);
    } else if (value instanceof Set) {
        Set.prototype.forEach.call(value, (item) => collectKept(item, into, target, depth + 1));
    } else if (value instanceof Map) {
        Map.prototype.forEach.call(value, (item, key) => {
            if (isFunction(key) && !isFunction(item)) collectByListener(key, item, into);
            else collectKept(item, into, isObject(key) && !isFunction(key) ? key : target, depth + 1);
        });
    } else if (value instanceof CCObject) {
        into.push(keptOf(undefined, value));
    } else {
        collectFields(value, into, target, depth);
    }
}

/** A list of listeners, or one as a pair such as `[listener, target]`. */
function collectItems(items: unknown[], into: Kept[], target: unknown, depth: number): void {
    const listener = isFunction(items[0]) ? items[0] : items[1];
    const mayBePair = items.length <= MAX_PAIR && isFunction(listener);
    const paired = mayBePair && items.find((each) => isObject(each) && !isFunction(each) && !isPlain(each));
    if (paired) into.push(keptOf(listener, paired));
    for (let at = 0; at < items.length && !paired; at++) {
        const known = target === undefined && readingOf(items[at]);
        if (known) into.push(known);
        else collectKept(items[at], into, target, depth + 1);
    }
}

/** Under a function, a Map has its target, a list of its targets, or a record. */
function collectByListener(listener: unknown, item: unknown, into: Kept[]): void {
    if (Array.isArray(item) || item instanceof Set) return item.forEach((each: unknown) => into.push(keptOf(listener, each)));
    const field = isPlain(item) && Object.keys(item).find((key) => TARGET_FIELD.test(key));
    into.push(keptOf(listener, field ? ownValue(item, field) : isObject(item) ? item : undefined));
}

function collectFields(record: object, into: Kept[], outerTarget: unknown, depth: number): void {
    const keys = Object.keys(record);
    const valueOf = (key: string | undefined): unknown => (key === undefined ? undefined : ownValue(record, key));
    // A linked list would seem to hold its first listener only. It counts as unreadable.
    if (keys.includes('next') || keys.some((key) => isLike(valueOf(key), record, keys))) return;
    const flags = keys.filter((key) => isFlag(key, valueOf(key)));
    const flagsText = flags.map((key) => `${key} ${valueOf(key)}`).join();
    const state = keys.map((key) => (isObject(valueOf(key)) ? '' : String(valueOf(key)))).join();
    const isRecord = keys.length <= MAX_FIELDS && keys.every((key) => /^[a-z_$]+$/i.test(key));
    const listener = isRecord ? keys.find((key) => isFunction(valueOf(key)) && !TARGET_FIELD.test(key)) : undefined;
    if (listener === undefined) {
        const inner = keys.map(valueOf).filter(isPlain(record) ? isObject : isList);
        const count = into.length;
        inner.forEach((each) => collectKept(each, into, outerTarget, depth + 1));
        const marked = (kept: Kept): Kept => ({ ...kept, flags: kept.flags + flagsText, state: kept.state + state });
        if (isRecord && !inner.some(isList)) into.push(...into.splice(count).map(marked));
        if (into.length === count && !isPlain(record)) into.push(keptOf(undefined, record));
        return;
    }
    const objects = keys.filter((key) => key !== listener && isObject(valueOf(key)) && !isList(valueOf(key)));
    const target = keys.find((key) => TARGET_FIELD.test(key)) ?? objects.find((key) => !isFunction(valueOf(key)));
    const names = keys.filter((key) => isName(valueOf(key)) && !flags.includes(key));
    const name = names.find((key) => NAME_FIELD.test(key)) ?? names.find((key) => typeof valueOf(key) === 'string');
    const kept = keptOf(valueOf(listener), valueOf(target) ?? outerTarget);
    kept.once = keys.some((key) => /once/i.test(key) && valueOf(key) === true);
    kept.key = valueOf(name);
    kept.flags = flagsText;
    kept.state = state;
    if (outerTarget === undefined) remember(record, kept);
    into.push(kept);
}

function isLike(value: unknown, record: object, keys: string[]): boolean {
    const isOfOneClass = isObject(value) && Object.getPrototypeOf(value) === Object.getPrototypeOf(record);
    return isOfOneClass && String(Object.keys(value as object)) === String(keys);
}

/** One with a getter is read anew each time, so that the getter never runs. */
function remember(record: object, kept: Kept): void {
    const fields = Object.keys(record);
    if (fields.some((key) => Object.getOwnPropertyDescriptor(record, key)!.get)) return;
    readings.set(record, { kept, fields, values: Object.values(record) });
}

/** The last reading of a record, if it still holds. */
function readingOf(record: any): Kept | undefined {
    const reading = readings.get(record);
    if (!reading) return undefined;
    const { kept, fields, values } = reading;
    let at = 0;
    for (const key in record) {
        if (!Object.prototype.hasOwnProperty.call(record, key)) break;
        if (key !== fields[at] || record[key] !== values[at++]) return undefined;
    }
    return at === fields.length ? kept : undefined;
}

/** Other numbers differ from record to record, as ids and priorities do, and so say nothing. */
function isFlag(key: string, value: unknown): boolean {
    return typeof value === 'boolean' ? !/once/i.test(key) : STATE_FIELD.test(key) && /number|string/.test(typeof value);
}

function keptOf(listener: unknown, given: unknown): Kept {
    const target = isObject(given) ? given : undefined;
    const slot = `${idOf(listener)} ${idOf(target)}`;
    return { listener: listener as Method | undefined, target, slot, once: false, key: undefined, flags: '', state: '' };
}

function idOf(value: unknown): number {
    if (isObject(value) && !ids.has(value)) ids.set(value, ++lastId);
    return isObject(value) ? ids.get(value)! : 0;
}

function isFunction(value: unknown): value is Method {
    return typeof value === 'function';
}
