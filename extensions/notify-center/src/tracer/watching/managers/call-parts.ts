/** Picks a manager's arguments apart by type, since their order varies: `on(name, fn, target)`, `on(name, target, fn)`. */
import { isObject, isPlain, labelOf, ownValue } from '../../reflection';
import type { Method } from '../../wraps';
import { isName, nameOf } from '../names';
import type { SendCall } from '../ways';

const NAME_FIELDS = ['type', 'name', 'eventName', 'event', 'cmd', 'id', '_type', '_name'];

export interface ListenerParts {
    /** The name as the game gave it. A signal has none. */
    key: unknown;
    listener: Method | undefined;
    target: unknown;
}

export function listenerParts(args: unknown[]): ListenerParts {
    const functions = args.filter((each) => typeof each === 'function') as Method[];
    const listener = functions.find((each) => !isClass(each)) ?? functions[functions.length - 1];
    const before = listener ? args.slice(0, args.indexOf(listener)) : args;
    // A number after the listener is a priority. With no plain name, a class before it is that of the events.
    const key = before.find(isName) ?? args.find((each) => typeof each === 'string') ?? before.find(isClass);
    const objects = args.filter((each) => isObject(each) && each !== key && each !== listener);
    return { key, listener, target: objects.find((each) => !isPlain(each)) ?? objects[0] };
}

/** An event object is named by its class where somebody listens to that, and else by a field. */
export function sendParts(method: string, args: unknown[], isHeard: (name: string) => boolean): SendCall | undefined {
    const first = args[0];
    if (isName(first) || typeof first === 'function' || (first === undefined && args.length > 0)) {
        return { method, form: 'name', name: nameOf(first), key: first, nameField: undefined, payload: args.slice(1) };
    }
    if (!isObject(first)) return undefined;
    const className = isPlain(first) ? undefined : labelOf(first);
    const nameField = className && isHeard(className) ? undefined : NAME_FIELDS.find((each) => isName(ownValue(first, each)));
    const key = nameField ? ownValue(first, nameField) : className && ownValue(Object.getPrototypeOf(first), 'constructor');
    return key === undefined ? undefined : { method, form: 'event', name: nameOf(key), key, nameField, payload: args };
}

/** In loose ES5 a class is a plain function, but one with methods, a base class or static members. */
function isClass(value: unknown): boolean {
    const prototype = typeof value === 'function' && Object.getOwnPropertyDescriptor(value, 'prototype');
    if (!prototype || !isObject(prototype.value)) return false;
    const hasMembers = Object.keys(value as object).length + Object.keys(prototype.value).length > 0;
    return !prototype.writable || hasMembers || !isPlain(prototype.value);
}
