import type { BusView, RegistrationView } from '../../../assets/core/observer';
import type { Marks } from '../world';
import type { Method } from '../wraps';

/** A listener on somebody else's bus, as the observer sees it. */
export abstract class Subscription implements RegistrationView, Marks {
    readonly order = 0;
    readonly kind = 'emitter';
    readonly priority = 0;
    readonly from = undefined;
    abstract readonly listener: Method;
    /** The one that the game gave, or else the component that is credited with it. */
    abstract readonly target: unknown;
    isLeaked = false;
    /** The bus's count of uses when the target was found destroyed, or -1. A later use shows that the bus is no garbage. */
    usesAtDeath = -1;
    isOnDoubtfulBus = false;

    constructor(readonly bus: BusView, readonly name: string, readonly once: boolean, readonly enabling = 0) {}

    get isUnsure(): boolean {
        return this.isOnDoubtfulBus;
    }
}
