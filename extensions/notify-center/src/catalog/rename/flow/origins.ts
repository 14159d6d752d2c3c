/**
 * When the name is put into an object, or looked up in one, that object has to be the project's own from the moment that it is
 * made. This goes back to there, and from there the object is followed forwards.
 */
import type { ArrayExpression, Identifier, NewExpression, Node, ObjectExpression } from '@babel/types';
import { isMember, keyName, unwrap, type CallNode } from '../../scripts/syntax/nodes';
import { argumentsFor, calleesOf, callersOf } from '../code/callees';
import { isCall, isFunction, keyIn, methodOf, parametersOf, parentOf, returnsOf, selfAt, textIn } from '../code/tree';
import { isGlobal, sourcesOfVariable, variableOf } from '../code/variables';
import { isIndex, isListed, isNamed, ITEM, KEY, RESULT, stepTo, type Cargo } from './cargo';
import { keepInMember } from './class-members';
import { builtInName, CALLS_BACK, GIVES_ITEM } from './collections';
import type { Flow } from './flow';
import { keepInSources, meetKey, putInObject } from './members';
import { GLOBAL_OBJECTS, makeGlobal } from './modules';

const NEW_COLLECTIONS = ['Map', 'WeakMap', 'Set', 'Array'];
const LISTINGS = ['keys', 'values', 'entries'];
const COPIES = ['slice', 'filter', 'concat'];

function unknownOrigin(flow: Flow, node: Node, [first]: Cargo): void {
    const relation = !first ? 'compared with' : first === KEY ? 'a key of' : 'kept in';
    flow.risk(node, `is ${relation} something that comes from elsewhere`);
}

function traceObject(flow: Flow, object: ObjectExpression, cargo: Cargo): void {
    const [first, ...rest] = cargo;
    putInObject(flow, object, cargo);
    if (first === KEY && flow.to in Object.prototype) flow.risk(object, `is a key of an object, and each object has ${flow.to}`);
    for (const property of object.properties) {
        if (property.type === 'SpreadElement') flow.keepIn(property.argument, cargo);
        else if (first === KEY) meetKey(flow, property, property.key);
        else if (property.type === 'ObjectProperty' && (first === ITEM || (keyIn(property) ?? first.key) === first.key)) {
            flow.keepIn(property.value, rest);
        }
    }
}

function traceList(flow: Flow, list: ArrayExpression, cargo: Cargo): void {
    const [first, ...rest] = cargo;
    flow.follow(list, cargo);
    list.elements.forEach((item, index) => {
        if (item?.type === 'SpreadElement') flow.keepIn(item.argument, [ITEM, ...rest]);
        else if (item && (first === ITEM || (isIndex(first) && first.key === String(index)))) flow.keepIn(item, rest);
    });
}

function traceNew(flow: Flow, made: NewExpression, cargo: Cargo): void {
    const [first, ...rest] = cargo;
    const [given] = made.arguments;
    if (!isGlobal(made.callee, ...NEW_COLLECTIONS)) return traceInstance(flow, made, made.callee, cargo);
    flow.follow(made, cargo);
    if (!given) return;
    if (isGlobal(made.callee, 'Map')) flow.keepIn(given, first === KEY ? [ITEM, stepTo(0)] : [ITEM, stepTo(1), ...rest]);
    else flow.keepIn(given, [ITEM, ...rest]);
    if (first === KEY) flow.comparesNeighbours = true;
}

/** Where the catalog knows of what class the object is, it need not be known where the object was made. */
function traceInstance(flow: Flow, node: Node, typed: Node, cargo: Cargo): void {
    if (!keepInClassOf(flow, typed, cargo, false)) unknownOrigin(flow, node, cargo);
}

function keepInClassOf(flow: Flow, node: Node, [first, ...rest]: Cargo, mayBeStatic: boolean): boolean {
    const selves = flow.code.valuesOf(node).map((value) => {
        const type = value.kind === 'object' ? value.of : value;
        const owner = type.kind === 'class' ? flow.code.classOf(type) : undefined;
        return owner && { owner, isStatic: mayBeStatic && type === value };
    });
    if (!isNamed(first) || selves.includes(undefined)) return false;
    for (const self of selves) keepInMember(flow, self!, first.key, rest, parentOf(node));
    return true;
}

/** For `keys`, `values` and `entries`. `item` is the way from one thing that they list to the name. */
function traceListing(flow: Flow, table: Node, method: string, item: Cargo): void {
    const isKey = method === 'keys' || (method === 'entries' && item[0]?.key === '0');
    flow.keepIn(table, isKey ? [KEY] : [ITEM, ...item.slice(method === 'entries' ? 1 : 0)]);
}

export function traceCall(flow: Flow, call: CallNode, cargo: Cargo): void {
    const builtIn = builtInName(call);
    const [given] = call.arguments;
    if (builtIn === 'Object.create' && given?.type === 'NullLiteral') return flow.follow(call, cargo);
    const isCopy = (builtIn === 'Object.freeze' || builtIn === 'Array.from') && call.arguments.length === 1;
    if (isCopy) return flow.keepIn(given, cargo);
    const { functions, others } = calleesOf(flow.code, call);
    if (others.length === 0) {
        for (const result of functions.filter(isFunction).flatMap(returnsOf)) flow.keepIn(result, cargo);
        return;
    }
    const callee = methodOf(call);
    const method = (callee && keyIn(callee)) ?? '';
    if (GIVES_ITEM.has(method)) return flow.keepIn(callee!.object, [ITEM, ...cargo]);
    const table = builtIn?.startsWith('Object.') ? given : callee?.object;
    if (table && cargo[0] === ITEM && LISTINGS.includes(method)) return traceListing(flow, table, method, cargo.slice(1));
    if (!COPIES.includes(method) || cargo.length === 0 || !isListed(cargo[0])) return unknownOrigin(flow, call, cargo);
    flow.keepIn(callee!.object, cargo);
    for (const each of method === 'concat' ? call.arguments : []) {
        flow.keepIn(each, unwrap(each).type === 'ArrayExpression' ? cargo : cargo.slice(1));
    }
}

/** `cargo` is the way from the whole argument to the name. */
export function traceParameter(flow: Flow, fn: Node, parameter: Node, cargo: Cargo): void {
    const call = parentOf(fn);
    const loop = isCall(call) ? methodOf(call) : undefined;
    if (loop && CALLS_BACK.has(keyIn(loop) ?? '') && parametersOf(fn as { params: Node[] })[0] === parameter) {
        return flow.keepIn(loop.object, [ITEM, ...cargo]);
    }
    const { calls, isHandedOver } = callersOf(flow.code, fn);
    // With no caller in any script, it is there for the engine or a library to call, unless it is a bus's spare method.
    const isCalledUnseen = isHandedOver || (calls.length === 0 && !flow.busOwners.has(selfAt(fn).owner));
    if (isCalledUnseen && !flow.calledBack.has(fn)) return unknownOrigin(flow, parameter, cargo);
    const given = parameter.type === 'RestElement' ? cargo.slice(1) : cargo;
    for (const each of argumentsFor(calls, fn, parameter)) flow.keepIn(each, given);
}

function traceVariable(flow: Flow, id: Identifier, cargo: Cargo): void {
    if (id.name === 'undefined') return;
    if (isGlobal(id, ...GLOBAL_OBJECTS) && isNamed(cargo[0])) return makeGlobal(flow, cargo[0].key, cargo.slice(1));
    // What is imported with the name already in it has been followed from where it was made.
    const isReached = flow.reaches(id, cargo) || (cargo[0] === ITEM && flow.reachesAtAll(id));
    if (isGlobal(id)) return isReached ? undefined : unknownOrigin(flow, id, cargo);
    flow.bind(id, cargo);
    for (const source of sourcesOfVariable(variableOf(id))) {
        if (source.kind === 'value') keepInSources(flow, [source], cargo);
        else if (source.kind === 'other' && !isReached) unknownOrigin(flow, id, cargo);
        if (source.kind !== 'parameter') continue;
        traceParameter(flow, source.fn, source.parameter, [...source.keys.map(stepTo), ...cargo]);
    }
}

function traceThis(flow: Flow, node: Node, cargo: Cargo): void {
    const self = selfAt(node);
    const [first, ...rest] = cargo;
    if (self.owner.type === 'ObjectExpression' && !flow.busOwners.has(self.owner)) return flow.keepIn(self.owner, cargo);
    if (isNamed(first)) keepInMember(flow, self, first.key, rest, parentOf(node));
    else flow.risk(parentOf(node), 'picks a member of an object');
}

export function trace(flow: Flow, written: Node, cargo: Cargo): void {
    const node = unwrap(written);
    switch (node.type) {
        case 'ConditionalExpression':
            return [node.consequent, node.alternate].forEach((each) => flow.keepIn(each, cargo));
        case 'LogicalExpression':
            return [node.left, node.right].forEach((each) => flow.keepIn(each, cargo));
        case 'AssignmentExpression':
            return [node.left, node.right].forEach((each) => flow.keepIn(each, cargo));
        case 'SpreadElement':
            return flow.keepIn(node.argument, [ITEM, ...cargo]);
        case 'ObjectExpression':
            return traceObject(flow, node, cargo);
        case 'ArrayExpression':
            return traceList(flow, node, cargo);
        case 'NewExpression':
            return traceNew(flow, node, cargo);
        case 'ThisExpression':
            return traceThis(flow, node, cargo);
        case 'NullLiteral':
        case 'NumericLiteral':
        case 'BooleanLiteral':
            return;
    }
    if (cargo[0] === RESULT || isFunction(node) || (textIn(node) !== undefined && cargo.length > 1)) return;
    if (keepInClassOf(flow, node, cargo, true) && !flow.code.mayBeOutsideData(node)) return;
    if (node.type === 'Identifier') return traceVariable(flow, node, cargo);
    if (isMember(node)) return flow.keepIn(node.object, [stepTo(keyIn(node)), ...cargo]);
    if (isCall(node)) return traceCall(flow, node, cargo);
    if (node.type === 'TSEnumDeclaration' && cargo[0] !== KEY) {
        const members = node.members.filter(({ id }) => cargo[0] === ITEM || keyName(id) === cargo[0].key);
        return members.forEach(({ initializer }) => initializer && flow.keepIn(initializer, cargo.slice(1)));
    }
    if (node.type !== 'TSModuleDeclaration' || cargo[0] === KEY) unknownOrigin(flow, node, cargo);
}
