import { createHash } from 'crypto';
import { mkdirSync, writeFileSync } from 'fs';
import { dirname, extname, join } from 'path';
import { classIdOf } from '../../../extensions/notify-center/src/catalog/project/class-id';

const IMPORTERS: Record<string, string> = {
    '.ts': 'typescript', '.scene': 'scene', '.prefab': 'prefab', '.anim': 'animation-clip',
};

/** A generated file's uuid follows from its path, so files can refer to each other before they are written. */
export function uuidOf(path: string): string {
    return createHash('md5').update(path).digest('hex').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

export const classIdAt = (path: string): string => classIdOf(uuidOf(path));

/** Writes a file, and its .meta where the editor would. */
export function writeAsset(project: string, path: string, contents: string | Buffer): void {
    const file = join(project, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, contents);
    const importer = IMPORTERS[extname(path)];
    const meta = { ver: '1.1.50', importer, imported: true, uuid: uuidOf(path), files: [], subMetas: {}, userData: {} };
    if (importer) writeFileSync(`${file}.meta`, `${JSON.stringify(meta, undefined, 2)}\n`);
}
