import { compareText } from '../contribution';
import type { Bus, BusEntry, MessageEntry, UnknownUse } from '../types';
import { KeyedLists, sameJson } from './keyed-lists';

interface Tally {
    messages: number;
    resolved: number;
}

/** The buses that the files describe, and how much each is used. */
export class Buses {
    private readonly byFile = new KeyedLists<Bus>();
    private readonly tallies = new Map<string, Tally>();
    private byId = new Map<string, Bus>();

    set(path: string, buses: Bus[]): void {
        this.byFile.set(path, buses);
    }

    get(id: string): Bus | undefined {
        return this.byId.get(id);
    }

    /** Whether two buses could be one object that was reached in two ways. */
    mayBeOne(...ids: [string, string]): boolean {
        const [a, b] = ids.map((id) => this.get(id));
        return a?.kind === b?.kind && Boolean(a?.uncertain || b?.uncertain);
    }

    /** Takes in what was set, and returns the ids of the buses that are now described differently. */
    settle(): Set<string> {
        if (!this.byFile.takeChange()) return new Set();
        const before = this.byId;
        this.byId = new Map();
        // One file's doubt about a bus holds for all.
        for (const bus of this.byFile.all()) if (bus.uncertain || !this.byId.has(bus.id)) this.byId.set(bus.id, bus);
        return new Set([...before.keys(), ...this.byId.keys()].filter((id) => !sameJson(before.get(id), this.byId.get(id))));
    }

    /** `sign` is 1 for an entry that has come, and -1 for one that has gone. */
    count({ bus, senders, listeners, removals }: MessageEntry, sign: 1 | -1): void {
        const tally = this.tallyOf(bus);
        tally.messages += sign;
        tally.resolved += sign * (senders.length + listeners.length + removals.length);
        this.tallies.set(bus, tally);
    }

    list(unknown: UnknownUse[]): BusEntry[] {
        const unresolved = new Map<string, number>();
        for (const { bus } of unknown) unresolved.set(bus, (unresolved.get(bus) ?? 0) + 1);
        return [...this.byId.values()]
            .map((bus) => ({ ...bus, ...this.tallyOf(bus.id), unresolved: unresolved.get(bus.id) ?? 0 }))
            .sort((a, b) => compareText(a.name, b.name) || compareText(a.id, b.id));
    }

    private tallyOf(id: string): Tally {
        return this.tallies.get(id) ?? { messages: 0, resolved: 0 };
    }
}
