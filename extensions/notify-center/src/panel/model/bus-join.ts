import { findMessage } from '../../catalog/lookup';
import { type BusEntry, type Catalog, NOTIFY_CENTER as MAIN_ID, type Place } from '../../catalog/types';
import { type Bus, NOTIFY_CENTER } from '../../wire/events';
import type { SourceFrame } from '../../wire/records';

/** A manager that only wraps an EventTarget is seen as either. */
const KINDS: Record<Bus['kind'], readonly BusEntry['kind'][]> = {
    ours: ['notify-center', 'emitter'],
    target: ['event-target', 'manager'],
    manager: ['manager', 'event-target', 'library'],
    director: ['engine'],
    game: ['engine'],
    engine: ['engine'],
    node: ['node'],
};

/** What the tracer calls a bus that has neither a name nor a class of its own. */
const NO_CLASS = ['Object', 'Bus'];

/** What a run has shown of one of its buses. */
export interface BusEvidence {
    /** The stack of its first use, mapped to the scripts. */
    frames: readonly SourceFrame[];
    /** Names that were sent or are heard on it. */
    names: ReadonlySet<string>;
}

function only<Item>(items: readonly Item[]): Item | undefined {
    return items.length === 1 ? items[0] : undefined;
}

function isAt(place: Place | undefined, { file, line }: SourceFrame): boolean {
    return place?.line === line && file === place.path;
}

function byFirstUse(candidates: BusEntry[], catalog: Catalog, frames: readonly SourceFrame[]): BusEntry | undefined {
    for (const frame of frames.filter(({ own }) => own)) {
        const ids = new Set<string>();
        for (const { senders, listeners, removals } of catalog.messages) {
            for (const uses of [senders, listeners, removals]) for (const use of uses) if (isAt(use, frame)) ids.add(use.bus);
        }
        const found = only(candidates.filter(({ id, place }) => ids.has(id) || isAt(place, frame)));
        if (found) return found;
    }
    return undefined;
}

/** The one that has every name that any of them has. */
function byNames(candidates: BusEntry[], catalog: Catalog, names: ReadonlySet<string>): BusEntry | undefined {
    const has = ({ id }: BusEntry, name: string): boolean => findMessage(catalog, name, id) !== undefined;
    const known = [...names].filter((name) => candidates.some((entry) => has(entry, name)));
    return only(candidates.filter((entry) => known.length > 0 && known.every((name) => has(entry, name))));
}

/** The catalog's entry for a bus of a run. Where the evidence fits several, there is none. */
export function findInCatalog(bus: Bus, catalog: Catalog, { frames, names }: BusEvidence): BusEntry | undefined {
    const { key, kind, label } = bus;
    const isMain = key === NOTIFY_CENTER.key;
    const candidates = catalog.buses.filter((entry) => KINDS[kind].includes(entry.kind) && (entry.id === MAIN_ID) === isMain);
    if (isMain || kind === 'node') return only(candidates);
    const namesake = only(candidates.filter(({ name }) => name === label));
    if (kind === 'director' || kind === 'game' || kind === 'engine') return namesake;
    const ofItsClass = candidates.filter(({ className = label }) => className === label || NO_CLASS.includes(label));
    return byFirstUse(candidates, catalog, frames) ?? namesake ?? byNames(ofItsClass, catalog, names);
}
