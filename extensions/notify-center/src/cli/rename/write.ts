import { accessSync, constants, readFileSync, realpathSync, statSync } from 'fs';
import { join } from 'path';
import type { FileRewrite, RenameRequest } from '../../catalog/rename/types';
import { Journal } from './journal';
import { replaceFile } from './replace-file';
import { changedLines, undo } from './undo';

/** The files could not be put back either, so the journal stays for the next command. */
export class Unfinished extends Error {}

async function naming<Result>({ path }: FileRewrite, work: () => Result): Promise<Result> {
    try {
        return await work();
    } catch (error) {
        throw new Error(`${path} cannot be written (${(error as Error).message})`);
    }
}

/** Gives the file that the path leads to. */
function checkFile(project: string, { path, before }: FileRewrite): string {
    const file = realpathSync(join(project, path));
    // Replacing a file needs no right to write it, but a read-only one is meant to be left alone.
    accessSync(file, constants.W_OK);
    if (!readFileSync(file).equals(before)) throw new Error('it changed while the project was being read');
    return file;
}

/** Writes every file or none. `isStopped` is asked before each. */
export async function writeAll(
    project: string, { from, to }: RenameRequest, rewrites: FileRewrite[], isStopped = (): boolean => false,
): Promise<void> {
    // Linked folders can lead to one file by two paths.
    const byFile = new Map<string, FileRewrite>();
    for (const rewrite of rewrites) byFile.set(await naming(rewrite, () => checkFile(project, rewrite)), rewrite);
    const files = [...byFile.values()].map((each) => ({ path: each.path, lines: changedLines(each) }));
    const journal = new Journal(project);
    journal.open();
    const entry = { from, to, files, identity: journal.identity };
    let touched = 0;
    let failure: unknown;
    try {
        journal.claim();
        await journal.write(entry);
        for (const [file, rewrite] of byFile) {
            if (isStopped()) throw new Error('it was stopped');
            journal.showLife();
            await naming(rewrite, () => checkFile(project, rewrite));
            touched++;
            await naming(rewrite, () => replaceFile(file, rewrite.after, statSync(file).mode));
        }
    } catch (error) {
        failure = error;
    }
    try {
        if (failure) await undo(project, journal, { ...entry, files: files.slice(0, touched) });
        journal.close();
    } catch (error) {
        throw new Unfinished(((failure ?? error) as Error).message);
    }
    if (failure) throw failure;
}
