import { isNumeric, isPattern, patternsOf } from './patterns';
import { NOTIFY_CENTER, type BusEntry, type Catalog, type Finding, type MessageEntry, type Place, type Use } from './types';

/** Wherever a function here takes a bus, it is the bus's id, and NotifyCenter unless given. */
type Messages = Pick<Catalog, 'messages'>;

/** Where a message is among sorted entries, or where it would go. With no bus, where the name's entries start. */
export function positionOf(entries: readonly MessageEntry[], name: string, bus = ''): number {
    let low = 0;
    let high = entries.length;
    while (low < high) {
        const middle = (low + high) >>> 1;
        const entry = entries[middle];
        if (entry.name < name || (entry.name === name && entry.bus < bus)) low = middle + 1;
        else high = middle;
    }
    return low;
}

export function findMessage({ messages }: Messages, name: string, bus = NOTIFY_CENTER): MessageEntry | undefined {
    const entry = messages[positionOf(messages, name, bus)];
    return entry?.name === name && entry.bus === bus ? entry : undefined;
}

function entriesFrom(messages: MessageEntry[], first: string, belongs: (name: string) => boolean): MessageEntry[] {
    const start = positionOf(messages, first);
    let end = start;
    while (end < messages.length && belongs(messages[end].name)) end++;
    return messages.slice(start, end);
}

/** A name's entries on every bus. */
export function entriesNamed({ messages }: Messages, name: string): MessageEntry[] {
    return entriesFrom(messages, name, (other) => other === name);
}

/** The entries on every bus whose names start in some way. */
export function entriesStarting({ messages }: Messages, prefix: string): MessageEntry[] {
    return entriesFrom(messages, prefix, (name) => name.startsWith(prefix));
}

/** The entries whose names fit a pattern, narrower patterns included. */
export function entriesUnder(catalog: Messages, pattern: string, bus = NOTIFY_CENTER): MessageEntry[] {
    return entriesStarting(catalog, pattern.slice(0, -1)).filter((entry) => entry.bus === bus);
}

export const isPatternEntry = ({ name, literal }: Pick<MessageEntry, 'name' | 'literal'>): boolean => !literal && isPattern(name);

/** The messages that a pattern hears. */
export function messagesMatching(catalog: Messages, pattern: string, bus = NOTIFY_CENTER): MessageEntry[] {
    return entriesUnder(catalog, pattern, bus).filter((entry) => !isPatternEntry(entry));
}

/** The listed patterns that hear this name. */
export function patternsHearing(catalog: Messages, name: string, bus = NOTIFY_CENTER): MessageEntry[] {
    return patternsOf(name).flatMap((pattern) => findMessage(catalog, pattern, bus) ?? []).filter(isPatternEntry);
}

/** Every place whose sends reach a listener of this name or pattern. */
export function sendersOf(catalog: Messages, name: string, bus = NOTIFY_CENTER): Use[] {
    const entry = findMessage(catalog, name, bus);
    if (isPatternEntry(entry ?? { name })) return messagesMatching(catalog, name, bus).flatMap(({ senders }) => senders);
    return entry?.senders ?? [];
}

/** Every place that hears this name, by the name itself or through a pattern. */
export function listenersOf(catalog: Messages, name: string, bus = NOTIFY_CENTER): Use[] {
    const own = findMessage(catalog, name, bus)?.listeners ?? [];
    return isPattern(name) ? own : [...own, ...patternsHearing(catalog, name, bus).flatMap(({ listeners }) => listeners)];
}

export const usesOf = ({ senders, listeners, removals }: MessageEntry): Use[] => [...senders, ...listeners, ...removals];

/** Whether more than MsgSenders vouch for a name. `coin.*` hears `coin.chnged` too, so being heard does not. */
export function isEstablished({ external, declarations, senders, listeners }: MessageEntry): boolean {
    if (external || declarations.length + listeners.length > 0) return true;
    return senders.some(({ nodePath }) => nodePath === undefined);
}

/** The lines that withhold warnings, the one that withholds most first. A warning may have several. */
export function withheldByLine({ withheld }: Pick<Catalog, 'withheld'>): { place: Place; findings: Finding[] }[] {
    const lines = new Map<string, { place: Place; findings: Finding[] }>();
    for (const finding of withheld) {
        for (const place of finding.causes) {
            const key = `${place.path}:${place.line}`;
            if (!lines.has(key)) lines.set(key, { place, findings: [] });
            lines.get(key)!.findings.push(finding);
        }
    }
    return [...lines.values()].sort((a, b) => b.findings.length - a.findings.length);
}

interface BusIndex {
    byId: Map<string, BusEntry>;
    sharedNames: Set<string>;
}

/** A view asks for the bus of each of its thousands of rows. */
const busIndexes = new WeakMap<BusEntry[], BusIndex>();

function indexOf(buses: BusEntry[]): BusIndex {
    let index = busIndexes.get(buses);
    if (!index) {
        const seen = new Set<string>();
        const sharedNames = new Set<string>();
        for (const { name } of buses) (seen.has(name) ? sharedNames : seen).add(name);
        index = { byId: new Map(buses.map((bus) => [bus.id, bus])), sharedNames };
        busIndexes.set(buses, index);
    }
    return index;
}

export function findBus({ buses }: Pick<Catalog, 'buses'>, id: string): BusEntry | undefined {
    return indexOf(buses).byId.get(id);
}

/** What a bus is shown as: its name, or its id where another bus has the same name. */
export function busLabel(catalog: Pick<Catalog, 'buses'>, id: string): string {
    const name = findBus(catalog, id)?.name ?? id;
    return indexOf(catalog.buses).sharedNames.has(name) ? id : name;
}

type Aliased = Pick<MessageEntry, 'aliases' | 'built'>;

/**
 * What a name is shown as. A number goes by its constants, such as `Ids.Jump`. So does a name that is built around one, such as
 * `ui_1`. Any other goes by itself.
 */
export function shownNames(name: string, entry: Aliased | undefined): string[] {
    return entry?.aliases.length && (isNumeric(name) || (entry.built && /\d/.test(name))) ? entry.aliases : [name];
}

export function displayName(name: string, entry: Aliased | undefined): string {
    return shownNames(name, entry).join(' | ');
}
