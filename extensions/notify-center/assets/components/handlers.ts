// Finds what EventHandlers name. Their own `emit` searches each time, calls destroyed components, and hides mistakes.
import { Component, EventHandler, isValid, js, Node } from 'cc';
import { DEBUG } from 'cc/env';
import { shared } from '../core/shared';
import type { MsgName } from '../core/types';
import { describe, reportOnce } from '../engine/describe';
import { destructions, isGone } from '../engine/destruction';

type Methods = Record<string, (data: unknown, customEventData: string, msg: MsgName, src: unknown) => unknown>;

/** What one of a binding's handlers named when it was last called. `next` is for the following handler. */
export interface Receiver {
    component: (Component & Methods) | undefined;
    node: Node | null;
    type: string;
    /** The `destructions.count` at which the component was last seen alive. */
    aliveAt: number;
    next: Receiver | null;
}

function typeOf({ _componentId: id, component: name }: EventHandler): (new () => unknown) | undefined {
    // The saved class id wins over a class name set from code, as in the engine.
    return id ? js.getClassById(id) : js.getClassByName(name);
}

function candidatesFor(handler: EventHandler): (Component & Methods)[] {
    const type = typeOf(handler);
    return (handler.target?.components || []).filter((each) => type && each instanceof type) as (Component & Methods)[];
}

export function createReceiver(): Receiver {
    return { component: undefined, node: null, type: '', aliveAt: 0, next: null };
}

/** The component that a handler names now, if it is alive. */
export function componentOf(receiver: Receiver, handler: EventHandler): (Component & Methods) | undefined {
    const type = handler._componentId || handler.component;
    const isSame = receiver.node === handler.target && receiver.type === type;
    if (!isSame || receiver.aliveAt !== destructions.count) {
        const isStillGood = isSame && receiver.component && isAlive(receiver.component);
        if (!isStillGood) receiver.component = candidatesFor(handler).find(isAlive);
        receiver.node = handler.target;
        receiver.type = type;
        receiver.aliveAt = receiver.component ? destructions.count : 0;
    }
    return receiver.component;
}

function isAlive(component: Component): boolean {
    return !isGone(component);
}

export function missHandler(owner: Component, handler: EventHandler, msg: MsgName): void {
    // An earlier handler may have switched scenes, which destroys the listener and its handlers' nodes on the spot.
    const fault = isValid(owner) && checkHandler(owner, handler, msg);
    if (DEBUG) shared.observer?.handlerMissing(`${handler.handler}: ${fault || 'its component is being destroyed'}`);
}

/** Reports a handler that cannot be called, and says why. One whose component is only being destroyed is no mistake. */
export function checkHandler(owner: Component, handler: EventHandler, msg: MsgName): string {
    const component = candidatesFor(handler)[0];
    if (component && typeof component[handler.handler] === 'function') return '';
    const fault = DEBUG ? explain(handler, component) : 'it is missing';
    reportOnce(owner, `cannot call ${handler.handler ? `the handler "${handler.handler}"` : 'a handler'}: ${fault}`, msg);
    return fault;
}

function explain(handler: EventHandler, component: Component | undefined): string {
    const { target, handler: method } = handler;
    const typeName = handler._componentId || handler.component;
    const type = typeOf(handler);
    if (!target) return 'it has no node';
    if (!isValid(target)) return 'its node has been destroyed';
    if (!typeName) return `it names no component of ${describe(target)}`;
    if (!type) return `there is no component class "${typeName}"`;
    if (!component) return `${describe(target)} has no ${js.getClassName(type)}`;
    return method ? `"${method}" is not a method of ${describe(component)}` : `it names no method of ${describe(component)}`;
}
