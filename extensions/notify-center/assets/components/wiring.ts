// Turns a MsgListener's bindings and registered names into registrations, and delivers through them.
//
// All of them share one function, so the bus itself gives the component each send once, however many of its names match.
import { DEBUG } from 'cc/env';
import { channels } from '../core/channels';
import { report } from '../core/hooks';
import type { Registration } from '../core/records';
import { add, find } from '../core/registry';
import { beforeNextSend, bus, matches } from '../core/sends';
import type { AnyListener, ListenOptions, MsgName } from '../core/types';
import { countRegistrations, isListening, subscribe, withReplay } from './activation';
import { doom } from './destruction';
import { callHandlers, handlerFailed } from './handlers';
import { mistakes } from './mistakes';
import type { MsgBinding } from './msg-binding';
import type { MsgListener } from './msg-listener';
import { ARMED, readRoutes, routesNear } from './routes';
import type { Route, RouteTable } from './routes';

export interface Wiring extends RouteTable {
    listener: MsgListener;
    bindings: MsgBinding[] | null;
    /** What `registMsg` was given. */
    names: Map<string, ListenOptions> | null;
    /** `unregistMsg` or `unregistAllMsg` was called since the listener last started or had onDisable. */
    unregistered: boolean;
    /** Applies whatever has changed in the bindings. */
    reread(): void;
}

let turns = 0;

export function wiringOf(listener: MsgListener): Wiring {
    return listener._msgWiring || (listener._msgWiring = createWiring(listener));
}

function createWiring(listener: MsgListener): Wiring {
    const reread = (): void => withReplay(() => isListening(listener) && readBindings(wiring, false));
    const wiring: Wiring = {
        listener, bindings: [], routes: [], byName: null, patterns: [], names: null, unregistered: false, reread,
    };
    return wiring;
}

/** Stands in for the `bindings` field in a running game. Whoever takes the array may be about to change it or a binding in it. */
export const watchedBindings: PropertyDescriptor = {
    configurable: true,
    get(this: MsgListener): MsgBinding[] | null {
        const wiring = wiringOf(this);
        if (isListening(this)) beforeNextSend(wiring.reread);
        return wiring.bindings;
    },
    set(this: MsgListener, bindings: MsgBinding[] | null): void {
        const wiring = wiringOf(this);
        wiring.bindings = bindings;
        wiring.reread();
        if (isListening(this)) beforeNextSend(wiring.reread);
    },
};

/** Without `rearm`, the bindings that have not changed stay as they are, spent or not. */
export function readBindings(wiring: Wiring, rearm: boolean): void {
    const { listener, routes: known } = wiring;
    // A subclass that declares the field again hides the accessor.
    if (Object.prototype.hasOwnProperty.call(listener, 'bindings')) {
        wiring.bindings = listener.bindings;
        delete (listener as Partial<MsgListener>).bindings;
    }
    readRoutes(wiring, listener, wiring.bindings || []);
    const routes = wiring.routes;
    for (let at = 0; rearm && at < routes.length; at++) {
        routes[at].lastTurn = ARMED;
        routes[at].channel = undefined;
    }
    // Retained values come in this order. A once registration that went first would be gone by the turn of a lasting one
    // that matches too, and the bus would give the component the same value again.
    registerRoutes(wiring, false);
    if (rearm) wiring.names?.forEach((_options, name) => register(wiring, name));
    registerRoutes(wiring, true);
    if (routes !== known) {
        const kept = new Set(routes);
        known.forEach((route) => kept.has(route) || retire(wiring, route, 0));
    }
    if (DEBUG) mistakes.checkBindings(wiring);
}

/** Registering a name gives all its routes their channel, so each name is done once. */
function registerRoutes(wiring: Wiring, once: boolean): void {
    const routes = wiring.routes;
    for (let at = 0; at < routes.length; at++) {
        const route = routes[at];
        if (!route.once === !once && !route.channel) register(wiring, route.name);
    }
}

/** Whether something has taken away what the listener's start registered. */
export function wasUnregistered({ unregistered, listener, names, routes }: Wiring): boolean {
    return unregistered || (!countRegistrations(listener) && (!!names?.size || routes.some((route) => route.lastTurn === ARMED)));
}

function retire(wiring: Wiring, route: Route, lastTurn: number): void {
    route.lastTurn = lastTurn;
    register(wiring, route.name);
}

/** Makes the one registration of this name serve all who want it: the armed bindings and `registMsg`. */
export function register(wiring: Wiring, name: string): void {
    const { listener, names } = wiring;
    if (!name || !isListening(listener)) return;
    const routes = routesNear(wiring, name);
    let options = names?.get(name);
    let once = !options;
    for (let at = 0; at < routes.length; at++) {
        const route = routes[at];
        if (route.name !== name || route.lastTurn !== ARMED) continue;
        once = once && route.once;
        options = options
            ? { priority: Math.max(options.priority || 0, route.priority), skipCurrent: options.skipCurrent && route.skipCurrent }
            : route;
    }
    const existing = find(name, deliverToBindings, listener);
    if (existing && (!options || existing.priority !== (options.priority || 0))) existing.off();
    if (!options) return;
    // One that only moves to another priority has had its retained value.
    if (existing) add(name, deliverToBindings, listener, options, once);
    else subscribe(listener, name, deliverToBindings, options, once);
    for (let at = 0; at < routes.length; at++) if (routes[at].name === name) routes[at].channel = channels[name];
}

export function deliverToBindings(this: MsgListener, src: unknown, data: unknown, msg: MsgName): void {
    const wiring = wiringOf(this);
    const routes = routesNear(wiring, `${msg}`);
    const turn = ++turns;
    // Once bindings are spent before anything is called, since whatever is called may send this message again.
    for (let at = 0; at < routes.length; at++) {
        const route = routes[at];
        if (route.lastTurn !== ARMED || !hears(route, msg)) continue;
        if (route.once) retire(wiring, route, turn);
        // Its name was unregistered from outside, and this send came through a pattern of the same listener.
        else if (wiring.patterns.length && !find(route.name, deliverToBindings, this)) route.lastTurn = 0;
    }
    try {
        this.onMsg(msg, data, src);
    } catch (error) {
        report(error, { kind: 'listener', msg, owner: this });
    }
    for (let at = 0; at < routes.length; at++) {
        const route = routes[at];
        if ((route.lastTurn === ARMED || route.lastTurn >= turn) && hears(route, msg)) {
            callHandlers(this, route.binding.handlers, route, src, data, msg);
        }
    }
}

function hears({ channel, skipCurrent }: Route, msg: MsgName): boolean {
    return !!channel && matches(channel, msg) && !(skipCurrent && bus.top.inExtraRound);
}

/** `deliverToBindings` for the usual case, one binding with one handler. It calls no helper, for engines without a JIT. */
function deliverAlone(this: Route, src: unknown, data: unknown, msg: MsgName): void {
    const listener = this.listener;
    if (!this.alone) return deliverToBindings.call(listener, src, data, msg);
    try {
        listener.onMsg(msg, data, src);
    } catch (error) {
        report(error, { kind: 'listener', msg, owner: listener });
    }
    if (this.lastTurn !== ARMED) return;
    const handlers = this.binding.handlers;
    const handler = handlers.length === 1 && handlers[0];
    if (!handler || this.aliveAt !== doom.count || this.node !== handler.target
        || this.type !== (handler._componentId || handler.component)) {
        return callHandlers(listener, handlers, this, src, data, msg);
    }
    const component = this.component!;
    try {
        component[handler.handler](data, handler.customEventData, msg, src);
    } catch (error) {
        handlerFailed(error, listener, handler, component, msg);
    }
}

deliverToBindings.bindFor = ({ name, target }: Registration): AnyListener => {
    const route = routesNear(wiringOf(target as MsgListener), name)[0];
    return route?.alone ? route.call || (route.call = deliverAlone.bind(route)) : deliverToBindings.bind(target as MsgListener);
};
