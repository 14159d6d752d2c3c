/** Notes what a script tests, and which calls run only if a test allows. */
import type { ConditionalExpression, IfStatement, LogicalExpression, Node } from '@babel/types';
import { UNKNOWN, type Expr } from '../facts';
import { operation } from './expressions';
import type { Lowering, Target } from './lowering';

/** A long chain of `else if` must not take quadratic time. */
const MAX_GUARDS = 32;

const isAbsence = (node: Node): boolean =>
    node.type === 'NullLiteral' || (node.type === 'Identifier' && node.name === 'undefined');

function noteAlternatives({ at }: Lowering, { operator, left, right }: LogicalExpression): void {
    const sign = operator === '||' ? '==' : '!=';
    const isComparison = (node: Node): boolean =>
        node.type === 'BinaryExpression' && node.operator.startsWith(sign) && !isAbsence(node.right);
    if (!isComparison(left) || !isComparison(right)) return;
    for (let each = at.within; each; each = each.outer) each.hasAlternatives = true;
}

/** The values that a test asks about: `a` and `b.c` for `!a || b.c == null`. */
function lowerTest(lowering: Lowering, node: Node): Expr[] {
    if (node.type === 'UnaryExpression' && node.operator === '!') return lowerTest(lowering, node.argument);
    if (node.type === 'LogicalExpression') {
        noteAlternatives(lowering, node);
        const left = lowerTest(lowering, node.left);
        return [...left, ...guarded(lowering, left, () => lowerTest(lowering, node.right))];
    }
    if (node.type === 'BinaryExpression' && isAbsence(node.right)) return lowerTest(lowering, node.left);
    const tested = lowering.lower(node);
    lowering.tests.push(tested);
    return [tested];
}

/** What follows an early `return` is guarded by the same tests, to the end of the function. */
function guarded<Result>(lowering: Lowering, tests: Expr[], lower: () => Result): Result {
    const { within, guards: outer } = lowering.at;
    const returnsBefore = within?.returns.length;
    lowering.at.guards = outer.length < MAX_GUARDS ? [...outer, ...tests] : [UNKNOWN];
    const result = lower();
    if (within?.returns.length === returnsBefore) lowering.at.guards = outer;
    return result;
}

/** For a `switch` or a `try`, whose parts run or not for reasons that are not kept. */
export function lowerUnsurely(lowering: Lowering, lower: () => void): void {
    guarded(lowering, [UNKNOWN], lower);
}

export function lowerIf(lowering: Lowering, { test, consequent, alternate }: IfStatement): void {
    guarded(lowering, lowerTest(lowering, test), () => [lowering.lower(consequent), lowering.lower(alternate)]);
}

export function lowerConditional(lowering: Lowering, node: ConditionalExpression, target: Target): Expr {
    const lowerBoth = (): Expr[] => [lowering.lower(node.consequent, target), lowering.lower(node.alternate, target)];
    return { kind: 'choice', options: guarded(lowering, lowerTest(lowering, node.test), lowerBoth) };
}

export function lowerLogical(lowering: Lowering, node: LogicalExpression, target: Target): Expr {
    const { operator, left, right } = node;
    noteAlternatives(lowering, node);
    const first = lowering.lower(left);
    lowering.tests.push(first);
    return operation(operator, first, guarded(lowering, [first], () => lowering.lower(right, target)));
}
