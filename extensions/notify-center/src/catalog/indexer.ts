import type { MessagePort } from 'worker_threads';
import { analyseAsset, type AssetTools } from './assets/analyse-asset';
import type { AssetContribution } from './assets/asset-report';
import { configContribution, configuredFindings, ignoring } from './config/apply-config';
import { readConfig } from './config/read-config';
import { CONFIG_FILE } from './config/schema';
import { eitherEnd, emptyContribution, findingAt, placeOf, type Contribution } from './contribution';
import { Ledger } from './ledger/ledger';
import { classIdOf } from './project/class-id';
import type { Disk } from './project/disk';
import { describeFile, isScript, listFiles } from './project/file-list';
import { projectPath, readLayout } from './project/layout';
import { SharedReading, type Report } from './project/shared-reading';
import { Sources } from './project/sources';
import { asUnreadable, Unreadable } from './project/unreadable';
import { Scripts } from './scripts';
import type { Catalog, ComponentClass, Finding, Patch, Progress } from './types';

/** One of the asset database's events. Either of `file` and `uuid` is enough for a file that the catalog has seen. */
export interface FileChange {
    /** A file or folder: absolute, or relative to the project. */
    file?: string;
    uuid?: string;
    deleted?: boolean;
}

const isWithin = (path: string, folder: string): boolean => path === folder || path.startsWith(`${folder}/`);

function unreadableAt(path: string, uuid: string | undefined, { message, line }: Unreadable): Finding {
    return findingAt({ path, line, uuid }, 'unreadable-file', `cannot be read: ${message}`);
}

/** Reads a project's messages, and then follows its changes. It only ever reads. */
export class Indexer {
    readonly sources: Sources;
    readonly scripts: Scripts;
    private readonly project: string;
    private readonly ledger: Ledger;
    private readonly folderFaults = new Map<string, Unreadable>();

    constructor(disk: Disk) {
        this.project = disk.project;
        this.sources = new Sources(disk, readLayout(disk.project), readConfig(disk.project));
        this.scripts = new Scripts(this.sources);
        this.ledger = new Ledger(ignoring(this.sources.config));
        this.sources.dependencies.stale.add(CONFIG_FILE);
    }

    /** With every finding. The patches hold only those that the config wants. */
    get catalog(): Catalog {
        return this.ledger.catalog;
    }

    /** The first reading, as a patch to the empty catalog. Given a port to a helper thread, it shares the parsing. */
    readAll(onProgress?: (progress: Progress) => void, helper?: MessagePort): Patch {
        const paths = this.sources.layout.folders.flatMap((folder) => this.list(folder));
        // Scripts depend on no asset, so they are analysed while the helper goes on to the assets.
        const lists = [paths.filter(isScript), paths.filter((path) => !isScript(path))];
        const reading = new SharedReading(lists, helper);
        let done = 0;
        for (const list of lists.keys()) {
            reading.complete(list, (path, report) => {
                this.read(path, report);
                onProgress?.({ done: done++, total: paths.length });
            });
            this.settle();
        }
        return this.takePatch();
    }

    update(changes: FileChange[]): Patch {
        for (const { file, uuid, deleted } of changes) {
            const named = file ? [projectPath(this.project, file).replace(/\.meta$/, '')] : [];
            // A file that was moved is announced only by its new path.
            const known = uuid ? [...this.sources.pathsOf(uuid), ...this.sources.pathsOf(classIdOf(uuid))] : [];
            for (const path of new Set([...named, ...known])) {
                if (!this.sources.layout.folders.some((folder) => isWithin(path, folder))) continue;
                this.refresh(path, Boolean(deleted) && (named.length === 0 || named.includes(path)));
            }
        }
        this.settle();
        return this.takePatch();
    }

    /** Settings and extensions are not assets, so no event tells of their changes. */
    hasSameSettings(): boolean {
        const { layout, config } = this.sources;
        return JSON.stringify([readLayout(this.project), readConfig(this.project)]) === JSON.stringify([layout, config]);
    }

    describeClasses(idsOrNames: string[]): ComponentClass[] {
        return idsOrNames.flatMap((each) => this.scripts.classes.describe(each) ?? []);
    }

    /** Throws for one that cannot be read. */
    analyseAsset(path: string): AssetContribution | undefined {
        const { sources } = this;
        const asset = sources.assets.get(path) ?? this.folderFaults.get(path);
        if (asset instanceof Unreadable) throw asset;
        const tools: AssetTools = {
            classes: this.scripts.classes,
            prefab: (uuid) => sources.prefab(uuid),
            frameEvents: (clip) => sources.frameEvents(clip),
        };
        return asset?.isOfInterest ? analyseAsset(tools, asset, sources.files.get(path)?.uuid) : undefined;
    }

    private takePatch(): Patch {
        const patch = this.ledger.takePatch();
        if (!patch.findings) return patch;
        const unreadable = patch.findings.filter(({ code }) => code === 'unreadable-file').map(placeOf);
        const { config } = this.sources;
        const withheld = configuredFindings(config, patch.withheld!);
        return { ...patch, unreadable, findings: configuredFindings(config, patch.findings), withheld };
    }

    private list(start: string): string[] {
        const { paths, faults } = listFiles(this.project, start);
        const { stale } = this.sources.dependencies;
        for (const folder of this.folderFaults.keys()) {
            if (isWithin(folder, start) && this.folderFaults.delete(folder)) stale.add(folder);
        }
        for (const [folder, fault] of faults) {
            this.folderFaults.set(folder, fault);
            stale.add(folder);
        }
        return paths;
    }

    private read(path: string, { file = describeFile(this.project, path), survey, asset, classIds }: Report = {}): void {
        this.sources.add(file);
        if (classIds) this.sources.placements.add(path, classIds);
        if (survey) this.scripts.accept(survey);
        else if (isScript(path)) this.scripts.read(path);
        else if (asset) this.sources.assets.set(path, asset);
        else if (asset === undefined) this.sources.readAsset(path);
    }

    private remove(path: string): void {
        this.sources.remove(path);
        if (isScript(path)) this.scripts.remove(path);
    }

    private refresh(start: string, isDeleted: boolean): void {
        const { files } = this.sources;
        const present = new Set(isDeleted ? [] : this.list(start));
        const isFile = files.has(start) || present.has(start);
        const known = isFile ? [start] : [...files.keys()].filter((path) => isWithin(path, start));
        for (const path of known) if (!present.has(path)) this.remove(path);
        for (const path of present) {
            this.read(path);
            // The files of a moved folder may get no events of their own.
            const { id } = files.get(path)!;
            for (const twin of id ? this.sources.pathsOf(id) : []) {
                if (twin !== path && listFiles(this.project, twin).paths.length === 0) this.remove(twin);
            }
        }
    }

    private settle(): void {
        const { dependencies } = this.sources;
        this.scripts.settle();
        // Analysing one file can make others stale, and the loop reaches those too.
        for (const path of dependencies.stale) dependencies.track(path, () => this.ledger.set(path, this.analyse(path)));
    }

    private analyse(path: string): Contribution | undefined {
        if (path === CONFIG_FILE) return configContribution(this.sources.config, this.scripts.store);
        const file = this.sources.files.get(path);
        let result: Contribution | undefined;
        try {
            result = file && isScript(path) ? this.scripts.analyse(path) : this.analyseAsset(path);
        } catch (error) {
            const fault = asUnreadable(error);
            const place = { path, line: fault.line, uuid: file?.uuid };
            const doubts = fault.names.flatMap((name) => eitherEnd({ name, place }));
            result = { ...emptyContribution(), findings: [unreadableAt(path, file?.uuid, fault)], doubts };
        }
        if (!file?.metaFault) return result;
        result ??= emptyContribution();
        return { ...result, findings: [...result.findings, unreadableAt(`${path}.meta`, undefined, file.metaFault)] };
    }
}
