import { createPlayer, type Player } from './player';

declare const gc: (options: { type: 'minor' }) => void;

/** A page cannot read its CPU time. */
export async function start(): Promise<Player> {
    const game = await window.loadGame('release');
    return createPlayer(game, { clock: () => performance.now(), collectYoungGarbage: () => gc({ type: 'minor' }) });
}
