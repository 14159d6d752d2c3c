/**
 * The record of a rename that is being written. While it exists the rename has not happened, and whoever finds it abandoned puts
 * the old lines back. It is a folder, since making one is a lock on every platform.
 */
import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'fs';
import { join } from 'path';
import * as v from 'valibot';
import { isRunning } from '../is-running';
import { replaceFile } from './replace-file';

export const JOURNAL_FOLDER = '.notify-center-rename';

/** Longer than the writing of one file can take. After it, a running process with the same id is some other program. */
const ABANDONED_MS = 2 * 60_000;

/** The texts are bytes read as Latin-1, so they are the same in any encoding. */
const ChangedLine = v.object({ index: v.number(), before: v.string(), after: v.string() });
const Entry = v.object({
    from: v.string(),
    to: v.string(),
    /** The journal's `identity` when it was written. */
    identity: v.string(),
    files: v.array(v.object({ path: v.string(), lines: v.array(ChangedLine) })),
});

export type ChangedLine = v.InferOutput<typeof ChangedLine>;
export type Entry = v.InferOutput<typeof Entry>;

export class Journal {
    private readonly folder: string;
    private readonly owner: string;
    private readonly entry: string;

    constructor(project: string) {
        this.folder = join(project, JOURNAL_FOLDER);
        this.owner = join(this.folder, 'process');
        this.entry = join(this.folder, 'changes.json');
    }

    get exists(): boolean {
        return existsSync(this.folder) && lstatSync(this.folder).isDirectory();
    }

    /** It differs in a copy of the folder, such as one that came with somebody else's repository. */
    get identity(): string {
        return String(statSync(this.folder, { bigint: true }).ino);
    }

    /** The id of another process that is still writing. */
    get writer(): number | undefined {
        const pid = existsSync(this.owner) ? Number(readFileSync(this.owner, 'utf8')) : 0;
        const isRecent = pid > 0 && pid !== process.pid && Date.now() - statSync(this.owner).mtimeMs < ABANDONED_MS;
        return isRecent && isRunning(pid) ? pid : undefined;
    }

    open(): void {
        if (this.exists) throw new Error('another rename is being written in this project');
        mkdirSync(this.folder);
    }

    claim(): void {
        for (const [file, text] of [[this.owner, String(process.pid)], [join(this.folder, '.gitignore'), '*\n']]) {
            rmSync(file, { force: true });
            writeFileSync(file, text, { flag: 'wx' });
        }
    }

    showLife(): void {
        const now = new Date();
        utimesSync(this.owner, now, now);
    }

    write(entry: Entry): Promise<void> {
        return replaceFile(this.entry, Buffer.from(JSON.stringify(entry)));
    }

    /** Undefined if no file had been touched yet, or if all were done. */
    read(): Entry | undefined {
        return existsSync(this.entry) ? v.parse(Entry, JSON.parse(readFileSync(this.entry, 'utf8'))) : undefined;
    }

    close(): void {
        const options = { recursive: true, force: true, maxRetries: 10 };
        rmSync(this.entry, options);
        try {
            rmSync(this.folder, options);
        } catch {
            // With the entry gone, the rename stands. The next command removes the rest.
        }
    }
}
