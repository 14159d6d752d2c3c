import type { Command } from 'commander';
import { writeFileSync } from 'fs';
import { join } from 'path';
import { BASELINE_FILE, baselineText, canBeAccepted, newFindings, readBaseline, type Accepted } from '../catalog/baseline';
import type { Catalog, Finding } from '../catalog/types';
import { count, findingLines, printJson, printLines, printNotes } from './output';
import { findProject, projectCommand, readCatalog } from './project-command';
import { busLines, NO_BUS, unresolvedCount, usedBuses } from './summary';

const BUSES_SHOWN = 20;

interface Options {
    json?: boolean;
    strict?: boolean;
    baseline: boolean;
    recordBaseline?: boolean;
}

function acceptedIn(command: Command, project: string): Accepted[] {
    try {
        return readBaseline(project) ?? [];
    } catch (error) {
        return command.error(`error: ${(error as Error).message}. --record-baseline writes it anew`);
    }
}

function record(command: Command, project: string, catalog: Catalog): void {
    try {
        writeFileSync(join(project, BASELINE_FILE), baselineText(catalog));
    } catch (error) {
        command.error(`error: ${BASELINE_FILE} cannot be written: ${(error as Error).message}`);
    }
    const recorded = catalog.findings.filter(canBeAccepted).length;
    printNotes([`Recorded ${count(recorded, 'finding')} in ${BASELINE_FILE}. Commit it.`]);
    if (recorded < catalog.findings.length) printNotes(['An unreadable script is never accepted, since it hides warnings.']);
}

function adviceFor(catalog: Catalog, findings: Finding[], accepted: number): string[] {
    const known = catalog.findings.length - findings.length;
    const unresolved = unresolvedCount(catalog);
    const hasUnreadable = catalog.findings.some(({ code }) => code === 'unreadable-file');
    const mended = hasUnreadable ? 0 : accepted - known;
    return [
        unresolved > 0 && `${count(unresolved, 'call')} could not be resolved; notify-center list shows which.`,
        hasUnreadable && 'While a file cannot be read, the warnings that it might answer are held back.',
        known > 0 && `${BASELINE_FILE} accepts ${count(known, 'more finding')}; --no-baseline shows every one.`,
        mended > 0 && `${count(mended, 'accepted finding')} no longer found; --record-baseline updates the file.`,
        findings.some(({ code }) => code === 'never-sent' || code === 'never-heard')
            && 'If a server or a computed name is the other end, say so: // @external-messages some.name, net.*',
    ].filter((line): line is string => Boolean(line));
}

async function check(folder: string, options: Options, command: Command): Promise<void> {
    const project = findProject(command, folder);
    const held = options.baseline && !options.recordBaseline ? acceptedIn(command, project) : [];
    const catalog = await readCatalog(command, project);
    if (options.recordBaseline) record(command, project, catalog);
    const accepted = options.recordBaseline ? acceptedIn(command, project) : held;
    const findings = newFindings(catalog, accepted);
    const errors = findings.filter(({ severity }) => severity === 'error').length;
    const warnings = findings.length - errors;
    const buses = usedBuses(catalog);
    process.exitCode = errors > 0 || (options.strict && (warnings > 0 || buses.length === 0)) ? 1 : 0;
    if (options.json) {
        const baselined = catalog.findings.length - findings.length;
        printJson({ errors, warnings, findings, buses, unresolved: unresolvedCount(catalog), baselined });
        return printNotes(buses.length === 0 ? [NO_BUS] : []);
    }
    printLines(findings.flatMap(findingLines));
    printNotes([
        ...busLines(catalog, BUSES_SHOWN),
        `${count(errors, 'error')}, ${count(warnings, 'warning')} in ${count(catalog.messages.length, 'message')}.`,
        ...adviceFor(catalog, findings, accepted.length),
    ]);
}

export function registerCheck(program: Command): void {
    projectCommand(program, 'check', 'report messages never sent or heard, broken click events and other mistakes')
        .option('--json', 'print JSON instead of text')
        .option('--strict', 'fail on warnings too, and when no bus is found')
        .option('--record-baseline', `accept today's findings, by writing them to ${BASELINE_FILE}`)
        .option('--no-baseline', 'report the accepted findings too')
        .action(check);
}
