/** What a type says of a value that cannot be followed. */
import { UNKNOWN, type Expr, type TypeParameter } from '../facts';
import type { Evaluation } from './evaluation';
import { firstOf } from './hierarchy';
import { FOREIGN, isClass, type Frame, type Value } from './values';

const TYPE_LIKE = new Set<Value['kind']>(['object', 'objects', 'runtime', 'foreign']);

export function objectOfType(evaluator: Evaluation, name: Expr, frame: Frame | undefined): Value {
    // A type that is not declared is the browser's.
    if (name.kind === 'reference' && !name.variable) return name.name === 'WebSocket' ? FOREIGN : UNKNOWN;
    const alias = name.kind === 'reference' ? name.variable?.type : undefined;
    const of = alias?.kind === 'type-parameter' ? evaluator.value(alias, frame) : evaluator.value(name);
    if (isClass(of) || (of.kind === 'runtime' && of.name !== 'NotifyCenter')) return { kind: 'object', of };
    if (of.kind === 'interface') {
        const implementers = firstOf(2, evaluator.hierarchy.childrenOf(of));
        return implementers.length === 1 ? { kind: 'object', of: implementers[0] } : UNKNOWN;
    }
    // A type alias is lowered to what it says of a value already.
    return TYPE_LIKE.has(of.kind) ? of : UNKNOWN;
}

export function typeArgumentOf(
    evaluator: Evaluation,
    { owner, index, constraint }: TypeParameter,
    frame: Frame | undefined,
): Value {
    const self = evaluator.self({ owner, isStatic: false }, frame);
    const { classes } = evaluator.hierarchy.ancestry(self.kind === 'object' ? self.of : self);
    const child = classes[classes.indexOf(owner) - 1];
    const given = child ? evaluator.value(child.baseTypeArguments[index] ?? UNKNOWN, { owner: child, self }) : UNKNOWN;
    return evaluator.orType(given, constraint);
}
