import { backOff } from '../wire/back-off';
import type { Command, GameFrame, HubToGame, Pause, RunIdentity } from '../wire/frames';
import { CloseCode, PROTOCOL } from '../wire/protocol';
import type { Backlog } from './backlog';
import { later } from './clock';
import type { Discovery } from './discovery';
import type { Recorder } from './recorder';

/** A browser prints a line of its own for each failed request, so an editor that does not answer is asked ever less often. */
const LONGEST_SILENCE_MS = 60_000;
const WELCOME_TIMEOUT_MS = 10_000;
const QUIET_FAILURES = 4;

export interface Game {
    identity: RunIdentity;
    discover: Discovery;
    obey(command: Command): void;
}

/** The game's end of the link. Whatever goes wrong with it, the game hears of it in one line at most. */
export class GameLink {
    private socket: WebSocket | undefined;
    private isWelcome = false;
    private failures = 0;
    private hasLogged = false;
    private isStopped = false;

    constructor(private readonly game: Game, private readonly recorder: Recorder, private readonly backlog: Backlog) {
        this.connect();
    }

    tellPause(pause: Pause | null): void {
        if (!this.isWelcome) return;
        // The send that broke should be on show by the time the pause is.
        later(() => {
            this.recorder.flush();
            if (this.isWelcome) this.write({ type: 'paused', pause });
        }, 0);
    }

    stop(): void {
        this.isStopped = true;
        this.recorder.flush();
        if (this.socket) this.hangUp(this.socket);
    }

    private connect(): void {
        if (this.isStopped) return;
        Promise.resolve(this.failures)
            .then(this.game.discover)
            .then((url) => (url ? this.open(url) : this.retry()))
            .catch(() => this.retry(LONGEST_SILENCE_MS));
    }

    private open(url: string): void {
        if (this.isStopped) return;
        const socket = (this.socket = new WebSocket(url));
        socket.onopen = (): void => this.write({ type: 'hello', protocol: PROTOCOL, run: this.game.identity });
        socket.onmessage = ({ data }): void => this.receive(socket, data);
        socket.onclose = ({ code }): void => this.hangUp(socket, code);
        // The simulator's sockets may end with an error alone. A browser's close event comes first, with its code.
        socket.onerror = (): void => later(() => this.hangUp(socket), 100);
        later(() => this.isWelcome || this.hangUp(socket), WELCOME_TIMEOUT_MS);
    }

    private receive(socket: WebSocket, text: string): void {
        if (socket !== this.socket) return;
        try {
            const frame = JSON.parse(text) as HubToGame;
            if (frame.type === 'welcome') this.begin(socket, frame.next);
            else if (frame.type === 'ack') this.confirm(frame.seq + 1);
            else if (frame.type === 'settings') this.recorder.configure(frame.settings);
            else this.game.obey(frame);
        } catch (error) {
            this.log(`The editor asked for something that failed: ${String(error)}`);
        }
    }

    private begin(socket: WebSocket, next: number): void {
        const send = (text: string): void => socket.send(text);
        this.isWelcome = true;
        this.failures = 0;
        this.confirm(next);
        this.backlog.forEach(send);
        this.backlog.onAdded = send;
    }

    private confirm(next: number): void {
        this.backlog.dropBefore(next);
        if (!this.recorder.journal.recording) this.recorder.journal.requestFlush();
    }

    private hangUp(socket: WebSocket, code?: number): void {
        if (socket !== this.socket) return;
        const wasWelcome = this.isWelcome;
        this.socket = this.backlog.onAdded = undefined;
        this.isWelcome = false;
        socket.close();
        // Sending the same batches again would only be refused again.
        if (code === CloseCode.Malformed || code === CloseCode.TooBig) this.backlog.dropBefore(Infinity);
        if (code === CloseCode.OtherProtocol) this.log('The editor runs another version of the extension. Restart the editor.');
        if (wasWelcome) {
            this.recorder.stopDebugging();
            this.game.obey({ type: 'resume' });
            // The next hub may know nothing of this run.
            this.recorder.startAfresh();
        }
        this.retry();
    }

    private retry(longest?: number): void {
        if (this.isStopped) return;
        if (this.failures === QUIET_FAILURES) this.log('No link to the editor, so the panel shows no traffic yet.');
        later(() => this.connect(), backOff(this.failures++, longest));
    }

    private write(frame: GameFrame): void {
        this.socket?.send(JSON.stringify(frame));
    }

    private log(line: string): void {
        if (!this.hasLogged) console.info(`[NotifyCenter] ${line}`);
        this.hasLogged = true;
    }
}
