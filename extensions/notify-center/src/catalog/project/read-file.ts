import { closeSync, fstatSync, openSync, readSync } from 'fs';
import { TextDecoder } from 'util';
import { Unreadable } from './unreadable';

const MEGABYTE = 1024 * 1024;
const SHARED = Buffer.allocUnsafe(2 * MEGABYTE);
const decoder = new TextDecoder();

/**
 * The bytes are valid only until the next read. Most files are looked at once and dropped, and giving each its own buffer
 * costs more than the look.
 */
export function readBytes(file: string, limitMegabytes: number): Buffer {
    const descriptor = openSync(file, 'r');
    try {
        let buffer = SHARED;
        let length = 0;
        for (;;) {
            const count = readSync(descriptor, buffer, length, buffer.length - length, null);
            if (count === 0) return buffer.subarray(0, length);
            length += count;
            if (length === buffer.length) {
                const size = Math.max(length, fstatSync(descriptor).size);
                if (size > limitMegabytes * MEGABYTE) throw new Unreadable(`it is larger than ${limitMegabytes} MB`);
                buffer = Buffer.concat([buffer], size + 1);
            }
        }
    } finally {
        closeSync(descriptor);
    }
}

export function textOf(bytes: Buffer): string {
    return decoder.decode(bytes);
}

/** For metas and settings. */
export function readSmallText(file: string): string {
    return textOf(readBytes(file, 2));
}
