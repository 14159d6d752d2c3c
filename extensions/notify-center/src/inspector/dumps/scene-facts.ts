import type { ComponentClass } from '../../catalog/types';
import type { EditorPort } from '../../ui/editor-port';
import { isListener, valuesOf, type BindingFields, type Dump, type Fields, type HandlerFields, type NodeReference } from './dump';

/** The part of the editor's `INode` that the inspector uses. */
export interface NodeDump {
    name: Dump<string>;
    active: Dump<boolean>;
    parent?: NodeReference;
    __comps__?: Dump[];
    __prefab__?: unknown;
}

export interface InspectorPort extends EditorPort {
    /** Resolves to nothing when the open scene has no such node. */
    queryNode(uuid: string): Promise<NodeDump | null | undefined>;
    isEditingPrefab(): boolean;
}

/** What the notes need beyond the component's own dump. What is absent is not known yet, and gives no note. */
export interface SceneFacts {
    /** Null for a node that no longer exists. */
    nodes: ReadonlyMap<string, NodeDump | null>;
    classes: readonly ComponentClass[];
    /** The open asset is a prefab, not a scene. */
    isPrefab: boolean;
}

export const NO_FACTS: SceneFacts = { nodes: new Map(), classes: [], isPrefab: false };

/** A binding's handlers on every selected node. */
export function handlersOf(binding: BindingFields): HandlerFields[] {
    return valuesOf(binding.handlers).flatMap((handlers) => (handlers ?? []).map((handler) => handler.value)).filter(Boolean);
}

/** As in the engine, the class id wins over the class name. */
export function classKeyOf(handler: HandlerFields): string {
    return handler._componentId.value || handler.component.value;
}

export function ownNodesOf({ value: fields }: Dump<Fields>): string[] {
    return fields.node ? valuesOf(fields.node as NodeReference).map(({ uuid }) => uuid) : [];
}

export async function readSceneFacts(port: InspectorPort, component: Dump<Fields>): Promise<SceneFacts> {
    const nodes = new Map<string, NodeDump | null>();
    const isPrefab = port.isEditingPrefab();
    const asked = new Set<string>();
    async function read(uuid: string | undefined): Promise<NodeDump | null | undefined> {
        if (!uuid || asked.has(uuid)) return undefined;
        asked.add(uuid);
        await port.queryNode(uuid).then((node) => nodes.set(uuid, node ?? null), () => undefined);
        return nodes.get(uuid);
    }
    async function readUpToPrefabRoot(uuid: string | undefined): Promise<void> {
        const node = await read(uuid);
        if (isPrefab && node?.__prefab__) await readUpToPrefabRoot(node.parent?.value?.uuid);
    }

    const bindings = isListener(component) ? component.value.bindings.value.filter((binding) => binding.value) : [];
    const handlers = bindings.flatMap((binding) => handlersOf(binding.value));
    await Promise.all(ownNodesOf(component).map(readUpToPrefabRoot));
    await Promise.all(handlers.map((handler) => read(handler.target.value?.uuid)));
    const keys = Array.from(new Set(handlers.map(classKeyOf).filter(Boolean)));
    const classes = keys.length > 0 ? await port.request<ComponentClass[]>('query-classes', keys).catch(() => []) : [];
    return { nodes, classes, isPrefab };
}
