// Gives buses and components their turns in the engine's frames, scene switches and restarts.
import { Director, director, Game, game } from 'cc';
import { releaseDestroyed, suspect } from '../core/destroyed';
import { mainBus } from '../core/notify-center';
import type { BusData } from '../core/records';
import { forEachHolder, isGone } from './destruction';
import { atFirstUse, onEngineEvent } from './wrap';

const toFlush = new Set<BusData>();
const toRelease = new Set<BusData>();
const jobs: (() => void)[] = [];
let hasUpdated = false;

/** What a bus asks for again meanwhile waits for the next turn. */
function takeAll(buses: Set<BusData>, visit: (bus: BusData) => void): void {
    if (!buses.size) return;
    const taken = Array.from(buses);
    buses.clear();
    taken.forEach(visit);
}

function doJobs(): void {
    while (jobs.length) jobs.splice(0).forEach((job) => job());
}

function afterUpdate(): void {
    hasUpdated = true;
    doJobs();
    takeAll(toFlush, (bus) => bus.flush());
}

function endFrame(): void {
    // A paused director skips its update events.
    if (!hasUpdated) afterUpdate();
    hasUpdated = false;
    doJobs();
    takeAll(toRelease, releaseDestroyed);
}

function releaseLastScene(): void {
    // Nobody calls `destroy` on a Proxy of a component, so only a sweep finds one.
    mainBus.registrations().forEach(({ target }) => isGone(target) && suspect(mainBus, target as object));
    takeAll(toRelease, releaseDestroyed);
}

/** Module-level listeners stay, because a restart does not run scripts again. */
function forgetLastRun(): void {
    takeAll(toFlush, (bus) => bus.forgetAll());
    forEachHolder(game, (bus) => bus.forgetAll());
    releaseLastScene();
}

export const watchFrames = atFirstUse(() => {
    onEngineEvent(director, Director.EVENT_AFTER_UPDATE, afterUpdate);
    onEngineEvent(director, Director.EVENT_END_FRAME, endFrame);
    onEngineEvent(director, Director.EVENT_BEFORE_SCENE_LAUNCH, releaseLastScene);
    onEngineEvent(director, Director.EVENT_AFTER_SCENE_LAUNCH, doJobs);
    // A reset comes before the last run's onDestroy calls, which may still post or retain.
    onEngineEvent(director, Director.EVENT_RESET, forgetLastRun);
    onEngineEvent(game, Game.EVENT_RESTART, forgetLastRun);
});

export function schedule(bus: BusData): void {
    watchFrames();
    toFlush.add(bus);
    toRelease.add(bus);
}

/** Runs a job when no activation is under way: after the scene's launch, after this frame's updates, or at the frame's end. */
export function later(job: () => void): void {
    watchFrames();
    jobs.push(job);
}
