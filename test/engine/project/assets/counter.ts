import { _decorator, Component, instantiate, Label, Prefab } from 'cc';
import { DEV } from 'cc/env';
import { listen } from 'db://notify-center/index';

const { ccclass, property } = _decorator;

@ccclass('Counter')
export class Counter extends Component {
    @property(Prefab)
    badge: Prefab | null = null;

    show(coins: number, unit: string): void {
        this.getComponent(Label)!.string = `${coins} ${unit}${DEV ? ' (dev)' : ''}`;
    }

    @listen('coins')
    addBadge(): void {
        this.node.addChild(instantiate(this.badge!));
    }
}
