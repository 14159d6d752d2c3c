/** What the history keeps. The hub decides by these rules and panels follow it, so they all hold the same. */

export interface HistoryLimits {
    /** The history holds at least this many sends, unless they take more than `bytes` of a panel's memory. */
    sends: number;
    bytes: number;
    runs: number;
}

export const HISTORY_LIMITS: HistoryLimits = { sends: 200_000, bytes: 256 * 1024 * 1024, runs: 64 };
const MAX_ENDED_RUNS = 20;

/** Traffic expires in blocks of this share of a limit, since each expiry moves a panel's whole log. */
const SLACK = 0.02;

/** A run that has ended, and traffic that the user has cleared, count as this many times their size. */
const STALE_WEIGHT = 10;

export interface Size {
    sends: number;
    bytes: number;
}

export interface SizedBatch extends Size {
    /** The number of the batch that comes after it. */
    nextSeq: number;
}

export interface HeldRun {
    info: { connected: boolean; cleared: number };
    size: Size;
    /** Oldest first. */
    batches(): IterableIterator<SizedBatch>;
}

/** In a plan, for a run that has ended and has no batch left to give. */
export const WHOLE_RUN = Infinity;

/** What would be left of one run. */
class Share<Run extends HeldRun> {
    readonly size: Size;
    /** What it would give up next. */
    oldest: SizedBatch | undefined;
    private readonly batches: Iterator<SizedBatch, undefined>;

    constructor(readonly run: Run) {
        this.size = { ...run.size };
        this.batches = run.batches();
        this.findOldest();
    }

    weight(measure: keyof Size): number {
        if (!this.oldest) return 0;
        const { connected, cleared } = this.run.info;
        return this.size[measure] * (connected && this.oldest.nextSeq > cleared ? 1 : STALE_WEIGHT);
    }

    giveUpOldest(): void {
        const oldest = this.oldest!;
        subtract(this.size, oldest);
        if (oldest.nextSeq === WHOLE_RUN) this.oldest = undefined;
        else this.findOldest();
    }

    private findOldest(): void {
        this.oldest = this.batches.next().value;
        if (!this.oldest && !this.run.info.connected) this.oldest = { ...this.size, nextSeq: WHOLE_RUN };
    }
}

function subtract(size: Size, { sends, bytes }: Size): void {
    size.sends -= sends;
    size.bytes -= bytes;
}

/** Gives the first batch that each run keeps, for the runs that must lose some. The largest pays, so noise spares a quiet run. */
export function planExpiry<Run extends HeldRun>(runs: readonly Run[], limits: HistoryLimits): Map<Run, number> {
    const plan = new Map<Run, number>();
    const total = { sends: sum(runs, 'sends'), bytes: sum(runs, 'bytes') };
    if (total.sends <= limits.sends * (1 + SLACK) && total.bytes <= limits.bytes) return plan;

    const shares = runs.map((run) => new Share(run));
    const collect = (measure: keyof Size, isDue: (batch: Size) => boolean): void => {
        for (;;) {
            const payer = shares.reduce((a, b) => (b.weight(measure) > a.weight(measure) ? b : a));
            const { oldest } = payer;
            if (!oldest || payer.weight(measure) === 0 || !isDue(oldest)) return;
            plan.set(payer.run, oldest.nextSeq);
            subtract(total, oldest);
            payer.giveUpOldest();
        }
    };
    collect('sends', ({ sends }) => total.sends - sends >= limits.sends);
    collect('bytes', () => total.bytes > limits.bytes * (1 - SLACK));
    return plan;
}

function sum(runs: readonly HeldRun[], measure: keyof Size): number {
    return runs.reduce((total, { size }) => total + size[measure], 0);
}

/** The ended runs, oldest first, that make way when another starts. */
export function outgoingRuns<Run extends HeldRun>(runs: readonly Run[], keepLog: boolean): Run[] {
    const ended = runs.filter(({ info }) => !info.connected);
    const kept = keepLog ? ended.slice(-MAX_ENDED_RUNS) : [];
    return ended.filter((run) => !kept.includes(run));
}
