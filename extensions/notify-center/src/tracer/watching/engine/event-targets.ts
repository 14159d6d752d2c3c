/* eslint-disable prefer-rest-params -- the engine's own events pass through here, and must not pay for an array */
import { Component, director, EventTarget, Game, game, input, screen, view } from 'cc';
import type { BusKind } from '../../../wire/events';
import { isEngineClass, TABLE } from '../../engine-objects';
import { constructorName, functionName, isObject, orElse, ownValue } from '../../reflection';
import { callersOf, currentCall } from '../../stacks';
import { Wraps } from '../../wraps';
import { nameOf } from '../names';
import type { Watching } from '../watching';
import { EngineBus, type Invoker } from './engine-bus';
import { type EngineEvents, isFrameEvent } from './engine-events';
import { type Family, watchedEmit, wrapRemoving, wrapSubscribing } from './engine-verbs';

/** The runtime puts this mark on each function that it subscribes to the engine's events. */
const OWN_LISTENER = Symbol.for('notify-center.own-listener');

interface Relay {
    off(type: any, listener: () => void): void;
}

/** Shows the game's own events on EventTargets and `Eventify` classes, and its listeners to the engine's own events. */
export class EventTargets implements Family<object> {
    /** Null for one on which only the engine sends, as on `input` and on each sound. */
    private readonly buses = new WeakMap<object, EngineBus | null>();
    /** Those whose engine events a game listens to. */
    private readonly sources = new Map<object, EngineBus>();
    private readonly prototypes = new WeakSet<object>();
    /** Whether it is the engine that subscribes this function. */
    private readonly isInternal = new WeakMap<object, boolean>();

    constructor(private readonly watching: Watching, private readonly engineEvents: EngineEvents) {
        this.watchClass(EventTarget.prototype);
        // `game` calls a copy of EventTarget's `on` that it took at start-up.
        wrapSubscribing(watching, Game.prototype, this);
        this.hearBirths();
        this.buses.set(director, this.addSource(director, 'director', 'director'));
        this.buses.set(game, this.addSource(game, 'game', 'game'));
        Object.entries({ input, screen, view }).forEach(([name, source]) => source && this.addEngineSource(name, source));
    }

    busFor(emitter: object, type: unknown, target?: unknown): EngineBus | undefined {
        if (!this.isGames(emitter, type)) return undefined;
        const known = this.buses.get(emitter);
        return known === undefined ? orElse(() => this.firstUse(emitter, type, target), undefined) : known ?? undefined;
    }

    busToJoin(emitter: object, type: unknown, listener: unknown, target: unknown): EngineBus | undefined {
        const source = this.sources.get(emitter);
        return this.busFor(emitter, type, target) ?? (source && this.isGameListener(listener, target) ? source : undefined);
    }

    knownBus(emitter: object): EngineBus | undefined {
        return this.buses.get(emitter) ?? this.sources.get(emitter);
    }

    /** Takes in one that a script keeps, with what was subscribed on it before anybody watched. */
    adopt(emitter: object, name = ''): void {
        if (this.buses.has(emitter) || !this.watchClass(Object.getPrototypeOf(emitter))) return;
        this.admit(emitter, name, undefined).announce();
    }

    /** `Eventify` copies the methods into each class that it makes, so each is wrapped. Says whether the class is the game's. */
    watchClass(prototype: object | null): boolean {
        const base = eventifiedBase(prototype);
        if (base && !this.prototypes.has(base)) {
            this.wrapListening(base);
            this.wrapEmit(base);
        }
        return base !== undefined;
    }

    private wrapListening(base: object): void {
        this.prototypes.add(base);
        wrapSubscribing(this.watching, base, this);
        wrapRemoving(this.watching, base, this, ['off', 'removeAll', 'clear']);
    }

    private wrapEmit(base: object): void {
        const { watching } = this;
        const theDirector = director;
        watching.wraps.method(base, 'emit', (original) => {
            const { isWatched, watched } = watchedEmit(watching, original, this);
            return function emit(this: object, type: unknown) {
                if (this === theDirector && arguments.length === 1 && isFrameEvent(type)) return original.call(this, type);
                if (isWatched(this, type)) return watched.apply(this, arguments as never);
                return original.apply(this, arguments as never);
            };
        });
    }

    /**
     * `Eventify` itself cannot be replaced, and most scripts run before the tracer anyway. But the constructor of each such class
     * assigns a table, which a setter far up the prototype chain hears. A blank hides it from the engine's own classes.
     */
    private hearBirths(): void {
        const { wraps, world } = this.watching;
        const meet = (emitter: object): void => {
            const prototype = Object.getPrototypeOf(emitter);
            if (this.watchClass(prototype)) world.homes.noteBirth(emitter, callersOf(constructorName(emitter)));
            else if (prototype !== Object.prototype) wraps.property(prototype, TABLE, { value: undefined, writable: true });
        };
        wraps.assignment(Object.prototype, TABLE, (emitter) => orElse(() => meet(emitter), undefined));
    }

    private isGames(emitter: object, type: unknown): boolean {
        if (emitter === director) return !this.engineEvents.director.has(type) && !isObject(type);
        return (emitter !== game || !this.engineEvents.game.has(type)) && !isObject(type);
    }

    private isGameListener(listener: unknown, target: unknown): boolean {
        if (target instanceof Component || !isObject(listener)) return isGameComponent(target);
        if (ownValue(listener, OWN_LISTENER)) return false;
        if (!this.isInternal.has(listener)) {
            const caller = currentCall()[1];
            this.isInternal.set(listener, !caller || this.watching.world.isEngineFile(caller.file));
        }
        return !this.isInternal.get(listener);
    }

    /** One that the game did not make belongs to whoever uses it first. */
    private firstUse(emitter: object, type: unknown, target: unknown): EngineBus | undefined {
        const { world, facade } = this.watching;
        if (!world.homes.isMadeByGame(emitter) && currentCall().slice(0, 2).some(({ file }) => world.isEngineFile(file))) {
            this.buses.set(emitter, null);
            return undefined;
        }
        return this.admit(emitter, facade && nameOf(type).endsWith(facade.name) ? facade.label : '', target).announce();
    }

    private admit(emitter: object, name: string, target: unknown): EngineBus {
        const { world, lifecycle } = this.watching;
        const home = world.homes.of(emitter, [lifecycle.running(), target]);
        const invokers = [emitter as Invoker];
        const bus = new EngineBus(this.watching, 'target', emitter, '', { home, invokers: () => invokers, isShown: () => true });
        home.name ||= name;
        this.buses.set(emitter, bus);
        return bus;
    }

    private addSource(emitter: object, kind: BusKind, name: string): EngineBus {
        const isShown = (type: unknown, target: unknown): boolean =>
            (kind !== 'engine' && this.isGames(emitter, type)) || isGameComponent(target);
        const invokers = [emitter as Invoker];
        const bus = new EngineBus(this.watching, kind, emitter, name, { invokers: () => invokers, isShown });
        this.sources.set(emitter, bus);
        return bus.announce();
    }

    private addEngineSource(name: string, source: Relay): void {
        const base = eventifiedBase(Object.getPrototypeOf(source), true);
        const emitter = base ? source : targetBehind(source);
        if (!emitter) return;
        if (base) this.wrapListening(base);
        this.buses.set(emitter, null);
        this.addSource(emitter, 'engine', name);
    }
}

/** `input` and `screen` hide the EventTarget that they pass their calls on to. A removal that is caught on its way shows it. */
function targetBehind(source: Relay): object | undefined {
    const reached: object[] = [];
    const probe = new Wraps();
    probe.method(EventTarget.prototype, 'off', () => function off(this: object) { reached.push(this); });
    source.off('', () => undefined);
    probe.undo();
    return reached[0];
}

function isGameComponent(target: unknown): boolean {
    return target instanceof Component && !isEngineClass(Object.getPrototypeOf(target));
}

/** The prototype that `Eventify` made, unless the class made from it is the engine's own, as colliders and assets are. */
function eventifiedBase(prototype: object | null, mayBeEngines = false): object | undefined {
    let base: object | undefined;
    for (let each = prototype, below: object | undefined; each; below = each, each = Object.getPrototypeOf(each)) {
        // A minified engine has other names, and a base class may have its own `hasEventListener`.
        const hasCopies = ownValue(each, 'hasEventListener') === EventTarget.prototype.hasEventListener;
        const isMade = hasCopies || functionName(ownValue(each, 'constructor')) === 'Eventified';
        if (!isMade || !ownValue(each, 'emit') || !ownValue(each, 'targetOff')) continue;
        base = !mayBeEngines && below && isEngineClass(below) ? undefined : each;
    }
    return base;
}
