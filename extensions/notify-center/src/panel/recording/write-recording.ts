import { entryOf } from '../../history/collections';
import { RecordWriter } from '../../history/records/record-writer';
import { type Fields, textRewriter } from '../../history/records/rewrite-texts';
import type { Row } from '../../history/row';
import { callsOf } from '../../history/stacks';
import { bytesOfEvent } from '../../history/weight';
import { messageKey, NOTIFY_CENTER, type Send } from '../../wire/events';
import type { RecordType, SourceFrame } from '../../wire/records';
import type { RunTrace } from '../model/run-trace';
import type { NameOf } from '../wording';
import { FORMAT, type Header, MAX_FILE_BYTES, MAX_ROW_BYTES, RecordingError, VERSION } from './format';
import { hidingRules } from './hiding';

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

/** Gives every record between the header and the end to `emit`, and yields after each row. */
function* writeRun(run: RunTrace, emit: (type: RecordType, record: Fields) => void): Generator<void> {
    const writer = new RecordWriter(run, (record: Fields) => emit(record.type, record));
    yield* writer.expired(run.rowlessTraffic());
    for (const row of run.log.rows) yield writeRow(writer, row);
    yield* writer.registrations();
}

/** A call site has no message. */
function withoutMessage(stack: string, { text }: Fields): string {
    return text === undefined ? stack : callsOf({ text, stack });
}

/** The stacks whose frames a recording of this run holds. It yields often, since a run can be long. */
export function* findStacks(run: RunTrace): Generator<void, Set<string>> {
    const stacks = new Set<string>();
    yield* writeRun(run, textRewriter({
        stack(stack, holder) {
            stacks.add(withoutMessage(stack, holder));
            return stack;
        },
    }));
    stacks.delete('');
    return stacks;
}

export interface RecordingOptions {
    /** Without this, every text from the game is hidden. */
    keepsTexts?: boolean;
    /** For each of `findStacks`. */
    frames?: ReadonlyMap<string, SourceFrame[]>;
    /** A message that is a number says that it carries a secret only by its enum member's name. */
    nameOf?: NameOf;
}

function headerOf({ info, file, shownFrom }: RunTrace, hides: boolean): Header {
    const { platform, device, agent, startedAt, clockStep, holds } = info;
    const textsHidden = hides || file?.textsHidden || undefined;
    const afterClear = shownFrom > 0 || file?.afterClear || undefined;
    return { format: FORMAT, version: VERSION, platform, device, agent, startedAt, clockStep, holds, textsHidden, afterClear };
}

/** The run as it is at this call, as the text of a recording. The text is made as it is asked for, while traffic goes on. */
export function writeRecording(live: RunTrace, { keepsTexts, frames, nameOf }: RecordingOptions = {}): Iterable<string> {
    const run = live.frozen();
    // Marks that were hidden again would lose their texts' lengths.
    const hides = !keepsTexts && !run.file?.textsHidden;
    const places = new Map<string, string>();
    const busKeys: string[] = [];
    let text = `${JSON.stringify(headerOf(run, hides))}\n`;
    let lines = 1;
    let rowBytes = run.log.bytes;

    const placeOf = (stack: string): string => stack && entryOf(places, stack, () => {
        emit('stack', { text: stack, frames: frames?.get(stack) ?? [] });
        return String(places.size);
    });
    const nameIn = ({ bus, msg }: Fields): string => nameOf?.(messageKey(busKeys[bus] ?? NOTIFY_CENTER.key, msg)) ?? msg;
    const rewrite = textRewriter({
        ...hides && hidingRules(nameIn),
        stack: (stack, holder) => placeOf(withoutMessage(stack, holder)),
    });

    function emit(type: RecordType, record: Fields): void {
        const fields = rewrite(type, record);
        if (type === 'bus') busKeys.push(record.key);
        if (type === 'send') rowBytes += bytesOfEvent({ ...fields, type } as Send) - bytesOfEvent(record as Send);
        text += `${JSON.stringify({ type, ...fields })}\n`;
        lines++;
    }

    function* chunks(): Generator<string> {
        let characters = 0;
        for (const steps = writeRun(run, emit); !steps.next().done;) {
            // A file that no panel would open is not written.
            if (rowBytes > MAX_ROW_BYTES || characters > MAX_FILE_BYTES) throw new RecordingError('oversized');
            if (text.length < CHUNK_CHARACTERS) continue;
            characters += text.length;
            yield text;
            text = '';
        }
        emit('end', { lines: lines + 1, masked: run.file?.masked || undefined });
        yield text;
    }
    return chunks();
}
