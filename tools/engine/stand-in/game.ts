import { Director, director } from './director';
import { EventTarget } from './events';
import { CCObject } from './object';

const FRAME_SECONDS = 1 / 60;

const overridden = new Map<string, unknown>();
export const settings = {
    overrideSettings: (category: string, name: string, value: unknown): unknown => overridden.set(`${category}.${name}`, value),
    querySettings: (category: string, name: string): unknown => overridden.get(`${category}.${name}`) ?? null,
};


class AsyncDelegate {
    private readonly callbacks: Array<() => unknown> = [];

    add(callback: () => unknown): void { this.callbacks.push(callback); }
    dispatch(): Promise<unknown> { return Promise.all(this.callbacks.map((callback) => callback())); }
}

export class Game extends EventTarget {
    static EVENT_HIDE = 'game_on_hide';
    static EVENT_SHOW = 'game_on_show';
    static EVENT_PAUSE = 'game_on_pause';
    static EVENT_RESUME = 'game_on_resume';
    static EVENT_RESTART = 'game_on_restart';

    inited = false;
    readonly onPreProjectInitDelegate = new AsyncDelegate();
    readonly onPostProjectInitDelegate = new AsyncDelegate();
    private pacer: ReturnType<typeof setInterval> | undefined;
    /** When the game was paused, until the next frame has counted that time. */
    private pausedAt: number | undefined;

    isPaused(): boolean { return this.pacer === undefined; }
    run(): void { this.resume(); }
    step(): void { director.tick(this._calculateDT(true)); }

    /** Frames are all of one length, but as in the engine, a pause of under a second goes into the next one. */
    _calculateDT(isFixed: boolean): number {
        const paused = isFixed || this.pausedAt === undefined ? 0 : (Date.now() - this.pausedAt) / 1000;
        this.pausedAt = undefined;
        return paused > FRAME_SECONDS && paused <= 1 ? paused : FRAME_SECONDS;
    }

    init(): Promise<void> {
        return this.onPreProjectInitDelegate.dispatch()
            .then(() => this.onPostProjectInitDelegate.dispatch())
            .then(() => { this.inited = true; });
    }

    pause(): void {
        if (this.pacer === undefined) return;
        clearInterval(this.pacer);
        this.pacer = undefined;
        this.pausedAt ??= Date.now();
        this.emit(Game.EVENT_PAUSE);
    }

    resume(): void {
        if (this.pacer !== undefined) return;
        this.pacer = setInterval(() => director.tick(this._calculateDT(false)), FRAME_SECONDS * 1000);
        this.emit(Game.EVENT_RESUME);
    }

    restart(): Promise<void> {
        return new Promise<void>((resolve) => director.once(Director.EVENT_END_FRAME, resolve)).then(() => {
            director.reset();
            CCObject._deferredDestroy();
            this.pause();
            this.resume();
            this.emit(Game.EVENT_RESTART);
            const launchScene = settings.querySettings('launch', 'launchScene');
            if (launchScene) director.loadScene(launchScene as string);
        });
    }
}

export const game = new Game();
