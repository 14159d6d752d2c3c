import { readdirSync, realpathSync, statSync, type Dirent } from 'fs';
import { join } from 'path';
import { classIdOf } from './class-id';
import { readSmallText } from './read-file';
import { asUnreadable, parseJson, Unreadable } from './unreadable';

export interface ProjectFile {
    path: string;
    uuid?: string;
    /** What saved assets call it: a script's class id, or any other file's uuid. */
    id?: string;
    /** Why its .meta could not be read. A missing one is no fault: the editor writes it on import. */
    metaFault?: Unreadable;
}

export const isScript = (path: string): boolean => /\.m?[jt]s$/.test(path);
/** Most such files are somebody else's library, which Creator does not compile as it does a project's own scripts. */
export const isLibrary = (path: string): boolean => path.endsWith('.js') || path.endsWith('.d.ts');
export const isSavedAsset = (path: string): boolean => /\.(scene|prefab)$/.test(path);
export const isModel = (path: string): boolean => /\.(fbx|gltf|glb)$/i.test(path);
export const holdsClips = (path: string): boolean => path.endsWith('.anim') || isModel(path);
/** Whether the catalog reads such a file, or its .meta. */
export const isSource = (path: string): boolean => isScript(path) || isSavedAsset(path) || holdsClips(path);
const isIgnored = (name: string): boolean => name.startsWith('.') || name === 'node_modules';
const isAbsent = (error: unknown): boolean => ['ENOENT', 'ENOTDIR', 'ELOOP'].includes((error as NodeJS.ErrnoException).code!);

export interface Listing {
    paths: string[];
    /** Folders that could not be listed. */
    faults: Map<string, Unreadable>;
}

/** The scripts, scenes, prefabs, clips and models at or under a path, which may be a file, a folder or gone. */
export function listFiles(project: string, start: string): Listing {
    const listing: Listing = { paths: [], faults: new Map() };
    const visit = (path: string, entry: Dirent | undefined, ancestors: string[]): void => {
        try {
            const kind = entry && !entry.isSymbolicLink() ? entry : statSync(join(project, path));
            if (kind.isFile() && isSource(path)) listing.paths.push(path);
            if (!kind.isDirectory()) return;
            const real = kind === entry ? join(ancestors[0], entry.name) : realpathSync(join(project, path));
            if (ancestors.includes(real)) return;
            const trail = [real, ...ancestors];
            for (const child of readdirSync(real, { withFileTypes: true })) {
                if (!child.name.endsWith('.meta') && !isIgnored(child.name)) visit(`${path}/${child.name}`, child, trail);
            }
        } catch (error) {
            if (!isAbsent(error)) listing.faults.set(path, asUnreadable(error));
        }
    };
    if (!start.split('/').some((name) => name !== '..' && isIgnored(name))) visit(start, undefined, []);
    return listing;
}

export function describeFile(project: string, path: string): ProjectFile {
    try {
        const { uuid } = (parseJson(readSmallText(`${project}/${path}.meta`)) ?? {}) as { uuid?: unknown };
        if (typeof uuid !== 'string') throw new Unreadable('it has no uuid');
        return { path, uuid, id: isScript(path) ? classIdOf(uuid) : uuid };
    } catch (error) {
        return isAbsent(error) ? { path } : { path, metaFault: asUnreadable(error) };
    }
}
