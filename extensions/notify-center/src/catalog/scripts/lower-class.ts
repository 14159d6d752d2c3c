import type { Class, ClassPrivateProperty, ClassProperty, Node } from '@babel/types';
import { UNKNOWN, type ClassExpr, type Expr } from './facts';
import { lowerFunction } from './lower-function';
import { unstable, type Lowering } from './lowering';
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
    const [className, key] = label.split('.');
    const scope = outer.enter(node);
    const { readonly, accessibility } = node as ClassProperty;
    // The inspector can set a decorated field, and any script or subclass one that is open to them.
    const isOpen = !node.static && !readonly && accessibility !== 'private' && node.type === 'ClassProperty';
    const constant = lowering.constant(node, label, lowering.comments.describe(outer.node).external);
    const value = lowering.expression(node.value, scope, { label, external: constant.external });
    if (value === UNKNOWN) return lowering.typed(node.typeAnnotation, scope);
    if (isOpen || node.decorators?.length) return unstable(value);
    return unstable(Object.assign(constant, { value }), lowering.assignments.ask(['this', className], key));
}

export function lowerClass(lowering: Lowering, node: Class, outer: Scope): ClassExpr {
    const known = lowering.done.get(node);
    if (known) return known as ClassExpr;
    const scope = outer.enter(node);
    const ownName = node.id?.name ?? 'default';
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
            members.set(key, part.kind === 'get' ? lowering.typed(part.returnType, scope) : lowerFunction(lowering, part, scope));
            if (!part.static) result.callables.push(key);
        }
    }
    return result;
}

/** A serialized property holds data or a reference, never a function. */
function isPropertyDecorator({ expression }: { expression: Node }): boolean {
    return lastName(expression.type === 'CallExpression' ? expression.callee : expression) === 'property';
}
