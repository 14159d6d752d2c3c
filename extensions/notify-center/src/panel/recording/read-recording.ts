import * as v from 'valibot';
import type { PickedFile } from '../../ui/editor-port';
import type { RunTrace } from '../model/run-trace';
import { FORMAT, headerSchema, MAX_FILE_BYTES, RecordingError, recordSchemas, type RecordType, VERSION } from './format';
import { RunBuilder } from './run-builder';

const MAX_HEADER_CHARACTERS = 64 * 1024;
const MAX_LINE_CHARACTERS = 32 * 1024 * 1024;
const MAX_LINES = 3_000_000;

function check<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
    const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
    if (!success) throw new Error(`${v.getDotPath(issues[0]) ?? 'record'}: ${issues[0].message.slice(0, 200)}`);
    return output;
}

/** Windows tools that rewrite a text file often leave it in UTF-16. The decoder drops the byte order mark. */
function decoderFor([first, second]: Uint8Array): TextDecoder {
    const encoding = first === 0xff && second === 0xfe ? 'utf-16le' : first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
    return new TextDecoder(encoding, { fatal: true });
}

class LineReader {
    builder: RunBuilder | undefined;
    isComplete = false;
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

    private readRecord(builder: RunBuilder, record: { type?: unknown } | null): void {
        if (this.isComplete) throw new Error('there is more after the end');
        if (typeof record?.type !== 'string') throw new Error('a record has no type');
        // Later releases may add kinds of record that this one can do without.
        if (!Object.prototype.hasOwnProperty.call(recordSchemas, record.type)) return;
        const type = record.type as RecordType;
        if (type !== 'end') return builder[type](check(recordSchemas[type], record) as never);
        if (check(recordSchemas.end, record).lines !== this.records) throw new Error('lines are missing or were added');
        this.isComplete = true;
    }
}

/** Gives the whole run or throws a RecordingError; never a part of it. */
export async function readRecording(file: PickedFile, onProgress?: (share: number) => void): Promise<RunTrace> {
    if (file.size > MAX_FILE_BYTES) throw new RecordingError('oversized');
    const reader = new LineReader();
    let decoder: TextDecoder | undefined;
    let rest = '';
    let bytes = 0;
    for await (const chunk of file.chunks()) {
        if ((bytes += chunk.length) > MAX_FILE_BYTES) throw new RecordingError('oversized');
        decoder ??= decoderFor(chunk);
        let lines: string[];
        try {
            lines = decoder.decode(chunk, { stream: true }).split('\n');
        } catch {
            const isOurs = reader.builder !== undefined || new TextDecoder().decode(chunk.subarray(0, 100)).includes(FORMAT);
            throw isOurs ? new RecordingError('damaged', 0, 'it is not UTF-8') : new RecordingError('foreign');
        }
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
    reader.builder.run.file = file.name;
    return reader.builder.run;
}
