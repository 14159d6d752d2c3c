import type { HubToGame } from '../wire/frames';
import { nonceFor, proofOf } from '../wire/pairing';
import { later } from './clock';
import type { Target } from './discovery';

/** Silence is counted in checks and not in time, which also passes while the game is in the background or at a breakpoint. */
const CHECK_MS = 2000;
/** After many failures a browser holds a new socket back for up to five seconds. */
const CHECKS_TO_OPEN = 4;
/** Three of the hub's heartbeats. */
const CHECKS_WHILE_OPEN = 8;

export interface ConnectionEvents {
    /** The hub can be trusted from here on. */
    opened(): void;
    received(frame: HubToGame): void;
    /** Comes once, and last. */
    ended(): void;
}

/** One socket to one hub. It keeps to what the sockets of mini-games and native platforms have in common with a browser's. */
export class Connection {
    /** Whether anybody is there. */
    isAnswered = false;
    private readonly socket: WebSocket;
    private isTrusted = false;
    private isEnded = false;
    private quietChecks = 0;
    private nonce = '';

    /** `occasion` differs for every connection that is ever made. Throws where the platform forbids the address. */
    constructor(private readonly target: Target, private readonly occasion: string, private readonly events: ConnectionEvents) {
        const socket = (this.socket = new WebSocket(target.url));
        socket.onopen = (): void => this.greet();
        socket.onmessage = ({ data }): void => this.receive(data);
        socket.onclose = (): void => this.end();
        // Some platforms' sockets end with an error alone. An open one may still have a refusal to deliver.
        socket.onerror = (): void => later(() => this.end(), this.isAnswered ? 100 : 0);
        this.checkLater();
    }

    send(text: string): void {
        try {
            if (!this.isEnded) this.socket.send(text);
        } catch {
            // The caller may be in the middle of a send.
            later(() => this.end(), 0);
        }
    }

    end(): void {
        if (this.isEnded) return;
        this.isEnded = true;
        this.close();
        this.events.ended();
    }

    private close(): void {
        try {
            this.socket.close();
        } catch {
            // Some platforms cannot close a socket that has not opened.
        }
    }

    private greet(): void {
        if (this.isEnded) return this.close();
        this.isAnswered = true;
        const { pairing } = this.target;
        if (!pairing) return this.trust();
        this.nonce = nonceFor(pairing.secret, this.occasion);
        this.send(JSON.stringify({ nonce: this.nonce }));
    }

    private receive(text: string): void {
        if (this.isEnded) return;
        this.quietChecks = 0;
        const frame = parse(text);
        if (!frame) this.end();
        else if (this.isTrusted) this.events.received(frame as HubToGame);
        else this.checkProof(frame);
    }

    private checkProof({ nonce, proof }: { nonce?: unknown; proof?: unknown }): void {
        const { pairing } = this.target;
        if (!pairing || typeof nonce !== 'string') return this.end();
        const meeting = { host: pairing.host, gameNonce: this.nonce, hubNonce: nonce };
        if (proof !== proofOf('hub', pairing.secret, meeting)) return this.end();
        this.send(JSON.stringify({ proof: proofOf('game', pairing.secret, meeting) }));
        this.trust();
    }

    private trust(): void {
        this.isTrusted = true;
        this.events.opened();
    }

    /** A network that has gone closes no socket. */
    private checkLater(): void {
        later(() => {
            this.quietChecks++;
            if (this.quietChecks >= (this.isTrusted ? CHECKS_WHILE_OPEN : CHECKS_TO_OPEN)) this.end();
            if (!this.isEnded) this.checkLater();
        }, CHECK_MS);
    }
}

function parse(text: string): object | undefined {
    try {
        return JSON.parse(text);
    } catch {
        return undefined;
    }
}
