import type { Party, Registration, Send } from '../../wire/events';
import type { LeakGroup } from '../model/leaks';
import type { RowLog } from '../model/row-log';
import type { Row } from '../model/rows';
import type { RunTrace } from '../model/run-trace';
import { FORMAT, type Header, type RecordOf, type RecordType, VERSION } from './format';

const CHUNK_CHARACTERS = 512 * 1024;

/** Collects lines, and writes each party and listener once, before the first line that refers to it. */
class RecordWriter {
    text = '';
    lines = 0;
    private readonly parties = new Map<Party, number>();
    private readonly listeners = new Map<Registration, number>();

    line(value: object): void {
        this.text += `${JSON.stringify(value)}\n`;
        this.lines++;
    }

    record<Type extends RecordType>(type: Type, fields: RecordOf<Type>): void {
        this.line({ type, ...fields });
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
            const { id, msg, owner, handler, priority, once, site } = registration;
            const inJson = Number.isFinite(priority) ? priority : priority > 0 ? 'Infinity' : '-Infinity';
            this.record('listener', { id, msg, owner: this.party(owner), handler, priority: inJson, once, site });
            this.listeners.set(registration, this.listeners.size);
        }
        return this.listeners.get(registration)!;
    }

    row(row: Row): void {
        const { time, frame } = row;
        if (row.type === 'send') return this.send(row);
        if (row.type === 'gap') return this.record('gap', { time, frame, cause: row.cause, count: row.count });
        if (row.type === 'scene') return this.record('scene', { time, frame, phase: row.phase, name: row.name, uuid: row.uuid });
        const { kind, msg, text, stack, send } = row;
        this.record('error', { time, frame, kind, msg, owner: this.party(row.owner), text, stack, send });
    }

    groups(groups: readonly LeakGroup[]): RecordOf<'visit'>['held'] {
        return groups.map(({ registration, count }) => ({ listener: this.listener(registration), count }));
    }

    private send(send: Send): void {
        const { time, frame, id, kind, msg, payload, site, heard, duration } = send;
        this.record('send', {
            time,
            frame,
            id,
            kind,
            msg,
            sender: this.party(send.sender),
            payload,
            cause: send.parent < 0 ? undefined : { send: send.parent, receiver: send.parentReceiver, depth: send.depth },
            injected: send.injected || undefined,
            site,
            receivers: send.receivers.map((registration) => this.listener(registration)),
            selfTimes: send.selfTimes as number[],
            faults: send.faults?.slice(),
            heard,
            duration,
        });
    }
}

/** What is before the first row becomes gaps, so that the file accounts for every send. */
function rowsWithLeadingGaps({ rows, before }: RowLog): Row[] {
    const { time = 0, frame = 0 } = rows[0] ?? {};
    const causes = (['expired', 'dropped'] as const).filter((cause) => before[cause] > 0);
    return causes.map((cause): Row => ({ type: 'gap', run: '', time, frame, cause, count: before[cause] })).concat(rows);
}

/** The run as it is at this call, as the text of a recording. The text is made as it is asked for, while traffic goes on. */
export function writeRecording(run: RunTrace, log = run.log): Iterable<string> {
    const { platform, agent, startedAt, clockStep } = run.info;
    const header: Header = { format: FORMAT, version: VERSION, platform, agent, startedAt, clockStep };
    const copy = (groups: Map<string, LeakGroup>): LeakGroup[] => [...groups.values()].map((group) => ({ ...group }));
    const rows = rowsWithLeadingGaps(log);
    const live = [...run.roster.live.values()];
    const changes = run.roster.changes.slice();
    const visits = run.leaks.visits.map((visit) => ({ ...visit, held: copy(visit.held), leaked: copy(visit.leaked) }));
    const muted = [...run.muted];
    const writer = new RecordWriter();

    function* section<Item>(items: readonly Item[], write: (item: Item) => void): Generator<string> {
        for (const item of items) {
            write(item);
            if (writer.text.length < CHUNK_CHARACTERS) continue;
            yield writer.text;
            writer.text = '';
        }
    }

    function* chunks(): Generator<string> {
        writer.line(header);
        yield* section(rows, (row) => writer.row(row));
        yield* section(live, (registration) => writer.record('live', { listener: writer.listener(registration) }));
        yield* section(changes, ({ registration, ...rest }) =>
            writer.record('change', { listener: writer.listener(registration), ...rest }),
        );
        yield* section(visits, ({ held, leaked, ...rest }) => {
            writer.record('visit', { ...rest, held: writer.groups(held), leaked: writer.groups(leaked) });
        });
        yield* section(muted, ([msg, count]) => writer.record('muted', { msg, count }));
        writer.record('end', { lines: writer.lines + 1 });
        yield writer.text;
    }
    return chunks();
}
