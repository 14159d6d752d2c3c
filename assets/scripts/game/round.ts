import { _decorator, Component } from 'cc';
import { listen, NotifyCenter } from 'db://notify-center/index';
import type { CoinInfo, RoundResult } from '../messages';

const { ccclass, property } = _decorator;

/** The rules: a clock and a score. It knows nothing of the coins or the HUD. */
@ccclass('Round')
export class Round extends Component {
    @property
    seconds = 20;

    private secondsLeft = 0;
    private result: RoundResult = { score: 0, collected: 0, missed: 0 };

    protected onLoad(): void {
        // Nobody is enabled yet during onLoad, so this is posted and not sent.
        NotifyCenter.post('round.start', this);
    }

    protected onDestroy(): void {
        NotifyCenter.forget('coin.changed');
        NotifyCenter.forget('time.changed');
    }

    protected update(dt: number): void {
        if (this.secondsLeft <= 0) return;
        const shown = Math.ceil(this.secondsLeft);
        this.secondsLeft = Math.max(0, this.secondsLeft - dt);
        if (Math.ceil(this.secondsLeft) < shown) NotifyCenter.notify('time.changed', this, Math.ceil(this.secondsLeft));
        if (this.secondsLeft === 0) NotifyCenter.notify('round.ended', this, this.result);
    }

    @listen('round.start')
    protected begin(): void {
        this.secondsLeft = this.seconds;
        this.result = { score: 0, collected: 0, missed: 0 };
        NotifyCenter.retain('time.changed', this, this.seconds);
        NotifyCenter.retain('coin.changed', this, 0);
    }

    @listen('coin.collected')
    protected addCoin(_src: unknown, coin: CoinInfo): void {
        this.result.collected++;
        this.result.score += coin.value;
        NotifyCenter.notify('coin.changed', this, this.result.score);
    }

    @listen('coin.missed')
    protected countMiss(): void {
        this.result.missed++;
    }
}
