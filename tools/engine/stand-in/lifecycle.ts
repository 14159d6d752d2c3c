/** When components are called. The engine's quirks are kept: see test/engine/lifecycle.test.ts. */
import type { Component } from './component';
import type { Node } from './node';
import { Flags, isValid } from './object';

/** Components whose onEnable returned while their node was still active. Only these get onDisable and frames. */
const running = new Set<Component>();

const orderOf = (component: Component): number => (component.constructor as { _executionOrder?: number })._executionOrder ?? 0;
const inExecutionOrder = (components: Component[]): Component[] => components.slice().sort((a, b) => orderOf(a) - orderOf(b));

function logErrors(action: () => void): void {
    try {
        action();
    } catch (error) {
        console.error(error);
    }
}

const isAwake = (component: Component): boolean => isValid(component, true) && component.node.activeInHierarchy;

/** One pass over some components. The tracer reads whose turn it is, so these names are the engine's. */
class Invoker {
    readonly _zero = { array: [] as Component[], i: -1 };

    constructor(private readonly call: (component: Component) => unknown, private readonly order = inExecutionOrder) {}

    add(components: Component | Component[]): this {
        for (const component of Array.isArray(components) ? components : [components]) this._zero.array.push(component);
        return this;
    }

    invoke(): void {
        const pass = this._zero;
        pass.array = this.order(pass.array);
        for (pass.i = 0; pass.i < pass.array.length; pass.i++) this.call(pass.array[pass.i]);
        pass.array = [];
    }
}

function enable(component: Component): void {
    if (running.has(component)) return;
    component.onEnable?.();
    if (component.node.activeInHierarchy) running.add(component);
}

/** Told of every change, even of those that bring no callback. */
class ComponentScheduler {
    readonly startInvoker = new Invoker((component) => {
        if (!running.has(component)) return;
        component._started = true;
        logErrors(() => component.start?.());
    });

    enableComp(component: Component, invoker?: Invoker): void {
        if (invoker) invoker.add(component);
        else enable(component);
    }

    disableComp(component: Component): void {
        if (!running.has(component)) return;
        component.onDisable?.();
        running.delete(component);
    }
}

export const scheduler = new ComponentScheduler();

function load(components: Component[]): void {
    const loading = components.filter((component) => !component._isOnLoadCalled);
    const preload = new Invoker((component) => isAwake(component) && logErrors(() => component.__preload?.()), (list) => list);
    const onLoad = new Invoker((component) => {
        if (!isAwake(component) || component._isOnLoadCalled) return;
        component._isOnLoadCalled = 1;
        logErrors(() => component.onLoad?.());
    });
    preload.add(loading).invoke();
    onLoad.add(loading).invoke();
}

export function activateComponent(component: Component): void {
    load([component]);
    if (component.enabledInHierarchy) scheduler.enableComp(component);
}

export function activate(root: Node): void {
    const components: Component[] = [];
    const visit = (node: Node): void => {
        if (node._objFlags & Flags.Deactivating) return console.error(`Node '${node.name}' is being deactivated`);
        node._activeInHierarchy = true;
        components.push(...node.components);
        node.children.filter((child) => child.active).forEach(visit);
    };
    visit(root);
    const invoker = new Invoker((component) => isAwake(component) && component.enabled && enable(component));
    components.forEach((component) => isAwake(component) && component.enabled && scheduler.enableComp(component, invoker));
    load(components);
    invoker.invoke();
}

export function deactivate(node: Node): void {
    node._objFlags |= Flags.Deactivating;
    node._activeInHierarchy = false;
    node.components.slice().forEach((component) => component.enabled && scheduler.disableComp(component));
    node.children.slice().forEach((child) => child.activeInHierarchy && deactivate(child));
    node._objFlags &= ~Flags.Deactivating;
}

function runPass(components: Component[], action: (component: Component) => void): void {
    for (const component of components) {
        if (running.has(component)) logErrors(() => action(component));
    }
}

function startNewComponents(): void {
    scheduler.startInvoker.add(Array.from(running).filter((component) => !component._started)).invoke();
}

export function updateComponents(dt: number): void {
    startNewComponents();
    startNewComponents();
    const components = inExecutionOrder(Array.from(running));
    runPass(components, (component) => component.update?.(dt));
    runPass(components, (component) => component._runTimers(dt));
    runPass(components, (component) => component.lateUpdate?.(dt));
    startNewComponents();
}
