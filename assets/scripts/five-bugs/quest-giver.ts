import { _decorator, Component, Node } from 'cc';
import { NotifyCenter } from 'db://notify-center/index';

const { ccclass, property } = _decorator;

const OPENING_FRAMES = 3;

/** Planted bug 2, a late subscriber: the window opens a few frames after the message that it needs. */
@ccclass('QuestGiver')
export class QuestGiver extends Component {
    @property(Node)
    window: Node | null = null;

    private framesToOpen = 0;

    assignQuest(): void {
        this.window!.active = false;
        this.framesToOpen = OPENING_FRAMES;
        NotifyCenter.notify('quest.assigned', this, 'Find the key');
    }

    protected update(): void {
        if (this.framesToOpen > 0 && --this.framesToOpen === 0) this.window!.active = true;
    }
}
