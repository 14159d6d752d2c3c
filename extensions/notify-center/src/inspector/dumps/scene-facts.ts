import { isEngineClass } from '../../catalog/assets/saved-asset';
import type { ComponentClass } from '../../catalog/types';
import type { EditorPort } from '../../ui/editor-port';
import { isListener, ownNodesOf, valuesOf, type BindingFields, type Dump, type Fields, type HandlerFields } from './dump';

/** The part of the editor's `INode` that the inspector uses. */
export interface NodeDump {
    name: Dump<string>;
    __comps__?: Dump[];
}

export interface InspectorPort extends EditorPort {
    /** Resolves to nothing when the open scene has no such node. */
    queryNode(uuid: string): Promise<NodeDump | null | undefined>;
    /** Writes a field of a node that is no longer selected. */
    setProperty(uuid: string, field: Dump<string>, value: string): void;
}

/** What the notes need beyond the component's own dump. What is absent is not known yet, and gives no note. */
export interface SceneFacts {
    /** Null for a node that no longer exists. */
    nodes: ReadonlyMap<string, NodeDump | null>;
    classes: readonly ComponentClass[];
}

export const NO_FACTS: SceneFacts = { nodes: new Map(), classes: [] };

/** A binding's handlers on every selected node. */
export function handlersOf(binding: BindingFields): HandlerFields[] {
    return valuesOf(binding.handlers).flatMap((handlers) => (handlers ?? []).map((handler) => handler.value)).filter(Boolean);
}

/** As in the engine, the class id wins over the class name. */
export function classKeyOf(handler: HandlerFields): string {
    return handler._componentId.value || handler.component.value;
}

export interface ClickEvent {
    /** Such as `Button.clickEvents`. */
    label: string;
    handler: HandlerFields;
}

/** The saved events of a node's components, other than bindings. One that names no method is an unused slot. */
export function clickEventsOf(node: NodeDump | null | undefined): ClickEvent[] {
    return (node?.__comps__ ?? []).flatMap(({ type = '', value: fields }) => (
        Object.entries((fields ?? {}) as Fields)
            .filter(([key, field]) => field?.type === 'cc.ClickEvent' && !key.startsWith('_'))
            .flatMap(([key, field]) => (field.isArray ? field.value as Dump[] : [field]).map(({ value }) => (
                { label: `${type.replace(/^cc\./, '')}.${key}`, handler: value as HandlerFields }
            )))
            .filter(({ handler }) => handler?.handler?.value)
    ));
}

/** The class names of a node's components, other than the engine's. */
export function scriptClassesOf(node: NodeDump | null | undefined): string[] {
    return (node?.__comps__ ?? []).flatMap(({ type }) => (type && !isEngineClass(type) ? type : []));
}

export async function readSceneFacts(port: InspectorPort, component: Dump<Fields>): Promise<SceneFacts> {
    const nodes = new Map<string, NodeDump | null>();
    const read = (uuids: string[]): Promise<unknown> => Promise.all(
        Array.from(new Set(uuids))
            .filter((uuid) => uuid && !nodes.has(uuid))
            .map((uuid) => port.queryNode(uuid).then((node) => nodes.set(uuid, node ?? null), () => undefined)),
    );
    await read(ownNodesOf(component));

    const bindings = isListener(component) ? component.value.bindings.value.filter((binding) => binding.value) : [];
    const handlers = [
        ...bindings.flatMap((binding) => handlersOf(binding.value)),
        ...Array.from(nodes.values()).flatMap(clickEventsOf).map(({ handler }) => handler),
    ];
    await read(handlers.map((handler) => handler.target.value?.uuid));
    const own = ownNodesOf(component).flatMap((uuid) => scriptClassesOf(nodes.get(uuid)));
    const keys = Array.from(new Set([...handlers.map(classKeyOf), ...own].filter(Boolean)));
    const classes = keys.length > 0 ? await port.request<ComponentClass[]>('query-classes', keys).catch(() => []) : [];
    return { nodes, classes };
}
