import type { Function as FunctionNode, Node, TSDeclareFunction, TSDeclareMethod } from '@babel/types';

export type MemberNode = Extract<Node, { type: 'MemberExpression' | 'OptionalMemberExpression' }>;
export type CallNode = Extract<Node, { type: 'CallExpression' | 'OptionalCallExpression' | 'NewExpression' }>;
export type AnyFunction = FunctionNode | TSDeclareFunction | TSDeclareMethod;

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

/** The name of a property, member or export as it is written, or undefined where it must be worked out. */
export function keyName(key: Node, computed = false): string | undefined {
    if (key.type === 'Identifier') return computed ? undefined : key.name;
    if (key.type === 'StringLiteral' || key.type === 'NumericLiteral') return String(key.value);
    return key.type === 'PrivateName' ? `#${key.id.name}` : undefined;
}

export function isMember(node: Node): node is MemberNode {
    return node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression';
}

/** `c` for `c` and for `a.b.c`. */
export function lastName(node: Node): string | undefined {
    const inner = unwrap(node);
    if (inner.type === 'TSQualifiedName') return inner.right.name;
    return isMember(inner) ? keyName(inner.property, inner.computed) : keyName(inner);
}

export function isCallOf(node: CallNode, object: string, method: string): boolean {
    return isMember(node.callee) && lastName(node.callee) === method && lastName(node.callee.object) === object;
}

export const lineOf = (node: Node): number => node.loc!.start.line;

/** Three numbers for each node: its line, start and end. */
export function spansOf(nodes: Node[]): number[] {
    const spans: number[] = [];
    for (const each of nodes) spans.push(lineOf(each), each.start!, each.end!);
    return spans;
}

/** The value of one property of an object literal. */
export function propertyOf(node: Node | null | undefined, key: string): Node | undefined {
    const properties = node?.type === 'ObjectExpression' ? node.properties : [];
    const property = properties.find((each) => 'key' in each && keyName(each.key, each.computed) === key);
    return property?.type === 'ObjectProperty' ? property.value : undefined;
}

/** For `f.call(self, ...)`, `f.apply(self, list)` and `f.bind(self, ...)`: the `f`. */
export function indirectCallee({ callee }: CallNode): Node | undefined {
    if (!isMember(callee)) return undefined;
    const method = lastName(callee);
    return method === 'call' || method === 'apply' || method === 'bind' ? callee.object : undefined;
}

/** The methods by which an array, a set or a map takes something in. */
export const ADDING_METHODS = new Set(['push', 'unshift', 'add', 'set', 'splice']);

const NOT_CODE = new Set([
    'loc', 'extra', 'typeAnnotation', 'returnType', 'typeParameters', 'superTypeParameters', 'implements', 'label',
]);

/** Calls back with the parts of a node that run: no types, and no keys that are only names. */
export function forEachChild(node: Node, visit: (child: Node) => void): void {
    // Going through a node's keys is several times slower, so the commonest nodes are spelt out.
    switch (node.type) {
        case 'StringLiteral':
        case 'NumericLiteral':
        case 'BooleanLiteral':
        case 'NullLiteral':
        case 'ThisExpression':
        case 'TSInterfaceDeclaration':
        case 'TSTypeAliasDeclaration':
            return;
        case 'MemberExpression':
        case 'OptionalMemberExpression':
            visit(node.object);
            return node.computed ? visit(node.property) : undefined;
        case 'CallExpression':
        case 'NewExpression':
            visit(node.callee);
            return node.arguments.forEach(visit);
        case 'BinaryExpression':
        case 'LogicalExpression':
        case 'AssignmentExpression':
            visit(node.left);
            return visit(node.right);
        case 'ExpressionStatement':
            return visit(node.expression);
        case 'BlockStatement':
        case 'ClassBody':
            return node.body.forEach(visit);
        case 'VariableDeclaration':
            return node.declarations.forEach(visit);
        case 'VariableDeclarator':
            visit(node.id);
            return node.init ? visit(node.init) : undefined;
        case 'ObjectExpression':
        case 'ObjectPattern':
            return node.properties.forEach(visit);
        case 'TemplateLiteral':
            return node.expressions.forEach(visit);
        case 'ArrowFunctionExpression':
            node.params.forEach(visit);
            return visit(node.body);
        case 'ClassMethod':
            node.decorators?.forEach(visit);
            if (node.computed) visit(node.key);
            node.params.forEach(visit);
            return visit(node.body);
        case 'ClassProperty':
        case 'ObjectProperty':
            node.decorators?.forEach(visit);
            if (node.computed) visit(node.key);
            return node.value ? visit(node.value) : undefined;
        case 'ConditionalExpression':
        case 'IfStatement':
            visit(node.test);
            visit(node.consequent);
            return node.alternate ? visit(node.alternate) : undefined;
        case 'ReturnStatement':
        case 'UnaryExpression':
        case 'UpdateExpression':
        case 'AwaitExpression':
        case 'SpreadElement':
            return node.argument ? visit(node.argument) : undefined;
        default:
            return forEachChildByKey(node, visit);
    }
}

function forEachChildByKey(node: Node, visit: (child: Node) => void): void {
    const parts = node as unknown as Record<string, Node | (Node | null)[] | null>;
    for (const key in parts) {
        const part = parts[key];
        if (typeof part !== 'object' || part === null || NOT_CODE.has(key) || (key === 'key' && !parts.computed)) continue;
        if (!Array.isArray(part)) visit(part);
        else for (const each of part) if (each) visit(each);
    }
}
