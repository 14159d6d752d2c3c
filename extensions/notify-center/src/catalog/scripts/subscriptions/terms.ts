/** Says whether two expressions in one class mean the same thing. The answer may be that there is no telling. */
import type { Argument, Frame } from '../evaluate/values';
import { UNKNOWN, type Call, type Expr, type Parameter, type This } from '../facts';
import { asParameter } from '../words';

export interface Term {
    /** Terms with one key are the same. Absent where nothing is known. */
    key?: string;
    /** No other key can mean the same thing. */
    isExact: boolean;
    /** It is a constant of the engine's whose text is not known, so it surely differs only from another of those. */
    isConstant?: boolean;
    /** A key that it is known not to mean. */
    excludes?: string;
    /** Terms of two families differ, whatever their keys are. */
    family?: string;
}

export type Likeness = 'same' | 'different' | 'unsure';

/** The key of the object whose class is being looked at. */
export const SELF = 'this';
export const OWN_NODE = `${SELF}.node`;
export const NO_TARGET: Term = { key: 'undefined', isExact: true };

/** Local constants may name each other in a circle. */
const MAX_DEPTH = 16;

/** An absent term is one that does not matter. */
export function compare(a: Term | undefined, b: Term | undefined): Likeness {
    if (!a || !b) return 'same';
    if (a.family && b.family && a.family !== b.family) return 'different';
    if (a.key !== undefined && a.key === b.key) return 'same';
    if ((a.excludes && a.excludes === b.key) || (b.excludes && b.excludes === a.key)) return 'different';
    return (a.isExact && b.isExact) || (a.isConstant && b.isConstant) ? 'different' : 'unsure';
}

export const isOfSelf = (key: string | undefined): boolean => key === SELF || key?.startsWith(`${SELF}.`) === true;

export const receiverOf = ({ callee }: Call): Expr => (callee.kind === 'member' ? callee.object : UNKNOWN);

export const isNewFunction = (expr: Expr): boolean => expr.kind === 'function' || (expr.kind === 'call' && expr.form === 'bind');

function argumentFor({ of, index, isRest }: Parameter, innermost: Frame | undefined): Argument | undefined {
    let frame = innermost;
    while (frame && frame.fn !== of) frame = frame.outer;
    return isRest ? undefined : frame?.args?.items[index];
}

/** What was first written, before it went through casts, parameters and local constants. */
export function originOf(argument: Argument, depth = 0): Argument {
    const { expr, frame } = argument;
    const parameter = asParameter(expr);
    const variable = expr.kind === 'reference' && expr.variable?.within ? expr.variable : undefined;
    const constant = variable?.writes.length === 0 ? variable.value : undefined;
    const inner = expr.kind === 'cast' ? expr.value : constant && !isNewFunction(constant) ? constant : undefined;
    const next = parameter ? argumentFor(parameter, frame) : inner && { expr: inner, frame };
    return next && depth < MAX_DEPTH ? originOf(next, depth + 1) : argument;
}

/** Spells expressions from the point of view of one object, whichever helper they stand in. */
export class Spelling {
    /** Stands for any of the object's own methods. */
    readonly own: Frame = {};
    private readonly selves = new Map<Frame, string | undefined>([[this.own, SELF]]);
    private readonly functions = new Map<Expr, string>();

    /** Says what `this` is in a frame. */
    enter(frame: Frame, self: string | undefined): void {
        this.selves.set(frame, self);
    }

    of(argument: Argument, depth = 0): string | undefined {
        const { expr, frame } = originOf(argument);
        const join = (parts: Expr[], format: (spelt: string[]) => string): string | undefined => {
            const spelt = depth < MAX_DEPTH ? parts.map((part) => this.of({ expr: part, frame }, depth + 1)) : [undefined];
            return spelt.includes(undefined) ? undefined : format(spelt as string[]);
        };
        switch (expr.kind) {
            case 'this':
                return this.ofThis(expr, frame);
            case 'literal':
                return JSON.stringify(expr.value);
            case 'reference':
                return expr.variable?.within ? `${expr.name}@${expr.variable.within.line}` : expr.name;
            case 'member': {
                const { object, key } = expr;
                if (typeof key === 'string') return join([object], ([holder]) => `${holder}.${key}`);
                return join([object, key], ([holder, index]) => `${holder}[${index}]`);
            }
            case 'item':
                return join([expr.list], ([list]) => `${list}[]`);
            case 'operation':
                return join([expr.left, expr.right], (sides) => `(${sides.join(expr.operator)})`);
            case 'call':
                return expr.form === 'call' ? join([expr.callee, ...expr.args], ([to, ...args]) => `${to}(${args})`) : undefined;
            default:
                return undefined;
        }
    }

    /** A function that is made in place has no name, and is the same only as itself. */
    ofFunction(expr: Expr): string {
        if (!this.functions.has(expr)) this.functions.set(expr, `function ${this.functions.size}`);
        return this.functions.get(expr)!;
    }

    private ofThis({ owner, isStatic }: This, innermost: Frame | undefined): string | undefined {
        for (let frame = innermost; frame; frame = frame.outer) if (this.selves.has(frame)) return this.selves.get(frame);
        return isStatic ? owner.label : undefined;
    }
}
