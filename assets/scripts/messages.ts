import type { Vec3 } from 'cc';

/** Numbers work as message names too. The editor tools show them by their member's name. */
export enum Power {
    Magnet = 1001,
}

export interface CoinInfo {
    value: number;
    position: Vec3;
}

export interface RoundResult {
    score: number;
    collected: number;
    missed: number;
}

declare module 'db://notify-center/index' {
    interface MessageSettings {
        strict: true;
    }

    interface Messages {
        /** Asks for the scene of this name. */
        'scene.open': string;
        /** The best score since the game was launched. Retained. */
        'best.changed': number;

        /** Asks for a new round. */
        'round.start': void;
        /** The clock ran out. */
        'round.ended': RoundResult;
        /** Whole seconds left in the round. Retained. */
        'time.changed': number;
        /** The player clicked a coin, or the magnet pulled it in. */
        'coin.collected': CoinInfo;
        /** A coin vanished before the player got to it. */
        'coin.missed': CoinInfo;
        /** What the player's coins are worth now. */
        'coin.changed': number;
        /** Collects every coin on the field. */
        [Power.Magnet]: void;

        // These belong to the five-bugs scene.
        /** The title of the player's new quest. */
        'quest.assigned': string;
        'radar.ping': void;
        'radar.echo': void;
        /** How many potions the shop has. */
        'stock.changed': number;
        /** What a potion costs. */
        'price.changed': number;
        /** The tile that the player stepped on. */
        'player.moved': { x: number; y: number };
    }
}
