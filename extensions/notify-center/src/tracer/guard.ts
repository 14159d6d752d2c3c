import type { Journal } from './journal';
import type { Watcher } from './world';

const CALLS: Record<keyof Watcher, true> = {
    added: true, found: true, removed: true, leaked: true, posted: true, sendBegan: true, sendEnded: true, deliveryBegan: true,
    returned: true, deliveryEnded: true, skipped: true, reported: true, reportEnded: true, handlerMissing: true,
    calledThrough: true, inferred: true, tooDeep: true, failed: true, spy: true,
};

type Recorder = Watcher & { readonly journal: Journal };
type Call = (a?: unknown, b?: unknown, c?: unknown) => unknown;

/** Whatever fails in the tracer, even the stack, the game never sees it. The open batch is given up and counted as dropped. */
export function guard<Action extends (...args: never[]) => unknown>(recorder: Recorder, action: Action): Action {
    const call: Call = (a, b, c) => {
        try {
            return (action as unknown as Call).call(recorder, a, b, c);
        } catch {
            // No calls here: the stack may be full.
            recorder.journal.isSpoiled = true;
            recorder.journal.recording = false;
            return undefined;
        }
    };
    return call as unknown as Action;
}

/** The recorder as buses get it. */
export function guardedObserver(recorder: Recorder): Watcher {
    const observer = {} as Record<keyof Watcher, unknown>;
    for (const name of Object.keys(CALLS) as Array<keyof Watcher>) observer[name] = guard(recorder, recorder[name]);
    return observer as Watcher;
}
