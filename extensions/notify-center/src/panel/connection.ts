import type { SizedBatch } from '../history/policy';
import { readSummary } from '../history/records/summary-builder';
import type { RunSummary } from '../history/run-summary';
import { sizeOfBatch } from '../history/weight';
import { backOff } from '../wire/back-off';
import { headerOf } from '../wire/batch-reader';
import type { TraceEvent } from '../wire/events';
import { type Command, isBatch, type LinkAddress } from '../wire/frames';
import type { Baseline, HubStatus, HubToPanel, KnownRun, PanelFrame, SharedSettings } from '../wire/panel-frames';
import { CloseCode, PROTOCOL } from '../wire/protocol';
import { RunDecoder } from '../wire/run-decoder';

const KEPT_UNLISTED_RUNS = 16;

/** `outdated`: the main process runs another version of the extension, until the editor restarts. */
export type LinkState = 'connecting' | 'linked' | 'outdated';

export interface PanelClient {
    /** Asked before each attempt, since a reloaded extension has another port and token. */
    queryLink(): Promise<LinkAddress>;
    onState(state: LinkState): void;
    /** Comes before any event of a run that it names. A restarted hub does not list runs that had ended. */
    onStatus(status: HubStatus): void;
    /** Each batch is given once and in order, however often the link breaks. */
    onBatch(run: string, events: TraceEvent[], batch: SizedBatch): void;
    /** All that has come of this run is replaced by this summary of what has expired. */
    onSummary(run: string, summary: RunSummary): void;
    /** The batches before `seq` have expired. Some of them may still come. */
    onExpired?(run: string, seq: number): void;
    /** Another panel has chosen these. */
    onSettings?(settings: SharedSettings): void;
    knownRuns?(): KnownRun[];
}

/** A list is replaced when it changes, and never changed in place. */
function isSame(a: SharedSettings, b: SharedSettings | undefined): boolean {
    return b !== undefined && Object.entries(a).every(([key, value]) => value === b[key as keyof SharedSettings]);
}

/** The panel's end of the link. It gets the hub's history and then live traffic, and reconnects until it is closed. */
export class PanelConnection {
    private readonly decoders = new Map<string, RunDecoder>();
    private socket: WebSocket | undefined;
    private settings: SharedSettings | undefined;
    private retry: ReturnType<typeof setTimeout> | undefined;
    private failures = 0;
    private closed = false;

    constructor(private readonly client: PanelClient) {
        void this.connect();
    }

    /** Also holds for later previews and after a reconnect. */
    configure(settings: SharedSettings): void {
        if (isSame(settings, this.settings)) return;
        this.settings = settings;
        this.write({ type: 'settings', settings });
    }

    /** With no run, it goes to every running preview. Returns false if there is no link. */
    command(command: Command, run?: string): boolean {
        return this.write({ type: 'command', run, command });
    }

    /** Hides a run's batches before `seq` from every panel, and shows those from it on. Returns false if there is no link. */
    clear(run: string, seq: number): boolean {
        return this.write({ type: 'clear', run, seq });
    }

    allowDevices(allow: boolean): void {
        this.write({ type: 'devices', allow });
    }

    close(): void {
        this.closed = true;
        if (this.retry) clearTimeout(this.retry);
        this.socket?.close();
    }

    private async connect(): Promise<void> {
        try {
            const { port, token } = await this.client.queryLink();
            if (this.closed) return;
            const socket = (this.socket = new WebSocket(`ws://127.0.0.1:${port}/${token}`));
            socket.onopen = (): void => this.greet();
            socket.onmessage = ({ data }): void => this.receive(data);
            socket.onclose = ({ code }): void => this.tryAgain(code === CloseCode.OtherProtocol ? 'outdated' : 'connecting');
            // A close always follows.
            socket.onerror = (): void => undefined;
        } catch {
            this.tryAgain('connecting');
        }
    }

    private tryAgain(state: LinkState): void {
        if (this.closed) return;
        this.client.onState(state);
        this.retry = setTimeout(() => void this.connect(), backOff(this.failures++));
    }

    private greet(): void {
        const next = Array.from(this.decoders, ([run, decoder]): [string, number] => [run, decoder.position.seq]);
        this.write({ type: 'hello', protocol: PROTOCOL, next, runs: this.client.knownRuns?.() ?? [], settings: this.settings });
    }

    private receive(text: string): void {
        if (this.closed) return;
        // The hub sends only a few frames ahead of these, so a busy panel is never buried.
        this.write({ type: 'ack' });
        if (isBatch(text)) return this.receiveBatch(text);
        const frame = JSON.parse(text) as HubToPanel;
        switch (frame.type) {
            case 'status': return this.receiveStatus(frame.status);
            case 'baseline': return this.receiveBaseline(frame.baseline);
            case 'expired': return this.client.onExpired?.(frame.run, frame.seq);
            case 'settings':
                this.settings = frame.settings;
                return this.client.onSettings?.(frame.settings);
        }
    }

    private receiveBatch(text: string): void {
        const [run] = headerOf(text);
        const decoder = this.decoderOf(run);
        const events = decoder.decode(text);
        this.client.onBatch(run, events, { ...sizeOfBatch(text, events), nextSeq: decoder.position.seq });
    }

    private receiveBaseline(baseline: Baseline): void {
        const summary = readSummary(baseline.summary, baseline.position);
        const decoder = new RunDecoder(baseline.run, baseline.position);
        for (const registration of summary.roster.live.values()) decoder.memory.register(registration);
        this.decoders.set(baseline.run, decoder);
        this.client.onSummary(baseline.run, summary);
    }

    private receiveStatus(status: HubStatus): void {
        this.failures = 0;
        this.releaseEndedRuns(status);
        this.client.onState('linked');
        this.client.onStatus(status);
    }

    /** After a restart of the hub, a run that it does not list yet may be about to come back, so the newest are kept. */
    private releaseEndedRuns({ runs }: HubStatus): void {
        const unlisted = Array.from(this.decoders).filter(([run]) => !runs.some(({ id }) => id === run));
        for (const [run, { position }] of unlisted.slice(0, -KEPT_UNLISTED_RUNS)) {
            this.decoders.set(run, new RunDecoder(run, position));
        }
    }

    private decoderOf(run: string): RunDecoder {
        let decoder = this.decoders.get(run);
        if (!decoder) this.decoders.set(run, (decoder = new RunDecoder(run)));
        return decoder;
    }

    private write(frame: PanelFrame): boolean {
        if (this.socket?.readyState !== WebSocket.OPEN) return false;
        this.socket.send(JSON.stringify(frame));
        return true;
    }
}
