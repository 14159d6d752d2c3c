/** What the catalog alone shows to be a risk. Each stops a rename, unless it is forced. */
import { quoted } from '../contribution';
import { busLabel, entriesNamed, findMessage, isPatternEntry, messagesMatching, patternsHearing, usesOf } from '../lookup';
import { isNumeric, matches, patternsOf } from '../patterns';
import type { Bus, Catalog, MessageEntry, Place } from '../types';
import type { Remark } from './types';

export function numbers(entry: MessageEntry, to: string): Remark[] {
    const [place] = [...entry.declarations, ...usesOf(entry)];
    if (isNumeric(entry.name)) return [{ place, text: 'the name is a number, which a server or a saved file may know too' }];
    return isNumeric(to) ? [{ text: 'the new name is a number, which a server or a saved file may know too' }] : [];
}

/** A declaration speaks for every bus. */
export function externals(catalog: Catalog, { name }: MessageEntry, to: string): Remark[] {
    const declaredFor = (each: string, text: string): Remark[] => [each, ...patternsOf(each)]
        .flatMap((declared) => entriesNamed(catalog, declared))
        .filter(({ external }) => external)
        .flatMap(({ declarations }) => declarations.map((place) => ({ place, text })));
    return [
        ...declaredFor(name, 'the name is external, so its other end would keep the old name'),
        ...declaredFor(to, 'the new name is external, so something outside the project may use it'),
    ];
}

/** The engine and its plugins use these buses too, under more names than the catalog knows. */
export function missingEnds({ kind }: Bus, { senders, listeners }: MessageEntry): Remark[] {
    if ((kind !== 'node' && kind !== 'engine') || (senders.length > 0 && listeners.length > 0)) return [];
    const text = `nothing in the project ${senders.length > 0 ? 'hears' : 'sends'} it, so the engine or a plugin may`;
    return [...senders, ...listeners].map((place) => ({ place, text }));
}

export function computedName(place: Place & { api: string; expression: string }): Remark {
    return { place, text: `${place.api} has a computed name, which could be this one: ${place.expression}` };
}

/** `couldBeIt` is false for a line whose computed names are known to start in another way. */
export function computedNames(catalog: Catalog, { bus }: MessageEntry, couldBeIt: Map<string, boolean>): Remark[] {
    return [...catalog.unknown, ...catalog.unknownRemovals]
        .filter((use) => use.bus === bus && couldBeIt.get(`${use.path}:${use.line}`) !== false)
        .map(computedName);
}

export function patternChanges(catalog: Catalog, entry: MessageEntry, to: string): Remark[] {
    const { name: from, bus } = entry;
    const remarks = (places: Place[], pattern: string, verb: string, name: string): Remark[] =>
        places.map((place) => ({ place, text: `${quoted(pattern)} would ${verb} matching ${quoted(name)}` }));
    const only = isPatternEntry(entry)
        ? (pattern: string, other: string, verb: string): Remark[] => messagesMatching(catalog, pattern, bus)
            .flatMap(({ name }) => (matches(other, name) ? [] : remarks(entry.listeners, to, verb, name)))
        : (name: string, other: string, verb: string): Remark[] => patternsHearing(catalog, name, bus)
            .flatMap((pattern) => (matches(pattern.name, other) ? [] : remarks(pattern.listeners, pattern.name, verb, to)));
    return [...only(from, to, 'stop'), ...only(to, from, 'start')];
}

/** What a library's bus does with a star is not known. */
export function starListeners(catalog: Catalog, { bus }: MessageEntry): Remark[] {
    return catalog.messages.filter((each) => each.bus === bus && each.literal && each.name.includes('*'))
        .flatMap(({ name, listeners }) => listeners.map((place) => ({ place, text: `${quoted(name)} may read the name` })));
}

function usesByMessage(catalog: Catalog, nameOf: (entry: MessageEntry) => string): Map<string, MessageEntry> {
    const keyOf = (entry: MessageEntry): string => {
        const places = [entry.senders, entry.listeners, entry.removals].map((uses) => uses.map(({ path, line }) => path + line));
        return JSON.stringify([nameOf(entry), entry.bus, places]);
    };
    return new Map(catalog.messages.filter((entry) => usesOf(entry).length > 0).map((entry) => [keyOf(entry), entry]));
}

/** Read with the edits in place, the project must have the same uses as before, but for the one name. */
export function sideEffects(before: Catalog, after: Catalog, renamed: MessageEntry, to: string): Remark[] {
    const actual = usesByMessage(after, ({ name }) => name);
    const expected = usesByMessage(before, (entry) => (entry === renamed ? to : entry.name));
    return [...expected].filter(([key]) => !actual.has(key)).map(([, entry]) => {
        const other = `${quoted(entry.name)} on ${busLabel(before, entry.bus)}`;
        const text = entry === renamed ? `not every use would become ${quoted(to)}` : `it would also change ${other}`;
        return { text, place: usesOf(findMessage(after, entry.name, entry.bus) ?? entry)[0] };
    });
}
