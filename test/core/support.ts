import { Bus } from '../../extensions/notify-center/assets/core/bus';
import { releaseDestroyed, suspect } from '../../extensions/notify-center/assets/core/destroyed';
import { mainBus } from '../../extensions/notify-center/assets/core/notify-center';
import { shared } from '../../extensions/notify-center/assets/core/shared';

export { releaseDestroyed, shared };
const defaultHost = shared.host;

/** A host in which posts wait for `flush`. A target is gone from `destroy`, and no longer valid from `finishDestruction`. */
export function createTestHost() {
    const gone = new Set();
    const finished = new Set();
    const holders = new WeakMap();
    return {
        ...defaultHost,
        isGone: (target) => gone.has(target),
        isValid: (target) => !finished.has(target),
        schedule() {},
        track(target, bus) {
            holders.set(target, (holders.get(target) ?? []).concat(bus));
            if (gone.has(target)) suspect(bus, target);
        },
        destroy(target) {
            holders.get(target)?.forEach((bus) => suspect(bus, target));
            gone.add(target);
        },
        save: (target) => gone.delete(target),
        finishDestruction(bus) {
            gone.forEach((target) => finished.add(target));
            releaseDestroyed(bus);
        },
    };
}

/** A new bus in a new host. */
export function createLoneBus(name = 'lone') {
    shared.host = createTestHost();
    return new Bus(name);
}

export const openNames = (bus) => bus.registrations().map(({ name }) => name);

/** Gives each test a clean main bus, and fails it if an error was reported that the test did not take. */
export function useCleanBus() {
    const bus: any = mainBus;
    const defaultOnError = bus.onError;
    const reports = [];
    const calls = [];
    const onError = (error, context) => reports.push({ error, ...context });
    beforeEach(() => {
        calls.length = 0;
        bus.onError = onError;
        shared.host = createTestHost();
    });
    afterEach(() => {
        shared.observer = null;
        bus.reset();
        expect(openNames(bus)).toEqual([]);
        expect(reports.splice(0)).toEqual([]);
    });
    return {
        bus,
        calls,
        onError,
        defaultHost,
        defaultOnError,
        takeReports: () => reports.splice(0),
        destroy: (target) => shared.host.destroy(target),
        /** What the engine's side does at the end of a frame. */
        finishDestruction: (each = bus) => shared.host.finishDestruction(each),
        /** A listener that logs its label, with the payload if there is one, and then runs `then`. */
        logging: (label, then?) => function (src, data, msg) {
            calls.push(data === undefined ? label : `${label}:${data}`);
            then?.call(this, src, data, msg);
        },
    };
}
