import { director, Director } from 'cc';
import { type Method, Wraps } from './wraps';

/** The editor's own object behind the Play button, as @cocos/creator-types declares it. */
declare const cce: { PreviewPlay?: { start: Method; stop: Method } } | undefined;

/**
 * The process of Preview in Editor outlives Stop, and so would the link. The next Play runs the scripts again, or else only
 * launches a scene, which then calls `onPlay`. Returns the function that stops following.
 */
export function followPlayButton(onStop: () => void, onPlay: () => void): () => void {
    const play = typeof cce === 'object' ? cce.PreviewPlay : undefined;
    const wraps = new Wraps();
    let isStopped = false;
    const before = (name: string, action: () => void): void => wraps.anyMethod(play!, name, (original) => function (...args) {
        if (wraps.isActive) action();
        return original().apply(this, args);
    });
    if (play) {
        before('stop', () => {
            isStopped = true;
            director.off(Director.EVENT_BEFORE_SCENE_LAUNCH, onPlay);
            onStop();
        });
        before('start', () => {
            if (isStopped) director.once(Director.EVENT_BEFORE_SCENE_LAUNCH, onPlay);
            isStopped = false;
        });
    }
    return () => {
        wraps.undo();
        director.off(Director.EVENT_BEFORE_SCENE_LAUNCH, onPlay);
    };
}
