// Makes the engine the host of every bus. Nothing in the engine is touched until a bus first needs it.
import { game, isValid } from 'cc';
import { DEBUG, EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { suspect } from '../core/destroyed';
import { doNothing, shared } from '../core/shared';
import { watchRequests } from '../watch';
import { watchDisabling } from './activation';
import { describe } from './describe';
import { addHolder, isGone, nodeOf, parentOf, watchDestruction } from './destruction';
import { schedule, watchFrames } from './frames';

shared.host = {
    isGone,
    isValid,
    nodeOf,
    parentOf,
    describe,

    track(object, bus): void {
        // Only the engine's own objects can be destroyed.
        if (EDITOR_NOT_IN_PREVIEW || (object as { _objFlags?: number })._objFlags === undefined) return;
        watchDestruction();
        watchDisabling();
        watchFrames();
        addHolder(object, bus);
        if (isGone(object)) suspect(bus, object);
    },

    trackRun(bus): void {
        if (EDITOR_NOT_IN_PREVIEW) return;
        watchFrames();
        addHolder(game, bus);
    },

    schedule(bus): void {
        if (!EDITOR_NOT_IN_PREVIEW) schedule(bus);
    },
};

// A release build has no tracer, so it must not keep managers for one.
if (!DEBUG) watchRequests.take = doNothing;
