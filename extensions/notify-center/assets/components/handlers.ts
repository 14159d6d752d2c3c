// Calls EventHandlers. Their own `emit` looks the component up each time, calls destroyed ones, and is silent about mistakes.
import { Component, EventHandler, js, Node } from 'cc';
import { DEBUG } from 'cc/env';
import { report } from '../core/hooks';
import type { MsgName } from '../core/types';
import { doom, isGone } from './destruction';
import { mistakes } from './mistakes';

type Methods = Record<string, (data: unknown, customEventData: string, msg: MsgName, src: unknown) => void>;

/** What one of a binding's handlers named when it was last called. `next` is for the following handler. */
export interface Receiver {
    component: (Component & Methods) | undefined;
    node: Node | null;
    type: string;
    /** The `doom.count` at which the component was last seen alive. */
    aliveAt: number;
    next: Receiver | null;
}

function createReceiver(): Receiver {
    return { component: undefined, node: null, type: '', aliveAt: 0, next: null };
}

function lookUp(receiver: Receiver, { target, _componentId: id, component: name }: EventHandler): void {
    if (!receiver.component || receiver.node !== target || receiver.type !== (id || name)
        || (receiver.aliveAt !== doom.count && isGone(receiver.component))) {
        // The saved class id wins over a class name set from code, as in the engine.
        const type = id ? js.getClassById(id) : js.getClassByName(name);
        const found = type && target?.components?.find((component) => component instanceof type && !isGone(component));
        receiver.component = found as Receiver['component'];
        receiver.node = target;
        receiver.type = id || name;
    }
    receiver.aliveAt = receiver.component ? doom.count : 0;
}

export function callHandlers(
    owner: Component, handlers: EventHandler[], receiver: Receiver, src: unknown, data: unknown, msg: MsgName,
): void {
    for (let at = 0; at < handlers.length; at++) {
        const handler = handlers[at];
        if (at) receiver = receiver.next || (receiver.next = createReceiver());
        if (!handler) continue;
        lookUp(receiver, handler);
        const component = receiver.component;
        try {
            if (component) component[handler.handler](data, handler.customEventData, msg, src);
            else if (DEBUG) mistakes.missedHandler(owner, handler, msg);
        } catch (error) {
            handlerFailed(error, owner, handler, component!, msg);
        }
    }
}

/** A missing method shows as a throw, so that calling a present one costs no check. */
export function handlerFailed(error: unknown, owner: Component, handler: EventHandler, component: Methods, msg: MsgName): void {
    if (typeof component[handler.handler] === 'function') report(error, { kind: 'listener', msg, owner: component });
    else if (DEBUG) mistakes.missedHandler(owner, handler, msg);
}
