import { _decorator, Component } from 'cc';
import { listen, NotifyCenter } from 'db://notify-center/index';

const { ccclass } = _decorator;

/** Planted bug 4, a cycle: the shop answers each stock with a price, and the warehouse each price with a stock. */
@ccclass('Shop')
export class Shop extends Component {
    @listen('stock.changed')
    protected reprice(_src: unknown, stock: number): void {
        NotifyCenter.notify('price.changed', this, Math.ceil(100 / stock));
    }
}
