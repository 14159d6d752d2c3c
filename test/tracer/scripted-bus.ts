/** Calls an observer as the bus does. The real bus is one to a process, and these tests need several games at once. */
export class ScriptedBus {
    observer;
    private readonly registrations = new Set<any>();
    private order = 0;

    readonly world = {
        frame: () => 0,
        roleOf: () => undefined,
        isScene: () => false,
        isPersistent: () => false,
        forEachRegistration: (visit) => this.registrations.forEach((registration) => visit(registration)),
        handlerOf: () => 'onMsg',
        causeOfRemoval: () => 'removed',
    };

    listen(name, listener = () => undefined) {
        const registration = { order: ++this.order, name, listener, target: {}, priority: 0, once: false };
        this.registrations.add(registration);
        this.observer.added(registration);
        return () => {
            this.registrations.delete(registration);
            this.observer.removed(registration, 'removed');
        };
    }

    notify(msg, data?) {
        this.observer.sendBegan('notify', msg, undefined, data);
        for (const registration of this.registrations) {
            if (registration.name !== msg) continue;
            this.observer.deliveryBegan(registration);
            registration.listener();
            this.observer.deliveryEnded();
        }
        this.observer.sendEnded();
    }

    /** Sends `tick` with each number in turn. */
    count(from, to) {
        for (let number = from; number < to; number++) this.notify('tick', number);
    }
}
