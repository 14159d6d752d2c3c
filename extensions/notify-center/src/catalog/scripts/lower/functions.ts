import type { Node } from '@babel/types';
import type { Expr, FunctionExpr, Owner, Parameter } from '../facts';
import { keyName, lineOf, type AnyFunction } from '../syntax/nodes';
import { lastPart } from '../words';
import type { Lowering, Target } from './lowering';
import { destructure } from './patterns';
import { declareTypeParameters, lowerType, plainTypeOf } from './types';

function roleOf(node: AnyFunction, isMethod: boolean): FunctionExpr['role'] {
    if (node.type === 'TSDeclareFunction' || node.type === 'TSDeclareMethod') return 'signature';
    if ('kind' in node && node.kind === 'get') return 'getter';
    if ('kind' in node && node.kind === 'constructor') return 'constructor';
    return isMethod ? 'method' : 'function';
}

function lowerParameter(lowering: Lowering, of: FunctionExpr, written: Node, loopsOver: Expr | undefined): void {
    const whole = written.type === 'TSParameterProperty' ? written.parameter : written;
    const isRest = whole.type === 'RestElement';
    const pattern = whole.type === 'AssignmentPattern' ? whole.left : isRest ? whole.argument : whole;
    const { typeAnnotation } = (isRest ? whole : pattern) as { typeAnnotation?: Node };
    const index = of.parameters.length;
    const name = keyName(pattern) ?? '';
    const parameter: Parameter = { kind: 'parameter', of, index, isRest, name, holds: plainTypeOf(typeAnnotation) };
    if (whole.type === 'AssignmentPattern') parameter.fallback = lowering.lower(whole.right);
    of.parameters.push(parameter);
    const annotation = lowerType(lowering, typeAnnotation);
    destructure(lowering, pattern, loopsOver && index === 0 ? { kind: 'item', list: loopsOver } : parameter, (id, value) => {
        const variable = lowering.scopes.declare(keyName(id)!, of);
        variable.value = value;
        if (id === pattern) variable.annotation = annotation;
    });
    if (written.type === 'TSParameterProperty' && of.owner?.kind === 'class') {
        of.owner.fields.set(name, { value: parameter, annotation });
    }
}

/** `self` is given for a method of a class or of an object literal. */
export function lowerFunction(
    lowering: Lowering, node: AnyFunction, target: Target, self?: { owner: Owner; isStatic: boolean },
): FunctionExpr {
    const { facts, lookups, tests, scopes, at } = lowering;
    const ownName = 'id' in node ? node.id?.name : undefined;
    const name = target.label === undefined ? ownName : lastPart(target.label);
    const isArrow = node.type === 'ArrowFunctionExpression';
    const result: FunctionExpr = {
        kind: 'function',
        path: facts.path,
        line: lineOf('key' in node ? node.key : node),
        start: node.start!,
        name,
        role: roleOf(node, self !== undefined),
        owner: self?.owner,
        isStatic: self?.isStatic ?? false,
        outer: at.within,
        parameters: [],
        returns: [],
        returnType: lowerType(lowering, node.returnType),
        isArrow,
        isAsync: Boolean(node.async),
        isLoopBody: target.loopsOver !== undefined,
        usesThis: false,
        calls: [],
        stores: [],
        lookups: [],
        tests: [],
        hasAlternatives: false,
    };
    const before = [facts.calls.length, facts.stores.length, lookups.length, tests.length];
    const owner = at.owner ?? (node.type === 'FunctionDeclaration' ? ownName : undefined);
    const guards = result.isLoopBody ? at.guards : [];
    lowering.moveTo({ within: result, owner, self: isArrow ? at.self : self, guards }, () => scopes.inside(true, () => {
        if (node.type === 'FunctionExpression' && ownName) scopes.declare(ownName, result).value = result;
        declareTypeParameters(lowering, node.typeParameters);
        // TypeScript's `this` parameter takes no argument.
        for (const each of node.params) if (keyName(each) !== 'this') lowerParameter(lowering, result, each, target.loopsOver);
        if (!('body' in node)) return;
        if (node.body.type === 'BlockStatement') lowering.lower(node.body);
        else result.returns.push(lowering.lower(node.body, { isStatement: target.loopsOver !== undefined }));
    }));
    result.calls = facts.calls.slice(before[0]);
    result.stores = facts.stores.slice(before[1]);
    result.lookups = lookups.slice(before[2]);
    result.tests = tests.slice(before[3]);
    if (name !== undefined) facts.functions.push(result);
    return result;
}

export function isFunction(node: Node): node is AnyFunction {
    return node.type === 'ArrowFunctionExpression' || node.type === 'FunctionExpression' || node.type === 'ObjectMethod';
}
