import type {
    AssignmentExpression, Class, ClassMethod, ClassPrivateMethod, ClassPrivateProperty, ClassProperty, FunctionExpression, Node,
    TSDeclareMethod,
} from '@babel/types';
import { NOTHING, UNKNOWN, type ClassExpr, type Expr, type Field } from '../facts';
import { isMember, keyName, lastName, lineOf, propertyOf, unwrap } from '../syntax/nodes';
import { isFunction, lowerFunction } from './functions';
import type { Lowering, Target } from './lowering';
import { arrayOf, declareTypeParameters, lowerEntityName, lowerType } from './types';

type FieldNode = ClassProperty | ClassPrivateProperty;
type MethodNode = ClassMethod | ClassPrivateMethod | TSDeclareMethod;

const PLAIN_DATA = /^(String|Numeric|Boolean|Template|BigInt)Literal$|^(Array|Object|New|Unary)Expression$/;
const PLAIN_TYPES = /^TS(StringKeyword|NumberKeyword|BooleanKeyword|ArrayType)$/;

function decoratorOf({ decorators }: Class | FieldNode, name: string): Node | undefined {
    return decorators?.map(({ expression }) => expression)
        .find((each) => lastName(each.type === 'CallExpression' ? each.callee : each) === name);
}

const argumentOf = (decorator: Node | undefined): Node | undefined =>
    (decorator?.type === 'CallExpression' ? decorator.arguments[0] : undefined);

function mayHoldFunction(node: FieldNode): boolean {
    const { value, typeAnnotation } = node;
    // A serialized property holds data or a reference.
    if (decoratorOf(node, 'property') || (value && PLAIN_DATA.test(unwrap(value).type))) return false;
    return !(typeAnnotation?.type === 'TSTypeAnnotation' && PLAIN_TYPES.test(typeAnnotation.typeAnnotation.type));
}

/** The class that `@property(A)`, `@property([A])` or `@property({ type: A })` names. */
function lowerPropertyType(lowering: Lowering, node: FieldNode): Expr | undefined {
    const given = argumentOf(decoratorOf(node, 'property'));
    const type = given?.type === 'ObjectExpression' ? propertyOf(given, 'type') : given;
    if (type?.type === 'ArrayExpression') return arrayOf({ kind: 'typed', of: lowering.lower(type.elements[0]) });
    return type && { kind: 'typed', of: lowering.lower(type) };
}

function lowerField(lowering: Lowering, owner: ClassExpr, node: FieldNode, key: string, external: boolean | undefined): Field {
    const label = `${owner.label}.${key}`;
    const description = lowering.comments.describe(node);
    description.external ||= external;
    const target: Target = { label, lifetime: node.static ? 'program' : 'object', external: description.external };
    const initial = node.value && isFunction(node.value)
        ? lowerFunction(lowering, node.value, target, lowering.at.self)
        : node.value && lowering.lower(node.value, target);
    const value = lowering.constant(node, label, description, initial ?? NOTHING);
    lowering.publish(key, value);
    if (!node.static && mayHoldFunction(node)) owner.callables.push(key);
    const annotation = lowerType(lowering, node.typeAnnotation) ?? lowerPropertyType(lowering, node);
    return { value, annotation, isDecorated: Boolean(node.decorators?.length) };
}

function lowerMethod(lowering: Lowering, owner: ClassExpr, node: MethodNode, key: string): Field | undefined {
    const value = lowerFunction(lowering, node, { label: key }, lowering.at.self);
    if (value.role === 'constructor') owner.construct = value;
    if (node.kind === 'constructor' || node.kind === 'set') return undefined;
    if (!node.static && value.role !== 'signature') owner.callables.push(key);
    return { value, isDecorated: Boolean(node.decorators?.length) };
}

function lowerMember(lowering: Lowering, owner: ClassExpr, node: FieldNode | MethodNode, external: boolean | undefined): void {
    const key = keyName(node.key, 'computed' in node && Boolean(node.computed)) ?? '';
    const isStatic = Boolean(node.static);
    const isField = node.type === 'ClassProperty' || node.type === 'ClassPrivateProperty';
    lowering.moveTo({ owner: key ? `${owner.label}.${key}` : owner.label, self: { owner, isStatic } }, () => {
        const decorators = (node.decorators ?? []).map(({ expression }) => lowering.lower(expression));
        const field = isField ? lowerField(lowering, owner, node, key, external) : lowerMethod(lowering, owner, node, key);
        if (!field) return;
        (isStatic ? owner.statics : owner.fields).set(key, field);
        for (const each of decorators) if (each.kind === 'call') each.decorates = { key, value: field.value, isField, isStatic };
    });
}

function emptyClass({ facts: { path } }: Lowering, label: string, node: Node): ClassExpr {
    const lists = { decorators: [], baseTypeArguments: [], interfaces: [], callables: [], calls: [] };
    return {
        kind: 'class',
        name: label,
        label,
        path,
        line: lineOf(node),
        isCcclass: false,
        statics: new Map(),
        fields: new Map(),
        ...lists,
    };
}

/** `Bus.prototype.on = function () {}` makes a class of the function `Bus`. Returns nothing for any other assignment. */
export function lowerPrototypeMethod(lowering: Lowering, { left, right }: AssignmentExpression): Expr | undefined {
    const prototype = isMember(left) && right.type === 'FunctionExpression' ? left.object : undefined;
    if (!prototype || !isMember(prototype) || lastName(prototype) !== 'prototype') return undefined;
    const variable = lowering.scopes.own(keyName(prototype.object) ?? '');
    if (variable?.value?.kind === 'function') variable.value = emptyClass(lowering, variable.name, prototype);
    const [owner, key] = [variable?.value, lastName(left)];
    if (owner?.kind !== 'class' || key === undefined) return undefined;
    const lowerBody = (): Expr =>
        lowerFunction(lowering, right as FunctionExpression, { label: key }, { owner, isStatic: false });
    const value = lowering.moveTo({ inClass: owner, owner: `${owner.label}.${key}` }, lowerBody);
    owner.fields.set(key, { value });
    owner.callables.push(key);
    return value;
}

export function lowerClass(lowering: Lowering, node: Class, target: Target): ClassExpr {
    const { facts, scopes, at } = lowering;
    const label = node.id?.name ?? target.label ?? 'default';
    const ccclass = decoratorOf(node, 'ccclass');
    const given = argumentOf(ccclass);
    const { external, tag } = lowering.comments.describe(node);
    const result: ClassExpr = {
        ...emptyClass(lowering, label, node.id ?? node),
        name: given?.type === 'StringLiteral' ? given.value : label,
        isCcclass: ccclass !== undefined,
        tag,
        base: node.superClass ? lowering.lower(node.superClass) : undefined,
        interfaces: (node.implements ?? []).flatMap((each) =>
            'expression' in each ? [lowerEntityName(lowering, each.expression)] : [],
        ),
    };
    if (tag) facts.tags.push(tag);
    if (!at.within && !at.inClass) facts.classes.push(result);
    const callsBefore = facts.calls.length;
    lowering.moveTo({ inClass: result }, () => scopes.inside(false, () => {
        if (node.type === 'ClassExpression' && node.id) scopes.declare(label, at.within).value = result;
        declareTypeParameters(lowering, node.typeParameters, result);
        result.baseTypeArguments = (node.superTypeParameters?.params ?? []).map((each) => lowerType(lowering, each) ?? UNKNOWN);
        result.decorators = (node.decorators ?? []).map(({ expression }) => lowering.lower(expression));
        for (const part of node.body.body) {
            if (part.type === 'StaticBlock') {
                lowering.moveTo({ self: { owner: result, isStatic: true } }, () => lowering.lower(part));
            } else if (part.type !== 'TSIndexSignature' && part.type !== 'ClassAccessorProperty') {
                lowerMember(lowering, result, part, external);
            }
        }
    }));
    result.calls = facts.calls.slice(callsBefore);
    return result;
}
