import type { Component } from 'cc';
import { DEBUG } from 'cc/env';
import { checkListener, checkName } from '../core/arguments';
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
        if (!checkName(msg) || !checkListener(listenerOf(prototype), msg)) return;
        if (DEBUG) mistakes.checkListenOwner(prototype, method);
        addRole(prototype, {
            start: (component) => subscribe(component, msg, listenerOf(component), options),
            stop: (component) => find(msg, listenerOf(component), component)?.off(),
        });
    };
}
