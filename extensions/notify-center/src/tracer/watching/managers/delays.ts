import { Component, Director } from 'cc';
import { orElse } from '../../reflection';
import { type Method, Wraps } from '../../wraps';

/** The usual ways to do something later. */
const DELAYERS: Array<[object, string]> = [
    [globalThis, 'setTimeout'], [globalThis, 'queueMicrotask'], [globalThis, 'requestAnimationFrame'],
    [Promise.prototype, 'then'], [Component.prototype, 'schedule'], [Director.prototype, 'once'],
];
/** The first sends of each method show it. */
const OBSERVED_SENDS = 4;

/** Learns which methods of a manager deliver later, from sends that nobody is subscribed to. No listener's code runs in those. */
export class Delays {
    readonly methods = new Set<string>();
    private readonly observed = new Map<string, number>();

    /** Call it before such a send, and the function that it gives afterwards. */
    observe(method: string, argumentCount: number): ((result: unknown) => void) | undefined {
        // Some managers take a delay as a further argument.
        const form = `${method} ${argumentCount}`;
        const count = this.observed.get(form) ?? 0;
        if (count === OBSERVED_SENDS || this.methods.has(method)) return undefined;
        this.observed.set(form, count + 1);
        const { methods } = this;
        const wraps = new Wraps();
        const noting = (original: () => Method): Method => function (this: unknown, ...args) {
            if (wraps.isActive) methods.add(method);
            return original().apply(this, args);
        };
        // A platform may lack one, or not let it be replaced.
        DELAYERS.forEach(([owner, name]) => orElse(() => wraps.anyMethod(owner, name, noting), undefined));
        return (result) => {
            wraps.undo();
            if (result instanceof Promise) methods.add(method);
        };
    }
}
