/** What a rename leaves alone although it may have to do with the message. */
import { quoted } from '../contribution';
import { entriesNamed, findMessage, isPatternEntry, messagesMatching, patternsHearing, usesOf } from '../lookup';
import { isNumeric, matches, patternsOf } from '../patterns';
import { isModel, isScript } from '../project/file-list';
import { textOf } from '../project/read-file';
import type { Sources } from '../project/sources';
import { lineAt } from '../project/unreadable';
import { NOTIFY_CENTER, type Catalog, type MessageEntry, type Place } from '../types';
import { valuesNamed } from './edits';
import type { Edit, Remark } from './types';

export function computedNames({ unknown, unknownRemovals, unplaced }: Catalog, { name, bus }: MessageEntry): Remark[] {
    return [
        ...[...unknown, ...unknownRemovals].filter((use) => use.bus === bus)
            .map((place) => ({ place, text: `${place.api} has a computed name: ${place.expression}` })),
        ...unplaced.filter((call) => call.name === name)
            .map((place) => ({ place, text: `${place.api}(${place.expression}) is on an object that could not be followed` })),
    ];
}

export function patternChanges(catalog: Catalog, entry: MessageEntry, to: string): Remark[] {
    const { name: from, bus } = entry;
    const remarks = (places: Place[], pattern: string, verb: string, name: string): Remark[] =>
        places.map((place) => ({ place, text: `${quoted(pattern)} will ${verb} matching ${quoted(name)}` }));
    if (isPatternEntry(entry)) {
        const only = (pattern: string, other: string, verb: string): Remark[] => messagesMatching(catalog, pattern, bus)
            .flatMap(({ name }) => (matches(other, name) ? [] : remarks(entry.listeners, to, verb, name)));
        return [...only(from, to, 'stop'), ...only(to, from, 'start')];
    }
    // A pattern that is only declared external is listed under NotifyCenter, and speaks for every bus.
    const externalsOver = (name: string): MessageEntry[] => patternsOf(name)
        .flatMap((pattern) => findMessage(catalog, pattern, NOTIFY_CENTER) ?? [])
        .flatMap((pattern) => (pattern.external && bus !== NOTIFY_CENTER ? [{ ...pattern, listeners: [] }] : []));
    const only = (name: string, other: string, verb: string): Remark[] =>
        [...patternsHearing(catalog, name, bus), ...externalsOver(name)]
            .filter((pattern) => !matches(pattern.name, other))
            .flatMap((pattern) => remarks([...pattern.declarations, ...pattern.listeners], pattern.name, verb, to));
    return [...only(from, to, 'stop'), ...only(to, from, 'start')];
}

function quotedIn(text: string, name: string): { start: number; line: number }[] {
    const found: { start: number; line: number }[] = [];
    let last = { start: 0, line: 1 };
    // A table of payload types, as in `keyof Events`, need not quote its keys.
    const hasTypedKeys = text.includes('keyof');
    for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
        const around = text[at - 1] + text[at + name.length];
        if (!/^(['"`])\1$/.test(around) && !(hasTypedKeys && /^[\s{;,][:?]$/.test(around))) continue;
        last = { start: at - 1, line: lineAt(text, at, last.start, last.line) };
        found.push(last);
    }
    return found;
}

/** The engine's own properties, such as a node's `_name`, start with an underscore. */
function savedIn(text: string, name: string): { start: number; line: number }[] {
    return valuesNamed(text, name).filter(({ at }) => !/^(_|handler$|propertyPath$)/.test(String(at[1])));
}

/** The name's text in quotes where no bus is known to take it: in a comparison, say, or in a script's own saved property. */
export function strays(catalog: Catalog, sources: Sources, { name }: MessageEntry, edits: Edit[]): Remark[] {
    if (isNumeric(name)) return [];
    const edited = new Set(edits.map(({ place, start }) => `${place.path}:${start}`));
    const editedLines = new Set(edits.map(({ place }) => `${place.path}:${place.line}`));
    const known = [...entriesNamed(catalog, name).flatMap((each) => [...each.declarations, ...usesOf(each)]),
        ...catalog.unplaced.filter((call) => call.name === name)];
    const explained = new Set(known.map(({ path, line }) => `${path}:${line}`).filter((key) => !editedLines.has(key)));
    const unreadable = new Set(catalog.findings.filter(({ code }) => code === 'unreadable-file').map(({ path }) => path));
    return [...sources.files.keys()].filter((path) => !unreadable.has(path) && !isModel(path)).flatMap((path) => {
        const bytes = sources.bytesOf(path);
        const found = bytes.includes(name) ? (isScript(path) ? quotedIn : savedIn)(textOf(bytes), name) : [];
        return found
            .filter(({ start, line }) => !edited.has(`${path}:${start}`) && !explained.has(`${path}:${line}`))
            .filter(({ start }) => !edited.has(`${path}:${start + 1}`))
            .map(({ line }) => ({ place: { path, line }, text: 'the same text, which no bus is known to take' }));
    });
}
