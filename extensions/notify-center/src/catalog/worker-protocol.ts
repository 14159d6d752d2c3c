import type { FileChange } from './indexer';
import type { Patch } from './patch';
import type { ComponentClass, Progress } from './types';

export type WorkerRequest =
    | { kind: 'update'; changes: FileChange[] }
    | { kind: 'classes'; idsOrNames: string[] };

/** The worker reads the project as it starts, answers each request once and in order, and verifies files while it is idle. */
export type WorkerReply =
    | { kind: 'progress'; progress: Progress }
    /** `patch` is the JSON of a `Patch`, which the editor parses faster than it would receive the objects. */
    | { kind: 'read' | 'updated' | 'verified'; patch: string }
    | { kind: 'classes'; classes: ComponentClass[] };

export const encodePatch = (patch: Patch): string => JSON.stringify(patch);
export const decodePatch = (json: string): Patch => JSON.parse(json);
