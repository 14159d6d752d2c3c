import type { BusData } from './records';
import { register } from './registration';
import { reportThrow } from './send';
import { doNothing, shared } from './shared';
import type { MsgName, WaitOptions } from './types';

/** Timers fire at once when given more than this. */
const LONGEST_TIMEOUT = 0x7fffffff;

/** A wait that is removed never settles, so the code after an `await` does not run on a destroyed component. */
export function wait(bus: BusData, msg: MsgName, target: object | undefined, options: WaitOptions): Promise<any> {
    const { from, until } = options;
    const timeout = options.timeout ?? Infinity;

    function accepts(data: unknown): boolean {
        try {
            return until!(data);
        } catch (error) {
            reportThrow(bus, error, msg, target);
            return false;
        }
    }

    const answered = new Promise((resolve, reject) => {
        const timer = timeout <= LONGEST_TIMEOUT && setTimeout(() => {
            // A destroyed target's wait goes with the rest of its registrations.
            if (shared.host.isGone(target)) return;
            registration.off();
            reject(new Error(`"${msg}" was not sent within ${timeout} ms`));
        }, timeout);
        const registration = register(bus, `${msg}`, (_src, data) => resolve(data), target, {
            kind: 'wait', once: true, skipCurrent: true, from, until: until && accepts,
            outlastsSender: !!timer, onDiscarded: () => timer && clearTimeout(timer),
        });
        registration.join();
    });
    // The code after `await` runs once the whole frame has, and the target may have been destroyed by then.
    return answered.then((data) => (shared.host.isGone(target) ? new Promise(doNothing) : data));
}
