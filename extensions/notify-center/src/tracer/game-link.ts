import { backOff } from '../wire/back-off';
import type { Command, GameFrame, HubToGame, Pause, Refusal, RunIdentity } from '../wire/frames';
import { PROTOCOL } from '../wire/protocol';
import type { Backlog } from './backlog';
import { later } from './clock';
import { Connection } from './connection';
import type { Discovery, Target } from './discovery';
import type { Recorder } from './recorder';

/** A browser prints a line of its own for each failed request, so an editor that does not answer is asked ever less often. */
const LONGEST_SILENCE_MS = 60_000;
const QUIET_FAILURES = 4;

export interface Game {
    identity: RunIdentity;
    discover: Discovery;
    obey(command: Command): void;
}

/** The game's end of the link. Whatever goes wrong with it, the game hears of it in one line at most. */
export class GameLink {
    /** `linking` lasts until the hub's settings are in force, or every place where it might be has been tried. */
    private state: 'waiting' | 'linking' | 'linked' | 'stopped' = 'waiting';
    private connection: Connection | undefined;
    private isWelcome = false;
    private connections = 0;
    private failures = 0;
    private hasLogged = false;
    private readonly awaitingOutcome: Array<() => void> = [];

    constructor(private readonly game: Game, private readonly recorder: Recorder, private readonly backlog: Backlog) {
        backlog.onAdded = (): void => this.sendMore();
        this.connect();
    }

    /** Whether a hub has picked up. */
    get isAnswered(): boolean {
        return this.connection?.isAnswered ?? false;
    }

    /** Does not wait for the next retry. Resolves when the hub's settings are in force, or no hub was found. */
    linkNow(): Promise<void> {
        this.connect();
        return new Promise((resolve) => (this.state === 'linking' ? this.awaitingOutcome.push(resolve) : resolve()));
    }

    tellPause(pause: Pause | null): void {
        if (!this.isWelcome) return;
        const time = this.recorder.journal.time();
        // The send that broke should be on show by the time the pause is.
        later(() => {
            this.recorder.flush();
            if (this.isWelcome) this.write({ type: 'paused', pause, time });
        }, 0);
    }

    stop(): void {
        this.recorder.flush();
        this.settle('stopped');
        this.connection?.end();
    }

    private connect(): void {
        if (this.state !== 'waiting') return;
        this.state = 'linking';
        Promise.resolve(this.failures)
            .then(this.game.discover)
            .then((targets) => this.tryInTurn(targets), () => this.retry(LONGEST_SILENCE_MS));
    }

    /** One at a time, since a mini-game may have only a few sockets, and the game needs its own. */
    private tryInTurn(targets: Target[]): void {
        if (this.state === 'stopped') return;
        if (targets.length === 0) return this.retry();
        const others = targets.slice(1);
        try {
            this.connection = new Connection(targets[0], `${this.game.identity.id} ${this.connections++}`, {
                opened: () => this.write({ type: 'hello', protocol: PROTOCOL, run: this.game.identity }),
                received: (frame) => this.receive(frame),
                ended: () => this.ended(others),
            });
        } catch {
            this.tryInTurn(others);
        }
    }

    private receive(frame: HubToGame): void {
        try {
            if (frame.type === 'welcome') {
                this.isWelcome = true;
                this.failures = 0;
                this.confirm(frame.next);
            } else if (frame.type === 'ack') {
                this.confirm(frame.seq + 1);
            } else if (frame.type === 'settings') {
                this.recorder.configure(frame.settings);
                this.settle('linked');
            } else if (frame.type === 'refused') {
                this.takeRefusal(frame.reason);
            } else if (frame.type !== 'heartbeat') {
                this.game.obey(frame);
            }
        } catch (error) {
            this.log(`The editor asked for something that failed: ${String(error)}`);
        }
    }

    private confirm(next: number): void {
        this.backlog.dropBefore(next);
        this.sendMore();
        if (!this.recorder.journal.recording) this.recorder.journal.requestFlush();
    }

    private sendMore(): void {
        if (this.isWelcome) this.backlog.sendMore((text) => this.connection?.send(text));
    }

    private takeRefusal(reason: Refusal): void {
        if (reason === 'protocol') {
            return this.log('The editor runs another version of the extension. Restart the editor, or make this build again.');
        }
        // Sending the same batches again would only be refused again.
        this.backlog.dropBefore(Infinity);
        this.recorder.startAfresh();
    }

    private ended(others: Target[]): void {
        const wasWelcome = this.isWelcome;
        this.connection = undefined;
        this.isWelcome = false;
        this.backlog.rewind();
        if (!wasWelcome) return this.tryInTurn(others);
        this.recorder.stopDebugging();
        this.game.obey({ type: 'resume' });
        // The next hub may know nothing of this run.
        this.recorder.startAfresh();
        this.retry();
    }

    private retry(longest?: number): void {
        if (this.state === 'stopped') return;
        this.settle('waiting');
        if (this.failures === QUIET_FAILURES) this.log('No link to the editor, so the panel shows no traffic yet.');
        const failures = ++this.failures;
        // `linkNow` may have tried in the meantime, and set a timer of its own.
        later(() => this.failures === failures && this.connect(), backOff(failures - 1, longest));
    }

    private settle(state: 'waiting' | 'linked' | 'stopped'): void {
        this.state = state;
        this.awaitingOutcome.splice(0).forEach((resolve) => resolve());
    }

    private write(frame: GameFrame): void {
        this.connection?.send(JSON.stringify(frame));
    }

    private log(line: string): void {
        if (!this.hasLogged) console.info(`[NotifyCenter] ${line}`);
        this.hasLogged = true;
    }
}
