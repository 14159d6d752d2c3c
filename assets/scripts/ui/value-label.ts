import { _decorator, Component, Label } from 'cc';

const { ccclass, requireComponent } = _decorator;

/** Shows a message's payload. A binding's custom event data is the text, with `{}` where the value goes. */
@ccclass('ValueLabel')
@requireComponent(Label)
export class ValueLabel extends Component {
    show(value: string | number, template: string): void {
        this.getComponent(Label)!.string = template.replace('{}', () => String(value));
    }
}
