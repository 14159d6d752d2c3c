import { CCObject } from 'cc';
import { isDestroyed } from '../engine-objects';
import { isObject } from '../reflection';
import { type Ref, weakRef } from '../weak-ref';
import type { Method } from '../wraps';
import type { ListenerParts } from './call-parts';
import type { Kept } from './kept-listeners';
import type { Credit } from './lifecycle';
import type { ManagerTables } from './manager-tables';
import { Subscription } from './subscription';
import type { WatchedBus } from './watched-bus';

/** Past this many listeners of a name, the table is read only after a share of them have changed, or for a send. */
const READ_AT_ONCE = 32;
/** No table shows when these leave, so only the newest are kept. */
const MAX_UNSEEN = 256;

const refTo = (value: unknown): Ref<any> | undefined => (isObject(value) ? weakRef(value) : undefined);

/** It holds nothing of the game's, since the manager may let go of it without a word. */
export class ManagerSubscription extends Subscription {
    /** What the table holds for it, which may be a bound copy of its function. Unset while no table shows it. */
    slot: string | undefined = undefined;
    flags = '';
    /** Whether the table has not been read since it was made. */
    isNew = false;
    /** The table has it, but the manager may be done with it. */
    hasOddFlags = false;
    outlivedOff = false;
    wasSentTo = false;
    private readonly listenerRef: Ref<Method> | undefined;
    private readonly givenRef: Ref<object> | undefined;
    private readonly targetRef: Ref<object> | undefined;

    constructor(bus: WatchedBus, name: string, parts: Omit<ListenerParts, 'key'>, once: boolean, credit?: Credit) {
        super(bus, name, once, credit?.enabling);
        this.listenerRef = refTo(parts.listener);
        this.givenRef = refTo(parts.target);
        this.targetRef = this.givenRef ?? refTo(credit?.component);
    }

    get listener(): Method { return this.listenerRef?.deref() as Method; }
    get target(): unknown { return this.targetRef?.deref(); }
    /** The target that the game named. */
    get given(): unknown { return this.givenRef?.deref(); }
    get isHeld(): boolean { return this.slot !== undefined && !this.hasOddFlags && !this.outlivedOff; }
    get isUnsure(): boolean { return this.isOnDoubtfulBus || !(this.isHeld || this.isNew); }

    /** With no table to show otherwise, it is taken to have left with its function or its target. */
    get seemsGone(): boolean {
        const isCollected = (!!this.listenerRef && !this.listener) || (!!this.targetRef && !this.target);
        return this.slot === undefined && (isCollected || isDestroyed(this.target));
    }

    is({ listener, target }: Omit<ListenerParts, 'key'>): boolean {
        return this.listener === listener && this.given === target;
    }
}

/** Who listens to one name of a manager. The table is the truth. The calls of the verbs add what it does not show. */
export class Channel {
    /** Those in the table, in its order, and then the others. The array is replaced and never changed during a send. */
    subscriptions: ManagerSubscription[] = [];
    isSure = true;
    private unreadCalls = 0;

    /** `usualFlags` are those that records have when they are new. */
    constructor(
        private readonly bus: WatchedBus,
        private readonly tables: ManagerTables,
        private readonly usualFlags: Set<string>,
        readonly name: string,
        public key: unknown,
    ) {}

    /** After a call of `on`. */
    add(subscription: ManagerSubscription): void {
        subscription.isNew = true;
        this.subscriptions.push(subscription);
        if (this.isReadingDue()) this.read(subscription);
        if (this.subscriptions.lastIndexOf(subscription) >= 0) this.bus.watching.observer.added(subscription);
    }

    /** After a call of `off`. */
    remove(parts: ListenerParts): void {
        const { listener, target } = parts;
        const before = this.subscriptions.length;
        if (!this.isReadingDue()) return;
        this.read();
        // The manager may remove it later, when its next send is over.
        const isUntouched = listener !== undefined && this.subscriptions.length === before;
        if (isUntouched) this.subscriptions.forEach((each) => (each.outlivedOff ||= each.slot !== undefined && each.is(parts)));
        this.keepOnly((each) => each.slot !== undefined || (!!target && each.given !== target)
            || (!!listener && each.listener !== listener && each.given !== listener));
    }

    afterSend(receivers: ManagerSubscription[]): void {
        let mayHaveChanged = false;
        for (let at = 0; at < receivers.length; at++) {
            const each = receivers[at];
            mayHaveChanged ||= each.once || each.outlivedOff;
            each.wasSentTo = true;
            each.outlivedOff = false;
        }
        if (!mayHaveChanged) return;
        this.keepOnly((each) => each.slot !== undefined || !each.once || !each.wasSentTo);
        this.read();
    }

    /** Brings the subscriptions in line with the table. `newest` is that of the call under way, and is not announced yet. */
    read(newest?: ManagerSubscription): void {
        const table = this.tables.read(this.key);
        this.unreadCalls = 0;
        if (this.isSure && isListOf(this.subscriptions, table)) return;

        const before = this.subscriptions;
        const held = this.match(table);
        const known = new Set(before);
        const inTable = new Set(held);
        const unseen = before.filter((each) => !inTable.has(each) && this.mayStayUnseen(each, newest));
        this.subscriptions = held.concat(unseen.slice(-MAX_UNSEEN));
        if (newest?.slot !== undefined) this.usualFlags.add(newest.flags);
        const staying = new Set(this.subscriptions);
        before.forEach((each) => staying.has(each) || this.drop(each));
        for (const each of this.subscriptions) {
            if (each.slot !== undefined && (each.isNew || !known.has(each))) this.bus.markIfRepeat(each);
            each.isNew = false;
            each.hasOddFlags = each.flags !== '' && !this.usualFlags.has(each.flags);
            if (!known.has(each)) this.bus.watching.observer.found(each);
        }
        this.isSure = this.subscriptions.every((each) => each.isHeld);
    }

    keepOnly(stays: (subscription: ManagerSubscription) => boolean): void {
        const before = this.subscriptions;
        this.subscriptions = before.filter(stays);
        if (this.subscriptions.length < before.length) before.forEach((each) => stays(each) || this.drop(each));
        this.isSure = this.subscriptions.every((each) => each.isHeld);
    }

    private isReadingDue(): boolean {
        const { length } = this.subscriptions;
        return length <= READ_AT_ONCE || !this.isSure || ++this.unreadCalls > length / 4;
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
        const held: ManagerSubscription[] = [];
        table.forEach((kept, at) => {
            const known = matches[at] ?? wrapped.shift();
            if (!known && !kept.listener && !(kept.target instanceof CCObject)) return;
            const subscription = known ?? new ManagerSubscription(this.bus, this.name, kept, kept.once);
            subscription.slot = kept.slot;
            subscription.flags = kept.flags;
            held.push(subscription);
        });
        return held;
    }

    /** One that a long list never showed has left again. A second one with the same arguments was most likely refused. */
    private mayStayUnseen(subscription: ManagerSubscription, newest: ManagerSubscription | undefined): boolean {
        if (subscription !== newest) return subscription.slot === undefined && !subscription.isNew && !subscription.seemsGone;
        const parts = { listener: newest.listener, target: newest.given };
        return parts.listener !== undefined && !this.subscriptions.some((each) => each !== newest && each.is(parts));
    }

    private drop(subscription: ManagerSubscription): void {
        this.bus.unmarkRepeats(subscription);
        this.bus.watching.observer.removed(subscription, subscription.once && subscription.wasSentTo ? 'once' : 'removed');
    }
}

function isListOf(subscriptions: ManagerSubscription[], table: Kept[]): boolean {
    if (subscriptions.length !== table.length) return false;
    for (let at = 0; at < table.length; at++) {
        if (subscriptions[at].slot !== table[at].slot || subscriptions[at].flags !== table[at].flags) return false;
    }
    return true;
}
