import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { busLabel } from '../../catalog/lookup';
import type { BusEntry, Catalog } from '../../catalog/types';
import { entryOf } from '../../history/collections';
import type { EditorPort } from '../../ui/editor-port';
import { type Bus, NOTIFY_CENTER, splitMessageKey } from '../../wire/events';
import type { SourceFrame } from '../../wire/records';
import { findInCatalog } from '../model/bus-join';
import { BusNames, type NamedBus } from '../model/bus-names';
import type { RunTrace } from '../model/run-trace';
import { messagesIn } from '../model/vocabulary';
import type { Previews } from './previews';
import { framesOf } from './stacks';

const ENGINE_SOURCES: Bus['kind'][] = ['director', 'game', 'engine'];

/** Keeps the names of the shown run's buses up to date, as it uses more of them and as the catalog learns of them. */
export class BusDirectory {
    readonly names = signal(new BusNames());
    readonly stop: () => void;
    private readonly frames = signal<ReadonlyMap<string, SourceFrame[]>>(new Map());
    private readonly asked = new Set<string>();
    /** A join reads the whole catalog, so it is made again only on new evidence. */
    private readonly joins = new Map<string, { catalog: Catalog; evidence: string; entry: BusEntry | undefined }>();
    private published = '';

    constructor(private readonly port: EditorPort, previews: Previews, catalog: ReadonlySignal<Catalog | undefined>) {
        const { shown, quick, slow } = previews;
        const busCount = computed(() => quick.beat.value && shown.value?.buses.size);
        this.stop = effect(() => {
            void [busCount.value, slow.beat.value];
            this.publish(shown.value, catalog.value);
        });
    }

    private publish(run: RunTrace | undefined, catalog: Catalog | undefined): void {
        const others = [...run?.buses.values() ?? []].filter(({ key }) => key !== NOTIFY_CENTER.key);
        const namesByBus = new Map<string, Set<string>>();
        for (const key of run && others.length > 0 ? messagesIn(run) : []) {
            const { busKey, msg } = splitMessageKey(key);
            entryOf(namesByBus, busKey, () => new Set()).add(msg);
        }
        const sentOn = new Set(Array.from(run?.routes.messages() ?? [], (key) => splitMessageKey(key).busKey));
        const isSilent = ({ key, kind }: Bus): boolean => ENGINE_SOURCES.includes(kind) && !sentOn.has(key);
        const named = others.map((bus) =>
            ({ ...this.name(run!, bus, catalog, namesByBus.get(bus.key) ?? new Set()), isSilent: isSilent(bus) }));
        const inLog = others.filter((bus) => !isSilent(bus));
        // All nodes are one bus, but each of them is worth naming.
        const areShown = inLog.length > 1 || (inLog.length > 0 && namesByBus.has(NOTIFY_CENTER.key)) || inLog[0]?.kind === 'node';
        const summary = JSON.stringify([named, areShown]);
        if (summary !== this.published) this.names.value = new BusNames(named, areShown);
        this.published = summary;
    }

    private name(run: RunTrace, bus: Bus, catalog: Catalog | undefined, names: ReadonlySet<string>): NamedBus {
        const { key, kind, label, site } = bus;
        if (!catalog) return { key, name: label, catalogId: undefined };
        const frames = site ? this.knownFrames(run, site) : [];
        const evidence = `${names.size} ${frames.length} ${run.info.id} ${site}`;
        let join = this.joins.get(key);
        if (join?.catalog !== catalog || join.evidence !== evidence) {
            join = { catalog, evidence, entry: findInCatalog(bus, catalog, { frames, names }) };
            this.joins.set(key, join);
        }
        const { entry } = join;
        const wasNamedByWatch = kind !== 'ours' && key === label && label !== entry?.className;
        return { key, name: entry && !wasNamedByWatch ? busLabel(catalog, entry.id) : label, catalogId: entry?.id };
    }

    /** Empty until the main process has answered. */
    private knownFrames(run: RunTrace, site: string): SourceFrame[] {
        const key = `${run.info.id} ${site}`;
        if (!this.asked.has(key)) {
            this.asked.add(key);
            void framesOf(this.port, run, site).then((frames) => {
                this.frames.value = new Map(this.frames.peek()).set(key, frames);
            });
        }
        return this.frames.value.get(key) ?? [];
    }
}
