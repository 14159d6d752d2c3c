/** What can be told of an object by the engine's own marks on it. */
import { CCObject } from 'cc';
import { Bus } from '../../assets/core/bus';
import { MsgEmitter } from '../../assets/core/emitter';
import { isObject, ownValue } from './reflection';

/** The field in which an EventTarget keeps its listeners. */
export const TABLE = '_callbackTable';

export function isEventTarget(value: unknown): value is object {
    return isObject(value) && isObject(ownValue(value, TABLE));
}

export function isOurBus(value: unknown): boolean {
    return value instanceof Bus || value instanceof MsgEmitter;
}

/** Whether this is one of the engine's registered classes, or its prototype. */
export function isEngineClass(holder: object): boolean {
    const prototype = typeof holder === 'function' ? ownValue(holder, 'prototype') : holder;
    return isObject(prototype) && String(ownValue(prototype, '__classname__')).startsWith('cc.');
}

/** Whether it is past its onDestroy, the last place where it could have unsubscribed. */
export function isDestroyed(target: unknown): boolean {
    try {
        return target instanceof CCObject && !target.isValid;
    } catch {
        // A revoked Proxy throws at every touch.
        return false;
    }
}
