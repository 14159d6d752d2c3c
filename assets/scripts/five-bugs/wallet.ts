import { _decorator, Component } from 'cc';
import { NotifyCenter } from 'db://notify-center/index';

const { ccclass } = _decorator;

/** Planted bug 1, a typo. This script is right: the mistake is in the scene. See docs/five-bugs.md. */
@ccclass('Wallet')
export class Wallet extends Component {
    private coins = 0;

    addCoin(): void {
        NotifyCenter.notify('coin.changed', this, ++this.coins);
    }
}
