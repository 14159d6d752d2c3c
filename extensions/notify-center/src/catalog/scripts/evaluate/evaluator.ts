import {
    NOTHING, UNKNOWN, type Call, type Expr, type Import, type List, type Member, type Parameter, type This,
    type Variable,
} from '../facts';
import type { Modules } from '../modules';
import type { ScriptStore } from '../store';
import { asParameter } from '../words';
import { argumentsGivenTo } from './callers';
import { evaluateCall } from './calls';
import type { Evaluation } from './evaluation';
import { exported, libraryValue } from './exports';
import { Hierarchy } from './hierarchy';
import { ofClassOrObject, ofGlobal, ofUnknownGlobal, propertyOf, unlessOverridden } from './properties';
import { objectOfType, typeArgumentOf } from './types';
import {
    either, FOREIGN, heldIn, isVague, mapOptions, nameOf, operate, optionsOf, through, withoutData, type Argument,
    type Arguments, type Closure, type Frame, type Instance, type Site, type Value,
} from './values';
import { isFilled } from './writes';

/** These end circular and exploding definitions. Real ones take a few steps. */
const MAX_DEPTH = 200;
const MAX_STEPS = 10_000;
const MAX_ITEMS = 5000;

function argumentsFor(parameter: Parameter, innermost: Frame | undefined): Arguments | undefined {
    for (let frame = innermost; frame; frame = frame.outer) if (frame.fn === parameter.of) return frame.args;
    return undefined;
}

/** A parameter that is only passed on keeps its argument, so a chain of wrappers is no deeper than one. */
function passedOn(expr: Expr, frame: Frame | undefined): Argument | undefined {
    const parameter = asParameter(expr);
    return parameter && !parameter.isRest ? argumentsFor(parameter, frame)?.items[parameter.index] : undefined;
}

/**
 * Works out expressions across files. Whatever it cannot be sure of is unknown. It remembers what it has worked out, so each
 * file's analysis has one of its own, and depends on all that it reads.
 */
export class Evaluator implements Evaluation {
    readonly hierarchy = new Hierarchy(this);
    /** How much work it has done. */
    steps = 0;
    isGlancing = false;
    private givenAt: number | undefined;
    private asksCallers = false;
    private depth = 0;
    private lastStep = 0;
    private readonly imports = new Map<Import, Value>();
    /** What is being worked out, by holder and key. */
    private readonly open = new Map<object, Set<string>>();

    constructor(readonly store: ScriptStore, readonly modules: Modules) {}

    value(expr: Expr, frame?: Frame): Value {
        if (this.depth === 0) this.lastStep = this.steps + MAX_STEPS;
        if (this.depth >= MAX_DEPTH || this.steps >= this.lastStep) return UNKNOWN;
        this.steps++;
        this.depth++;
        const value = this.evaluate(expr, frame);
        this.depth--;
        return value;
    }

    /** Like `value`, but a parameter that no frame speaks for is whatever the function's callers give it. */
    valueFromCallers(expr: Expr, frame: Frame | undefined): Value {
        this.asksCallers = true;
        const value = this.value(expr, frame);
        this.asksCallers = false;
        return value;
    }

    /** For telling what something is assigned to. Searching the project again for each such object would never end. */
    glance(expr: Expr, frame: Frame | undefined): Value {
        const { isGlancing, asksCallers } = this;
        this.isGlancing = true;
        this.asksCallers = false;
        const value = this.value(expr, frame);
        this.isGlancing = isGlancing;
        this.asksCallers = asksCallers;
        return value;
    }

    /** Also says which of the `givenArguments` was read first, if any was. */
    notingGiven(evaluate: () => Value): { value: Value; givenAt: number | undefined } {
        this.givenAt = undefined;
        const value = evaluate();
        return { value, givenAt: this.givenAt };
    }

    /** The arguments of the call that is being looked into. */
    givenArguments(exprs: Expr[]): Arguments {
        const { items, rest } = this.argumentsOf(exprs, undefined);
        const at = (index: number): number => Math.min(index, exprs.length - 1);
        const given = items.map((item, index) => ({ ...item, givenAt: at(index) }));
        return { items: given, rest: rest && { ...rest, givenAt: at(items.length) }, isGiven: true };
    }

    argumentsOf(exprs: Expr[], frame: Frame | undefined): Arguments {
        const items: Argument[] = [];
        for (const expr of exprs) {
            if (expr.kind !== 'spread') {
                items.push(passedOn(expr, frame) ?? { expr, frame });
                continue;
            }
            const spread = this.value(expr.list, frame);
            if (spread.kind !== 'items' || items.length > MAX_ITEMS) return { items, rest: { expr: expr.list, frame } };
            items.push(...spread.items);
            if (spread.rest) return { items, rest: spread.rest };
        }
        return { items };
    }

    argument({ items, rest, isGiven }: Arguments, index: number): Value {
        const argument = items[index] ?? rest;
        this.givenAt ??= argument ? argument.givenAt : isGiven ? index : undefined;
        if (!argument) return NOTHING;
        const value = this.value(argument.expr, argument.frame);
        return argument === rest ? UNKNOWN : value;
    }

    /** Every item in turn. */
    itemsOf(list: Value): Value {
        switch (list.kind) {
            case 'either':
                return mapOptions(list, (each) => this.itemsOf(each));
            case 'objects':
                return list.item;
            case 'external':
                return list;
            case 'name':
            case 'nothing':
                // Code that takes a name or a list of names loops over it only in the second case.
                return NOTHING;
            case 'items': {
                const length = list.items.length + (list.rest ? 1 : 0);
                return length === 0 && list.list ? UNKNOWN : either(Array.from({ length }, (_, at) => this.argument(list, at)));
            }
            default:
                return UNKNOWN;
        }
    }

    /** The object that a call makes. */
    made(of: Value, call: Call, frame: Frame | undefined): Instance {
        const { lifetime, inClass: owner } = call;
        const holder = lifetime === 'object' && owner ? this.self({ owner, isStatic: false }, frame) : undefined;
        return { kind: 'object', of, made: { call, frame, site: call, holder } };
    }

    frameOf({ fn, frame, self }: Closure, args: Arguments): Frame {
        return { fn, args, owner: fn.owner, self, outer: frame };
    }

    invoke(closure: Closure, args: Arguments, site?: Site): Value {
        const { fn, self } = closure;
        const frame = { ...this.frameOf(closure, args), site };
        const result = this.unlessCircular(fn, '', () => either(fn.returns.map((each) => this.value(each, frame))));
        return this.orType(fn.returns.length === 0 ? UNKNOWN : unlessOverridden(this, self, result), fn.returnType, frame);
    }

    /** A method that is taken from its holder knows it as `this`. */
    bound(value: Value, self: Value): Value {
        return value.kind === 'closure' && value.fn.owner && !value.self ? { ...value, self } : value;
    }

    /** Where the value cannot be followed, its type speaks. */
    orType(value: Value, annotation: Expr | undefined, frame?: Frame): Value {
        if (!annotation || !optionsOf(value).some(isVague)) return value;
        const type = withoutData(this.value(annotation, frame));
        return isVague(type) ? value : mapOptions(value, (option) => (isVague(option) ? type : option));
    }

    unlessCircular(holder: object, key: string, evaluate: () => Value): Value {
        const keys = this.open.get(holder) ?? new Set();
        if (keys.has(key)) return UNKNOWN;
        this.open.set(holder, keys.add(key));
        const value = evaluate();
        keys.delete(key);
        return value;
    }

    exported(path: string, name: string): Value {
        return exported(this, path, name);
    }

    private evaluate(expr: Expr, frame: Frame | undefined): Value {
        switch (expr.kind) {
            case 'literal':
                return nameOf(expr);
            case 'reference':
                return expr.variable ? this.variable(expr.variable, frame) : ofGlobal(this, expr.name);
            case 'constant':
                return through(expr, this.value(expr.value, frame));
            case 'import':
                return this.imported(expr);
            case 'this':
                return this.self(expr, frame);
            case 'member':
                return this.member(expr, frame);
            case 'call':
                return evaluateCall(this, expr, frame);
            case 'operation':
                return operate(expr.operator, this.value(expr.left, frame), this.value(expr.right, frame));
            case 'choice':
                return either(expr.options.map((option) => this.value(option, frame)));
            case 'cast':
                return this.orType(this.value(expr.value, frame), expr.type);
            case 'typed':
                return objectOfType(this, expr.of, frame);
            case 'type-parameter':
                return typeArgumentOf(this, expr, frame);
            case 'array':
                return { kind: 'objects', item: this.value(expr.item, frame) };
            case 'list':
                return this.list(expr, frame);
            case 'item':
                return this.itemsOf(this.value(expr.list, frame));
            case 'parameter':
                return this.parameter(expr, frame);
            case 'function':
                return { kind: 'closure', fn: expr, frame };
            case 'record':
                return { kind: 'literal-object', record: expr, frame };
            case 'tagged':
                return expr.tag.isBus ? expr : FOREIGN;
            case 'spread':
                return UNKNOWN;
            default:
                return expr;
        }
    }

    private variable(variable: Variable, innermost: Frame | undefined): Value {
        const { value = variable.type ?? UNKNOWN, writes, annotation, within } = variable;
        const frame = within && innermost;
        if (writes.length === 0) return heldIn(value, this.orType(this.value(value, frame), annotation));
        return this.unlessCircular(variable, '', () => {
            const all = either([value, ...writes].map((each) => this.value(each, frame)));
            // A local that each branch sets is one of those names. A parameter that is changed may never be used as it came.
            const isSure = within && value.kind !== 'parameter' && !optionsOf(all).some(isVague);
            return heldIn(value, this.orType(isSure ? all : withoutData(all), annotation));
        });
    }

    private imported(expr: Import): Value {
        const known = this.imports.get(expr);
        if (known) return known;
        const { importer, from, name } = expr;
        const path = this.modules.resolve(importer, from);
        if (path === undefined) return this.modules.isPackage(importer, from) ? libraryValue(from) : UNKNOWN;
        const value = name === '*' ? { kind: 'module' as const, path } : this.exported(path, name);
        // Anything else may have been cut short by a circle that it was reached through.
        if (value.kind === 'class' || value.kind === 'literal-object' || value.kind === 'runtime') this.imports.set(expr, value);
        return value;
    }

    self({ owner, isStatic }: Pick<This, 'owner' | 'isStatic'>, innermost: Frame | undefined): Value {
        for (let frame = innermost; frame; frame = frame.outer) if (frame.owner === owner && frame.self) return frame.self;
        if (owner.kind === 'record') return { kind: 'literal-object', record: owner, frame: innermost };
        return isStatic ? owner : { kind: 'object', of: owner };
    }

    private member({ object, key }: Member, frame: Frame | undefined): Value {
        const holder = this.value(object, frame);
        if (typeof key === 'string') {
            const owner = object.kind === 'this' && object.isSuper ? object.owner : undefined;
            const base = owner?.kind === 'class' ? owner.base : undefined;
            const isInherited = base && (holder.kind === 'class' || holder.kind === 'object');
            if (isInherited) return ofClassOrObject(this, holder, key, this.value(base));
            const value = propertyOf(this, holder, key);
            if (object.kind !== 'reference' || object.variable || this.isGlancing) return value;
            return (optionsOf(value).some(isVague) && ofUnknownGlobal(this, object, key)) || value;
        }
        return mapOptions(this.value(key, frame), (name) => {
            if (name.kind !== 'name') return holder.kind === 'name' || holder.kind === 'nothing' ? UNKNOWN : this.itemsOf(holder);
            const value = propertyOf(this, holder, String(name.value));
            return value.kind === 'missing' ? UNKNOWN : value;
        });
    }

    private list(list: List, frame: Frame | undefined): Value {
        const { items, label } = list;
        // An array that is kept empty is there to be filled.
        const isFixed = label === undefined || (items.length > 0 && !isFilled(this, list));
        return isFixed ? { kind: 'items', ...this.argumentsOf(items, frame), list } : UNKNOWN;
    }

    private parameter(parameter: Parameter, frame: Frame | undefined): Value {
        const { index, isRest, fallback } = parameter;
        const args = argumentsFor(parameter, frame);
        if (!args) return this.asksCallers && !isRest ? this.fromCallers(parameter) : UNKNOWN;
        if (isRest) return { kind: 'items', ...args, items: args.items.slice(index) };
        const value = this.argument(args, index);
        return value.kind === 'nothing' && fallback ? this.value(fallback, frame) : value;
    }

    private fromCallers({ of, index }: Parameter): Value {
        const given = (): Value => either(argumentsGivenTo(this, of).map((args) => this.argument(args, index)));
        const value = this.unlessCircular(of, String(index), given);
        return value.kind === 'nothing' ? UNKNOWN : value;
    }
}
