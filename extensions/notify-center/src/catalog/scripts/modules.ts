import { basesOf, filesOf } from '../project/module-paths';
import type { Contents, Sources } from '../project/sources';
import type { ScriptFacts } from './facts';
import { ENGINE, isRuntime, RUNTIME, RUNTIME_EXPORTS } from './runtime-api';

const ANY_STAR = 'export *';
const exportKey = (name: string): string => `export ${name}`;
const asScript = (contents: Contents | undefined): ScriptFacts | undefined =>
    (contents && 'stars' in contents ? contents : undefined);

/** Which module an import means, and which module supplies a name that comes through `export *`. */
export class Modules {
    private readonly candidates = new Map<string, Map<string, string[]>>();
    private readonly suppliers = new Map<string, Map<string, string>>();
    /** Every path that has been a barrel or that a star might have meant. */
    private readonly behindStars = new Set<string>();

    constructor(private readonly sources: Sources) {}

    resolve(importer: string, specifier: string): string | undefined {
        if (specifier === ENGINE) return ENGINE;
        if (isRuntime(specifier)) return RUNTIME;
        return this.candidatesOf(importer, specifier).find((path) => path === RUNTIME || this.sources.has(path));
    }

    /**
     * The reader depends on this one name, not on every module behind the stars, so that editing a module behind a barrel
     * which the whole project imports redoes little.
     */
    starSupplier(barrel: ScriptFacts, name: string): string | undefined {
        const { dependencies } = this.sources;
        dependencies.read(ANY_STAR);
        dependencies.read(exportKey(name));
        let suppliers = this.suppliers.get(barrel.path);
        if (!suppliers) {
            suppliers = dependencies.untracked(() => this.gather(barrel, new Map(), new Set([barrel.path])));
            this.suppliers.set(barrel.path, suppliers);
        }
        return suppliers.get(name);
    }

    /** To be told of each script that is added, changed or removed. */
    changed(path: string, oldContents: Contents | undefined, newContents: Contents | undefined): void {
        if (!this.behindStars.has(path)) return;
        const [before, after] = [asScript(oldContents), asScript(newContents)];
        const names = [...(before?.exports.keys() ?? []), ...(after?.exports.keys() ?? [])];
        const keys = names.filter((name) => !before?.exports.has(name) || !after?.exports.has(name)).map(exportKey);
        // A file that comes or goes can hide or uncover another that the same specifier means.
        if (!oldContents || !newContents || String(before?.stars ?? []) !== String(after?.stars ?? [])) keys.push(ANY_STAR);
        if (keys.length > 0) this.suppliers.clear();
        for (const key of keys) this.sources.dependencies.changed(key);
    }

    private candidatesOf(importer: string, specifier: string): string[] {
        let known = this.candidates.get(importer);
        if (!known) this.candidates.set(importer, (known = new Map()));
        let candidates = known.get(specifier);
        if (!candidates) {
            const { layout } = this.sources;
            const isMounted = (base: string): boolean => `${base}/`.startsWith(`${layout.runtimeFolder}/`);
            candidates = basesOf(layout, importer, specifier).flatMap((base) => (isMounted(base) ? [RUNTIME] : filesOf(base)));
            known.set(specifier, candidates);
        }
        return candidates;
    }

    private gather(barrel: ScriptFacts, suppliers: Map<string, string>, seen: Set<string>): Map<string, string> {
        this.behindStars.add(barrel.path);
        for (const specifier of barrel.stars) {
            for (const candidate of this.candidatesOf(barrel.path, specifier)) this.behindStars.add(candidate);
            const path = this.resolve(barrel.path, specifier);
            if (path === undefined || path === ENGINE || seen.has(path)) continue;
            seen.add(path);
            const facts = path === RUNTIME ? undefined : this.sources.script(path);
            for (const name of path === RUNTIME ? RUNTIME_EXPORTS : facts?.exports.keys() ?? []) {
                if (name !== 'default' && !suppliers.has(name)) suppliers.set(name, path);
            }
            if (facts) this.gather(facts, suppliers, seen);
        }
        return suppliers;
    }
}
