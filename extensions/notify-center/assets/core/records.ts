// The bus's data. Types only.
import type { BusView, RegistrationKind, RegistrationView, RemovalCause } from './observer';
import type { AnyListener, ErrorContext, ListenOptions, MsgName, Subscription } from './types';

/** Items by key. No group is empty. */
export type Groups<Item> = Map<unknown, Set<Item>>;

/** All that can be said about a registration beside its message, function and target. */
export interface RegistrationOptions extends ListenOptions {
    kind?: RegistrationKind;
    once?: boolean;
    /** The MsgEmitter through which it was added. */
    emitter?: object;
    /** `from` is a node, and stands for its descendants too. */
    fromChildren?: boolean;
    /** It does not leave when the object in `from` is destroyed. */
    outlastsSender?: boolean;
    /** It only pauses at `off`, and can `join` again with no lookup or allocation. A pooled component needs that. */
    isReusable?: boolean;
    /** It stands for the manager that has this listener, in `listenerCount` and in who may answer. */
    countsAs?: AnyListener;
    /** The `this` of its calls, in place of the target. It is then a listener of its own, whoever has the same function. */
    self?: object;
    /** Whatever its maker wants the tools to see. */
    tag?: unknown;
    /** Declines a payload. It must not throw. */
    until?(data: unknown): boolean;
    /** It has left for good. */
    onDiscarded?(registration: Registration): void;
}

/** One message, function, target and sender. */
export interface Registration extends RegistrationView, Subscription {
    bus: BusData;
    name: string;
    kind: RegistrationKind;
    listener: AnyListener;
    target: unknown;
    self: unknown;
    from: unknown;
    priority: number;
    once: boolean;
    emitter: object | undefined;
    tag: unknown;
    isReusable: boolean;
    /** Null once it has left for good. */
    options: RegistrationOptions;
    isListening: boolean;
    isDiscarded: boolean;
    /** Why it last stopped. */
    cause: RemovalCause;
    /** The clock when it last joined. */
    order: number;
    /** It is listening, and a send need check nothing else before calling it. */
    isPlain: boolean;
    /**
     * The first registration of its function and target, which is usually itself. That one remembers what they have heard,
     * so no send reaches them twice, however they match it, leave and rejoin.
     */
    first: Registration;
    /** The last outermost send that they got, and the last at each depth of nesting. */
    heard: number;
    heardNested: number[] | undefined;
    /** It is still owed the values that were retained before this time. */
    owedBefore: number;
    /** A send that it still gets, although it has left. */
    finishesSend: number;
    /** Where it is, or was last. */
    channel: Channel;
    /** The clock when its channel was last tidied. */
    tidiedAt: number;
    owner: Owner;
    /** Its index among its owner's registrations. */
    place: number;
    /** What it ends with, if it was added inside `runInScope`. */
    scope: Scope | undefined;
    /** Starts listening, unless it does already or has left for good. */
    join(): void;
    /** Gives it, once after each `join`, the values that were retained before that. */
    replay(): void;
    off(cause?: RemovalCause): void;
    /** Leaves for good, even if it is reusable. */
    discard(cause?: RemovalCause): void;
}

export type SenderKind = 'bySender' | 'byAncestor';

/**
 * The registrations of one name or pattern. Those who hear only one sender or emitter are in *branches*, which are channels too.
 * A send looks up its own, and never meets the other listeners.
 */
export interface Channel extends Record<SenderKind, Map<unknown, Channel> | undefined> {
    byEmitter: WeakMap<object, Channel> | undefined;
    /** The listeners of all its emitters once more, for the bus's own sends. */
    allEmitters: Channel | undefined;
    bus: BusData;
    name: string;
    isPattern: boolean;
    /** Joining appends, and leaving changes nothing here. A send may be walking this array, so tidying makes a new one. */
    joined: Registration[];
    /** How many of them are still listening. */
    size: number;
    /** Its listeners and those of the route `base`, in the order of their turns. Any change forgets `base`. */
    merged: Registration[];
    base: Registration[] | undefined;
    /** Who heard its last send. They hear the next too, if that has this emitter and the bus this `patternVersion`. */
    route: Registration[];
    routedAt: number;
    routedFor: object | undefined;
    /** The next pattern that hears all that this hears: `a.*` for `a.b`. */
    broader: Channel | undefined;
    value: RetainedValue | undefined;
    /** Its listeners and its branches' by function, from the first removal that names no target. */
    byListener: Groups<Registration> | undefined;
    /** For a branch: whose it is. */
    trunk: Channel | undefined;
}

/** What one target has on one bus. */
export interface Owner {
    /** In no order. Paused ones are here too, and those that left during the sends under way. */
    registrations: Registration[];
    /** `destroy()` may have been called on it, so each delivery must ask. */
    isSuspect: boolean;
    /** Once there are too many to search: each under its name, function, sender and emitter, until it is discarded. */
    index: Groups<Registration> | undefined;
    /** From then on, the first registration of each function too. */
    firsts: WeakMap<AnyListener, Registration> | undefined;
    /** The registrations that leave when it does, because they have it as their `from`. */
    followers: Set<Registration> | undefined;
}

/** Collects what is added for one target while a function runs. */
export interface Scope {
    target: object;
    added: Registration[];
}

/** The last send of a retained message. */
export interface RetainedValue {
    bus: BusData;
    msg: MsgName;
    src: unknown;
    data: unknown;
    emitter: object | undefined;
    args: unknown[] | undefined;
    /** The id of that send, or 0 before it. */
    sendId: number;
    /** Whoever joined before this time has had a chance at that send. */
    reachedAt: number;
    /** Whose turn began last, in a send of this name. */
    turn: Registration | undefined;
}

/** As much of a bus as its parts need. */
export interface BusData extends BusView {
    /** Without a prototype `__proto__` is an ordinary key. As in any object, `1` and `'1'` are one key. */
    channels: Record<MsgName, Channel | undefined>;
    /** How many more channels may fall empty before the empty ones are deleted. */
    untilSweep: number;
    /** How many listen to patterns. The version rises when one comes or goes, since that may change any route. */
    patternCount: number;
    patternVersion: number;
    /** The retained values that each name or pattern hears, in the order in which they were first retained. */
    retained: Groups<RetainedValue> | undefined;
    /** Kept outside the targets, which may be frozen and must gain no property. */
    owners: WeakMap<object, Owner> | undefined;
    /** Changes to who listens, put off until a send could tell the difference. */
    pendingChanges: (() => void)[] | undefined;
    /** The targets and senders that may have been destroyed. */
    suspects: Map<object, Owner> | undefined;
    /** Registrations whose one sender has been destroyed. They stay for its last posts. */
    orphans: Registration[] | undefined;
    allows(msg: MsgName, problem?: string | false): boolean;
    report(error: unknown, context: ErrorContext): void;
    flush(): void;
    /** Drops retained values and waiting posts. */
    forgetAll(): void;
}
