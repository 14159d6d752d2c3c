import { BASELINE_FILE, readBaseline } from '../baseline';
import { byPlace } from '../contribution';
import type { Indexer } from '../indexer';
import { busLabel, entriesNamed, findBus, usesOf } from '../lookup';
import { MultiMap } from '../multi-map';
import { isNumeric } from '../patterns';
import { isScript } from '../project/file-list';
import { textOf } from '../project/read-file';
import { OUR_FACE } from '../scripts/buses';
import type { Catalog, MessageEntry, Place } from '../types';
import { Code } from './code/code';
import { applyEdits, jsonEdit, pinNextMember, scriptEdit, valuesNamed, type JsonValue } from './edits';
import { followName } from './flow';
import { BusCalls } from './flow/bus-calls';
import { Leftovers } from './leftovers';
import { chooseMessage, faultOfName, faultsAfter, unreadableFiles } from './refusals';
import { computedNames, externals, missingEnds, numbers, patternChanges, sideEffects, starListeners } from './risks';
import { keyOf, type Edit, type FileRewrite, type Remark, type RenamePlan, type RenameRequest } from './types';
import { reading, UnreadableFile } from './unreadable-file';

/** One reason is enough for a line, and the first is the most direct. */
function inOrder(remarks: Remark[]): Remark[] {
    const lineOf = ({ place, text }: Remark): string => (place ? `${place.path}:${place.line}` : text);
    const firsts = new Map([...remarks].reverse().map((remark) => [lineOf(remark), remark]));
    const nowhere = { path: '', line: 0 };
    return [...firsts.values()].sort((a, b) => byPlace(a.place ?? nowhere, b.place ?? nowhere));
}

/** Works out one rename. It writes nothing. */
class Planner {
    private readonly catalog: Catalog;
    private readonly opened = new Map<string, { bytes: Buffer; text: string }>();

    constructor(private readonly indexer: Indexer, private readonly entry: MessageEntry, private readonly to: string) {
        this.catalog = indexer.catalog;
    }

    plan(): RenamePlan {
        const { catalog, entry, to } = this;
        const { sources, scripts } = this.indexer;
        const code = new Code(scripts.project.store);
        const bus = findBus(catalog, entry.bus) ?? OUR_FACE.bus!;
        const calls = new BusCalls(scripts.project, bus, entry.name, to);
        const followed = followName(code, calls, catalog, entry, to);
        const edits = [
            ...followed.spellings.map((spelling) => scriptEdit(this.open(spelling.path).text, spelling, to)),
            ...followed.spellings.flatMap((spelling) => pinNextMember(code, spelling)),
            ...this.savedUses(entry).map(({ value, place }) => jsonEdit(this.open(place.path).text, value, place, to)),
        ].sort((a, b) => byPlace(a.place, b.place) || a.start - b.start);
        const savedElsewhere = entriesNamed(catalog, entry.name).flatMap((other) => this.savedUses(other));
        const leftovers = new Leftovers(catalog, entry, new Set([
            ...followed.spellings.map(keyOf),
            ...calls.elsewhere.keys(),
            ...savedElsewhere.map(({ value, place }) => keyOf({ path: place.path, start: value.start })),
        ]));
        const risks = [
            ...numbers(entry, to),
            ...externals(catalog, entry, to),
            ...missingEnds(bus, entry),
            ...computedNames(catalog, entry, calls.computed),
            ...patternChanges(catalog, entry, to),
            ...(bus.kind === 'manager' && calls.verbs.size === 0 ? starListeners(catalog, entry) : []),
            ...followed.risks,
            ...(isNumeric(entry.name) ? [] : [...leftovers.inCode(code), ...leftovers.inFiles(code, sources)]),
        ];
        if (edits.length === 0) return { refusals: [{ text: 'no text spells the name out' }, ...inOrder(risks)] };
        const after = this.tryOut(this.rewrites(edits));
        const refusals = faultsAfter(catalog, after, entry, to);
        if (refusals.length > 0) return { refusals };
        risks.push(...sideEffects(catalog, after, entry, to));
        edits.push(...this.baselineEdits());
        return { busLabel: busLabel(catalog, entry.bus), edits, files: this.rewrites(edits), risks: inOrder(risks) };
    }

    private open(path: string): { bytes: Buffer; text: string } {
        if (!this.opened.has(path)) {
            const bytes = Buffer.from(this.indexer.sources.bytesOf(path));
            this.opened.set(path, { bytes, text: textOf(bytes) });
        }
        return this.opened.get(path)!;
    }

    /** Where scenes and prefabs give a message's name to a binding or a sender. */
    private savedUses(entry: MessageEntry): { value: JsonValue; place: Place }[] {
        const paths = new Set(usesOf(entry).map(({ path }) => path).filter((path) => !isScript(path)));
        return [...paths].flatMap((path) => {
            const places = new Map(this.indexer.analyseAsset(path)!.names.map(({ at, place }) => [String(at), place]));
            return valuesNamed(this.open(path).text, entry.name).flatMap((value) => {
                const place = places.get(String(value.at));
                return place ? [{ value, place }] : [];
            });
        });
    }

    /** What the baseline accepts under the old name stays accepted under the new one. */
    private baselineEdits(): Edit[] {
        const findings = reading(BASELINE_FILE, () => readBaseline(this.indexer.sources.disk.project));
        if (!findings) return [];
        const { text } = this.open(BASELINE_FILE);
        const bus = findBus(this.catalog, this.entry.bus)?.name;
        return valuesNamed(text, this.entry.name)
            .filter(({ at: [, index, key] }) => key === 'msg' && findings[index as number].bus === bus)
            .map((value) => jsonEdit(text, value, { path: BASELINE_FILE, line: value.line }, this.to));
    }

    private rewrites(edits: Edit[]): FileRewrite[] {
        const byPath = new MultiMap<string, Edit>();
        for (const edit of edits) byPath.add(edit.place.path, edit);
        return [...byPath.keys()].map((path) => {
            const { bytes, text } = this.open(path);
            return { path, before: bytes, after: applyEdits(bytes, text, [...byPath.get(path)]) };
        });
    }

    /** Reads the project with the new bytes in place of the old, and then without them again. */
    private tryOut(files: FileRewrite[]): Catalog {
        const { indexer } = this;
        const { drafts } = indexer.sources.disk;
        const changes = files.map(({ path }) => ({ file: path }));
        for (const { path, after } of files) drafts.set(path, after as Buffer);
        indexer.update(changes);
        const after = indexer.catalog;
        drafts.clear();
        indexer.update(changes);
        return after;
    }
}

export function planRename(indexer: Indexer, request: RenameRequest): RenamePlan {
    const { catalog } = indexer;
    const unreadable = unreadableFiles(catalog);
    if (unreadable.length > 0) return { refusals: unreadable };
    const entry = chooseMessage(catalog, request);
    if ('text' in entry) return { refusals: [entry] };
    const fault = faultOfName(catalog, entry, request.to);
    if (fault) return { refusals: [fault] };
    try {
        return new Planner(indexer, entry, request.to).plan();
    } catch (error) {
        if (!(error instanceof UnreadableFile)) throw error;
        return { refusals: [error.remark] };
    }
}
