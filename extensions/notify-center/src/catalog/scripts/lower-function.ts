import type { Node } from '@babel/types';
import { moduleWord, UNKNOWN, type Expr, type FunctionExpr } from './facts';
import { unstable, type Lowering } from './lowering';
import type { Declaration, Scope } from './scope';
import { isMember, keyName, lastName } from './syntax';

const LOOP_METHODS = new Set(['forEach', 'map']);

function nameOf(node: Node | undefined): string | undefined {
    if (node && 'key' in node) return keyName(node.key, 'computed' in node && Boolean(node.computed));
    return node && 'id' in node && node.id ? keyName(node.id) : undefined;
}

export function lowerFunction(lowering: Lowering, node: Node, outer: Scope): FunctionExpr {
    let result = lowering.done.get(node) as FunctionExpr | undefined;
    if (!result) {
        const holder = node.type.endsWith('Method') ? undefined : outer.enter(node).holder;
        const given = holder?.type === 'ExportDefaultDeclaration' ? moduleWord(lowering.path) : undefined;
        const name = node.type.endsWith('Expression') ? nameOf(holder) ?? given : nameOf(node) ?? given;
        lowering.done.set(node, (result = { kind: 'function', name, forwards: [] }));
    }
    return result;
}

export function lowerParameter(lowering: Lowering, { node, index }: Declaration & { kind: 'parameter' }, scope: Scope): Expr {
    if (node.type !== 'Identifier') return UNKNOWN;
    const type = lowering.typed(node.typeAnnotation, scope);
    const { node: owner, holder, parent } = scope;
    if (index === undefined || !('params' in owner) || !('body' in owner)) return type;
    const isAssigned = lowering.assignments.askWithin(owner.body as Node, node.name);
    const callee = holder?.type === 'CallExpression' || holder?.type === 'OptionalCallExpression' ? holder.callee : undefined;
    if (callee && isMember(callee) && index === 0 && LOOP_METHODS.has(lastName(callee) ?? '')) {
        return unstable({ kind: 'item', list: lowering.expression(callee.object, parent!), type }, isAssigned);
    }
    const isRest = owner.params.some((each) => each.type === 'RestElement' && each.argument === node);
    return unstable({ kind: 'parameter', of: lowerFunction(lowering, owner, parent!), index, isRest, type }, isAssigned);
}

function partsOf(expr: Expr): Expr[] {
    switch (expr.kind) {
        case 'member':
            return [expr.object, expr.key];
        case 'operation':
            return [expr.left, expr.right];
        case 'choice':
            return expr.options;
        case 'unstable':
            return [expr.value];
        case 'item':
            return [expr.list];
        case 'list':
            return expr.items.map((item) => (item.kind === 'spread' ? item.list : item));
        default:
            return [];
    }
}

/** The functions whose parameters an expression is made of. */
export function functionsBehind(start: Expr): FunctionExpr[] {
    const functions: FunctionExpr[] = [];
    // Nearly every name is one of these two.
    if (start.kind === 'literal' || (start.kind === 'member' && start.object.kind === 'import' && start.key.kind === 'literal')) {
        return functions;
    }
    const parts = new Set<Expr>([start]);
    for (const expr of parts) {
        if (expr.kind === 'parameter' && !functions.includes(expr.of)) functions.push(expr.of);
        for (const part of partsOf(expr)) parts.add(part);
    }
    return functions;
}
