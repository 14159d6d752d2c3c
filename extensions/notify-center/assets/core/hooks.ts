import type { BusObserver } from './observer';
import type { AnyListener, ErrorContext, MsgName } from './types';

/** What the bus needs from outside. The engine's side and the tracer fill these in, so the core imports neither. */
export interface Hooks {
    observer: BusObserver | null;
    onError(error: unknown, context: ErrorContext): void;
    /** Whether `destroy()` was called on this object, its node or an ancestor. */
    isGone(target: unknown): boolean;
    /** The listener that stands for this manager in `addMsgMgr`, if it has one of its own. */
    listenerFor(mgr: object): AnyListener | undefined;
    /** Names a listener's target in an error. */
    describe(target: unknown): string;
    /** `removeMsgListener` without a target removed the registrations of `count` targets, where `count` > 1. */
    onBroadRemoval?(msg: MsgName, listener: AnyListener, count: number): void;
    /** `removeMsgListener` found nothing to remove. */
    onMissedRemoval?(msg: MsgName, listener: AnyListener, target: unknown): void;
    /** This object is given as a target for the first time. */
    onNewTarget?(msg: MsgName, target: object): void;
}

export const hooks: Hooks = {
    observer: null,
    onError: logError,
    isGone: () => false,
    listenerFor: () => undefined,
    describe: (target) => Object(target).constructor?.name,
};

export function logError(error: unknown, { kind, msg, owner }: ErrorContext): void {
    const where = kind === 'listener' ? ` A listener of "${msg}"${owner ? ` on ${hooks.describe(owner)}` : ''} threw:` : '';
    // The text is an argument, not the format, since a message name may hold a `%`.
    console.error('%s', `[NotifyCenter]${where}`, error);
}

/** Never throws: a throw inside onEnable would break the engine's activation. */
export function report(error: unknown, context: ErrorContext): void {
    hooks.observer?.reported(error, context);
    try {
        hooks.onError(error, context);
    } catch (failure) {
        console.error(error, failure);
    }
}
