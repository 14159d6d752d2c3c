import type { JsonPath, SavedObject, SavedOverride, SavedValue } from './saved-asset';

/** A scene or prefab as the engine would have it after loading, with its prefab instances filled in. */

const MAX_LIST_LENGTH = 10_000;

export class LiveNode {
    name = '';
    isScene = false;
    uuid?: string;
    readonly children: LiveNode[] = [];
    components: LiveComponent[] = [];
    /** It belongs to a prefab that cannot be read, such as a model's, so it may have components that are not listed. */
    isOpaque = false;
    /** The components that the asset under analysis removed from it. */
    removed: { component: LiveComponent; line: number }[] = [];

    constructor(readonly parent?: LiveNode) {
        parent?.children.push(this);
    }

    get path(): string {
        return !this.parent || this.parent.isScene ? this.name : `${this.parent.path}/${this.name}`;
    }

    /** As `getChildByPath` does. */
    find(path: string): LiveNode | undefined {
        const childOf = (node: LiveNode | undefined, name: string): LiveNode | undefined =>
            node?.children.find((child) => child.name === name);
        return path.split('/').filter(Boolean).reduce(childOf, this);
    }
}

export type LiveValue = string | null | undefined | LiveNode | LiveObject | LiveValue[];

export class LiveObject {
    readonly fields = new Map<string, LiveValue>();
    /** Set only on what the asset under analysis saves or overrides. The rest is reported for its own prefab. */
    line?: number;
    /** Where the asset under analysis spells its `msg`, if it does. */
    msgAt?: JsonPath;
    /** For what a nested prefab saves: where. */
    origin?: { path: string; line: number };

    constructor(readonly type: string) {}

    text(key: string): string {
        const value = this.fields.get(key);
        return typeof value === 'string' ? value : '';
    }

    nodeAt(key: string): LiveNode | undefined {
        const value = this.fields.get(key);
        return value instanceof LiveNode ? value : undefined;
    }

    /** The objects of a type that a list of its holds. */
    listed(key: string, type: string): LiveObject[] {
        const items = this.fields.get(key);
        return (Array.isArray(items) ? items : []).filter((item): item is LiveObject => (item as LiveObject)?.type === type);
    }
}

export class LiveComponent extends LiveObject {
    /** The node that each of a script's properties points at, or whose component it points at. */
    readonly references = new Map<string, LiveNode>();

    constructor(type: string, readonly node: LiveNode) {
        super(type);
    }
}

type Holder = LiveObject | LiveValue[];

const isListKey = (key: string): boolean => key === 'length' || /^\d+$/.test(key);
const isHolder = (value: LiveValue): value is Holder => value instanceof LiveObject || Array.isArray(value);

/**
 * The objects and lists along a property path, from the component to the holder of the last key. Those that held no handler
 * were not kept when the prefab was read, so they are made again here.
 */
function holdersAlong(component: LiveComponent, property: string[]): Holder[] {
    const holders: Holder[] = [component];
    property.slice(0, -1).forEach((key, at) => {
        const holder = holders[at];
        const held = Array.isArray(holder) ? holder[Number(key)] : holder.fields.get(key);
        const next = isHolder(held) ? held : isListKey(property[at + 1]) ? [] : new LiveObject('');
        if (!Array.isArray(holder)) holder.fields.set(key, next);
        else if (Number(key) < MAX_LIST_LENGTH) holder[Number(key)] = next;
        holders.push(next);
    });
    return holders;
}

/** Makes live values from one asset's saved ones, and applies that asset's overrides and links. */
export class Reviver {
    /** A property may point at a node that comes later in the asset, so these are filled in at the end. */
    private readonly references = new Map<LiveNode, { holder: LiveObject; key: string; index: number }>();

    constructor(private readonly path: string, private readonly isUnderAnalysis: boolean) {}

    fill<Live extends LiveObject>(object: Live, { fields, line, msgAt }: SavedObject): Live {
        if (this.isUnderAnalysis) Object.assign(object, { line, msgAt });
        else if (line !== undefined) object.origin = { path: this.path, line };
        fields?.forEach((value, key) => this.set(object, key, value));
        return object;
    }

    /** Like the engine, it skips an item past the end of its list. */
    override(component: LiveComponent, { property, value, source }: SavedOverride): void {
        const holders = holdersAlong(component, property);
        const holder = holders[holders.length - 1];
        const key = property[property.length - 1];
        if (!Array.isArray(holder)) this.set(holder, key, value);
        else if (key === 'length') holder.length = Math.max(0, Math.min(Math.trunc(Number(value)) || 0, MAX_LIST_LENGTH));
        else if (Number(key) < holder.length) holder[Number(key)] = this.revive(value);
        if (!source || !this.isUnderAnalysis) return;
        for (const each of holders.slice(1)) if (each instanceof LiveObject) each.line ??= source.line;
        if (Array.isArray(holder)) return;
        if (key === 'msg' || key === 'handler') holder.line = source.line;
        if (key === 'msg') holder.msgAt = source.valueAt;
    }

    link(component: LiveComponent, property: string[], node: LiveNode, line: number): void {
        if (property.length === 1) return void component.references.set(property[0], node);
        const holder = holdersAlong(component, property).pop()!;
        if (Array.isArray(holder)) return;
        holder.fields.set(property[property.length - 1], node);
        if (this.isUnderAnalysis) holder.line ??= line;
    }

    /** A saved node that is not in the tree keeps its stand-in, of which nothing is known. */
    resolve(nodes: Map<number, LiveNode>): void {
        this.references.forEach(({ holder, key, index }, standIn) => {
            if (holder.fields.get(key) === standIn) holder.fields.set(key, nodes.get(index) ?? standIn);
        });
    }

    private set(holder: LiveObject, key: string, value: SavedValue): void {
        const live = this.revive(value);
        holder.fields.set(key, live);
        if (live instanceof LiveNode) this.references.set(live, { holder, key, index: (value as { node: number }).node });
    }

    private revive(value: SavedValue): LiveValue {
        if (value === null || typeof value === 'string') return value;
        if (Array.isArray(value)) return value.map((item) => this.revive(item));
        if ('node' in value) return Object.assign(new LiveNode(), { isOpaque: true });
        return this.fill(new LiveObject(value.type), value);
    }
}
