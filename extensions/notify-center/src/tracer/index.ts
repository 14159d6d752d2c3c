import { EDITOR } from 'cc/env';
import { engineWorld } from './engine-world';
import { findLauncher, type Launcher } from './launcher';
import { followPlayButton } from './play-button';
import { startRun } from './run';
import { OtherBuses } from './watching';

/** The editor's process can outlive a preview and load its scripts again, so a new tracer stops the last one. */
const STOP = Symbol.for('notify-center.stop-tracer');

/** Returns the function that stops it, and undoes all that it did to the engine and to the game's own buses. */
function startTracer(launcher: Launcher): () => void {
    const otherBuses = new OtherBuses(engineWorld);
    let stopRun = startRun(launcher, otherBuses);
    const playAgain = (): void => {
        stopRun = startRun(findLauncher()!, otherBuses);
    };
    const unfollow = EDITOR ? followPlayButton(() => stopRun(), playAgain) : undefined;
    return () => {
        unfollow?.();
        stopRun();
        otherBuses.dispose();
    };
}

const launcher = findLauncher();
if (launcher) {
    const shared = globalThis as { [STOP]?: () => void };
    shared[STOP]?.();
    shared[STOP] = startTracer(launcher);
}
