import { spawnSync } from 'child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'fs';
import { tmpdir } from 'os';
import { dirname, join } from 'path';
import { listFiles } from '../../extensions/notify-center/src/cli/install/shipped-files';

const scratchFolders = [];
afterAll(() => scratchFolders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A new folder that holds these files, and is removed after the tests. */
export function scratch(files = {}) {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'notify center 项目-')));
    scratchFolders.push(folder);
    return writeFiles(folder, files);
}

export function writeFiles(folder, files) {
    for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
    }
    return folder;
}

/** Every file under a folder with its bytes, for comparing trees. */
export function readFiles(folder) {
    return Object.fromEntries(listFiles(folder).map((path) => [path, readFileSync(join(folder, path), 'latin1')]));
}

export const readJsonFile = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

export const projectManifest = (version = '3.8.5') => JSON.stringify({ name: 'game', creator: { version } });

export function newProject(files = {}) {
    return scratch({ 'package.json': projectManifest(), 'assets/game.ts': '', ...files });
}

export const installedIn = (project) => join(project, 'extensions', 'notify-center');

export function run(program, args, options = {}) {
    const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 26, ...options });
    if (error) throw error;
    return { status, stdout, stderr };
}

/** The output of a command that has to succeed. */
export function outputOf(program, args, options = {}) {
    const { status, stdout, stderr } = run(program, args, options);
    if (status !== 0) throw new Error(`${program} ${args.join(' ')} exited with ${status}:\n${stdout}${stderr}`);
    return stdout;
}
