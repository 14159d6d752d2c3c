import type { Size, SizedBatch } from '../../history/policy';
import { writeSummary } from '../../history/records/record-writer';
import { RunSummary } from '../../history/run-summary';
import { sizeOfBatch } from '../../history/weight';
import type { TraceEvent } from '../../wire/events';
import type { Pause, Position, RunInfo } from '../../wire/frames';
import type { Baseline } from '../../wire/panel-frames';
import { RunDecoder, START } from '../../wire/run-decoder';

/** Batches form a chain, so a panel that is a little behind can still read those that have just expired. */
export interface StoredBatch extends SizedBatch {
    /** Orders the batches of all runs. */
    arrival: number;
    text: string;
    end: Position;
    /** Of this batch and all before it. */
    soFar: Size;
    next: StoredBatch | undefined;
}

const MAX_HOLDS = 1000;
const NOTHING: Size = { sends: 0, bytes: 0 };

/** Of the batches after `from`, up to and with `to`. */
export function sizeBetween(from: StoredBatch, to: StoredBatch): Size {
    return { sends: to.soFar.sends - from.soFar.sends, bytes: to.soFar.bytes - from.soFar.bytes };
}

/** The batches of one run, and a summary in place of those that have expired. */
export class RunHistory {
    /** The last batch to have expired. The ones that are held follow it. */
    tail: StoredBatch = { ...NOTHING, arrival: -1, text: '', nextSeq: 0, end: START, soFar: NOTHING, next: undefined };
    private newest = this.tail;
    private readonly summary = new RunSummary();
    private readonly tailDecoder: RunDecoder;
    /** When the latest hold began, by this process's clock. */
    private heldSince = 0;

    constructor(readonly info: RunInfo) {
        this.tailDecoder = new RunDecoder(info.id);
    }

    /** Where the newest batch ends. */
    get head(): Position {
        return this.newest.end;
    }

    get size(): Size {
        const { sends, bytes } = sizeBetween(this.tail, this.newest);
        return { sends, bytes: bytes + this.summary.bytes };
    }

    *batches(): IterableIterator<StoredBatch> {
        for (let batch = this.tail.next; batch; batch = batch.next) yield batch;
    }

    /** Throws a WireError for a malformed batch, so panels never get one. */
    add(text: string, arrival: number): TraceEvent[] {
        const checker = new RunDecoder(this.info.id, this.head);
        const events = checker.decode(text);
        const { sends, bytes } = sizeOfBatch(text, events);
        const end = checker.position;
        const soFar = { sends: this.newest.soFar.sends + sends, bytes: this.newest.soFar.bytes + bytes };
        this.newest.next = { arrival, text, sends, bytes, nextSeq: end.seq, end, soFar, next: undefined };
        this.newest = this.newest.next;
        return events;
    }

    /** `time` is by the game's clock. A game that loses its link resumes, and cannot say when. */
    setPause(pause: Pause | null, time?: number): void {
        const { info } = this;
        const { holds = [] } = info;
        const open = holds.find(({ to }) => to === undefined);
        info.paused = pause;
        if (open && !pause) open.to = time ?? open.from + Date.now() - this.heldSince;
        if (open || !pause || time === undefined) return;
        info.holds = [...holds, { from: time }].slice(-MAX_HOLDS);
        this.heldSince = Date.now();
    }

    expireBefore(seq: number): void {
        for (const batch of this.batches()) {
            if (batch.nextSeq > seq) return;
            const events = this.tailDecoder.decode(batch.text);
            for (const event of events) this.summary.note(event);
            this.summary.expired.addBatch(events, batch.nextSeq, this.info.cleared);
            this.tail = batch;
        }
    }

    baseline(): Baseline {
        return { run: this.info.id, position: this.tail.end, summary: writeSummary(this.summary) };
    }
}
