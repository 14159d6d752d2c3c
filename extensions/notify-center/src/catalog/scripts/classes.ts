import { posix } from 'path';
import { Unreadable } from '../project/unreadable';
import type { ComponentClass, Place } from '../types';
import { Evaluator } from './evaluate/evaluator';
import type { Value } from './evaluate/values';
import type { ClassExpr, Member, Reference } from './facts';
import type { Modules } from './modules';
import { COMPONENT_METHODS, RUNTIME_CLASSES } from './runtime-api';
import type { ScriptStore } from './store';
import { KEYS } from './keys';
import { parseScript } from './syntax/parse';

/** A component class and what it inherits. */
export interface Lineage {
    name: string;
    path: string;
    line: number;
    classes: ClassExpr[];
    /** What the topmost of `classes` extends: one of ours, one of the engine's, or something unknown. */
    root?: Value;
}

/** Finds component classes by the ids that scenes save. */
export class Classes {
    constructor(private readonly store: ScriptStore, private readonly modules: Modules) {}

    /** Whether the project has a script of this id, readable or not. */
    exists(id: string): boolean {
        return RUNTIME_CLASSES.some(({ component }) => component?.id === id) || this.store.host.pathsOf(id).length > 0;
    }

    /** False when the engine would certainly find no class of this id: its script is gone, or makes no component. */
    mayLoad(id: string): boolean {
        if (this.byId(id)) return true;
        const [path] = this.store.host.pathsOf(id);
        if (path === undefined) return false;
        // Whatever a script calls as it loads may make its class.
        return this.store.follow(path)?.calls.some(({ within, inClass }) => !within && !inClass) ?? true;
    }

    /** A new one, since an evaluator remembers, and each analysis must note what it reads. */
    evaluator(): Evaluator {
        return new Evaluator(this.store, this.modules);
    }

    byId(id: string): Lineage | undefined {
        const type = RUNTIME_CLASSES.find(({ component }) => component?.id === id);
        if (type) {
            const path = `${this.store.host.layout.runtimeFolder}/${type.component!.file}`;
            return { name: type.name, path, line: 1, classes: [], root: { kind: 'runtime-class', type } };
        }
        const [path] = this.store.host.pathsOf(id);
        const { hierarchy } = this.evaluator();
        // A script holds one component at most, but may hold other ccclasses beside it.
        const candidates = (path === undefined ? [] : this.store.follow(path)?.classes ?? [])
            .filter(({ base }) => base)
            .map((each) => ({ name: each.name, path, line: each.line, ...hierarchy.ancestry(each) }))
            .filter(({ root }) => root && (root.kind !== 'runtime-class' || root.type.component));
        const decorated = candidates.filter(({ classes }) => classes[0].isCcclass);
        return decorated.find(isComplete) ?? decorated[0] ?? candidates[0];
    }

    describe(idOrName: string): ComponentClass | undefined {
        const id = this.exists(idOrName) ? idOrName : this.idOf(idOrName);
        const lineage = id === undefined ? undefined : this.byId(id);
        if (!lineage) return id === undefined ? undefined : this.describeBroken(id);
        const place = this.placeOf(lineage);
        return { id: id!, name: lineage.name, place, methods: methodsOf(lineage), complete: isComplete(lineage) };
    }

    /** Whether code may give it a method that its classes do not declare, by assigning one or by patching a prototype. */
    mayGain({ classes }: Lineage, method: string): boolean {
        const { store } = this;
        return store.pathsWith(KEYS.assigns(method)).size > 0
            || classes.some(({ path }) => store.facts(path)?.stores.some(({ key }) => key === method));
    }

    /** Whether any script calls something of this name. Calls without arguments are not surveyed. */
    isCalledWithArguments(method: string): boolean {
        return this.store.pathsWith(KEYS.uses(method)).size > 0;
    }

    /** Every `object.property` in the scripts of its classes. It parses them again, so it is for confirming a finding. */
    propertiesNamedBy({ classes }: Lineage): Member[] {
        const reads: (Reference | Member)[] = [];
        for (const path of new Set(classes.map((each) => each.path))) {
            const { text } = this.store.facts(path)!;
            this.store.lowerTree(path, text, parseScript(path, text), reads);
        }
        return reads.filter((each): each is Member => each.kind === 'member');
    }

    placeOf(at: { path: string; line: number }): Place {
        return this.store.placeOf(at);
    }

    private describeBroken(id: string): ComponentClass | undefined {
        const [path] = this.store.host.pathsOf(id);
        const isEmpty = !this.mayLoad(id);
        const contents = this.store.survey(path)?.fault ? this.store.contents(path) : undefined;
        const unreadable = contents instanceof Unreadable ? contents : undefined;
        if (!isEmpty && !unreadable) return undefined;
        const place = this.placeOf({ path, line: unreadable?.line ?? 1 });
        const fault = isEmpty ? 'no-component' : 'unreadable';
        return { id, name: posix.basename(path), place, methods: [], complete: false, fault };
    }

    private idOf(name: string): string | undefined {
        return (
            RUNTIME_CLASSES.find((each) => each.name === name)?.component?.id ??
            [...this.store.pathsWith(KEYS.defines(name))]
                .sort()
                .map((path) => this.store.host.files.get(path)!.id)
                .find((id) => id !== undefined && this.byId(id)?.name === name)
        );
    }
}

export function isComplete({ root }: Lineage): boolean {
    return root?.kind === 'runtime-class' || (root?.kind === 'engine' && root.name === 'Component');
}

export function methodsOf({ classes, root }: Lineage): string[] {
    const inherited = root?.kind === 'runtime-class' ? root.type.methods : COMPONENT_METHODS;
    return [...new Set([...classes.flatMap(({ callables }) => callables), ...inherited])];
}

/** Whether one of the project's classes in it declares the field. */
export function hasField({ classes }: Lineage, key: string): boolean {
    return classes.some(({ fields }) => fields.has(key));
}
