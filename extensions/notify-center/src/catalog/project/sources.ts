import type { SavedAsset } from '../assets/saved-asset';
import { MultiMap } from '../multi-map';
import type { ScriptFacts } from '../scripts/facts';
import { parseScript } from '../scripts/read-script';
import { anyOfInBytes, Vocabulary } from '../scripts/vocabulary';
import { Dependencies } from './dependencies';
import { describeFile, isLibrary, isScript, type ProjectFile } from './file-list';
import type { Layout } from './layout';
import { bytesOf, contentsOf, isWorthParsing } from './read-contents';
import { textOf } from './read-file';
import type { Scout } from './scout';
import { asUnreadable, Unreadable } from './unreadable';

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
    /** Files whose bytes show that they have nothing to do with messages. */
    private readonly idle = new Set<string>();
    private readonly pathsById = new MultiMap<string, string>();

    constructor(readonly project: string, readonly layout: Layout) {}

    /** The first reading of every file that may use messages. */
    addAll(paths: string[], scout: Scout | undefined, onProgress: (share: number) => void): void {
        const described = new Map<string, ProjectFile>();
        const scripts = paths.filter(isScript);
        [...scripts, ...paths].forEach((path, at, steps) => {
            for (let report = scout?.next(); report; report = scout!.next()) {
                for (const file of report.files) described.set(file.path, file);
                for (const each of report.idle) this.idle.add(each);
                for (const asset of report.assets) this.contents.set(asset.path, asset);
            }
            const contents = this.screen(path);
            onProgress(at / steps.length);
            if (at < scripts.length) return;
            const file = described.get(path) ?? describeFile(this.project, path);
            this.enter(file);
            if (contents && !('exports' in contents)) this.unverified.delete(path);
            if (contents || file.metaFault) this.dependencies.stale.add(path);
        });
    }

    add(path: string): void {
        this.remove(path);
        this.enter(describeFile(this.project, path));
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
        this.idle.delete(path);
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
        return this.contents.get(path) ?? (this.idle.has(path) ? undefined : this.load(path, 'screened'));
    }

    /** For a file that changed. */
    reload(path: string): Contents | undefined {
        return this.load(path, isLibrary(path) ? 'screened' : 'full');
    }

    /** Parses a file from end to end, and keeps nothing. */
    isSound(path: string): boolean {
        this.unverified.delete(path);
        try {
            const bytes = bytesOf(this.project, path);
            if (isScript(path)) parseScript(path, textOf(bytes));
            else contentsOf(path, bytes, this.vocabulary, false);
            return true;
        } catch {
            return false;
        }
    }

    scriptsMentioning(words: string[]): string[] {
        const pattern = new RegExp(anyOfInBytes(words));
        return [...this.files.keys()].filter((path) => {
            try {
                return isScript(path) && pattern.test(bytesOf(this.project, path).toString('latin1'));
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

    private enter(file: ProjectFile): void {
        const { path, id } = file;
        this.files.set(path, file);
        if (!isLibrary(path)) this.unverified.add(path);
        if (!id) return;
        this.pathsById.add(id, path);
        this.dependencies.changed(id);
    }

    private load(path: string, depth: Depth): Contents | undefined {
        let contents: Contents;
        try {
            const bytes = bytesOf(this.project, path);
            if (depth === 'screened' && !isWorthParsing(path, bytes, this.vocabulary)) return void this.idle.add(path);
            contents = contentsOf(path, bytes, this.vocabulary, depth !== 'full');
        } catch (error) {
            contents = asUnreadable(error);
        }
        this.contents.set(path, contents);
        if (depth === 'full' || !('exports' in contents)) this.unverified.delete(path);
        return contents;
    }
}
