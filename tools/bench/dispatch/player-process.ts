/** One bus in its own Node process. It answers the calls of `Player` over IPC. */
import { loadGame } from '../../engine/game';
import type { Player } from './game';

let player: Player;

process.on('message', async ({ method, args }: { method: keyof Player | 'create'; args: [never, never, never] }) => {
    if (method === 'create') {
        const [code, name, project] = args;
        const game = await loadGame({ project, place: 'release', dialect: 'loose-es5' });
        player = new Function(`${code}; return bench`)().createPlayer(game, name);
    }
    process.send!({ result: method === 'create' ? undefined : player[method](args[0]) });
});
