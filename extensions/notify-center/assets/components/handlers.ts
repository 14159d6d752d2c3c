// Calls EventHandlers. Their own `emit` looks the component up each time, calls destroyed ones, and is silent about mistakes.
import { Component, EventHandler, js, Node } from 'cc';
import { DEBUG } from 'cc/env';
import { report } from '../core/hooks';
import type { MsgName } from '../core/types';
import { doom, isGone } from './destruction';
import { mistakes } from './mistakes';

/** The component that a handler named when it was last called. */
export interface Receiver {
    component: Component | undefined;
    node: Node | null;
    type: string;
    /** The `doom.count` at which the component was last seen alive. */
    aliveAt: number;
}

/** The saved class id wins over a class name set from code, as in the engine. */
export function componentOf(handler: EventHandler): Component | undefined {
    const type = handler._componentId ? js.getClassById(handler._componentId) : js.getClassByName(handler.component);
    return type && handler.target?.components?.find((component) => component instanceof type && !isGone(component));
}

export function callHandlers(
    owner: Component, handlers: EventHandler[], receivers: Receiver[], src: unknown, data: unknown, msg: MsgName,
): void {
    for (let at = 0; at < handlers.length; at++) {
        const handler = handlers[at];
        if (!handler) continue;
        const type = handler._componentId || handler.component;
        let receiver = receivers[at];
        if (!receiver?.component || receiver.node !== handler.target || receiver.type !== type
            || (receiver.aliveAt !== doom.count && isGone(receiver.component))) {
            receiver = receivers[at] = { component: componentOf(handler), node: handler.target, type, aliveAt: 0 };
        }
        receiver.aliveAt = doom.count;
        const method = (receiver.component as unknown as Record<string, unknown> | undefined)?.[handler.handler];
        try {
            if (typeof method === 'function') method.call(receiver.component, data, handler.customEventData, msg, src);
            else if (DEBUG) mistakes.missedHandler(owner, handler, msg);
        } catch (error) {
            report(error, { kind: 'listener', msg, owner: receiver.component });
        }
    }
}
