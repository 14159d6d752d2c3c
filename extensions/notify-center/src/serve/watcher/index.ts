import { existsSync, realpathSync } from 'fs';
import { dirname } from 'path';
import { watchEachFolder } from './each-folder';
import type { Source, SourceOptions, WatchOptions } from './source';
import { WholeTrees } from './whole-tree';

/** A save can be several writes, and chokidar drops those that follow a change within 50 ms. */
const SETTLE_MS = 100;

/** Whether a link leads to a folder on the way to it, or nowhere. Following it would never end. */
function isLoop(link: string): boolean {
    try {
        const target = realpathSync(link);
        for (let path = link; path !== dirname(path); path = dirname(path)) {
            if (realpathSync(dirname(path)) === target) return true;
        }
        return false;
    } catch {
        return true;
    }
}

/** Tells of changes below some folders, which have to exist. */
export class FileWatcher {
    private readonly settling = new Map<string, NodeJS.Timeout>();
    private source: Promise<Source>;
    private isRestarting = false;
    private isClosed = false;

    private constructor(private readonly roots: string[], private readonly options: WatchOptions) {
        this.source = this.open();
    }

    /** Resolves once every later change will be seen. */
    static async start(roots: string[], options: WatchOptions): Promise<FileWatcher> {
        const watcher = new FileWatcher(roots, options);
        await watcher.source;
        return watcher;
    }

    async close(): Promise<void> {
        this.isClosed = true;
        this.settling.forEach(clearTimeout);
        await (await this.source).close();
    }

    private async open(): Promise<Source> {
        const options: SourceOptions = {
            isIgnored: (path, stats) =>
                Boolean(this.options.isIgnored?.(path, stats) || (stats?.isSymbolicLink() && isLoop(path))),
            onChange: (path) => this.report(path),
            onReplaced: (folder) => this.whenSettled(`replaced ${folder}`, () => existsSync(folder) && this.restart()),
        };
        return process.platform === 'win32' ? new WholeTrees(this.roots, options) : watchEachFolder(this.roots, options);
    }

    /** When a folder is replaced, as in a switch of branches, the source goes on watching the one that is gone. */
    private restart(): void {
        if (this.isRestarting) return;
        this.isRestarting = true;
        this.source = this.source.then(async (stale) => {
            await stale.close();
            this.isRestarting = false;
            const fresh = await this.open();
            this.roots.forEach((root) => this.report(root));
            return fresh;
        });
    }

    private report(path: string): void {
        this.whenSettled(path, () => this.options.onChange(path));
    }

    private whenSettled(key: string, action: () => unknown): void {
        if (this.isClosed) return;
        clearTimeout(this.settling.get(key)!);
        this.settling.set(key, setTimeout(() => {
            this.settling.delete(key);
            action();
        }, SETTLE_MS));
    }
}
