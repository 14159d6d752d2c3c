import type { AssignmentExpression, CallExpression, NewExpression, Node, OptionalCallExpression } from '@babel/types';
import { SCOPE_TYPES, type Scope } from './scope';
import { isMember, lastName, unwrap } from './syntax';
import type { Vocabulary } from './vocabulary';

/** Something that is shaped like a use of the bus. */
export interface Candidate {
    node: CallExpression | OptionalCallExpression | NewExpression | AssignmentExpression;
    scope: Scope;
}

function isCandidate(node: Node, vocabulary: Vocabulary): node is Candidate['node'] {
    if (node.type === 'AssignmentExpression') return node.operator === '=' && isMember(node.left) && lastName(node.left) === 'msg';
    if (node.type !== 'CallExpression' && node.type !== 'OptionalCallExpression' && node.type !== 'NewExpression') return false;
    const name = lastName(node.callee);
    return unwrap(node.callee).type === 'Identifier' || vocabulary.has(name) || name === 'MsgBinding';
}

/** Walks only into the nodes that hold one of the `signs`, or everywhere if there is no list. It hoists each `var` on its way. */
export function findCandidates(top: Scope, vocabulary: Vocabulary, signs: number[] | undefined): Candidate[] {
    const candidates: Candidate[] = [];

    const visit = (node: Node, outer: Scope, firstSign: number): void => {
        let sign = firstSign;
        if (signs) {
            // A member's range may leave out its decorators.
            const start = Math.min(node.start!, (node as { decorators?: Node[] }).decorators?.[0]?.start ?? Infinity);
            while (sign < signs.length && signs[sign] < start) sign++;
            if (sign === signs.length || signs[sign] > node.end!) return;
        }
        const scope = SCOPE_TYPES.has(node.type) ? outer.enter(node) : outer;
        if (node.type === 'VariableDeclaration' && node.kind === 'var') scope.hoist(node);
        if (isCandidate(node, vocabulary)) candidates.push({ node, scope });
        for (const child of Object.values(node) as (Node | (Node | null)[] | null)[]) {
            if (typeof child !== 'object' || child === null) continue;
            if (Array.isArray(child)) child.forEach((each) => each && visit(each, scope, sign));
            else if (child.type) visit(child, scope, sign);
        }
    };

    visit(top.node, top, 0);
    return candidates;
}
