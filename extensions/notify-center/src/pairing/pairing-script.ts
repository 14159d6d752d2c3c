/** The script that gives a debug build its pairing. It is also the only record of it, so a hub and a build read the same. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'fs';
import { join } from 'path';
import { findPairing, formatPairing, type Pairing, PAIRING_KEY } from '../wire/pairing';
import { addIgnoreRule, removeIgnoreRule } from './ignore-rule';

/**
 * The script has a folder to itself, whose ignore file covers the whole folder. No rule above can overrule that file, and since
 * it is never committed, no merge, stash or checkout replaces it.
 */
const FOLDER = 'assets/notify-center-pairing';
const NAME = 'pairing.ts';
export const PAIRING_SCRIPT = `${FOLDER}/${NAME}`;
/** Where release 2.0 kept it, under an ignore file that a team may share. */
const EXPOSED_SCRIPT = 'assets/notify-center-pairing.ts';

/** A build's source maps quote each script whole, in a release too, unless the script brings a map of its own. */
const EMPTY_MAP = JSON.stringify({ version: 3, sources: [NAME], sourcesContent: [''], names: [], mappings: '' });
const MAP_ADDRESS = `sourceMappingURL=data:application/json;base64,${Buffer.from(EMPTY_MAP).toString('base64')}`;

const scriptIn = (project: string): string | undefined =>
    [PAIRING_SCRIPT, EXPOSED_SCRIPT].map((path) => join(project, path)).find(existsSync);

function removeAsset(file: string): void {
    for (const each of [file, `${file}.meta`]) rmSync(each, { force: true });
}

export function hasPairingScript(project: string): boolean {
    return scriptIn(project) !== undefined;
}

export function readPairing(project: string): Pairing | undefined {
    const script = scriptIn(project);
    return script ? findPairing(readFileSync(script, 'utf8')) : undefined;
}

export function writePairing(project: string, pairing: Pairing): void {
    mkdirSync(join(project, FOLDER), { recursive: true });
    writeFileSync(join(project, FOLDER, '.gitignore'), '*\n');
    writeFileSync(join(project, PAIRING_SCRIPT), [
        '// Written by `notify-center pair`, and removed by `notify-center unpair`. Do not import it.',
        '// It holds a secret, so keep it in this folder, which git ignores. A release build holds none of it.',
        'import { DEBUG, DEV } from \'cc/env\';',
        '',
        `if (DEBUG && !DEV) (globalThis as any)[Symbol.for('${PAIRING_KEY}')] = '${formatPairing(pairing)}';`,
        '',
        '// This empty source map keeps the secret out of a build\'s own.',
        `//# ${MAP_ADDRESS}`,
        '',
    ].join('\n'), { mode: 0o600 });
    removeAsset(join(project, EXPOSED_SCRIPT));
    addIgnoreRule(project);
}

/** Moves a pairing of release 2.0 into its folder. Builds that were made with it still link. */
export function migratePairing(project: string): void {
    const pairing = existsSync(join(project, EXPOSED_SCRIPT)) && readPairing(project);
    if (pairing) writePairing(project, pairing);
}

export function removePairing(project: string): void {
    const folder = join(project, FOLDER);
    removeAsset(join(project, EXPOSED_SCRIPT));
    removeAsset(join(project, PAIRING_SCRIPT));
    rmSync(join(folder, '.gitignore'), { force: true });
    if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
    if (!existsSync(folder)) removeAsset(folder);
    removeIgnoreRule(project);
}
