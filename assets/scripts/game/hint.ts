import { _decorator, Component } from 'cc';
import { NotifyCenter } from 'db://notify-center/index';

const { ccclass } = _decorator;

/** Stays until the player has collected a coin. If the scene ends first, the wait ends with it. */
@ccclass('Hint')
export class Hint extends Component {
    protected start(): void {
        void NotifyCenter.wait('coin.collected', this).then(() => {
            this.node.active = false;
        });
    }
}
