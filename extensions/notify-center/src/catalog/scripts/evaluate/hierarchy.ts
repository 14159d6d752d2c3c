import { UNKNOWN, type Call, type ClassExpr, type Expr, type InterfaceExpr } from '../facts';
import { KEYS } from '../keys';
import type { ScriptStore } from '../store';
import { lastWord, SINGLETON, wordsOf } from '../words';
import { UNKNOWN_ARGUMENTS, type Arguments, type Frame, type Instance, type Value } from './values';

/** As much of the evaluator as it takes to find a class. */
export interface Reader {
    readonly store: ScriptStore;
    value(expr: Expr, frame?: Frame): Value;
    argumentsOf(exprs: Expr[], frame: Frame | undefined): Arguments;
    made(of: Value, call: Call, frame: Frame | undefined): Instance;
}

export interface Ancestry {
    /** A class and the project's classes above it. */
    classes: ClassExpr[];
    /** What the last of them extends. */
    root?: Value;
}

/** One object's way through its constructors. */
export interface Construction {
    frames: Map<ClassExpr, Frame>;
    /** What the root's constructor is given. */
    rootArgs: Arguments;
}

/** It reads no further, since a base class may have thousands of subclasses. Two tell none from one and one from many. */
export function firstOf<Item>(count: number, items: Iterable<Item>): Item[] {
    const found: Item[] = [];
    for (const item of items) if (found.push(item) === count) break;
    return found;
}

/** How the project's classes extend each other, and where their objects are made. */
export class Hierarchy {
    private readonly ancestries = new Map<ClassExpr, Ancestry>();
    private readonly onlyObjects = new Map<ClassExpr, Instance | undefined>();

    constructor(private readonly evaluator: Reader) {}

    ancestry(type: Value): Ancestry {
        if (type.kind !== 'class') return { classes: [], root: type };
        let known = this.ancestries.get(type);
        if (!known) {
            // Stands while the base is worked out, which ends classes that extend each other in a circle.
            this.ancestries.set(type, { classes: [], root: UNKNOWN });
            const above = type.base && this.ancestry(this.evaluator.value(type.base));
            known = { classes: [type, ...(above?.classes ?? [])], root: above?.root };
            this.ancestries.set(type, known);
        }
        return known;
    }

    inherits(type: Value, ancestor: Value): boolean {
        return this.ancestry(type).classes.includes(ancestor as ClassExpr);
    }

    /** The classes that extend or implement it directly. */
    *childrenOf(type: ClassExpr | InterfaceExpr): Generator<ClassExpr> {
        for (const { classes } of this.evaluator.store.eachScriptWith(...wordsOf(type).map(KEYS.extends))) {
            yield *
                classes.filter(({ base, interfaces }) => [base ?? UNKNOWN, ...interfaces].some((each) => this.names(each, type)));
        }
    }

    hasChildren(type: ClassExpr): boolean {
        return !this.childrenOf(type).next().done;
    }

    /** The class itself, and then all that are below it. */
    *familyOf(type: ClassExpr, seen = new Set<ClassExpr>()): Generator<ClassExpr> {
        if (seen.has(type)) return;
        seen.add(type);
        yield type;
        for (const child of this.childrenOf(type)) yield* this.familyOf(child, seen);
    }

    /** The object of each `new` that names this very class. */
    *objectsOf(type: ClassExpr): Generator<Instance> {
        const { evaluator } = this;
        const isAllocation = ({ form, callee }: Call): boolean => form === 'new' && this.names(callee, type);
        for (const { calls } of evaluator.store.eachScriptWith(...wordsOf(type).map(KEYS.constructs))) {
            for (const call of calls.filter(isAllocation)) yield evaluator.made(type, call, undefined);
        }
    }

    /** Whether the engine or a singleton's getter may make an object of it, with no `new` that names it. */
    isMadeUnseen(type: ClassExpr): boolean {
        const { classes } = this.ancestry(type);
        return type.isCcclass || classes.some(({ statics }) => [...statics.keys()].some((key) => SINGLETON.test(key)));
    }

    /** What an object must be, of which only the class is known, if the project makes just one that fits. */
    onlyObjectOf(type: ClassExpr): Instance | undefined {
        if (!this.onlyObjects.has(type)) {
            this.onlyObjects.set(type, undefined);
            const [first, second] = firstOf(2, this.objectsFitting(type));
            this.onlyObjects.set(type, first?.made && !second ? first : undefined);
        }
        return this.onlyObjects.get(type);
    }

    construction(object: Instance): Construction {
        const { evaluator } = this;
        const { of, made } = (!object.made && object.of.kind === 'class' && this.onlyObjectOf(object.of)) || object;
        const frames = new Map<ClassExpr, Frame>();
        let args = made ? evaluator.argumentsOf(made.call.args, made.frame) : UNKNOWN_ARGUMENTS;
        for (const owner of this.ancestry(of).classes) {
            if (!owner.construct) continue;
            const frame: Frame = { fn: owner.construct, args, owner, self: object };
            const upward = owner.construct.calls.find(({ callee }) => callee.kind === 'this' && callee.isSuper);
            frames.set(owner, frame);
            args = upward ? evaluator.argumentsOf(upward.args, frame) : UNKNOWN_ARGUMENTS;
        }
        return { frames, rootArgs: args };
    }

    private *objectsFitting(type: ClassExpr): Generator<Instance> {
        for (const member of this.familyOf(type)) {
            const objects = firstOf(2, this.objectsOf(member));
            yield* objects.length === 0 && this.isMadeUnseen(member) ? [{ kind: 'object' as const, of: member }] : objects;
        }
    }

    private names(expr: Expr, type: ClassExpr | InterfaceExpr): boolean {
        return expr.kind !== 'this' && wordsOf(type).includes(lastWord(expr) ?? '') && this.evaluator.value(expr) === type;
    }
}
