import type { Place } from '../catalog/types';

/** Names come from the project's files. A control character in one could start a new line or drive the terminal. */
function printable(line: string): string {
    return line.replace(/\p{Cc}/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function printLines(lines: string[]): void {
    process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function printJson(value: unknown): void {
    process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
}

export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

export const nodeSuffix = ({ nodePath }: Place): string => (nodePath === undefined ? '' : ` [${nodePath}]`);
