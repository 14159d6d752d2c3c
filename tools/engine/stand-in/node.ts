import { type Class, defineClass, js } from './classes';
import type { Component } from './component';
import { type Callback, type Event, Invoker } from './events';
import { activate, activateComponent, deactivate } from './lifecycle';
import { CCObject, Flags, nextId } from './object';
import { sys } from './sys';
import { Vec3 } from './values';

const classFor = <T>(type: Class<T> | string): Class<T> | undefined =>
    (typeof type === 'string' ? (js.getClassByName(type) as Class<T> | undefined) : type);

export class Node extends CCObject {
    _id = nextId('Node');
    _parent: Node | null = null;
    _children: Node[] = [];
    _components: Component[] = [];
    _active = true;
    _activeInHierarchy = false;
    _lpos = new Vec3();
    _lscale = new Vec3(1, 1, 1);
    private _lastScene: Scene | null = null;
    /** On native platforms a new parent is announced from C++, which `on` connects and `once` does not. */
    private _announcesParent = !sys.isNative;
    private _eventProcessor: Record<'capturingTarget' | 'bubblingTarget', Invoker | null> = {
        capturingTarget: null, bubblingTarget: null,
    };

    constructor(name = 'New Node') { super(name); }

    get eventProcessor(): Node['_eventProcessor'] { return this._eventProcessor; }
    get uuid(): string { return this._id; }
    get children(): Node[] { return this._children; }
    get components(): Component[] { return this._components; }
    get activeInHierarchy(): boolean { return this._activeInHierarchy; }
    /** A detached node remembers the scene that it was in. */
    get scene(): Scene | null { return this._parent ? this._parent.scene : this._lastScene; }
    get position(): Vec3 { return this._lpos; }
    set position(position: Vec3) { this.setPosition(position); }
    get scale(): Vec3 { return this._lscale; }
    set scale(scale: Vec3) { this.setScale(scale); }
    get parent(): Node | null { return this._parent; }
    set parent(parent: Node | null) { this.setParent(parent); }
    get active(): boolean { return this._active; }
    set active(active: boolean) {
        if (active === this._active) return;
        this._active = active;
        if (this._parent?.activeInHierarchy) (active ? activate : deactivate)(this);
    }

    setPosition(x: Vec3 | number, y?: number, z = this._lpos.z): void { this._lpos.set(x, y, z); }
    setScale(x: Vec3 | number, y?: number, z = this._lscale.z): void { this._lscale.set(x, y, z); }

    setParent(parent: Node | null): void {
        if (parent === this._parent) return;
        const oldParent = this._parent;
        this._lastScene = this.scene;
        this.leaveParent();
        this._parent = parent;
        if (this._announcesParent) this.emit('parent-changed', oldParent);
        parent?._children.push(this);
        const shouldBeActive = this._active && !!parent?.activeInHierarchy;
        if (shouldBeActive !== this._activeInHierarchy) (shouldBeActive ? activate : deactivate)(this);
    }

    addChild(child: Node): void { child.setParent(this); }
    removeFromParent(): void { this.setParent(null); }
    destroyAllChildren(): void { this._children.forEach((child) => child.destroy()); }
    isChildOf(root: Node): boolean { return this === root || !!this._parent?.isChildOf(root); }
    getSiblingIndex(): number { return this._parent ? this._parent._children.indexOf(this) : 0; }
    getChildByName(name: string): Node | null { return this._children.find((child) => child.name === name) ?? null; }
    getChildByUuid(uuid: string): Node | null { return this._children.find((child) => child.uuid === uuid) ?? null; }

    getChildByPath(path: string): Node | null {
        return path.split('/').reduce<Node | null>((node, name) => (node && name ? node.getChildByName(name) : node), this);
    }

    walk(visit: (node: Node) => void): void {
        visit(this);
        this._children.forEach((child) => child.walk(visit));
    }

    addComponent<T extends Component>(type: Class<T> | string): T {
        const component = new (classFor(type)!)();
        component.node = this;
        this._components.push(component);
        if (this._activeInHierarchy) activateComponent(component);
        return component;
    }

    getComponent<T>(type: Class<T> | string): T | null { return this.getComponents(type)[0] ?? null; }
    getComponentInChildren<T>(type: Class<T> | string): T | null { return this.getComponentsInChildren(type)[0] ?? null; }

    getComponents<T>(type: Class<T> | string): T[] {
        const wanted = classFor(type);
        return this._components.filter((component) => wanted && component instanceof wanted) as T[];
    }

    getComponentsInChildren<T>(type: Class<T> | string): T[] {
        const found: T[] = [];
        this.walk((node) => found.push(...node.getComponents(type)));
        return found;
    }

    on(type: string, callback: Callback, target?: unknown, capture = false): void {
        if (type === 'parent-changed') this._announcesParent = true;
        this.invoker(capture).on(type, callback, target);
    }

    once(type: string, callback: Callback, target?: unknown, capture = false): void {
        this.invoker(capture).on(type, callback, target, true);
    }

    off(type: string, callback?: Callback, target?: unknown, capture = false): void {
        this.invoker(capture).off(type, callback, target);
    }

    targetOff(target: unknown): void { [true, false].forEach((capture) => this.invoker(capture).removeAll(target)); }
    emit(type: string, ...args: unknown[]): void { this._eventProcessor.bubblingTarget?.emit(type, ...args); }

    dispatchEvent(event: Event): void {
        const line: Node[] = [this];
        for (let node = this._parent; node; node = node._parent) line.push(node);
        const visit = (node: Node, capture: boolean): void => {
            if (event.propagationStopped) return;
            event.currentTarget = node;
            node.invoker(capture).emit(event.type, event);
        };
        event.target = this;
        line.slice().reverse().forEach((node) => visit(node, true));
        (event.bubbles ? line : [this]).forEach((node) => visit(node, false));
    }

    destroy(): boolean {
        if (!super.destroy()) return false;
        this.active = false;
        return true;
    }

    _onPreDestroy(): void {
        this._objFlags |= Flags.Destroying;
        this.leaveParent();
        this._children.forEach((child) => child._destroyImmediate());
        this._eventProcessor.capturingTarget?.clear();
        this._eventProcessor.bubblingTarget?.clear();
        this._components.forEach((component) => component._destroyImmediate());
    }

    private invoker(capture: boolean): Invoker {
        return (this._eventProcessor[capture ? 'capturingTarget' : 'bubblingTarget'] ??= new Invoker());
    }

    private leaveParent(): void {
        const parent = this._parent;
        if (parent && !(parent._objFlags & Flags.Destroying)) parent._children.splice(this.getSiblingIndex(), 1);
    }
}
defineClass('cc.Node', Node, ['_name', '_parent', '_children', '_components', '_active', '_lpos', '_lscale']);

export class Scene extends Node {
    get scene(): Scene { return this; }

    /** As in the engine, this passes `Node.destroy` by. */
    destroy(): boolean {
        if (!CCObject.prototype.destroy.call(this)) return false;
        this._children.forEach((child) => (child.active = false));
        this._active = this._activeInHierarchy = false;
        return true;
    }
}
defineClass('cc.Scene', Scene);

export class NodePool {
    private nodes: Node[] = [];

    size(): number { return this.nodes.length; }
    get(): Node | null { return this.nodes.pop() ?? null; }
    clear(): void { this.nodes.splice(0).forEach((node) => node.destroy()); }

    put(node: Node): void {
        if (this.nodes.includes(node)) return;
        node.removeFromParent();
        this.nodes.push(node);
    }
}
