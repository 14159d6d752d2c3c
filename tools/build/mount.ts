import { readdirSync } from 'fs';
import { sep } from 'path';
import { MOUNT } from '../paths';

/** Every file and folder of the runtime, as `core/hooks.ts`. Hidden files are left out, as they are by the editor. */
export function mountEntries(): string[] {
    return readdirSync(MOUNT, { recursive: true, encoding: 'utf8' })
        .map((path) => path.split(sep).join('/'))
        .filter((path) => !/(^|\/)\./.test(path))
        .sort();
}

export function mountScripts(): string[] {
    return mountEntries().filter((path) => path.endsWith('.ts') && !path.endsWith('.d.ts'));
}
