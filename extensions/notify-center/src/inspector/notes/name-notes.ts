import { didYouMean } from '../../catalog/did-you-mean';
import { displayName, findMessage, listenersOf, messagesMatching, sendersOf } from '../../catalog/lookup';
import { isPattern, patternsOf } from '../../catalog/patterns';
import type { Catalog, MessageEntry } from '../../catalog/types';
import { strings } from '../strings';
import type { Note } from './note';

/** What the inspected component does with the name. */
export type Role = 'listen' | 'send';

/** The catalog also lists what is merely typed somewhere. Suggesting a name that has no other end would spread the typo. */
export function hasOtherEnd(entry: MessageEntry, role: Role): boolean {
    return Boolean(entry.external) || entry.declarations.length + entry[role === 'listen' ? 'senders' : 'listeners'].length > 0;
}

function likelyMeant(catalog: Catalog, name: string, role: Role): string | undefined {
    const byAlias = catalog.messages.find((entry) => entry.aliases.includes(name));
    if (byAlias) return byAlias.name;
    const names = catalog.messages.filter((entry) => hasOtherEnd(entry, role) && !isPattern(entry.name)).map((each) => each.name);
    return didYouMean(name, isPattern(name) ? new Set(names.flatMap(patternsOf)) : names);
}

function isExternal(catalog: Catalog, name: string): boolean {
    const entries = [name, ...patternsOf(name)].map((each) => findMessage(catalog, each));
    return [...entries, ...isPattern(name) ? messagesMatching(catalog, name) : []].some((entry) => entry?.external);
}

/** Who is at the other end of this name. `name` has no spaces around it. */
export function nameNotes(catalog: Catalog | undefined, name: string, role: Role, rename: (name: string) => void): Note[] {
    const text = strings.value;
    if (!name) return [{ level: 'error', text: text.emptyName }];
    if (role === 'send' && isPattern(name)) return [{ level: 'error', text: text.patternSent }];
    if (!catalog) return [];

    const places = role === 'listen' ? sendersOf(catalog, name) : listenersOf(catalog, name);
    // A listener to `*` is a logger. Counting it would hide every typo in a sender's name.
    const loggers = role === 'send' ? listenersOf(catalog, '*').length : 0;
    if (places.length > loggers || name === '*') return [{ level: 'info', text: text.otherEnd[role](places.length), places }];
    if (isExternal(catalog, name)) return [{ level: 'info', text: text.external[role] }];

    const meant = likelyMeant(catalog, name, role);
    const suggestion = meant === undefined
        ? undefined
        : { label: displayName(meant, findMessage(catalog, meant)), apply: () => rename(meant) };
    const computed = catalog.unknown.filter((use) => use.role !== role);
    const notes: Note[] = [{ level: 'warning', text: text.noOtherEnd[role], suggestion }];
    if (!suggestion && computed.length > 0) notes.push({ level: 'info', text: text.computed(computed.length), places: computed });
    return notes;
}
