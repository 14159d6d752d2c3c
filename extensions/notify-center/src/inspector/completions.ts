import { didYouMean } from '../catalog/did-you-mean';
import { displayName, findMessage } from '../catalog/lookup';
import { isPattern, patternsOf } from '../catalog/patterns';
import type { Catalog, MessageEntry } from '../catalog/types';
import { hasOtherEnd, isInScripts, usableMessages } from './notes/name-notes';
import type { Role } from './notes/note';

export interface Completion {
    /** What is stored in the field. */
    name: string;
    label: string;
    entry?: MessageEntry;
    /** `unsent` and `unheard` are in the catalog, but have nothing at their other end. */
    source: 'catalog' | 'preview' | 'unsent' | 'unheard' | 'pattern';
}

/** Everything that the field can offer, best first. */
export function candidatesFor(catalog: Catalog | undefined, seen: readonly string[], role: Role): Completion[] {
    const entries = catalog ? usableMessages(catalog) : [];
    const offerAs = (source: Completion['source']) => (entry: MessageEntry): Completion =>
        ({ name: entry.name, label: displayName(entry.name, entry), entry, source });
    const likely = entries.filter((entry) => hasOtherEnd(entry, role));
    const unlisted = seen.filter((name) => !isPattern(name) && !(catalog && findMessage(catalog, name))).sort();
    const patterns = role === 'listen' ? new Set([...likely.map(({ name }) => name), ...unlisted].flatMap(patternsOf)) : [];
    return [
        ...likely.map(offerAs('catalog')),
        ...unlisted.map((name): Completion => ({ name, label: name, source: 'preview' })),
        ...entries.filter((entry) => !hasOtherEnd(entry, role)).map(offerAs(role === 'listen' ? 'unsent' : 'unheard')),
        ...Array.from(patterns, (name): Completion => ({ name, label: name, source: 'pattern' })),
    ];
}

/** What was typed, or the message that it stands for if it is an enum member or a constant, such as `Power.Magnet`. */
export function nameToStore(catalog: Catalog | undefined, typed: string): string {
    const name = typed.trim();
    if (!catalog) return name;
    const literal = findMessage(catalog, name);
    if (literal && isInScripts(literal)) return name;
    // An enum of another bus counts too: its number is what joining the buses would bring.
    const meant = Array.from(new Set(catalog.messages.filter(({ aliases }) => aliases.includes(name)).map((each) => each.name)));
    return meant.length === 1 ? meant[0] : name;
}

function spellingsOf({ name, entry }: Completion): string[] {
    return [name, ...entry?.aliases ?? []];
}

/** The very name, then names that start with the text, then those that contain it; failing all, the likely typo. */
export function complete(candidates: Completion[], typed: string): Completion[] {
    const text = typed.trim().toLowerCase();
    const ranks: Completion[][] = [[], [], []];
    for (const candidate of candidates) {
        const names = spellingsOf(candidate).map((name) => name.toLowerCase());
        if (names.includes(text)) ranks[0].push(candidate);
        else if (names.some((name) => name.startsWith(text))) ranks[1].push(candidate);
        else if (names.some((name) => name.includes(text))) ranks[2].push(candidate);
    }
    const found = ranks.flat();
    if (found.length > 0) return found;
    const meant = didYouMean(typed.trim(), candidates.flatMap(spellingsOf));
    return meant === undefined ? [] : candidates.filter((candidate) => spellingsOf(candidate).includes(meant));
}
