import { MERGE_MARKER, Unreadable } from '../project/unreadable';
import type {
    Change, ListEdit, LocalId, SavedAsset, SavedBinding, SavedComponent, SavedHandler, SavedInstance, SavedLink, SavedNode,
} from './saved-asset';
import { list, SavedEntries, text, type Entry } from './saved-entries';

const MAX_LIST_LENGTH = 10_000;
const HANDLER_FIELDS = new Map<string, keyof SavedHandler>([
    ['_componentId', 'classId'], ['component', 'className'], ['handler', 'method'],
]);

// Each starts with a byte that is rare in saved assets, which is what makes the search quick.
const [MARKER, MSG, BINDINGS, REMOVALS] = [MERGE_MARKER, 'msg"', 'bindings"', 'vedComponents"'].map((sign) => Buffer.from(sign));

/** Every prefab instance saves a list of removed components. One that removes any can break a handler without naming it. */
function instancesMayChangeBindings(bytes: Buffer): boolean {
    const first = bytes.indexOf(REMOVALS);
    for (let at = first; at >= 0; at = bytes.indexOf(REMOVALS, at + 1)) {
        if (!/^\s*:\s*\[\s*\]/.test(bytes.toString('latin1', at + REMOVALS.length, at + REMOVALS.length + 16))) return true;
    }
    return first >= 0 && bytes.includes(BINDINGS);
}

function looksWhole(bytes: Buffer): boolean {
    return /^\ufeff?\s*\[/.test(bytes.toString('utf8', 0, 8)) && /\}\r?\n?\]\s*$/.test(bytes.subarray(-8).toString('latin1'));
}

/** The editor saves a `msg` for every binding and every MsgSender, whichever subclass holds it. */
export function mayUseMessages(bytes: Buffer): boolean {
    return !looksWhole(bytes) || bytes.includes(MARKER) || bytes.includes(MSG) || instancesMayChangeBindings(bytes);
}

class AssetReader {
    readonly targets = new Set<number>();
    readonly links: SavedLink[] = [];
    private readonly visited = new Set<Entry>();

    constructor(private readonly entries: SavedEntries) {}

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
            const fileId = this.entries.get(entry.__prefab)?.fileId;
            const component: SavedComponent = { index, type: text(entry.__type__), fileId };
            if (Array.isArray(entry.bindings)) component.bindings = entry.bindings.map((each) => this.binding(each, index));
            if ('msg' in entry) {
                const line = this.entries.line(index, 'msg');
                component.sender = { msg: text(entry.msg), line, hasPayloadType: 'payloadType' in entry };
            }
            return component;
        });
    }

    private binding(reference: any, holder: number): SavedBinding | null {
        const entry = this.entries.get(reference);
        if (entry?.__type__ !== 'MsgBinding') return null;
        const index = reference.__id__ ?? holder;
        const handlers = list(entry.handlers).map((each) => this.handler(each, index));
        return { msg: text(entry.msg), line: this.entries.line(index, 'msg'), handlers };
    }

    private handler(reference: any, holder: number): SavedHandler | null {
        const entry = this.entries.get(reference);
        if (!entry) return null;
        return {
            target: this.target(entry.target),
            classId: text(entry._componentId),
            className: text(entry.component),
            method: text(entry.handler),
            line: this.entries.line(reference.__id__ ?? holder, 'handler'),
        };
    }

    private target(reference: any): number | undefined {
        if (reference?.__id__ !== undefined) this.targets.add(reference.__id__);
        return reference?.__id__;
    }

    private localId(reference: unknown): LocalId {
        return list(this.entries.get(reference)?.localID).map(text);
    }

    private instance(info: Entry): SavedInstance {
        const { entries } = this;
        const instance = entries.get(info.instance) ?? {};
        return {
            prefabUuid: text(info.asset?.__uuid__),
            fileId: text(instance.fileId),
            overrides: entries.each(instance.propertyOverrides).flatMap(({ entry, index }) => {
                const change = this.change(list(entry.propertyPath).map(text), entry.value, index);
                return change ? [{ at: this.localId(entry.targetInfo), line: entries.line(index, 'value'), change }] : [];
            }),
            mountedChildren: entries.each(instance.mountedChildren)
                .map(({ entry }) => ({ at: this.localId(entry.targetInfo), nodes: this.nodes(entry.nodes) })),
            mountedComponents: entries.each(instance.mountedComponents)
                .map(({ entry }) => ({ at: this.localId(entry.targetInfo), components: this.components(entry.components) })),
            removedComponents: entries.each(instance.removedComponents)
                .map(({ entry, index }) => ({ at: this.localId(entry), line: entries.line(index) })),
        };
    }

    private change([first, ...path]: string[], value: any, holder: number): Change | undefined {
        if (first === '_name') return { of: 'name', name: text(value) };
        if (first === 'msg' && path.length === 0) return { of: 'sender', msg: text(value) };
        if (first !== 'bindings') return undefined;
        if (path.length <= 1) return { of: 'bindings', edit: listEdit(path[0], value, (each) => this.binding(each, holder)) };
        const binding = Number(path[0]);
        if (path[1] === 'msg') return { of: 'binding', binding, msg: text(value) };
        if (path[1] !== 'handlers') return undefined;
        if (path.length <= 3) {
            return { of: 'handlers', binding, edit: listEdit(path[2], value, (each) => this.handler(each, holder)) };
        }
        const handler = Number(path[2]);
        if (path[3] === 'target') return { of: 'handler', binding, handler, fields: { target: this.target(value) } };
        const field = HANDLER_FIELDS.get(path[3]);
        return field && { of: 'handler', binding, handler, fields: { [field]: text(value) } };
    }

    private link(entry: Entry, index: number): void {
        const [first, binding, second, handler, last] = list(entry.propertyPath);
        const target = first === 'bindings' && second === 'handlers' && last === 'target' ? this.target(entry.target) : undefined;
        if (target === undefined || !entry.source) return;
        this.links.push({
            source: entry.source.__id__,
            sourceAt: entry.sourceInfo ? this.localId(entry.sourceInfo) : undefined,
            binding: Number(binding),
            handler: Number(handler),
            target,
            targetAt: this.localId(entry.targetInfo),
            line: this.entries.line(index),
        });
        this.targets.add(entry.source.__id__);
    }
}

function listEdit<Item>(key: string | undefined, value: unknown, read: (reference: unknown) => Item | null): ListEdit<Item> {
    if (key === undefined) return { items: list(value).map(read) };
    if (key !== 'length') return { index: Number(key), item: read(value) };
    return { length: Math.max(0, Math.min(Math.trunc(Number(value)) || 0, MAX_LIST_LENGTH)) };
}

export function readSavedAsset(path: string, source: string): SavedAsset {
    const entries = new SavedEntries(source);
    const reader = new AssetReader(entries);
    const [root] = reader.nodes([entries.all[0]?.scene ?? entries.all[0]?.data]);
    if (!root) throw new Unreadable('it is not a saved scene or prefab');
    return { kind: 'asset', path, root, links: reader.links, targets: reader.targets };
}
