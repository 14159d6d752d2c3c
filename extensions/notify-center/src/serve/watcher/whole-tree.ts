import { lstatSync, readdirSync, realpathSync, watch, type FSWatcher } from 'fs';
import { join, sep } from 'path';
import { isFolder } from '../../catalog/project/read-file';
import { warnOfMisses, type Source, type SourceOptions } from './source';

function unlessGone<Result>(look: () => Result): Result | undefined {
    try {
        return look();
    } catch {
        return undefined;
    }
}

const isWithin = (path: string, folder: string): boolean => `${path}${sep}`.startsWith(`${folder}${sep}`);

/**
 * Watches each tree through its top alone. Windows does not move a folder while one below it is held open, and watching a folder
 * holds it open. A tree ends at a link, so each linked folder is another.
 */
export class WholeTrees implements Source {
    private readonly trees = new Map<string, FSWatcher>();

    constructor(roots: string[], private readonly options: SourceOptions) {
        roots.forEach((root) => this.watchTree(root));
    }

    close(): void {
        this.trees.forEach((watcher) => watcher.close());
    }

    private watchTree(top: string): void {
        try {
            const real = realpathSync.native(top);
            const watcher = watch(real, { recursive: true }, (event, name) => this.note(event, join(top, name ?? '')));
            this.trees.set(top, watcher.on('error', warnOfMisses));
        } catch (error) {
            warnOfMisses(error as Error);
        }
        this.watchLinksIn(top);
    }

    private watchLinksIn(folder: string): void {
        for (const entry of unlessGone(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
            if (!entry.isFile()) this.watchLinksAt(join(folder, entry.name));
        }
    }

    private watchLinksAt(path: string): void {
        const stats = unlessGone(() => lstatSync(path));
        if (!stats || this.options.isIgnored(path, stats)) return;
        if (stats.isDirectory()) this.watchLinksIn(path);
        else if (stats.isSymbolicLink() && isFolder(path) && !this.trees.has(path)) this.watchTree(path);
    }

    /** When more happens than Windows can list, it names nothing, and `path` is the tree's top. */
    private note(event: string, path: string): void {
        const { isIgnored, onChange, onReplaced } = this.options;
        if (isIgnored(path)) return;
        const stats = unlessGone(() => lstatSync(path));
        // A folder counts as changed whenever something in it is, and that has an event of its own.
        const isEcho = event === 'change' && stats?.isDirectory() && !this.trees.has(path);
        if (isEcho || isIgnored(path, stats)) return;
        const holdsTree = [...this.trees.keys()].some((top) => isWithin(top, path));
        if (event === 'rename' && holdsTree) onReplaced(path);
        else this.watchLinksAt(path);
        onChange(path);
    }
}
