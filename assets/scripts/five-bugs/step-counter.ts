import { _decorator, Component, Label } from 'cc';
import { listen } from 'db://notify-center/index';

const { ccclass } = _decorator;

/** An innocent listener of the message that planted bug 5 slows down. */
@ccclass('StepCounter')
export class StepCounter extends Component {
    private steps = 0;

    @listen('player.moved')
    protected count(): void {
        this.getComponent(Label)!.string = `Steps: ${++this.steps}`;
    }
}
