import { MAX_FRAME_BYTES } from '../wire/protocol';
import type { Backlog } from './backlog';
import { BatchWriter, microseconds } from './batch-writer';
import { later, now } from './clock';
import type { World } from './world';

/** Small batches keep each of the panel's tasks short. */
const BATCH_SENDS = 500;
const BATCH_CHARS = 128 * 1024;
/** A batch cannot end inside a send, so one whose nested sends pass this size stops taking more. */
const TREE_CHARS = 4 * 1024 * 1024;
const MAX_BYTES_PER_CHAR = 3;
const FLUSH_MS = 50;

/** Above this rate, kept up for longer than a burst, sends are only counted. That bounds what tracing can cost the game. */
export interface Rate {
    sendsPerSecond: number;
    charsPerSecond: number;
}
const DEFAULT_RATE: Rate = { sendsPerSecond: 40_000, charsPerSecond: 16 * 1024 * 1024 };
const BURST_MS = 2000;
/** Recording starts again only with this much in hand, so that an overload gives a few long gaps and not many short ones. */
const RESTART_MS = 200;

/** Cuts what is recorded into batches, and decides when recording must stop and may go on. */
export class Journal {
    /** While this is false, sends are only counted. It turns true only between sends. */
    recording = true;
    /** Whether a reader may have the wrong registrations, so that all of them must be written again. */
    lostChanges = true;
    /** Whether a failure may have left the open batch half written. The next flush gives it up. */
    isSpoiled = false;
    /** Sends so far, recorded or dropped. */
    sends = 0;
    private readonly origin = now();
    private dropped = 0;
    private droppedAndTold = 0;
    private droppedInBatch = 0;
    private seq = 0;
    private open: BatchWriter | undefined;
    private creditMs = BURST_MS;
    private creditedAt = this.origin;
    private flushIsDue = false;

    constructor(
        private readonly run: string,
        private readonly world: World,
        private readonly backlog: Backlog,
        private readonly onFlushDue: () => void,
        private readonly rate = DEFAULT_RATE,
    ) {}

    /** Milliseconds of the run, as its events count them. */
    time(): number {
        return now() - this.origin;
    }

    /** The batch to write to, told of the current frame. */
    batch(): BatchWriter {
        const frame = this.world.frame();
        if (!this.open) {
            const instant = now();
            const time = microseconds(instant - this.origin);
            this.open = new BatchWriter([this.run, this.seq++, this.sends, this.dropped, time, frame], instant);
            this.droppedAndTold = this.dropped;
            this.requestFlush();
        }
        this.open.setFrame(frame);
        return this.open;
    }

    /** Whether something rare and small can still be written while sends are not. */
    get takesNotes(): boolean {
        return !this.open || this.open.size < TREE_CHARS;
    }

    drop(): void {
        this.sends++;
        this.dropped++;
        this.requestFlush();
    }

    /** For a send that is left out while others are recorded. Ids run on inside a batch, so its gap comes after that. */
    dropAfterBatch(): void {
        if (this.open) this.droppedInBatch++;
        else this.drop();
    }

    /** By a timer and not by frames, which stop while the game is paused or hidden. */
    requestFlush(): void {
        if (this.flushIsDue) return;
        this.flushIsDue = true;
        later(() => {
            this.flushIsDue = false;
            this.onFlushDue();
        }, FLUSH_MS);
    }

    /** Call it after each thing written. */
    checkSize(isInsideSend: boolean): void {
        const { open } = this;
        if (!open || this.isSpoiled) return;
        if (isInsideSend) {
            if (open.size > TREE_CHARS) this.recording = false;
        } else if ((open.sends >= BATCH_SENDS || open.size > BATCH_CHARS) && this.backlog.hasRoom) {
            this.seal();
        }
    }

    /** Hands over all that is written, and the count of what was not. `pendingChars` is what a restart would write at once. */
    flush(pendingChars: number): void {
        if (!this.backlog.hasRoom) return;
        this.seal();
        if (this.dropped > this.droppedAndTold) {
            this.batch();
            this.seal();
        }
        if (this.recording || !this.backlog.hasRoom) return;
        this.earnCredit();
        this.recording = this.creditMs >= Math.min(RESTART_MS + this.costMs(0, pendingChars), BURST_MS);
        if (!this.recording) this.requestFlush();
    }

    /** Gives up the open batch. Its sends count as dropped. */
    discard(): void {
        this.dropped += this.open?.sends ?? 0;
        this.close();
        this.isSpoiled = false;
        this.recording = false;
        this.lostChanges = true;
        this.requestFlush();
    }

    private seal(): void {
        const { open } = this;
        if (!open) return;
        const text = open.encode();
        this.earnCredit();
        this.creditMs -= this.costMs(open.sends, text.length);
        if (text.length * MAX_BYTES_PER_CHAR > MAX_FRAME_BYTES) return this.discard();
        this.close();
        this.backlog.add(open.seq, text);
        if (this.creditMs < 0 || !this.backlog.hasRoom) this.recording = false;
    }

    private close(): void {
        this.open = undefined;
        this.sends += this.droppedInBatch;
        this.dropped += this.droppedInBatch;
        this.droppedInBatch = 0;
    }

    private earnCredit(): void {
        const instant = now();
        this.creditMs = Math.min(this.creditMs + instant - this.creditedAt, BURST_MS);
        this.creditedAt = instant;
    }

    private costMs(sends: number, chars: number): number {
        return 1000 * Math.max(sends / this.rate.sendsPerSecond, chars / this.rate.charsPerSecond);
    }
}
