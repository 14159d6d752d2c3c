// How tools watch buses. Ours call an observer directly; somebody else's bus is an adapter onto the same interface.
import type { AnyListener, ErrorContext, MsgName } from './types';

/** Buses are told apart by identity. */
export interface BusView {
    /** Empty if it was given none. */
    readonly name: string;
    /** The MsgEmitter that made this bus for itself. */
    readonly emitter?: object;
}

/** How a registration was made. A `manager` is called through its `onMsg`, and an `emitter` listener with an emit's arguments. */
export type RegistrationKind = 'listener' | 'manager' | 'wait' | 'binding' | 'emitter';

/** Its fields hold from `added` until `removed` returns. A component's record is used again, with a new `order`. */
export interface RegistrationView {
    /** Unique over all buses, and rising in the order of adding. */
    readonly order: number;
    readonly bus: BusView;
    /** The message or pattern. An `emitter` listener's name is never a pattern. */
    readonly name: string;
    readonly kind: RegistrationKind;
    readonly listener: AnyListener;
    readonly target: unknown;
    readonly priority: number;
    readonly once: boolean;
    /** The one sender that it hears, or undefined for anyone. For a binding it is a node. */
    readonly from: unknown;
    /** The MsgEmitter through which it was added. */
    readonly emitter?: object;
    /** Whatever its maker attached. For a `binding` it is the MsgBinding. */
    readonly tag?: unknown;
}

/** `replay` gives a retained value to one new listener. */
export type SendKind = 'notify' | 'post' | 'retain' | 'replay' | 'emit' | 'ask' | 'askAll';

/** Valid during the call that it is given to. */
export interface SendView {
    readonly bus: BusView;
    readonly kind: SendKind;
    readonly msg: MsgName;
    readonly src: unknown;
    readonly data: unknown;
    /** The MsgEmitter that made an emit. */
    readonly emitter?: object;
    /** Every argument of an emit. The first is `data`. */
    readonly args?: readonly unknown[];
    /** For a post, what `posted` returned. */
    readonly ticket?: unknown;
}

export type RemovalCause = 'removed' | 'once' | 'destroyed';

/** `answered`: an earlier listener answered the `ask`. `until`: a wait's own test declined. */
export type SkipReason = 'removed' | 'destroyed' | 'answered' | 'until';

/**
 * Calls nest as sends do, across buses too: sendBegan, then deliveryBegan/deliveryEnded or skipped for each listener in order,
 * then sendEnded. An observer must not throw or call a bus.
 */
export interface BusObserver {
    added(registration: RegistrationView): void;
    /** `destroyed` means that the target was destroyed without unregistering. */
    removed(registration: RegistrationView, cause: RemovalCause): void;
    /** Returns a ticket, which comes back in the `sendBegan` of this post. */
    posted(msg: MsgName, bus: BusView): unknown;
    /** Called for every send, heard or not, before any listener runs. */
    sendBegan(send: SendView): void;
    sendEnded(): void;
    deliveryBegan(registration: RegistrationView): void;
    /** The listener, or one of a binding's handlers, returned something, such as a promise. It comes before `deliveryEnded`. */
    returned(result: unknown, isAnswer: boolean): void;
    deliveryEnded(): void;
    skipped(registration: RegistrationView, reason: SkipReason): void;
    /** Everything that goes to `onError`. A listener's throw comes before its `deliveryEnded`. */
    reported(error: unknown, context: ErrorContext, bus: BusView): void;
    /** `onError` has returned. Its time is no listener's. */
    reportEnded(): void;
    /** A MsgListener could not call one of its handlers during the delivery under way. */
    handlerMissing(description: string): void;
}
