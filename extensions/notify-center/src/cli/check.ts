import type { Command } from 'commander';
import type { Finding } from '../catalog/types';
import { count, nodeSuffix, printJson, printLines } from './output';
import { projectCommand, readProject } from './project-command';

export function findingLine(finding: Finding): string {
    const { path, line, severity, code, text } = finding;
    return `${path}:${line}: ${severity} ${code} ${text}${nodeSuffix(finding)}`;
}

export function registerCheck(program: Command): void {
    projectCommand(program, 'check', 'report missing handlers, empty names, unreadable files, and messages never sent or heard')
        .option('--strict', 'fail on warnings too')
        .action((project: string, { json, strict }: { json?: boolean; strict?: boolean }, command: Command) => {
            const { findings, messages, unknown } = readProject(command, project, { verify: true });
            const errors = findings.filter(({ severity }) => severity === 'error').length;
            const warnings = findings.length - errors;
            process.exitCode = errors > 0 || (strict && warnings > 0) ? 1 : 0;
            if (json) return printJson({ errors, warnings, findings });
            printLines(findings.map(findingLine));
            console.error(`${count(errors, 'error')}, ${count(warnings, 'warning')} in ${count(messages.length, 'message')}.`);
            if (warnings > 0) {
                console.error('If a server or a computed name is the other end, say so: // @external-messages some.name, net.*');
                if (unknown.length > 0) console.error(`notify-center list shows ${count(unknown.length, 'computed name')}.`);
            }
        });
}
