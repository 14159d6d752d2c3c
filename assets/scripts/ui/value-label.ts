import { _decorator, Component, Label } from 'cc';

const { ccclass } = _decorator;

/** Shows a message's payload. A binding's custom event data is the text, with `{}` where the value goes. */
@ccclass('ValueLabel')
export class ValueLabel extends Component {
    show(value: string | number, template: string): void {
        this.getComponent(Label)!.string = template.replace('{}', () => String(value));
    }
}
