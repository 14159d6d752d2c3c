import { type FSWatcher, watch } from 'chokidar';
import { existsSync, realpathSync, type Stats } from 'fs';
import { dirname, join } from 'path';

/** A save can be several writes, and chokidar drops those that follow a change within 50 ms. */
const SETTLE_MS = 100;
/** For macOS, where chokidar polls unless it has a native add-on. */
const POLL_MS = 500;

export interface WatchOptions {
    /** Asked about each path, first with no `stats`. Nothing below an ignored folder is watched. */
    isIgnored?(path: string, stats?: Stats): boolean;
    /** A file, or a folder with anything in it, was added, changed or deleted. */
    onChange(path: string): void;
}

/** Whether a link leads to a folder on the way to it, or nowhere. chokidar would go round until the system stops it. */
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
    private watcher: Promise<FSWatcher>;
    private isRestarting = false;
    private isClosed = false;

    private constructor(private readonly roots: string[], private readonly options: WatchOptions) {
        this.watcher = this.open();
    }

    /** Resolves once every later change will be seen. */
    static async start(roots: string[], options: WatchOptions): Promise<FileWatcher> {
        const watcher = new FileWatcher(roots, options);
        await watcher.watcher;
        return watcher;
    }

    async close(): Promise<void> {
        this.isClosed = true;
        this.settling.forEach(clearTimeout);
        await (await this.watcher).close();
    }

    private open(): Promise<FSWatcher> {
        const folders = new Set<string>();
        const isIgnored = (path: string, stats?: Stats): boolean =>
            Boolean(this.options.isIgnored?.(path, stats) || (stats?.isSymbolicLink() && isLoop(path)));
        const watcher = watch(this.roots, {
            ignored: isIgnored,
            disableGlobbing: true,
            ignorePermissionErrors: true,
            interval: POLL_MS,
        });
        watcher.on('addDir', (path) => folders.add(path));
        watcher.on('unlinkDir', (path) => folders.delete(path));
        watcher.on('raw', (event, name, { watchedPath }) => {
            const path = event === 'rename' && name ? join(watchedPath, name) : '';
            if (folders.has(path)) this.whenSettled(`replaced ${path}`, () => existsSync(path) && this.restart());
        });
        // Once a system's limit of watchers is reached, every further file fails in the same way.
        watcher.once('error', (error) => console.error(`warning: some changes on disk will be missed: ${error.message}`));
        watcher.on('error', () => undefined);
        return new Promise((resolve) => watcher.once('ready', () => {
            resolve(watcher.on('all', (_event, path) => this.report(path)));
        }));
    }

    /** When a folder is replaced, as in a switch of branches, chokidar goes on watching the one that is gone. */
    private restart(): void {
        if (this.isRestarting) return;
        this.isRestarting = true;
        this.watcher = this.watcher.then(async (stale) => {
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
