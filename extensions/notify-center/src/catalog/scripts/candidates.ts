import type { Node } from '@babel/types';
import type { Site } from './facts';
import { SCOPE_TYPES, type Scope } from './scope';
import { isCallOf, isMember, keyName, lastName, unwrap } from './syntax';
import type { Vocabulary } from './vocabulary';

/** Something that is shaped like a use of the bus. */
export interface Candidate {
    form: Site['form'];
    callee: Node;
    /** A call's arguments, or the value that is assigned. */
    args: Node[];
    scope: Scope;
}

function asCandidate(node: Node, scope: Scope, vocabulary: Vocabulary): Candidate | undefined {
    if (node.type === 'AssignmentExpression') {
        if (node.operator !== '=' || !isMember(node.left) || lastName(node.left) !== 'msg') return undefined;
        return { form: 'assignment', callee: node.left.object, args: [node.right], scope };
    }
    if (node.type !== 'CallExpression' && node.type !== 'OptionalCallExpression') return undefined;
    const [first, second] = node.arguments;
    const { callee } = node;
    // `f.call(self, name)` and `f.bind(self, name)` give f its name second.
    if (second && isMember(callee) && /^(call|bind)$/.test(lastName(callee) ?? '')) {
        return { form: 'call', callee: callee.object, args: node.arguments.slice(1), scope };
    }
    if (unwrap(node.callee).type === 'Identifier' || vocabulary.has(lastName(node.callee))) {
        return { form: 'call', callee: node.callee, args: node.arguments, scope };
    }
    if (!isCallOf(node, 'Object', 'assign') || second?.type !== 'ObjectExpression') return undefined;
    const msg = second.properties.find((each) => 'key' in each && keyName(each.key, each.computed) === 'msg');
    return msg?.type === 'ObjectProperty' ? { form: 'assignment', callee: first, args: [msg.value], scope } : undefined;
}

/** Walks only into the nodes that hold one of the `signs`, or everywhere if there is no list. It hoists each `var` on its way. */
export function findCandidates(top: Scope, vocabulary: Vocabulary, signs: number[] | undefined): Candidate[] {
    const candidates: Candidate[] = [];

    /** Returns the first sign that is not before the node, from which its next sibling can go on. */
    const visit = (node: Node, holder: Node | undefined, outer: Scope, firstSign: number): number => {
        let sign = firstSign;
        if (signs) {
            // A member's range may leave out its decorators.
            const start = Math.min(node.start!, (node as { decorators?: Node[] }).decorators?.[0]?.start ?? Infinity);
            while (sign < signs.length && signs[sign] < start) sign++;
            if (sign === signs.length || signs[sign] > node.end!) return sign;
        }
        const scope = SCOPE_TYPES.has(node.type) ? outer.enter(node, holder) : outer;
        if (node.type === 'VariableDeclaration' && node.kind === 'var') scope.hoist(node);
        const candidate = asCandidate(node, scope, vocabulary);
        if (candidate) candidates.push(candidate);
        for (const child of Object.values(node) as (Node | (Node | null)[] | null)[]) {
            if (typeof child !== 'object' || child === null) continue;
            if (Array.isArray(child)) child.reduce((from, each) => (each ? visit(each, node, scope, from) : from), sign);
            else if (child.type) visit(child, node, scope, sign);
        }
        return sign;
    };

    visit(top.node, undefined, top, 0);
    return candidates;
}
