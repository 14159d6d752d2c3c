/** Keeps the .meta that Creator gives the pairing's folder out of git. It holds no secret, but would be noise in a commit. */
import { existsSync, readFileSync, rmSync, writeFileSync } from 'fs';
import { join } from 'path';

const IGNORE_FILE = 'assets/.gitignore';
const RULE = '/notify-center-pairing*';
const RULE_OF_RELEASE_2 = '/notify-center-pairing.ts*';
/** A file of our own making ignores itself too, and so leaves nothing to commit. */
const OWN_FILE = `/.gitignore\n${RULE}\n`;

/** As latin1, which gives back every byte as it was. */
const readRules = (file: string): string => readFileSync(file, 'latin1').replace(RULE_OF_RELEASE_2, RULE);

const newlineOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');

export function addIgnoreRule(project: string): void {
    const file = join(project, IGNORE_FILE);
    const text = existsSync(file) ? readRules(file) : OWN_FILE;
    const addition = text.endsWith('\n') ? RULE + newlineOf(text) : newlineOf(text) + RULE;
    writeFileSync(file, text.split(/\r?\n/).includes(RULE) ? text : text + addition, 'latin1');
}

export function removeIgnoreRule(project: string): void {
    const file = join(project, IGNORE_FILE);
    const text = existsSync(file) ? readRules(file) : '';
    if (text === OWN_FILE) return rmSync(file);
    const rest = text.split(newlineOf(text)).filter((line) => line !== RULE).join(newlineOf(text));
    if (rest !== text) writeFileSync(file, rest, 'latin1');
}
