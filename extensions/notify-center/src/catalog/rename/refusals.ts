/** The reasons for which a rename changes nothing, even when it is forced. */
import { hintFor, quoted } from '../contribution';
import { didYouMean } from '../did-you-mean';
import { busLabel, entriesNamed, findBus, findMessage, usesOf } from '../lookup';
import { isPattern } from '../patterns';
import type { Catalog, MessageEntry } from '../types';
import type { Remark, RenameRequest } from './types';

/** The message that the request means, or why there is none. */
export function chooseMessage(catalog: Catalog, { from, bus }: RenameRequest): MessageEntry | Remark {
    const entries = entriesNamed(catalog, from);
    if (entries.length === 0) {
        const meant = catalog.messages.find(({ aliases }) => aliases.includes(from))?.name
            ?? didYouMean(from, catalog.messages.map(({ name }) => name));
        return { text: `no message is named ${quoted(from)}${hintFor(meant)}` };
    }
    const used = entries.filter((entry) => usesOf(entry).length > 0);
    const onBus = entries.filter((entry) => entry.bus === bus || findBus(catalog, entry.bus)?.name === bus);
    const chosen = bus !== undefined ? onBus : used.length > 0 ? used : entries;
    if (chosen.length === 1) return chosen[0];
    const labels = (chosen.length > 0 ? chosen : entries).map((entry) => busLabel(catalog, entry.bus)).join(', ');
    if (chosen.length === 0) return { text: `${quoted(from)} is not on a bus named ${quoted(bus!)}, but on ${labels}` };
    return { text: `${quoted(from)} is on several buses; choose one with --bus: ${labels}` };
}

function takenBy(catalog: Catalog, entry: MessageEntry): Remark {
    const [place] = [...entry.declarations, ...usesOf(entry)];
    return { text: `${quoted(entry.name)} is taken: it is already a message on ${busLabel(catalog, entry.bus)}`, place };
}

export function faultOfName(catalog: Catalog, { name, bus }: MessageEntry, to: string): Remark | undefined {
    if (!to.trim()) return { text: 'the new name is empty' };
    if (to !== to.trim()) return { text: 'the new name starts or ends with a space, which MsgListener and MsgSender would drop' };
    const taken = findMessage(catalog, to, bus);
    if (taken) return takenBy(catalog, taken);
    const knowsPatterns = (findBus(catalog, bus)?.kind ?? 'notify-center') === 'notify-center';
    if (!knowsPatterns || isPattern(name) === isPattern(to)) return undefined;
    return { text: `${quoted(isPattern(to) ? to : name)} is a pattern, and ${quoted(isPattern(to) ? name : to)} is not` };
}

/** Nothing is known of such a file, so nothing can be shown to be safe. */
export function unreadableFiles({ findings }: Catalog): Remark[] {
    return findings.filter(({ code }) => code === 'unreadable-file').map((place) => ({ place, text: place.text }));
}

/** What a reading of the edited files shows. */
export function faultsAfter(before: Catalog, after: Catalog, entry: MessageEntry, to: string): Remark[] {
    // A name with a space or a comma in it cannot be listed after `@external-messages`.
    const isExternal = (catalog: Catalog, name: string): boolean => Boolean(findMessage(catalog, name, entry.bus)?.external);
    const isLost = isExternal(before, entry.name) && !isExternal(after, to) && !entriesNamed(after, entry.name).length;
    const broken = [...unreadableFiles(after).map(({ place }) => place), ...(isLost ? entry.declarations : [])];
    // One constant may be the name on another bus too.
    const merged = entriesNamed(before, to).flatMap((other) => {
        const hasGrown = usesOf(findMessage(after, to, other.bus) ?? other).length > usesOf(other).length;
        return hasGrown ? takenBy(before, other) : [];
    });
    return [...broken.map((place) => ({ text: `${quoted(to)} cannot be written here`, place })), ...merged];
}
