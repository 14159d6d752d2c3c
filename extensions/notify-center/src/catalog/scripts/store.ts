import type { File } from '@babel/types';
import type { Config, DeclaredBus } from '../config/read-config';
import { compareText } from '../contribution';
import { MultiMap } from '../multi-map';
import type { Dependencies } from '../project/dependencies';
import type { Layout } from '../project/layout';
import type { PlacementIndex } from '../project/placement-index';
import { textOf } from '../project/read-file';
import { asUnreadable, Unreadable } from '../project/unreadable';
import type { Place } from '../types';
import type { Member, Reference, ScriptFacts } from './facts';
import { lowerScript } from './lower';
import { lowerGenerated } from './lower/generated';
import { LARGE_SCRIPT, parseBytes, type Survey } from './survey';

/** What the scripts need of the project around them. */
export interface ScriptHost {
    readonly layout: Layout;
    readonly config: Config;
    readonly dependencies: Dependencies;
    readonly placements: PlacementIndex;
    readonly files: ReadonlyMap<string, { uuid?: string; id?: string }>;
    /** The paths that have this class id. */
    pathsOf(id: string): string[];
    bytesOf(path: string): Buffer;
}

/** Every script's survey, and the facts of those that have been needed. Whatever is read here is noted as a dependency. */
export class ScriptStore {
    /** Set to the fault whenever somebody asks for the facts of a script that cannot be parsed. */
    metUnreadable: Place | undefined;
    readonly surveys = new Map<string, Survey>();
    private readonly lowered = new Map<string, ScriptFacts | Unreadable>();
    private readonly pathsByKey = new MultiMap<string, string>();

    constructor(readonly host: ScriptHost) {}

    /** With no survey, the script is gone. */
    set(path: string, survey: Survey | undefined, facts?: ScriptFacts): void {
        const { dependencies } = this.host;
        const lost = new Set(this.surveys.get(path)?.keys);
        for (const key of survey?.keys ?? []) {
            if (lost.delete(key)) continue;
            this.pathsByKey.add(key, path);
            dependencies.changed(key);
        }
        for (const key of lost) {
            this.pathsByKey.delete(key, path);
            dependencies.changed(key);
        }
        if (survey) this.surveys.set(path, survey);
        else this.surveys.delete(path);
        if (facts) this.lowered.set(path, facts);
        else this.lowered.delete(path);
        dependencies.changed(path);
    }

    survey(path: string): Survey | undefined {
        this.host.dependencies.read(path);
        return this.surveys.get(path);
    }

    /** Takes one of the survey's `KEYS`. */
    pathsWith(key: string): ReadonlySet<string> {
        this.host.dependencies.read(key);
        return this.pathsByKey.get(key);
    }

    /** The facts of the scripts that have any of these keys, in an order that does not depend on how they were read. */
    scriptsWith(...keys: string[]): ScriptFacts[] {
        return [...this.eachScriptWith(...keys)].sort((a, b) => compareText(a.path, b.path));
    }

    /** In any order, and lowering only as many as are taken. */
    *eachScriptWith(...keys: string[]): Generator<ScriptFacts> {
        const sets = keys.map((key) => this.pathsWith(key));
        for (const paths of sets) {
            for (const path of paths) {
                const facts = sets.find((each) => each.has(path)) === paths ? this.follow(path) : undefined;
                if (facts) yield facts;
            }
        }
    }

    /** For a value that leads into a script. A table of data is not worth parsing for that. */
    follow(path: string): ScriptFacts | undefined {
        const survey = this.survey(path);
        const isLarge = survey !== undefined && survey.size > LARGE_SCRIPT;
        const isData = isLarge && !survey.isParsed && !survey.fault && !survey.isGenerated;
        return isData ? undefined : this.facts(path);
    }

    facts(path: string): ScriptFacts | undefined {
        const contents = this.contents(path);
        if (!(contents instanceof Unreadable)) return contents;
        this.metUnreadable = this.placeOf({ path, line: contents.line });
        return undefined;
    }

    contents(path: string): ScriptFacts | Unreadable | undefined {
        const survey = this.survey(path);
        if (!survey) return undefined;
        const contents = this.lowered.get(path) ?? this.lower(survey);
        this.lowered.set(path, contents);
        return contents;
    }

    placeOf({ path, line }: { path: string; line: number }): Place {
        return { path, line, uuid: this.host.files.get(path)?.uuid };
    }

    /** What has been lowered already. */
    peek(path: string): ScriptFacts | Unreadable | undefined {
        return this.lowered.get(path);
    }

    /** The bus tags that the config puts in a script. */
    declaredIn(path: string): DeclaredBus[] {
        return this.host.config.buses.filter((bus) => bus.path === path);
    }

    /** `reads` is filled with every use of a name or a property. */
    lowerTree(path: string, text: string, file: File, reads?: (Reference | Member)[]): ScriptFacts {
        return lowerScript(path, text, file, reads, this.declaredIn(path));
    }

    private lower({ path, fault, isGenerated }: Survey): ScriptFacts | Unreadable {
        if (fault) return new Unreadable(fault.cause, fault.line);
        try {
            if (isGenerated) return lowerGenerated(path, textOf(this.host.bytesOf(path)));
            const { text, file } = parseBytes(path, this.host.bytesOf(path));
            return this.lowerTree(path, text, file);
        } catch (error) {
            // The survey did not parse it, so this is the first sight of the fault.
            this.host.dependencies.stale.add(path);
            return asUnreadable(error);
        }
    }
}
