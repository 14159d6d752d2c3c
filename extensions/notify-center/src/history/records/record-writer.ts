import { type Bus, NOTIFY_CENTER, type Party, type Registration, splitMessageKey } from '../../wire/events';
import type { RecordOf, RecordType, SummaryRecord } from '../../wire/records';
import type { ExpiredTraffic } from '../expired-traffic';
import type { LeakGroup } from '../leaks';
import type { Summary } from '../run-summary';

/** Writes each bus, party and listener once, before the first record that refers to it. */
export class RecordWriter {
    private readonly buses = new Map<string, number>();
    private readonly parties = new Map<Party, number>();
    private readonly listeners = new Map<Registration, number>();

    constructor(private readonly run: Summary, private readonly emit: (record: object) => void) {
        for (const bus of run.buses.values()) this.bus(bus);
    }

    record<Type extends RecordType>(type: Type, fields: RecordOf<Type>): void {
        this.emit({ type, ...fields });
    }

    bus({ key, kind, label, site }: Bus): number | undefined {
        if (key !== NOTIFY_CENTER.key && !this.buses.has(key)) {
            this.record('bus', { key, kind, label, site });
            this.buses.set(key, this.buses.size);
        }
        return this.buses.get(key);
    }

    party(party: Party | undefined): number | undefined {
        if (party && !this.parties.has(party)) {
            this.record('party', { id: party.id, label: party.label, node: party.node });
            this.parties.set(party, this.parties.size);
        }
        return party && this.parties.get(party);
    }

    listener(registration: Registration): number {
        if (!this.listeners.has(registration)) {
            const { bus, emitter, from, owner, priority } = registration;
            this.record('listener', {
                ...registration,
                bus: this.bus(bus),
                emitter: this.party(emitter),
                from: this.party(from),
                owner: this.party(owner),
                priority: Number.isFinite(priority) ? priority : priority > 0 ? 'Infinity' : '-Infinity',
            });
            this.listeners.set(registration, this.listeners.size);
        }
        return this.listeners.get(registration)!;
    }

    /** Accounts for the sends that have no row. Like `registrations`, it yields after each record. */
    *expired(expired: ExpiredTraffic): Generator<void> {
        for (const cause of ['expired', 'dropped'] as const) {
            const count = expired.lost[cause];
            if (count > 0) yield this.record('gap', { time: 0, frame: 0, cause, count, earlier: true });
        }
        for (const [key, { senders, listeners, ...counts }] of expired.activity()) {
            yield this.record('total', { ...this.message(key), ...counts, senders: [...senders], listeners: [...listeners] });
        }
        for (const [key, count] of expired.muted) yield this.record('muted', { ...this.message(key), count });
    }

    /** Who listens, who joined and left, and what each scene held. */
    *registrations(): Generator<void> {
        const { roster, leaks } = this.run;
        for (const registration of roster.live.values()) yield this.record('live', { listener: this.listener(registration) });
        for (const { registration, ...rest } of roster.changes) {
            yield this.record('change', { listener: this.listener(registration), ...rest });
        }
        for (const { held, leaked, ...rest } of leaks.visits) {
            yield this.record('visit', { ...rest, held: this.groups(held), leaked: this.groups(leaked) });
        }
        if (leaks.arriving) yield this.record('launch', leaks.arriving);
    }

    private message(key: string): { bus: number | undefined; msg: string } {
        const { busKey, msg } = splitMessageKey(key);
        return { bus: this.buses.get(busKey), msg };
    }

    private groups(groups: Map<string, LeakGroup>): RecordOf<'visit'>['held'] {
        return Array.from(groups.values(), ({ registration, ...rest }) => ({ listener: this.listener(registration), ...rest }));
    }
}

export function writeSummary(summary: Summary): SummaryRecord[] {
    const records: SummaryRecord[] = [];
    const writer = new RecordWriter(summary, (record) => records.push(record as SummaryRecord));
    Array.from(writer.expired(summary.expired));
    Array.from(writer.registrations());
    return records;
}
