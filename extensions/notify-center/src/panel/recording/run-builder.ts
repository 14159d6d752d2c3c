import { MAX_VISITS } from '../../history/leaks';
import { type Fields, textRewriter } from '../../history/records/rewrite-texts';
import { SummaryBuilder } from '../../history/records/summary-builder';
import type { Row } from '../../history/row';
import type { RecordHandlers, RecordOf, RecordType, SourceFrame } from '../../wire/records';
import { RunMemory } from '../../wire/run-memory';
import { RunTrace } from '../model/run-trace';
import { type Header, MAX_ROW_BYTES, RecordingError } from './format';

let recordings = 0;

function emptyRun({ format, version, textsHidden, afterClear, ...identity }: Header): RunTrace {
    const id = `recording-${++recordings}`;
    return new RunTrace({ ...identity, id, ordinal: 0, cleared: 0, protocol: 0, connected: false, paused: null, problem: null });
}

/** Builds a run from records whose shapes are already checked. It throws where they contradict each other. */
export class RunBuilder extends SummaryBuilder<RunTrace> implements RecordHandlers<Exclude<RecordType, 'end'>> {
    private readonly memory = new RunMemory();
    private readonly stacks: string[] = [];
    private readonly frames = new Map<string, SourceFrame[]>();
    private readonly withStacks = textRewriter({ stack: (place) => place && this.stackAt(place) });

    constructor(private readonly header: Header) {
        super(emptyRun(header));
    }

    read(type: Exclude<RecordType, 'end'>, record: Fields): void {
        this[type]((this.header.version < 3 ? record : this.withStacks(type, record)) as never);
    }

    finish(name: string, masked: number): RunTrace {
        const { textsHidden = false, afterClear = false } = this.header;
        this.run.endRecording({ name, textsHidden, afterClear, masked, frames: this.frames });
        return this.run;
    }

    stack({ text, frames }: RecordOf<'stack'>): void {
        this.stacks.push(text);
        this.frames.set(text, frames);
    }

    /** Before version 3, a total did not say which of its classes are really a game's texts, so any on no node may be. */
    override total(record: RecordOf<'total'>): void {
        const tallies = this.header.version < 3 ? [...record.senders, ...record.listeners] : [];
        for (const tally of tallies) if (tally.className !== '' && tally.nodePath === '') tally.isText = true;
        super.total(record);
    }

    send(record: RecordOf<'send'>): void {
        const { id, frame, kind, msg, senderImplied, time, payload, cause, site, selfTimes, faults, answers, heard } = record;
        const { method, isEvent, certainty, ownTime } = record;
        const turns = record.receivers.length;
        if (id < this.run.nextSend) throw new Error('sends are out of order');
        if (cause && cause.send >= id) throw new Error('a send comes before its cause');
        const outcomes = [...(faults ?? []), ...(answers ?? [])];
        if (selfTimes.length !== turns || heard > turns || outcomes.some(({ receiver }) => receiver >= turns)) {
            throw new Error('the outcomes do not match the receivers');
        }
        this.run.nextSend = id + 1;
        this.add({
            type: 'send', run: this.run.info.id,
            id, frame, kind, msg, senderImplied, time, payload, site, selfTimes, faults, answers, heard,
            method, isEvent, certainty, ownTime,
            bus: this.busAt(record.bus),
            emitter: this.partyAt(record.emitter),
            sender: this.partyAt(record.sender),
            parent: cause?.send ?? -1,
            parentReceiver: cause?.receiver ?? -1,
            depth: cause?.depth ?? 0,
            injected: record.injected ?? false,
            receivers: this.memory.shareReceivers(msg, record.receivers.map((index) => this.listenerAt(index))),
            duration: record.duration,
        });
    }

    override gap({ earlier, ...record }: RecordOf<'gap'>): void {
        if (earlier) super.gap(record);
        else this.add({ type: 'gap', run: this.run.info.id, ...record });
    }

    scene(record: RecordOf<'scene'>): void {
        this.add({ type: 'scene', run: this.run.info.id, ...record });
    }

    error({ bus, owner, ...record }: RecordOf<'error'>): void {
        this.add({ type: 'error', run: this.run.info.id, ...record, bus: this.busAt(bus), owner: this.partyAt(owner) });
    }

    override visit(record: RecordOf<'visit'>): void {
        super.visit(record);
        if (this.run.leaks.visits.length > MAX_VISITS) throw new RecordingError('oversized');
    }

    private stackAt(place: string): string {
        if (!/^\d+$/.test(place) || Number(place) >= this.stacks.length) throw new Error('a stack is missing');
        return this.stacks[Number(place)];
    }

    private add(row: Row): void {
        this.run.keep(row);
        if (this.run.log.bytes > MAX_ROW_BYTES) throw new RecordingError('oversized');
    }
}
