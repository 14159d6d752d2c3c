import { Component, director, type EventHandler, js, Node, Scene } from 'cc';
import { MsgListener } from '../../assets/components/msg-listener';
import { routesNear } from '../../assets/components/routes';
import { deliverToBindings } from '../../assets/components/wiring';
import { hooks } from '../../assets/core/hooks';
import type { RegistrationView } from '../../assets/core/observer';
import { forEachRegistration } from '../../assets/core/registry';
import type { RemovalCause } from '../wire/events';
import { functionName } from './reflection';
import type { World } from './world';

function roleOf(value: unknown): ReturnType<World['roleOf']> {
    return value instanceof Component ? 'component' : value instanceof Node ? 'node' : undefined;
}

function nameOf({ _componentId: id, component, handler }: EventHandler): string {
    const type = id && js.getClassById(id);
    return `${type ? js.getClassName(type) : component || '?'}.${handler}`;
}

function handlerOf({ listener, target, name }: RegistrationView): string {
    if (listener !== deliverToBindings) return functionName(listener);
    const names: string[] = [];
    for (const route of routesNear((target as MsgListener)._msgWiring!, name)) {
        if (route.name === name) route.binding.handlers?.forEach((handler) => handler && names.push(nameOf(handler)));
    }
    return names.join(', ') || 'onMsg';
}

function causeOfRemoval({ listener, target }: RegistrationView, released: boolean): RemovalCause {
    // A MsgListener that was never active, and a pending `wait`, are meant to be released by the bus.
    if (released) return target instanceof MsgListener || functionName(listener) === 'waiting' ? 'destroyed' : 'leaked';
    const role = roleOf(target);
    if (!role) return 'removed';
    if (hooks.isGone(target)) return 'destroyed';
    const isEnabled = role === 'node' ? (target as Node).activeInHierarchy : (target as Component).enabledInHierarchy;
    return isEnabled ? 'removed' : 'disabled';
}

export const engineWorld: World = {
    frame: () => director.getTotalFrames(),
    roleOf,
    isScene: (node) => node instanceof Scene,
    isPersistent: (node) => director.isPersistRootNode(node as Node),
    forEachRegistration,
    handlerOf,
    causeOfRemoval,
};
