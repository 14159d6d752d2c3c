import { spawnSync } from 'child_process';
import { existsSync } from 'fs';
import { delimiter, join } from 'path';

/** The full path of the first of these programs that is on PATH. */
export function findOnPath(names: string[]): string | undefined {
    const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
    const suffix = process.platform === 'win32' ? '.exe' : '';
    return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

/** The program that an environment variable names. A wrong setting is an error: nobody wants another program used instead. */
export function findBySetting(variable: string): string | undefined {
    const path = process.env[variable];
    if (path && !existsSync(path)) throw new Error(`${variable} is set to ${path}, which does not exist.`);
    return path || undefined;
}

/** Runs an installer in full view, and tells whether it succeeded. */
export function runInstaller(program: string, args: string[]): boolean {
    console.error(`> ${program} ${args.join(' ')}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    return spawnSync(program, args, { stdio: ['ignore', 'inherit', 'inherit'], env }).status === 0;
}
