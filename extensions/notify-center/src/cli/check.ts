import { Option, type Command } from 'commander';
import { join, relative } from 'path';
import { BASELINE_FILE, compareWithBaseline, readBaseline, type Accepted, type Comparison } from '../catalog/baseline';
import { CONFIG_FILE } from '../catalog/config/schema';
import { entryAddress } from '../catalog/rules/manual';
import type { Catalog, Finding } from '../catalog/types';
import { githubReport } from './formats/github';
import { fromRepositoryRoot } from './formats/repository';
import { sarifReport } from './formats/sarif';
import { textReport } from './formats/text';
import { count, printJson, printLines, printNotes } from './output';
import { findProject, projectCommand, readCatalog } from './project-command';
import { recordBaseline } from './record-baseline';
import { busLines, coverageLines, NO_BUS, unresolvedCount, usedBuses } from './summary';

const BUSES_SHOWN = 20;
const GAPS_SHOWN = 5;
const FORMATS = ['text', 'github', 'sarif'] as const;

interface Options {
    format: typeof FORMATS[number];
    group: boolean;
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

function printFindings(project: string, findings: Finding[], { format, group }: Options): void {
    if (format === 'sarif') printJson(sarifReport(fromRepositoryRoot(project, findings)));
    else if (format === 'github') printLines(githubReport(fromRepositoryRoot(project, findings)));
    else printLines(textReport(findings, group));
}

/** The manual ships beside this program. */
function entryLines(findings: Finding[]): string[] {
    const fromHere = relative('.', __dirname);
    const folder = fromHere.startsWith('..') ? __dirname : fromHere;
    return [...new Set(findings.map(({ code }) => code))].map((code) => `See ${join(folder, entryAddress(code))}`);
}

function adviceFor(catalog: Catalog, { fresh, mended }: Comparison): string[] {
    const known = catalog.findings.length - fresh.length;
    const unresolved = unresolvedCount(catalog);
    const [unread] = catalog.unreadable;
    return [
        unresolved > 0 && `${count(unresolved, 'call')} could not be resolved; notify-center list shows which.`,
        unread && `While a file such as ${unread.path} cannot be read, the warnings that it might answer are held back.`,
        known > 0 && `${BASELINE_FILE} accepts ${count(known, 'more finding')}; --no-baseline shows every one.`,
        mended.length > 0 && `${count(mended.length, 'accepted finding')} no longer found; --record-baseline updates the file.`,
        fresh.some(({ code }) => code === 'never-sent' || code === 'never-heard')
            && `If a server or a computed name is the other end, list the name under "external" in ${CONFIG_FILE}.`,
    ].filter((line): line is string => Boolean(line));
}

async function check(folder: string, options: Options, command: Command): Promise<void> {
    const project = findProject(command, folder);
    const catalog = await readCatalog(command, project);
    if (options.recordBaseline && !(await recordBaseline(command, project, catalog))) {
        process.exitCode = 1;
        return;
    }
    const comparison = compareWithBaseline(project, catalog, options.baseline ? acceptedIn(command, project) : []);
    const findings = comparison.fresh;
    const errors = findings.filter(({ severity }) => severity === 'error').length;
    const warnings = findings.length - errors;
    const buses = usedBuses(catalog);
    const { missed, withheld } = catalog;
    process.exitCode = errors > 0 || (options.strict && (warnings > 0 || buses.length === 0 || missed.length > 0)) ? 1 : 0;
    if (options.json) {
        const baselined = catalog.findings.length - findings.length;
        const explained = findings.map((finding) => ({ ...finding, manual: entryAddress(finding.code) }));
        const unresolved = unresolvedCount(catalog);
        printJson({ errors, warnings, findings: explained, buses, missed, unresolved, withheld, baselined });
        return printNotes(buses.length === 0 ? [NO_BUS] : []);
    }
    printFindings(project, findings, options);
    printNotes([
        ...busLines(catalog, BUSES_SHOWN),
        `${count(errors, 'error')}, ${count(warnings, 'warning')} in ${count(catalog.messages.length, 'message')}.`,
        ...coverageLines(catalog, GAPS_SHOWN),
        ...adviceFor(catalog, comparison),
        ...entryLines(findings),
    ]);
}

export function registerCheck(program: Command): void {
    const format = new Option('--format <format>', 'text for people; github or sarif for CI');
    projectCommand(program, 'check', 'report messages never sent or heard, listeners left behind, and other mistakes')
        .addOption(format.choices(FORMATS).default('text').conflicts('json'))
        .option('--no-group', 'give each finding its own line, even where several have one cause')
        .option('--json', 'print JSON instead of text')
        .option('--strict', 'fail on warnings too, and when no bus is found or one is missed')
        .option('--record-baseline', `accept today's findings, by writing them to ${BASELINE_FILE}`)
        .option('--no-baseline', 'report the accepted findings too')
        .action(check);
}
