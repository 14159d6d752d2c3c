import { NOTIFY_CENTER as MAIN_ID } from '../../catalog/types';
import { NOTIFY_CENTER } from '../../wire/events';

export interface NamedBus {
    key: string;
    name: string;
    catalogId: string | undefined;
    /** It is one of the engine's, and the game only listens to it. */
    isSilent?: boolean;
}

/** What a run's buses are called, and which of the catalog's they are. */
export class BusNames {
    private readonly byKey = new Map<string, NamedBus>();

    /** `areShown`: the run uses several, so a message needs its bus beside it. Namesakes are numbered. */
    constructor(buses: readonly NamedBus[] = [], readonly areShown = false) {
        const counts = new Map<string, number>();
        for (const bus of [{ key: NOTIFY_CENTER.key, name: NOTIFY_CENTER.label, catalogId: MAIN_ID }, ...buses]) {
            const count = (counts.get(bus.name) ?? 0) + 1;
            counts.set(bus.name, count);
            this.byKey.set(bus.key, count > 1 ? { ...bus, name: `${bus.name} #${count}` } : bus);
        }
    }

    /** A saved break can name a bus that this run has yet to use. Its key starts with its class. */
    name(key: string): string {
        return this.byKey.get(key)?.name ?? key.replace(/#.*/, '');
    }

    isSilent(key: string): boolean {
        return this.byKey.get(key)?.isSilent ?? false;
    }

    catalogId(key: string): string | undefined {
        return this.byKey.get(key)?.catalogId;
    }

    busKeysOf(catalogId: string): string[] {
        return [...this.byKey.values()].filter((bus) => bus.catalogId === catalogId).map(({ key }) => key);
    }

    names(): string[] {
        return [...this.byKey.values()].map(({ name }) => name);
    }
}
