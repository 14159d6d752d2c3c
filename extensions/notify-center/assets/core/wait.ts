import { checkOption } from './arguments';
import { hooks } from './hooks';
import { add } from './registry';
import type { MsgName, WaitOptions } from './types';

/** Timers fire at once when given more than this. */
const LONGEST_TIMEOUT = 0x7fffffff;

/** A wait that is removed never settles, so the code after an `await` does not run on a destroyed component. */
export function wait(msg: MsgName, target?: object | null, options?: WaitOptions): Promise<any> {
    return new Promise((resolve, reject) => {
        const timeout = options?.timeout ?? Infinity;
        // The panel shows this function's name, and knows by it that a wait cut short is no leak.
        const waiting = (_src: unknown, data: unknown): void => resolve(data);
        const registration = checkOption(options, 'timeout', msg) && add(msg, waiting, target, { skipCurrent: true }, true);
        if (!registration || timeout > LONGEST_TIMEOUT) return;
        const timer = setTimeout(() => {
            // A doomed target's wait goes with the rest of its registrations.
            if (target && hooks.isGone(target)) return;
            registration.off();
            reject(new Error(`"${msg}" was not sent within ${timeout} ms`));
        }, timeout);
        registration.onRemoved = () => {
            registration.onRemoved = null;
            clearTimeout(timer);
        };
    });
}
