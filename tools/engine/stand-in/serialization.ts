import { defineClass, js, savedFieldsOf } from './classes';
import { Component } from './component';
import { Node, type Scene } from './node';
import { CCObject } from './object';

type Fields = Record<string, unknown>;

export class Asset extends CCObject {
    onLoaded(): void {}
}

export class SceneAsset extends Asset {
    scene: Scene | null = null;
}
defineClass('cc.SceneAsset', SceneAsset, ['_name', 'scene']);

export class Prefab extends Asset {
    data: Node | null = null;
}
defineClass('cc.Prefab', Prefab, ['_name', 'data']);

/** The references to other assets, which the caller fills in. */
class Details {
    uuidList: string[] = [];
    uuidObjList: object[] = [];
    uuidPropList: string[] = [];
}

/** Reads a scene or prefab as the editor saves it. Prefab instances inside it are not expanded. */
export function deserialize(records: Fields[], details = new Details()): unknown {
    const built = new Map<Fields, object | null>();

    function create(record: Fields): object | null {
        const id = record.__type__ as string | undefined;
        const type = id && js.getClassById(id);
        if (type) return new type();
        if (!id || id.startsWith('cc.')) return id && 'node' in record ? new Component() : {};
        console.error(`Can not find class '${id}'`);
        return null;
    }

    function read(value: unknown, owner: object, key: string): unknown {
        if (typeof value !== 'object' || !value) return value;
        if (Array.isArray(value)) return fill([], value as unknown as Fields, Object.keys(value));
        const record = value as Fields;
        if (typeof record.__id__ === 'number') return build(records[record.__id__]);
        if (typeof record.__uuid__ !== 'string') return build(record);
        details.uuidList.push(record.__uuid__);
        details.uuidObjList.push(owner);
        details.uuidPropList.push(key);
        return null;
    }

    function fill(object: object, record: Fields, keys: string[]): object {
        keys.filter((key) => key in record).forEach((key) => ((object as Fields)[key] = read(record[key], object, key)));
        return object;
    }

    function build(record: Fields): object | null {
        if (built.has(record)) return built.get(record)!;
        const object = create(record);
        built.set(record, object);
        if (object) fill(object, record, savedFieldsOf(object) ?? Object.keys(record));
        if (object instanceof Node) {
            object._id = (record._id as string) || object._id;
            object._components = object._components.filter(Boolean);
        }
        return object;
    }

    return build(records[0]);
}
deserialize.Details = Details;

export function instantiate(original: Node | Prefab): Node {
    const root = original instanceof Prefab ? original.data! : original;
    const inside = new Set<unknown>();
    root.walk((node) => inside.add(node));
    const copies = new Map<object, Fields>();

    function copy(value: unknown): unknown {
        if (typeof value !== 'object' || !value || value instanceof Asset) return value;
        if (Array.isArray(value)) return value.map(copy);
        if (value instanceof CCObject && !inside.has(value instanceof Component ? value.node : value)) return value;
        if (!copies.has(value)) {
            const twin = new (value.constructor as new () => Fields)();
            copies.set(value, twin);
            (savedFieldsOf(value) ?? Object.keys(value)).forEach((key) => (twin[key] = copy((value as Fields)[key])));
        }
        return copies.get(value);
    }

    const clone = copy(root) as Node;
    clone._parent = null;
    return clone;
}
