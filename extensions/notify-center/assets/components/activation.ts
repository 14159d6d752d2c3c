// Starts and stops the listening of components as they are enabled and disabled.
//
// It follows the engine's component scheduler instead of onEnable and onDisable. Those do not always pair up, a subclass can
// override them, and they come too late for what an earlier component of the same activation sends.
import { Component, director, Node } from 'cc';
import { DEBUG, EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import type { Registration } from '../core/records';
import { add, targetOwners } from '../core/registry';
import { replay } from '../core/retained';
import { bus } from '../core/sends';
import type { AnyListener, ListenOptions, MsgName } from '../core/types';
import { isDestroyed, isGone } from './destruction';

/** One reason for which the components of a class listen: a `@listen` method, or MsgListener's bindings. */
export interface Role<Type extends Component = Component> {
    start(component: Type): void;
    stop(component: Type): void;
    /** Whether the component goes on listening, in all its roles, while it is disabled. */
    lasts?(component: Type): boolean;
    /** For development checks, once onEnable has run. */
    enabled?(component: Type): void;
}

type Cast = Component & { __msgRoles__?: Role[] };
type Invoker = NonNullable<Parameters<typeof director._compScheduler.enableComp>[1]>;

/** Has no entry for a component that has never started, such as one in a prefab's template. */
const enabledNow = new WeakMap<Component, boolean>();
/** Who waits for each activation's onEnable pass. The engine reuses its invokers. */
const waiting = new WeakMap<Invoker, Component[]>();
/** Components on persistent nodes, which the engine has disabled only for the length of a scene switch. */
const carried: Component[] = [];
/** New registrations that have not had their retained values. Activations nest, so each takes only its own from the end. */
const owed: Registration[] = [];

/** A class's roles come in written order, ahead of its base class's, so its options win where it repeats a message. */
export function addRole<Type extends Component>(prototype: Type, role: Role<Type>): void {
    const inherited = (Object.getPrototypeOf(prototype) as Cast).__msgRoles__ || [];
    const own = ((prototype as Cast).__msgRoles__ || []).filter((each) => inherited.indexOf(each) < 0);
    const value = own.concat(role as unknown as Role, inherited);
    Object.defineProperty(prototype, '__msgRoles__', { value, configurable: true });
}

/** Adds a registration whose retained values come once the activation or change under way is complete. */
export function subscribe(target: Component, msg: MsgName, listener: AnyListener, options?: ListenOptions, once?: boolean): void {
    const lastOrder = bus.order;
    const registration = add(msg, listener, target, options, once);
    if (bus.order > lastOrder) owed.push(registration!);
}

export function replayOwed(from: number): void {
    if (owed.length > from) owed.splice(from).forEach(replay);
}

export function withReplay(change: () => void): void {
    const from = owed.length;
    change();
    replayOwed(from);
}

export function isListening(component: Cast): boolean {
    const enabled = enabledNow.get(component);
    if (enabled !== false) return !!enabled;
    // One that is only doomed may yet be moved to safety, and the bus does not call it meanwhile.
    return component.__msgRoles__!.some((role) => role.lasts?.(component)) && !isDestroyed(component);
}

/** Starts every role afresh, or stops it, as the component's state asks. */
export function applyRoles(component: Cast, enabled = !!enabledNow.get(component)): void {
    if (EDITOR_NOT_IN_PREVIEW) return;
    enabledNow.set(component, enabled);
    const listening = isListening(component);
    component.__msgRoles__!.forEach((role) => (listening ? role.start(component) : role.stop(component)));
}

export function hasStarted(component: Component): boolean {
    return enabledNow.has(component);
}

export function enter(component: Component): void {
    if (!enabledNow.get(component) && component.enabledInHierarchy) applyRoles(component, true);
}

/** Returns whether the stop is put off because the component is being carried. */
export function leave(component: Component): boolean {
    const isCarried = isBeingCarried(component);
    if (isCarried) carried.push(component);
    else stopUnlessLasting(component);
    return isCarried;
}

function stopUnlessLasting(component: Component): void {
    if (hasStarted(component)) enabledNow.set(component, false);
    if (!isListening(component)) applyRoles(component);
}

/** A scene switch first moves persistent nodes into the new scene, which is not running yet. */
export function isBeingCarried(component: Component): boolean {
    let root: Node | null = component.node;
    while (root && !director.isPersistRootNode(root)) root = root.parent;
    return !!root?.parent && root.parent !== director.getScene() && !isGone(component);
}

export function dropCarried(): void {
    while (carried.length) {
        const component = carried.pop()!;
        if (!component.enabledInHierarchy) stopUnlessLasting(component);
    }
}

function enterAround(components: Cast[], runOnEnable: () => void): void {
    withReplay(() => {
        components.forEach(enter);
        runOnEnable();
        if (DEBUG) components.forEach((component) => component.__msgRoles__!.forEach((role) => role.enabled?.(component)));
    });
}

function waitFor(invoker: Invoker, component: Component): void {
    if (!waiting.has(invoker)) {
        const invoke = invoker.invoke.bind(invoker);
        waiting.set(invoker, []);
        invoker.invoke = (): void => enterAround(waiting.get(invoker)!.splice(0), invoke);
    }
    waiting.get(invoker)!.push(component);
}

export function countRegistrations(component: Component): number {
    return targetOwners.get(component)?.size || 0;
}

export function watchActivation(): void {
    const scheduler = director._compScheduler;
    const enable = scheduler.enableComp.bind(scheduler);
    const disable = scheduler.disableComp.bind(scheduler);
    scheduler.enableComp = (component: Cast, invoker): void => {
        if (component.__msgRoles__) {
            if (!invoker) return enterAround([component], () => enable(component));
            waitFor(invoker, component);
        }
        enable(component, invoker);
    };
    scheduler.disableComp = (component: Cast): void => {
        if (!component.__msgRoles__ || !leave(component)) return disable(component);
        // Its own onDisable may unregister it, and nothing would start it again, since a carried component never stopped.
        const count = countRegistrations(component);
        disable(component);
        if (countRegistrations(component) < count) applyRoles(component);
    };

    // The scheduler never hears of a component that is disabled while its node is being deactivated,
    // and one that enables itself again in onDisable may be stopped once more by its super call.
    const enabled = Object.getOwnPropertyDescriptor(Component.prototype, 'enabled')!;
    Object.defineProperty(Component.prototype, 'enabled', {
        set(this: Cast, value: boolean): void {
            enabled.set!.call(this, value);
            if (!this.__msgRoles__) return;
            if (!this.enabled && enabledNow.get(this)) leave(this);
            else if (!value && this.enabled) withReplay(() => enter(this));
        },
    });
}
