import type { Class, ClassMethod, ClassPrivateMethod, ClassPrivateProperty, ClassProperty, Node } from '@babel/types';
import { UNKNOWN, type ClassExpr, type Expr } from './facts';
import { lowerFunction } from './lower-function';
import { arrayOf, unstable, type Lowering } from './lowering';
import type { Scope } from './scope';
import { forEachTarget, keyName, lastName, lineOf, unwrap } from './syntax';

const PLAIN_DATA = /^(String|Numeric|Boolean|Template|BigInt)Literal$|^(Array|Object|New|Unary)Expression$/;
const PLAIN_TYPES = /^TS(StringKeyword|NumberKeyword|BooleanKeyword|ArrayType)$/;

function mayHoldFunction({ value, typeAnnotation }: ClassProperty | ClassPrivateProperty): boolean {
    if (value && PLAIN_DATA.test(unwrap(value).type)) return false;
    return !(typeAnnotation?.type === 'TSTypeAnnotation' && PLAIN_TYPES.test(typeAnnotation.typeAnnotation.type));
}

function ccclassOf(node: Class): Node | undefined {
    return node.decorators?.map(({ expression }) => expression)
        .find((each) => lastName(each.type === 'CallExpression' ? each.callee : each) === 'ccclass');
}

function lowerField(lowering: Lowering, node: ClassProperty | ClassPrivateProperty, label: string, outer: Scope): Expr {
    const [className, key] = label.split('.').slice(-2);
    const scope = outer.enter(node);
    const { readonly, accessibility } = node as ClassProperty;
    // The inspector can set a decorated field, and any script or subclass one that is open to them.
    const isOpen = !node.static && !readonly && accessibility !== 'private' && node.type === 'ClassProperty';
    const constant = lowering.constant(node, label, lowering.comments.describe(outer.node).external);
    const value = lowering.expression(node.value, scope, { label, external: constant.external });
    if (value === UNKNOWN || (isOpen && node.value?.type === 'ArrayExpression')) {
        return node.typeAnnotation ? lowering.typed(node.typeAnnotation, scope) : lowerPropertyType(lowering, node, scope);
    }
    if (isOpen || node.decorators?.length) return unstable(value);
    return unstable(Object.assign(constant, { value }), lowering.assignments.ask(['this', className], key));
}

function lowerGetter(lowering: Lowering, node: ClassMethod | ClassPrivateMethod, outer: Scope): Expr {
    const type = lowering.typed(node.returnType, outer);
    const [first] = node.body.body;
    if (type !== UNKNOWN || first?.type !== 'ReturnStatement') return type;
    const value = lowering.expression(first.argument, outer.enter(node));
    // A subclass may give another answer.
    return node.static ? value : unstable(value);
}

/** The class that `@property(A)`, `@property([A])` or `@property({ type: A })` names. */
function lowerPropertyType(lowering: Lowering, node: ClassProperty | ClassPrivateProperty, scope: Scope): Expr {
    const call = node.decorators?.find(isPropertyDecorator)?.expression;
    let type: Node | null | undefined = call?.type === 'CallExpression' ? call.arguments[0] : undefined;
    if (type?.type === 'ObjectExpression') {
        const option = type.properties.find((each) => 'key' in each && keyName(each.key) === 'type');
        type = option?.type === 'ObjectProperty' ? option.value : undefined;
    }
    if (type?.type === 'ArrayExpression') return arrayOf({ kind: 'instance', of: lowering.expression(type.elements[0], scope) });
    return type ? { kind: 'instance', of: lowering.expression(type, scope) } : UNKNOWN;
}

export function lowerClass(lowering: Lowering, node: Class, outer: Scope, label = 'default'): ClassExpr {
    const known = lowering.done.get(node);
    if (known) return known as ClassExpr;
    const scope = outer.enter(node);
    const ownName = node.id?.name ?? label;
    const ccclass = ccclassOf(node);
    const given = ccclass?.type === 'CallExpression' ? ccclass.arguments[0] : undefined;
    const result: ClassExpr = {
        kind: 'class',
        name: given?.type === 'StringLiteral' ? given.value : ownName,
        path: lowering.path,
        line: lineOf(node.id ?? node),
        isCcclass: ccclass !== undefined,
        statics: new Map(),
        fields: new Map(),
        callables: [],
    };
    lowering.done.set(node, result);
    if (node.superClass) result.base = lowering.expression(node.superClass, scope);
    for (const part of node.body.body) {
        const key = 'key' in part ? keyName(part.key, 'computed' in part && part.computed) : undefined;
        if (key === undefined || !('static' in part)) continue;
        const members = part.static ? result.statics : result.fields;
        if (part.type === 'ClassProperty' || part.type === 'ClassPrivateProperty') {
            lowering.publish(members, key, lowerField(lowering, part, `${ownName}.${key}`, scope));
            if (!part.static && !part.decorators?.some(isPropertyDecorator) && mayHoldFunction(part)) result.callables.push(key);
        } else if (part.type === 'ClassMethod' && part.kind === 'constructor') {
            for (const parameter of part.params.filter(({ type }) => type === 'TSParameterProperty')) {
                forEachTarget(parameter, (id) => {
                    if (id.type === 'Identifier') members.set(id.name, lowering.typed(id.typeAnnotation, scope));
                });
            }
        } else if ((part.type === 'ClassMethod' || part.type === 'ClassPrivateMethod') && part.kind !== 'set') {
            members.set(key, (part.kind === 'get' ? lowerGetter : lowerFunction)(lowering, part, scope));
            if (!part.static) result.callables.push(key);
        }
    }
    return result;
}

/** A serialized property holds data or a reference, never a function. */
function isPropertyDecorator({ expression }: { expression: Node }): boolean {
    return lastName(expression.type === 'CallExpression' ? expression.callee : expression) === 'property';
}
