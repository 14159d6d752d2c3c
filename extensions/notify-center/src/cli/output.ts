import { RELATIONS } from '../catalog/rules/rule';
import type { Finding, Place } from '../catalog/types';

/** Names come from the project's files. A control character in one could start a new line or drive the terminal. */
export function printable(line: string): string {
    return line.replace(/\p{Cc}/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const asText = (lines: string[]): string => lines.map((line) => `${printable(line)}\n`).join('');

export function printLines(lines: string[]): void {
    process.stdout.write(asText(lines));
}

/** For what is said about the result, which a program that reads the result does not want. */
export function printNotes(lines: string[]): void {
    process.stderr.write(asText(lines));
}

export function printJson(value: unknown): void {
    process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
}

export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

export const nodeSuffix = ({ nodePath }: Place): string => (nodePath === undefined ? '' : ` [${nodePath}]`);

export function findingLine(finding: Finding): string {
    const { path, line, severity, code, text } = finding;
    return `${path}:${line}: ${severity} ${code} ${text}${nodeSuffix(finding)}`;
}

export const placeText = (place: Place): string => `${place.path}:${place.line}${nodeSuffix(place)}`;

/** A finding's other places, and its corrected call. */
export function adviceLines({ related = [], fix }: Finding): string[] {
    return [...related.map((place) => `${RELATIONS[place.relation].en} ${placeText(place)}`), ...(fix ? [`write ${fix}`] : [])];
}

/** Nothing at all when there are no lines. */
export function section(title: string, lines: string[]): string[] {
    return lines.length === 0 ? [] : [title, ...lines.map((line) => `  ${line}`), ''];
}
