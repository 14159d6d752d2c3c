import { _decorator, Component, Label } from 'cc';
import type { CoinInfo } from '../messages';

const { ccclass } = _decorator;

/** One line of commentary under the field. */
@ccclass('Ticker')
export class Ticker extends Component {
    /** Bound to the pattern `coin.*`, so it tells the messages apart by name. */
    comment(coin: CoinInfo, _customEventData: string, msg: string): void {
        if (msg === 'coin.collected') this.getComponent(Label)!.string = `Got ${coin.value}!`;
        if (msg === 'coin.missed') this.getComponent(Label)!.string = `Missed ${coin.value}`;
    }
}
