import { promises as fs } from 'fs';
import { move } from './move';

/** Writes beside the target and renames, so a full disk never leaves half a file in place of a whole one. */
export async function writeFileAtomically(path: string, chunks: Iterable<string>): Promise<void> {
    const draft = `${path}.${Date.now().toString(36)}.partial`;
    try {
        await fs.writeFile(draft, '', { flag: 'wx' });
        for (const chunk of chunks) await fs.appendFile(draft, chunk);
        await move(draft, path);
    } catch (error) {
        await fs.rm(draft, { force: true });
        throw error;
    }
}
