import { type Bus, messageKey, NOTIFY_CENTER, type Party, type Registration } from '../../wire/events';
import type { Position } from '../../wire/frames';
import type { RecordHandlers, RecordOf, SummaryRecord, SummaryRecordType } from '../../wire/records';
import { groupKey, heldKey, type LeakGroup } from '../leaks';
import { RunSummary } from '../run-summary';

function lookUp<Item>(items: readonly Item[], index: number, noun: string): Item {
    if (index >= items.length) throw new Error(`there is no ${noun} ${index}`);
    return items[index];
}

/** Fills a summary from records whose shapes are already checked. It throws where one refers to nothing. */
export class SummaryBuilder<Run extends RunSummary> implements RecordHandlers<SummaryRecordType> {
    private readonly buses: Bus[] = [];
    private readonly parties: Party[] = [];
    private readonly listeners: Registration[] = [];

    constructor(readonly run: Run) {}

    bus({ key, kind, label, site }: RecordOf<'bus'>): void {
        const bus = { key, kind, label, site };
        this.buses.push(bus);
        this.run.noteBus(bus);
    }

    party({ id, label, node }: RecordOf<'party'>): void {
        this.parties.push({ id, label, node });
    }

    listener(record: RecordOf<'listener'>): void {
        const { id, msg, kind, leaked, unsure, repeat, handler, code, once, site } = record;
        this.listeners.push({
            id, msg, kind, leaked, unsure, repeat, handler, code, once, site,
            bus: this.busAt(record.bus),
            emitter: this.partyAt(record.emitter),
            from: this.partyAt(record.from),
            owner: this.partyAt(record.owner),
            priority: Number(record.priority),
        });
    }

    live({ listener }: RecordOf<'live'>): void {
        this.run.roster.put(this.listenerAt(listener));
    }

    change({ listener, ...rest }: RecordOf<'change'>): void {
        this.run.roster.note({ registration: this.listenerAt(listener), ...rest });
    }

    visit({ held, leaked, ...rest }: RecordOf<'visit'>): void {
        this.run.leaks.visits.push({ ...rest, held: this.groups(held, heldKey), leaked: this.groups(leaked, groupKey) });
    }

    launch(record: RecordOf<'launch'>): void {
        this.run.leaks.arriving = record;
    }

    gap({ cause, count }: RecordOf<'gap'>): void {
        this.run.expired.lost[cause] += count;
    }

    total({ bus, msg, ...activity }: RecordOf<'total'>): void {
        this.run.expired.routes.addActivity([[messageKey(this.busAt(bus).key, msg), activity]]);
    }

    muted({ bus, msg, count }: RecordOf<'muted'>): void {
        this.run.expired.muted.set(messageKey(this.busAt(bus).key, msg), count);
    }

    protected busAt(index: number | undefined): Bus {
        return index === undefined ? NOTIFY_CENTER : lookUp(this.buses, index, 'bus');
    }

    protected partyAt(index: number | undefined): Party | undefined {
        return index === undefined ? undefined : lookUp(this.parties, index, 'party');
    }

    protected listenerAt(index: number): Registration {
        return lookUp(this.listeners, index, 'listener');
    }

    private groups(records: RecordOf<'visit'>['held'], keyOf: (registration: Registration) => string): Map<string, LeakGroup> {
        return new Map(
            records.map(({ listener, ...rest }) => {
                const registration = this.listenerAt(listener);
                return [keyOf(registration), { registration, ...rest }];
            }),
        );
    }
}

/** The summary of a run up to this position. */
export function readSummary(records: readonly SummaryRecord[], { seq, sends }: Position): RunSummary {
    const builder = new SummaryBuilder(new RunSummary());
    for (const { type, ...fields } of records) builder[type](fields as never);
    builder.run.nextSend = sends;
    builder.run.expired.nextSeq = seq;
    return builder.run;
}
