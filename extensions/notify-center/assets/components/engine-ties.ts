// Ties the bus to the engine's frames, scenes and restarts. Importing this file is enough.
import { Director, director, Game, game, Scene } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { hooks } from '../core/hooks';
import { releaseAll, settleDoubts } from '../core/lifetime';
import { clearPosts, flushPosts } from '../core/posts';
import { forgetAll, sweepRetained } from '../core/retained';
import { doChores } from '../core/sends';
import { dropCarried, replayOwed, watchActivation } from './activation';
import { describe } from './describe';
import { doom, isDestroyed, isGone, watchDestruction } from './destruction';
import { MsgListener, startIfLasting } from './msg-listener';
import { deliverToBindings } from './wiring';

let updated = false;
let sweptAt = 0;

function finishActivations(): void {
    dropCarried();
    replayOwed(0);
    doChores();
}

function afterUpdate(): void {
    updated = true;
    // A scene launch that threw never announced its end.
    finishActivations();
    flushPosts();
}

function endFrame(): void {
    // A paused director skips its update events.
    if (!updated) afterUpdate();
    updated = false;
    settleDoubts(isDestroyed);
    if (sweptAt !== doom.count) sweepRetained();
    sweptAt = doom.count;
}

function releaseDestroyed(): void {
    releaseAll(isDestroyed);
    settleDoubts(isDestroyed);
    sweepRetained();
}

/** Module-level listeners stay, because a restart does not run scripts again. */
function forgetLastRun(): void {
    forgetAll();
    clearPosts();
    releaseDestroyed();
}

hooks.isGone = isGone;
hooks.describe = describe;
hooks.listenerFor = (manager) => (manager instanceof MsgListener ? deliverToBindings : undefined);

if (!EDITOR_NOT_IN_PREVIEW) {
    watchDestruction();
    watchActivation();
    director.on(Director.EVENT_AFTER_UPDATE, afterUpdate);
    director.on(Director.EVENT_END_FRAME, endFrame);
    director.on(Director.EVENT_BEFORE_SCENE_LAUNCH, (scene: Scene) => {
        releaseDestroyed();
        // A node that was saved inactive gets no callback of its own in which to start listening.
        scene.getComponentsInChildren(MsgListener).forEach(startIfLasting);
    });
    director.on(Director.EVENT_AFTER_SCENE_LAUNCH, finishActivations);
    // A reset comes before the last run's onDestroy calls, which may still post or retain.
    director.on(Director.EVENT_RESET, forgetLastRun);
    game.on(Game.EVENT_RESTART, forgetLastRun);
}
