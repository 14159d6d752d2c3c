// The bus's data. No record has class fields, which Creator compiles into slow helper calls.
import type { RegistrationView, RemovalCause } from './observer';
import type { AnyListener, MsgName, Subscription } from './types';

/** One message, function and target. It leaves its channel's slot and its owner's linked list in constant time. */
export interface Registration extends RegistrationView, Subscription {
    /**
     * All that a send calls. Usually the bound listener, so a plain delivery checks nothing.
     * Whatever needs a check (once, or a target in doubt) swaps in `deliverCarefully`, and removal a function that does nothing.
     */
    deliver: AnyListener;
    slot: number;
    nextOwned: Registration | null;
    previousOwned: Registration | null;
    channel: Channel;
    /** Null once removed. */
    owner: Owner | null;
    /** One of our own listeners may offer `bindFor`: a quicker call that behaves exactly as its bound copy would. */
    listener: AnyListener & { bindFor?(registration: Registration): AnyListener };
    target: unknown;
    priority: number;
    order: number;
    once: boolean;
    skipCurrent: boolean;
    onRemoved: (() => void) | null;
    off(cause?: RemovalCause): void;
}

/** The registrations of one name or pattern. */
export interface Channel {
    /** Each slot's `deliver`, so that a send is a bare loop that touches no registration. */
    calls: AnyListener[];
    /** While this equals the bus's epoch, that loop is all a send has to do. */
    directAt: number;
    /** Removed registrations keep their slots until the channel is tidied, so a send under way never loses its place. */
    slots: Registration[];
    /** How many are not removed. */
    size: number;
    /** Adding always appends, in constant time. The next send puts priorities in order. */
    sorted: boolean;
    name: string;
    /** What a pattern's messages start with. Null for an exact name. */
    prefix: string | null;
    /** The nearest pattern that also matches, as found at epoch `widerAt`. */
    wider: Channel | undefined;
    widerAt: number;
    /** Built on first need, since most channels are only ever searched through small owners. */
    index: PairIndex | null;
}

/** The registrations of one target, or of one function that has no target. */
export interface Owner {
    head: Registration | null;
    size: number;
    /** The target may have been destroyed, so each delivery must ask. */
    doubted: boolean;
    /** It has listened to a pattern, so two of its registrations may match one send. */
    usesPatterns: boolean;
}

/** Registrations by function, then by target. */
export type PairIndex = Map<AnyListener, Map<unknown, Registration>>;

/** A send under way. There is one record for each depth, used again by every send at that depth. */
export interface Send {
    msg: MsgName;
    /** Whose turn it is in a planned send. A direct one saves the time of noting it, and learns from `missed` instead. */
    current: Registration | null;
    /** Somebody joined or left, so there is more to do after the last listener. */
    eventful: boolean;
    parent: Send | null;
    child: Send | null;
    depth: number;
    isReplay: boolean;
    inExtraRound: boolean;
    /** Registrations from this order on came after the send began. */
    firstJoined: number;
    joined: Registration[];
    /** Those who got this send and whom the lists no longer show as having had their turn. */
    served: Registration[];
    /** Those of `served` whose turn came only after they were removed. */
    missed: Set<Registration> | null;
    /** `served` moves in here when somebody asks, which most sends never do. */
    servedIndex: PairIndex | null;
    /** Room for merging exact and pattern listeners without allocating. */
    plan: (Registration | null)[];
}
