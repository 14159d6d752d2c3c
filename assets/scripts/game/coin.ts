import { _decorator, Component, Label } from 'cc';
import { NotifyCenter } from 'db://notify-center/index';
import type { CoinInfo } from '../messages';

const { ccclass, property } = _decorator;

/** The pooled prefab. Its MsgListener hears the magnet only while the coin is on the field. */
@ccclass('Coin')
export class Coin extends Component {
    @property(Label)
    label: Label | null = null;

    @property
    lifetime = 3;

    private value = 0;
    private age = 0;

    appear(value: number): void {
        this.value = value;
        this.age = 0;
        this.label!.string = `+${value}`;
    }

    /** Bound to both the Button's click and `Power.Magnet`. */
    collect(): void {
        NotifyCenter.notify('coin.collected', this, this.info());
    }

    protected update(dt: number): void {
        this.age += dt;
        if (this.age >= this.lifetime) NotifyCenter.notify('coin.missed', this, this.info());
    }

    private info(): CoinInfo {
        return { value: this.value, position: this.node.position.clone() };
    }
}
