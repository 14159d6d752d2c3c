import type { Party, Send } from '../wire/events';
import { ActivityCounter, type MessageActivity } from './activity';
import { entryOf } from './collections';
import { Route } from './route';
import { calledReceivers, keyOf } from './row';

const MAX_SHARED_ROUTES = 20_000;
/** A shared route keeps its receivers in memory after they have left, and after its rows have expired. */
const MAX_SHARED_RECEIVERS = 200_000;

/** Shares routes between sends, and counts each route's sends in one go. A message is named by its `messageKey` here. */
export class RouteTable {
    private readonly shared = new Map<string, Map<Party | undefined, Route>>();
    private sharedCount = 0;
    private sharedReceivers = 0;
    private readonly counter = new ActivityCounter();

    routeOf(send: Send): Route {
        const { sender, receivers } = send;
        const key = keyOf(send);
        let route = this.shared.get(key)?.get(sender);
        if (!route?.fits(send)) {
            if (route) this.settle(route);
            else this.sharedCount++;
            this.sharedReceivers += receivers.length - (route?.receivers.length ?? 0);
            route = new Route(send);
            if (this.sharedCount > MAX_SHARED_ROUTES || this.sharedReceivers > MAX_SHARED_RECEIVERS) this.startSharingWith(route);
            entryOf(this.shared, key, () => new Map()).set(sender, route);
        }
        // A replay is one more delivery of a send that was counted already.
        if (send.kind === 'replay') this.counter.count(route, calledReceivers(send), 0, 1);
        else if (send.heard < receivers.length) this.counter.count(route, calledReceivers(send), 1);
        else route.uncounted++;
        return route;
    }

    wasSent(key: string): boolean {
        return this.shared.has(key) || this.counter.totals.has(key);
    }

    /** A message may come twice. */
    *messages(): Generator<string> {
        yield* this.shared.keys();
        yield* this.counter.totals.keys();
    }

    /** The latest route of each message and sender. */
    *recent(): Generator<Route> {
        for (const bySender of this.shared.values()) yield* bySender.values();
    }

    /** Muted sends add to a message's total, but nothing is known of their routes. */
    activity(muted: ReadonlyMap<string, number>): Map<string, MessageActivity> {
        this.settleAll();
        const activity = this.counter.read();
        for (const [key, count] of muted) entryOf(activity, key, () => ({ sends: 0, senders: [], listeners: [] })).sends += count;
        return activity;
    }

    /** Adds counts that were made elsewhere, such as those of sends that have expired. */
    addActivity(activity: Iterable<readonly [string, MessageActivity]>): void {
        this.counter.add(activity);
    }

    private startSharingWith({ receivers }: Route): void {
        this.settleAll();
        this.shared.clear();
        this.sharedCount = 1;
        this.sharedReceivers = receivers.length;
    }

    private settleAll(): void {
        for (const route of this.recent()) this.settle(route);
    }

    private settle(route: Route): void {
        if (route.uncounted > 0) this.counter.count(route, route.receivers, route.uncounted);
        route.uncounted = 0;
    }
}
