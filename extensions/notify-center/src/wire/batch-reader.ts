import { parseJson, WireError } from './frames';
import { type BatchHeader, MAX_SNAPSHOT_CHARS } from './protocol';

/** Reads a batch's parts in order, and throws a WireError at the first that is not what it should be. */
export class BatchReader {
    readonly header: BatchHeader;
    private readonly lines: string[];
    private readonly strings: unknown[];
    private readonly ops: unknown[];
    private nextOp = 0;
    private nextLine = 3;

    constructor(batch: string) {
        this.lines = batch.split('\n');
        this.header = parseHeader(this.lines[0]);
        this.strings = parseList(this.lines[1]);
        this.ops = parseList(this.lines[2]);
    }

    get hasMore(): boolean {
        return this.nextOp < this.ops.length;
    }

    /** A whole number from -1 up. */
    index(): number {
        const value = this.ops[this.nextOp++];
        if (!Number.isSafeInteger(value) || (value as number) < -1) throw new WireError('An operand is not a whole number');
        return value as number;
    }

    count(): number {
        const value = this.index();
        if (value < 0) throw new WireError('A count is negative');
        return value;
    }

    milliseconds(): number {
        return this.count() / 1000;
    }

    flag(): boolean {
        return this.count() !== 0;
    }

    text(): string {
        const value = this.strings[this.count()];
        if (typeof value !== 'string') throw new WireError('An operand names no string');
        return value;
    }

    oneOf<T>(choices: readonly T[]): T {
        const value = choices[this.count()];
        if (value === undefined) throw new WireError('An operand is out of range');
        return value;
    }

    snapshot(): string {
        const line = this.lines[this.nextLine++];
        if (line === undefined || line.length > MAX_SNAPSHOT_CHARS) throw new WireError('A payload is missing or too long');
        return line;
    }

    finish(): void {
        if (this.nextLine !== this.lines.length) throw new WireError('There are more payloads than sends');
    }
}

/** Reads the header alone, without the cost of the rest. */
export function headerOf(batch: string): BatchHeader {
    return parseHeader(batch.slice(0, batch.indexOf('\n')));
}

function parseHeader(line: string): BatchHeader {
    const header = parseList(line);
    const [run, ...counts] = header;
    if (typeof run !== 'string' || counts.length !== 5 || !counts.every((n) => Number.isSafeInteger(n) && (n as number) >= 0)) {
        throw new WireError('The header is malformed');
    }
    return header as BatchHeader;
}

function parseList(line: string | undefined): unknown[] {
    const list = parseJson(line ?? '');
    if (!Array.isArray(list)) throw new WireError('A line of the batch is not a list');
    return list;
}
