// The bus's data. Records are object literals because Creator compiles class fields into slow helper calls.
import type { RegistrationView, RemovalCause } from './observer';
import type { AnyListener, MsgName, Subscription } from './types';

/** One message, function and target. It sits in two linked lists, so that it leaves either in constant time. */
export interface Registration extends RegistrationView, Subscription {
    /**
     * All that a send calls. Usually the bound listener, so a plain delivery checks nothing.
     * Whatever needs a check (once, removed, just joined, target in doubt) swaps in `deliverCarefully`.
     */
    deliver: AnyListener;
    next: Registration | null;
    previous: Registration | null;
    nextOwned: Registration | null;
    previousOwned: Registration | null;
    channel: Channel;
    /** Null once removed. */
    owner: Owner | null;
    listener: AnyListener;
    target: unknown;
    once: boolean;
    skipCurrent: boolean;
    onRemoved: (() => void) | null;
    off(cause?: RemovalCause): void;
}

/** The registrations of one name or pattern. */
export interface Channel {
    head: Registration | null;
    tail: Registration | null;
    /** While this equals the bus's epoch, a send only has to walk the list. */
    directAt: number;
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
    /** Whose turn it is. */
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
    /** `served` moves in here when somebody asks, which most sends never do. */
    servedIndex: PairIndex | null;
    /** Room for merging exact and pattern listeners without allocating. */
    plan: (Registration | null)[];
}
