import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'fs';
import { basename, dirname, join } from 'path';

// The work happens beside the target, since a rename cannot cross drives. It is one level down, where the editor
// does not look for extensions, and is named after its process, so that a later run can tell when it was abandoned.
const workPrefix = (target: string): string => `.${basename(target)}-install-`;

function isRunning(pid: number): boolean {
    try {
        return process.kill(pid, 0);
    } catch (error) {
        return (error as NodeJS.ErrnoException).code === 'EPERM';
    }
}

/** Puts the old folder back unless a new one took its place, and removes the rest. */
function finish(work: string, target: string): void {
    if (existsSync(join(work, 'old')) && !existsSync(target)) renameSync(join(work, 'old'), target);
    rmSync(work, { recursive: true, force: true, maxRetries: 3 });
}

/** Undoes what a killed `replaceFolder` left behind. */
export function recoverFolder(target: string): void {
    const parent = dirname(target);
    for (const name of existsSync(parent) ? readdirSync(parent) : []) {
        if (!name.startsWith(workPrefix(target))) continue;
        const pid = Number(name.slice(workPrefix(target).length));
        if (!(pid > 0)) continue;
        if (pid !== process.pid && isRunning(pid)) {
            throw new Error(`Another install is under way (process ${pid}, working in ${join(parent, name)}).`);
        }
        finish(join(parent, name), target);
    }
}

/** Lets `fill` write a new folder, then swaps it in. `target` never holds a mixture, and a failure leaves it as it was. */
export function replaceFolder(target: string, fill: (draft: string) => void): void {
    const work = join(dirname(target), workPrefix(target) + process.pid);
    const draft = join(work, 'new');
    mkdirSync(draft, { recursive: true });
    try {
        fill(draft);
        if (existsSync(target)) renameSync(target, join(work, 'old'));
        renameSync(draft, target);
    } finally {
        finish(work, target);
    }
}
