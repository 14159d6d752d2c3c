import { Bus } from '../../assets/core/bus';
import { constructorName, orElse } from './reflection';
import { callersOf } from './stacks';
import type { HomeFinder } from './world';
import type { Wraps } from './wraps';

/** Sees where our own unnamed buses are made. A setter hears the constructor assign a field, so a release build pays nothing. */
export function hearOurBirths(homes: HomeFinder, wraps: Wraps): void {
    // A bus with no emitter comes from `createBus`, which is the first of its constructor's callers.
    const note = (bus: Bus, emitter: object | undefined): void =>
        homes.noteBirth(emitter ?? bus, callersOf(constructorName(emitter ?? bus)).slice(emitter ? 0 : 1));
    wraps.assignment(Bus.prototype, 'emitter', (bus: Bus, emitter) => bus.name || orElse(() => note(bus, emitter), undefined));
}
