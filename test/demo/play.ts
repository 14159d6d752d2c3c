import { click } from '../../tools/engine/boot';
import { loadGame } from '../../tools/engine/game';
import { ROOT } from '../../tools/paths';

/** Loads the demo's saved files into the chosen engine, and plays them with no page. */
export async function playDemo() {
    const { cc, script } = await loadGame({ project: ROOT });
    const { NotifyCenter } = script('db://notify-center/index');
    const node = (path) => cc.find(`Canvas/${path}`);
    const run = (seconds) => {
        for (let frame = 0; frame < seconds * 10; frame++) cc.director.tick(0.1);
    };
    const launched = async () => {
        await new Promise((resolve) => cc.director.once(cc.Director.EVENT_AFTER_SCENE_LAUNCH, resolve));
        run(0.1);
    };
    return {
        cc,
        NotifyCenter,
        node,
        run,
        launched,
        text: (path) => node(path).getComponent(cc.Label).string,
        press: (what) => click(cc, (typeof what === 'string' ? node(what) : what).getComponent(cc.Button)),
        open(scene) {
            cc.director.loadScene(scene);
            return launched();
        },
    };
}
