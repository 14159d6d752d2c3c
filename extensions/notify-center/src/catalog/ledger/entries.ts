import { byPlace, compareText, findingAt, type Mention } from '../contribution';
import { isPattern } from '../patterns';
import { NOTIFY_CENTER, type Finding, type MessageEntry } from '../types';
import type { Buses } from './buses';

const LIST_OF = { send: 'senders', listen: 'listeners', remove: 'removals' } as const;

/** A total order, so that the catalog does not depend on the order in which files were read. */
export function byMention(a: Mention, b: Mention): number {
    return byPlace((a.use ?? a.declaration)!, (b.use ?? b.declaration)!) || compareText(tieBreaker(a), tieBreaker(b));
}

function tieBreaker({ use, alias, doc, payloadType }: Mention): string {
    return use ? JSON.stringify(use) : alias ?? `${payloadType} ${doc}`;
}

/** `interface Messages` types the buses of `createBus` as it does NotifyCenter. */
export function speaksFor(mention: Mention, bus: string, buses: Buses): boolean {
    if (mention.bus === undefined || mention.bus === bus) return true;
    return Boolean(mention.isTyped) && buses.get(bus)?.kind === 'notify-center';
}

function entryOf(name: string, bus: string, mentions: Mention[]): MessageEntry {
    const entry: MessageEntry = { name, bus, aliases: [], declarations: [], senders: [], listeners: [], removals: [] };
    for (const { use, role, declaration, alias } of mentions) {
        if (use) entry[LIST_OF[role!]].push(use);
        if (alias && !entry.aliases.includes(alias)) entry.aliases.push(alias);
        const last = entry.declarations[entry.declarations.length - 1];
        if (declaration && (!last || byPlace(last, declaration) !== 0)) entry.declarations.push(declaration);
    }
    entry.payloadType = mentions.find((each) => each.payloadType)?.payloadType;
    entry.doc = (mentions.find((each) => each.doc && each.isTyped) ?? mentions.find((each) => each.doc))?.doc;
    const uses = isPattern(name) ? mentions.filter(({ use }) => use) : [];
    if (uses.length > 0 && uses.every(({ literal }) => literal)) entry.literal = true;
    if (mentions.some(({ isPart }) => isPart)) entry.built = true;
    if (mentions.some(({ external }) => external)) entry.external = true;
    return entry;
}

/** A name's entries, from its sorted mentions. One that is only declared external is listed under NotifyCenter. */
export function entriesOf(name: string, mentions: Mention[], buses: Buses): MessageEntry[] {
    const ids = new Set<string>();
    for (const { bus } of mentions) if (bus !== undefined) ids.add(bus);
    if (ids.size === 0 && mentions.length > 0) ids.add(NOTIFY_CENTER);
    return [...ids].sort().map((bus) => entryOf(name, bus, mentions.filter((each) => speaksFor(each, bus, buses))));
}

/** Where two enums give this number to messages of one bus: a finding at each member but the first. */
export function duplicateValues(name: string, mentions: Mention[], buses: Buses): Finding[] {
    const findings: Finding[] = [];
    const membersByBus = new Map<string, Map<string, string>>();
    for (const { bus, enumMember, declaration, use } of mentions) {
        // On a bus that stands for several objects, the two may never meet.
        if (!enumMember || bus === undefined || buses.get(bus)?.uncertain) continue;
        const members = membersByBus.get(bus) ?? new Map<string, string>();
        membersByBus.set(bus, members);
        if (members.has(enumMember.enumId)) continue;
        const [other] = members.values();
        members.set(enumMember.enumId, enumMember.label);
        if (other === undefined) continue;
        const member = enumMember.label;
        const text = `${other} and ${member} are both ${name} on ${buses.get(bus)?.name}, so each fires the other's listeners`;
        findings.push(findingAt((declaration ?? use)!, 'duplicate-value', text, { msg: name, bus, details: { member, other } }));
    }
    return findings;
}
