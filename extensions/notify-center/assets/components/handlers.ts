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
    handler: EventHandler | undefined;
    component: (Component & Methods) | undefined;
    node: Node | null;
    id: string;
    type: string;
    method: string;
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
    return { handler: undefined, component: undefined, node: null, id: '', type: '', method: '', aliveAt: 0, next: null };
}

/** It reads the handler that it remembers, so that the processor need not wait for the list to arrive from memory. */
export function isCurrent(receiver: Receiver, handler: EventHandler): boolean {
    const known = receiver.handler!;
    return receiver.aliveAt === destructions.count && known === handler && receiver.method === known.handler
        && receiver.node === known.target && receiver.id === known._componentId && receiver.type === known.component;
}

/** Finds the component that a handler names now. There is none unless it is alive. A scene may hold null for a handler. */
export function lookUp(receiver: Receiver, handler: EventHandler | undefined): void {
    const { component, aliveAt } = receiver;
    receiver.aliveAt = aliveAt && destructions.count;
    // Most often it is only that something else has been destroyed.
    if (component && isAlive(component) && isCurrent(receiver, handler!)) return;
    receiver.handler = handler;
    receiver.component = handler ? candidatesFor(handler).find(isAlive) : undefined;
    receiver.aliveAt = receiver.component ? destructions.count : 0;
    if (!handler) return;
    receiver.node = handler.target;
    receiver.id = handler._componentId;
    receiver.type = handler.component;
    receiver.method = handler.handler;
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
