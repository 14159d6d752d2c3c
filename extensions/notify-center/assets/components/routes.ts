// A MsgListener's bindings as they were last read, indexed by name.
import type { Channel } from '../core/records';
import type { AnyListener, ListenOptions } from '../core/types';
import type { Receiver } from './handlers';
import { typedName } from './msg-binding';
import type { MsgBinding } from './msg-binding';
import type { MsgListener } from './msg-listener';

/** One binding. It is also its first handler's receiver, which saves a delivery one trip to memory. */
export interface Route extends Receiver, Required<ListenOptions> {
    listener: MsgListener;
    binding: MsgBinding;
    /** No other binding can match its message, and neither `once` nor `skipCurrent` needs checking. */
    alone: boolean;
    /** The last delivery that it takes part in: ARMED, the one that spent it, or 0. */
    lastTurn: number;
    /** As typed; `name` is as registered. */
    msg: string;
    name: string;
    once: boolean;
    /** Set once the route has been registered. */
    channel: Channel | undefined;
    /** `deliverAlone`, bound to this route. */
    call: AnyListener | null;
}

/** The lists are in the order of the bindings. They are replaced and never changed, since a delivery may be walking one. */
export interface RouteTable {
    routes: Route[];
    /** For each exact name, its own routes and the patterns. */
    byName: Map<string, Route[]> | null;
    patterns: Route[];
}

/** Negative, because a small integer is stored in place, and Infinity is not. */
export const ARMED = -1;

/** The routes that have this name or may match it. */
export function routesNear(table: RouteTable, name: string): Route[] {
    return table.byName?.get(name) || table.patterns;
}

function isCurrent(route: Route | undefined, binding: MsgBinding): route is Route {
    return !!route && route.binding === binding && route.msg === binding.msg && route.once === binding.once
        && route.priority === binding.priority && route.skipCurrent === binding.skipCurrent;
}

/** Brings the table up to date. An unchanged binding keeps its route, spent or not. */
export function readRoutes(table: RouteTable, listener: MsgListener, bindings: MsgBinding[]): void {
    const known = table.routes;
    let same = bindings.length === known.length;
    for (let at = 0; same && at < bindings.length; at++) same = isCurrent(known[at], bindings[at]);
    if (same) return;

    const byBinding = new Map(known.map((route) => [route.binding, route]));
    // A scene holds null where a binding's class could not be loaded.
    table.routes = bindings.filter(Boolean).map((binding) => {
        const route = byBinding.get(binding);
        return isCurrent(route, binding) ? route : createRoute(listener, binding);
    });
    known.forEach((route) => (route.alone = false));
    index(table);
}

function createRoute(listener: MsgListener, binding: MsgBinding): Route {
    const { msg, once, priority, skipCurrent } = binding;
    return {
        listener, binding, alone: false, lastTurn: ARMED, component: undefined, node: null, type: '', aliveAt: 0, next: null,
        msg, name: typedName(msg), once, priority, skipCurrent, channel: undefined, call: null,
    };
}

function index(table: RouteTable): void {
    const byName = table.byName = new Map<string, Route[]>();
    const patterns: Route[] = table.patterns = [];
    table.routes.forEach((route) => {
        // A name such as `a*` is no pattern. Counting it as one costs only a comparison, since deliveries check each match.
        if (route.name.endsWith('*')) {
            patterns.push(route);
            byName.forEach((routes) => routes.push(route));
        } else {
            byName.set(route.name, (byName.get(route.name) || patterns).concat(route));
        }
    });
    byName.forEach((routes) => (routes[0].alone = routes.length === 1 && !routes[0].once && !routes[0].skipCurrent));
}
