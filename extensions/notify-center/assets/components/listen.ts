import { Component } from 'cc';
import type { MsgBus } from '../core/api';
import { listenerProblem, nameProblem, optionsProblem } from '../core/arguments';
import { Bus } from '../core/bus';
import type { ListenName, Payload, Reply, SenderFirst } from '../core/messages';
import { mainBus } from '../core/notify-center';
import type { ListenOptions } from '../core/types';
import { follow, watchActivation } from '../engine/activation';
import { Listening } from './listening';
import type { Decorated, Decoration } from './listening';

export interface ListenDecoratorOptions extends ListenOptions {
    /**
     * @en The bus to listen on. The default is `NotifyCenter`.
     * @zh 要监听的总线，默认为 `NotifyCenter`。
     */
    bus?: MsgBus;
}

/** Fits only the methods of a component that can take the sender and the message's payload. */
export type ListenDecorator<Name extends ListenName> =
    <Method extends (src: any, data: Payload<Name>, msg: any) => Reply<Name>>(
        prototype: Component, method: string | symbol,
        descriptor: TypedPropertyDescriptor<Method> & SenderFirst<Method, Payload<Name>>,
    ) => void;

/**
 * @en Calls a component's method as `(src, data, msg)` for each send of the message, while the component is enabled.
 * @zh 组件启用期间，每当该消息发出时以 `(src, data, msg)` 调用此方法。
 * @example
 * @listen('coin.changed')
 * showCoins(src: unknown, coins: number): void {}
 */
export function listen<Name extends ListenName>(msg: Name, options?: ListenDecoratorOptions): ListenDecorator<Name> {
    return (prototype: any, method) => {
        // An import cycle leaves a bus undefined, which must not mean the main one.
        const bus: unknown = 'bus' in Object(options) ? options!.bus : mainBus;
        const problem = (!(prototype instanceof Component) && 'it only works on the instance methods of a Component')
            || nameProblem(msg) || listenerProblem(prototype[method]) || optionsProblem(options)
            || (!(bus instanceof Bus) && `bus must be a bus, not ${bus}`);
        if (problem) {
            const type = typeof prototype === 'function' ? prototype : prototype.constructor;
            return mainBus.report(new TypeError(`@listen on ${type.name}.${String(method)}: ${problem}`), { kind: 'usage', msg });
        }
        const { priority, skipCurrent, from } = options || {} as ListenOptions;
        const settings = { priority, skipCurrent, from, isReusable: true, outlastsSender: true };
        decorate(prototype, { bus: bus as Bus, msg, method: method as string, options: settings });
        follow(prototype, function (this: Component) { return new Listening(this); });
        watchActivation();
    };
}

/** A class's decorations come in written order, ahead of its base class's, and replace those that they repeat. */
function decorate(prototype: Decorated, added: Decoration): void {
    const inherited = (Object.getPrototypeOf(prototype) as Decorated).__decorations__ || [];
    const others = (prototype.__decorations__ || []).filter((each) => each.method !== added.method
        || each.bus !== added.bus || `${each.msg}` !== `${added.msg}` || each.options.from !== added.options.from);
    others.splice(others.filter((each) => inherited.indexOf(each) < 0).length, 0, added);
    Object.defineProperty(prototype, '__decorations__', { value: others, configurable: true });
}
