import * as v from 'valibot';
import { HISTORY_LIMITS } from '../../history/policy';
import { hold, runIdentity } from '../../wire/frames';
import { amount } from '../../wire/records';

/** docs/recording-format.md describes the file. A change that older readers would misread needs a new version. */

export const FORMAT = 'notify-center-recording';
export const VERSION = 3;
export const EXTENSION = 'jsonl';
export const MAX_FILE_BYTES = 1024 * 1024 * 1024;
/** A file's rows may be estimated higher now than by the release that wrote it, and marks are longer than short texts. */
export const MAX_ROW_BYTES = 2 * HISTORY_LIMITS.bytes;

export const headerSchema = v.object({
    format: v.literal(FORMAT),
    version: v.picklist([1, 2, VERSION]),
    platform: runIdentity.entries.platform,
    device: v.optional(v.string()),
    agent: v.string(),
    startedAt: amount,
    clockStep: amount,
    holds: v.optional(v.array(hold)),
    textsHidden: v.optional(v.boolean()),
    afterClear: v.optional(v.boolean()),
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
