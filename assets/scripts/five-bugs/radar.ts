import { _decorator, Component, Label } from 'cc';
import { Listener, NotifyCenter } from 'db://notify-center/index';

const { ccclass, property } = _decorator;

class Beacon extends Listener {
    onMsg(): void {
        NotifyCenter.notify('radar.echo', this);
    }
}

/** Planted bug 3, a leak: nothing that onLoad sets up is ever undone, so each visit to the scene leaves a beacon behind. */
@ccclass('Radar')
export class Radar extends Component {
    @property(Label)
    label: Label | null = null;

    private beacon = new Beacon();
    private echoes = 0;

    protected onLoad(): void {
        this.beacon.registMsg('radar.ping');
        NotifyCenter.addListener('radar.echo', this.countEcho, this);
    }

    ping(): void {
        this.echoes = 0;
        NotifyCenter.notify('radar.ping', this);
    }

    private countEcho(): void {
        this.label!.string = `Echoes: ${++this.echoes}`;
    }
}
