import type { Command } from 'commander';
import { statSync } from 'fs';
import { join, resolve } from 'path';
import { readCatalog } from '../catalog/indexer';
import { throttle } from '../catalog/throttle';
import type { Catalog, Progress } from '../catalog/types';

const CLEAR_LINE = '\r\x1b[K';

/** A subcommand that takes a project and `--json`. */
export function projectCommand(program: Command, name: string, description: string): Command {
    return program
        .command(name)
        .description(description)
        .argument('<project>', 'the folder that holds the project\'s assets/')
        .option('--json', 'print JSON instead of text')
        .allowExcessArguments(false);
}

function isFolder(path: string): boolean {
    try {
        return statSync(path).isDirectory();
    } catch {
        return false;
    }
}

/** Progress goes to stderr, and only once a run is long: on one line in a terminal, and as an occasional line in a log. */
export function readProject(command: Command, folder: string): Catalog {
    const project = resolve(folder);
    if (!isFolder(project)) command.error(`error: ${project} is not a folder`);
    if (!isFolder(join(project, 'assets'))) command.error(`error: ${project} is not a Cocos Creator project: it has no assets folder`);
    const { isTTY } = process.stderr;
    const catalog = readCatalog(project, throttle(isTTY ? 250 : 2000, ({ done, total }: Progress) => {
        const text = `Reading ${total} files: ${Math.floor((100 * done) / total)}%`;
        process.stderr.write(isTTY ? CLEAR_LINE + text : `${text}\n`);
    }));
    if (isTTY) process.stderr.write(CLEAR_LINE);
    return catalog;
}
