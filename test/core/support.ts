import { channels } from '../../extensions/notify-center/assets/core/channels';
import { hooks } from '../../extensions/notify-center/assets/core/hooks';
import { NotifyCenter } from '../../extensions/notify-center/assets/core/notify-center';
import { observe } from '../../extensions/notify-center/assets/core/registry';

/** Gives each test a clean bus, and fails it if an error was reported that the test did not take. */
export function useCleanBus() {
    const defaults = { ...hooks };
    const defaultOnError = NotifyCenter.onError;
    const reports = [];
    const calls = [];
    beforeEach(() => {
        calls.length = 0;
        NotifyCenter.onError = (error, context) => reports.push({ error, ...context });
    });
    afterEach(() => {
        observe(null);
        NotifyCenter.reset();
        Object.assign(hooks, { onBroadRemoval: undefined, onMissedRemoval: undefined }, defaults);
        NotifyCenter.onError = defaultOnError;
        expect(Object.keys(channels)).toEqual([]);
        expect(reports.splice(0)).toEqual([]);
    });
    return {
        calls,
        defaultOnError,
        takeReports: () => reports.splice(0),
        /** A listener that logs its label, with the payload if there is one, and then runs `then`. */
        logging: (label, then?) => function (src, data, msg) {
            calls.push(data === undefined ? label : `${label}:${data}`);
            then?.call(this, src, data, msg);
        },
    };
}
