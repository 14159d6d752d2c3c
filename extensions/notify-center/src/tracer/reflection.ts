/** Reads the game's objects without running any of its getters. */

const MAX_NAME = 100;

/** By prototype, for classes whose own name says nothing. */
export const givenNames = new WeakMap<object, string>();

export function ownValue(object: object, key: PropertyKey): unknown {
    return Object.getOwnPropertyDescriptor(object, key)?.value;
}

export function functionName(fn: unknown): string {
    const name = typeof fn === 'function' && ownValue(fn, 'name');
    return typeof name === 'string' ? name.slice(0, MAX_NAME) : '';
}

/** The name given to `@ccclass`, or else the constructor's. */
export function className(prototype: object | null): string {
    const registered = prototype && ownValue(prototype, '__classname__');
    if (typeof registered === 'string') return registered.replace(/^cc\./, '').slice(0, MAX_NAME);
    const name = (prototype && (givenNames.get(prototype) ?? functionName(ownValue(prototype, 'constructor')))) || 'Object';
    // Every class that `Eventify` makes has that name.
    return name === 'Eventified' ? className(Object.getPrototypeOf(prototype)) : name;
}

/** A class's name for the class itself, and for its objects. */
export function labelOf(value: object): string {
    return functionName(value) || className(Object.getPrototypeOf(value));
}

/** What a stack calls the object's class, which `@ccclass` does not change. */
export function constructorName(value: object): string {
    return functionName(ownValue(Object.getPrototypeOf(value) ?? value, 'constructor'));
}

/** Reads a built-in property such as a Map's size through the original getter, whatever a subclass has put in its place. */
export function builtIn<Value>(prototype: object, key: string): (object: object) => Value {
    const getter = Object.getOwnPropertyDescriptor(prototype, key)!.get!;
    return (object) => getter.call(object);
}

export const mapSize = builtIn<number>(Map.prototype, 'size');
export const setSize = builtIn<number>(Set.prototype, 'size');

/** Looking at a game's objects can throw, and the game must not notice that anybody looked. */
export function orElse<Value>(read: () => Value, fallback: Value): Value {
    try {
        return read();
    } catch {
        return fallback;
    }
}

/** A short number that stands for a text. */
export function hashOf(text: string): number {
    let hash = 0;
    for (let at = 0; at < text.length; at++) hash = (hash * 31 + text.charCodeAt(at)) | 0;
    return hash >>> 2;
}

export function isObject(value: unknown): value is object {
    return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

export function isPlain(value: unknown): value is object {
    return typeof value === 'object' && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** A function's own `toString` may have been replaced. */
export function sourceOf(method: unknown): string {
    return Function.prototype.toString.call(method);
}
