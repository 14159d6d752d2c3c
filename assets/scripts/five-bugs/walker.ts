import { _decorator, Component } from 'cc';
import { NotifyCenter } from 'db://notify-center/index';

const { ccclass } = _decorator;

@ccclass('Walker')
export class Walker extends Component {
    private x = 0;

    step(): void {
        NotifyCenter.notify('player.moved', this, { x: ++this.x, y: 0 });
    }
}
