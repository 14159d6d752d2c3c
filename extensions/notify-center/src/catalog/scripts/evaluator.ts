import type { Sources } from '../project/sources';
import type { ListenApi, SendApi } from '../types';
import { UNKNOWN, type ClassExpr, type Constant, type Expr, type Member, type Shape, type Unknown } from './facts';
import { ENGINE, RUNTIME, type Modules } from './modules';
import { BUS_METHODS, RUNTIME_CLASSES, type RuntimeClass } from './runtime-api';

/** `via`: the constants that it was reached through, the one that spells it out first. */
export interface Name { kind: 'name'; value: string | number; via: Constant[] }

export type Value =
    | Unknown
    | Name
    | Shape
    | { kind: 'either'; options: Value[] }
    | { kind: 'object'; of: Value }
    | { kind: 'module'; path: string }
    | { kind: 'bus' }
    | { kind: 'api'; api: SendApi | ListenApi }
    | { kind: 'runtime-class'; type: RuntimeClass }
    | { kind: 'engine'; name: string };

/** These end circular and exploding definitions. Real ones take a few steps. */
const MAX_DEPTH = 200;
const MAX_STEPS = 5000;
const MAX_NAME_LENGTH = 4096;

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '<<': (a, b) => a << b,
    '>>': (a, b) => a >> b,
    '|': (a, b) => a | b,
    '&': (a, b) => a & b,
};

const nameOf = (value: string | number): Name => ({ kind: 'name', value, via: [] });
export const optionsOf = (value: Value): Value[] => (value.kind === 'either' ? value.options : [value]);
const either = (options: Value[]): Value => (options.length === 1 ? options[0] : { kind: 'either', options });

function operate(operator: string, left: Value, right: Value): Value {
    if (left.kind !== 'name' || right.kind !== 'name') return UNKNOWN;
    const [a, b] = [left.value, right.value];
    if (typeof a === 'number' && typeof b === 'number') {
        return operator in ARITHMETIC ? nameOf(ARITHMETIC[operator](a, b)) : UNKNOWN;
    }
    return operator === '+' && `${a}${b}`.length <= MAX_NAME_LENGTH ? nameOf(`${a}${b}`) : UNKNOWN;
}

function runtimeExport(name: string): Value {
    if (name === 'NotifyCenter') return { kind: 'bus' };
    if (name === 'listen') return { kind: 'api', api: '@listen' };
    const type = RUNTIME_CLASSES.find((each) => each.name === name);
    return type ? { kind: 'runtime-class', type } : UNKNOWN;
}

/** What is still known of something that can be reassigned. */
function typeOnly(value: Value, canChange = (): boolean => true): Value {
    return (value.kind === 'name' || value.kind === 'either' || value.kind === 'record') && canChange() ? UNKNOWN : value;
}

/** Works out expressions across files. Whatever it cannot be sure of is unknown. */
export class Evaluator {
    private depth = 0;
    private steps = 0;

    constructor(private readonly sources: Sources, private readonly modules: Modules) {}

    value(expr: Expr): Value {
        if (this.depth === 0) this.steps = 0;
        if (this.depth >= MAX_DEPTH || ++this.steps > MAX_STEPS) return UNKNOWN;
        this.depth++;
        try {
            return this.evaluate(expr);
        } finally {
            this.depth--;
        }
    }

    /** A class and the project's classes above it, and then whatever the last of them extends. */
    ancestry(type: Value): { classes: ClassExpr[]; root?: Value } {
        const classes: ClassExpr[] = [];
        let root: Value | undefined = type;
        while (root?.kind === 'class') {
            if (classes.includes(root)) return { classes, root: UNKNOWN };
            classes.push(root);
            root = root.base && this.value(root.base);
        }
        return { classes, root };
    }

    private evaluate(expr: Expr): Value {
        switch (expr.kind) {
            case 'literal':
                return nameOf(expr.value);
            case 'constant':
                return either(optionsOf(this.value(expr.value))
                    .map((each) => (each.kind === 'name' ? { ...each, via: [...each.via, expr] } : each)));
            case 'import': {
                const path = this.modules.resolve(expr.importer, expr.from);
                if (path === undefined) return UNKNOWN;
                return expr.name === '*' ? { kind: 'module', path } : this.exported(path, expr.name);
            }
            case 'member':
                return this.member(expr);
            case 'operation':
                return operate(expr.operator, this.value(expr.left), this.value(expr.right));
            case 'choice':
                return either(expr.options.flatMap((option) => optionsOf(this.value(option))));
            case 'unstable':
                return typeOnly(this.value(expr.value), expr.onlyIf);
            case 'instance':
                return { kind: 'object', of: this.value(expr.of) };
            default:
                return expr;
        }
    }

    private exported(path: string, name: string): Value {
        if (path === RUNTIME) return runtimeExport(name);
        if (path === ENGINE) return { kind: 'engine', name };
        const facts = this.sources.script(path);
        const own = facts?.exports.get(name);
        if (own) return this.value(own);
        const supplier = facts?.stars.length ? this.modules.starSupplier(facts, name) : undefined;
        return supplier === undefined ? UNKNOWN : this.exported(supplier, name);
    }

    private member({ object, key, isWritten }: Member): Value {
        const holder = this.value(object);
        if (holder.kind === 'unknown') return UNKNOWN;
        const name = this.value(key);
        const value = (name.kind === 'name' && this.property(holder, String(name.value))) || UNKNOWN;
        const isFixed = holder.kind === 'module' || (holder.kind === 'record' && holder.frozen);
        return isWritten && !isFixed ? typeOnly(value, isWritten) : value;
    }

    /** Undefined where the holder is known not to have it. */
    private property(holder: Value, key: string): Value | undefined {
        switch (holder.kind) {
            case 'bus': {
                const api = BUS_METHODS.find((method) => method === key);
                return api ? { kind: 'api', api } : UNKNOWN;
            }
            case 'module':
                return this.exported(holder.path, key);
            case 'record': {
                const own = holder.members.get(key);
                if (own) return this.value(own);
                for (const other of holder.rest) {
                    const value = this.property(this.value(other), key);
                    if (value) return value;
                }
                return undefined;
            }
            case 'class':
            case 'object': {
                const table = holder.kind === 'class' ? 'statics' : 'fields';
                const type = holder.kind === 'class' ? holder : holder.of;
                // Looking in the class itself first saves parsing its ancestors.
                const own = (type.kind === 'class' ? type[table].get(key) : undefined)
                    ?? this.ancestry(type).classes.find((each) => each[table].has(key))?.[table].get(key);
                return own ? this.value(own) : UNKNOWN;
            }
            default:
                return UNKNOWN;
        }
    }
}
