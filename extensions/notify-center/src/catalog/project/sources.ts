import { mayUseMessages, readSavedAsset } from '../assets/read-asset';
import type { SavedAsset } from '../assets/saved-asset';
import { MultiMap } from '../multi-map';
import type { ScriptFacts } from '../scripts/facts';
import { parseScript, readScript } from '../scripts/read-script';
import { anyOfInBytes, Vocabulary } from '../scripts/vocabulary';
import { Dependencies } from './dependencies';
import { describeFile, isLibrary, isScript, type ProjectFile } from './file-list';
import type { Layout } from './layout';
import { readBytes, textOf } from './read-file';
import { asUnreadable, Unreadable } from './unreadable';

const SCRIPT_LIMIT_MEGABYTES = 16;
const ASSET_LIMIT_MEGABYTES = 256;

/** `screened`: not at all if it has nothing to do with messages. `quick`: only as far as the catalog needs. */
type Depth = 'screened' | 'quick' | 'full';

export type Contents = ScriptFacts | SavedAsset | Unreadable;

/** A project's files. Each is parsed at most once between changes, and only if it may use messages or another file needs it. */
export class Sources {
    readonly files = new Map<string, ProjectFile>();
    readonly dependencies = new Dependencies();
    readonly vocabulary = new Vocabulary();
    /** Files that have not been parsed from end to end, and so may hold a fault that has not been named. */
    readonly unverified = new Set<string>();
    private readonly contents = new Map<string, Contents>();
    private readonly pathsById = new MultiMap<string, string>();

    constructor(readonly project: string, readonly layout: Layout) {}

    add(path: string): ProjectFile {
        this.remove(path);
        const file = describeFile(this.project, path);
        this.files.set(path, file);
        if (!isLibrary(path)) this.unverified.add(path);
        if (file.id) {
            this.pathsById.add(file.id, path);
            this.dependencies.changed(file.id);
        }
        return file;
    }

    remove(path: string): void {
        const id = this.files.get(path)?.id;
        if (id) this.pathsById.delete(id, path);
        this.files.delete(path);
        this.unverified.delete(path);
        this.forget(path);
    }

    /** Has it parsed again when it is next needed. */
    forget(path: string): void {
        this.contents.delete(path);
        this.dependencies.changed(path);
        this.dependencies.stale.add(path);
    }

    has(path: string): boolean {
        this.dependencies.read(path);
        return this.files.has(path);
    }

    /** More than one only while a file is being moved, or was copied with its .meta. */
    pathsOf(id: string): string[] {
        this.dependencies.read(id);
        return [...this.pathsById.get(id)].sort();
    }

    script(path: string): ScriptFacts | undefined {
        const contents = this.need(path);
        return contents instanceof Unreadable || contents.kind !== 'script' ? undefined : contents;
    }

    prefab(uuid: string): SavedAsset | undefined {
        const [path] = this.pathsOf(uuid);
        const contents = path === undefined ? undefined : this.need(path);
        return contents instanceof Unreadable || contents?.kind !== 'asset' ? undefined : contents;
    }

    /** What is already parsed. */
    peek(path: string): Contents | undefined {
        return this.contents.get(path);
    }

    /** Parses the file, unless a look at its bytes shows that it has nothing to do with messages. */
    screen(path: string): Contents | undefined {
        return this.contents.get(path) ?? this.load(path, 'screened');
    }

    /** For a file that changed. */
    reload(path: string): Contents | undefined {
        return this.load(path, isLibrary(path) ? 'screened' : 'full');
    }

    /** Parses a file from end to end, and keeps nothing. */
    isSound(path: string): boolean {
        this.unverified.delete(path);
        try {
            const text = textOf(this.bytesOf(path));
            if (!isScript(path)) readSavedAsset(path, text);
            else parseScript(path, text);
            return true;
        } catch {
            return false;
        }
    }

    scriptsMentioning(words: string[]): string[] {
        const pattern = new RegExp(anyOfInBytes(words));
        return [...this.files.keys()].filter((path) => {
            try {
                return isScript(path) && pattern.test(this.bytesOf(path).toString('latin1'));
            } catch {
                // Its own analysis names it as unreadable.
                return false;
            }
        });
    }

    private need(path: string): Contents {
        this.dependencies.read(path);
        const known = this.contents.get(path);
        if (known) return known;
        // It may have been screened out earlier, and a fault found only now must still be reported.
        this.dependencies.stale.add(path);
        return this.load(path, 'quick')!;
    }

    private bytesOf(path: string): Buffer {
        return readBytes(`${this.project}/${path}`, isScript(path) ? SCRIPT_LIMIT_MEGABYTES : ASSET_LIMIT_MEGABYTES);
    }

    private load(path: string, depth: Depth): Contents | undefined {
        const screened = depth === 'screened';
        let contents: Contents;
        try {
            const bytes = this.bytesOf(path);
            if (isScript(path)) {
                if (screened && !this.vocabulary.isWorthParsing(path, bytes)) return undefined;
                contents = readScript(path, textOf(bytes), this.vocabulary, depth !== 'full');
            } else {
                if (screened && !mayUseMessages(bytes)) return undefined;
                contents = readSavedAsset(path, textOf(bytes));
            }
        } catch (error) {
            contents = asUnreadable(error);
        }
        this.contents.set(path, contents);
        if (depth === 'full' || !('exports' in contents)) this.unverified.delete(path);
        return contents;
    }
}
