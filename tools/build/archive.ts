import { zipSync } from 'fflate';
import { shippedFiles } from '../../extensions/notify-center/src/cli/install/shipped-files';
import { EXTENSION } from '../paths';

/** The built extension as the zip that the Extension Manager imports, with package.json at its root. */
export function packExtension(): Uint8Array {
    // A fixed date makes the same files give the same zip.
    return zipSync(Object.fromEntries(shippedFiles(EXTENSION)), { level: 9, mtime: new Date(2000, 0, 1) });
}
