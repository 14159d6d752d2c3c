import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Row } from '../../history/row';
import { FilteredLog } from '../filter/filtered-log';
import { Matcher } from '../filter/matcher';
import type { RowLog, TimeRange } from '../model/row-log';
import type { RunTrace } from '../model/run-trace';
import type { Wording } from '../wording';
import { SLICE_MS } from './pulse';

export interface LogInputs {
    live: ReadonlySignal<RunTrace | undefined>;
    /** Another object whenever that run is cleared or restored. */
    liveLog: ReadonlySignal<RowLog | undefined>;
    filter: ReadonlySignal<string>;
    collapse: ReadonlySignal<boolean>;
    wording: ReadonlySignal<Wording>;
    /** Rises when rows may have come or gone. */
    beat: ReadonlySignal<number>;
}

/** The row is held, so its details stay up after it expires. */
export interface Selection {
    row: Row;
    number: number;
}

/** What the log shows: which rows, from when, and which one is selected. */
export class LogState {
    readonly selection = signal<Selection | undefined>(undefined);
    readonly range = signal<TimeRange | undefined>(undefined);
    readonly follow = signal(true);
    /** While paused, a copy of the run. The live one goes on recording. */
    readonly frozen = signal<RunTrace | undefined>(undefined);
    /** What the log and its counts show: that copy, or the live run. */
    readonly run: ReadonlySignal<RunTrace | undefined>;
    readonly source: ReadonlySignal<RowLog | undefined>;
    /** A new wrapper whenever the lines change. `isBusy`: they are still those of the previous filter. */
    readonly shown = signal<{ view?: FilteredLog; isBusy: boolean }>({ isBusy: false });
    private readonly unfolded = signal<[number, number][]>([]);
    private wanted: FilteredLog | undefined;
    private timer: ReturnType<typeof setTimeout> | undefined;
    private readonly stops: (() => void)[];

    constructor(private readonly inputs: LogInputs) {
        const held = computed(() => (this.frozen.value?.info === inputs.live.value?.info ? this.frozen.value : undefined));
        this.run = computed(() => held.value ?? inputs.live.value);
        this.source = computed(() => held.value?.log ?? inputs.liveLog.value);
        const matcher = computed(() => new Matcher(inputs.filter.value, inputs.wording.value));
        this.stops = [
            inputs.liveLog.subscribe(() => this.followLiveLog()),
            // Under another filter, other rows are each other's repeats.
            effect(() => {
                void [inputs.filter.value, inputs.collapse.value];
                if (this.unfolded.peek().length > 0) this.unfolded.value = [];
            }),
            effect(() => {
                const log = this.source.value;
                const options = { collapse: inputs.collapse.value, range: this.range.value, unfolded: this.unfolded.value };
                this.wanted = log && new FilteredLog(log, matcher.value, options);
                untracked(() => this.advance());
            }),
            inputs.beat.subscribe(() => this.advance()),
        ];
    }

    /** Stops following, so that the row stays in view. */
    select(number: number): void {
        batch(() => {
            this.showDetails(number);
            if (this.selection.peek()?.number === number) this.follow.value = false;
        });
    }

    showDetails(number: number): void {
        const row = this.source.peek()?.at(number);
        if (row) this.selection.value = { row, number };
    }

    togglePause(): void {
        this.frozen.value = this.frozen.peek() ? undefined : this.inputs.live.peek()?.frozen();
    }

    /** How many sends have come since the log was paused. */
    unseen(): number {
        return (this.inputs.liveLog.peek()?.allSends ?? 0) - (this.source.peek()?.allSends ?? 0);
    }

    /** Whether a row has a line under the present filter, time range and pause. */
    lists(number: number): boolean {
        const { view } = this.shown.peek();
        return view !== undefined && view.lineOf(number) >= 0;
    }

    /** Gives each of these repeats a line of its own. */
    unfold(rows: readonly number[]): void {
        if (rows.length > 1) this.unfolded.value = [...this.unfolded.peek(), [rows[0], rows[rows.length - 1]]];
    }

    /** Puts the repeats that were opened with this row back on one line. */
    fold(row: number): void {
        this.unfolded.value = this.unfolded.peek().filter(([from, to]) => row < from || to < row);
    }

    stop(): void {
        for (const stop of this.stops) stop();
        if (this.timer) clearTimeout(this.timer);
    }

    /** A pause ends with its run's time on show. It lasts through a clear, which empties the paused copy too. */
    private followLiveLog(): void {
        const live = this.inputs.live.peek();
        const frozen = this.frozen.peek()?.info === live?.info ? this.frozen.peek() : undefined;
        if (frozen && frozen.shownFrom === live!.shownFrom) return;
        const cleared = frozen?.frozen();
        cleared?.showFrom(live!.shownFrom);
        batch(() => {
            this.frozen.value = cleared;
            this.selection.value = this.range.value = undefined;
            this.unfolded.value = [];
            this.follow.value = true;
        });
    }

    private advance(): void {
        if (this.timer) clearTimeout(this.timer);
        const { wanted } = this;
        const isDone = wanted?.advance(performance.now() + SLICE_MS) ?? true;
        if (!isDone) this.timer = setTimeout(() => this.advance());
        const previous = this.shown.peek().view;
        const view = isDone || previous?.log !== wanted?.log ? wanted : previous;
        view?.trim();
        this.shown.value = { view, isBusy: !isDone };
        // A send is replaced when one of its listeners rejects.
        const selection = this.selection.peek();
        if (selection && selection.row !== view?.log.at(selection.number)) this.showDetails(selection.number);
    }
}
