import { createHash } from 'crypto';
import { promises as fs } from 'fs';
import { isAbsolute, relative, resolve, sep } from 'path';

const DIGEST_LENGTH = 12;

/** From the project's root, with forward slashes, so that it holds on another computer. Nothing for a file outside. */
export function pathInProject(project: string, file: string): string | undefined {
    const steps = relative(project, file);
    const isInside = isAbsolute(file) && !isAbsolute(steps) && steps.split(sep)[0] !== '..';
    return isInside ? steps.split(sep).join('/') : undefined;
}

/** Git and editors change line ends and byte order marks, which moves no line. */
export function digestOf(source: string): string {
    const plain = source.replace(/^\ufeff/, '').replace(/\r\n/g, '\n');
    return createHash('sha256').update(plain).digest('hex').slice(0, DIGEST_LENGTH);
}

/** A script as it is on disk now. The path may come from anybody's recording, so no other file is read. */
export async function readScript(project: string, path: string): Promise<{ digest: string; changedAt: number } | undefined> {
    const file = resolve(project, path);
    if (!/\.[cm]?[jt]s$/.test(file) || !pathInProject(project, file)) return undefined;
    try {
        return { digest: digestOf(await fs.readFile(file, 'utf8')), changedAt: (await fs.stat(file)).mtimeMs };
    } catch {
        return undefined;
    }
}
