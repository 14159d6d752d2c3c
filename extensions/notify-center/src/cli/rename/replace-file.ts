import { promises as fs } from 'fs';
import { dirname, join } from 'path';
import { move } from '../../disk/move';

/** Creator ignores a name that starts with a dot. It is always the same, so a later run can find one that was left. */
export const draftBeside = (file: string): string => join(dirname(file), '.notify-center-draft');

/** The file has its old bytes or its new ones at every moment, even if the power fails. */
export async function replaceFile(file: string, bytes: Uint8Array, mode?: number): Promise<void> {
    const draft = draftBeside(file);
    await fs.rm(draft, { force: true });
    const handle = await fs.open(draft, 'wx');
    try {
        await handle.writeFile(bytes);
        if (mode !== undefined) await handle.chmod(mode);
        await handle.sync();
    } finally {
        await handle.close();
    }
    await move(draft, file);
}
