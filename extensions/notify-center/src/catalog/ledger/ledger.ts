import { byPlace, compareText, emptyContribution, type Contribution, type LookAlike, type Mention } from '../contribution';
import { entriesNamed, entriesStarting } from '../lookup';
import { MultiMap } from '../multi-map';
import { applyPatch, EMPTY_CATALOG } from '../patch';
import { isPattern, patternsOf } from '../patterns';
import type { Finding, MessageEntry, Patch, Place, UnknownUse, UnplacedCall } from '../types';
import { Buses } from './buses';
import { byMention, duplicateValues, entriesOf, speaksFor } from './entries';
import { KeyedLists, sameJson } from './keyed-lists';
import { missedBuses } from './missed-buses';
import { Warnings } from './warnings';
import { Withheld } from './withheld';

const NOTHING = emptyContribution();

const byFinding = (a: Finding, b: Finding): number => byPlace(a, b) || compareText(a.text, b.text);

/** Adds up what the files say into buses, message entries and findings, redoing only the names that a change touches. */
export class Ledger {
    /** What the patches so far add up to. */
    catalog = EMPTY_CATALOG;
    private readonly mentionsByFile = new Map<string, Mention[]>();
    private readonly mentionsByName = new MultiMap<string, Mention>();
    private readonly touched = new Set<string>();
    private readonly externalPatterns = new KeyedLists<Mention>();
    private readonly buses = new Buses();
    private readonly unknown = new KeyedLists<UnknownUse>();
    private readonly unplaced = new KeyedLists<UnplacedCall>();
    private readonly lookAlikes = new KeyedLists<LookAlike>();
    private readonly findings = { ofFiles: new KeyedLists<Finding>(), ofValues: new KeyedLists<Finding>() };
    private readonly warnings = new Map<string, { finder: Warnings; found: KeyedLists<Finding> }>();
    private readonly withheld = new Withheld(this.buses);

    constructor(private readonly isIgnored: (path: string) => boolean) {}

    set(path: string, contribution: Contribution & { supplies?: Place[] } = NOTHING): void {
        this.buses.set(path, contribution.buses);
        this.unknown.set(path, contribution.unknown);
        this.unplaced.set(path, contribution.unplaced);
        this.lookAlikes.set(path, contribution.lookAlikes);
        this.findings.ofFiles.set(path, contribution.findings);
        this.withheld.doubts.set(path, contribution.doubts);
        this.withheld.silences.set(path, contribution.silences);
        this.withheld.supplies.set(path, contribution.supplies ?? []);
        this.setMentions(path, contribution.mentions);
    }

    /** What changed since the last call. */
    takePatch(): Patch {
        const redescribed = this.buses.settle();
        for (const { name, bus } of redescribed.size > 0 ? this.catalog.messages : []) {
            if (redescribed.has(bus)) this.touched.add(name);
        }
        for (const pattern of [...this.touched].filter(isPattern)) this.noteExternal(pattern);
        const patch: Patch = { messages: this.updateMessages() };
        if (this.unknown.takeChange()) {
            const computed = this.unknown.all().sort(byPlace);
            patch.unknown = computed.filter(({ role }) => role !== 'remove');
            patch.unknownRemovals = computed.filter(({ role }) => role === 'remove');
        }
        if (this.unplaced.takeChange()) patch.unplaced = this.unplaced.all().sort(byPlace);
        const missed = this.lookAlikes.takeChange() ? missedBuses(this.lookAlikes.all(), this.isIgnored) : this.catalog.missed;
        if (!sameJson(missed, this.catalog.missed)) patch.missed = missed;
        const buses = this.buses.list(this.unknown.all());
        if (!sameJson(buses, this.catalog.buses)) patch.buses = buses;

        const lists = [...Object.values(this.findings), ...[...this.warnings.values()].map(({ found }) => found)];
        if ([this.withheld, ...lists].map((each) => each.takeChange()).includes(true) || patch.unknown || redescribed.size > 0) {
            Object.assign(patch, this.withheld.divide(lists.flatMap((each) => each.all()).sort(byFinding), this.unknown.all()));
        }
        this.catalog = applyPatch(this.catalog, { ...patch, messages: [] });
        return patch;
    }

    private setMentions(path: string, mentions: Mention[]): void {
        const before = this.mentionsByFile.get(path) ?? [];
        // A file that is redone for another's sake mostly says what it said before.
        const kept = mentions.map((mention, at) => (at < before.length && sameJson(before[at], mention) ? before[at] : mention));
        before.forEach((mention, at) => {
            if (kept[at] === mention) return;
            this.mentionsByName.delete(mention.name, mention);
            this.touched.add(mention.name);
        });
        kept.forEach((mention, at) => {
            if (before[at] === mention) return;
            this.mentionsByName.add(mention.name, mention);
            this.touched.add(mention.name);
        });
        if (kept.length > 0) this.mentionsByFile.set(path, kept);
        else this.mentionsByFile.delete(path);
    }

    private noteExternal(pattern: string): void {
        this.externalPatterns.set(pattern, [...this.mentionsByName.get(pattern)].filter(({ external }) => external));
        if (!this.externalPatterns.takeChange()) return;
        for (const { name } of entriesStarting(this.catalog, pattern.slice(0, -1))) this.touched.add(name);
    }

    private updateMessages(): Patch['messages'] {
        const changes: Patch['messages'] = [];
        const namesByBus = new MultiMap<string, string>();
        for (const name of [...this.touched].sort()) {
            const before = entriesNamed(this.catalog, name);
            const after = this.entriesFor(name);
            for (const { bus } of [...before, ...after]) namesByBus.add(bus, name);
            if (before.length === after.length && sameJson(before, after)) continue;
            for (const entry of before) this.buses.count(entry, -1);
            for (const entry of after) this.buses.count(entry, 1);
            changes.push(...(after.length > 0 ? after : [name]));
        }
        this.catalog = applyPatch(this.catalog, { messages: changes });
        // A pattern that is declared external excuses the wider patterns of every bus.
        const patterns = [...this.touched].filter(isPattern);
        for (const bus of new Set([...namesByBus.keys(), ...(patterns.length > 0 ? this.warnings.keys() : [])])) {
            this.updateWarnings(bus, [...namesByBus.get(bus), ...patterns]);
        }
        this.touched.clear();
        return changes;
    }

    private entriesFor(name: string): MessageEntry[] {
        const mentions = [...this.mentionsByName.get(name)].sort(byMention);
        this.findings.ofValues.set(name, duplicateValues(name, mentions, this.buses));
        const entries = entriesOf(name, mentions, this.buses);
        for (const pattern of patternsOf(name)) {
            for (const mention of this.externalPatterns.get(pattern)) {
                for (const entry of entries) if (speaksFor(mention, entry.bus, this.buses)) entry.external = true;
            }
        }
        return entries;
    }

    private updateWarnings(bus: string, changed: string[]): void {
        const warnings = this.warnings.get(bus) ?? { finder: new Warnings(bus, this.buses), found: new KeyedLists<Finding>() };
        this.warnings.set(bus, warnings);
        const { catalog } = this;
        const { finder, found } = warnings;
        for (const name of finder.update(catalog, changed)) found.set(name, finder.check(catalog, name));
    }
}
