import { isPattern, matchesPattern, patternsOf } from './patterns';
import type { Catalog, MessageEntry, Use } from './types';

/** Where `name` is among entries sorted by name, or where it would go. */
export function positionOf(entries: readonly MessageEntry[], name: string): number {
    let low = 0;
    let high = entries.length;
    while (low < high) {
        const middle = (low + high) >>> 1;
        if (entries[middle].name < name) low = middle + 1;
        else high = middle;
    }
    return low;
}

export function findMessage({ messages }: Pick<Catalog, 'messages'>, name: string): MessageEntry | undefined {
    const entry = messages[positionOf(messages, name)];
    return entry?.name === name ? entry : undefined;
}

/** The entries whose names fit a pattern, narrower patterns included. */
export function entriesUnder({ messages }: Pick<Catalog, 'messages'>, pattern: string): MessageEntry[] {
    const start = positionOf(messages, pattern.slice(0, -1));
    let end = start;
    while (end < messages.length && matchesPattern(pattern, messages[end].name)) end++;
    return messages.slice(start, end);
}

/** The messages that a pattern hears. */
export function messagesMatching(catalog: Pick<Catalog, 'messages'>, pattern: string): MessageEntry[] {
    return entriesUnder(catalog, pattern).filter(({ name }) => !isPattern(name));
}

/** Every place whose sends reach a listener of this name or pattern. */
export function sendersOf(catalog: Pick<Catalog, 'messages'>, name: string): Use[] {
    if (isPattern(name)) return messagesMatching(catalog, name).flatMap((entry) => entry.senders);
    return findMessage(catalog, name)?.senders ?? [];
}

/** Every place that hears this name, by the name itself or through a pattern. */
export function listenersOf(catalog: Pick<Catalog, 'messages'>, name: string): Use[] {
    const names = isPattern(name) ? [name] : [name, ...patternsOf(name)];
    return names.flatMap((each) => findMessage(catalog, each)?.listeners ?? []);
}

/** What a name is shown as: a number's enum members or constants, such as `Ids.Jump`, and otherwise the name itself. */
export function shownNames(name: string, entry: Pick<MessageEntry, 'aliases'> | undefined): string[] {
    return entry?.aliases.length && String(Number(name)) === name ? entry.aliases : [name];
}

export function displayName(name: string, entry: Pick<MessageEntry, 'aliases'> | undefined): string {
    return shownNames(name, entry).join(' | ');
}
