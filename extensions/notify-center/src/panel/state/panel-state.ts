import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { displayName, findMessage } from '../../catalog/lookup';
import { isNumeric } from '../../catalog/patterns';
import { catalogFeed, followCatalog } from '../../ui/catalog-feed';
import { type EditorPort, PORT_NOTICE } from '../../ui/editor-port';
import { splitMessageKey } from '../../wire/events';
import type { LinkAddress } from '../../wire/frames';
import { exactMessage } from '../filter/query';
import { strings } from '../strings';
import { MAX_NAME_CHARS, MAX_NAMES } from '../../wire/protocol';
import { type NameOf, Wording } from '../wording';
import type { MessageSearch } from '../view-props';
import type { BusNames } from '../model/bus-names';
import { covers } from '../model/rules';
import type { RunTrace } from '../model/run-trace';
import { BusDirectory } from './bus-directory';
import { Clearing } from './clearing';
import { LogState } from './log-state';
import { Notes } from './notes';
import { Previews } from './previews';
import { Sending } from './sending';
import { type Settings, SETTINGS_KEY, sharedPart, type Tab } from './settings';
import { ScriptChanges } from './stacks';

const SAVE_DELAY_MS = 300;

export type Rule = 'muted' | 'breakOn';

/** Everything that the views show and change. */
export class PanelState {
    readonly settings;
    readonly previews: Previews;
    readonly log: LogState;
    readonly tab = signal<Tab>('log');
    readonly notes = new Notes();
    readonly sending: Sending;
    readonly scriptChanges: ScriptChanges;
    readonly clearing: Clearing;
    readonly isAddingRule = signal(false);
    readonly chosenMessage = signal<string | undefined>(undefined);
    /** What is typed in the views' search fields. It outlives a change of tab or run. */
    readonly searches = { listeners: signal(''), messages: signal<MessageSearch>({ query: '', filter: 'all' }) };
    readonly buses: ReadonlySignal<BusNames>;
    readonly nameOf: ReadonlySignal<NameOf>;
    readonly wording = computed(() => new Wording(strings.value, this.nameOf.value, this.buses.value));
    private saveTimer: ReturnType<typeof setTimeout> | undefined;
    private readonly stops: (() => void)[];

    constructor(
        readonly port: EditorPort,
        settings: Settings,
    ) {
        this.settings = signal(settings);
        const catalog = computed(() => catalogFeed.value.catalog);
        this.nameOf = computed(() => {
            const [known, buses] = [catalog.value, this.buses.value];
            return (key) => {
                const { busKey, msg } = splitMessageKey(key);
                if (!known || !isNumeric(msg)) return msg;
                return displayName(msg, findMessage(known, msg, buses.catalogId(busKey) ?? busKey));
            };
        });
        const previews = (this.previews = new Previews(this.notes, {
            queryLink: () => port.request<LinkAddress>('query-panel-link'),
            keepsEndedRuns: () => this.settings.peek().keepLog,
            onSettings: (shared) => this.change(sharedPart(shared)),
            chosenRun: settings.chosenRun,
        }));
        const directory = new BusDirectory(port, previews, catalog);
        this.buses = directory.names;
        this.log = new LogState({
            live: previews.shown,
            liveLog: computed(() => previews.runs.value && previews.shown.value?.log),
            filter: this.setting('filter'),
            collapse: this.setting('collapse'),
            wording: this.wording,
            beat: previews.quick.beat,
        });
        this.clearing = new Clearing(previews, this.log, this.notes);
        this.sending = new Sending(this);
        this.scriptChanges = new ScriptChanges(port);
        this.stops = [
            directory.stop,
            followCatalog(port),
            previews.chosenRun.subscribe((id) => this.saveChosenRun(id || undefined)),
            port.onBroadcast(PORT_NOTICE, (text: string) => this.notes.tell(text)),
            effect(() => previews.connection.configure(sharedPart(this.settings.value))),
        ];
    }

    change(changes: Partial<Settings>): void {
        this.settings.value = { ...this.settings.peek(), ...changes };
        if (this.saveTimer) clearTimeout(this.saveTimer);
        this.saveTimer = setTimeout(() => this.save(), SAVE_DELAY_MS);
    }

    /** Mutes a message or breaks on it, or stops doing so. */
    toggleRule(rule: Rule, key: string): void {
        const keys = this.settings.peek()[rule];
        const inForce = keys.includes(key) ? key : keys.find((each) => covers(each, key));
        if (inForce !== undefined) this.change({ [rule]: keys.filter((each) => each !== inForce) });
        else if (key.length > MAX_NAME_CHARS || keys.length >= MAX_NAMES) this.notes.tell(strings.peek().ruleRefused, true);
        else this.change({ [rule]: [...keys, key] });
    }

    /** Selects a row of a live run, and takes away whatever keeps it out of sight. */
    reveal(run: RunTrace, number: number): void {
        const { log, previews } = this;
        if (!previews.runs.peek().includes(run)) return;
        batch(() => {
            if (run !== previews.shown.peek()) previews.show(run);
            this.tab.value = 'log';
            if (number >= (log.frozen.peek()?.log.end ?? Infinity)) log.frozen.value = undefined;
        });
        if (!log.lists(number)) log.range.value = undefined;
        if (!log.lists(number)) this.change({ filter: '' });
        log.select(number);
    }

    showInLog(key: string): void {
        batch(() => {
            this.change({ filter: exactMessage(splitMessageKey(key).msg, this.wording.peek().busTag(key)) });
            this.tab.value = 'log';
        });
    }

    showInMessages(key: string): void {
        batch(() => {
            this.chosenMessage.value = key;
            this.tab.value = 'messages';
        });
    }

    close(): void {
        if (this.saveTimer) this.save();
        for (const stop of this.stops) stop();
        this.sending.stop();
        this.scriptChanges.stop();
        this.log.stop();
        this.previews.close();
        this.notes.dismiss();
    }

    private setting<Key extends keyof Settings>(key: Key): ReadonlySignal<Settings[Key]> {
        return computed(() => this.settings.value[key]);
    }

    /** At once, since a page that is reloaded gets no time to save. */
    private saveChosenRun(chosenRun: string | undefined): void {
        if (chosenRun === this.settings.peek().chosenRun) return;
        this.change({ chosenRun });
        this.save();
    }

    private save(): void {
        if (this.saveTimer) clearTimeout(this.saveTimer);
        this.saveTimer = undefined;
        void this.notes.attempt(this.port.writeSetting(SETTINGS_KEY, this.settings.peek()));
    }
}
