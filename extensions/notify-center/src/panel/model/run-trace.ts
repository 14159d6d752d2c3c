import { firstWhere } from '../../history/collections';
import { countMuted, ExpiredTraffic, type MutedCounts } from '../../history/expired-traffic';
import type { Size, SizedBatch } from '../../history/policy';
import { Route } from '../../history/route';
import { RouteTable } from '../../history/routes';
import { isRow, type Row } from '../../history/row';
import { RunSummary } from '../../history/run-summary';
import type { MutedSends, Rejection, Send, TraceEvent } from '../../wire/events';
import type { RunInfo } from '../../wire/frames';
import type { SourceFrame } from '../../wire/records';
import { RowLog } from './row-log';
import { isError } from './rows';

/** The events that can be cleared, and that expire. */
type Traffic = Row | MutedSends | Rejection;

export interface RecordingFile {
    name: string;
    textsHidden: boolean;
    /** It leaves out what came before a clear. */
    afterClear: boolean;
    /** How many values an export of version 2 took for secrets. */
    masked: number;
    /** By stack. Versions 1 and 2 have none. */
    frames: ReadonlyMap<string, SourceFrame[]>;
}

interface KeptBatch extends SizedBatch {
    traffic: Traffic[];
    /** The number of its first row. Numbers stay as they are through clearing and expiry. */
    firstRow: number;
}

/**
 * Everything that the panel knows of one run, live or recorded. It keeps the batches that the hub keeps.
 * `log`, `routes` and `muted` are made from those that are not cleared.
 */
export class RunTrace extends RunSummary {
    log = new RowLog();
    routes = new RouteTable();
    muted: MutedCounts = new Map();
    file: RecordingFile | undefined;
    size: Size = { sends: 0, bytes: 0 };
    /** The first batch on show. */
    shownFrom = 0;
    private kept: KeptBatch[] = [];
    /** The traffic of the batch that is being read. */
    private arriving: Traffic[] = [];
    /** The first batch that the hub still has. */
    private keptFrom = 0;
    private nextRow = 0;

    constructor(public info: RunInfo) {
        super();
        this.shownFrom = info.cleared;
    }

    /** The first batch that has not come yet. */
    get nextSeq(): number {
        return this.kept[this.kept.length - 1]?.nextSeq ?? this.expired.nextSeq;
    }

    batches(): IterableIterator<SizedBatch> {
        return this.kept.values();
    }

    /** Only a change of the hub's mark counts, since this panel's own clear may still be on its way there. */
    update(info: RunInfo): void {
        const isMoved = info.cleared !== this.info.cleared && info.cleared !== this.shownFrom;
        this.info = info;
        if (isMoved) this.showFrom(info.cleared);
    }

    addBatch(events: readonly TraceEvent[], batch: SizedBatch): void {
        for (const event of events) this.ingest(event, batch.nextSeq > this.shownFrom);
        this.endBatch(batch);
        this.expireBefore(this.keptFrom);
    }

    ingest(event: TraceEvent, isShown = true): void {
        this.note(event);
        if (isRow(event) || event.type === 'muted' || event.type === 'rejected') this.keep(event, isShown);
    }

    keep(event: Traffic, isShown = true): void {
        this.arriving.push(event);
        if (isShown) this.show(event);
        else if (isRow(event)) this.log.first++;
    }

    /** A recording is one batch, after what had expired when it was made. */
    endRecording(file: RecordingFile): void {
        this.file = file;
        this.expired.nextSeq = 1;
        this.endBatch({ nextSeq: 2, sends: this.log.sends, bytes: this.log.bytes });
        this.showExpired();
    }

    expireBefore(seq: number): void {
        this.keptFrom = Math.max(this.keptFrom, seq);
        for (const batch of this.kept.splice(0, this.indexOfBatch(seq))) {
            this.expired.addBatch(batch.traffic, batch.nextSeq, this.shownFrom);
            this.size = { sends: this.size.sends - batch.sends, bytes: this.size.bytes - batch.bytes };
        }
        const rows = (this.kept[0]?.firstRow ?? this.nextRow) - this.log.first;
        if (rows > 0) this.log.expire(rows);
    }

    /** Starts again from the hub's summary of what has expired. */
    restore(summary: RunSummary): void {
        Object.assign(this, summary);
        this.kept = [];
        this.size = { sends: 0, bytes: 0 };
        this.showFrom(this.shownFrom);
    }

    /** Clears the batches before this one, and brings back any from it on that were cleared. */
    showFrom(seq: number): void {
        const shown = this.kept.slice(this.indexOfBatch(seq));
        this.shownFrom = seq;
        this.log = new RowLog(shown[0]?.firstRow ?? this.log.end);
        this.routes = new RouteTable();
        this.muted = new Map();
        this.showExpired();
        for (const { traffic } of shown) for (const event of traffic) this.show(event);
    }

    /** What the counts on show hold, and the rows do not. */
    rowlessTraffic(): ExpiredTraffic {
        const traffic = this.expired.nextSeq > this.shownFrom ? this.expired.copy() : new ExpiredTraffic();
        traffic.muted = new Map(this.muted);
        return traffic;
    }

    /** A copy that later traffic neither adds to nor expires. It inherits `info`, so it still tells whether the game runs. */
    frozen(): RunTrace {
        const { log, muted, kept, shownFrom } = this;
        const routes = new RouteTable();
        routes.addActivity(this.routes.activity(new Map()));
        const traffic = { log: log.frozen(), routes, muted: new Map(muted), kept: kept.slice(), shownFrom };
        return Object.assign(Object.create(this), this.summary(), traffic);
    }

    private endBatch(batch: SizedBatch): void {
        this.kept.push({ ...batch, traffic: this.arriving, firstRow: this.nextRow });
        this.nextRow = this.log.end;
        this.arriving = [];
        this.size = { sends: this.size.sends + batch.sends, bytes: this.size.bytes + batch.bytes };
    }

    private indexOfBatch(seq: number): number {
        return firstWhere(0, this.kept.length, (index) => this.kept[index].nextSeq > seq);
    }

    private showExpired(): void {
        const { expired } = this;
        if (expired.nextSeq <= this.shownFrom) return;
        this.log.addEarlier(expired.lost);
        this.routes.addActivity(expired.activity());
        this.muted = new Map(expired.muted);
    }

    private show(event: Traffic): void {
        if (event.type === 'muted') return countMuted(this.muted, event);
        if (event.type === 'rejected') return this.reject(event);
        const shared = event.type === 'send' && this.routes.routeOf(event);
        this.log.append(event, shared && !isError(event) ? shared : new Route(event, event));
    }

    /** The send is replaced and not changed, since a paused copy shares it. */
    private reject({ send: id, receiver, text, stack }: Rejection): void {
        const number = this.log.numberOfSend(id);
        const send = this.log.at(number) as Send | undefined;
        if (!send || receiver >= send.receivers.length) return;
        const rejected: Send = { ...send, faults: [...(send.faults ?? []), { receiver, outcome: 'rejected', text, stack }] };
        this.log.amend(number, rejected, new Route(rejected, rejected));
    }
}
