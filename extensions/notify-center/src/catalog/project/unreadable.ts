import { parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';

/** Why one file cannot be used. The rest of the project still counts. */
export class Unreadable extends Error {
    /** The messages that it seems to name. It may be their only sender or listener. */
    names: string[] = [];

    constructor(cause: string, readonly line = 1) {
        super(cause);
    }
}

export const MERGE_MARKER = '<<<<<<< ';

export function asUnreadable(error: unknown): Unreadable {
    if (error instanceof Unreadable) return error;
    const { message } = error as Error;
    return new Unreadable(/call stack/.test(message) ? 'it is nested too deeply' : message);
}

export function lineAt(text: string, offset: number, from = 0, fromLine = 1): number {
    let line = fromLine;
    for (let at = text.indexOf('\n', from); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
    return line;
}

/** For text that a parser refused: a conflict left by a merge explains more than the token that the parser stumbled on. */
export function syntaxFault(text: string, cause: string, line: number): Unreadable {
    const marker = text.search(new RegExp(`^${MERGE_MARKER}`, 'm'));
    if (marker >= 0) return new Unreadable('it has merge conflict markers', lineAt(text, marker));
    return text.includes('\0') ? new Unreadable('it is not UTF-8 text') : new Unreadable(cause, line);
}

export function jsonFault(text: string, { error, offset }: ParseError): Unreadable {
    const detail = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&').toLowerCase();
    return syntaxFault(text, `it is not valid JSON (${detail})`, lineAt(text, offset));
}

export function parseJson(text: string): unknown {
    try {
        return JSON.parse(text);
    } catch {
        if (!text.trim()) throw new Unreadable('it is empty');
        // JSON.parse words its errors differently in each Node, and does not always give a position.
        const errors: ParseError[] = [];
        parseTree(text, errors, { disallowComments: true });
        throw errors.length > 0 ? jsonFault(text, errors[0]) : syntaxFault(text, 'it is not valid JSON', 1);
    }
}
