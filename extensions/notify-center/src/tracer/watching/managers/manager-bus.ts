import { orElse } from '../../reflection';
import type { RegistrationView } from '../../../../assets/core/observer';
import type { Problem } from '../../../wire/problems';
import type { Fate, Resend } from '../../world';
import { nameOf, symbolNamed } from '../names';
import { WatchedBus } from '../watched-bus';
import type { Watching } from '../watching';
import { type SendCall, sendInWay, type Way, Ways } from '../ways';
import { listenerParts, sendParts } from './call-parts';
import { Channel } from './channel';
import { ManagerSubscription } from './manager-subscription';
import { ManagerTables, NO_NAME } from './manager-tables';
import { mayReachServer, type Verbs } from './verbs';

/** The first calls of each verb show where the listeners go. */
const OBSERVED_CALLS = 4;
/** A removal with no name reads all tables, unless they hold more names than this. The next sweep then does. */
const NAMES_READ_AT_ONCE = 8;

export interface OpenSend {
    bus: ManagerBus;
    call: SendCall;
    outer: SendCall | undefined;
    channel?: Channel;
    isSure?: boolean;
    depth: number;
    queueLengths: number;
    /** For a send that may be passed on to another bus, and so is not recorded yet. */
    wasPassedOn?: () => boolean;
}

/** A hand-written manager, as a bus. It is told of the calls of the manager's verbs, and reads the manager's fields. */
export class ManagerBus extends WatchedBus {
    /** A `facade` passes its calls on to another bus, which shows them. */
    private role: 'unknown' | 'bus' | 'facade' = 'unknown';
    private readonly tables = new ManagerTables(this.emitter);
    private readonly channels = new Map<string, Channel>();
    private readonly ways = new Ways();
    private readonly usualFlags = new Set(['']);
    /** The methods that were seen to take a listener out of a table. */
    private readonly deleting = new Set<string>();
    private readonly observedCalls = new Map<string, number>();
    private readonly hasChannel = (name: string): boolean => this.channels.has(name);
    private hasSent = false;
    /** A name was found in the table just as the game gave it. Until then, the manager may file names in a way of its own. */
    private knowsNames = false;
    /** Some listener may hear any name. */
    private hasWildcards = false;
    /** Whether its listeners subscribe with no name. It is unset until one has subscribed. */
    private isSignal: boolean | undefined = undefined;
    /** The calls under way, as far as they may go on to another of the verbs. */
    private sending: SendCall | undefined = undefined;
    private subscribing: unknown = undefined;

    constructor(watching: Watching, manager: object, name: string, readonly label: string, private readonly verbs: Verbs) {
        super(watching, 'manager', manager, name);
    }

    /** Takes in the listeners that it has already, and says whether there are any. */
    adoptListeners(): boolean {
        this.tables.guess();
        if (this.tables.areFound) this.role = 'bus';
        this.refresh();
        return this.tables.areFound;
    }

    /** Notices what came and went past the verbs. */
    refresh(): void {
        if (this.role !== 'bus') return;
        if (!this.isSignal) this.tables.keys().forEach((key) => this.channelOf(key));
        this.channels.forEach((channel, name) => {
            channel.read();
            channel.dropUnseen((each) => each.seemsGone);
            if (channel.subscriptions.length === 0) this.channels.delete(name);
        });
    }

    registrations(): ManagerSubscription[] {
        return ([] as ManagerSubscription[]).concat(...Array.from(this.channels.values(), (channel) => channel.subscriptions));
    }

    review(registration: RegistrationView): void {
        const subscription = registration as ManagerSubscription;
        this.judge(subscription, subscription.isHeld && this.tables.areSure);
    }

    /** Call it before the manager's `on`, and the function that it gives afterwards. */
    beginSubscribing(method: string, args: unknown[]): ((hasThrown: boolean) => void) | undefined {
        const parts = listenerParts(args);
        const key = parts.key ?? (args[0] === undefined ? 'undefined' : NO_NAME);
        // `once` often calls `on`. A manager may call itself for each name of a list, and else its table shows them.
        if (key === this.subscribing || Array.isArray(args[0]) || !(parts.listener ?? parts.target)) return undefined;
        const { subscribing: outer, watching } = this;
        const credit = parts.target === undefined ? watching.lifecycle.creditFor(nameOf(key)) : undefined;
        const calls = this.observedCalls.get(method) ?? 0;
        const findTable = calls < OBSERVED_CALLS ? this.tables.observe(key, parts.listener) : undefined;
        const wasPassedOn = watching.follow(this, this.label, nameOf(key));
        this.observedCalls.set(method, calls + 1);
        this.subscribing = key;
        return (hasThrown) => {
            this.subscribing = outer;
            if (wasPassedOn()) return this.becomeFacade();
            if (hasThrown) return;
            findTable?.();
            if (!parts.listener && !this.tables.areFound) return;
            if (this.role === 'facade' && !this.tables.areFound) return;
            if (this.role === 'unknown') watching.world.homes.of(this.emitter, [parts.target, credit?.component]);
            this.role = 'bus';
            this.knowsNames = true;
            this.noteUse();
            const channel = this.channelOf(key);
            channel.add(new ManagerSubscription(this, channel.name, parts, this.verbs.all.get(method) === 'once', credit));
        };
    }

    /** After the manager's `off`. */
    noteRemoval(method: string, args: unknown[]): void {
        const parts = listenerParts(args);
        const isProven = this.deleting.has(method);
        const remove = (channel: Channel | undefined): unknown => channel?.remove(parts, isProven) && this.deleting.add(method);
        if (parts.key !== undefined) return void remove(this.channels.get(nameOf(parts.key)));
        const readsAll = !isProven || this.channels.size <= NAMES_READ_AT_ONCE;
        this.channels.forEach((channel) => (readsAll || !channel.isSure) && remove(channel));
    }

    /** Gives nothing for a call that is not recorded. */
    beginSend(method: string, args: unknown[]): OpenSend | undefined {
        if (this.role === 'unknown' && !this.hasSent) this.adoptListeners();
        this.hasSent = true;
        const call = (this.isSignal ? undefined : sendParts(method, args, this.hasChannel))
            ?? { method, form: 'signal', name: this.label, key: NO_NAME, nameField: undefined, payload: args };
        const outer = this.sending;
        // One verb often goes on to another, as `post` does to `emit`.
        if ((outer && outer.method !== method && outer.key === call.key) || !this.watching.hasRoom()) return undefined;
        const queueLengths = this.tables.queueLengths();
        const send: OpenSend = { bus: this, call, outer, depth: this.watching.depth, queueLengths };
        if (this.role === 'bus') this.record(send);
        else send.wasPassedOn = this.watching.follow(this, this.label, call.name);
        this.sending = call;
        this.watching.depth = send.depth + 1;
        return send;
    }

    endSend(send: OpenSend, result: unknown, thrown?: { error: unknown }): void {
        const { observer } = this.watching;
        this.sending = send.outer;
        this.watching.depth = send.depth;
        if (send.wasPassedOn) {
            if (send.wasPassedOn() || this.role === 'facade') return;
            this.role = 'bus';
            this.record(send);
        }
        const { channel, call } = send;
        if (thrown) observer.reported(thrown.error, { kind: 'listener', msg: call.name }, this);
        const isQueued = orElse(() => result instanceof Promise, false) || this.tables.queueLengths() > send.queueLengths;
        observer.inferred(isQueued ? 'queued' : send.isSure ? 'inferred' : 'unsure');
        observer.sendEnded();
        channel?.afterSend();
    }

    resend({ msg, args, method, isEvent }: Resend): Problem | undefined {
        const name = String(msg);
        const seen = this.ways.of(name).filter((way) => way.method === (method ?? way.method));
        const known = seen.length === 1 ? seen[0] : undefined;
        const chosen = known?.method ?? method ?? (seen.length === 0 ? this.usualMethod() : undefined);
        const senders = Array.from(this.verbs.all.keys()).filter((each) => this.verbs.all.get(each) === 'emit');
        const subject = this.label;
        if (!chosen || !senders.includes(chosen)) return { code: 'guessed-method', subject, detail: senders.join(', ') };
        const like = this.ways.byMethod.get(chosen);
        const needsClass = like ? like.form === 'event' && like.eventPrototype !== Object.prototype : isEvent;
        if (!known && needsClass) return { code: 'unseen-event', subject, detail: '' };
        const key = this.channels.get(name)?.key ?? symbolNamed(name) ?? msg;
        const form = this.isSignal ? 'signal' : 'name';
        const way: Way = known ?? { method: chosen, form, nameField: undefined, ...like, name, key };
        sendInWay(this.emitter, way, args);
        return undefined;
    }

    /** A game gives `watch` the managers that it keeps. */
    protected fate(): Fate {
        const { fate } = this.watching.world.homes.of(this.emitter);
        return fate === 'unknown' ? 'alive' : fate;
    }

    /** For a message that the game has not sent: the method that the user named, or the only one that the game sends with. */
    private usualMethod(): string | undefined {
        const used = Array.from(this.ways.byMethod.keys());
        return this.verbs.namedEmit ?? (used.length === 1 && !mayReachServer(used[0]) ? used[0] : undefined);
    }

    private record(send: OpenSend): void {
        const { observer } = this.watching;
        const { method, form, name, key, payload } = send.call;
        const known = this.channels.get(form === 'signal' ? NO_NAME : name);
        const channel = known ?? (this.tables.read(key).length > 0 ? this.channelOf(key) : undefined);
        this.noteUse();
        this.ways.note(send.call);
        channel?.read();
        send.channel = channel;
        this.knowsNames ||= !!channel;
        send.isSure = this.tables.areSure && this.knowsNames && !this.hasWildcards && channel?.isSure !== false;
        const msg = typeof key === 'number' ? key : name;
        observer.sendBegan({ bus: this, kind: 'emit', msg, src: undefined, data: payload[0], args: payload });
        observer.calledThrough(method, form === 'event', channel?.subscriptions ?? []);
        channel?.beforeSend();
    }

    private channelOf(key: unknown): Channel {
        const name = nameOf(key);
        if (!this.channels.has(name)) {
            this.channels.set(name, new Channel(this, this.tables, this.usualFlags, name || this.label, key));
            // Beside names, a listener with none hears them all.
            this.hasWildcards ||= name.includes('*') || this.isSignal === (name !== NO_NAME);
            this.isSignal = name === NO_NAME && this.isSignal !== false;
        }
        return this.channels.get(name)!;
    }

    private becomeFacade(): void {
        this.role = 'facade';
        this.channels.forEach((channel) => channel.clear());
        this.channels.clear();
    }
}
