import type { NodeRef } from './events';

/**
 * A snapshot is JSON. What JSON can hold stands for itself; anything else is `{"$": [kind, text, contents?, more?, node?]}`.
 * A key of the game's own that starts with `$` gets one more.
 */

/** `cut` is a value that the budget did not reach. `object`, `array` and `string` are tagged when cut, and instances always. */
export const TAG_KINDS = [
    'undefined', 'number', 'bigint', 'symbol', 'function', 'getter', 'cycle', 'cut', 'unreadable',
    'string', 'array', 'object', 'map', 'set', 'binary', 'date', 'regexp', 'error', 'node', 'component', 'asset',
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

/** Never throws: text that is not a snapshot gives an `unreadable` value. */
export function readSnapshot(snapshot: string): ValueView {
    if (snapshot === '') return leaf('undefined', 'undefined', true);
    try {
        return viewOf(JSON.parse(snapshot), 0);
    } catch {
        return leaf('unreadable', '(unreadable)', false);
    }
}

/** One line of at most `length` characters, such as `{coins: 5, at: Vec3 {x: 1, y: 2, z: 0}}`. */
export function summarize(view: ValueView, length = 200): string {
    const line = lineOf(view, length);
    return line.length > length ? `${line.slice(0, length - 1)}…` : line;
}

/** The payload as JSON text to edit and resend. Where there is a loss, the text has `null`, never a stand-in. */
export function toEditable(view: ValueView): { json: string; losses: Loss[] } {
    const losses: Loss[] = [];
    const json = view.kind === 'undefined' && view.exact ? '' : JSON.stringify(valueOf(view, [], losses), null, 2);
    return { json, losses };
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
        return { ...leaf(Array.isArray(value) ? 'array' : 'object', '', true), children: childrenOf(value, depth) };
    }

    const [kind, text, contents, more, node] = tag as [TagKind, unknown, unknown, unknown, unknown];
    if (!TAG_KINDS.includes(kind) || typeof text !== 'string') throw new TypeError('Not a snapshot');
    const view = { ...leaf(kind, text, false), more: typeof more === 'number' ? more : 0 };
    if (contents && typeof contents === 'object') view.children = (kind === 'map' ? entriesOf : childrenOf)(contents, depth);
    if (Array.isArray(node)) view.node = { uuid: String(node[0]), path: String(node[1]) };
    return view;
}

function childrenOf(contents: object, depth: number): ValueView['children'] {
    return Object.entries(contents).map(([key, value]) => ({ key: key.replace(/^\$/, ''), value: viewOf(value, depth + 1) }));
}

function entriesOf(pairs: object, depth: number): ValueView['children'] {
    return (pairs as Array<[unknown, unknown]>).map(([key, value]) => ({
        key: summarize(viewOf(key, depth + 1), 80),
        value: viewOf(value, depth + 1),
    }));
}

function lineOf({ kind, text, children, more }: ValueView, room: number): string {
    if (kind === 'string') return JSON.stringify(text.slice(0, room)) + (more > 0 ? '…' : '');
    const isList = kind === 'array' || kind === 'set' || kind === 'binary';
    const hasBrackets = isList || kind === 'object' || kind === 'map';
    if (!hasBrackets) return text;
    let inside = '';
    for (const { key, value } of children) {
        if (inside.length > room) break;
        inside += `${inside && ', '}${isList ? '' : key + (kind === 'map' ? ' => ' : ': ')}${lineOf(value, room)}`;
    }
    if (more > 0) inside += `${inside && ', '}…`;
    return `${text && `${text} `}${isList ? `[${inside}]` : `{${inside}}`}`;
}

function valueOf(view: ValueView, path: string[], losses: Loss[]): unknown {
    const { kind, text, children } = view;
    if (!view.exact) {
        const isCut = kind === 'cut' || kind === 'string' || (view.more > 0 && (kind === 'array' || text === ''));
        losses.push({ path: path.join('.'), reason: isCut ? 'cut' : 'live', text: summarize(view, 60) });
        return null;
    }
    if (kind === 'string') return text;
    if (kind !== 'array' && kind !== 'object') return JSON.parse(text);
    const entries = children.map(({ key, value }) => [key, valueOf(value, [...path, key], losses)] as const);
    return kind === 'array' ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}
