/**
 * A survey is the little that is kept of every script: which words it calls, assigns and constructs. It is plain data, so any
 * thread can make it. The surveys together say which scripts are worth lowering to facts.
 */
import type { File } from '@babel/types';
import { textOf } from '../project/read-file';
import { asUnreadable, MERGE_MARKER, Unreadable } from '../project/unreadable';
import { KEYS } from './keys';
import { globalsIn, isGenerated } from './lower/generated';
import { Surveyor } from './surveyor';
import { hasBusTag, hasTags } from './syntax/comments';
import { parseScript } from './syntax/parse';

const MEGABYTE = 1024 * 1024;
const LIMIT_MEGABYTES = 16;
/** A larger script is data or generated code. Its tree would take over a hundred times its size. */
export const LARGE_SCRIPT = MEGABYTE;
/** A larger `.js` file is somebody else's library, and a larger script with no code in it is a table. */
const SIZEABLE = 100 * 1024;
const OUR_SIGNS = ['NotifyCenter', 'notify-center', 'registMsg', '@external-messages'];
/** In bytes read as Latin-1, with any type arguments after it. */
const WORD_AT_END = /(?<![\w$\x80-\xff])([\w$\x80-\xff]+)(?:<[^()]*>)?$/;
const MAX_WORD_LENGTH = 64;
/** A library is one file, and imports nothing from the game around it. */
const IMPORTS_NEIGHBOUR = /^(import\b[^'"\n]*|\} from )['"](\.|db:)/m;

export interface Survey {
    path: string;
    keys: string[];
    /** The modules that it loads before it runs, in order. An import that only gives types is not one. */
    imports: string[];
    size: number;
    /** If not, its keys come from its text. */
    isParsed: boolean;
    /** It is typings or somebody else's code, and does not name us. */
    isLibrary: boolean;
    /** It is protobufjs's output, of which only the enums are read. */
    isGenerated?: boolean;
    fault?: { cause: string; line: number };
}

export function wordsUsedIn({ keys }: Survey): string[] {
    const prefix = KEYS.uses('');
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** For a script that is not parsed. The keys only lead to a closer look, so too many do no harm. */
function keysByText(bytes: Buffer): string[] {
    const keys = new Set<string>();
    const text = bytes.toString('latin1');
    for (const { index, 0: sign } of text.matchAll(/\(|=(?![=>])/g)) {
        const before = text.slice(Math.max(0, index! - MAX_WORD_LENGTH), index);
        const word = WORD_AT_END.exec(sign === '(' ? before : before.trimEnd())?.[1];
        if (word) keys.add((sign === '(' ? KEYS.uses : KEYS.assigns)(Buffer.from(word, 'latin1').toString()));
    }
    if (OUR_SIGNS.some((sign) => text.includes(sign))) keys.add(KEYS.addressesUs);
    return [...keys];
}

function isOnlyData(bytes: Buffer): boolean {
    return bytes.length > SIZEABLE && !/[\w$>\]]\s?\(|\bclass\s|\bimport\b|@|notify-center/.test(bytes.toString('latin1'));
}

export function parseBytes(path: string, bytes: Buffer): { text: string; file: File } {
    if (bytes.length > LIMIT_MEGABYTES * MEGABYTE) throw new Unreadable(`it is larger than ${LIMIT_MEGABYTES} MB`);
    const text = textOf(bytes);
    return { text, file: parseScript(path, text) };
}

/** Also gives the tree, where it made one. */
export function surveyWithTree(path: string, bytes: Buffer): { survey: Survey; text?: string; file?: File } {
    const size = bytes.length;
    const isLargeJs = path.endsWith('js') && size > SIZEABLE;
    const looksForeign = /\.(d\.ts|min\.js)$/.test(path) || (isLargeJs && !IMPORTS_NEIGHBOUR.test(textOf(bytes)));
    const survey: Survey = { path, keys: [], imports: [], size, isParsed: false, isLibrary: false };
    if (isGenerated(path, bytes) && !OUR_SIGNS.some((sign) => bytes.includes(sign))) {
        return { survey: { ...survey, keys: globalsIn(bytes).map(KEYS.makesGlobal), isLibrary: true, isGenerated: true } };
    }
    if (looksForeign || size > LARGE_SCRIPT || isOnlyData(bytes)) {
        const isDamaged = bytes.includes(`\n${MERGE_MARKER}`) || (!looksForeign && bytes.includes(0));
        if (!isDamaged && !OUR_SIGNS.some((sign) => bytes.includes(sign))) {
            return { survey: looksForeign ? { ...survey, isLibrary: true } : { ...survey, keys: keysByText(bytes) } };
        }
    }
    try {
        const { text, file } = parseBytes(path, bytes);
        const surveyor = new Surveyor();
        file.program.body.forEach(surveyor.visit);
        if (file.comments?.some(({ value }) => hasTags(value))) surveyor.keys.add(KEYS.addressesUs);
        if (file.comments?.some(({ value }) => hasBusTag(value))) surveyor.keys.add(KEYS.hasBusTag);
        survey.isParsed = true;
        survey.keys = surveyor.allKeys();
        survey.imports = surveyor.imports.filter(({ isLoaded }) => isLoaded).map(({ from }) => from);
        return { survey, text, file };
    } catch (error) {
        const { message: cause, line } = asUnreadable(error);
        return { survey: { ...survey, keys: keysByText(bytes), fault: { cause, line } } };
    }
}

export function surveyScript(path: string, bytes: Buffer): Survey {
    return surveyWithTree(path, bytes).survey;
}

/** A guess from the bytes, for sharing out the work: a script that uses a bus is best read where its facts are needed. */
export function isLikelyUser(bytes: Buffer): boolean {
    return /notify-center|NotifyCenter|\.(?:on|once|emit|dispatchEvent)\(/.test(bytes.toString('latin1'));
}
