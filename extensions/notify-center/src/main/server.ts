import type { IncomingMessage, ServerResponse } from 'http';
import type { GameAddress, LinkAddress } from '../wire/frames';
import { LINK_ROUTE } from '../wire/protocol';
import { isThisMachine, mayAskRoute } from './guards';

const HEADERS = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' };

/** The one route on the editor's preview server. It tells a browser or the simulator where the hub is. */
async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const answer = (status: number, body?: GameAddress): void => {
        response.writeHead(status, HEADERS);
        response.end(body && JSON.stringify(body));
    };
    if (!mayAskRoute(request)) return answer(403);
    const isDevice = !isThisMachine(request);
    const address: LinkAddress | null = await Editor.Message.request('notify-center', 'query-game-link', isDevice)
        .catch(() => null);
    // An error status would put a line in the game's console at every retry.
    return address ? answer(200, { port: address.port, token: address.token, isDevice }) : answer(204);
}

export const get = [{ url: LINK_ROUTE, handle }];
