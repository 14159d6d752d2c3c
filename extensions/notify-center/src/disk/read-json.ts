import { readFileSync } from 'fs';

/** A JSON file's value; undefined when it is absent or not JSON. */
export function readJson(path: string): any {
    try {
        return JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, ''));
    } catch (error) {
        if (error instanceof SyntaxError || /^(ENOENT|ENOTDIR|EISDIR)$/.test((error as NodeJS.ErrnoException).code ?? '')) return;
        throw error;
    }
}
