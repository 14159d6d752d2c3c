import { existsSync } from 'fs';
import { join } from 'path';
import { ROOT } from './paths';
import { findBySetting, findOnPath, runInstaller } from './programs';

// conda-forge has no 14.16, the version in the first Creator 3.8. This is the nearest one below it.
const VERSION = '14.15.4';
const PREFIX = join(ROOT, 'node_modules', '.cache', 'node14');
const INSTALLED = join(PREFIX, process.platform === 'win32' ? 'node.exe' : 'bin/node');

/** The path of a real Node 14, if one is set or was installed. */
export function findNode14(): string | undefined {
    return findBySetting('NODE14') ?? [INSTALLED].find(existsSync);
}

/** Like `findNode14`, but first installs it from conda-forge where there is a client to do that with. */
export function installNode14(): string | undefined {
    const client = findOnPath(['micromamba', 'mamba', 'conda']);
    if (client && !findNode14()) {
        runInstaller(client, ['create', '-yq', '-p', PREFIX, '--override-channels', '-c', 'conda-forge', `nodejs=${VERSION}`]);
    }
    return findNode14();
}
