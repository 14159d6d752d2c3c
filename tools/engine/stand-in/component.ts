import { type Class, defineClass, js } from './classes';
import { scheduler } from './lifecycle';
import type { Node } from './node';
import { CCObject, isValid, nextId } from './object';

export class EventHandler {
    target: Node | null = null;
    component = '';
    _componentId = '';
    handler = '';
    customEventData = '';

    static emitEvents(handlers: unknown[], ...args: unknown[]): void {
        handlers.forEach((handler) => handler instanceof EventHandler && handler.emit(args));
    }

    get _componentName(): string {
        return js.getClassName(this.resolveClass());
    }

    emit(args: unknown[]): void {
        const type = isValid(this.target) && this.resolveClass();
        const receiver = type && (this.target!.getComponent(type) as Record<string, unknown> | null);
        const method = receiver && receiver[this.handler];
        if (typeof method === 'function') method.apply(receiver, this.customEventData ? args.concat(this.customEventData) : args);
    }

    private resolveClass(): Class | undefined {
        if (!this._componentId) {
            this._componentId = js.getClassId(js.getClassByName(this.component));
            this.component = '';
        }
        return js.getClassById(this._componentId);
    }
}
defineClass('cc.ClickEvent', EventHandler, ['target', 'component', '_componentId', 'handler', 'customEventData']);

interface Timer {
    callback: (dt: number) => void;
    interval: number;
    elapsed: number;
    repeats: number;
}

export class Component extends CCObject {
    static EventHandler = EventHandler;
    node = null as unknown as Node;
    _id = nextId('Comp');
    _enabled = true;
    _isOnLoadCalled = 0;
    _started = false;
    private _timers: Timer[] = [];

    __preload?(): void;
    onLoad?(): void;
    onEnable?(): void;
    start?(): void;
    update?(dt: number): void;
    lateUpdate?(dt: number): void;
    onDisable?(): void;
    onDestroy?(): void;

    get name(): string { return this.node ? `${this.node.name}<${js.getClassName(this)}>` : js.getClassName(this); }
    set name(name: string) { this._name = name; }
    get uuid(): string { return this._id; }
    get enabledInHierarchy(): boolean { return this._enabled && this.node && this.node.activeInHierarchy; }
    get enabled(): boolean { return this._enabled; }
    set enabled(enabled: boolean) {
        if (enabled === this._enabled) return;
        this._enabled = enabled;
        if (this.node.activeInHierarchy) scheduler[enabled ? 'enableComp' : 'disableComp'](this);
    }

    addComponent<T extends Component>(type: Class<T> | string): T { return this.node.addComponent(type); }
    getComponent<T>(type: Class<T> | string): T | null { return this.node.getComponent(type); }
    getComponents<T>(type: Class<T> | string): T[] { return this.node.getComponents(type); }
    getComponentInChildren<T>(type: Class<T> | string): T | null { return this.node.getComponentInChildren(type); }
    getComponentsInChildren<T>(type: Class<T> | string): T[] { return this.node.getComponentsInChildren(type); }

    schedule(callback: Timer['callback'], interval = 0, repeats = Infinity): void {
        this.unschedule(callback);
        this._timers.push({ callback, interval, elapsed: 0, repeats });
    }

    scheduleOnce(callback: Timer['callback'], delay = 0): void { this.schedule(callback, delay, 0); }
    unschedule(callback: Timer['callback']): void { this._timers = this._timers.filter((timer) => timer.callback !== callback); }
    unscheduleAllCallbacks(): void { this._timers = []; }

    _runTimers(dt: number): void {
        for (const timer of this._timers.slice()) {
            timer.elapsed += dt;
            if (timer.elapsed < timer.interval || !this._timers.includes(timer)) continue;
            timer.elapsed = 0;
            if (timer.repeats-- <= 0) this.unschedule(timer.callback);
            timer.callback.call(this, timer.interval || dt);
        }
    }

    destroy(): boolean {
        if (!super.destroy()) return false;
        if (this.enabledInHierarchy) scheduler.disableComp(this);
        return true;
    }

    _onPreDestroy(): void {
        scheduler.disableComp(this);
        if (this._isOnLoadCalled) this.onDestroy?.();
        this.node._components = this.node._components.filter((component) => component !== this);
    }
}
defineClass('cc.Component', Component, ['_name', 'node', '_enabled']);
