import type { Command } from 'commander';
import { asAccepted, BASELINE_FILE, compareWithBaseline, readBaseline, writeBaseline, type Accepted } from '../catalog/baseline';
import { isScript } from '../catalog/project/file-list';
import type { Catalog } from '../catalog/types';
import { count, findingLine, printNotes } from './output';

/** A baseline that cannot be read, as after a bad merge, is what recording is meant to replace. */
function acceptedBefore(project: string): Accepted[] {
    try {
        return readBaseline(project) ?? [];
    } catch {
        return [];
    }
}

/** Resolves to false when it refuses. */
export async function recordBaseline(command: Command, project: string, catalog: Catalog): Promise<boolean> {
    const unreadScripts = catalog.findings.filter(({ code, path }) => code === 'unreadable-file' && isScript(path));
    if (unreadScripts.length > 0) {
        printNotes([
            'Nothing was recorded, since a script that cannot be read hides warnings. Fix it first:',
            ...unreadScripts.map((finding) => `  ${findingLine(finding)}`),
        ]);
        return false;
    }
    const kept = compareWithBaseline(project, catalog, acceptedBefore(project)).hidden;
    const accepted = [...catalog.findings.map((finding) => asAccepted(catalog, finding)), ...kept];
    await writeBaseline(project, accepted)
        .catch((error: Error) => command.error(`error: ${BASELINE_FILE} cannot be written, and is as it was: ${error.message}`));
    printNotes([`Recorded ${count(accepted.length, 'finding')} in ${BASELINE_FILE}. Commit it.`]);
    if (kept.length > 0) printNotes([`That includes ${count(kept.length, 'finding')} from before, which cannot be checked now.`]);
    return true;
}
