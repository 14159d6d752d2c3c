/** What an expression can turn out to be, and how such values combine. */
import {
    NOTHING, UNKNOWN, UNWRITTEN, type Call, type ClassExpr, type Constant, type Expr, type Flag, type FunctionExpr,
    type InterfaceExpr, type List, type Literal, type Nothing, type Owner, type RecordExpr, type Tagged,
} from '../facts';
import type { RuntimeClass } from '../runtime-api';

export interface Name {
    kind: 'name';
    value: string | number;
    /** The constants that it was reached through, the one that spells it out first. */
    via: Constant[];
    /** For one that is built from parts: the last of them that is a constant, as `Ui.Closed` in `'ui_' + Ui.Closed`. */
    part?: Constant[];
    /** The literals that it is made of. */
    origins: Literal[];
    /** `key`: it is the name of a property. `engine`: it is one of the engine's constants. No literal spells either. */
    spelt: 'whole' | 'parts' | 'key' | 'engine';
}

/** An expression that is worked out when it is needed. */
export interface Argument {
    expr: Expr;
    frame: Frame | undefined;
    /** It is written at the call that is being looked into, as this argument. */
    givenAt?: number;
}

/** `rest` stands for whatever follows, where more follows than is known. */
export interface Arguments { items: Argument[]; rest?: Argument; isGiven?: boolean }

export interface Site { call: Call; frame: Frame | undefined }

/** What a function's parameters, or an owner's `this`, stand for in one call. */
export interface Frame {
    fn?: FunctionExpr;
    args?: Arguments;
    owner?: Owner;
    self?: Value;
    /** The call, where its result is what is being worked out. */
    site?: Site;
    /** The frame in which the function was made. */
    outer?: Frame;
}

/** Where an object was made. `site` is the call whose result is kept: the same one, or the call of a factory. */
export interface Making { call: Call; frame: Frame | undefined; site: Call; holder?: Value }

export interface Instance {
    kind: 'object';
    of: Value;
    /** Without it, this is some object of that class or of a subclass. */
    made?: Making;
    /** The field or variable whose declared type is all that is known. */
    heldIn?: Constant;
    isSingleton?: boolean;
}

export interface Closure { kind: 'closure'; fn: FunctionExpr; frame: Frame | undefined; self?: Value }
export interface RecordValue { kind: 'literal-object'; record: RecordExpr; frame: Frame | undefined }
export interface Items extends Arguments { kind: 'items'; list?: List }
/** A member of something whose code is not read: the engine, our runtime, or a declared bus. */
export interface External { kind: 'external'; of: Value; name: string }
/** A member that its enum, object, class or module does not have. */
export interface Missing { kind: 'missing'; holder: string; key: string; others: string[]; isExport?: boolean }

export type Value =
    | { kind: 'unknown'; prefix?: string }
    | Nothing | Flag | Name | Missing | Instance | Closure | RecordValue | Items | External
    | ClassExpr | InterfaceExpr | Tagged
    /** An array of which only the items' type is known. */
    | { kind: 'objects'; item: Value }
    | { kind: 'either'; options: Value[] }
    | { kind: 'module'; path: string }
    | { kind: 'global' }
    /** A Proxy that answers each key with the key. */
    | { kind: 'own-keys' }
    /** A package that makes emitters, or anything that it exports. */
    | { kind: 'emitter-package'; name: string }
    /** From any other package or from the browser, and so no bus. */
    | { kind: 'foreign' }
    | { kind: 'engine'; name: string }
    | { kind: 'runtime'; name: string }
    | { kind: 'runtime-class'; type: RuntimeClass };

export const FOREIGN: Value = { kind: 'foreign' };
export const UNKNOWN_ARGUMENTS: Arguments = { items: [], rest: { expr: UNKNOWN, frame: undefined } };

const MAX_OPTIONS = 2000;
const MAX_OBJECTS = 64;
const MAX_NAME_LENGTH = 4096;
const MAX_ORIGINS = 100;

const CLASSES = new Set<Value['kind']>(['class', 'engine', 'runtime-class', 'emitter-package']);

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '<<': (a, b) => a << b,
    '>>': (a, b) => a >> b,
    '|': (a, b) => a | b,
    '&': (a, b) => a & b,
};

export function nameOf(literal: Literal): Name {
    const isWritten = literal.start !== UNWRITTEN;
    return {
        kind: 'name',
        value: literal.value,
        via: [],
        origins: isWritten ? [literal] : [],
        spelt: isWritten && !literal.isPart ? 'whole' : 'parts',
    };
}

export const keyAsName = (value: string): Name => ({ kind: 'name', value, via: [], origins: [], spelt: 'key' });

export const optionsOf = (value: Value): Value[] => (value.kind === 'either' ? value.options : [value]);

/** Values are made anew each time that they are worked out, so one thing can come by many ways. */
function isSame(a: Value | undefined, b: Value | undefined): boolean {
    if (a === b || !a || !b) return a === b;
    if (a.kind === 'object' && b.kind === 'object') {
        return isSame(a.of, b.of) && a.made?.site === b.made?.site && isSame(a.made?.holder, b.made?.holder);
    }
    if (a.kind === 'unknown' && b.kind === 'unknown') return a.prefix === b.prefix;
    if (a.kind === 'emitter-package' && b.kind === 'emitter-package') return a.name === b.name;
    if (a.kind === 'engine' && b.kind === 'engine') return a.name === b.name;
    if (a.kind === 'external' && b.kind === 'external') return a.name === b.name && isSame(a.of, b.of);
    return a.kind === 'closure' && b.kind === 'closure' && a.fn === b.fn && a.frame === b.frame && isSame(a.self, b.self);
}

/** `null` is no option worth keeping: nothing can be called on it, and it names no message. */
export function either(values: Value[]): Value {
    if (values.length === 1) return values[0];
    const data = new Set<Value>();
    const others: Value[] = [];
    for (const each of values) {
        for (const value of optionsOf(each)) {
            if (value.kind === 'name' || value.kind === 'literal-object') data.add(value);
            else if (value.kind !== 'nothing' && !others.some((other) => isSame(other, value))) others.push(value);
            if (data.size > MAX_OPTIONS || others.length > MAX_OBJECTS) return UNKNOWN;
        }
    }
    const options = [...data, ...others];
    return options.length > 1 ? { kind: 'either', options } : options[0] ?? NOTHING;
}

export function mapOptions(value: Value, change: (option: Value) => Value): Value {
    return value.kind === 'either' ? either(value.options.map(change)) : change(value);
}

export const isClass = ({ kind }: Value): boolean => CLASSES.has(kind);
export const isVague = ({ kind }: Value): boolean => kind === 'unknown' || kind === 'nothing' || kind === 'missing';

/** Whether it can be, or hold, a message's name. */
export function isData(value: Value): boolean {
    return optionsOf(value).some(({ kind }) => kind === 'name' || kind === 'items');
}

/** What is still known of something that can be reassigned: which object it is, but not which name. */
export function withoutData(value: Value): Value {
    return mapOptions(value, (option) => (isData(option) ? UNKNOWN : option));
}

export function through(constant: Constant, value: Value): Value {
    return mapOptions(value, (option) => (option.kind === 'name' ? { ...option, via: [...option.via, constant] } : option));
}

export function heldIn(holder: Expr, value: Value): Value {
    if (holder.kind !== 'constant') return value;
    return mapOptions(value, (option) => (option.kind === 'object' && !option.made ? { heldIn: holder, ...option } : option));
}

/** A constant's text at the start is a prefix that many names share, and tells nothing. */
function tellingPart(left: Name, right: Name): Constant[] | undefined {
    if (right.via.length > 0) return right.via;
    return right.part ?? (typeof left.value === 'number' && left.via.length > 0 ? left.via : left.part);
}

/** `left || right` and `left ?? right`. */
function orElse(operator: string, left: Value, right: Value): Value {
    if (left.kind === 'name') return left.value || operator === '??' ? left : right;
    if (left.kind === 'missing' || left.kind === 'nothing') return right;
    if (left.kind === 'unknown' && right.kind === 'object') return right;
    return left.kind === 'unknown' || left.kind === 'either' ? either([left, right]) : left;
}

function combine(operator: string, left: Value, right: Value): Value {
    if (left.kind === 'missing' || right.kind === 'missing') return left.kind === 'missing' ? left : right;
    if (operator === '+' && left.kind === 'unknown') return left;
    if (left.kind !== 'name') return UNKNOWN;
    const a = left.value;
    if (right.kind !== 'name') {
        const isText = operator === '+' && typeof a === 'string';
        return isText ? { kind: 'unknown', prefix: a + ((right.kind === 'unknown' && right.prefix) || '') } : UNKNOWN;
    }
    const b = right.value;
    const isArithmetic = typeof a === 'number' && typeof b === 'number';
    if (isArithmetic ? !(operator in ARITHMETIC) : operator !== '+' || `${a}${b}`.length > MAX_NAME_LENGTH) return UNKNOWN;
    const value = isArithmetic ? ARITHMETIC[operator](a, b) : `${a}${b}`;
    if (a === '' || b === '') return { ...(a === '' ? right : left), value };
    const origins = [...left.origins, ...right.origins].slice(0, MAX_ORIGINS);
    const part = isArithmetic ? undefined : tellingPart(left, right);
    return { kind: 'name', value, via: [], part, origins, spelt: 'parts' };
}

export function operate(operator: string, left: Value, right: Value): Value {
    if (operator === '||' || operator === '??') return orElse(operator, left, right);
    if (operator === '&&') return right;
    if (optionsOf(left).length * optionsOf(right).length > MAX_OPTIONS) return UNKNOWN;
    return mapOptions(left, (a) => mapOptions(right, (b) => combine(operator, a, b)));
}
