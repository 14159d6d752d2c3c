import type { Component } from 'cc';
import { DEBUG } from 'cc/env';
import { checkListener, checkName, checkOption } from '../core/arguments';
import type { ListenName, Payload } from '../core/messages';
import { find } from '../core/registry';
import type { AnyListener, ListenOptions } from '../core/types';
import { addRole, subscribe } from './activation';
import { mistakes } from './mistakes';

/** Fits only the methods of a component that can take the message's payload. */
export type ListenDecorator<Name> = <Method extends (src: any, data: Payload<Name>, msg: any) => unknown>(
    prototype: Component, method: string | symbol, descriptor: TypedPropertyDescriptor<Method>,
) => void;

/**
 * @en Calls a component's method as `(src, data, msg)` for each send of the message, while the component is enabled.
 * @zh 组件启用期间，每当该消息发出时以 `(src, data, msg)` 调用此方法。
 * @example
 * @listen('coin.changed')
 * showCoins(src: unknown, coins: number): void {}
 */
export function listen<Name extends ListenName>(msg: Name, options?: ListenOptions): ListenDecorator<Name> {
    return (prototype, method) => {
        // Looked up on the component, so that a subclass's override is the one called.
        const listenerOf = (component: unknown): AnyListener => (component as Record<string, AnyListener>)[method as string];
        if (!checkName(msg) || !checkListener(listenerOf(prototype), msg) || !checkOption(options, 'priority', msg)) return;
        if (DEBUG) mistakes.checkListenOwner(prototype, method);
        // An instance may replace its method while it listens, for example with a bound or throttled copy.
        const subscribed = new WeakMap<Component, AnyListener>();
        const stop = (component: Component): void => find(msg, subscribed.get(component)!, component)?.off();
        const start = (component: Component): void => {
            const listener = listenerOf(component);
            if (listener !== subscribed.get(component)) {
                stop(component);
                subscribed.set(component, listener);
            }
            subscribe(component, msg, listener, options);
        };
        addRole(prototype, { start, stop });
    };
}
