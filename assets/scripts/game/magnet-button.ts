import { _decorator, Button, Component } from 'cc';
import { listen } from 'db://notify-center/index';
import { Power } from '../messages';

const { ccclass } = _decorator;

/** Allows one magnet in each round. The MsgSender beside it does the sending. */
@ccclass('MagnetButton')
export class MagnetButton extends Component {
    @listen('round.start')
    protected charge(): void {
        this.getComponent(Button)!.interactable = true;
    }

    @listen(Power.Magnet)
    @listen('round.ended')
    protected drain(): void {
        this.getComponent(Button)!.interactable = false;
    }
}
