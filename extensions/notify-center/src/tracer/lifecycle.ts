/* eslint-disable prefer-rest-params -- every activation passes through here, and must not pay for an array */
import { director } from 'cc';
import { constructorName } from './reflection';
import { classOfFrame, currentCall } from './stacks';
import type { Credit } from './world';
import type { Method, Wraps } from './wraps';

const LIFECYCLE_METHOD = /(^|\.)(__preload|onLoad|onEnable|start)\b/;
const MAX_VERDICTS = 1000;

/** The engine's pass over many components. It has a list for each sign of execution order, and a cursor in each. */
type Invoker = Partial<Record<'_neg' | '_zero' | '_pos', { array: object[]; i: number }>>;

interface Pass {
    /** Either the one component that the engine calls, or the invoker that calls many. */
    component?: object;
    invoker?: Invoker;
    /** Counts the passes of onEnable from 1, and is 0 for any other. */
    enabling: number;
}

/** Knows whose onLoad, onEnable or start is running. It looks at the engine's passes, and leaves the game's classes alone. */
export class Lifecycle {
    private pass: Pass | undefined = undefined;
    private enablings = 0;
    private readonly enablers = new WeakSet<object>();
    private readonly invokerClasses = new WeakSet<object>();
    private readonly verdicts = new Map<string, boolean>();

    constructor(private readonly wraps: Wraps) {
        const { _compScheduler: scheduler, _nodeActivator: activator } = director as unknown as Record<string, any>;
        this.follow(scheduler?.startInvoker);
        if (scheduler) this.followCalls(scheduler, 'enableComp', true);
        if (activator) this.followCalls(activator, 'activateComp', false);
    }

    running(): object | undefined {
        const { component, invoker } = this.pass ?? {};
        return invoker ? [invoker._neg, invoker._zero, invoker._pos].map((list) => list?.array[list.i]).find(Boolean) : component;
    }

    /** Nothing, where the subscriber is other code that the component only called, such as a singleton's `init`. */
    creditFor(name: string): Credit | undefined {
        const { pass } = this;
        const component = this.running();
        if (!component) return undefined;
        // Reading the stack costs far more than subscribing, so each class is judged once for a name.
        const key = `${constructorName(component)} ${name}`;
        if (this.verdicts.size === MAX_VERDICTS) this.verdicts.clear();
        if (!this.verdicts.has(key)) this.verdicts.set(key, isCalledBy(component));
        return this.verdicts.get(key) ? { component, enabling: pass!.enabling } : undefined;
    }

    /** Given an invoker, these methods only put the component on its list. */
    private followCalls(owner: object, method: string, isEnabling: boolean): void {
        const call = (original: Method, self: unknown, args: IArguments): unknown => {
            if (!args[1]) {
                return this.during({ component: args[0], enabling: isEnabling ? ++this.enablings : 0 }, original, self, args);
            }
            if (isEnabling) this.enablers.add(args[1]);
            this.follow(args[1]);
            return original.apply(self, args as never);
        };
        this.wraps.method(Object.getPrototypeOf(owner), method, (original) => function (this: unknown) {
            return call(original, this, arguments);
        });
    }

    private follow(invoker: object | undefined): void {
        const prototype = invoker && Object.getPrototypeOf(invoker);
        if (!prototype || this.invokerClasses.has(prototype) || !this.wraps.isActive) return;
        const call = (original: Method, self: Invoker): unknown =>
            this.during({ invoker: self, enabling: this.enablers.has(self) ? ++this.enablings : 0 }, original, self, []);
        this.invokerClasses.add(prototype);
        this.wraps.method(prototype, 'invoke', (original) => function invoke(this: Invoker) {
            const isIdle = !this._zero?.array.length && !this._neg?.array.length && !this._pos?.array.length;
            return isIdle ? original.call(this) : call(original, this);
        });
    }

    private during(pass: Pass, original: Method, self: unknown, args: ArrayLike<unknown>): unknown {
        const outer = this.pass;
        this.pass = pass;
        try {
            return original.apply(self, args as never);
        } finally {
            this.pass = outer;
        }
    }
}

/** Whether the subscribing call is in the component's class, or in a plain function of its script. */
function isCalledBy(component: object): boolean {
    const frames = currentCall().slice(1);
    if (frames.length === 0) return true;
    const ownFile = frames.find(({ name }) => LIFECYCLE_METHOD.test(name))?.file;
    const callerClass = classOfFrame(frames[0]);
    return callerClass ? callerClass === constructorName(component) : frames[0].file === ownFile;
}
