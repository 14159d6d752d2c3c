import * as cc from 'cc';
import { boot } from '../../tools/engine/boot';

/** Starts the engine, and runs each test in an empty scene. Frames only advance through `step`. */
export function useEngine() {
    beforeAll(() => boot(cc));
    beforeEach(() => void switchScene());
    afterEach(() => {
        cc.game.pause();
        cc.director.resume();
        cc.director.getScene()?.children.slice().forEach((node) => cc.director.removePersistRootNode(node));
        switchScene();
    });
}

export function step(frames = 1) {
    for (let frame = 0; frame < frames; frame++) cc.game.step();
}

/** Runs a new scene that holds these nodes. */
export function switchScene(...nodes) {
    const scene = new cc.Scene('Scene');
    nodes.forEach((node) => scene.addChild(node));
    cc.director.runSceneImmediate(scene);
    return scene;
}

/** A node in the running scene, or under `parent`. A null parent leaves it detached, so that nothing on it runs yet. */
export function addNode(name, parent = cc.director.getScene()) {
    const node = new cc.Node(name);
    node.parent = parent;
    return node;
}

export async function restartGame() {
    const restarted = cc.game.restart();
    step();
    await restarted;
    cc.game.pause();
}
