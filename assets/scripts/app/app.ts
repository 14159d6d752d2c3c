import { _decorator, Component, director } from 'cc';
import { listen, NotifyCenter } from 'db://notify-center/index';
import type { RoundResult } from '../messages';

const { ccclass } = _decorator;

/** Outlives every scene. Each scene has this node, so that any can be previewed first, and only the first copy stays. */
@ccclass('App')
export class App extends Component {
    private static first: App | null = null;
    private best = 0;

    protected onLoad(): void {
        if (App.first?.isValid) {
            this.node.destroy();
            return;
        }
        App.first = this;
        director.addPersistRootNode(this.node);
        NotifyCenter.retain('best.changed', this, this.best);
    }

    /** Bound to `scene.open` by this node's MsgListener. */
    openScene(name: string): void {
        director.loadScene(name);
    }

    // The priority settles the best score before the window that shows it opens.
    @listen('round.ended', { priority: 10 })
    protected keepBest(_src: unknown, result: RoundResult): void {
        if (result.score <= this.best) return;
        this.best = result.score;
        NotifyCenter.notify('best.changed', this, this.best);
    }
}
