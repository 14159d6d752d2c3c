/** Turns the places that spell a name into new bytes. Whatever the new name holds, it is written as text. */
import { visit } from 'jsonc-parser';
import type { JsonPath } from '../assets/saved-asset';
import type { Spelling } from '../contribution';
import { isNumeric } from '../patterns';
import { lineAt } from '../project/unreadable';
import type { Place } from '../types';
import type { Code } from './code/code';
import { excerptOf, parentOf, placeOfNode } from './code/tree';
import type { Edit } from './types';

const FIRST_NON_ASCII = 0x80;
const BOM = Buffer.from('\ufeff');
const IDENTIFIER = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;

const escapeUnit = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

function inQuotes(name: string, quote: string): string {
    const escaped = JSON.stringify(name).slice(1, -1).replace(/\\"|\\./g, (pair) => (pair === '\\"' ? '"' : pair));
    const special = quote === '`' ? /`|\$(?=\{)/g : new RegExp(quote, 'g');
    return quote + escaped.replace(special, '\\$&').replace(/[\u2028\u2029\ufffd]/g, escapeUnit) + quote;
}

function respelt(before: string, form: Spelling['form'], name: string): string {
    if (form === 'comment') return name;
    if (/^['"`]/.test(before)) return inQuotes(name, before[0]);
    if (form === 'key') return IDENTIFIER.test(name) || (isNumeric(name) && Number(name) >= 0) ? name : inQuotes(name, '\'');
    if (!isNumeric(name)) return inQuotes(name, '\'');
    if (!/^0x/i.test(before) || !/^\d+$/.test(name)) return name;
    const digits = Number(name).toString(16).padStart(before.length - 2, '0');
    return before.slice(0, 2) + (/[a-f]/.test(before) ? digits : digits.toUpperCase());
}

export function scriptEdit(text: string, { path, line, start, end, form }: Spelling, name: string): Edit {
    const before = text.slice(start, end);
    return { place: { path, line }, start, end, before, after: respelt(before, form, name) };
}

/** In `enum Op { Login = 1000, Chat }`, Chat counts on from Login. Writing its number out keeps it where it is. */
export function pinNextMember(code: Code, spelling: Spelling): Edit[] {
    const literal = spelling.form === 'literal' ? code.literalAt(spelling) : undefined;
    const list = literal?.type === 'NumericLiteral' ? parentOf(parentOf(literal)) : undefined;
    if (literal?.type !== 'NumericLiteral' || list?.type !== 'TSEnumDeclaration') return [];
    const next = list.members[list.members.findIndex(({ initializer }) => initializer === literal) + 1];
    if (!next || next.initializer) return [];
    const before = excerptOf(next);
    return [{ place: placeOfNode(next), start: next.start!, end: next.end!, before, after: `${before} = ${literal.value + 1}` }];
}

export interface JsonValue {
    at: JsonPath;
    value: string;
    start: number;
    end: number;
    line: number;
}

/** The strings and numbers of a JSON text that are this name, give or take the spaces that our components trim. */
export function valuesNamed(text: string, name: string): JsonValue[] {
    const found: JsonValue[] = [];
    let last = { start: 0, line: 1 };
    visit(text, {
        onLiteralValue(value, start, length, _line, _column, pathOf) {
            if (String(value).trim() !== name) return;
            last = { start, line: lineAt(text, start, last.start, last.line) };
            found.push({ ...last, end: start + length, value: String(value), at: pathOf() });
        },
    });
    return found;
}

export function jsonEdit(text: string, { value, start, end, line }: JsonValue, place: Place, name: string): Edit {
    const after = JSON.stringify(value.replace(value.trim(), () => name));
    return { place: { ...place, line }, start, end, before: text.slice(start, end), after };
}

/**
 * Bytes that are not UTF-8 decode to fewer or more characters than they are. Each ASCII byte is one ASCII character all the same,
 * so counting those carries rising offsets in the text over to the bytes.
 */
function byteOffsets(text: string, bytes: Buffer): (offset: number) => number {
    let inText = 0;
    let inBytes = bytes.subarray(0, BOM.length).equals(BOM) ? BOM.length : 0;
    return (offset) => {
        for (let at = inText; at < offset; at++) {
            const code = text.charCodeAt(at);
            if (code >= FIRST_NON_ASCII) continue;
            inText = at + 1;
            inBytes = bytes.indexOf(code, inBytes) + 1;
        }
        return inBytes + Buffer.byteLength(text.slice(inText, offset));
    };
}

/** Every byte outside the edits stays as it is. */
export function applyEdits(bytes: Buffer, text: string, edits: Edit[]): Buffer {
    const offsetOf = byteOffsets(text, bytes);
    const pieces: Buffer[] = [];
    let kept = 0;
    for (const { start, end, after } of [...edits].sort((a, b) => a.start - b.start)) {
        pieces.push(bytes.subarray(kept, offsetOf(start)), Buffer.from(after));
        kept = offsetOf(end);
    }
    return Buffer.concat([...pieces, bytes.subarray(kept)]);
}
