import { historyStrings } from '../strings/history';
import type { RunTrace } from '../model/run-trace';
import type { LogState } from './log-state';
import type { Notes } from './notes';
import type { Previews } from './previews';

/** Clears that follow each other this closely are undone as one, as those of a double click must be. */
const ONE_GESTURE_MS = 1000;

/** What is cleared goes on expiring, as it would have. */
function canUndo(run: RunTrace): boolean {
    return run.shownFrom > run.expired.nextSeq;
}

/** Clears the run on show, and remembers how to undo that. */
export class Clearing {
    /** Where each run was shown from before each of its clears, the latest last. */
    private readonly earlier = new WeakMap<RunTrace, Array<{ seq: number; at: number }>>();
    private lastCleared: string | undefined;

    constructor(private readonly previews: Previews, private readonly log: LogState, private readonly notes: Notes) {}

    /** While the log is paused, what has come since is not on show, and stays. */
    clear(): void {
        const { previews, log } = this;
        const run = previews.shown.peek();
        const seq = log.run.peek()?.nextSeq ?? 0;
        if (!run || seq <= run.shownFrom) return;
        this.remember(run);
        this.lastCleared = run.info.id;
        previews.showFrom(run, seq);
        const text = historyStrings.peek();
        this.notes.offer(text.cleared, { label: text.undo, act: () => this.undoIn(this.findLast()) });
    }

    /** The run on show if it is cleared, or else the one that was cleared last, which a reload has since replaced. */
    undoable(): RunTrace | undefined {
        return [this.previews.shown.peek(), this.findLast()].find((run) => run && canUndo(run));
    }

    undo(): void {
        this.undoIn(this.undoable());
    }

    /** With no clear of its own left to undo, a panel brings back all that the history still has. */
    private undoIn(run: RunTrace | undefined): void {
        if (!run || !canUndo(run)) return this.notes.tell(historyStrings.peek().nothingToUndo);
        const marks = (this.earlier.get(run) ?? []).filter(({ seq }) => seq < run.shownFrom);
        this.notes.dismiss();
        this.previews.showFrom(run, marks.pop()?.seq ?? 0);
        this.earlier.set(run, marks);
        if (run !== this.previews.shown.peek()) this.previews.show(run);
    }

    private findLast(): RunTrace | undefined {
        const { runs, recordings } = this.previews;
        return [...runs.peek(), ...recordings.peek()].find(({ info }) => info.id === this.lastCleared);
    }

    private remember(run: RunTrace): void {
        const marks = this.earlier.get(run) ?? [];
        const at = performance.now();
        const last = marks[marks.length - 1];
        if (last && at - last.at < ONE_GESTURE_MS) last.at = at;
        else this.earlier.set(run, [...marks, { seq: run.shownFrom, at }]);
    }
}
