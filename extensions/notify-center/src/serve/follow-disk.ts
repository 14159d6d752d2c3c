import type { Stats } from 'fs';
import { isSource } from '../catalog/project/file-list';
import { mountsOf, projectPath } from '../catalog/project/layout';
import { isFolder } from '../catalog/project/read-file';
import { noteFileChange } from '../main/catalog';
import { FileWatcher } from './watcher';

/** What Creator generates, what npm installs, and what is hidden. */
const UNREAD_FOLDER = /^(library|temp|local|build|profiles|native)(\/|$)|(^|\/)(node_modules(\/|$)|\.)/;
/** Outside assets/, a JSON file may say where scripts are: a tsconfig, an import map, an extension's manifest. */
const SETTINGS = /^(?!assets\/).*\.json$/;

/** Tells the catalog what the editor's asset database would. */
export function followDisk(project: string): Promise<FileWatcher> {
    const isIgnored = (file: string, stats?: Stats): boolean => {
        const path = projectPath(project, file);
        return UNREAD_FOLDER.test(path) || (stats?.isFile() === true && !isSource(path.replace(/\.meta$/, '')) && !SETTINGS.test(path));
    };
    const onChange = (file: string): void => {
        const changed = file === project && isFolder(project) ? Array.from(mountsOf(project).values()) : [file];
        changed.forEach((each) => noteFileChange(each));
    };
    return FileWatcher.start([project], { isIgnored, onChange });
}
