import type { TagKind } from '../wire/snapshot';
import { VALUE_TYPES } from '../wire/value-types';
import type { Parties } from './parties';
import { builtIn, functionName, mapSize, ownValue, setSize } from './reflection';
import { type Shape, Shapes } from './shapes';
import type { World } from './world';

/** Past this many values nothing more is opened, but open objects go on a little, so a long list hides no siblings. */
const VALUES = 128;
const SPARE_VALUES = 64;
const CHARS = 8192;
const SPARE_CHARS = 4096;
const MAX_DEPTH = 12;
const MAX_STRING = 2048;
const SHORT_STRING = 64;
const MAX_KEY = 200;
const MAX_ARGUMENTS = 32;
const MAX_BINARY_ITEMS = 16;
const MAX_QUOTED_KEYS = 4096;
/** Listing keys cannot be stopped half-way, so an object with more is listed only once. */
const MANY_KEYS = 1000;
const HUGE_BIGINT = 1e300;

const typedLength = builtIn<number>(Object.getPrototypeOf(Uint8Array.prototype), 'length');
const bufferLength = builtIn<number>(ArrayBuffer.prototype, 'byteLength');
const viewLength = builtIn<number>(DataView.prototype, 'byteLength');
const regExpSource = builtIn<string>(RegExp.prototype, 'source');
const REGEXP_FLAGS = ['global', 'ignoreCase', 'multiline', 'unicode', 'sticky']
    .map((key) => builtIn<boolean>(RegExp.prototype, key));

/** Writes a payload as the text that wire/snapshot.ts reads, within a fixed budget and without running the game's code. */
export class SnapshotWriter {
    private readonly shapes: Shapes;
    private readonly quotedKeys = new Map<string, { first: string; later: string }>();
    private readonly wide = new WeakMap<object, { keys: string[]; count: number }>();
    private readonly ancestors: object[] = [];
    private values = 0;
    private chars = 0;

    constructor(world: World, private readonly parties: Parties) {
        this.shapes = new Shapes(world);
    }

    write(payload: unknown): string {
        this.values = VALUES;
        this.chars = CHARS;
        return payload === undefined ? '' : this.value(payload);
    }

    /** One argument is the payload itself. Several share one budget. */
    writeArguments(args: readonly unknown[]): string {
        if (args.length < 2) return this.write(args[0]);
        this.values = VALUES;
        this.chars = CHARS;
        const shown = args.slice(0, MAX_ARGUMENTS).map((each) => this.value(each));
        return this.tag('arguments', '', `[${shown.join()}]`, args.length - shown.length);
    }

    private value(value: unknown): string {
        this.values--;
        if (typeof value === 'number') {
            if (Object.is(value, -0)) return this.tag('number', '-0');
            // Creator compiles a template string into a call of `concat`, which is slower than this.
            return Number.isFinite(value) ? '' + value : this.tag('number', `${value}`);
        }
        if (typeof value === 'string') return this.string(value);
        if (typeof value === 'boolean') return value ? 'true' : 'false';
        if (typeof value === 'object') return value === null ? 'null' : this.guarded(value);
        if (typeof value === 'function') return this.guarded(value);
        if (value === undefined) return this.tag('undefined', 'undefined');
        if (typeof value === 'symbol') return this.tag('symbol', String(value));
        return this.tag('bigint', Math.abs(Number(value)) < HUGE_BIGINT ? `${String(value)}n` : '(a BigInt of over 300 digits)');
    }

    private string(text: string): string {
        const room = Math.min(Math.max(this.chars, SHORT_STRING), MAX_STRING);
        if (text.length > room) return this.tag('string', text.slice(0, room), '0', text.length - room);
        this.chars -= text.length;
        return JSON.stringify(text);
    }

    private guarded(value: object): string {
        const { ancestors } = this;
        if (ancestors.indexOf(value) >= 0) return this.tag('cycle', '(cycle)');
        ancestors.push(value);
        let text: string;
        try {
            text = this.object(value);
        } catch {
            // A revoked Proxy, a throwing trap, or a look-alike of a built-in class.
            text = this.tag('unreadable', '(unreadable)');
        }
        ancestors.pop();
        return text;
    }

    private object(value: object): string {
        if (typeof value === 'function') return this.tag('function', `ƒ ${functionName(value)}()`);
        if (this.isSpent() || this.ancestors.length > MAX_DEPTH) return this.tag('cut', '…');
        if (Array.isArray(value)) return this.list('array', 'Array', value, value.length, VALUES);
        const shape = this.shapes.of(value);
        const hasOnlyFields = shape.kind === 'plain' || shape.kind === 'instance';
        return hasOnlyFields ? this.fields('object', shape.name, value) : this.special(shape, value);
    }

    private special({ kind, name }: Shape, value: object): string {
        switch (kind) {
            case 'value': return this.valueType(name, value as Record<string, unknown>);
            case 'map': return this.collection(kind, name, Map.prototype.entries.call(value), mapSize(value));
            case 'set': return this.collection(kind, name, Set.prototype.values.call(value), setSize(value));
            case 'typed': return this.list('binary', name, value, typedLength(value), MAX_BINARY_ITEMS);
            case 'buffer': return this.bytes(name, value as ArrayBuffer);
            case 'view': return this.tag('binary', `${name}(${viewLength(value)})`, '0', viewLength(value));
            case 'date': return this.tag(kind, dateText(value));
            case 'regexp': return this.tag(kind, regExpText(value));
            case 'error': return this.fields(kind, `${name}: ${textOf(value, 'message')}`, value);
            case 'asset': return this.tag(kind, `${name} ${textOf(value, '_name') || textOf(value, '_uuid')}`);
            default: return this.sceneObject(kind as 'node' | 'component', value);
        }
    }

    private fields(kind: TagKind, heading: string, value: object): string {
        let keys: string[];
        let count: number;
        const wide = this.wide.get(value);
        if (wide) {
            ({ keys, count } = wide);
        } else {
            keys = Object.keys(value);
            count = keys.length;
            if (count > MANY_KEYS) this.wide.set(value, { keys: keys.slice(0, VALUES + SPARE_VALUES), count });
        }
        let text = '';
        let written = 0;
        for (let at = 0; at < keys.length && this.values > -SPARE_VALUES && this.chars > -SPARE_CHARS; at++) {
            const key = keys[at];
            const property = key.length <= MAX_KEY && Object.getOwnPropertyDescriptor(value, key);
            if (property) text += this.key(key, written++ === 0) + this.property(property);
            else this.values--;
        }
        text += written > 0 ? '}' : '{}';
        return heading === '' && written === count ? text : this.tag(kind, heading, text, count - written);
    }

    /** The getters are the engine's own, as those of a Color are. */
    private valueType(name: string, value: Record<string, unknown>): string {
        const fields = VALUE_TYPES.get(name)!.map((key, at) => this.key(key, at === 0) + this.value(value[key]));
        return this.tag('value', name, `${fields.join('')}}`, 0);
    }

    private list(kind: TagKind, name: string, items: object, length: number, limit: number): string {
        let text = '[';
        let at = 0;
        for (; at < length && at < limit && !this.isSpent(); at++) {
            const property = Object.getOwnPropertyDescriptor(items, at);
            text += (at > 0 ? ',' : '') + (property ? this.property(property) : this.value(undefined));
        }
        text += ']';
        return kind === 'array' && at === length ? text : this.tag(kind, `${name}(${length})`, text, length - at);
    }

    private bytes(name: string, buffer: ArrayBuffer): string {
        const length = bufferLength(buffer);
        return this.list('binary', name, length > 0 ? new Uint8Array(buffer) : [], length, MAX_BINARY_ITEMS);
    }

    private collection(kind: 'map' | 'set', name: string, iterator: Iterator<any>, size: number): string {
        let text = '[';
        let at = 0;
        for (; at < size && !this.isSpent(); at++) {
            const item = iterator.next().value;
            text += (at > 0 ? ',' : '') + (kind === 'map' ? `[${this.value(item[0])},${this.value(item[1])}]` : this.value(item));
        }
        return this.tag(kind, `${name}(${size})`, `${text}]`, size - at);
    }

    private sceneObject(kind: 'node' | 'component', value: object): string {
        const { label, node, trail } = this.parties.describe(value)!;
        // Walking up to the root is work too.
        this.values -= trail.length >> 1;
        if (!node) return this.tag(kind, `${label} (${kind === 'node' ? 'destroyed' : 'no node'})`);
        this.chars -= node.path.length;
        const text = `${label}${kind === 'node' ? '' : ' on'} ${node.path || trail[1]}`;
        return this.tag(kind, text, '0', 0, `,${JSON.stringify([node.uuid, node.path])}`);
    }

    private property(property: PropertyDescriptor): string {
        if (property.get === undefined) return this.value(property.value);
        this.values--;
        return this.tag('getter', '(getter)');
    }

    /** With all the punctuation around it, since each piece of a string costs as much as a short value. */
    private key(key: string, isFirst: boolean): string {
        let quoted = this.quotedKeys.get(key);
        if (quoted === undefined) {
            if (this.quotedKeys.size === MAX_QUOTED_KEYS) this.quotedKeys.clear();
            const text = JSON.stringify(key[0] === '$' ? `$${key}` : key);
            this.quotedKeys.set(key, (quoted = { first: `{${text}:`, later: `,${text}:` }));
        }
        this.chars -= key.length;
        return isFirst ? quoted.first : quoted.later;
    }

    private tag(kind: TagKind, text: string, contents?: string, more?: number, node = ''): string {
        const shown = text.slice(0, MAX_STRING);
        this.chars -= shown.length;
        return `{"$":["${kind}",${JSON.stringify(shown)}${contents ? `,${contents},${more}${node}` : ''}]}`;
    }

    private isSpent(): boolean {
        return this.values <= 0 || this.chars <= 0;
    }
}

function textOf(value: object, key: string): string {
    const text = ownValue(value, key);
    return typeof text === 'string' ? text.slice(0, MAX_STRING) : '';
}

function dateText(date: object): string {
    return Number.isNaN(Date.prototype.getTime.call(date)) ? 'Invalid Date' : Date.prototype.toISOString.call(date);
}

function regExpText(pattern: object): string {
    return `/${regExpSource(pattern)}/${REGEXP_FLAGS.map((isSet, at) => (isSet(pattern) ? 'gimuy'[at] : '')).join('')}`;
}
