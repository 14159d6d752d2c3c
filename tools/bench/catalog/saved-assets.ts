import { RUNTIME_CLASSES } from '../../../extensions/notify-center/src/catalog/scripts/runtime-api';

/** Builds scenes and prefabs as object graphs, and saves them in the editor's format. The catalog's tests use it too. */

export type Saved = Record<string, any>;

const idOf = (name: string): string => RUNTIME_CLASSES.find((each) => each.name === name)!.component!.id;
const VALUE_TYPES = /^cc\.(Vec[23]|Quat|Size|Color)$/;
const vec3 = (x: number): Saved => ({ __type__: 'cc.Vec3', x, y: x, z: x });
const targetInfo = (localID: string[]): Saved => ({ __type__: 'cc.TargetInfo', localID });

/** In a prefab, a node's file id is its name, and a component's is `name/index`. */
export function node(name: string, components: Saved[] = [], children: Saved[] = []): Saved {
    const result: Saved = {
        __type__: 'cc.Node', _name: name, _objFlags: 0, __editorExtras__: {}, _parent: null, _children: children, _active: true,
        _components: [], _prefab: null, _lpos: vec3(0), _lrot: { __type__: 'cc.Quat', x: 0, y: 0, z: 0, w: 1 }, _lscale: vec3(1),
        _mobility: 0, _layer: 33554432, _euler: vec3(0), _id: '',
    };
    for (const child of children) child._parent = result;
    return attach(result, ...components);
}

export function attach(holder: Saved, ...components: Saved[]): Saved {
    for (const each of components) holder._components.push(Object.assign(each, { node: holder }));
    return holder;
}

export function component(type: string, properties: Saved = {}): Saved {
    const base = { __type__: type, _name: '', _objFlags: 0, __editorExtras__: {}, node: null, _enabled: true, __prefab: null };
    return { ...base, ...properties, _id: '' };
}

export const listener = (bindings: Saved[], type = idOf('MsgListener')): Saved => component(type, { bindings, lifetime: 0 });

export function sender(msg: string, type = idOf('MsgSender')): Saved {
    return component(type, { msg, trigger: 2, delivery: 0, payloadType: 0, payload: '', payloadNode: null });
}

export function binding(msg: string, ...handlers: Saved[]): Saved {
    return { __type__: 'MsgBinding', msg, handlers, once: false, priority: 0, skipCurrent: false };
}

export function handler(target: Saved | null, classId: string, method: string): Saved {
    return { __type__: 'cc.ClickEvent', target, component: '', _componentId: classId, handler: method, customEventData: '' };
}

export const button = (...clickEvents: (Saved | null)[]): Saved => component('cc.Button', { clickEvents, _interactable: true });

export const animation = (...clips: string[]): Saved =>
    component('cc.Animation', { _clips: clips.map((uuid) => ({ __uuid__: uuid })) });

/** A clip with one frame event for each method. */
export function clipText(...methods: string[]): string {
    const events = methods.map((func, at) => ({ frame: at / 10, func, params: [] }));
    return JSON.stringify([{ __type__: 'cc.AnimationClip', _duration: 1, _tracks: [], _events: events }], undefined, 2);
}

export interface InstanceChanges {
    /** Each is a local id, a property path with dots, and a value. */
    overrides?: [string[], string, unknown][];
    children?: [string[], ...Saved[]][];
    components?: [string[], ...Saved[]][];
    removed?: string[][];
}

/** The instance's own file id is its name too. */
export function instance(name: string, prefab: { uuid: string; root: string }, changes: InstanceChanges = {}): Saved {
    const { overrides = [], children = [], components = [], removed = [] } = changes;
    const result: Saved = { __type__: 'cc.Node', _objFlags: 0, _parent: null, __editorExtras__: {} };
    result._prefab = {
        __type__: 'cc.PrefabInfo',
        root: result,
        asset: { __uuid__: prefab.uuid, __expectedType__: 'cc.Prefab' },
        fileId: prefab.root,
        instance: {
            __type__: 'cc.PrefabInstance',
            fileId: name,
            prefabRootNode: null,
            mountedChildren: children
                .map(([at, ...nodes]) => ({ __type__: 'cc.MountedChildrenInfo', targetInfo: targetInfo(at), nodes })),
            mountedComponents: components
                .map(([at, ...rest]) => ({ __type__: 'cc.MountedComponentsInfo', targetInfo: targetInfo(at), components: rest })),
            propertyOverrides: [[[prefab.root], '_name', name] as [string[], string, unknown], ...overrides].map(
                ([at, path, value]) =>
                    ({ __type__: 'CCPropertyOverrideInfo', targetInfo: targetInfo(at), propertyPath: path.split('.'), value })),
            removedComponents: removed.map(targetInfo),
        },
        targetOverrides: null,
    };
    return result;
}

/** A reference to a node inside a prefab instance. */
export function link(source: Saved, sourceAt: string[] | null, path: string, target: Saved, targetAt: string[]): Saved {
    return {
        __type__: 'cc.TargetOverrideInfo',
        source,
        sourceInfo: sourceAt && targetInfo(sourceAt),
        propertyPath: path.split('.'),
        target,
        targetInfo: targetInfo(targetAt),
    };
}

function serialize(asset: Saved): string {
    const entries: Saved[] = [];
    const ids = new Map<Saved, number>();
    const encode = (value: any): unknown => {
        if (Array.isArray(value)) return value.map(encode);
        if (!value?.__type__ || VALUE_TYPES.test(value.__type__)) return value;
        if (!ids.has(value)) {
            const entry: Saved = {};
            ids.set(value, entries.push(entry) - 1);
            for (const key of Object.keys(value)) entry[key] = encode(value[key]);
        }
        return { __id__: ids.get(value) };
    };
    encode(asset);
    return JSON.stringify(entries, undefined, 2);
}

const descendants = (top: Saved): Saved[] => [top, ...(top._children ?? []).flatMap(descendants)];

function rootInfo(top: Saved, links: Saved[]): Saved {
    const nestedPrefabInstanceRoots = descendants(top).filter((each) => each._prefab?.instance);
    return { __type__: 'cc.PrefabInfo', instance: null, targetOverrides: links, nestedPrefabInstanceRoots };
}

export function sceneText(children: Saved[], links: Saved[] = []): string {
    const scene = Object.assign(node('scene', [], children), { __type__: 'cc.Scene' });
    for (const each of descendants(scene)) if (each._components) each._id = `id-${each._name}`;
    scene._prefab = rootInfo(scene, links);
    return serialize({ __type__: 'cc.SceneAsset', _name: 'scene', _objFlags: 0, _native: '', scene });
}

export function prefabText(root: Saved, links: Saved[] = []): string {
    const prefab = { __type__: 'cc.Prefab', _name: root._name, _objFlags: 0, _native: '', data: root };
    for (const each of descendants(root).filter(({ _components }) => _components)) {
        each._prefab = { __type__: 'cc.PrefabInfo', root, asset: prefab, fileId: each._name, instance: null };
        each._components.forEach((held: Saved, at: number) => {
            held.__prefab = { __type__: 'cc.CompPrefabInfo', fileId: `${each._name}/${at}` };
        });
    }
    Object.assign(root._prefab, rootInfo(root, links));
    return serialize(prefab);
}
