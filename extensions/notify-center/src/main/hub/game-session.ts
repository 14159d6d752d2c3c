import type { WebSocket } from 'ws';
import { headerOf } from '../../wire/batch-reader';
import { type HubToGame, isBatch, parseGameFrame, type Refusal, type RunIdentity, WireError } from '../../wire/frames';
import { CloseCode, PROTOCOL } from '../../wire/protocol';
import type { History } from './history';
import type { RunHistory } from './run-history';
import { onEachBeat, readFrames } from './sockets';

/** A game that reads nothing is cut off at this point. It links again when it wakes. */
const MAX_UNREAD_BYTES = 8 * 1024 * 1024;

/** Games of earlier protocols know no `refused` frame, and would take it for a command. */
const FIRST_WITH_REFUSALS = 3;

/** The socket closes by itself at an oversized frame, before anything can be said. Such a game is told when it links again. */
const untold = new WeakMap<RunHistory, Refusal>();

export interface GameEvents {
    joined(session: GameSession): void;
    left(session: GameSession): void;
    /** A run's info has changed. */
    changed(): void;
    traffic(): void;
}

/** One game's socket. It can write its own run's traffic and get commands, and nothing else. */
export class GameSession {
    private run: RunHistory | undefined;

    constructor(private readonly socket: WebSocket, private readonly history: History, private readonly events: GameEvents) {
        readFrames(socket, (text) => this.receive(text), () => this.refuse('malformed'));
        socket.on('error', ({ code }: NodeJS.ErrnoException) => {
            if (code?.startsWith('WS_ERR_')) this.refuse(code.endsWith('_LENGTH') ? 'oversized' : 'malformed');
        });
        socket.on('close', () => this.leave());
        onEachBeat(socket, () => this.write({ type: 'heartbeat' }));
    }

    get runId(): string | undefined {
        return this.run?.info.id;
    }

    write(frame: HubToGame): void {
        if (this.socket.bufferedAmount > MAX_UNREAD_BYTES) this.socket.terminate();
        else this.socket.send(JSON.stringify(frame));
    }

    /** The same run has linked again before this socket was seen to die. */
    replace(): void {
        this.run = undefined;
        this.socket.close(CloseCode.Replaced);
    }

    private receive(text: string): void {
        const { run } = this;
        if (run && isBatch(text)) return this.store(run, text);
        const frame = parseGameFrame(text);
        if (frame.type === 'hello' && !run) return this.greet(frame.run, frame.protocol);
        if (frame.type !== 'paused' || !run) throw new WireError('A game says hello first, and once');
        run.setPause(frame.pause, frame.time);
        this.events.changed();
    }

    private greet(identity: RunIdentity, protocol: number): void {
        const run = this.history.open(identity, protocol);
        if (!run) return this.socket.close(CloseCode.Full);
        if (protocol === PROTOCOL) {
            this.run = run;
            run.info.connected = true;
            run.setPause(null);
            this.tellEarlierRefusal(run);
            this.write({ type: 'welcome', next: run.head.seq });
            this.events.joined(this);
        } else {
            run.info.problem = 'protocol';
            if (protocol >= FIRST_WITH_REFUSALS) this.write({ type: 'refused', reason: 'protocol' });
            this.socket.close(CloseCode.OtherProtocol);
        }
        this.events.changed();
    }

    private tellEarlierRefusal(run: RunHistory): void {
        const reason = untold.get(run);
        untold.delete(run);
        if (reason) this.write({ type: 'refused', reason });
    }

    private refuse(reason: Refusal): void {
        if (!this.run) return;
        this.run.info.problem = reason;
        if (this.socket.readyState === this.socket.OPEN) this.write({ type: 'refused', reason });
        else untold.set(this.run, reason);
        this.leave();
    }

    private store(run: RunHistory, batch: string): void {
        const [, seq] = headerOf(batch);
        if (seq >= run.head.seq) this.history.add(run, batch);
        this.write({ type: 'ack', seq });
        this.events.traffic();
    }

    private leave(): void {
        if (!this.run) return;
        const { info } = this.run;
        info.connected = false;
        this.run.setPause(null);
        this.events.left(this);
        this.run = undefined;
        this.events.changed();
    }
}
