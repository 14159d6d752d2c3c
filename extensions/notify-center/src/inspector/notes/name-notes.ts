import { didYouMean } from '../../catalog/did-you-mean';
import { displayName, findMessage, isEstablished, listenersOf, messagesMatching, sendersOf } from '../../catalog/lookup';
import { isPattern, patternsOf } from '../../catalog/patterns';
import { NOTIFY_CENTER, type Catalog, type FindingCode, type MessageEntry } from '../../catalog/types';
import { findingDetail, findingTitle } from '../../ui/finding-text';
import { strings } from '../strings';
import { otherBusNotes } from './bus-notes';
import type { Note, Role } from './note';

type Rename = (name: string) => void;

/** The inspector works these out itself, from what is typed and not from what was last saved. */
const OWN_FINDINGS: readonly FindingCode[] = [
    'never-sent', 'never-heard', 'likely-typo', 'missing-handler', 'missing-sender', 'empty-name',
];

/** The names, not patterns, on the bus that saved components use. */
export function usableMessages(catalog: Catalog): MessageEntry[] {
    return catalog.messages.filter(({ name, bus }) => bus === NOTIFY_CENTER && !isPattern(name));
}

/** The catalog also lists what is merely typed somewhere. Suggesting a name that has no other end would spread the typo. */
export function hasOtherEnd(entry: MessageEntry, role: Role): boolean {
    return Boolean(entry.external) || entry.declarations.length + entry[role === 'listen' ? 'senders' : 'listeners'].length > 0;
}

export function isInScripts({ declarations, senders, listeners }: MessageEntry): boolean {
    return [...declarations, ...senders, ...listeners].some(({ nodePath }) => nodePath === undefined);
}

function suggestionOf(catalog: Catalog, meant: string | undefined, rename: Rename): Note['suggestion'] {
    if (meant === undefined) return undefined;
    return { label: displayName(meant, findMessage(catalog, meant)), apply: () => rename(meant) };
}

/** The message whose name, or whose enum member or constant, this is a typo of. */
function misspeltAmong(entries: MessageEntry[], typed: string): string | undefined {
    const spelling = didYouMean(typed, entries.flatMap(({ name, aliases }) => [name, ...aliases]));
    return spelling && entries.find(({ name, aliases }) => name === spelling || aliases.includes(spelling))?.name;
}

function likelyMeant(catalog: Catalog, name: string, role: Role): string | undefined {
    const entries = usableMessages(catalog);
    const byAlias = entries.find((entry) => entry.aliases.includes(name));
    if (byAlias) return byAlias.name;
    const likely = entries.filter((entry) => hasOtherEnd(entry, role));
    if (isPattern(name)) return didYouMean(name, new Set(likely.flatMap((entry) => patternsOf(entry.name))));
    return misspeltAmong(likely, name);
}

function isExternal(catalog: Catalog, name: string): boolean {
    const entries = [name, ...patternsOf(name)].map((each) => findMessage(catalog, each));
    return [...entries, ...isPattern(name) ? messagesMatching(catalog, name) : []].some((entry) => entry?.external);
}

/** `coin.*` hears `coin.chnged` too, so being heard does not show that a sender's name is right. */
function hiddenTypoNotes(catalog: Catalog, name: string, rename: Rename): Note[] {
    const own = findMessage(catalog, name);
    if (own && isEstablished(own)) return [];
    const meant = misspeltAmong(usableMessages(catalog).filter(isEstablished), name);
    const suggestion = suggestionOf(catalog, meant, rename);
    return suggestion ? [{ level: 'warning', text: strings.value.onlyPatterns, suggestion }] : [];
}

function noOtherEndNotes(catalog: Catalog, name: string, role: Role, rename: Rename): Note[] {
    const text = strings.value;
    const suggestion = suggestionOf(catalog, likelyMeant(catalog, name, role), rename);
    const unread = catalog.findings.filter(({ code }) => code === 'unreadable-file');
    const files = new Set(unread.map(({ path }) => path)).size;
    const unplaced = catalog.unplaced.filter((call) => call.name === name && call.role !== role && call.role !== 'remove');
    const computed = catalog.unknown.filter((use) => use.role !== role && use.bus === NOTIFY_CENTER);
    const notes: Note[] = unread.length > 0
        ? [{ level: 'info', text: text.maybeUnread[role](files), suggestion, places: unread }]
        : [{ level: 'warning', text: text.noOtherEnd[role], suggestion }];
    if (unplaced.length > 0) notes.push({ level: 'info', text: text.unplaced(unplaced.length), places: unplaced });
    if (!suggestion && computed.length > 0) notes.push({ level: 'info', text: text.computed(computed.length), places: computed });
    return notes;
}

function otherEndNotes(catalog: Catalog, name: string, role: Role, rename: Rename): Note[] {
    const text = strings.value;
    const places = role === 'listen' ? sendersOf(catalog, name) : listenersOf(catalog, name);
    // A listener to `*` is a logger. Counting it would hide every typo in a sender's name.
    const loggers = role === 'send' ? listenersOf(catalog, '*').length : 0;
    if (places.length > loggers || name === '*') {
        const typos = role === 'send' ? hiddenTypoNotes(catalog, name, rename) : [];
        return [...typos, { level: 'info', text: text.otherEnd[role](places.length), places }];
    }
    if (isExternal(catalog, name)) return [{ level: 'info', text: text.external[role] }];
    const elsewhere = otherBusNotes(catalog, name, role);
    return elsewhere.length > 0 ? elsewhere : noOtherEndNotes(catalog, name, role, rename);
}

/** What scripts do with the name besides: where they remove its listeners, and what `check` finds wrong with them. */
function scriptNotes(catalog: Catalog, name: string): Note[] {
    const removals = findMessage(catalog, name)?.removals ?? [];
    const notes = new Map<string, Note>();
    for (const finding of catalog.findings) {
        const { msg, bus = NOTIFY_CENTER, code, severity: level } = finding;
        if (msg !== name || bus !== NOTIFY_CENTER || OWN_FINDINGS.includes(code)) continue;
        const text = strings.value.finding(findingTitle(finding), findingDetail(finding));
        notes.set(text, { level, text, finding, ...notes.get(text), places: [...notes.get(text)?.places ?? [], finding] });
    }
    const removed: Note = { level: 'info', text: strings.value.removed(removals.length), places: removals };
    return [...removals.length > 0 ? [removed] : [], ...notes.values()];
}

/** Who is at the other end of this name, and what is wrong with it. `name` has no spaces around it. */
export function nameNotes(catalog: Catalog | undefined, name: string, role: Role, rename: Rename): Note[] {
    const text = strings.value;
    if (!name) return [{ level: 'error', text: text.emptyName }];
    if (role === 'send' && isPattern(name)) return [{ level: 'error', text: text.patternSent }];
    return catalog ? [...otherEndNotes(catalog, name, role, rename), ...scriptNotes(catalog, name)] : [];
}
