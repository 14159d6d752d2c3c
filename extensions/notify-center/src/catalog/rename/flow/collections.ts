/** What JavaScript's own lists, tables and functions do with the name. One that is not here is a risk. */
import type { Node } from '@babel/types';
import { lastName, unwrap, type CallNode } from '../../scripts/syntax/nodes';
import { functionsAt, plainForm } from '../code/callees';
import { keyIn, methodOf } from '../code/tree';
import { isGlobal } from '../code/variables';
import { eachItem, isListed, isNamed, ITEM, KEY, NAME, stepTo, TEXT, type Cargo } from './cargo';
import { makeError } from './errors';
import type { Flow } from './flow';
import { giveTo } from './parameters';

export const words = (text: string): Set<string> => new Set(text.split(' '));

const TAKES_KEY = words('get set has delete hasOwnProperty');
const ADDS = words('push unshift add splice');
const SEARCHES = words('includes indexOf lastIndexOf has delete');
export const CALLS_BACK = words('forEach map filter some every find findIndex');
export const GIVES_ITEM = words('get at pop shift find');
const GIVES_LIST = words('slice concat filter splice reverse values set add');
const MOVES_ITEMS = words('shift unshift splice reverse');
const OTHERS = words('clear keys entries join');
const KNOWN = [TAKES_KEY, ADDS, SEARCHES, CALLS_BACK, GIVES_ITEM, GIVES_LIST, OTHERS];

function callBack(flow: Flow, call: CallNode, given: (Cargo | undefined)[]): void {
    const { functions, others } = functionsAt(flow.code, call.arguments[0] ?? call);
    if (others.length > 0) return flow.risk(call, 'is given to a function that cannot be followed');
    for (const fn of functions) {
        flow.calledBack.add(fn);
        given.forEach((cargo, index) => cargo && giveTo(flow, fn, index, cargo));
    }
}

function callOnKeys(flow: Flow, call: CallNode, method: string): void {
    const [key] = call.arguments;
    if (key && (TAKES_KEY.has(method) || method === 'add')) flow.compared.add(key);
    if (method === 'set' || method === 'add') flow.follow(call, [KEY]);
    if (method === 'keys') flow.follow(call, [ITEM]);
    if (method === 'entries') flow.follow(call, [ITEM, stepTo(0)]);
    if (method === 'forEach') callBack(flow, call, [undefined, NAME, [KEY]]);
}

function callOnItems(flow: Flow, call: CallNode, method: string, cargo: Cargo): void {
    const item = cargo.slice(1);
    const args: Node[] = call.arguments;
    const receiver = methodOf(call)!.object;
    const added = ADDS.has(method) ? args.slice(method === 'splice' ? 2 : 0) : method === 'set' ? args.slice(1) : [];
    for (const each of added) flow.keepIn(each, item);
    if (SEARCHES.has(method) && item.length === 0) {
        flow.keepIn(receiver, [ITEM]);
        flow.comparesNeighbours = true;
        if (args[0]) flow.compared.add(args[0]);
    }
    if (MOVES_ITEMS.has(method) && cargo[0] !== ITEM) flow.keepIn(receiver, [ITEM, ...item]);
    if (CALLS_BACK.has(method)) callBack(flow, call, [item, undefined, cargo]);
    if (GIVES_ITEM.has(method)) flow.follow(call, item);
    if (GIVES_LIST.has(method)) flow.follow(call, [ITEM, ...item]);
    if (method === 'entries') flow.follow(call, [ITEM, stepTo(1), ...item]);
    if (method === 'join') flow.follow(call, [TEXT]);
}

/** The receiver has the name in it. */
export function callCollectionMethod(flow: Flow, call: CallNode, method: string, cargo: Cargo): void {
    if (!KNOWN.some((methods) => methods.has(method))) return flow.risk(call, 'is in a list or table that is used here');
    if (cargo[0] === KEY) callOnKeys(flow, call, method);
    else callOnItems(flow, call, method, cargo);
}

/**
 * The name is an argument of what is spelt like a method of a list or a table. Tracing the receiver shows whether it is one.
 * Says whether the method is known.
 */
export function giveToCollection(flow: Flow, call: CallNode, index: number | undefined, cargo: Cargo): boolean {
    const callee = methodOf(call);
    const method = (callee && keyIn(callee)) ?? '';
    const isName = cargo.length === 0;
    const isList = !isName && isListed(cargo[0]);
    // A Set's items are its keys too.
    if (method === 'add' && isName) flow.keepIn(callee!.object, [KEY]);
    if (ADDS.has(method) || (method === 'set' && index === 1)) flow.keepIn(callee!.object, [ITEM, ...cargo]);
    else if (TAKES_KEY.has(method) && index === 0 && isName) flow.keepIn(callee!.object, [KEY]);
    else if (method === 'concat' && cargo[0] !== TEXT) flow.follow(call, [ITEM, ...(isList ? cargo.slice(1) : cargo)]);
    else if (!SEARCHES.has(method) || cargo[0] === TEXT) return false;
    else if (isName) flow.keepIn(callee!.object, [ITEM]);
    return true;
}

/** Such as `Object.keys`, or `String`. Undefined unless it starts at a global. */
export function builtInName(call: CallNode): string | undefined {
    const parts: string[] = [];
    let node = plainForm(call).callee;
    for (; 'object' in node; node = unwrap(node.object)) parts.unshift(keyIn(node) ?? '?');
    return isGlobal(node) ? [lastName(node), ...parts].join('.') : undefined;
}

/** What each gives for a first argument that holds the name. */
function resultsOf(builtIn: string, cargo: Cargo): Cargo[] | undefined {
    const [first, ...rest] = cargo;
    if (builtIn === 'Array.isArray') return [];
    if (builtIn === 'String') return [first ? [TEXT] : NAME];
    if (builtIn === 'JSON.stringify') return [[TEXT]];
    if (!first || first === TEXT) return undefined;
    const isValue = first === ITEM || isNamed(first);
    switch (builtIn) {
        case 'Object.freeze':
        case 'Object.seal':
            return [cargo];
        case 'Object.keys':
            return first === KEY ? [[ITEM]] : [];
        case 'Object.values':
            return isValue ? [[ITEM, ...rest]] : [];
        case 'Object.entries':
            return first === KEY ? [[ITEM, stepTo(0)]] : isValue ? [[ITEM, stepTo(1), ...rest]] : [];
        case 'Array.from':
            return eachItem(cargo).map((item) => [ITEM, ...item]);
        case 'Set':
            return eachItem(cargo).flatMap((item) => (item.length > 0 ? [[ITEM, ...item]] : [[ITEM], [KEY]]));
        default:
            return undefined;
    }
}

/** Says whether the function is known. */
export function giveToBuiltIn(flow: Flow, call: CallNode, index: number | undefined, cargo: Cargo): boolean {
    const builtIn = builtInName(call) ?? '';
    // A log shows the new name, and nothing else changes.
    if (builtIn.startsWith('console.')) return true;
    if (index === 0 && /^(Type|Range)?Error$/.test(builtIn)) {
        makeError(flow, call);
        return true;
    }
    const [table, key] = call.arguments;
    if (builtIn === 'Object.prototype.hasOwnProperty' && key) {
        if (cargo.length === 0) flow.keepIn(table, [KEY]);
        if (cargo[0] === KEY) flow.compared.add(key);
        return true;
    }
    const results = index === 0 && (!key || builtIn === 'JSON.stringify') ? resultsOf(builtIn, cargo) : undefined;
    for (const result of results ?? []) flow.follow(call, result);
    return results !== undefined;
}
