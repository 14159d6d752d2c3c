import { watch } from 'chokidar';
import { join } from 'path';
import { warnOfMisses, type Source, type SourceOptions } from './source';

/** For macOS, where chokidar polls unless it has a native add-on. */
const POLL_MS = 500;

/** Watches each folder by itself, which is all that Linux offers. */
export function watchEachFolder(roots: string[], { isIgnored, onChange, onReplaced }: SourceOptions): Promise<Source> {
    const folders = new Set<string>();
    const watcher = watch(roots, {
        ignored: isIgnored,
        disableGlobbing: true,
        ignorePermissionErrors: true,
        interval: POLL_MS,
    });
    watcher.on('addDir', (path) => folders.add(path));
    watcher.on('unlinkDir', (path) => folders.delete(path));
    watcher.on('raw', (event, name, { watchedPath }) => {
        const path = event === 'rename' && name ? join(watchedPath, name) : '';
        if (folders.has(path)) onReplaced(path);
    });
    // Once a system's limit of watchers is reached, every further file fails in the same way.
    watcher.once('error', warnOfMisses);
    watcher.on('error', () => undefined);
    return new Promise((resolve) => watcher.once('ready', () => resolve(watcher.on('all', (_event, path) => onChange(path)))));
}
