import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { RunTrace } from '../model/run-trace';
import type { PanelState } from '../state/panel-state';
import { SLICE_MS } from '../state/pulse';

export const StateContext = createContext<PanelState | undefined>(undefined);

export function usePanel(): PanelState {
    return useContext(StateContext)!;
}

/** The run on show, as it was if the log is paused. The component is drawn again when that run connects, pauses or ends. */
export function useRun(): RunTrace | undefined {
    const { previews, log } = usePanel();
    return previews.runs.value && log.run.value;
}

/** The same run as it is now. Pausing the log holds its rows still, but not who listens. */
export function useLiveRun(): RunTrace | undefined {
    const { previews } = usePanel();
    return previews.runs.value && previews.shown.value;
}

/** Draws the component again at each beat, for what it reads from the model, which has no signals of its own. */
export function useBeat({ beat }: { beat: ReadonlySignal<number> }): number {
    return beat.value;
}

/**
 * Does long work a slice at a time, and gives the last finished result. A change of `inputs` starts over.
 * A change of `revision` lets the work under way finish first, so that constant traffic cannot starve it.
 */
export function useSliced<Result>(work: () => Generator<void, Result>, inputs: unknown[], revision: unknown): Result | undefined {
    const [result, setResult] = useState<Result | undefined>(undefined);
    const latestWork = useRef(work);
    latestWork.current = work;
    const job = useMemo(() => ({ isRunning: false, isDue: false, timer: 0 }), inputs);

    useEffect(() => () => window.clearTimeout(job.timer), [job]);
    useEffect(() => {
        const proceed = (steps: Generator<void, Result>): void => {
            const deadline = performance.now() + SLICE_MS;
            let step = steps.next();
            while (!step.done && performance.now() < deadline) step = steps.next();
            job.isRunning = !step.done || job.isDue;
            if (step.done) setResult(step.value);
            if (job.isRunning) job.timer = window.setTimeout(step.done ? start : () => proceed(steps));
        };
        const start = (): void => {
            job.isDue = false;
            proceed(latestWork.current());
        };
        if (job.isRunning) job.isDue = true;
        else start();
    }, [job, revision]);
    return result;
}

/** Keeps a key that the panel has used from the editor's own shortcuts. */
export function claim(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
}
