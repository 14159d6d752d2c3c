export type Method = (this: any, ...args: any[]) => unknown;

/** Changes to other people's objects, kept so that all of them can be undone. */
export class Wraps {
    /** A wrapper that somebody has wrapped in turn cannot be taken out, so it reads this and stands aside. */
    isActive = true;
    private readonly undoSteps: Array<() => void> = [];

    /** Only where the prototype has the method itself. */
    method(prototype: object, name: string, replace: (original: Method) => Method): void {
        const original: unknown = Object.getOwnPropertyDescriptor(prototype, name)?.value;
        if (typeof original !== 'function') return;
        const methods = prototype as Record<string, unknown>;
        const replacement = replace(original as Method);
        methods[name] = replacement;
        this.undoSteps.push(() => methods[name] === replacement && (methods[name] = original));
    }

    /**
     * On this one object, whether the method is its own or inherited. An inherited one is looked up at each call.
     * The replacement shows the original's length and properties.
     */
    anyMethod(owner: object, name: string, replace: (original: () => Method) => Method): void {
        const lookalike = (original: () => Method): Method =>
            Object.setPrototypeOf(Object.defineProperty(replace(original), 'length', { value: original().length }), original());
        if (Object.prototype.hasOwnProperty.call(owner, name)) this.method(owner, name, (own) => lookalike(() => own));
        else this.property(owner, name, { value: lookalike(() => Object.getPrototypeOf(owner)[name]), writable: true });
    }

    /** Adds a property that no loop lists. */
    property(owner: object, name: string, descriptor: PropertyDescriptor): void {
        const isAdded = Reflect.defineProperty(owner, name, { ...descriptor, configurable: true });
        const isOurs = (): boolean => Object.getOwnPropertyDescriptor(owner, name)?.value === descriptor.value;
        if (isAdded) this.undoSteps.push(() => isOurs() && Reflect.deleteProperty(owner, name));
    }

    /** Tells of the first assignment of this field on each object that inherits from the prototype. */
    assignment(prototype: object, name: string, hear: (object: any, value: any) => unknown): void {
        this.property(prototype, name, {
            set(this: object, value: unknown) {
                Reflect.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
                hear(this, value);
            },
        });
    }

    undo(): void {
        this.isActive = false;
        this.undoSteps.splice(0).forEach((step) => step());
    }
}
