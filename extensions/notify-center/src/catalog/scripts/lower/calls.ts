import type { Node } from '@babel/types';
import { implied, NOTHING, UNKNOWN, type Call, type Expr } from '../facts';
import { ADDING_METHODS, indirectCallee, isCallOf, lastName, lineOf, propertyOf, spansOf, type CallNode } from '../syntax/nodes';
import { NO_TARGET, type Lowering, type Target } from './lowering';
import { lowerType } from './types';

const LOOP_METHODS = new Set(['forEach', 'map', 'filter', 'some', 'every', 'find', 'findIndex']);
const KEYED_METHODS = new Set(['get', 'getAll', 'set', 'add', 'has', 'delete', 'remove']);
const REMOVING_METHODS = new Set(['splice', 'delete', 'clear', 'shift', 'pop']);

export function addCall(
    lowering: Lowering, form: Call['form'], node: Node, callee: Expr, args: Expr[], written: Node[], target = NO_TARGET,
): Call {
    const { facts, at } = lowering;
    const call: Call = {
        kind: 'call',
        form,
        callee,
        args,
        spans: spansOf(written),
        isIndirect: false,
        thisArg: undefined,
        guards: at.guards,
        isStatement: target.isStatement ?? false,
        typeArgument: undefined,
        path: facts.path,
        line: lineOf(node),
        start: node.start!,
        calleeEnd: ('callee' in node ? node.callee : node).end!,
        within: at.within,
        inClass: at.inClass,
        owner: at.owner,
        label: target.label,
        lifetime: target.lifetime,
    };
    facts.calls.push(call);
    return call;
}

function noteCollectionMethod(lowering: Lowering, collection: Expr, method: string, args: Expr[]): void {
    if (args.length > (method === 'add' ? 1 : 0) && KEYED_METHODS.has(method)) {
        lowering.lookups.push({ table: collection, key: args[0], isComparison: false });
    }
    if (REMOVING_METHODS.has(method)) lowering.store(collection, undefined, NOTHING, 'remove');
    if (!ADDING_METHODS.has(method)) return;
    const isKeyed = method === 'set' || (method === 'add' && args.length > 1);
    const added = args.slice(isKeyed ? 1 : method === 'splice' ? 2 : 0);
    const index = isKeyed ? args[0] : undefined;
    for (const each of added) lowering.store(collection, index, each, method === 'set' ? 'assign' : 'add');
}

function lowerAssign(lowering: Lowering, node: CallNode, target: Target): Expr {
    const [first, ...others] = node.arguments;
    const object = lowering.lower(first, target);
    for (const each of others) {
        const value = lowering.lower(each);
        const msg = propertyOf(each, 'msg');
        lowering.store(object, undefined, value, 'assign');
        if (msg && value.kind === 'record') addCall(lowering, 'msg', node, object, [value.members.get('msg')!], [msg]);
    }
    return first?.type === 'ObjectExpression' ? UNKNOWN : object;
}

const asText = (value: Expr): Expr => ({ kind: 'operation', operator: '+', left: implied(''), right: value });

/** The calls that stand for something simpler. */
function lowerBuiltIn(lowering: Lowering, node: CallNode, target: Target): Expr | undefined {
    const { callee, arguments: [first] } = node;
    const { path, text } = lowering.facts;
    switch (first && node.type !== 'NewExpression' ? lastName(callee) : undefined) {
        case 'freeze':
            return isCallOf(node, 'Object', 'freeze') ? lowering.lower(first, { ...target, frozen: true }) : undefined;
        case 'seal':
            return isCallOf(node, 'Object', 'seal') ? lowering.lower(first, target) : undefined;
        case 'assign':
            return isCallOf(node, 'Object', 'assign') ? lowerAssign(lowering, node, target) : undefined;
        case 'require':
            return first.type === 'StringLiteral' ? { kind: 'import', importer: path, from: first.value, name: '*' } : undefined;
        case 'Enum':
            // The engine's `Enum` returns its argument, after numbering the members that are -1.
            return /-\s*1\b/.test(text.slice(first.start!, first.end!)) ? undefined : lowering.lower(first, target);
        case 'String':
            return callee.type === 'Identifier' ? asText(lowering.lower(first)) : undefined;
        default:
            return undefined;
    }
}

function lowerIndirect(lowering: Lowering, node: CallNode, calleeNode: Node, target: Target): Call {
    const method = lastName(node.callee);
    const callee = lowering.lower(calleeNode);
    const [thisArg, ...given] = node.arguments.map((each) => lowering.lower(each));
    const args = method === 'apply' ? given.map((list): Expr => ({ kind: 'spread', list })) : given;
    const call = addCall(lowering, method === 'bind' ? 'bind' : 'call', node, callee, args, node.arguments.slice(1), target);
    call.isIndirect = true;
    call.thisArg = thisArg;
    return call;
}

/** `bus[isOn ? 'on' : 'off'](...)` is a call of each. The choice may be kept in a variable first. */
function eachCallee({ scopes }: Lowering, callee: Expr): Expr[] | undefined {
    if (callee.kind !== 'member' || typeof callee.key === 'string') return undefined;
    const key = callee.key.kind === 'reference' ? scopes.find(callee.key.name)?.value : callee.key;
    const words = key?.kind === 'choice' ? key.options.flatMap((each) => (each.kind === 'literal' ? `${each.value}` : [])) : [];
    return words.length > 1 ? words.map((word) => ({ ...callee, key: word })) : undefined;
}

export function lowerCall(lowering: Lowering, node: CallNode, target: Target): Expr {
    const simpler = lowerBuiltIn(lowering, node, target);
    if (simpler) return simpler;
    const indirect = indirectCallee(node);
    if (indirect) return lowerIndirect(lowering, node, indirect, target);

    const callee = lowering.lower(node.callee);
    const receiver = callee.kind === 'member' ? callee.object : UNKNOWN;
    const method = callee.kind === 'member' && typeof callee.key === 'string' ? callee.key : '';
    if (method === 'toString' && node.arguments.length === 0) return asText(receiver);
    const given = LOOP_METHODS.has(method) ? { loopsOver: receiver } : NO_TARGET;
    const args = node.arguments.map((each) => lowering.lower(each, given));
    const form = node.type === 'NewExpression' ? 'new' : 'call';
    const add = (called: Expr): Call => addCall(lowering, form, node, called, args, node.arguments, target);
    const options = eachCallee(lowering, callee)?.map(add);
    if (options) return { kind: 'choice', options };
    if (receiver.kind !== 'this') noteCollectionMethod(lowering, receiver, method, args);
    const call = add(callee);
    call.typeArgument = lowerType(lowering, node.typeParameters?.params[0]);
    return call;
}
