import type { Command } from 'commander';
import { basename, dirname, join, resolve } from 'path';
import { setFlagsFromString } from 'v8';
import { CONFIG_FILE } from '../catalog/config/schema';
import { isFolder } from '../catalog/project/read-file';
import { CatalogService } from '../catalog/service';
import { throttle } from '../catalog/throttle';
import type { Catalog, Progress } from '../catalog/types';
import { printable } from './output';

const CLEAR_LINE = '\r\x1b[K';
/** A command ends within seconds. With V8's usual budget, compiling its code takes more CPU time than running it. */
const SMALLER_INLINING = '--max-inlined-bytecode-size-cumulative=100';

/** A subcommand that takes a project. */
export function projectCommand(program: Command, name: string, description: string): Command {
    return program
        .command(name)
        .description(description)
        .argument('<project>', 'the folder that holds the project\'s assets/')
        .allowExcessArguments(false);
}

/** Progress goes to stderr, and only once a run is long: on one line in a terminal, and as an occasional line in a log. */
function showProgress(): (progress: Progress) => void {
    const { isTTY } = process.stderr;
    return throttle(isTTY ? 250 : 2000, ({ done, total }) => {
        const text = `Reading ${total} files: ${Math.floor((100 * done) / total)}%`;
        process.stderr.write(isTTY ? CLEAR_LINE + text : `${text}\n`);
    });
}

/** The project's absolute path. Any other folder ends the command. */
export function findProject(command: Command, folder: string): string {
    const project = resolve(folder);
    if (!isFolder(project)) command.error(`error: ${project} is not a folder`);
    if (!isFolder(join(project, 'assets'))) {
        command.error(`error: ${project} is not a Cocos Creator project: it has no assets folder`);
    }
    // An extension may have an assets folder too, as ours does.
    if (basename(dirname(project)) === 'extensions' && isFolder(join(project, '../../assets'))) {
        command.error(`error: ${project} is an extension; its project is ${resolve(project, '../..')}`);
    }
    return project;
}

/** Reads the project as the editor does, and lends the service to `use`. */
export async function withCatalog<Result>(
    command: Command, project: string, use: (service: CatalogService) => Result,
): Promise<Awaited<Result>> {
    setFlagsFromString(SMALLER_INLINING);
    const onProgress = showProgress();
    let service: CatalogService;
    const error = await new Promise<string | undefined>((finish) => {
        service = new CatalogService(project, join(__dirname, 'catalog-worker.js'), (status) =>
            (status.progress ? onProgress(status.progress) : finish(status.error)));
    });
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
    try {
        if (error !== undefined) command.error(`error: ${project} cannot be read: ${error}`);
        const fault = service!.catalog!.findings.find(({ path }) => path === CONFIG_FILE);
        if (fault) command.error(printable(`error: ${CONFIG_FILE}:${fault.line}: ${fault.text}`));
        return await use(service!);
    } finally {
        void service!.stop();
    }
}

export function readCatalog(command: Command, project: string): Promise<Catalog> {
    return withCatalog(command, project, ({ catalog }) => catalog!);
}
