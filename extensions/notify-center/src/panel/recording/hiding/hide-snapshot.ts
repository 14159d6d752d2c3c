import { hideErrorText } from './error-text';
import type { Marks } from './marks';
import { namesSecret } from './secret-names';

/** As wire/snapshot.ts describes it. */
type Tag = [kind: string, text: string, contents?: unknown, more?: number, node?: unknown];

/** No snapshot that a game writes is deeper. */
const MAX_DEPTH = 64;

/** The tracer words these itself, from the names of classes, functions and nodes. */
const WITHOUT_GAME_TEXT = ['undefined', 'function', 'getter', 'cycle', 'cut', 'unreadable', 'node', 'component'];
const NUMBERS = ['number', 'bigint', 'date'];
/** Their heading is a class. */
const CONTAINERS = ['array', 'object', 'map', 'set', 'arguments', 'value'];

/** Copies snapshots without their texts. `isSecret` says that the numbers go too. A kind that is not known here goes whole. */
export class SnapshotHider {
    constructor(private readonly marks: Marks) {}

    hide(snapshot: string, msg: string): string {
        if (snapshot === '') return '';
        try {
            return JSON.stringify(this.value(JSON.parse(snapshot), namesSecret(msg), 0));
        } catch {
            return JSON.stringify(standIn(this.marks.other('unreadable', snapshot)));
        }
    }

    private value(value: unknown, isSecret: boolean, depth: number): unknown {
        if (typeof value === 'string') return standIn(this.marks.text(value));
        if (typeof value === 'number' && isSecret) return standIn(this.marks.other('number', String(value)));
        if (typeof value !== 'object' || value === null) return value;
        if (depth > MAX_DEPTH) return standIn('…');
        return '$' in value ? this.tagged(value.$ as Tag, isSecret, depth) : this.contents(value, isSecret, depth);
    }

    /** A value can also be named by its neighbour, as in `['pin', 1234]` and `{ name: 'pin', value: 1234 }`. */
    private contents(contents: object, isSecret: boolean, depth: number): object {
        const hide = (value: unknown, ...names: unknown[]): unknown =>
            this.value(value, isSecret || names.some(namesSecret), depth + 1);
        if (Array.isArray(contents)) return contents.map((item, at) => hide(item, contents[at - 1]));
        return Object.fromEntries(Object.entries(contents).map(([key, value]) => (
            [key, key === 'value' ? hide(value, ...Object.values(contents)) : hide(value, key)]
        )));
    }

    /** A Map's keys stay, as an object's do. */
    private entries(entries: Array<[unknown, unknown]>, isSecret: boolean, depth: number): unknown[] {
        return entries.map(([key, value]) => [
            typeof key === 'string' ? key : this.value(key, isSecret, depth + 1),
            this.value(value, isSecret || namesSecret(key), depth + 1),
        ]);
    }

    private tagged(tag: Tag, isSecret: boolean, depth: number): object {
        const [kind, text, contents, more = 0, node] = tag;
        const { marks } = this;
        if (WITHOUT_GAME_TEXT.includes(kind)) return { $: node ? [kind, text, 0, 0, node] : [kind, text] };
        if (NUMBERS.includes(kind)) return isSecret ? standIn(marks.other(kind, text)) : { $: [kind, text] };
        if (kind === 'string') return standIn(marks.text(text, more));
        // Bytes may be encoded text.
        if (kind === 'binary') return { $: [kind, text, [], more + (Array.isArray(contents) ? contents.length : 0)] };
        // A remote asset is named by its address.
        if (kind === 'asset') return { $: [kind, text.replace(/ ([^]+)/, (_, name: string) => ` ${marks.text(name)}`)] };
        if (kind !== 'error' && !CONTAINERS.includes(kind)) return standIn(marks.other(kind, JSON.stringify(tag)));
        const heading = kind === 'error' ? hideErrorText(text, true, marks) : text;
        if (typeof contents !== 'object' || contents === null) return { $: [kind, heading, 0, more] };
        const inner = kind === 'map' ? this.entries(contents as [], isSecret, depth) : this.contents(contents, isSecret, depth);
        return { $: [kind, heading, inner, more] };
    }
}

/** Whoever copies or resends a payload is told of a cut value, and never gets the mark in its place. */
function standIn(mark: string): object {
    return { $: ['cut', mark] };
}
