import { Component } from 'cc';
import type { MsgBus } from '../core/api';
import { listenerProblem, nameProblem, optionsProblem } from '../core/arguments';
import { Bus } from '../core/bus';
import type { ListenName, Payload, Reply, SenderFirst } from '../core/messages';
import { mainBus } from '../core/notify-center';
import type { Registration, RegistrationOptions } from '../core/records';
import type { AnyListener, ListenOptions, MsgName } from '../core/types';
import { follow, watchActivation } from '../engine/activation';
import type { Life } from '../engine/activation';
import { reportOnce } from '../engine/describe';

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

/** What one `@listen` says. */
interface Decoration {
    bus: Bus;
    msg: MsgName;
    method: string;
    options: RegistrationOptions;
}

type Decorated = Component & { __decorations__?: Decoration[] };

const UNDECORATED: Decoration[] = [];

/** The listening of a component's `@listen` methods. It keeps their registrations between lives, so an enable only joins them. */
export class Listening implements Life {
    isEnabled = false;
    private readonly decorations: Decoration[];
    /** One for each decoration whose method was found. */
    private readonly methods: (Registration | undefined)[] = [];

    constructor(readonly component: Decorated) {
        this.decorations = component.__decorations__ || UNDECORATED;
    }

    enable(): void {
        this.isEnabled = true;
        this.start();
    }

    disable(): void {
        this.isEnabled = false;
        this.stop();
    }

    end(): void {
        this.disable();
    }

    replay(): void {
        const methods = this.methods;
        for (let at = 0; at < methods.length; at++) methods[at]?.replay();
    }

    carry(onDisable: () => void): void {
        const before = this.listeningNow();
        onDisable();
        // Its own onDisable may unregister it, and nothing else would start it again, since it never stopped.
        this.bringBack(before);
    }

    protected registrations(): (Registration | undefined)[] {
        return this.methods;
    }

    protected listeningNow(): Registration[] {
        return this.registrations().filter((each) => each?.isListening) as Registration[];
    }

    /** Starts again those that have been removed, unless a send used them up. */
    protected bringBack(before: Registration[]): void {
        const removed = before.filter((each) => this.isEnabled && !each.isListening && each.cause !== 'once');
        removed.forEach((each) => each.join());
        if (removed.length) this.replay();
    }

    protected start(): void {
        const { component, decorations, methods } = this;
        for (let at = 0; at < decorations.length; at++) {
            // Looked up on the component, so that a subclass's override is called, or the instance's own throttled copy.
            const listener = (component as unknown as Record<string, AnyListener>)[decorations[at].method];
            const known = methods[at];
            if (known && known.listener === listener) known.join();
            else this.replaceMethod(at, listener);
        }
    }

    private replaceMethod(at: number, listener: AnyListener): void {
        const { bus, msg, method, options } = this.decorations[at];
        const registration = typeof listener === 'function' ? bus.reserve(msg, listener, this.component, options) : undefined;
        this.methods[at]?.discard();
        this.methods[at] = registration;
        if (registration) registration.join();
        else reportOnce(this.component, `has @listen on ${String(method)}, which is no longer a function`, msg);
    }

    protected stop(): void {
        const methods = this.methods;
        for (let at = 0; at < methods.length; at++) methods[at]?.off();
    }
}
