import { Component, director, type EventHandler, EventTarget, isValid, js, Node, Scene } from 'cc';
import type { MsgBinding } from '../../assets/components/msg-binding';
import { MsgListener } from '../../assets/components/msg-listener';
import { mainBus } from '../../assets/core/notify-center';
import type { RegistrationView } from '../../assets/core/observer';
import { isGone } from '../../assets/engine/destruction';
import type { RemovalCause } from '../wire/events';
import { isDestroyed } from './engine-objects';
import { Homes } from './homes';
import { methodName } from './listeners';
import { givenNames } from './reflection';
import { currentFrames, type Frame } from './stacks';
import type { World } from './world';

let engineFiles: World['isEngineFile'] | undefined;
const isEngineFile = (file: string): boolean => (engineFiles ??= findEngineFiles())(file);

/** Has the engine call back, to see how a stack names its files. It is one bundle, or in the editor a tree of sources. */
function findEngineFiles(): World['isEngineFile'] {
    let frames: Frame[] = [];
    isValid({ get _objFlags(): number { frames = currentFrames(); return 0; } });
    // After the two frames that read the stack come the getter's, and then its caller's.
    const [own, engine] = frames.slice(2).map(({ file }) => file);
    if (!engine || engine === own) return () => false;
    const root = /^(.*[\\/])cocos[\\/]core[\\/]/.exec(engine)?.[1];
    return (file) => (root ? file.startsWith(`${root}cocos`) || file.startsWith(`${root}pal`) : file === engine);
}

function roleOf(value: unknown): ReturnType<World['roleOf']> {
    return value instanceof Component ? 'component' : value instanceof Node ? 'node' : undefined;
}

function makeValue(name: string): object | undefined {
    const Type = js.getClassByName(`cc.${name}`);
    return Type && (new Type() as object);
}

function nameOf({ _componentId: id, component, handler }: EventHandler): string {
    const type = id && js.getClassById(id);
    return `${type ? js.getClassName(type) : component || '?'}.${handler}`;
}

function handlerOf({ kind, listener, target, tag }: RegistrationView): string {
    if (kind === 'wait') return 'wait';
    if (kind === 'manager') return 'onMsg';
    if (kind !== 'binding') return methodName(listener, target);
    return ((tag as MsgBinding).handlers ?? []).filter(Boolean).map(nameOf).join(', ') || 'onMsg';
}

function causeOfRemoval({ kind, target }: RegistrationView, released: boolean): RemovalCause {
    // A MsgListener that was never active, and a pending `wait`, are meant to be released by the bus.
    // The engine's buses let go of a target even before its onDestroy, which may be about to unsubscribe.
    if (released) return kind === 'wait' || target instanceof MsgListener || isValid(target) ? 'destroyed' : 'leaked';
    const role = roleOf(target);
    if (!role) return 'removed';
    if (isGone(target)) return 'destroyed';
    const isEnabled = role === 'node' ? (target as Node).activeInHierarchy : (target as Component).enabledInHierarchy;
    return isEnabled ? 'removed' : 'disabled';
}

givenNames.set(EventTarget.prototype, 'EventTarget');

export const engineWorld: World = {
    mainBus,
    homes: new Homes(isEngineFile),
    frame: () => director.getTotalFrames(),
    roleOf,
    isDestroyed,
    isScene: (node) => node instanceof Scene,
    isPersistent: (node) => director.isPersistRootNode(node as Node),
    isEngineFile,
    makeValue,
    handlerOf,
    causeOfRemoval,
};
