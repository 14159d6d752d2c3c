import type { AnyListener, ErrorContext, MsgName } from './types';

/** A registration as tools may read it. Its fields hold until the outermost send returns. */
export interface RegistrationView {
    /** Unique, and rising in the order of adding. */
    readonly order: number;
    /** The message or pattern. */
    readonly name: string;
    readonly listener: AnyListener;
    readonly target: unknown;
    readonly priority: number;
    readonly once: boolean;
}

/** `replay` gives a retained value to one new listener. */
export type SendKind = 'notify' | 'post' | 'retain' | 'replay';
export type RemovalCause = 'removed' | 'once' | 'destroyed';
export type SkipReason = 'removed' | 'destroyed';

/**
 * How the tracer watches the bus. Calls nest as sends do: sendBegan, then deliveryBegan/deliveryEnded or
 * skipped for each listener in order, then sendEnded. An observer must not throw or call the bus.
 */
export interface BusObserver {
    added(registration: RegistrationView): void;
    /** `destroyed` means that the target was destroyed without unregistering. */
    removed(registration: RegistrationView, cause: RemovalCause): void;
    /** Returns a ticket, which comes back in the `sendBegan` of this post. */
    posted(msg: MsgName, src: unknown, data: unknown): unknown;
    /** Called for every send, heard or not, before any listener runs. */
    sendBegan(kind: SendKind, msg: MsgName, src: unknown, data: unknown, ticket?: unknown): void;
    sendEnded(): void;
    deliveryBegan(registration: RegistrationView): void;
    deliveryEnded(): void;
    skipped(registration: RegistrationView, reason: SkipReason): void;
    /** Everything that goes to `onError`. A listener's throw comes before its `deliveryEnded`. */
    reported(error: unknown, context: ErrorContext): void;
    /** A MsgListener could not call one of its handlers during the delivery under way. */
    handlerMissing(description: string): void;
}
