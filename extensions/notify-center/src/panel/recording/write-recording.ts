import { RecordWriter } from '../../history/records/record-writer';
import type { Row } from '../../history/row';
import type { Send } from '../../wire/events';
import type { RunTrace } from '../model/run-trace';
import { FORMAT, type Header, VERSION } from './format';
import type { SecretMask } from './secret-mask';

const CHUNK_CHARACTERS = 512 * 1024;

function writeSend(writer: RecordWriter, send: Send): void {
    const { time, frame, id, kind, msg, payload, site, heard, duration } = send;
    writer.record('send', {
        time,
        frame,
        id,
        kind,
        bus: writer.bus(send.bus),
        emitter: writer.party(send.emitter),
        msg,
        sender: writer.party(send.sender),
        senderImplied: send.senderImplied || undefined,
        payload,
        cause: send.parent < 0 ? undefined : { send: send.parent, receiver: send.parentReceiver, depth: send.depth },
        injected: send.injected || undefined,
        method: send.method,
        isEvent: send.isEvent || undefined,
        certainty: send.certainty,
        ownTime: send.ownTime,
        site,
        receivers: send.receivers.map((registration) => writer.listener(registration)),
        selfTimes: send.selfTimes as number[],
        faults: send.faults?.slice(),
        answers: send.answers?.slice(),
        heard,
        duration,
    });
}

function writeRow(writer: RecordWriter, row: Row): void {
    const { time, frame } = row;
    if (row.type === 'send') return writeSend(writer, row);
    if (row.type === 'gap') return writer.record('gap', { time, frame, cause: row.cause, count: row.count });
    if (row.type === 'scene') return writer.record('scene', { time, frame, phase: row.phase, name: row.name, uuid: row.uuid });
    const { kind, msg, text, stack, problem, send } = row;
    const bus = writer.bus(row.bus);
    writer.record('error', { time, frame, kind, bus, msg, owner: writer.party(row.owner), text, stack, problem, send });
}

/** The run as it is at this call, as the text of a recording. The text is made as it is asked for, while traffic goes on. */
export function writeRecording(live: RunTrace, mask?: SecretMask): Iterable<string> {
    const run = live.frozen();
    const { platform, device, agent, startedAt, clockStep } = run.info;
    const header: Header = { format: FORMAT, version: VERSION, platform, device, agent, startedAt, clockStep };
    let text = '';
    let lines = 0;
    const emit = (record: object): void => {
        text += `${JSON.stringify(record)}\n`;
        lines++;
    };

    function* records(): Generator<void> {
        emit(header);
        const writer = new RecordWriter(run, emit);
        yield* writer.expired(run.rowlessTraffic());
        for (const row of run.log.rows) yield writeRow(writer, mask?.row(row) ?? row);
        yield* writer.registrations();
        writer.record('end', { lines: lines + 1, masked: mask?.count || run.file?.masked || undefined });
    }

    function* chunks(): Generator<string> {
        for (const steps = records(); !steps.next().done;) {
            if (text.length < CHUNK_CHARACTERS) continue;
            yield text;
            text = '';
        }
        yield text;
    }
    return chunks();
}
