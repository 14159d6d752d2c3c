import type { Command } from 'commander';
import { resolve } from 'path';
import { quoted } from '../../catalog/contribution';
import type { FileRewrite, Remark, RenameRequest } from '../../catalog/rename/types';
import { count, nodeSuffix, printable, printLines, printNotes, section } from '../output';
import { findProject, projectCommand, withCatalog } from '../project-command';
import { undoInterrupted } from './undo';
import { Unfinished, writeAll } from './write';

interface Options {
    bus?: string;
    dryRun?: boolean;
    force?: boolean;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function remarkLine({ place, text }: Remark): string {
    return place ? `${place.path}:${place.line}: ${text}${nodeSuffix(place)}` : text;
}

function refuse(reasons: string[], ...advice: string[]): void {
    printNotes(['Nothing was renamed:', ...reasons.map((reason) => `  ${reason}`), ...advice]);
    process.exitCode = 1;
}

/** The first Ctrl+C undoes what has been written. A second one ends the process, and leaves that to the next command. */
async function write(project: string, request: RenameRequest, files: FileRewrite[]): Promise<void> {
    let isStopped = false;
    const stop = (): void => void (isStopped = true);
    for (const signal of STOP_SIGNALS) process.once(signal, stop);
    try {
        await writeAll(project, request, files, () => isStopped);
    } finally {
        for (const signal of STOP_SIGNALS) process.off(signal, stop);
    }
}

function reportFailure(error: Error): void {
    const { message } = error;
    if (!(error instanceof Unfinished)) return refuse([message]);
    printNotes([`The rename did not end: ${message}`, 'Any notify-center command on this project will undo it.']);
    process.exitCode = 1;
}

async function rename(folder: string, from: string, to: string, options: Options, command: Command): Promise<void> {
    const { bus, dryRun, force } = options;
    const project = findProject(command, folder);
    const request = { from, to, bus };
    const plan = await withCatalog(command, project, (service) => service.ask('rename', request).then((answer) =>
        answer ?? { refusals: [{ text: service.query().error! }] }));
    if ('refusals' in plan) return refuse(plan.refusals.map(remarkLine));
    const { edits, files, risks } = plan;
    if (risks.length > 0 && !force) {
        return refuse(risks.map(remarkLine), 'Look at each place. Then change it, or add --force to rename all the same.');
    }
    try {
        if (!dryRun) await write(project, request, files);
    } catch (error) {
        return reportFailure(error as Error);
    }
    const what = `${quoted(from)} to ${quoted(to)} on ${plan.busLabel}`;
    const size = `${count(edits.length, 'change')} in ${count(files.length, 'file')}`;
    printLines([
        ...edits.map(({ place, before, after }) => remarkLine({ place, text: `${before} -> ${after}` })),
        '',
        ...section('Forced. Check these places yourself', risks.map(remarkLine)),
        dryRun ? `Would rename ${what}: ${size}. Nothing was written.` : `Renamed ${what}: ${size}.`,
        'Save scenes and prefabs that are open in Creator before a rename, and reopen them after it.',
    ]);
}

/** No command may work on a project that is half renamed. */
async function recover(_program: Command, command: Command): Promise<void> {
    const [folder] = command.args;
    const notes = await (folder === undefined ? [] : undoInterrupted(resolve(folder))
        .catch((error: Error) => command.error(printable(`error: ${error.message}`))));
    if (notes.length > 0) printNotes(notes);
}

export function registerRename(program: Command): void {
    program.hook('preAction', recover);
    projectCommand(program, 'rename', 'rename a message in scripts, scenes and prefabs; save what is open in Creator first')
        .argument('<old>', 'the message\'s name')
        .argument('<new>', 'its new name')
        .option('--bus <name>', 'which bus, where several have the name')
        .option('--dry-run', 'print the changes, and write nothing')
        .option('--force', 'rename even where that cannot be shown to be safe')
        .action(rename);
}
