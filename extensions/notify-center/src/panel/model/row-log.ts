import { firstWhere } from '../../history/collections';
import type { Route } from '../../history/route';
import type { Row } from '../../history/row';
import { bytesOfEvent } from '../../history/weight';
import type { Send } from '../../wire/events';
import { dataLine, isError, isUnheard } from './rows';

export const BUCKET_MS = 100;

/** What happened in one stretch of `BUCKET_MS`. Quiet stretches have no bucket. */
export interface Bucket {
    slot: number;
    sends: number;
    unheard: number;
    errors: number;
    dropped: number;
    scenes: number;
}

/** Milliseconds of a run; `to` is not included. */
export interface TimeRange {
    from: number;
    to: number;
}

/**
 * One run's rows, oldest first. A row keeps its number when older ones expire.
 * Every send that the game made is in exactly one of `sends`, `dropped` and `expired`.
 */
export class RowLog {
    rows: Row[] = [];
    routes: Route[] = [];
    /** Each row's payload as the log shows it and the filter searches it. */
    texts: string[] = [];
    buckets: Bucket[] = [];
    bytes = 0;
    sends = 0;
    dropped = 0;
    expired = 0;
    unheard = 0;
    errors = 0;
    /** The numbers of the rows that were replaced after they came, in the order in which that happened. */
    amended: number[] = [];
    /** How many rows ever were, expired ones included. */
    amendments = 0;

    /** `first` is the number of `rows[0]`. */
    constructor(public first = 0) {}

    get end(): number {
        return this.first + this.rows.length;
    }

    /** Every send that the game made, whether or not it still has a row. */
    get allSends(): number {
        return this.sends + this.dropped + this.expired;
    }

    at(number: number): Row | undefined {
        return this.rows[number - this.first];
    }

    append(row: Row, route: Route): void {
        this.rows.push(row);
        this.routes.push(route);
        this.texts.push(row.type === 'send' ? dataLine(row) : '');
        this.bytes += bytesOfEvent(row);
        const bucket = this.bucketAt(row.time);
        if (row.type === 'send') {
            this.sends++;
            bucket.sends++;
            if (isUnheard(row)) {
                this.unheard++;
                bucket.unheard++;
            }
        } else if (row.type === 'gap') {
            this[row.cause] += row.count;
            if (row.cause === 'dropped') bucket.dropped += row.count;
        } else if (row.type === 'scene' && row.phase !== 'launched') {
            bucket.scenes++;
        }
        if (isError(row)) {
            this.errors++;
            bucket.errors++;
        }
    }

    /** Counts sends from before the first row. */
    addEarlier({ dropped, expired }: { dropped: number; expired: number }): void {
        this.dropped += dropped;
        this.expired += expired;
    }

    /** Replaces a send by a copy that has one more fault. */
    amend(number: number, send: Send, route: Route): void {
        const index = number - this.first;
        if (!isError(this.rows[index]) && isError(send)) {
            const slot = Math.floor(send.time / BUCKET_MS);
            this.buckets[this.indexOfBucket(slot)].errors++;
            this.errors++;
        }
        this.bytes += bytesOfEvent(send) - bytesOfEvent(this.rows[index]);
        this.rows[index] = send;
        this.routes[index] = route;
        this.amended.push(number);
        this.amendments++;
    }

    /** Lets this many of the oldest rows go. */
    expire(count: number): void {
        for (const row of this.rows.splice(0, count)) {
            this.bytes -= bytesOfEvent(row);
            if (isError(row)) this.errors--;
            if (row.type !== 'send') continue;
            if (isUnheard(row)) this.unheard--;
            this.sends--;
            this.expired++;
        }
        this.routes.splice(0, count);
        this.texts.splice(0, count);
        this.first += count;
        const firstHeld = this.amended.findIndex((number) => number >= this.first);
        this.amended = firstHeld < 0 ? [] : this.amended.slice(firstHeld);
        this.buckets.splice(0, this.indexOfBucket(Math.floor((this.rows[0]?.time ?? Infinity) / BUCKET_MS)));
    }

    /** A copy that later traffic neither adds to nor expires. */
    frozen(): RowLog {
        const { rows, routes, texts, buckets, amended } = this;
        const parts = {
            rows: rows.slice(),
            routes: routes.slice(),
            texts: texts.slice(),
            buckets: buckets.map((each) => ({ ...each })),
            amended: amended.slice(),
        };
        return Object.assign(new RowLog(), this, parts);
    }

    /** The number of the first row at or after this time. */
    numberAt(time: number): number {
        return this.first + firstWhere(0, this.rows.length, (index) => this.rows[index].time >= time);
    }

    /** -1 if that send was dropped or has expired. */
    numberOfSend(id: number): number {
        const { rows } = this;
        const nextSend = (index: number): number => {
            while (index < rows.length && rows[index].type !== 'send') index++;
            return index;
        };
        const idFrom = (index: number): number => (rows[nextSend(index)] as Send | undefined)?.id ?? Infinity;
        const index = nextSend(firstWhere(0, rows.length, (each) => idFrom(each) >= id));
        return idFrom(index) === id ? this.first + index : -1;
    }

    send(id: number): Send | undefined {
        return this.at(this.numberOfSend(id)) as Send | undefined;
    }

    private indexOfBucket(slot: number): number {
        return firstWhere(0, this.buckets.length, (index) => this.buckets[index].slot >= slot);
    }

    private bucketAt(time: number): Bucket {
        const slot = Math.floor(time / BUCKET_MS);
        const last: Bucket | undefined = this.buckets[this.buckets.length - 1];
        if (last && last.slot >= slot) return last;
        const bucket = { slot, sends: 0, unheard: 0, errors: 0, dropped: 0, scenes: 0 };
        this.buckets.push(bucket);
        return bucket;
    }
}
