import { shared } from '../../assets/core/shared';
import type { Command } from '../wire/frames';
import { Backlog } from './backlog';
import { later } from './clock';
import { sendFromEditor } from './commands';
import { engineWorld } from './engine-world';
import { guard, guardedObserver } from './guard';
import type { Launcher } from './launcher';
import { linkGame } from './link-game';
import { Recorder } from './recorder';
import { watchScenes } from './scenes';
import { Stepper } from './stepper';
import type { OtherBuses } from './watching';

const SWEEP_MS = 250;

/** Traces one run of the game, until the function that it returns is called. */
export function startRun(launcher: Launcher, otherBuses: OtherBuses): () => void {
    const backlog = new Backlog();
    const recorder = new Recorder(launcher.identity.id, engineWorld, backlog);
    const observer = guardedObserver(recorder);
    const link = linkGame(launcher, { recorder, backlog, obey, stopTracer: stop });
    const stepper = new Stepper((pause) => link.tellPause(pause));
    const unwatchScenes = watchScenes(recorder);
    const sweep = guard(recorder, () => recorder.roster.sweep());
    const showOtherBuses = guard(recorder, (isOn: boolean) => {
        otherBuses.show(isOn ? observer : undefined);
        if (!isOn) recorder.roster.forgetForeign();
    });
    let isStopped = false;

    function obey(command: Command): void {
        if (command.type === 'send') sendFromEditor(recorder, command);
        else stepper[command.type]();
    }

    function keepSweeping(): void {
        if (isStopped) return;
        sweep();
        later(keepSweeping, SWEEP_MS);
    }

    function stop(): void {
        if (isStopped) return;
        isStopped = true;
        shared.observer = null;
        otherBuses.show(undefined);
        unwatchScenes();
        link.stop();
        stepper.dispose();
        recorder.rejections.dispose();
    }

    recorder.breaks.onBreak = (reason): void => stepper.breakAt(reason);
    recorder.roster.lookout = otherBuses;
    recorder.onConfigured = ({ watchOthers }): void => showOtherBuses(watchOthers !== false);
    shared.observer = observer;
    showOtherBuses(true);
    keepSweeping();
    return stop;
}
