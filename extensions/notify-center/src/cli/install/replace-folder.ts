import { chmodSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'fs';
import { basename, dirname, join } from 'path';
import { move } from '../../disk/move';
import { isRunning } from '../is-running';

type Warn = (text: string) => void;

/** Far longer than an install takes. After it, a running process with the same id is some other program. */
const ABANDONED_MS = 10 * 60_000;
const OWNER_MAY_ALL = 0o700;

// The work happens beside the target, since a rename cannot cross drives. It is one level down, where the editor
// does not look for extensions, and is named after its process, so that a later run can tell when it was abandoned.
const workPrefix = (target: string): string => `.${basename(target)}-install-`;

/** Nothing can be deleted from a read-only folder. */
function unlock(folder: string): void {
    chmodSync(folder, statSync(folder).mode | OWNER_MAY_ALL);
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
        if (entry.isDirectory()) unlock(join(folder, entry.name));
    }
}

/** Puts the old folder back if the swap stopped half way, and removes the rest. What cannot be removed stops nothing. */
async function finish(work: string, target: string, warn: Warn): Promise<void> {
    const old = join(work, 'old');
    if (existsSync(old) && existsSync(join(work, 'new'))) {
        const advice = `an interrupted install left the previous copy in ${old}. Take what you need, and delete it.`;
        if (existsSync(target)) return warn(advice);
        await move(old, target);
    }
    try {
        unlock(work);
        rmSync(work, { recursive: true, force: true, maxRetries: 3 });
    } catch (error) {
        warn(`${work} is no longer needed, but could not be deleted: ${(error as Error).message}`);
    }
}

/** Undoes what a killed `replaceFolder` left behind. */
export async function recoverFolder(target: string, warn: Warn): Promise<void> {
    const parent = dirname(target);
    for (const name of existsSync(parent) ? readdirSync(parent) : []) {
        if (!name.startsWith(workPrefix(target))) continue;
        const work = join(parent, name);
        const pid = parseInt(name.slice(workPrefix(target).length), 10);
        if (!(pid > 0)) continue;
        if (pid !== process.pid && isRunning(pid) && Date.now() - statSync(work).mtimeMs < ABANDONED_MS) {
            throw new Error(`Another install is under way (process ${pid}, working in ${work}).`);
        }
        await finish(work, target, warn);
    }
}

/** Lets `fill` write a new folder, then swaps it in. `target` never holds a mixture, and a failure leaves it as it was. */
export async function replaceFolder(target: string, fill: (draft: string) => void, warn: Warn): Promise<void> {
    mkdirSync(dirname(target), { recursive: true });
    const work = mkdtempSync(join(dirname(target), `${workPrefix(target)}${process.pid}-`));
    const draft = join(work, 'new');
    try {
        mkdirSync(draft);
        fill(draft);
        if (existsSync(target)) await move(target, join(work, 'old'));
        await move(draft, target);
    } finally {
        await finish(work, target, warn);
    }
}
