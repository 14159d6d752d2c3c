import { existsSync, mkdirSync, writeFileSync } from 'fs';
import { dirname, join } from 'path';
import { readSwitch, turnSwitch } from '../../pairing/build-switch';
import { hasPairingScript, migratePairing } from '../../pairing/pairing-script';
import { copyEntry, findAddedEntries } from './added-entries';
import { findIgnoringRule } from './git-rules';
import { checkProject, checkTarget } from './guards';
import { readJson } from '../../disk/read-json';
import { recoverFolder, replaceFolder } from './replace-folder';
import { shippedFiles } from './shipped-files';

export interface Installation {
    folder: string;
    version: string;
    /** Absent on a first install. */
    previousVersion?: string;
    /** The files and folders that the user had added to the previous copy, and that are still in their places. */
    kept: string[];
    warnings: string[];
}

/** A name that nothing in the folder has, for what cannot stay in its place. */
function asideFolder(extension: string): string {
    let number = 1;
    while (existsSync(join(extension, `set-aside-${number}`))) number++;
    return `set-aside-${number}`;
}

/** Installs or upgrades the built extension in `source` as the project's extensions/notify-center. */
export async function installExtension(source: string, project: string): Promise<Installation> {
    checkProject(project);
    const files = shippedFiles(source);
    const paths = Array.from(files.keys());
    const { name, version } = readJson(join(source, 'package.json'));
    const folder = join(project, 'extensions', name);
    const warnings: string[] = [];
    const warn = (text: string): void => void warnings.push(text);
    await recoverFolder(folder, warn);
    checkTarget(folder, source);

    const previousVersion = readJson(join(folder, 'package.json'))?.version;
    const { kept, displaced } = findAddedEntries(folder, paths);
    const aside = asideFolder(folder);
    await replaceFolder(folder, (draft) => {
        files.forEach((content, path) => {
            mkdirSync(dirname(join(draft, path)), { recursive: true });
            writeFileSync(join(draft, path), content);
        });
        kept.forEach((path) => copyEntry(join(folder, path), join(draft, path)));
        displaced.forEach((path) => copyEntry(join(folder, path), join(draft, aside, path)));
        turnSwitch(draft, readSwitch(folder) || hasPairingScript(project));
    }, warn);
    migratePairing(project);

    if (displaced.length > 0) {
        warn(`files that clash with this release, or may be an older one's, were moved to ${join(folder, aside)}.`);
    }
    const rule = findIgnoringRule(project, paths.map((path) => `extensions/${name}/${path}`));
    if (rule) {
        warn(`git ignores files of extensions/${name} (${rule}), so a teammate's clone would not compile. Change that rule.`);
    }
    return { folder, version, previousVersion, kept, warnings };
}
