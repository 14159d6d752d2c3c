/** What can be told of a listener from the function itself. */
import { functionName, hashOf, isObject, ownValue, sourceOf } from './reflection';

const MAX_SOURCE = 400;
const MAX_FIELDS = 200;

/** Each function that some bus was seen to hold. */
export const everSubscribed = new WeakSet<object>();

/** The name under which its target keeps it, for an arrow function in a field has none of its own, or else its own. */
export function methodName(listener: unknown, target: unknown): string {
    const name = functionName(listener).replace(/^(bound )+/, '');
    if (name || !isObject(target)) return name;
    const holders = [target, Object.getPrototypeOf(target) ?? target];
    for (const holder of holders) {
        const key = Object.getOwnPropertyNames(holder).slice(0, MAX_FIELDS).find((each) => ownValue(holder, each) === listener);
        if (key) return key;
    }
    return '';
}

/** The same for closures made from one source text. A bound function shows no source, and gives 0. */
export function codeOf(listener: unknown): number {
    const source = sourceOf(listener);
    return source.endsWith('[native code] }') ? 0 : hashOf(source.length + source.slice(0, MAX_SOURCE));
}
