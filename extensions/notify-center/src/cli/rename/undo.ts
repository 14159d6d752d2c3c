/** Puts back what an unfinished rename changed. It goes line by line, since the user may have gone on working in between. */
import { existsSync, readFileSync, realpathSync, rmSync, statSync } from 'fs';
import { join, sep } from 'path';
import { quoted } from '../../catalog/contribution';
import type { FileRewrite } from '../../catalog/rename/types';
import { JOURNAL_FOLDER, Journal, type ChangedLine, type Entry } from './journal';
import { draftBeside, replaceFile } from './replace-file';

const linesOf = (bytes: Uint8Array): string[] => Buffer.from(bytes).toString('latin1').split('\n');

/** A new name never has a line break in it, so the lines keep their numbers. */
export function changedLines({ before, after }: FileRewrite): ChangedLine[] {
    const old = linesOf(before);
    return linesOf(after).flatMap((line, index) => (line === old[index] ? [] : [{ index, before: old[index], after: line }]));
}

/** Says whether every line was found, in its old form or its new one. */
async function undoFile(file: string, changes: ChangedLine[]): Promise<boolean> {
    rmSync(draftBeside(file), { force: true });
    const bytes = readFileSync(file);
    const lines = linesOf(bytes);
    const isInPlace = changes.every(({ index, before, after }) => lines[index] === before || lines[index] === after);
    let isWhole = true;
    for (const { index, before, after } of changes) {
        const at = isInPlace ? index : lines.indexOf(after);
        if (at >= 0) lines[at] = before;
        else isWhole &&= lines.includes(before);
    }
    const undone = Buffer.from(lines.join('\n'), 'latin1');
    if (!undone.equals(bytes)) await replaceFile(file, undone, statSync(file).mode);
    return isWhole;
}

/** Gives a note for each file that could not be put back. */
export async function undo(project: string, journal: Journal, { files, from, to, identity }: Entry): Promise<string[]> {
    const notes: string[] = [];
    for (const { path, lines } of files) {
        journal.showLife();
        const file = existsSync(join(project, path)) ? realpathSync(join(project, path)) : undefined;
        // A link may lead out of the project. Only a journal that was made here is trusted there.
        const mayWrite = file?.startsWith(realpathSync(project) + sep) || identity === journal.identity;
        if (file && mayWrite && await undoFile(file, lines)) continue;
        notes.push(`${path} could not be put back. If it has ${quoted(to)}, change that back to ${quoted(from)}.`);
    }
    return notes;
}

/** Gives what the user should be told. Throws while another process is writing, or if the files cannot be put back. */
export async function undoInterrupted(project: string): Promise<string[]> {
    const journal = new Journal(project);
    if (!journal.exists) return [];
    const { writer } = journal;
    if (writer) throw new Error(`a rename is being written in this project (process ${writer}); wait for it to end`);
    try {
        journal.claim();
        const entry = journal.read();
        const notes = entry ? await undo(project, journal, entry) : [];
        journal.close();
        if (!entry) return [];
        return [`A rename of ${quoted(entry.from)} to ${quoted(entry.to)} was interrupted. It is now undone.`, ...notes];
    } catch (error) {
        throw new Error(`an interrupted rename, recorded in ${JOURNAL_FOLDER}, cannot be undone: ${(error as Error).message}`);
    }
}
