import { existsSync, readdirSync, readFileSync } from 'fs';
import { join } from 'path';
import { SWITCH_FILE, withSwitch } from '../../pairing/build-switch';
import { readJson } from '../../disk/read-json';

/** Lists what a release put in the folder, so that an upgrade can tell our old files from the user's own. */
const RECEIPT = 'dist/files.json';
const SHIPPED = /^(package\.json$|(assets|dist|i18n)\/)/;
const HIDDEN = /(^|\/)\./;

/** The files and links under a folder, as `assets/index.ts`. Links are not followed. */
export function listFiles(folder: string): string[] {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
        entry.isDirectory() ? listFiles(join(folder, entry.name)).map((path) => `${entry.name}/${path}`) : [entry.name],
    );
}

/** Whether a release could hold this path, going by the layout alone. */
export function isShippedPath(path: string): boolean {
    return SHIPPED.test(path) && !HIDDEN.test(path);
}

/** The paths that a release put in this copy of the extension. A build in a checkout has no receipt. */
export function readReceipt(extension: string): string[] | undefined {
    const listed = readJson(join(extension, RECEIPT))?.files;
    return Array.isArray(listed) ? listed : undefined;
}

/** What the zip and the `install` command deliver, by path. */
export function shippedFiles(extension: string): Map<string, Buffer> {
    const present = new Set(listFiles(extension));
    const released = readReceipt(extension) ?? Array.from(present).filter(isShippedPath).sort();
    const paths = released.filter((path) => path !== RECEIPT);
    const missing = [...paths, 'assets/index.ts.meta', 'dist/main.js'].find((path) => !present.has(path));
    if (missing) {
        const remedy = existsSync(join(extension, 'src')) ? 'Run `npm run build` first.' : 'Get a fresh copy.';
        throw new Error(`${extension} is incomplete: ${missing} is missing. ${remedy}`);
    }
    const files = new Map<string, Buffer>(paths.map((path) => [path, readFileSync(join(extension, path))]));
    // This copy's own project may be paired.
    const switchFile = files.get(SWITCH_FILE);
    if (switchFile) files.set(SWITCH_FILE, Buffer.from(withSwitch(switchFile.toString(), false)));
    return files.set(RECEIPT, Buffer.from(`${JSON.stringify({ version: 1, files: [...paths, RECEIPT] }, null, 2)}\n`));
}
