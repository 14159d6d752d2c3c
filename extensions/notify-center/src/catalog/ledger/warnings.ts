import { findingAt, hintFor, quoted } from '../contribution';
import { didYouMean } from '../did-you-mean';
import {
    entriesNamed, entriesStarting, entriesUnder, findMessage, isEstablished, isPatternEntry, patternsHearing,
} from '../lookup';
import { MultiMap } from '../multi-map';
import { isNumeric, isPattern, patternsOf } from '../patterns';
import { NOTIFY_CENTER, type BusKind, type Catalog, type Finding, type MessageEntry, type Use } from '../types';
import type { Buses } from './buses';
import { NearNames } from './near-names';

type Messages = Pick<Catalog, 'messages'>;
type End = 'senders' | 'listeners';

/** Each fault is a use that lacks another. */
const FAULTS = {
    'never-sent': { has: 'listeners', lacks: 'senders', wording: 'heard but never sent', elsewhere: 'sent' },
    'never-heard': { has: 'senders', lacks: 'listeners', wording: 'sent but never heard', elsewhere: 'heard' },
    'never-added': { has: 'removals', lacks: 'listeners', wording: 'removed, but nothing listens to it', elsewhere: 'heard' },
} as const;

type Code = keyof typeof FAULTS;

const HEARS_ALL_BY_STAR = new Set<BusKind | undefined>(['manager', 'library']);

const ENDS: End[] = ['senders', 'listeners'];

function hasEnd(entry: MessageEntry | undefined, end: End): boolean {
    return Boolean(entry && (entry[end].length > 0 || entry.external));
}

/** A name with its constant, where the name alone could not be searched for. */
function shown({ name, aliases, built }: MessageEntry): string {
    if (built) return `${quoted(name)} (${aliases.join(' | ')})`;
    return isNumeric(name) && aliases.length > 0 ? `${aliases.join(' | ')} (${name})` : quoted(name);
}

/** Whether all of the other end is on other emitters of the same bus. */
function isCutOff({ emitter }: Use, others: Use[]): boolean {
    return emitter !== undefined && others.length > 0 && others.every((other) => other.emitter && other.emitter !== emitter);
}

/** Finds the messages of one bus that lack a sender or a listener, and what each was probably meant to be. */
export class Warnings {
    /** The names that lack each end or are not established, and the names that have it or are. */
    private readonly lacking = { senders: new NearNames(), listeners: new NearNames(), standing: new NearNames() };
    private readonly cures = { senders: new NearNames(), listeners: new NearNames(), standing: new NearNames() };
    private readonly sentUnder = new MultiMap<string, string>();

    constructor(private readonly bus: string, private readonly buses: Buses) {}

    /** Takes the names whose entries changed, on this bus or another, and returns those whose warnings may have. */
    update(catalog: Messages, changed: string[]): Set<string> {
        const affected = new Set(changed);
        const setCure = (end: End | 'standing', name: string, isCure: boolean): boolean => {
            if (!this.cures[end].set(name, isCure)) return false;
            this.lacking[end].near(name).forEach((other) => affected.add(other));
            return true;
        };
        const hasPatterns = this.bus === NOTIFY_CENTER || this.buses.get(this.bus)?.kind === 'notify-center';
        for (const name of changed) {
            const entry = findMessage(catalog, name, this.bus);
            if (isPattern(name)) {
                for (const match of entriesUnder(catalog, name, this.bus)) affected.add(match.name);
                for (const wider of patternsOf(name)) affected.add(wider);
                continue;
            }
            for (const end of ENDS) setCure(end, name, hasEnd(entry, end) || Boolean(entry?.payloadType));
            setCure('standing', name, hasPatterns && entry !== undefined && isEstablished(entry));
            for (const pattern of hasPatterns ? patternsOf(name) : []) {
                if (hasEnd(entry, 'senders')) this.sentUnder.add(pattern, name);
                else this.sentUnder.delete(pattern, name);
                if (setCure('senders', pattern, this.sentUnder.get(pattern).size > 0)) affected.add(pattern);
            }
        }
        return affected;
    }

    check(catalog: Messages, name: string): Finding[] {
        const entry = findMessage(catalog, name, this.bus);
        const codes = entry && !entry.external ? this.faultsOf(catalog, entry) : [];
        for (const end of ENDS) this.lacking[end].set(name, codes.some((code) => FAULTS[code].lacks === end));
        const findings = codes.flatMap((code) => this.findingsOf(catalog, entry!, code));
        if (entry && !entry.external) findings.push(...this.betweenEmitters(catalog, entry));
        const isUnproven = entry !== undefined && !isPattern(name) && !isEstablished(entry) && !codes.includes('never-heard');
        this.lacking.standing.set(name, isUnproven);
        return isUnproven ? [...findings, ...this.hiddenTypos(entry)] : findings;
    }

    /** An emitter hears its own emits and the bus's sends, never another emitter's. */
    private betweenEmitters(catalog: Messages, entry: MessageEntry): Finding[] {
        const { name: msg, bus } = entry;
        const codes: Code[] = this.isHeardByPattern(catalog, msg) ? ['never-sent'] : ['never-sent', 'never-heard'];
        return codes.flatMap((code) => {
            const { has, lacks, elsewhere } = FAULTS[code];
            const text = `${shown(entry)} is ${elsewhere} only on another MsgEmitter, and emitters do not hear each other`;
            const cutOff = entry[has].filter((use) => isCutOff(use, entry[lacks]));
            return cutOff.map((use) => findingAt(use, code, text, { msg, bus, reason: 'emitter' }));
        });
    }

    /** A listener to `*` is a logger. Counting it would hide every typo in the project. */
    private isHeardByPattern(catalog: Messages, msg: string): boolean {
        return patternsHearing(catalog, msg, this.bus).some(({ name, listeners }) => name !== '*' && listeners.length > 0);
    }

    private hiddenTypos({ name: msg, bus, senders }: MessageEntry): Finding[] {
        const suggestion = didYouMean(msg, this.cures.standing.near(msg));
        const text = `${quoted(msg)} is heard only by a pattern${hintFor(suggestion)}`;
        return suggestion ? senders.map((use) => findingAt(use, 'likely-typo', text, { msg, bus, suggestion })) : [];
    }

    private faultsOf(catalog: Messages, entry: MessageEntry): Code[] {
        if (entry.listeners.length > 0) return this.isSent(catalog, entry) ? [] : ['never-sent'];
        const isHeard = this.isHeardByPattern(catalog, entry.name);
        return isHeard || entry.name === '*' ? ['never-added'] : ['never-heard', 'never-added'];
    }

    private isSent(catalog: Messages, entry: MessageEntry): boolean {
        const { name, senders } = entry;
        if (senders.length > 0) return true;
        // Many a hand-written bus tells its `*` listeners of everything.
        if (name === '*' && HEARS_ALL_BY_STAR.has(this.buses.get(this.bus)?.kind)) return true;
        if (!isPatternEntry(entry)) return false;
        if (name === '*' || this.sentUnder.get(name).size > 0) return true;
        // `net.*` hears whatever is declared as `net.chat.*`.
        return entriesStarting(catalog, name.slice(0, -1)).some(({ external }) => external);
    }

    private findingsOf(catalog: Messages, entry: MessageEntry, code: Code): Finding[] {
        const { has, lacks, wording, elsewhere } = FAULTS[code];
        const { name: msg, bus } = entry;
        if (entry[has].length === 0) return [];
        const others = entriesNamed(catalog, msg).filter((each) => each[lacks].length > 0);
        if (others.some((other) => this.buses.mayBeOne(bus, other.bus))) return [];
        // Each enum counts from 0, so the same number on another bus is mostly chance.
        const isSameMessage = ({ aliases }: MessageEntry): boolean =>
            !isNumeric(msg) || aliases.some((each) => entry.aliases.includes(each));
        const otherBus = others.find(isSameMessage)?.bus;
        const suggestion = didYouMean(msg, this.cures[lacks].near(msg).filter((name) => isPattern(name) === isPattern(msg)));
        const where = bus === NOTIFY_CENTER ? '' : ` on ${this.nameOf(bus)}`;
        const aside = otherBus === undefined ? '' : `; it is ${elsewhere} on ${this.nameOf(otherBus)}`;
        const text = `${shown(entry)} is ${wording}${where}${aside}${hintFor(suggestion)}`;
        // Another extension offers its messages, and a game takes those that it needs.
        const mayBeOffer = code === 'never-heard' && otherBus === undefined && suggestion === undefined;
        const uses = mayBeOffer ? entry[has].filter(({ path }) => path.startsWith('assets/')) : entry[has];
        return uses.map((use) => findingAt(use, code, text, { msg, bus, otherBus, suggestion }));
    }

    private nameOf(id: string): string {
        return this.buses.get(id)?.name ?? id;
    }
}
