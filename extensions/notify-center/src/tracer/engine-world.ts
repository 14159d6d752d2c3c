import { Component, director, Node, Scene } from 'cc';
import { hooks } from '../../assets/core/hooks';
import type { RegistrationView } from '../../assets/core/observer';
import { forEachRegistration } from '../../assets/core/registry';
import type { RemovalCause } from '../wire/events';
import { functionName } from './reflection';
import type { World } from './world';

function roleOf(value: unknown): ReturnType<World['roleOf']> {
    return value instanceof Component ? 'component' : value instanceof Node ? 'node' : undefined;
}

function causeOfRemoval({ target }: RegistrationView, released: boolean): RemovalCause {
    if (released) return 'leaked';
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
    handlerOf: ({ listener }) => functionName(listener),
    causeOfRemoval,
};
