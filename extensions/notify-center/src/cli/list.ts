import type { Command } from 'commander';
import { busLabel, listenersOf } from '../catalog/lookup';
import { NOTIFY_CENTER, type Catalog, type MessageEntry, type Place, type UnplacedCall, type Use } from '../catalog/types';
import { count, findingLine, nodeSuffix, printJson, printLines, section } from './output';
import { findProject, projectCommand, readCatalog } from './project-command';
import { busLines, coverageLines, unresolvedCount } from './summary';

const VERBS = { send: 'sent', listen: 'heard', remove: 'removed' };

const placeLine = (verb: string, place: Place): string => `${verb.padEnd(8)}  ${place.path}:${place.line}${nodeSuffix(place)}`;

function useLine(verb: string, use: Omit<Use, 'bus'>): string {
    const { api, owner, handlers } = use;
    const where = owner === undefined || owner === api ? '' : ` in ${owner}`;
    return `${placeLine(verb, use)}  ${api}${where}${handlers?.length ? ` -> ${handlers.join(', ')}` : ''}`;
}

const callLine = (call: UnplacedCall): string => `${useLine(VERBS[call.role], call)}: ${call.expression}`;

const onBus = (catalog: Catalog, bus: string): string => (bus === NOTIFY_CENTER ? '' : `  on ${busLabel(catalog, bus)}`);

function entryLines(catalog: Catalog, entry: MessageEntry): string[] {
    const { name, bus, aliases, payloadType, doc, external, declarations, senders, listeners, removals } = entry;
    const notes = [
        aliases.length > 0 && ` (${aliases.join(', ')})`,
        payloadType && `: ${payloadType}`,
        onBus(catalog, bus),
        external && '  external',
    ];
    const byPattern = listenersOf(catalog, name, bus).slice(listeners.length);
    return section(name + notes.filter(Boolean).join(''), [
        ...(doc?.split('\n').map((line) => `// ${line}`) ?? []),
        ...declarations.map((place) => placeLine('declared', place)),
        ...senders.map((use) => useLine(VERBS.send, use)),
        ...listeners.map((use) => useLine(VERBS.listen, use)),
        ...byPattern.map((use) => `${useLine(VERBS.listen, use)} (by pattern)`),
        ...removals.map((use) => useLine(VERBS.remove, use)),
    ]);
}

async function list(folder: string, { json }: { json?: boolean }, command: Command): Promise<void> {
    const catalog = await readCatalog(command, findProject(command, folder));
    if (json) return printJson(catalog);
    const { messages, unknown, unknownRemovals, unplaced, findings } = catalog;
    printLines([
        ...messages.flatMap((entry) => entryLines(catalog, entry)),
        ...section('Computed names', [...unknown, ...unknownRemovals].map((use) => callLine(use) + onBus(catalog, use.bus))),
        ...section('Calls on objects that could not be followed', unplaced.map(callLine)),
        ...section('Not counted', findings.filter(({ code }) => code === 'unreadable-file').map(findingLine)),
        ...section('Withheld warnings', catalog.withheld.map(findingLine)),
        ...busLines(catalog),
        ...coverageLines(catalog),
        `${count(messages.length, 'message')}, ${count(unresolvedCount(catalog), 'call')} not resolved.`,
    ]);
}

export function registerList(program: Command): void {
    projectCommand(program, 'list', 'print every message, with the places that declare, send, hear and remove it')
        .option('--json', 'print JSON instead of text')
        .action(list);
}
