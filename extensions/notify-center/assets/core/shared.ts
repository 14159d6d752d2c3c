// What all buses share, because their sends nest in each other and they run in one place.
import type { BusObserver } from './observer';
import type { BusData, Groups, Registration, Scope } from './records';

/** What buses need from the place where they run. */
export interface Host {
    /** Whether `destroy()` was called on this object, its node or an ancestor. */
    isGone(target: unknown): boolean;
    /** The engine's own test: its destruction is not complete or, with `strictly`, was not asked of this very object. */
    isValid(target: unknown, strictly?: boolean): boolean;
    /** The node that a sender is or is on, and a node's parent. For a destroyed one they give the last that it had. */
    nodeOf(src: unknown): unknown;
    parentOf(node: unknown): unknown;
    /** Names a listener's target in an error. */
    describe(target: unknown): string;
    /** The bus holds on to this object, and must `suspect` it when it is destroyed. */
    track(object: object, bus: BusData): void;
    /** The bus holds a retained value, which must not outlive this run of the game. */
    trackRun(bus: BusData): void;
    /** The bus has work for `flush` and `releaseDestroyed`. */
    schedule(bus: BusData): void;
}

/** Never changed. */
export const NOBODY: Registration[] = [];

export function doNothing(): undefined {
    return undefined;
}

export function addToGroup<Item>(groups: Groups<Item>, key: unknown, item: Item): void {
    groups.set(key, (groups.get(key) || new Set<Item>()).add(item));
}

export function removeFromGroup<Item>(groups: Groups<Item>, key: unknown, item: Item): void {
    const group = groups.get(key);
    if (group?.delete(item) && !group.size) groups.delete(key);
}

/** For unit tests and servers: nothing is ever destroyed, and a timer stands in for the frame. The engine's side replaces it. */
const plainHost: Host = {
    isGone: () => false,
    isValid: () => true,
    nodeOf: doNothing,
    parentOf: doNothing,
    describe: (target) => Object(target).constructor?.name,
    track: doNothing,
    trackRun: doNothing,
    schedule(bus: BusData): void {
        // The engine's side may load just after the first post.
        setTimeout(() => (shared.host === plainHost ? bus.flush() : shared.host.schedule(bus)));
    },
};

export const shared = {
    /** Numbers joins and sends on one scale, so a registration's `order` says whether it was there when a send began. */
    clock: 0,
    /** How many sends are under way. */
    depth: 0,
    host: plainHost,
    /** The tracer, in a preview. */
    observer: null as BusObserver | null,
    /** Somebody has used `from`, so it matters where a destroyed sender stood. */
    hasSenderFilters: false,
    scope: undefined as Scope | undefined,
    /** Who left for good during the sends under way. Those still need to know who they were. */
    leavers: [] as Registration[],
};

export function applyPendingChanges(bus: BusData): void {
    const changes = bus.pendingChanges;
    bus.pendingChanges = undefined;
    changes?.forEach((change) => change());
}
