import type { RegistrationView, RemovalCause } from '../../../../assets/core/observer';
import type { BusKind } from '../../../wire/events';
import type { Problem } from '../../../wire/problems';
import { isDestroyed } from '../../engine-objects';
import { everSubscribed } from '../../listeners';
import type { Credit, Fate, Home, Resend } from '../../world';
import type { Method } from '../../wraps';
import { nameOf, symbolNamed } from '../names';
import { Subscription } from '../subscription';
import { WatchedBus } from '../watched-bus';
import type { Watching } from '../watching';
import { sendInWay, type Ways } from '../ways';

/** The engine's record of one listener. It is wiped and pooled when the listener goes. */
export interface CallbackInfo {
    callback: Method;
    target: unknown;
    once: boolean;
    /** False once the target's `destroy()` was called. */
    check(): boolean;
}

export interface CallbackList {
    callbackInfos: Array<CallbackInfo | null>;
    isInvoking: boolean;
}

/** What keeps the engine's listeners: an EventTarget itself, or one of a node's two helpers. Destruction wipes the table. */
export interface Invoker {
    _callbackTable: Record<string, CallbackList | undefined> | null;
    off(type: unknown, callback: Method, target: unknown): void;
}

type Turns = ReadonlyArray<EngineSubscription | null>;

/** A place where a send may be heard. An event that bubbles has two for each ancestor. */
export interface Stop {
    bus: EngineBus;
    invoker: Invoker;
}

export interface EngineBusOptions {
    /** The last is the one that `emit` uses. */
    invokers(): Array<Invoker | null | undefined>;
    /** Whether a listener that it had before anybody watched is the game's. */
    isShown(type: unknown, target: unknown): boolean;
    /** Absent for the engine's own objects, which the game cannot let go. */
    home?: Home;
    /** How the game dispatches events, for a node. */
    dispatches?: Ways;
}

/**
 * An EventTarget or a node, as a bus. The engine's own tables stay the truth and are never changed for longer than a call:
 * this only keeps a subscription for each of their records.
 */
export class EngineBus extends WatchedBus {
    private readonly byName = new Map<string, Map<CallbackInfo, EngineSubscription>>();
    private readonly turnsByType = new Map<unknown, Turns>();
    private stops: Stop[] = [];

    constructor(watching: Watching, kind: BusKind, emitter: object, name: string, private readonly options: EngineBusOptions) {
        super(watching, kind, emitter, name);
    }

    /** Tells of the listeners that it had before anybody watched. */
    announce(): this {
        for (const invoker of this.options.invokers()) {
            const table = invoker?._callbackTable ?? {};
            for (const type of Reflect.ownKeys(table)) {
                for (const info of table[type as string]?.callbackInfos ?? []) {
                    if (typeof info?.callback === 'function') everSubscribed.add(info.callback);
                    if (info && this.options.isShown(type, info.target)) this.subscriptionOf(type, info);
                }
            }
        }
        return this;
    }

    registrations(): Subscription[] {
        return ([] as Subscription[]).concat(...Array.from(this.byName.values(), (each) => Array.from(each.values())));
    }

    resend({ msg, args, method, isEvent }: Resend): Problem | undefined {
        const [way] = method === 'emit' ? [] : this.options.dispatches?.of(String(msg)) ?? [];
        if (way) sendInWay(this.emitter, way, args);
        else if (isEvent) return { code: 'unseen-event', subject: 'dispatchEvent', detail: '' };
        else (this.emitter as { emit: Method }).emit(symbolNamed(msg) ?? msg, ...args);
        return undefined;
    }

    review(registration: RegistrationView): void {
        const subscription = registration as EngineSubscription;
        if (isDestroyed(this.emitter) || !this.holds(subscription)) this.drop(subscription, 'removed');
        else this.judge(subscription, true);
    }

    /** Where an `emit` is heard. A node makes its invoker when it first needs one. */
    ownStops(): Stop[] {
        if (this.stops.length > 0) return this.stops;
        const invoker = this.options.invokers().slice(-1)[0];
        return invoker ? (this.stops = [{ bus: this, invoker }]) : [];
    }

    /** After an `on`. The engine appends, unless it already had that listener. */
    noteAdded(type: unknown, listener: unknown): void {
        this.noteUse();
        for (const list of this.listsOf(type)) {
            const last = list?.callbackInfos[list.callbackInfos.length - 1];
            if (last && last.callback === listener) this.subscriptionOf(type, last, true);
        }
    }

    /** After any call that may have removed listeners: of one name, or else of all. */
    noteRemoved(name?: string): void {
        const check = (subscriptions: Map<CallbackInfo, EngineSubscription> | undefined): void =>
            subscriptions?.forEach((each) => this.holds(each) || this.drop(each, this.causeOfRemoval(each)));
        if (name === undefined) this.byName.forEach(check);
        else check(this.byName.get(name));
    }

    /** The subscription of each record in a list. The answer is kept, since a list mostly stays as it is from send to send. */
    subscriptionsOf(type: unknown, infos: CallbackList['callbackInfos']): Turns {
        const known = this.turnsByType.get(type);
        if (known && isListOf(known, infos)) return known;
        const turns = infos.map((info) => info && this.subscriptionOf(type, info));
        this.turnsByType.set(type, turns);
        return turns;
    }

    subscriptionOf(type: unknown, info: CallbackInfo, isNew = false): EngineSubscription {
        const name = nameOf(type);
        const known = this.byName.get(name)?.get(info);
        if (known && known.given === info.target) return known;
        if (known) this.drop(known, 'removed');
        const { observer, lifecycle } = this.watching;
        const credit = isNew && !info.target ? lifecycle.creditFor(name) : undefined;
        const subscription = new EngineSubscription(this, type, info, credit);
        this.byName.set(name, (this.byName.get(name) ?? new Map()).set(info, subscription));
        if (isNew) observer.added(subscription);
        else observer.found(subscription);
        return subscription;
    }

    drop(subscription: EngineSubscription, cause: RemovalCause): void {
        const subscriptions = this.byName.get(subscription.name);
        if (subscriptions?.get(subscription.info) !== subscription) return;
        subscriptions.delete(subscription.info);
        this.turnsByType.clear();
        if (subscriptions.size === 0) this.byName.delete(subscription.name);
        this.watching.observer.removed(subscription, cause);
    }

    protected fate(): Fate {
        return this.options.home?.fate ?? 'alive';
    }

    /** In a send that is not recorded, the engine lets go of a destroyed target by calling `off` itself. */
    private causeOfRemoval({ type, given }: EngineSubscription): RemovalCause {
        return isDestroyed(given) && this.listsOf(type).some((list) => list?.isInvoking) ? 'destroyed' : 'removed';
    }

    /** Some frameworks swap a record's function for a while, so one that looks different may still be there. */
    private holds({ info, listener, given, type }: EngineSubscription): boolean {
        if (info.target !== given) return false;
        return info.callback === listener || this.listsOf(type).some((list) => list?.callbackInfos.includes(info));
    }

    private listsOf(type: unknown): Array<CallbackList | undefined> {
        return this.options.invokers().map((invoker) => invoker?._callbackTable?.[type as string]);
    }
}

function isListOf(turns: Turns, infos: CallbackList['callbackInfos']): boolean {
    if (turns.length !== infos.length) return false;
    for (let at = 0; at < turns.length; at++) {
        const turn = turns[at];
        if (!turn || turn.info !== infos[at] || turn.given !== turn.info.target) return false;
    }
    return true;
}

export class EngineSubscription extends Subscription {
    readonly listener: Method;
    readonly target: unknown;
    /** The target that the game named. */
    readonly given: unknown;

    constructor(bus: EngineBus, readonly type: unknown, readonly info: CallbackInfo, credit: Credit | undefined) {
        super(bus, nameOf(type), info.once, credit?.enabling);
        this.listener = info.callback;
        this.given = info.target;
        this.target = credit?.component ?? info.target;
    }
}
