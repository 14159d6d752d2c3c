import { Bus } from 'db://notify-center/core/bus';
import { shared } from 'db://notify-center/core/shared';

/** A real bus with an observer of its own and no engine, so that one test can run several games. */
export class LoneBus {
    readonly bus = new Bus('NotifyCenter');

    readonly world = {
        mainBus: this.bus,
        homes: { lookAround: () => undefined },
        frame: () => 0,
        roleOf: () => undefined,
        isScene: () => false,
        isPersistent: () => false,
        isEngineFile: () => false,
        handlerOf: () => 'onMsg',
        causeOfRemoval: () => 'removed',
    };

    observer = null;

    listen(name, listener = () => undefined) {
        const subscription = this.observed(() => this.bus.addListener(name, listener, {}));
        return () => this.observed(() => subscription.off());
    }

    notify(msg, data?) {
        this.observed(() => this.bus.notify(msg, undefined, data));
    }

    observed(action) {
        const outer = shared.observer;
        shared.observer = this.observer;
        try {
            return action();
        } finally {
            shared.observer = outer;
        }
    }

    /** Sends `tick` with each number in turn. */
    count(from, to) {
        for (let number = from; number < to; number++) this.notify('tick', number);
    }
}
