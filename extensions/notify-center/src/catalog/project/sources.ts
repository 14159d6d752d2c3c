import { namesInDamaged, readSavedAsset } from '../assets/read-asset';
import type { SavedAsset } from '../assets/saved-asset';
import type { Config } from '../config/read-config';
import { MultiMap } from '../multi-map';
import { Dependencies } from './dependencies';
import type { Disk } from './disk';
import { isScript, type ProjectFile } from './file-list';
import type { Layout } from './layout';
import { textOf } from './read-file';
import { asUnreadable, Unreadable } from './unreadable';

/** A project's files, and the scenes and prefabs that have been parsed. It notes which analysis looks at which. */
export class Sources {
    readonly files = new Map<string, ProjectFile>();
    readonly dependencies = new Dependencies();
    /** Those that are of interest or unreadable, and the prefabs that they nest. */
    readonly assets = new Map<string, SavedAsset | Unreadable>();
    private readonly pathsById = new MultiMap<string, string>();

    constructor(readonly disk: Disk, readonly layout: Layout, readonly config: Config) {}

    add(file: ProjectFile): void {
        const { path, id } = file;
        this.remove(path);
        this.files.set(path, file);
        if (!id) return;
        this.pathsById.add(id, path);
        this.dependencies.changed(id);
    }

    remove(path: string): void {
        const id = this.files.get(path)?.id;
        if (id) {
            this.pathsById.delete(id, path);
            this.dependencies.changed(id);
        }
        this.files.delete(path);
        this.assets.delete(path);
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

    bytesOf(path: string): Buffer {
        return this.disk.read(path);
    }

    /** Parses a scene or prefab, and keeps it only if it has something to say. */
    readAsset(path: string): void {
        const asset = this.parse(path);
        if (asset instanceof Unreadable || asset.isOfInterest) this.assets.set(path, asset);
    }

    prefab(uuid: string): SavedAsset | undefined {
        const [path] = this.pathsOf(uuid);
        if (path === undefined || isScript(path)) return undefined;
        this.dependencies.read(path);
        const asset = this.assets.get(path) ?? this.parse(path);
        this.assets.set(path, asset);
        return asset instanceof Unreadable ? undefined : asset;
    }

    private parse(path: string): SavedAsset | Unreadable {
        let text = '';
        try {
            text = textOf(this.bytesOf(path));
            return readSavedAsset(path, text);
        } catch (error) {
            return Object.assign(asUnreadable(error), { names: namesInDamaged(text) });
        }
    }
}
