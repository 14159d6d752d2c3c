import type { Expr, This } from '../facts';
import type { Modules } from '../modules';
import type { Hierarchy, Reader } from './hierarchy';
import type { Arguments, Closure, Frame, Site, Value } from './values';

/**
 * What the rules for calls, properties, exports, types and writes ask of the evaluator that applies them. Expressions nest, so
 * each rule comes back here for its parts.
 */
export interface Evaluation extends Reader {
    readonly hierarchy: Hierarchy;
    readonly modules: Modules;
    /** While it is set, what other scripts assign is not looked for. */
    readonly isGlancing: boolean;
    glance(expr: Expr, frame: Frame | undefined): Value;
    argument(args: Arguments, index: number): Value;
    invoke(closure: Closure, args: Arguments, site?: Site): Value;
    bound(value: Value, self: Value): Value;
    self(which: Pick<This, 'owner' | 'isStatic'>, frame: Frame | undefined): Value;
    orType(value: Value, annotation: Expr | undefined, frame?: Frame): Value;
    unlessCircular(holder: object, key: string, evaluate: () => Value): Value;
    exported(path: string, name: string): Value;
}
