import { listenersOf, sendersOf } from '../../catalog/lookup';
import { isPattern, matchesPattern } from '../../catalog/patterns';
import type { Catalog, Use } from '../../catalog/types';
import type { MessageActivity, PartyActivity } from '../view-props';

export type Activity = ReadonlyMap<string, MessageActivity>;

/** One box of the flow map: a class or function in a script, a component in an asset, or something seen only in the run. */
export interface Route {
    key: string;
    title: string;
    /** Empty for a party that the run shows and the catalog does not. */
    uses: Use[];
    /** Undefined with no run, and when the run cannot tell. */
    count?: number;
    /** Other routes look the same in a run, so `count` is an upper bound. */
    isShared?: boolean;
}

export interface Flow {
    senders: Route[];
    listeners: Route[];
    /** Undefined with no run. */
    sends?: number;
}

const SILENCE: MessageActivity = { sends: 0, senders: [], listeners: [] };

function classOf({ owner = '', nodePath }: Use): string {
    return nodePath === undefined ? owner.split('.')[0] : owner;
}

function groupUses(uses: Use[]): Route[] {
    const routes = new Map<string, Route>();
    for (const use of uses) {
        const key = JSON.stringify([use.path, use.nodePath, classOf(use)]);
        const title = use.nodePath ?? (classOf(use) || use.path.slice(use.path.lastIndexOf('/') + 1));
        if (!routes.has(key)) routes.set(key, { key, title, uses: [] });
        routes.get(key)!.uses.push(use);
    }
    return Array.from(routes.values());
}

/** How surely a saved component is this party; 0 if it is not. */
function nodeLikeness(use: Use, { className, nodePath }: PartyActivity): number {
    if (use.nodePath === undefined || !nodePath) return 0;
    // A sender may give its node as the source, and then the run knows no component.
    if (className !== use.owner && !/^((cc\.)?Node)?$/.test(className)) return 0;
    if (!/\.prefab$/i.test(use.path)) return nodePath === use.nodePath ? 3 : 0;
    if (`/${nodePath}`.endsWith(`/${use.nodePath}`)) return 2;
    // The root of a prefab's copy is often renamed.
    return nodePath.endsWith(use.nodePath.replace(/^[^/]*/, '')) ? 1 : 0;
}

function routesOf(party: PartyActivity, routes: Route[]): Route[] {
    const likeness = routes.map((route) => nodeLikeness(route.uses[0], party));
    const best = likeness.reduce((a, b) => Math.max(a, b), 1);
    const isAnonymous = !party.className && !party.nodePath;
    return routes.filter(({ uses }, index) => {
        if (uses[0].nodePath !== undefined) return likeness[index] === best;
        return isAnonymous ? uses.some((use) => use.api === 'sendMsg') : classOf(uses[0]) === party.className;
    });
}

/** A run names parties by class and node, not by line. Whatever does not fit a route is shown apart, and never guessed. */
function overlay(routes: Route[], parties: readonly PartyActivity[]): Route[] {
    const strangers = new Map<string, Route>();
    for (const party of parties.filter(({ count }) => count > 0)) {
        const matches = routesOf(party, routes);
        for (const route of matches) {
            route.count = (route.count ?? 0) + party.count;
            route.isShared ||= matches.length > 1;
        }
        if (matches.length > 0) continue;
        const title = [party.nodePath, party.className].filter(Boolean).join(' · ');
        strangers.set(title, { key: title, title, uses: [], count: (strangers.get(title)?.count ?? 0) + party.count });
    }
    // A stranger may be any script, through a subclass or another `src`. A saved component always names itself.
    for (const route of routes) {
        if (strangers.size === 0 || route.uses[0].nodePath !== undefined) route.count ??= 0;
    }
    return [...routes.filter((route) => route.count), ...strangers.values(), ...routes.filter((route) => !route.count)];
}

/** What a run did with a message, or with everything that a pattern hears. */
export function activityOf(activity: Activity, name: string): MessageActivity[] {
    if (!isPattern(name)) return [activity.get(name) ?? SILENCE];
    return Array.from(activity).filter(([each]) => matchesPattern(name, each)).map(([, heard]) => heard);
}

export function sendsOf(activity: Activity, name: string): number {
    return activityOf(activity, name).reduce((sum, { sends }) => sum + sends, 0);
}

export function flowOf(catalog: Pick<Catalog, 'messages'>, name: string, activity: Activity | undefined): Flow {
    const senders = groupUses(sendersOf(catalog, name));
    const listeners = groupUses(listenersOf(catalog, name));
    if (!activity) return { senders, listeners };
    const seen = activityOf(activity, name);
    const heard = overlay(listeners, seen.flatMap((each) => each.listeners));
    return {
        senders: overlay(senders, seen.flatMap((each) => each.senders)),
        // The other listeners of the messages that a pattern hears are not the pattern's.
        listeners: isPattern(name) ? heard.filter((route) => route.uses.length > 0) : heard,
        sends: sendsOf(activity, name),
    };
}
