import { readClipEvents, type ClipEvents, type FrameEvent } from '../assets/clips';
import { classIdsIn } from '../assets/placements';
import { namesInDamaged, readSavedAsset } from '../assets/read-asset';
import type { SavedAsset } from '../assets/saved-asset';
import type { Config } from '../config/read-config';
import { MultiMap } from '../multi-map';
import { Dependencies } from './dependencies';
import type { Disk } from './disk';
import { holdsClips, isSavedAsset, type ProjectFile } from './file-list';
import type { Layout } from './layout';
import { PlacementIndex } from './placement-index';
import { textOf } from './read-file';
import { asUnreadable, Unreadable } from './unreadable';

/** A project's files, and the scenes and prefabs that have been parsed. It notes which analysis looks at which. */
export class Sources {
    readonly files = new Map<string, ProjectFile>();
    readonly dependencies = new Dependencies();
    readonly placements: PlacementIndex;
    /** Those that are of interest or unreadable, and the prefabs that they nest. */
    readonly assets = new Map<string, SavedAsset | Unreadable>();
    /** For the clips and models that have frame events. */
    private readonly clips = new Map<string, ClipEvents>();
    private readonly pathsById = new MultiMap<string, string>();

    constructor(readonly disk: Disk, readonly layout: Layout, readonly config: Config) {
        this.placements = new PlacementIndex(disk, this.dependencies);
    }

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
        this.placements.remove(path);
        this.clips.delete(path);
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

    /** Parses a scene, prefab or clip, and keeps it only if it has something to say. */
    readAsset(path: string): void {
        if (holdsClips(path)) return this.readClips(path);
        const asset = this.parse(path);
        if (asset instanceof Unreadable || asset.isOfInterest) this.assets.set(path, asset);
        if (!(asset instanceof Unreadable)) this.placements.add(path, classIdsIn(asset));
    }

    prefab(uuid: string): SavedAsset | undefined {
        const [path] = this.pathsOf(uuid);
        if (path === undefined || !isSavedAsset(path)) return undefined;
        this.dependencies.read(path);
        const asset = this.assets.get(path) ?? this.parse(path);
        this.assets.set(path, asset);
        return asset instanceof Unreadable ? undefined : asset;
    }

    /** A model's clip has the model's uuid, an `@` and its own id. */
    frameEvents(clip: string): FrameEvent[] {
        const [path] = this.pathsOf(clip.split('@')[0]);
        return this.clips.get(path)?.get(clip) ?? [];
    }

    private readClips(path: string): void {
        try {
            const events = readClipEvents(this.files.get(path)!, (each) => this.bytesOf(each));
            if (events.size > 0) this.clips.set(path, events);
        } catch (error) {
            this.assets.set(path, asUnreadable(error));
        }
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
