// A preview. `?scene=` picks the scene, and `?place=` one of `browser`, `preview-in-editor` and `simulator`.
import type { Game } from '../../engine/boot';
import type { Place } from '../../engine/flags';
import { followEdits } from '../inspector/live-edits';
import { connectEditor } from './editor';
import css from './game.css';
import { Stage, type Size } from './stage';
import { addStyle } from '../../../extensions/notify-center/src/serve/page/theme';

declare global {
    interface Window {
        /** The running game, for tests and for the browser's console. */
        preview: Game;
    }
}

/** What the page tells the workbench that frames it. */
export interface PreviewNews {
    scene: string;
    engine: string;
}

function loadScript(src: string): Promise<unknown> {
    return new Promise((onload, reject) => {
        const onerror = (): void => reject(new Error(`Cannot load ${src}`));
        document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
    });
}

/** The tracer lists a game's listeners to the engine's events. It leaves out those with this mark. */
function onEngineEvent(source: { on(type: any, listener: () => void): unknown }, type: string, listener: () => void): void {
    source.on(type, Object.assign(listener, { [Symbol.for('notify-center.own-listener')]: true }));
}

async function chooseScene(name: string): Promise<{ scene: string; designSize: Size }> {
    const response = await fetch(`/game/scene?name=${encodeURIComponent(name)}`, { method: 'POST' });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
}

async function play(query: URLSearchParams): Promise<void> {
    const place = (query.get('place') ?? 'browser') as Place;
    const editor = place === 'preview-in-editor' ? await connectEditor() : undefined;
    addStyle(css);
    const [{ scene, designSize }] = await Promise.all([chooseScene(query.get('scene') ?? ''), loadScript('/game/boot.js')]);
    // Stop leaves the page and its scripts alive, as it seems to leave the editor's preview process.
    const PreviewPlay = {
        stop: async (): Promise<void> => window.preview.cc.game.pause(),
        async start(): Promise<void> {
            window.preview.cc.director.loadScene(scene);
            window.preview.cc.game.resume();
        },
    };
    if (editor) Object.assign(window, { cce: { PreviewPlay } });
    const game = await window.loadGame(place);
    const { cc } = game;
    if (editor) followEdits(cc, editor.broadcasts);
    if (place === 'simulator') cc.settings.overrideSettings('path', 'previewServer', `${location.origin}/`);

    // The real engine's screen has no size here, and Widgets align to this.
    cc.cclegacy?.visibleRect?.init(new cc.Rect(0, 0, designSize.width, designSize.height));
    const stage = new Stage(cc, designSize);
    onEngineEvent(cc.director, cc.Director.EVENT_END_FRAME, () => stage.draw());
    addEventListener('resize', () => stage.draw());
    onEngineEvent(cc.director, cc.Director.EVENT_AFTER_SCENE_LAUNCH, () => {
        const news: PreviewNews = { scene: cc.director.getScene()!.name, engine: cc.VERSION };
        parent.postMessage(news, location.origin);
    });
    onEngineEvent(cc.game, cc.Game.EVENT_RESTART, () => cc.director.loadScene(scene));
    cc.director.loadScene(scene, () => (window.preview = game));
    cc.game.run();
}

play(new URLSearchParams(location.search)).catch((error: Error) => {
    document.body.append(Object.assign(document.createElement('p'), { role: 'alert', textContent: error.message }));
    throw error;
});
