/** What can be told of an expression by its spelling, without reading other files. */
import { UNKNOWN, type Call, type Expr, type FunctionExpr, type Parameter } from './facts';

/** How a class hands out its one object: `Events.instance`, `Events.getInstance()`, `Events.I`. */
export const SINGLETON = /^_*(get)?_?(i|ins|inst|instance|me|self|shared|singleton)_?$/i;

/** What is called on an array, a set or a map. */
export const COLLECTION_METHODS = new Set(`
    get set has add delete clear push pop shift unshift slice splice concat sort reverse forEach map filter some every find
    findIndex indexOf lastIndexOf includes keys values entries hasOwnProperty from
`.trim().split(/\s+/));

/** Stands for `x.msg = name` among the words that scripts call. */
export const MSG_ASSIGNMENT = 'msg=';

/** Constants may name each other in a circle. */
const MAX_HOPS = 32;

/** The word by which a module's default export goes. */
export function moduleWord(specifier: string): string {
    return specifier.replace(/(\/index)?(\.m?[jt]s)?$/, '').replace(/.*\//, '');
}

/** A library is not read, so only its name says that it makes emitters. One that is copied into the project is a script. */
export function emitterPackageOf(specifier: string): string | undefined {
    if (/^(\.|db:)/.test(specifier) && !specifier.endsWith('js')) return undefined;
    return /\b(mitt|[\w-]*emitter[\w-]*|(nano)?events|[\w-]*(event-?bus|pub-?sub)[\w-]*)\b/i.exec(specifier)?.[0];
}

export const lastPart = (label: string): string => label.slice(label.lastIndexOf('.') + 1);

/** The words by which other scripts can name it. */
export function wordsOf({ label, path }: { label: string; path: string }): string[] {
    return [...new Set([lastPart(label), moduleWord(path)])];
}

export function methodAround(fn: FunctionExpr | undefined): FunctionExpr | undefined {
    return fn && !fn.owner ? methodAround(fn.outer) : fn;
}

export function unlabelled(expr: Expr): Expr {
    return expr.kind === 'constant' || expr.kind === 'cast' ? unlabelled(expr.value) : expr;
}

export function isInside(inner: FunctionExpr | undefined, fn: FunctionExpr): boolean {
    return inner !== undefined && (inner === fn || isInside(inner.outer, fn));
}

/** The last name in an expression. A variable that only renames something goes by the name of that. */
export function lastWord(expr: Expr, hops = 0): string | undefined {
    if (hops > MAX_HOPS) return undefined;
    switch (expr.kind) {
        case 'member':
            return typeof expr.key === 'string' ? expr.key : undefined;
        case 'import':
            return expr.name === 'default' ? moduleWord(expr.from) : expr.name;
        case 'reference': {
            const value = expr.variable?.value;
            return (value && lastWord(value, hops + 1)) ?? expr.name;
        }
        case 'constant':
        case 'cast':
            return lastWord(expr.value, hops + 1);
        case 'call':
            return expr.form === 'bind' && expr.args.length === 0 ? lastWord(expr.callee, hops + 1) : undefined;
        case 'function':
            return expr.name;
        case 'this':
            return lastPart(expr.owner.label);
        default:
            return undefined;
    }
}

/** Like `lastWord`, but what a function calls its own variables and parameters says nothing. */
export function outerWord(expr: Expr): string | undefined {
    for (let hops = 0; hops < MAX_HOPS; hops++) {
        const variable = expr.kind === 'reference' ? expr.variable : undefined;
        if (expr.kind !== 'cast' && !variable?.within) return lastWord(expr);
        expr = (expr.kind === 'cast' ? expr.value : variable!.value) ?? UNKNOWN;
    }
    return undefined;
}

export const calledWord = ({ form, callee }: Call): string | undefined => (form === 'msg' ? MSG_ASSIGNMENT : outerWord(callee));

/** Whether an object goes by such a word as `socket`. If it cannot be followed, it is a connection and no bus. */
export function isOnConnection({ callee }: Call): boolean {
    return callee.kind === 'member' && /socket|^_?(ws|io|sio)_?$/i.test(outerWord(callee.object) ?? '');
}

/** Whether it is reached from a global, an import or a variable outside every function, and so is the same for every caller. */
export function startsOutside(expr: Expr): boolean {
    if (expr.kind === 'cast') return startsOutside(expr.value);
    if (expr.kind === 'member') return typeof expr.key === 'string' && startsOutside(expr.object);
    if (expr.kind === 'call') return expr.args.length === 0 && startsOutside(expr.callee);
    return expr.kind === 'reference' && !expr.variable?.within;
}

/** The parameter that an expression is, unchanged. */
export function asParameter(expr: Expr | undefined): Parameter | undefined {
    if (expr?.kind === 'cast') return asParameter(expr.value);
    const variable = expr?.kind === 'reference' ? expr.variable : undefined;
    const value = variable?.writes.length === 0 ? variable.value : expr;
    return value?.kind === 'parameter' ? value : undefined;
}

/** What an expression's value is made of, one step back. */
export function partsOf(expr: Expr): Expr[] {
    switch (expr.kind) {
        case 'reference':
            return expr.variable?.within ? [expr.variable.value ?? UNKNOWN, ...expr.variable.writes] : [];
        case 'member':
            return typeof expr.key === 'string' ? [expr.object] : [expr.object, expr.key];
        case 'operation':
            return [expr.left, expr.right];
        case 'choice':
            return expr.options;
        case 'cast':
            return [expr.value];
        case 'item':
        case 'spread':
            return [expr.list];
        case 'list':
            return expr.items;
        case 'record':
            return [...expr.members.values(), ...expr.rest];
        case 'call':
            return [expr.callee, ...expr.args];
        default:
            return [];
    }
}

const isProperty = (expr: Expr): boolean => expr.kind === 'member' && typeof expr.key === 'string';

/** The parameters that an expression is made of. */
export function parametersBehind(start: Expr): Parameter[] {
    const parameters: Parameter[] = [];
    const parts = new Set([start]);
    for (const expr of parts) {
        if (expr.kind === 'parameter') parameters.push(expr);
        // What lies deep inside a parameter, as `player.events.key.died` does, is not a name that the caller gives.
        const isDeep = expr.kind === 'member' && typeof expr.key === 'string' && isProperty(expr.object);
        for (const part of isDeep ? [] : partsOf(expr)) parts.add(part);
    }
    return parameters;
}
