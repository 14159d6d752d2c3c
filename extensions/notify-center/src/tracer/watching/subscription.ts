import { CCObject } from 'cc';
import type { BusView, RegistrationView } from '../../../assets/core/observer';
import type { Watcher } from '../world';
import type { Method } from '../wraps';

/** A listener on somebody else's bus, as the observer sees it. */
export class Subscription implements RegistrationView {
    readonly order = 0;
    readonly kind = 'emitter';
    readonly priority = 0;
    readonly from = undefined;

    constructor(
        readonly bus: BusView,
        readonly name: string,
        readonly listener: Method,
        readonly target: unknown,
        readonly once: boolean,
    ) {}
}

/** Whether it is past its onDestroy, the last place where it could have unsubscribed. */
export function isDestroyed(target: unknown): boolean {
    try {
        return target instanceof CCObject && !target.isValid;
    } catch {
        // A revoked Proxy throws at every touch.
        return false;
    }
}

/** Calls a listener as its turn of the send under way. What it returns or throws goes on to the bus. */
export function callInTurn(observer: Watcher, subscription: Subscription, call: Method, self: unknown, args: unknown[]): unknown {
    let result: unknown;
    observer.deliveryBegan(subscription);
    if (isDestroyed(subscription.target)) observer.leaked(subscription);
    try {
        result = Reflect.apply(call, self, args);
    } catch (error) {
        observer.reported(error, { kind: 'listener', msg: subscription.name, owner: subscription.target }, subscription.bus);
        observer.reportEnded();
        throw error;
    } finally {
        if (result !== undefined) observer.returned(result, false);
        observer.deliveryEnded();
    }
    return result;
}
