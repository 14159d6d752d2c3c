import { parseStack } from 'error-stack-parser-es/lite';
import type { SourceFrame } from '../wire/records';

const MAX_LINES = 50;
const MAX_LINE_LENGTH = 1000;

/** A stack's frames as it names them, before any source map. */
export function rawFrames(stack: string): SourceFrame[] {
    const lines = stack.split(/\r?\n/, MAX_LINES).filter((line) => line.length <= MAX_LINE_LENGTH);
    return parseStack(lines.join('\n')).flatMap(({ function: name = '', file, line = 0, col: column = 1 }) => {
        const isPlace = file && line > 0 && Number.isSafeInteger(line) && Number.isSafeInteger(column);
        return isPlace ? [{ name, file, line, column, mapped: false, own: false }] : [];
    });
}
