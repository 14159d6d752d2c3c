/** Shows the buses that a game already has. */
import { Component, Node } from 'cc';
import { type WatchRequest, watchRequests } from '../../../assets/watch';
import { hearOurBirths } from '../births';
import { isEventTarget } from '../engine-objects';
import { Lifecycle } from '../lifecycle';
import { orElse, ownValue } from '../reflection';
import type { Credit, Lookout, Watcher, World } from '../world';
import { Wraps } from '../wraps';
import { EngineEvents } from './engine/engine-events';
import { EventTargets } from './engine/event-targets';
import { Nodes } from './engine/nodes';
import { Managers } from './managers/managers';
import { Watching } from './watching';

export class OtherBuses implements Lookout {
    private readonly managers: Managers;
    /** These outlast the switch in the panel. */
    private readonly lasting = new Wraps();
    private watching: Watching | undefined;

    constructor(private readonly world: World) {
        this.managers = new Managers(world);
        hearOurBirths(world.homes, this.lasting);
    }

    /** Starts telling this observer of them, or with none, stops and takes the wraps out of the engine. */
    show(observer: Watcher | undefined): void {
        if (observer === this.watching?.observer) return;
        const { managers, world } = this;
        this.watching?.wraps.undo();
        this.watching = undefined;
        managers.show(undefined, undefined);
        if (!observer) return;

        const wraps = new Wraps();
        const watching = (this.watching = new Watching(observer, world, wraps, new Lifecycle(wraps)));
        const engineEvents = new EngineEvents(Node.EventType);
        // Creator runs a project's own scripts before an extension's, so they may have made buses and subscribed by now.
        const existing = world.homes.reachable();
        const targets = new EventTargets(watching, engineEvents);
        const nodes = new Nodes(watching, engineEvents);
        managers.show(watching, targets);
        const take = (request: WatchRequest): void => orElse(() => managers.take(request), undefined);
        watchRequests.waiting.splice(0).forEach(take);
        existing.forEach((value) => orElse(() => adopt(value, targets, nodes), undefined));
        managers.wrapVerbs();
        watchRequests.take = (request): void => {
            take(request);
            managers.wrapVerbs();
        };
    }

    creditFor(name: string): Credit | undefined {
        return this.watching?.lifecycle.creditFor(name);
    }

    refresh(): void {
        this.managers.refresh();
    }

    dispose(): void {
        this.show(undefined);
        this.managers.release();
        this.lasting.undo();
        this.world.homes.forget();
        watchRequests.take = undefined;
    }
}

function adopt(value: object, targets: EventTargets, nodes: Nodes): void {
    if (value instanceof Node) nodes.adopt(value);
    else if (typeof value === 'function') targets.watchClass((ownValue(value, 'prototype') as object) ?? null);
    else if (isEventTarget(value) && !(value instanceof Component)) targets.adopt(value);
    else if (value instanceof Component) targets.watchClass(Object.getPrototypeOf(value));
}
