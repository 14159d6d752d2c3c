/* eslint-disable prefer-rest-params -- the engine's own events pass through here, and must not pay for an array */
import { type Event, Node } from 'cc';
import { isObject } from '../../reflection';
import type { Method } from '../../wraps';
import { nameOf } from '../names';
import type { Watching } from '../watching';
import { Ways } from '../ways';
import { EngineBus, type Invoker, type Stop } from './engine-bus';
import type { EngineEvents } from './engine-events';
import { watchSend } from './engine-send';
import { type Family, watchedEmit, wrapRemoving, wrapSubscribing } from './engine-verbs';

/** Shows the game's own events on nodes and scenes. */
export class Nodes implements Family<Node> {
    private readonly buses = new WeakMap<Node, EngineBus>();
    private readonly dispatches = new Ways();

    constructor(private readonly watching: Watching, private readonly engineEvents: EngineEvents) {
        const { wraps } = watching;
        const { prototype } = Node;
        const names = engineEvents.node;
        wrapSubscribing(watching, prototype, this);
        wrapRemoving(watching, prototype, this, ['off', 'targetOff']);
        wraps.method(prototype, 'emit', (original) => {
            const { isWatched, watched } = watchedEmit(watching, original, this);
            return function emit(this: Node, type: unknown) {
                // Every move of a node that somebody follows comes by, so that name does not wait for the set.
                if (type === 'transform-changed' || names.has(type)) return original.apply(this, arguments as never);
                return (isWatched(this, type) ? watched : original).apply(this, arguments as never);
            };
        });
        const isWatched = (node: Node, event: unknown): boolean =>
            wraps.isActive && isObject(event) && this.isGames(node, (event as Event).type) && watching.hasRoom();
        const dispatch = this.dispatch.bind(this);
        wraps.method(prototype, 'dispatchEvent', (original) => function dispatchEvent(this: Node, ...args: unknown[]) {
            return isWatched(this, args[0]) ? dispatch(this, original, args) : original.apply(this, args);
        });
    }

    busFor(node: Node, type: unknown): EngineBus | undefined {
        return this.isGames(node, type) ? this.busOf(node) : undefined;
    }

    knownBus(node: Node): EngineBus | undefined {
        return this.buses.get(node);
    }

    /** Finds what was subscribed on it before anybody watched. */
    adopt(node: Node): void {
        if (invokersOf(node).some(Boolean)) this.busOf(node);
    }

    private dispatch(node: Node, original: Method, args: unknown[]): unknown {
        const { type } = args[0] as Event;
        const payload = [args[0]];
        const findStopsAgain = (): Stop[] => this.stopsAbove(node);
        const name = nameOf(type);
        this.dispatches.note({ method: 'dispatchEvent', form: 'event', name, key: type, nameField: 'type', payload });
        return watchSend({ bus: this.busOf(node), type, payload, stops: findStopsAgain(), findStopsAgain, original, args });
    }

    private isGames(node: Node, type: unknown): boolean {
        return !this.engineEvents.node.has(type) && !isObject(type) && !this.engineEvents.isOfComponent(node, type);
    }

    private busOf(node: Node): EngineBus {
        const known = this.buses.get(node);
        if (known) return known;
        const bus = new EngineBus(this.watching, 'node', node, 'Node', {
            invokers: () => invokersOf(node), isShown: (type) => this.isGames(node, type), dispatches: this.dispatches,
        });
        this.buses.set(node, bus);
        return bus.announce();
    }

    private stopsAbove(node: Node): Stop[] {
        const stops: Stop[] = [];
        for (let each: Node | null = node; each; each = each.parent) {
            for (const invoker of invokersOf(each)) if (invoker) stops.push({ bus: this.busOf(each), invoker });
        }
        return stops;
    }
}

/** A destroyed node has none. */
function invokersOf(node: object): Array<Invoker | null | undefined> {
    const processor = (node as { eventProcessor: Record<string, Invoker | null> | null }).eventProcessor;
    return [processor?.capturingTarget, processor?.bubblingTarget];
}
