import type { RunTrace } from './run-trace';

/** The last that is running, or else the last. */
export function newest(runs: readonly RunTrace[]): RunTrace | undefined {
    return runs.filter(({ info }) => info.connected).pop() ?? runs[runs.length - 1];
}

/** Which of the runs that have just started is the same preview as `shown`, started again. */
export function restartOf(shown: RunTrace, started: readonly RunTrace[], runs: readonly RunTrace[]): RunTrace | undefined {
    const { id, platform, device, connected } = shown.info;
    if (platform !== 'browser' && platform !== 'web') {
        // Only a page can tell which run it replaces.
        return newest(started.filter(({ info }) => !connected && info.platform === platform && info.device === device));
    }
    const reloads = new Set([id]);
    for (const { info } of runs) if (info.previous && reloads.has(info.previous)) reloads.add(info.id);
    return newest(started.filter(({ info }) => reloads.has(info.id)));
}

/**
 * Which of them takes the place of a run that the user did not choose: its restart, or any fresh start after its end.
 * Commands go to the run on show, so the panel never moves to another that was running beside it.
 */
export function successorOf(shown: RunTrace, started: readonly RunTrace[], runs: readonly RunTrace[]): RunTrace | undefined {
    const restart = restartOf(shown, started, runs);
    return restart || shown.info.connected ? restart : newest(started.filter(({ info }) => !info.previous));
}
