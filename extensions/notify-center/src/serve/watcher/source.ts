import type { Stats } from 'fs';

export interface WatchOptions {
    /** Asked about each path, first with no `stats`. Nothing below an ignored folder is reported. */
    isIgnored?(path: string, stats?: Stats): boolean;
    /** A file, or a folder with anything in it, was added, changed or deleted. */
    onChange(path: string): void;
}

export interface Source {
    close(): Promise<void> | void;
}

export interface SourceOptions extends Required<WatchOptions> {
    /** A folder that is watched may have been replaced by another, which is not. */
    onReplaced(folder: string): void;
}

export function warnOfMisses({ message }: Error): void {
    console.error(`warning: some changes on disk will be missed: ${message}`);
}
