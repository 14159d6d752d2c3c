import { RULES } from './rules';
import type { Relation } from './rules/rule';
import type { Bus, BusKind, Finding, FindingCode, Place, RelatedPlace, Role, UnknownUse, UnplacedCall, Use } from './types';

/** One thing that a file says about one message. */
export interface Mention {
    name: string;
    /** The bus's id. Absent for `@external-messages`, which speaks for every bus. */
    bus?: string;
    use?: Use;
    /** Present with `use`. */
    role?: Role;
    /** The use takes a name such as `a.*` letter for letter, as an emitter does. */
    literal?: boolean;
    declaration?: Place;
    alias?: string;
    /** The alias is only a part of the name. */
    isPart?: boolean;
    /** The name is a number that this member of an enum spells out. `enumId` differs between any two enums. */
    enumMember?: { enumId: string; label: string };
    payloadType?: string;
    doc?: string;
    external?: boolean;
    /** It comes from `interface Messages`, whose doc comment wins over a constant's. */
    isTyped?: boolean;
}

/**
 * There may be a send or a listener that the catalog cannot pin down. A warning that rests on there being none is not raised.
 * Each absent field stands for "any".
 */
export interface Doubt {
    role: 'send' | 'listen';
    bus?: string;
    kind?: BusKind;
    className?: string;
    name?: string;
    /** With no `name`: how the name is known to start. */
    prefix?: string;
    /** The line that is responsible. */
    place: Place;
}

/** A call that looks like a bus's, and reaches none. */
export interface LookAlike {
    /** What it is called on. A global or a package's object has no place. */
    subject: { id: string; name: string; place?: Place };
    role: Role;
    api: string;
    nameAt: number;
    name: string;
    /** Even with no send in sight, it speaks for a bus: the project's own code takes a constant and a function. */
    isTelling: boolean;
    place: Place;
}

/** `// notify-center-ignore never-sent, never-heard`, which covers the line that it ends or else the next line. */
export interface Silence {
    /** The line that it covers. */
    line: number;
    codes: string[];
}

/** All that one file adds to the catalog. */
export interface Contribution {
    /** Each bus that `mentions` and `unknown` name, NotifyCenter included. Files that name one id describe it alike. */
    buses: Bus[];
    mentions: Mention[];
    /** Calls on a known bus with a computed name, removals included. */
    unknown: UnknownUse[];
    unplaced: UnplacedCall[];
    lookAlikes: LookAlike[];
    doubts: Doubt[];
    /** What the file shows by itself, of either severity. */
    findings: Finding[];
    silences: Silence[];
}

/** Offsets into the text that `textOf` decodes, which has no BOM. */
export interface TextRange {
    path: string;
    line: number;
    start: number;
    end: number;
}

/** Where a script spells a message's name. */
export interface Spelling extends TextRange {
    /**
     * `literal`: a string, template or number, with its quotes. `key`: an unquoted key of `Messages`. `comment`: a word of an
     * `@external-messages` line, without any quotes.
     */
    form: 'literal' | 'key' | 'comment';
}

export function emptyContribution(): Contribution {
    return { buses: [], mentions: [], unknown: [], unplaced: [], lookAlikes: [], doubts: [], findings: [], silences: [] };
}

/** What cannot be read may both send and listen. */
export function eitherEnd(doubt: Omit<Doubt, 'role'>): Doubt[] {
    return [{ role: 'send', ...doubt }, { role: 'listen', ...doubt }];
}

export function placeOf({ path, line, uuid, nodePath, nodeUuid }: Place): Place {
    return { path, line, uuid, nodePath, nodeUuid };
}

export type FindingDetails = Omit<Finding, keyof Place | 'severity' | 'code' | 'text'>;

export function findingAt(place: Place, code: FindingCode, text: string, details?: FindingDetails): Finding {
    return { ...placeOf(place), severity: RULES[code].level, code, text, ...details };
}

export const relatedAt = (relation: Relation, place: Place): RelatedPlace => ({ ...placeOf(place), relation });

export const quoted = (name: string): string => JSON.stringify(name);

export const hintFor = (suggestion: string | undefined): string => (suggestion ? `; did you mean ${quoted(suggestion)}?` : '');

export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const byPlace = (a: Place, b: Place): number => compareText(a.path, b.path) || a.line - b.line;
