import { BINDING, CLIP, HANDLER, type JsonPath, type SavedObject, type SavedValue } from './saved-asset';
import { list, text, type Entry, type SavedEntries } from './saved-entries';

export const NODE_FIELDS = ['target', 'fromNode'];
export const TEXT_FIELDS = ['msg', 'from', '_componentId', 'component', 'handler', 'customEventData'];

const FIELDS_OF = new Map([
    [HANDLER, ['target', '_componentId', 'component', 'handler', 'customEventData']],
    [BINDING, ['msg', 'from', 'fromNode', 'handlers']],
]);
const SENDER_FIELDS = ['msg', 'payloadType'];

/** Picks the bindings and handlers out of saved properties, however deep a script's own classes keep them. */
export class ValueReader {
    /** The nodes that the values point at. */
    readonly targets = new Set<number>();
    /** Entries that are no part of the property that refers to them: nodes, components, and objects already read. */
    private readonly elsewhere = new Set<unknown>();
    private readonly hasHandlers: boolean;

    constructor(private readonly entries: SavedEntries) {
        this.hasHandlers = entries.mentions(`${HANDLER}"`) || entries.mentions(`${BINDING}"`);
        for (const entry of this.hasHandlers ? entries.all : []) {
            if (entry?._components || entry?._prefab) this.elsewhere.add(entry);
            const components = entry?.__type__ === 'cc.MountedComponentsInfo' ? entry.components : entry?._components;
            for (const reference of list(components)) this.elsewhere.add(entries.all[reference?.__id__]);
        }
    }

    component(entry: Entry, index: number): SavedObject {
        const component = this.object(entry, [index], 'msg' in entry ? SENDER_FIELDS : []);
        const clips = '_clips' in entry ? this.clips(entry._clips, index) : null;
        if (clips) (component.fields ??= new Map()).set('_clips', clips);
        return component;
    }

    /** An Animation's list of clips, or one item of it, as the entry at `index` saves it. */
    clips(value: any, index: number): SavedValue {
        if (Array.isArray(value)) return value.map((item) => this.clips(item, index));
        if (typeof value?.__uuid__ !== 'string') return null;
        return { type: CLIP, fields: new Map([['uuid', value.__uuid__]]), line: this.entries.line(index) };
    }

    /** The value of a property that is known to matter. */
    field(key: string, value: any, at: JsonPath): SavedValue {
        if (!NODE_FIELDS.includes(key)) return typeof value === 'object' ? this.search(value, at) : text(value);
        if (value?.__id__ === undefined) return null;
        this.targets.add(value.__id__);
        return { node: value.__id__ };
    }

    /** Null when the value holds no binding and no handler. */
    search(value: any, at: JsonPath): SavedValue {
        if (!this.hasHandlers || typeof value !== 'object' || value === null) return null;
        if (Array.isArray(value)) {
            const items = value.map((item, index) => this.search(item, [...at, index]));
            return items.some(Boolean) ? items : null;
        }
        const entry = this.entries.get(value)!;
        if (this.elsewhere.has(entry)) return null;
        const known = FIELDS_OF.get(entry.__type__);
        if (entry !== value && !known) this.elsewhere.add(entry);
        const object = this.object(entry, entry === value ? at : [value.__id__], known ?? []);
        return object.fields ? object : null;
    }

    private object(entry: Entry, at: JsonPath, known: string[]): SavedObject {
        const object: SavedObject = { type: text(entry.__type__) };
        const keep = (key: string, value: SavedValue): void => void (object.fields ??= new Map()).set(key, value);
        for (const key of known) if (key in entry) keep(key, this.field(key, entry[key], [...at, key]));
        for (const key of this.hasHandlers && !FIELDS_OF.has(object.type) ? Object.keys(entry) : []) {
            const found = typeof entry[key] === 'object' ? this.search(entry[key], [...at, key]) : null;
            if (found) keep(key, found);
        }
        if (known.includes('msg')) object.msgAt = [...at, 'msg'];
        if (known.length > 0) object.line = this.entries.line(at[0] as number, object.msgAt ? 'msg' : 'handler');
        return object;
    }
}
