import retry from 'async-retry';
import { promises as fs } from 'fs';

/** What Windows answers while another program, such as a virus scanner, has the file open. */
const IN_USE = ['EPERM', 'EACCES', 'EBUSY'];
/** About half a minute in all. */
const PATIENCE = { retries: 66, minTimeout: 10, maxTimeout: 500, randomize: false };

/**
 * Moves a file or folder in one step, and on Windows waits for whoever holds it. graceful-fs would not do here: it gives up at
 * once when the move replaces a file.
 */
export function move(from: string, to: string): Promise<void> {
    return retry((giveUp) => fs.rename(from, to).catch((error: NodeJS.ErrnoException) => {
        if (process.platform === 'win32' && IN_USE.includes(error.code!)) throw error;
        giveUp(error);
    }), PATIENCE);
}
