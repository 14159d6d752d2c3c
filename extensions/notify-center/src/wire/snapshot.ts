import type { NodeRef } from './events';
import { CLASS_FIELD } from './value-types';

/**
 * A snapshot is JSON. What JSON can hold stands for itself; anything else is `{"$": [kind, text, contents?, more?, node?]}`.
 * A key of the game's own that starts with `$` gets one more.
 */

/**
 * `cut` is a value that the budget did not reach. `object`, `array` and `string` are tagged when cut, and instances always.
 * `arguments` lists those of an `emit` that had several. `value` is one of the engine's value types, such as a Vec3.
 */
export const TAG_KINDS = [
    'undefined', 'number', 'bigint', 'symbol', 'function', 'getter', 'cycle', 'cut', 'unreadable',
    'string', 'array', 'object', 'map', 'set', 'binary', 'date', 'regexp', 'error', 'node', 'component', 'asset', 'arguments',
    'value',
] as const;
export type TagKind = (typeof TAG_KINDS)[number];

/** One value of a payload, ready to draw. */
export interface ValueView {
    kind: TagKind | 'null' | 'boolean';
    /** A string's own characters, a primitive as text, or a heading such as `Map(3)`. Empty for plain objects and arrays. */
    text: string;
    children: Array<{ key: string; value: ValueView }>;
    /** How many children, or characters of a string, were cut. */
    more: number;
    /** Whether JSON holds this value itself exactly, whatever its children are. */
    exact: boolean;
    node?: Pick<NodeRef, 'uuid' | 'path'>;
}

/** A place where a snapshot does not hold the real value. */
export interface Loss {
    /** Such as `items.3.owner`; empty for the payload itself. */
    path: string;
    /** `cut`: part of it was left out. `live`: it is something that JSON cannot be. */
    reason: 'cut' | 'live';
    text: string;
}

const MAX_DEPTH = 64;

/** How the kinds that have children are written. Keys are left out where there is nothing to put after them. */
const LISTS: Partial<Record<ValueView['kind'], { open: string; afterKey: string; close: string }>> = {
    array: { open: '[', afterKey: '', close: ']' },
    set: { open: '[', afterKey: '', close: ']' },
    binary: { open: '[', afterKey: '', close: ']' },
    arguments: { open: '(', afterKey: '', close: ')' },
    object: { open: '{', afterKey: ': ', close: '}' },
    value: { open: '{', afterKey: ': ', close: '}' },
    map: { open: '{', afterKey: ' => ', close: '}' },
};

/** Never throws: text that is not a snapshot gives an `unreadable` value. */
export function readSnapshot(snapshot: string): ValueView {
    if (snapshot === '') return leaf('undefined', 'undefined', true);
    try {
        return viewOf(JSON.parse(snapshot), 0);
    } catch {
        return leaf('unreadable', '(unreadable)', false);
    }
}

/** A whole payload on one line, such as `{coins: 5, at: Vec3 {x: 1, y: 2, z: 0}}`. Empty where there is none. */
export function payloadLine(snapshot: string): string {
    return snapshot && lineOf(readSnapshot(snapshot));
}

function lineOf(view: ValueView): string {
    // Joined once, the line is one flat string. Added up, it would keep all its pieces alive and be slow to search.
    const pieces: string[] = [];
    write(view, pieces);
    return pieces.join('');
}

/** The start of a value's line, in at most `length` characters. */
export function summarize(view: ValueView, length = 200): string {
    const line = lineOf(view);
    return line.length > length ? `${line.slice(0, length - 1)}…` : line;
}

/** The payload as JSON text to edit and resend. Where there is a loss, the text has `null`, never a stand-in. */
export function toEditable(payload: ValueView, isEvent = false): { json: string; losses: Loss[] } {
    const view = isEvent ? withPlainEvent(payload) : payload;
    const losses: Loss[] = [];
    const json = view.kind === 'undefined' && view.exact ? '' : JSON.stringify(valueOf(view, [], losses), null, 2);
    return { json, losses };
}

/** The game knows the class of an event, and needs only its fields. */
function withPlainEvent(view: ValueView): ValueView {
    if (view.kind === 'object') return { ...view, exact: view.more === 0 };
    if (view.kind !== 'arguments') return view;
    const children = view.children.map((each, at) => (at > 0 ? each : { ...each, value: withPlainEvent(each.value) }));
    return { ...view, children };
}

function leaf(kind: ValueView['kind'], text: string, exact: boolean): ValueView {
    return { kind, text, children: [], more: 0, exact };
}

function viewOf(value: unknown, depth: number): ValueView {
    if (value === null) return leaf('null', 'null', true);
    if (typeof value === 'number') return leaf('number', String(value), Number.isFinite(value));
    if (typeof value !== 'object') return leaf(typeof value as 'string' | 'boolean', String(value), true);
    if (depth > MAX_DEPTH) return leaf('cut', '…', false);
    const tag = (value as { $?: unknown }).$;
    if (tag === undefined) {
        const children = childrenOf(value, depth);
        return { kind: Array.isArray(value) ? 'array' : 'object', text: '', children, more: 0, exact: true };
    }

    const [kind, text, contents, more, node] = tag as [TagKind, unknown, unknown, unknown, unknown];
    if (!TAG_KINDS.includes(kind) || typeof text !== 'string') throw new TypeError('Not a snapshot');
    const view = leaf(kind, text, (kind === 'arguments' || kind === 'value') && !more);
    if (typeof more === 'number') view.more = more;
    if (contents && typeof contents === 'object') view.children = (kind === 'map' ? entriesOf : childrenOf)(contents, depth);
    if (Array.isArray(node)) view.node = { uuid: String(node[0]), path: String(node[1]) };
    return view;
}

function childrenOf(contents: object, depth: number): ValueView['children'] {
    return Object.keys(contents).map((key) => ({
        key: key[0] === '$' ? key.slice(1) : key,
        value: viewOf((contents as Record<string, unknown>)[key], depth + 1),
    }));
}

function entriesOf(pairs: object, depth: number): ValueView['children'] {
    return (pairs as Array<[unknown, unknown]>).map(([key, value]) => ({
        key: summarize(viewOf(key, depth + 1), 80),
        value: viewOf(value, depth + 1),
    }));
}

function write({ kind, text, children, more }: ValueView, pieces: string[]): void {
    const list = LISTS[kind];
    if (!list) {
        pieces.push(kind === 'string' ? JSON.stringify(text) + (more > 0 ? '…' : '') : text);
        return;
    }
    if (text !== '') pieces.push(text, ' ');
    pieces.push(list.open);
    let comma = '';
    for (const { key, value } of children) {
        pieces.push(list.afterKey ? comma + key + list.afterKey : comma);
        write(value, pieces);
        comma = ', ';
    }
    if (more > 0) pieces.push(comma, '…');
    pieces.push(list.close);
}

function valueOf(view: ValueView, path: string[], losses: Loss[]): unknown {
    const { kind, text, children } = view;
    if (!view.exact) {
        const isCut = kind === 'cut' || kind === 'string' || (view.more > 0 && (kind === 'array' || text === ''));
        losses.push({ path: path.join('.'), reason: isCut ? 'cut' : 'live', text: summarize(view, 60) });
        return null;
    }
    if (kind === 'string') return text;
    if (!LISTS[kind]) return JSON.parse(text);
    const entries = children.map(({ key, value }) => [key, valueOf(value, [...path, key], losses)] as const);
    if (kind === 'value') return { [CLASS_FIELD]: text, ...Object.fromEntries(entries) };
    return kind === 'object' ? Object.fromEntries(entries) : entries.map(([, value]) => value);
}
