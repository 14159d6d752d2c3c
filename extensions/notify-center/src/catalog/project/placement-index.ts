import { readPlacements, type Placement } from '../assets/placements';
import { MultiMap } from '../multi-map';
import type { Dependencies } from './dependencies';
import type { Disk } from './disk';
import { textOf } from './read-file';

const ANY_ASSET = 'saved assets';
const keyOf = (classId: string): string => `saved ${classId}`;

/** Knows which scenes and prefabs hold each class. Few rules ask more than that, so an asset is read again when one does. */
export class PlacementIndex {
    private readonly pathsByClass = new MultiMap<string, string>();
    private readonly assets = new Map<string, Map<string, Placement[] | undefined>>();

    constructor(private readonly disk: Disk, private readonly dependencies: Dependencies) {}

    add(path: string, classIds: string[]): void {
        if (classIds.length === 0) return;
        if (this.assets.size === 0) this.dependencies.changed(ANY_ASSET);
        this.assets.set(path, new Map(classIds.map((id) => [id, undefined])));
        for (const id of classIds) {
            this.pathsByClass.add(id, path);
            this.dependencies.changed(keyOf(id));
        }
    }

    remove(path: string): void {
        for (const id of this.assets.get(path)?.keys() ?? []) {
            this.pathsByClass.delete(id, path);
            this.dependencies.changed(keyOf(id));
        }
        if (this.assets.delete(path) && this.assets.size === 0) this.dependencies.changed(ANY_ASSET);
    }

    /** Undefined where no scene or prefab holds any script yet, and so nothing can be learnt from this one's being in none. */
    of(classId: string | undefined): Placement[] | undefined {
        this.dependencies.read(ANY_ASSET);
        if (this.assets.size === 0 || classId === undefined) return undefined;
        this.dependencies.read(keyOf(classId));
        return [...this.pathsByClass.get(classId)].flatMap((path) => {
            const known = this.assets.get(path)!;
            known.set(classId, known.get(classId) ?? this.read(path, classId));
            return known.get(classId)!;
        });
    }

    private read(path: string, classId: string): Placement[] {
        try {
            return readPlacements(textOf(this.disk.read(path)), classId);
        } catch {
            // It has changed since it was listed. Its own analysis reports the fault, which is not the script's.
            return [];
        }
    }
}
