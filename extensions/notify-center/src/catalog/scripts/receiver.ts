import type { Call, Expr } from './facts';

export function spell(expr: Expr): string | undefined {
    if (expr.kind === 'cast') return spell(expr.value);
    if (expr.kind === 'reference') return expr.name;
    if (expr.kind === 'member' && typeof expr.key === 'string') return spell(expr.object)?.concat('.', expr.key);
    return expr.kind === 'call' && expr.form === 'call' && expr.args.length === 0 ? spell(expr.callee)?.concat('()') : undefined;
}

/** What a method is called on, such as `EventManager.Instance`, if that is a plain chain of names. */
export function receiverOf({ callee }: Call): string | undefined {
    return callee.kind === 'member' ? spell(callee.object) : undefined;
}
