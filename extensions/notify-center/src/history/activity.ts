import type { Party, Registration } from '../wire/events';
import { entryOf } from './collections';
import type { Route } from './route';

const MAX_MESSAGES = 20_000;
const MAX_TALLIES = 100_000;

/** What a run or a recording did with one message. */
export interface MessageActivity {
    sends: number;
    /** Sends by each sender, and deliveries to each listener. */
    senders: readonly PartyActivity[];
    listeners: readonly PartyActivity[];
}

export interface PartyActivity {
    /** The class of the component or object, if it has one. */
    className: string;
    /** `className` is a string or a number that the game gave in the place of an object. */
    isText?: boolean;
    /** Such as `Canvas/HUD/Coins`; empty for anything that is not on a node. */
    nodePath: string;
    /** For a listener that heard through a pattern, that pattern. */
    pattern?: string;
    /** For a sender that the game did not name. `implied`: it is the owner of the code that was running. */
    origin?: 'editor' | 'implied';
    count: number;
}

/** By `messageKey`. */
export type Activity = ReadonlyMap<string, MessageActivity>;

/** By class, then by the rest of what tells parties apart. */
type Tallies = Map<string, Map<string, PartyActivity>>;

interface Total {
    sends: number;
    senders: Tallies;
    listeners: Tallies;
}

function partyActivity(party: Party | undefined, count: number): PartyActivity {
    const activity = { className: party?.label ?? '', nodePath: party?.node?.path ?? '', count };
    return party?.id === 0 ? { ...activity, isText: true } : activity;
}

/** Counts each message's senders and listeners over a whole run, expired rows included. */
export class ActivityCounter {
    /** By `messageKey`. */
    readonly totals = new Map<string, Total>();
    private tallyCount = 0;

    /** `receivers` are those of the route's that were called. */
    count(route: Route, receivers: readonly Registration[], sends: number, deliveries = sends): void {
        const total = this.totalOf(route.key);
        if (!total) return;
        total.sends += sends;
        const sender = partyActivity(route.sender, sends);
        if (route.injected || route.senderImplied) sender.origin = route.injected ? 'editor' : 'implied';
        if (sends > 0) this.tally(total.senders, sender);
        for (const { owner, msg } of receivers) {
            const listener = partyActivity(owner, deliveries);
            if (msg !== route.msg) listener.pattern = msg;
            this.tally(total.listeners, listener);
        }
    }

    add(activity: Iterable<readonly [string, MessageActivity]>): void {
        for (const [key, { sends, senders, listeners }] of activity) {
            const total = this.totalOf(key);
            if (!total) continue;
            total.sends += sends;
            for (const party of senders) this.tally(total.senders, { ...party });
            for (const party of listeners) this.tally(total.listeners, { ...party });
        }
    }

    read(): Map<string, MessageActivity> {
        const list = (tallies: Tallies): PartyActivity[] => [...tallies.values()].flatMap((ofClass) => [...ofClass.values()]);
        return new Map(Array.from(this.totals, ([key, { sends, senders, listeners }]) => (
            [key, { sends, senders: list(senders), listeners: list(listeners) }]
        )));
    }

    private totalOf(key: string): Total | undefined {
        if (this.totals.size >= MAX_MESSAGES) return this.totals.get(key);
        return entryOf(this.totals, key, () => ({ sends: 0, senders: new Map(), listeners: new Map() }));
    }

    private tally(tallies: Tallies, party: PartyActivity): void {
        const mark = party.pattern ?? party.origin;
        const rest = mark === undefined ? party.nodePath : `${mark}\n${party.nodePath}`;
        const known = tallies.get(party.className)?.get(rest);
        if (known) known.count += party.count;
        else if (this.tallyCount++ < MAX_TALLIES) entryOf(tallies, party.className, () => new Map()).set(rest, party);
    }
}
