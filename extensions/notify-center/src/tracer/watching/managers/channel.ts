import { CCObject } from 'cc';
import type { WatchedBus } from '../watched-bus';
import type { ListenerParts } from './call-parts';
import type { Kept } from './kept-listeners';
import { ManagerSubscription } from './manager-subscription';
import type { ManagerTables } from './manager-tables';

/** Past this many listeners of a name, the table is read only after a share of them have changed, or for a send. */
const READ_AT_ONCE = 32;
/** No table shows when these leave, so only the newest are kept. */
const MAX_UNSEEN = 256;
const NONE: readonly ManagerSubscription[] = [];

/** Who listens to one name of a manager. The table is the truth. The calls of the verbs add what it does not show. */
export class Channel {
    /** Those in the table, in its order. Then come the unseen, which no table shows, and the new. */
    subscriptions: ManagerSubscription[] = [];
    isSure = true;
    private heldCount = 0;
    private unreadCalls = 0;
    private hasNew = false;
    private hasOnce = false;
    private keepsRemoved = false;
    /** The targets, or else functions, that such a manager was asked to remove since a long list was last read. */
    private readonly unreadRemovals = new Set<unknown>();

    /** `usualFlags` are those that records have when they are new. */
    constructor(
        private readonly bus: WatchedBus,
        private readonly tables: ManagerTables,
        private readonly usualFlags: Set<string>,
        readonly name: string,
        readonly key: unknown,
    ) {}

    /** After a call of `on`. */
    add(subscription: ManagerSubscription): void {
        const { observer } = this.bus.watching;
        this.subscriptions.push(subscription);
        subscription.isNew = this.hasNew = true;
        if (!this.isReadingDue()) return observer.added(subscription);
        if (this.tables.areFound) this.read(subscription);
        subscription.isNew = this.hasNew = false;
        if (subscription.slot !== undefined) {
            this.usualFlags.add(subscription.flags);
            this.takeStock();
            return observer.added(subscription);
        }
        // A second one with the same arguments was most likely refused.
        const { listener, given: target } = subscription;
        const twin = this.subscriptions.find((each) => each !== subscription && each.is({ listener, target }));
        const isRefused = !listener || !!twin;
        if (twin) twin.mayHaveLeft = false;
        const oldest = this.subscriptions.length - this.heldCount > MAX_UNSEEN && this.subscriptions[this.heldCount];
        this.dropUnseen((each) => each === (isRefused ? subscription : oldest));
        if (!isRefused) observer.added(subscription);
    }

    /** After a call of `off`. Says whether that took a listener out of the table. `isProven`: that method has done so before. */
    remove(parts: ListenerParts, isProven: boolean): boolean {
        if ((isProven || this.keepsRemoved) && !this.isReadingDue()) {
            if (!isProven) this.unreadRemovals.add(parts.target ?? parts.listener);
            return false;
        }
        const gone = this.read(undefined, parts);
        const hasDeleted = gone.some((each) => each.listener === parts.listener || each.isNamedBy(parts));
        // The manager may remove it later, or keep a mark of its own somewhere.
        if (!hasDeleted && (!isProven || parts.listener || parts.target)) {
            this.subscriptions.forEach((each) => (each.mayHaveLeft ||= each.isNamedBy(parts)));
            this.keepsRemoved ||= this.subscriptions.some((each) => each.mayHaveLeft);
        }
        this.dropUnseen((each) => each.isNamedBy(parts));
        return hasDeleted;
    }

    beforeSend(): void {
        if (!this.hasOnce) return;
        this.subscriptions.forEach((each) => (each.wasSentTo = true));
        this.dropUnseen((each) => each.once);
    }

    afterSend(): void {
        if (this.hasOnce) this.read();
    }

    /**
     * Brings the subscriptions in line with the table, and gives those that left.
     * The call under way may have made `newest`, which stays in any case, or asked for a `removal`.
     */
    read(newest?: ManagerSubscription, removal?: ListenerParts): readonly ManagerSubscription[] {
        const table = this.tables.read(this.key);
        this.unreadCalls = 0;
        if (this.unreadRemovals.size > 0) this.doubtRemoved();
        const isAsBefore = !this.hasNew && table.length === this.heldCount && startsWith(this.subscriptions, table);
        return isAsBefore ? NONE : this.update(table, newest, removal);
    }

    private update(table: Kept[], newest?: ManagerSubscription, removal?: ListenerParts): ManagerSubscription[] {
        const before = this.subscriptions;
        const held = this.match(table);
        const [known, inTable] = [new Set(before), new Set(held)];
        // A new one that a long list never showed has left again.
        const isUnseen = (each: ManagerSubscription): boolean => each.slot === undefined && (!each.isNew || each === newest);
        this.subscriptions = held.concat(before.filter(isUnseen));
        this.heldCount = held.length;
        this.hasNew = false;
        const gone = before.filter((each) => !inTable.has(each) && !isUnseen(each));
        this.tables.doubtIfMoved(this.key, gone.find((each) => each.slot && !(removal && each.isNamedBy(removal)))?.listener);
        gone.forEach((each) => this.drop(each));
        held.forEach((each) => (each.isNew = false));
        this.takeStock();
        held.forEach((each) => known.has(each) || this.bus.watching.observer.found(each));
        return gone;
    }

    dropUnseen(goes: (subscription: ManagerSubscription) => boolean): void {
        const gone = this.subscriptions.slice(this.heldCount).filter((each) => !each.isNew && goes(each));
        if (gone.length > 0) this.subscriptions = this.subscriptions.filter((each) => !gone.includes(each));
        gone.forEach((each) => this.drop(each));
        this.takeStock();
    }

    clear(): void {
        this.subscriptions.splice(0).forEach((each) => this.drop(each));
    }

    private doubtRemoved(): void {
        const { unreadRemovals: removed } = this;
        this.subscriptions.forEach((each) => (each.mayHaveLeft ||= removed.has(each.given) || removed.has(each.listener)));
        removed.clear();
        this.takeStock();
    }

    private takeStock(): void {
        const { subscriptions, usualFlags } = this;
        subscriptions.forEach((each) => (each.isMarked = each.state !== each.firstState || !usualFlags.has(each.flags)));
        this.isSure = subscriptions.every((each) => each.isHeld);
        this.hasOnce = subscriptions.some((each) => each.once);
    }

    private isReadingDue(): boolean {
        return this.heldCount <= READ_AT_ONCE || ++this.unreadCalls > this.heldCount / 4;
    }

    /** The subscription of each listener in the table. */
    private match(table: Kept[]): ManagerSubscription[] {
        const bySlot = new Map<string | undefined, ManagerSubscription[]>();
        for (const each of this.subscriptions) {
            if (!bySlot.has(each.slot)) bySlot.set(each.slot, []);
            bySlot.get(each.slot)!.push(each);
        }
        const loose = bySlot.get(undefined) ?? [];
        const takeLoose = ({ listener, target }: Kept): ManagerSubscription | undefined => {
            const at = loose.findIndex((each) => each.listener === listener && each.given === (target ?? each.given));
            return at < 0 ? undefined : loose.splice(at, 1)[0];
        };
        const matches = table.map((kept) => bySlot.get(kept.slot)?.shift() ?? takeLoose(kept));
        // Where the manager keeps a wrapper for each function, what is new in the table is what was just subscribed.
        const wrapped = loose.filter((each) => each.isNew);
        if (wrapped.length !== matches.filter((each) => !each).length) wrapped.length = 0;
        const lostTargets = new Set<unknown>();
        bySlot.forEach((unmatched, slot) => slot && unmatched.forEach(({ given }) => given && lostTargets.add(given)));
        const held: ManagerSubscription[] = [];
        table.forEach((kept, at) => {
            const known = matches[at] ?? wrapped.shift();
            if (!known && !kept.listener && !(kept.target instanceof CCObject)) return;
            const subscription = known ?? new ManagerSubscription(this.bus, this.name, kept, kept.once);
            // One of several that the table does not tell apart, or a record whose function was taken away or replaced.
            const hasLostTwin = known && bySlot.get(kept.slot)?.some((each) => each.given !== known.given);
            subscription.mayHaveLeft ||= known ? !!hasLostTwin : !kept.listener || lostTargets.has(kept.target);
            subscription.slot = kept.slot;
            subscription.flags = kept.flags;
            subscription.state = kept.state;
            subscription.firstState ??= kept.state;
            held.push(subscription);
        });
        return held;
    }

    private drop(subscription: ManagerSubscription): void {
        this.bus.watching.observer.removed(subscription, subscription.once && subscription.wasSentTo ? 'once' : 'removed');
    }
}

function startsWith(subscriptions: ManagerSubscription[], table: Kept[]): boolean {
    for (let at = 0; at < table.length; at++) {
        if (subscriptions[at].slot !== table[at].slot || subscriptions[at].state !== table[at].state) return false;
    }
    return true;
}
