import type { Node } from '@babel/types';

/** Looks through the wrappers that change only a type. */
export function unwrap(node: Node): Node {
    switch (node.type) {
        case 'TSAsExpression':
        case 'TSSatisfiesExpression':
        case 'TSNonNullExpression':
        case 'TSTypeAssertion':
        case 'TSInstantiationExpression':
            return unwrap(node.expression);
        default:
            return node;
    }
}

export function isAsConst(node: Node): boolean {
    if (node.type === 'TSSatisfiesExpression') return isAsConst(node.expression);
    if (node.type !== 'TSAsExpression' && node.type !== 'TSTypeAssertion') return false;
    const type = node.typeAnnotation;
    return type.type === 'TSTypeReference' && keyName(type.typeName) === 'const';
}

/** The name of a property, member or export as it is written, or undefined where it must be worked out. */
export function keyName(key: Node, computed = false): string | undefined {
    if (key.type === 'StringLiteral' || key.type === 'NumericLiteral') return String(key.value);
    if (key.type === 'PrivateName') return `#${key.id.name}`;
    return key.type === 'Identifier' && !computed ? key.name : undefined;
}

type MemberNode = Extract<Node, { type: 'MemberExpression' | 'OptionalMemberExpression' }>;

export function isMember(node: Node): node is MemberNode {
    return node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression';
}

/** `c` for `c` and for `a.b.c`. */
export function lastName(node: Node): string | undefined {
    const inner = unwrap(node);
    return isMember(inner) ? keyName(inner.property, inner.computed) : keyName(inner);
}

export function objectName(node: Node): string | undefined {
    return unwrap(node).type === 'ThisExpression' ? 'this' : lastName(node);
}

export function isCallOf(node: Node, object: string, method: string): boolean {
    if (node.type !== 'CallExpression' || !isMember(node.callee)) return false;
    return lastName(node.callee) === method && lastName(node.callee.object) === object;
}

export const lineOf = (node: Node): number => node.loc!.start.line;

/** Calls back with each variable or property that a pattern assigns, and the keys that lead to it, if they are plain. */
export function forEachTarget(pattern: Node, visit: (target: Node, keys: string[] | undefined) => void, keys?: string[]): void {
    switch (pattern.type) {
        case 'ObjectPattern':
            for (const property of pattern.properties) {
                const key = property.type === 'ObjectProperty' ? keyName(property.key, property.computed) : undefined;
                const inner = property.type === 'ObjectProperty' ? property.value : property;
                forEachTarget(inner, visit, keys && key !== undefined ? [...keys, key] : undefined);
            }
            return;
        case 'ArrayPattern':
            return pattern.elements.forEach((element) => element && forEachTarget(element, visit));
        case 'AssignmentPattern':
            return forEachTarget(pattern.left, visit);
        case 'RestElement':
            return forEachTarget(pattern.argument, visit);
        case 'TSParameterProperty':
            return forEachTarget(pattern.parameter, visit);
        default:
            return visit(unwrap(pattern), keys);
    }
}
