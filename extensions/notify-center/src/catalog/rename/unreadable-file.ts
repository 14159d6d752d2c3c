import { asUnreadable } from '../project/unreadable';
import type { Remark } from './types';

/** A rename reads more files than the catalog does, and ends at the first that it cannot read. */
export class UnreadableFile extends Error {
    constructor(readonly remark: Remark) {
        super(remark.text);
    }
}

export function reading<Result>(path: string, read: () => Result): Result {
    try {
        return read();
    } catch (error) {
        const { message, line } = asUnreadable(error);
        throw new UnreadableFile({ place: { path, line }, text: `cannot be read: ${message}` });
    }
}
