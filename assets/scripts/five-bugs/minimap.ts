import { _decorator, Component } from 'cc';
import { listen } from 'db://notify-center/index';

const { ccclass } = _decorator;

const SIZE = 1500;
const SIGHT = 8;

/** Planted bug 5, a slow handler: each step goes over the whole map, although the player sees only a few tiles. */
@ccclass('Minimap')
export class Minimap extends Component {
    private revealed = new Uint8Array(SIZE * SIZE);

    @listen('player.moved')
    protected liftFog(_src: unknown, player: { x: number; y: number }): void {
        for (let y = 0; y < SIZE; y++) {
            for (let x = 0; x < SIZE; x++) {
                if (Math.hypot(x - player.x, y - player.y) <= SIGHT) this.revealed[y * SIZE + x] = 1;
            }
        }
    }
}
