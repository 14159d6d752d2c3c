import { director, Director, game, Game, type Scene } from 'cc';
// Its listeners must come first, so that a scene's registrations have settled by the time it is noted.
import '../../assets/components/engine-ties';
import type { Recorder } from './recorder';

/** Notes each scene switch and restart. Returns the function that stops it. */
export function watchScenes(recorder: Recorder): () => void {
    const launching = (scene: Scene): void => recorder.sceneChanged('launching', scene.name, scene.uuid);
    const launched = (scene: Scene): void => recorder.sceneChanged('launched', scene.name, scene.uuid);
    const restarted = (): void => recorder.sceneChanged('restart', '', '');
    director.on(Director.EVENT_BEFORE_SCENE_LAUNCH, launching);
    director.on(Director.EVENT_AFTER_SCENE_LAUNCH, launched);
    game.on(Game.EVENT_RESTART, restarted);
    return () => {
        director.off(Director.EVENT_BEFORE_SCENE_LAUNCH, launching);
        director.off(Director.EVENT_AFTER_SCENE_LAUNCH, launched);
        game.off(Game.EVENT_RESTART, restarted);
    };
}
