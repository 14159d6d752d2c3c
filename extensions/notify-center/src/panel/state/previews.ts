import { batch, computed, signal } from '@preact/signals';
import type { Command, LinkAddress } from '../../wire/frames';
import type { HubStatus, SharedSettings } from '../../wire/panel-frames';
import { type LinkState, PanelConnection } from '../connection';
import { RunList } from '../model/run-list';
import type { RunTrace } from '../model/run-trace';
import { newest, restartOf, successorOf } from '../model/succession';
import { strings } from '../strings';
import type { Notes } from './notes';
import { Pulse } from './pulse';

const REDRAW_MS = 100;
const RECOUNT_MS = 1000;

export interface PreviewsOptions {
    queryLink(): Promise<LinkAddress>;
    keepsEndedRuns(): boolean;
    /** Another panel has chosen these. */
    onSettings(settings: SharedSettings): void;
    /** The id of the run that the user had chosen when the panel was last open. */
    chosenRun?: string;
}

/** The link to the hub, the runs that it tells of, and which run or recording is on show. */
export class Previews {
    readonly link = signal<LinkState>('connecting');
    readonly status = signal<HubStatus | undefined>(undefined);
    /** A new array whenever a run's state changes, or it gets a new log. */
    readonly runs = signal<readonly RunTrace[]>([]);
    readonly recordings = signal<readonly RunTrace[]>([]);
    readonly shown = signal<RunTrace | undefined>(undefined);
    /** The id of the preview that the user chose. Empty while the panel chooses, and so shows each new start. */
    readonly chosenRun = signal('');
    /** A run that began after the user last chose one, while the one on show is not running. */
    readonly offered = computed(() => {
        const info = this.runs.value && this.shown.value?.info;
        if (!info || info.connected) return undefined;
        const since = Math.max(info.ordinal, this.lastNoticed.value);
        return newest(this.runs.value.filter((run) => run.info.ordinal > since));
    });
    /** Whether the run on show is a game that can take a command. */
    readonly canCommand = computed(() => {
        const info = this.runs.value && this.shown.value?.info;
        return this.link.value === 'linked' && info !== undefined && info.connected && info.problem === null;
    });
    /** For what is cheap to redraw as traffic arrives, and for what is not. */
    readonly quick = new Pulse(REDRAW_MS);
    readonly slow = new Pulse(RECOUNT_MS);
    readonly connection: PanelConnection;
    private readonly list = new RunList();
    /** The preview that was on show last. Closing a recording returns to it, so that commands go on reaching that game. */
    private lastPreview: RunTrace | undefined;
    /** A run that had ended when it was chosen is there to be read, so not even its reload replaces it. */
    private followsRestart = false;
    private readonly lastNoticed = signal(0);

    constructor(private readonly notes: Notes, private readonly options: PreviewsOptions) {
        const { list } = this;
        this.chosenRun.value = options.chosenRun ?? '';
        this.connection = new PanelConnection({
            queryLink: options.queryLink,
            onSettings: options.onSettings,
            knownRuns: () => list.runs.map(({ info: { id, ordinal }, shownFrom }) => ({ id, ordinal, cleared: shownFrom })),
            onState: (state) => (this.link.value = state),
            onStatus: (status) => this.onStatus(status),
            onSummary: (id, summary) => {
                list.find(id)?.restore(summary);
                this.publish();
            },
            onExpired: (id, seq) => {
                list.find(id)?.expireBefore(seq);
                this.touch();
            },
            onBatch: (id, events, size) => {
                list.addBatch(id, events, size);
                if (list.runs.length < this.runs.peek().length) this.publish();
                else this.touch();
            },
        });
    }

    show(run: RunTrace): void {
        batch(() => {
            this.declineOffer();
            this.shown.value = run;
            if (run.file) return;
            this.lastPreview = run;
            this.followsRestart = run.info.connected;
            this.chosenRun.value = run.info.connected && run === newest(this.list.runs) ? '' : run.info.id;
        });
    }

    /** Goes to the run on show, and to no other. */
    command(order: Command): boolean {
        const isSent = this.canCommand.peek() && this.connection.command(order, this.shown.peek()!.info.id);
        if (!isSent) this.notes.tell(strings.peek().notRunning);
        return isSent;
    }

    togglePause(): void {
        this.command({ type: this.shown.peek()?.info.paused ? 'resume' : 'pause' });
    }

    declineOffer(): void {
        this.lastNoticed.value = this.list.runs.reduce((last, { info }) => Math.max(last, info.ordinal), 0);
    }

    addRecording(run: RunTrace): void {
        batch(() => {
            this.recordings.value = [...this.recordings.peek(), run];
            this.show(run);
        });
    }

    closeRecording(run: RunTrace): void {
        batch(() => {
            this.recordings.value = this.recordings.peek().filter((each) => each !== run);
            this.publish();
        });
    }

    /** Clears a run's batches before `seq`, in every panel, and brings back those from it on. */
    showFrom(run: RunTrace, seq: number): void {
        if (!run.file) this.connection.clear(run.info.id, seq);
        run.showFrom(seq);
        this.publish();
    }

    close(): void {
        this.connection.close();
        this.quick.stop();
        this.slow.stop();
    }

    private onStatus(status: HubStatus): void {
        const started = this.list.update(status, this.options.keepsEndedRuns());
        batch(() => {
            this.choosePreview(started);
            this.status.value = status;
            this.publish();
        });
    }

    private choosePreview(started: readonly RunTrace[]): void {
        const { list, lastPreview, chosenRun } = this;
        const chosen = lastPreview?.info.id === chosenRun.peek() ? lastPreview : list.find(chosenRun.peek());
        if (chosen && chosen !== lastPreview) return this.show(chosen);
        const findNext = !chosen ? successorOf : this.followsRestart ? restartOf : undefined;
        this.lastPreview = (lastPreview && findNext?.(lastPreview, started, list.runs)) ?? lastPreview;
        const next = this.lastPreview;
        chosenRun.value = chosen && next && list.runs.includes(next) ? next.info.id : '';
    }

    private touch(): void {
        this.quick.touch();
        this.slow.touch();
    }

    private publish(): void {
        const { runs } = this.list;
        const recordings = this.recordings.peek();
        if (!runs.some((run) => run === this.lastPreview)) this.lastPreview = newest(runs);
        batch(() => {
            this.runs.value = runs.slice();
            this.shown.value = recordings.find((run) => run === this.shown.peek()) ?? this.lastPreview ?? newest(recordings);
        });
        this.touch();
    }
}
