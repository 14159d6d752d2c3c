import { VALUE_TYPES } from '../wire/value-types';
import { className, ownValue } from './reflection';
import type { World } from './world';

/** What a snapshot needs to know of an object's class. */
export interface Shape {
    kind: 'plain' | 'instance' | 'map' | 'set' | 'typed' | 'buffer' | 'view' | 'date' | 'regexp' | 'error'
        | 'node' | 'component' | 'asset' | 'value';
    name: string;
}

const PLAIN: Shape = { kind: 'plain', name: '' };

/** Sorts objects by class, working each class out once. */
export class Shapes {
    private readonly byPrototype = new WeakMap<object, Shape>();

    constructor(private readonly world: World) {}

    of(value: object): Shape {
        const prototype = Object.getPrototypeOf(value);
        if (prototype === Object.prototype || prototype === null) return PLAIN;
        let shape = this.byPrototype.get(prototype);
        if (!shape) {
            const name = className(prototype);
            const isFromOtherRealm = name === 'Object' && Object.getPrototypeOf(prototype) === null;
            shape = isFromOtherRealm ? PLAIN : { kind: this.world.roleOf(value) ?? kindOf(value, prototype), name };
            this.byPrototype.set(prototype, shape);
        }
        return shape;
    }
}

function kindOf(value: object, prototype: object): Shape['kind'] {
    if (value instanceof Map) return 'map';
    if (value instanceof Set) return 'set';
    if (ArrayBuffer.isView(value)) return value instanceof DataView ? 'view' : 'typed';
    if (value instanceof ArrayBuffer) return 'buffer';
    if (value instanceof Date) return 'date';
    if (value instanceof RegExp) return 'regexp';
    if (value instanceof Error) return 'error';
    if (VALUE_TYPES.has(className(prototype)) && String(ownValue(prototype, '__classname__')).startsWith('cc.')) return 'value';
    for (let base: object | null = prototype; base; base = Object.getPrototypeOf(base)) {
        if (ownValue(base, '__classname__') === 'cc.Asset') return 'asset';
    }
    return 'instance';
}
