import type { Place } from '../types';

/** One place in one file, as a key. */
export const keyOf = ({ path, start }: { path: string; start: number }): string => `${path}:${start}`;

export interface RenameRequest {
    from: string;
    to: string;
    /** A bus's name or id. */
    bus?: string;
}

/** Something to tell the user, at a place where there is one. */
export interface Remark {
    text: string;
    place?: Place;
}

/** A range of the text that `textOf` decodes, and what replaces it. */
export interface Edit {
    place: Place;
    start: number;
    end: number;
    before: string;
    after: string;
}

export interface FileRewrite {
    path: string;
    before: Uint8Array;
    after: Uint8Array;
}

export type RenamePlan =
    | { refusals: Remark[] }
    /** With any risk, the files are written only if the user forces it. */
    | { busLabel: string; edits: Edit[]; files: FileRewrite[]; risks: Remark[] };
