import type { Finding, FindingCode, Place, UnknownUse, Use } from './types';

/** One thing that a file says about one message. */
export interface Mention {
    name: string;
    use?: Use;
    declaration?: Place;
    alias?: string;
    payloadType?: string;
    doc?: string;
    external?: boolean;
    /** It comes from `interface Messages`, whose doc comment wins over a constant's. */
    isTyped?: boolean;
}

/** All that one file adds to the catalog. */
export interface Contribution {
    mentions: Mention[];
    unknown: UnknownUse[];
    errors: Finding[];
}

export const emptyContribution = (): Contribution => ({ mentions: [], unknown: [], errors: [] });

export function placeOf({ path, line, uuid, nodePath, nodeUuid }: Place): Place {
    return { path, line, uuid, nodePath, nodeUuid };
}

export function errorAt(place: Place, code: FindingCode, text: string, details?: Pick<Finding, 'msg' | 'suggestion'>): Finding {
    return { ...placeOf(place), severity: 'error', code, text, ...details };
}

export const quoted = (name: string): string => JSON.stringify(name);

export const hintFor = (suggestion: string | undefined): string => (suggestion ? `; did you mean ${quoted(suggestion)}?` : '');

export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const byPlace = (a: Place, b: Place): number => compareText(a.path, b.path) || a.line - b.line;
