import { _decorator, Component, Label } from 'cc';
import type { RoundResult } from '../messages';

const { ccclass, property } = _decorator;

/** Saved inactive. Its MsgListener has the lifetime "until destroyed", so the hidden window still hears `round.ended`. */
@ccclass('ResultWindow')
export class ResultWindow extends Component {
    @property(Label)
    summary: Label | null = null;

    open({ score, collected, missed }: RoundResult): void {
        this.summary!.string = `You scored ${score}: ${collected} collected, ${missed} missed`;
        this.node.active = true;
    }

    close(): void {
        this.node.active = false;
    }
}
