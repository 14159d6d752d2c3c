import * as v from 'valibot';
import type { PickedFile } from '../../ui/editor-port';
import { recordSchemas, type RecordType } from '../../wire/records';
import type { RunTrace } from '../model/run-trace';
import { FORMAT, headerSchema, MAX_FILE_BYTES, RecordingError, VERSION } from './format';
import { RunBuilder } from './run-builder';

const MAX_HEADER_CHARACTERS = 64 * 1024;
const MAX_LINE_CHARACTERS = 32 * 1024 * 1024;
const MAX_LINES = 3_000_000;

const LINE_END = /\r\n?|\n/;

const typedSchema = v.object({ type: v.picklist(Object.keys(recordSchemas) as RecordType[]) });

function check<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
    const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
    if (!success) throw new Error(`${v.getDotPath(issues[0]) ?? 'record'}: ${issues[0].message.slice(0, 200)}`);
    return output;
}

function decode(decoder: TextDecoder, chunk: Uint8Array): string {
    try {
        return decoder.decode(chunk, { stream: true });
    } catch {
        throw new RecordingError('binary');
    }
}

class LineReader {
    builder: RunBuilder | undefined;
    isComplete = false;
    masked = 0;
    /** Counts blank lines too, as an editor would. */
    number = 0;
    private records = 0;

    /** A last line with no line break after it is whole only if it can be read. */
    read(line: string, isUnterminated = false): void {
        if (++this.number > MAX_LINES) throw new RecordingError('oversized');
        if (line.trim() === '') return;
        this.records++;
        try {
            if (this.builder) this.readRecord(this.builder, JSON.parse(line));
            else this.readHeader(line);
        } catch (error) {
            if (error instanceof RecordingError) throw error;
            if (isUnterminated && error instanceof SyntaxError && !this.isComplete) throw new RecordingError('truncated');
            throw new RecordingError('damaged', this.number, (error as Error).message);
        }
    }

    private readHeader(line: string): void {
        if (!line.includes(`"${FORMAT}"`)) throw new RecordingError('foreign');
        const header = JSON.parse(line);
        if (header?.format !== FORMAT) throw new RecordingError('foreign');
        if (typeof header.version === 'number' && header.version > VERSION)
            throw new RecordingError('newer', 0, String(header.version));
        this.builder = new RunBuilder(check(headerSchema, header));
    }

    private readRecord(builder: RunBuilder, record: unknown): void {
        if (this.isComplete) throw new Error('there is more after the end');
        const { type } = check(typedSchema, record);
        if (type !== 'end') return builder.read(type, check(recordSchemas[type], record));
        const { lines, masked = 0 } = check(recordSchemas.end, record);
        if (lines !== this.records) throw new Error('lines are missing or were added');
        this.masked = masked;
        this.isComplete = true;
    }
}

/** Gives the whole run or throws a RecordingError; never a part of it. */
export async function readRecording(file: PickedFile, onProgress?: (share: number) => void): Promise<RunTrace> {
    if (file.size > MAX_FILE_BYTES) throw new RecordingError('oversized');
    const reader = new LineReader();
    const decoder = new TextDecoder('utf-8', { fatal: true });
    let rest = '';
    let endedInCr = false;
    let bytes = 0;
    for await (const chunk of file.chunks()) {
        if ((bytes += chunk.length) > MAX_FILE_BYTES) throw new RecordingError('oversized');
        const text = decode(decoder, chunk);
        const lines = text.split(LINE_END);
        // A chunk can end in the middle of a CRLF.
        if (endedInCr && text.startsWith('\n')) lines.shift();
        endedInCr = text.endsWith('\r');
        lines[0] = rest + lines[0];
        rest = lines.pop()!;
        for (const line of lines) reader.read(line);
        if (!reader.builder && rest.length > MAX_HEADER_CHARACTERS) throw new RecordingError('foreign');
        if (rest.length > MAX_LINE_CHARACTERS) throw new RecordingError('oversized');
        onProgress?.(bytes / file.size);
    }
    reader.read(rest, true);
    if (!reader.builder) throw new RecordingError('foreign');
    if (!reader.isComplete) throw new RecordingError('truncated');
    return reader.builder.finish(file.name, reader.masked);
}
