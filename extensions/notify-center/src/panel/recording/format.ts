import * as v from 'valibot';
import { amount } from '../../wire/records';
import { runIdentity } from '../../wire/frames';

/** docs/recording-format.md describes the file. A change that older readers would misread needs a new version. */

export const FORMAT = 'notify-center-recording';
export const VERSION = 2;
export const EXTENSION = 'jsonl';
export const MAX_FILE_BYTES = 1024 * 1024 * 1024;

export const headerSchema = v.object({
    format: v.literal(FORMAT),
    version: v.picklist([1, VERSION]),
    platform: runIdentity.entries.platform,
    device: v.optional(v.string()),
    agent: v.string(),
    startedAt: amount,
    clockStep: amount,
});

export type Header = v.InferOutput<typeof headerSchema>;

export type RecordingProblem = 'binary' | 'foreign' | 'newer' | 'truncated' | 'oversized' | 'damaged';

/** `detail` is the version of a newer file, or what is wrong on a damaged line. */
export class RecordingError extends Error {
    constructor(
        readonly problem: RecordingProblem,
        readonly line = 0,
        readonly detail = '',
    ) {
        super(`The recording is ${problem}${line > 0 ? ` at line ${line}` : ''}${detail && `: ${detail}`}`);
    }
}
