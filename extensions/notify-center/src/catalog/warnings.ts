import { hintFor, placeOf, quoted } from './contribution';
import { didYouMean } from './did-you-mean';
import { displayName, entriesUnder, findMessage } from './lookup';
import { MultiMap } from './multi-map';
import { NearNames } from './near-names';
import { isPattern, patternsOf } from './patterns';
import type { Finding, MessageEntry } from './types';

type Code = 'never-sent' | 'never-heard';

const WORDING: Record<Code, string> = { 'never-sent': 'heard but never sent', 'never-heard': 'sent but never heard' };

const isSent = (entry: MessageEntry | undefined): boolean => Boolean(entry && (entry.senders.length > 0 || entry.external));

/** Finds the messages that lack a sender or a listener, and what each was probably meant to be. */
export class Warnings {
    readonly byName = new Map<string, Finding[]>();
    /** The names that have each fault, and the names that would cure it. */
    private readonly faulty = { 'never-sent': new NearNames(), 'never-heard': new NearNames() };
    private readonly cures = { 'never-sent': new NearNames(), 'never-heard': new NearNames() };
    private readonly sentUnder = new MultiMap<string, string>();

    /** Takes the whole catalog's messages and the names whose entries changed. Returns whether any warning may have. */
    update(messages: MessageEntry[], changed: string[]): boolean {
        const catalog = { messages };
        const affected = new Set(changed);
        const setCure = (code: Code, name: string, isCure: boolean): boolean => {
            if (!this.cures[code].set(name, isCure)) return false;
            this.faulty[code].near(name).forEach((other) => affected.add(other));
            return true;
        };
        for (const name of changed) {
            const entry = findMessage(catalog, name);
            if (isPattern(name)) {
                for (const match of entriesUnder(catalog, name)) affected.add(match.name);
                for (const wider of patternsOf(name)) affected.add(wider);
                continue;
            }
            setCure('never-heard', name, Boolean(entry && (entry.listeners.length > 0 || entry.external || entry.payloadType)));
            setCure('never-sent', name, isSent(entry) || Boolean(entry?.payloadType));
            for (const pattern of patternsOf(name)) {
                if (isSent(entry)) this.sentUnder.add(pattern, name);
                else this.sentUnder.delete(pattern, name);
                if (setCure('never-sent', pattern, this.sentUnder.get(pattern).size > 0)) affected.add(pattern);
            }
        }
        let isDifferent = false;
        for (const name of affected) {
            const findings = this.check(messages, name);
            if (findings.length > 0) this.byName.set(name, findings);
            if (findings.length > 0 || this.byName.delete(name)) isDifferent = true;
        }
        return isDifferent;
    }

    private faultOf(messages: MessageEntry[], entry: MessageEntry | undefined): Code | undefined {
        if (!entry || entry.external || entry.name === '*') return undefined;
        const { name, senders, listeners } = entry;
        if (listeners.length > 0) {
            if (senders.length > 0 || this.sentUnder.get(name).size > 0) return undefined;
            return isPattern(name) && this.hasExternalPattern(messages, name) ? undefined : 'never-sent';
        }
        // A listener to `*` is a logger. Counting it would hide every typo in the project.
        const isHeard = patternsOf(name).slice(1).some((pattern) => findMessage({ messages }, pattern)?.listeners.length);
        return senders.length > 0 && !isHeard ? 'never-heard' : undefined;
    }

    /** `net.*` hears whatever is declared as `net.chat.*`. */
    private hasExternalPattern(messages: MessageEntry[], pattern: string): boolean {
        return entriesUnder({ messages }, pattern).some(({ external }) => external);
    }

    private check(messages: MessageEntry[], msg: string): Finding[] {
        const entry = findMessage({ messages }, msg);
        const code = this.faultOf(messages, entry);
        this.faulty['never-sent'].set(msg, code === 'never-sent');
        this.faulty['never-heard'].set(msg, code === 'never-heard');
        if (!entry || !code) return [];
        const suggestion = didYouMean(msg, this.cures[code].near(msg).filter((name) => isPattern(name) === isPattern(msg)));
        const shown = displayName(msg, entry) === msg ? quoted(msg) : `${displayName(msg, entry)} (${msg})`;
        const text = `${shown} is ${WORDING[code]}${hintFor(suggestion)}`;
        const uses = code === 'never-sent' ? entry.listeners : entry.senders;
        return uses.map((use) => ({ ...placeOf(use), severity: 'warning', code, text, msg, suggestion }));
    }
}
