import type { Command } from 'commander';
import { listenersOf } from '../catalog/lookup';
import type { Catalog, MessageEntry, Place, Use } from '../catalog/types';
import { findingLine } from './check';
import { count, nodeSuffix, printJson, printLines } from './output';
import { projectCommand, readProject } from './project-command';

const placeLine = (verb: string, place: Place): string => `  ${verb.padEnd(8)}  ${place.path}:${place.line}${nodeSuffix(place)}`;

function useLine(verb: string, use: Use): string {
    const { api, owner, handlers } = use;
    const where = owner === undefined || owner === api ? '' : ` in ${owner}`;
    return `${placeLine(verb, use)}  ${api}${where}${handlers?.length ? ` -> ${handlers.join(', ')}` : ''}`;
}

function entryLines(catalog: Catalog, entry: MessageEntry): string[] {
    const { name, aliases, payloadType, doc, external, declarations, senders, listeners } = entry;
    const notes = [aliases.length > 0 && ` (${aliases.join(', ')})`, payloadType && `: ${payloadType}`, external && '  external'];
    const byPattern = listenersOf(catalog, name).slice(listeners.length);
    return [
        name + notes.filter(Boolean).join(''),
        ...(doc?.split('\n').map((line) => `  // ${line}`) ?? []),
        ...declarations.map((place) => placeLine('declared', place)),
        ...senders.map((use) => useLine('sent', use)),
        ...listeners.map((use) => useLine('heard', use)),
        ...byPattern.map((use) => `${useLine('heard', use)} (by pattern)`),
        '',
    ];
}

export function registerList(program: Command): void {
    projectCommand(program, 'list', 'print every message, with the places that declare, send and hear it')
        .action((project: string, { json }: { json?: boolean }, command: Command) => {
            const catalog = readProject(command, project, { verify: false });
            if (json) return printJson(catalog);
            const { messages, unknown, findings } = catalog;
            const computed = unknown.map((use) => `${useLine(use.role === 'send' ? 'sent' : 'heard', use)}: ${use.expression}`);
            const unreadable = findings.filter(({ code }) => code === 'unreadable-file').map((each) => `  ${findingLine(each)}`);
            printLines([
                ...messages.flatMap((entry) => entryLines(catalog, entry)),
                ...(computed.length > 0 ? ['Computed names', ...computed, ''] : []),
                ...(unreadable.length > 0 ? ['Not counted', ...unreadable, ''] : []),
                `${count(messages.length, 'message')}, ${count(unknown.length, 'computed name')}.`,
            ]);
        });
}
