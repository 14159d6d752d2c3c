import { Unreadable } from '../project/unreadable';
import { NODE_FIELDS, TEXT_FIELDS, ValueReader } from './read-values';
import {
    isEngineClass, mountsScript, type LocalId, type SavedAsset, type SavedComponent, type SavedInstance, type SavedLink,
    type SavedNode, type SavedOverride,
} from './saved-asset';
import { list, SavedEntries, text, type Entry } from './saved-entries';

function referencesIn(entry: Entry): SavedComponent['references'] {
    const properties = Object.keys(entry).filter((key) => key !== '__prefab' && typeof entry[key]?.__id__ === 'number');
    return properties.map((key) => [key, entry[key].__id__]);
}

class AssetReader {
    readonly links: SavedLink[] = [];
    readonly values: ValueReader;
    isOfInterest = false;
    private readonly visited = new Set<Entry>();

    constructor(private readonly entries: SavedEntries) {
        this.values = new ValueReader(entries);
    }

    nodes(references: unknown): SavedNode[] {
        const nodes: SavedNode[] = [];
        for (const { entry, index } of this.entries.each(references)) {
            // A bad merge can list one node twice, or under itself.
            if (this.visited.has(entry)) continue;
            this.visited.add(entry);
            const info = this.entries.get(entry._prefab);
            for (const link of this.entries.each(info?.targetOverrides)) this.link(link.entry, link.index);
            nodes.push({
                index,
                name: text(entry._name),
                isScene: entry.__type__ === 'cc.Scene',
                uuid: text(entry._id) || undefined,
                fileId: info?.fileId,
                children: this.nodes(entry._children),
                components: this.components(entry._components),
                instance: info?.instance ? this.instance(info) : undefined,
            });
        }
        return nodes;
    }

    private components(references: unknown): SavedComponent[] {
        return this.entries.each(references).map(({ entry, index }) => {
            const component = this.values.component(entry, index) as SavedComponent;
            component.index = index;
            component.fileId = this.entries.get(entry.__prefab)?.fileId;
            component.references = isEngineClass(component.type) ? [] : referencesIn(entry);
            if (component.fields) this.isOfInterest = true;
            return component;
        });
    }

    private localId(reference: unknown): LocalId {
        return list(this.entries.get(reference)?.localID).map(text);
    }

    private instance(info: Entry): SavedInstance {
        const { entries } = this;
        const instance = entries.get(info.instance) ?? {};
        const removedComponents = entries.each(instance.removedComponents)
            .map(({ entry, index }) => ({ at: this.localId(entry), line: entries.line(index) }));
        const mountedComponents = entries.each(instance.mountedComponents)
            .map(({ entry }) => ({ at: this.localId(entry.targetInfo), components: this.components(entry.components) }));
        // Removing a component can break a handler without naming it, and adding a script can answer a frame event.
        if (removedComponents.length > 0 || mountsScript(mountedComponents)) this.isOfInterest = true;
        return {
            prefabUuid: text(info.asset?.__uuid__),
            fileId: text(instance.fileId),
            overrides: entries.each(instance.propertyOverrides).flatMap(({ entry, index }) => this.override(entry, index) ?? []),
            mountedChildren: entries.each(instance.mountedChildren)
                .map(({ entry }) => ({ at: this.localId(entry.targetInfo), nodes: this.nodes(entry.nodes) })),
            mountedComponents,
            removedComponents,
        };
    }

    private override(entry: Entry, index: number): SavedOverride | undefined {
        const property = list(entry.propertyPath).map(text);
        const key = property[property.length - 1];
        const at = this.localId(entry.targetInfo);
        if (key === '_name' || key === 'length') return { at, property, value: text(entry.value) };
        const valueAt = [index, 'value'];
        // A component's own `target` or `handler` is not a handler's.
        const isField = property.length > 1 ? NODE_FIELDS.includes(key) || TEXT_FIELDS.includes(key) : key === 'msg';
        const held = property[0] === '_clips' ? this.values.clips(entry.value, index) : undefined;
        const value = held ?? (isField ? this.values.field(key, entry.value, valueAt) : this.values.search(entry.value, valueAt));
        if (!isField && !value) return entry.value === null || Array.isArray(entry.value) ? { at, property, value } : undefined;
        this.isOfInterest = true;
        return { at, property, value, source: { line: this.entries.line(index, 'value'), valueAt } };
    }

    private link(entry: Entry, index: number): void {
        const property = list(entry.propertyPath).map(text);
        const source = entry.source?.__id__;
        const target = entry.target?.__id__;
        const isOfHandler = property.length > 1 && NODE_FIELDS.includes(property[property.length - 1]);
        if (source === undefined || target === undefined || !(isOfHandler || property.length === 1)) return;
        const sourceAt = entry.sourceInfo ? this.localId(entry.sourceInfo) : undefined;
        const targetAt = this.localId(entry.targetInfo);
        this.links.push({ source, sourceAt, property, target, targetAt, line: this.entries.line(index) });
        if (!isOfHandler) return;
        this.values.targets.add(source).add(target);
        this.isOfInterest = true;
    }
}

export function readSavedAsset(path: string, source: string): SavedAsset {
    const entries = new SavedEntries(source);
    const reader = new AssetReader(entries);
    const [root] = reader.nodes([entries.all[0]?.scene ?? entries.all[0]?.data]);
    if (!root) throw new Unreadable('it is not a saved scene or prefab');
    return { path, root, links: reader.links, targets: reader.values.targets, isOfInterest: reader.isOfInterest };
}

/** The values of `msg` properties and of their overrides, in text that is no longer JSON. */
export function namesInDamaged(source: string): string[] {
    return [...source.matchAll(/"msg"\s*(?::|\]\s*,\s*"value"\s*:)\s*"([^"\n]*)"/g)].map(([, name]) => name.trim());
}
