import type { GameAddress, LinkAddress } from '../wire/frames';
import { LINK_PARAMETER, LINK_ROUTE } from '../wire/protocol';

const LOOPBACK = '127.0.0.1';
const TIMEOUT_MS = 5000;

/** Resolves to the hub's URL, or to nothing if the editor answers that it has none to give. Rejects if nobody answers. */
export type Discovery = (failures: number) => Promise<string | undefined>;

export function throughEditor(request: () => Promise<LinkAddress | null>): Discovery {
    return () => request().then((address) => (address ? urlOf(LOOPBACK, address) : undefined));
}

export function throughServer(server: string): Discovery {
    const host = /\/\/(\[[^\]]*\]|[^:/]*)/.exec(server)?.[1] ?? LOOPBACK;
    return () => get(server.replace(/\/$/, '') + LINK_ROUTE).then((text) => {
        const address = text ? (JSON.parse(text) as GameAddress) : undefined;
        return address && urlOf(address.isDevice ? host : LOOPBACK, address);
    });
}

/** A query string names no host, so a crafted link cannot send a game's traffic to another machine. */
export function fromPage({ origin, hostname, search }: Pick<Location, 'origin' | 'hostname' | 'search'>): Discovery {
    const ways = [throughServer(origin)];
    const given = new RegExp(`[?&]${LINK_PARAMETER}=(\\d{1,5})\\.(\\w+)(&|$)`).exec(search);
    if (given) {
        const address = { port: Number(given[1]), token: given[2] };
        const at = (host: string): Discovery => () => Promise.resolve(urlOf(host, address));
        if (hostname !== 'localhost' && hostname !== LOOPBACK) ways.unshift(at(hostname));
        ways.unshift(at(LOOPBACK));
    }
    return (failures) => ways[failures % ways.length](failures);
}

function urlOf(host: string, { port, token }: LinkAddress): string {
    return `ws://${host}:${Number(port)}/${encodeURIComponent(token)}`;
}

/** The simulator has no `fetch`. */
function get(url: string): Promise<string> {
    return new Promise((resolve, reject) => {
        const request = new XMLHttpRequest();
        request.open('GET', url);
        request.timeout = TIMEOUT_MS;
        request.onload = (): void => (request.status < 300 ? resolve(request.responseText) : reject());
        request.onerror = request.ontimeout = request.onabort = reject;
        request.send();
    });
}
