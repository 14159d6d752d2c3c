/** What `holder.key` and `holder[key]` do with what the holder has in it. */
import type { Node, ObjectExpression } from '@babel/types';
import { quoted } from '../../contribution';
import type { MemberNode } from '../../scripts/syntax/nodes';
import { functionsAt } from '../code/callees';
import { bindsThis, callOf, closest, descendantsOf, keyIn, parentOf, textIn, usesOfThis, wrapped } from '../code/tree';
import { isTarget, sourcesOf, type Source } from '../code/variables';
import { atKey, isListed, KEY, PROMISED, RESULT, stepTo, TEXT, type Cargo } from './cargo';
import { callCollectionMethod, words } from './collections';
import type { Flow } from './flow';

/** What a logger does to its line. */
const FORMATS = words('concat replace trim padStart padEnd toUpperCase toLowerCase');

/** An object's own methods see it too, as `this`. */
export function putInObject(flow: Flow, object: ObjectExpression, cargo: Cargo): void {
    for (const each of [object, ...usesOfThis({ owner: object, isStatic: false })]) flow.follow(each, cargo);
}

/** Notes another key of a table in which the name is a key. `keyed` is the access or the property. */
export function meetKey(flow: Flow, keyed: Node, key: Node): void {
    const word = keyIn(keyed);
    if (word === undefined || textIn(key) !== undefined) flow.compared.add(key);
    else if (word === flow.from || word === flow.to) flow.risk(keyed, `is a key of a table that has ${quoted(word)} here`);
}

/** What is put in the name's place may be, or hold, another name. */
export function keepInSources(flow: Flow, sources: Source[], cargo: Cargo): void {
    for (const source of sources) {
        if (source.kind === 'value') flow.keepIn(source.from, [...source.keys.map(stepTo), ...cargo]);
        else flow.keepIn(source.kind === 'parameter' ? source.parameter : source.at, cargo);
    }
}

/** For a member that is the place where the name, or what holds it, is kept. */
export function access(flow: Flow, member: MemberNode, cargo: Cargo): void {
    if (!isTarget(member)) return flow.follow(member, cargo);
    keepInSources(flow, sourcesOf(member), cargo);
    const assignment = parentOf(wrapped(member));
    if (assignment.type === 'AssignmentExpression') flow.follow(assignment, cargo);
}

function readOfText(flow: Flow, member: MemberNode, cargo: Cargo): void {
    const key = keyIn(member);
    const call = callOf(member);
    if (call && key === 'toString') return flow.follow(call, cargo);
    // Code that takes a name or something else reads `name.forEach` or `name.type` only in the second case.
    if (key !== undefined && !(key in String.prototype) && !/^\d+$/.test(key)) return;
    if (call && cargo.length > 0 && FORMATS.has(key ?? '')) flow.follow(call, [TEXT]);
    else flow.risk(call ?? member, 'is read as a text here');
}

/** The holder is the method's `this`. */
function callOwnMethod(flow: Flow, member: MemberNode, cargo: Cargo): void {
    if (keyIn(member) === 'valueOf') return flow.follow(callOf(member)!, cargo);
    // The engine's events have this.
    if (keyIn(member) === 'getType' && cargo[0].key === 'type') flow.follow(callOf(member)!, cargo.slice(1));
    for (const fn of functionsAt(flow.code, member).functions.filter(bindsThis)) {
        const own = descendantsOf(fn).filter((node) => node.type === 'ThisExpression' && closest(node, bindsThis) === fn);
        for (const each of own) flow.follow(each, cargo);
    }
}

export function readMember(flow: Flow, member: MemberNode, cargo: Cargo): void {
    const [first] = cargo;
    if (!first || first === TEXT) return readOfText(flow, member, cargo);
    const key = keyIn(member);
    const call = callOf(member);
    if (first === RESULT && call && (key === 'call' || key === 'apply')) return flow.follow(call, cargo.slice(1));
    if (first === RESULT && call && key === 'bind') return flow.follow(call, cargo);
    if (first === PROMISED) return flow.risk(member, 'is in a module that is loaded here');
    if (call && key !== undefined && (first === KEY || isListed(first))) return callCollectionMethod(flow, call, key, cargo);
    if (first === KEY) return meetKey(flow, member, member.property);
    if (call && !first.of) callOwnMethod(flow, member, cargo);
    const keys = key === undefined ? flow.code.valuesOf(member.property) : [];
    const isOtherKey = keys.length > 0 && keys.every((each) => each.kind === 'name' && !atKey(cargo, String(each.value)));
    // `this[method]()` calls a method, and not a field that holds a name.
    const isOtherMethod = key === undefined && first.of !== undefined && cargo[1] !== RESULT && call !== undefined;
    const part = isOtherKey || isOtherMethod ? undefined : atKey(cargo, key);
    if (part) access(flow, member, part);
}
