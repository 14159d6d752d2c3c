// Turns a MsgListener's bindings and registered names into registrations.
//
// All of them share one function, so the bus itself gives the component each send once, however many of its names match.
import { DEBUG, EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { channels } from '../core/channels';
import { report } from '../core/hooks';
import type { Channel } from '../core/records';
import { add, find } from '../core/registry';
import { beforeNextSend, bus, matches } from '../core/sends';
import type { ListenOptions, MsgName } from '../core/types';
import { isListening, subscribe, withReplay } from './activation';
import { callHandlers } from './handlers';
import type { Receiver } from './handlers';
import { mistakes } from './mistakes';
import type { MsgBinding } from './msg-binding';
import type { MsgListener } from './msg-listener';
import { typedName } from './typed-name';

/** A binding as it was last read. */
interface Route extends Required<ListenOptions> {
    binding: MsgBinding;
    msg: string;
    name: string;
    once: boolean;
    channel: Channel | undefined;
    /** The last delivery that it takes part in: ARMED, the one that spent it, or 0. */
    lastTurn: number;
    receivers: Receiver[];
}

export interface Wiring {
    listener: MsgListener;
    bindings: MsgBinding[] | null;
    /** Replaced and never changed, since a delivery may be walking it. */
    routes: Route[];
    /** What `registMsg` was given. */
    names: Map<string, ListenOptions> | null;
}

const ARMED = Infinity;
let turns = 0;

export function wiringOf(listener: MsgListener): Wiring {
    return listener._msgWiring || (listener._msgWiring = createWiring(listener));
}

/** `bindings` becomes an accessor only now, in a running game, because the editor saves nothing but plain fields. */
function createWiring(listener: MsgListener): Wiring {
    const wiring: Wiring = { listener, bindings: listener.bindings, routes: [], names: null };
    if (EDITOR_NOT_IN_PREVIEW) return wiring;
    const reread = (): void => withReplay(() => isListening(listener) && readBindings(wiring, false));
    Object.defineProperty(listener, 'bindings', {
        get(): MsgBinding[] | null {
            // Whoever takes the array may be about to change it or a binding in it.
            beforeNextSend(reread);
            return wiring.bindings;
        },
        set(bindings: MsgBinding[] | null): void {
            wiring.bindings = bindings;
            reread();
            beforeNextSend(reread);
        },
    });
    return wiring;
}

function routeFor(binding: MsgBinding, known: Route[]): Route {
    const { msg, once, priority, skipCurrent } = binding;
    return known.find((route) => route.binding === binding && route.msg === msg && route.once === once
        && route.priority === priority && route.skipCurrent === skipCurrent)
        || { binding, msg, name: typedName(msg), once, priority, skipCurrent, channel: undefined, lastTurn: 0, receivers: [] };
}

/** Without `rearm`, the bindings that have not changed stay as they are, spent or not. */
export function readBindings(wiring: Wiring, rearm: boolean): void {
    const known = wiring.routes;
    // A scene holds null where a binding's class could not be loaded.
    const routes = wiring.routes = (wiring.bindings || []).filter(Boolean).map((binding) => routeFor(binding, known));
    const armed = rearm ? routes : routes.filter((route) => known.indexOf(route) < 0);
    armed.forEach((route) => (route.lastTurn = ARMED));
    armed.forEach((route) => register(wiring, route.name));
    known.forEach((route) => routes.indexOf(route) < 0 && retire(wiring, route, 0));
    if (DEBUG) mistakes.checkBindings(wiring);
}

export function retire(wiring: Wiring, route: Route, lastTurn: number): void {
    route.lastTurn = lastTurn;
    register(wiring, route.name);
}

/** Makes the one registration of this name serve all who want it: the armed bindings and `registMsg`. */
export function register({ listener, routes, names }: Wiring, name: string): void {
    if (!name || !isListening(listener)) return;
    let options = names?.get(name);
    let once = !options;
    for (const route of routes) {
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
    for (const route of routes) if (route.name === name) route.channel = channels[name];
}

export function deliverToBindings(this: MsgListener, src: unknown, data: unknown, msg: MsgName): void {
    const wiring = wiringOf(this);
    const routes = wiring.routes;
    const turn = ++turns;
    // Once bindings are spent before anything is called, since whatever is called may send this message again.
    for (let at = 0; at < routes.length; at++) {
        const route = routes[at];
        if (route.once && route.lastTurn === ARMED && hears(route, msg)) retire(wiring, route, turn);
    }
    try {
        this.onMsg(msg, data, src);
    } catch (error) {
        report(error, { kind: 'listener', msg, owner: this });
    }
    for (let at = 0; at < routes.length; at++) {
        const route = routes[at];
        if (route.lastTurn >= turn && hears(route, msg)) {
            callHandlers(this, route.binding.handlers, route.receivers, src, data, msg);
        }
    }
}

function hears({ channel, skipCurrent }: Route, msg: MsgName): boolean {
    return !!channel && matches(channel, msg) && !(skipCurrent && bus.top.inExtraRound);
}
