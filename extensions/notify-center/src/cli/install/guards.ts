import { existsSync, lstatSync, readdirSync, statSync, type Stats } from 'fs';
import { join } from 'path';
import { readJson } from '../../disk/read-json';

/** The destination is not one that we may write to. Nothing has been changed. */
export class Refusal extends Error {}

export function checkProject(project: string): void {
    const refuse = (reason: string): never => {
        throw new Refusal(`${project} is not a Cocos Creator 3.8 project: ${reason}.`);
    };
    if (!existsSync(project)) refuse('there is no such folder');
    if (!statSync(project).isDirectory()) refuse('it is not a folder');
    if (!existsSync(join(project, 'package.json'))) refuse('it has no package.json');

    const manifest = readJson(join(project, 'package.json'));
    if (manifest === undefined) refuse('its package.json is not valid JSON');
    const version = manifest?.creator?.version;
    const [, major, minor] = /^(\d+)\.(\d+)/.exec(String(version)) ?? refuse('its package.json has no creator.version');
    if (Number(major) < 3 || (Number(major) === 3 && Number(minor) < 8)) refuse(`it was last opened in Creator ${version}`);

    // Git keeps no empty folder, so a fresh clone of a new project has settings/ alone.
    if (!['assets', 'settings'].some((folder) => existsSync(join(project, folder)))) refuse('it has no assets folder');
}

/** Any extension may be named like ours; the uuid of the runtime's entry is ours alone, and is the same in every release. */
function identity(extension: string): unknown {
    return readJson(join(extension, 'assets', 'index.ts.meta'))?.uuid;
}

/** Unlike `existsSync`, this sees a link that points nowhere. */
function entryAt(path: string): Stats | undefined {
    try {
        return lstatSync(path);
    } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
        throw error;
    }
}

/** Passes when `target` is absent, empty, or an installed copy of the extension in `source`. */
export function checkTarget(target: string, source: string): void {
    const entry = entryAt(target);
    if (!entry) return;
    if (entry.isSymbolicLink()) throw new Refusal(`${target} is a link. Upgrade what it points to, or remove the link.`);
    if (entry.isDirectory() && readdirSync(target).length === 0) return;
    if (identity(target) !== identity(source)) {
        throw new Refusal(`${target} exists and is not Notify Center. Move it away, then install again.`);
    }
    if (existsSync(join(target, 'src', 'tsconfig.json'))) {
        throw new Refusal(`${target} holds Notify Center's source code. Update it with git and build it instead.`);
    }
}
