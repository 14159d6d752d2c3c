import { _decorator, Component } from 'cc';
import { listen, NotifyCenter } from 'db://notify-center/index';

const { ccclass } = _decorator;

/** The other half of planted bug 4. */
@ccclass('Warehouse')
export class Warehouse extends Component {
    private stock = 10;

    sellOne(): void {
        this.stock = Math.max(1, this.stock - 1);
        NotifyCenter.notify('stock.changed', this, this.stock);
    }

    @listen('price.changed')
    protected restock(_src: unknown, price: number): void {
        if (price > 30) this.stock = 10;
        NotifyCenter.notify('stock.changed', this, this.stock);
    }
}
