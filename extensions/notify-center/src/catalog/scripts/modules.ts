import { basesOf, filesOf } from '../project/module-paths';
import type { Place } from '../types';
import type { ScriptFacts } from './facts';
import { ENGINE, isRuntime, RUNTIME, RUNTIME_EXPORTS } from './runtime-api';
import type { ScriptStore } from './store';

const ANY_STAR = 'export *';
const exportKey = (name: string): string => `export ${name}`;

/** Which module an import means, and which module supplies a name that comes through `export *`. */
export class Modules {
    private readonly candidates = new Map<string, string[]>();
    private readonly suppliers = new Map<string, { paths: Map<string, string>; metUnreadable?: Place }>();
    /** Every path that has been a barrel or that a star might have meant. */
    private readonly behindStars = new Set<string>();

    constructor(private readonly store: ScriptStore) {}

    resolve(importer: string, specifier: string): string | undefined {
        if (specifier === ENGINE) return ENGINE;
        if (isRuntime(specifier)) return RUNTIME;
        return this.candidatesOf(importer, specifier).find((path) => path === RUNTIME || this.store.survey(path));
    }

    /** Whether it names an npm package, and not a file of the project. */
    isPackage(importer: string, specifier: string): boolean {
        return !specifier.startsWith('db://') && this.candidatesOf(importer, specifier).length === 0;
    }

    /**
     * The reader depends on this one name, not on every module behind the stars, so that editing a module behind a barrel
     * which the whole project imports redoes little.
     */
    starSupplier(barrel: ScriptFacts, name: string): string | undefined {
        const { store } = this;
        const { dependencies } = store.host;
        dependencies.read(ANY_STAR);
        dependencies.read(exportKey(name));
        let known = this.suppliers.get(barrel.path);
        if (!known) {
            const before = store.metUnreadable;
            store.metUnreadable = undefined;
            const paths = dependencies.untracked(() => this.gather(barrel, new Map(), new Set([barrel.path])));
            known = { paths, metUnreadable: store.metUnreadable };
            store.metUnreadable = before;
            this.suppliers.set(barrel.path, known);
        }
        const supplier = known.paths.get(name);
        if (supplier === undefined && known.metUnreadable) store.metUnreadable = known.metUnreadable;
        return supplier;
    }

    /** Makes a change to a script, and notes what it does to the stars that lead there. */
    change(path: string, apply: () => void): void {
        if (!this.behindStars.has(path)) return apply();
        const exportsOf = (): ScriptFacts | undefined => {
            const contents = this.store.peek(path);
            return contents && 'stars' in contents ? contents : undefined;
        };
        const before = exportsOf();
        apply();
        this.store.follow(path);
        const after = exportsOf();
        const names = [...(before?.exports.keys() ?? []), ...(after?.exports.keys() ?? [])];
        const keys = names.filter((name) => !before?.exports.has(name) || !after?.exports.has(name)).map(exportKey);
        // A file that comes or goes can hide or uncover another that the same specifier means.
        if (!before || !after || String(before.stars) !== String(after.stars)) keys.push(ANY_STAR);
        if (keys.length > 0) this.suppliers.clear();
        for (const key of keys) this.store.host.dependencies.changed(key);
    }

    private candidatesOf(importer: string, specifier: string): string[] {
        const key = `${importer.slice(0, importer.lastIndexOf('/'))}\0${specifier}`;
        let candidates = this.candidates.get(key);
        if (!candidates) {
            const { layout } = this.store.host;
            const isMounted = (base: string): boolean => `${base}/`.startsWith(`${layout.runtimeFolder}/`);
            candidates = basesOf(layout, importer, specifier).flatMap((base) => (isMounted(base) ? [RUNTIME] : filesOf(base)));
            this.candidates.set(key, candidates);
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
            const facts = path === RUNTIME ? undefined : this.store.follow(path);
            for (const name of path === RUNTIME ? RUNTIME_EXPORTS : facts?.exports.keys() ?? []) {
                if (name !== 'default' && !suppliers.has(name)) suppliers.set(name, path);
            }
            if (facts) this.gather(facts, suppliers, seen);
        }
        return suppliers;
    }
}
