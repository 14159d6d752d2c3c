import type { Component } from 'cc';
import type { Bus } from '../core/bus';
import type { Registration, RegistrationOptions } from '../core/records';
import type { AnyListener, MsgName } from '../core/types';
import type { Life } from '../engine/activation';
import { reportOnce } from '../engine/describe';

/** What one `@listen` says. */
export interface Decoration {
    bus: Bus;
    msg: MsgName;
    method: string;
    options: RegistrationOptions;
}

export type Decorated = Component & { __decorations__?: Decoration[] };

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
