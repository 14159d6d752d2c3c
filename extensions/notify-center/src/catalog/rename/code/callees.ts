/** Which of the project's functions a call runs, and which calls run a function. */
import type { Class, Node } from '@babel/types';
import { isFromEngine } from '../../scripts/evaluate/engine';
import { isVague, type Value } from '../../scripts/evaluate/values';
import { UNKNOWN } from '../../scripts/facts';
import { indirectCallee, isMember, lastName, unwrap, type CallNode } from '../../scripts/syntax/nodes';
import { isOnlyDeclared, type Code } from './code';
import {
    callOf, descendantsOf, isClass, isFunction, isThis, keyedBy, keyIn, parametersOf, parentOf, selfAt, wrapped,
} from './tree';
import { isTarget, isVariable, sourcesOfVariable, variableOf } from './variables';

export interface Callees {
    /** With the signatures that only describe them. */
    functions: Node[];
    /** What else it may be: the engine's, ours, or unknown. */
    others: Value[];
}

/** A call with `.call`, `.apply` and `.bind` seen through. With `isApplied`, its one argument is a list of them. */
export function plainForm(call: CallNode): { callee: Node; args: Node[]; isApplied: boolean } {
    const callee = indirectCallee(call);
    if (!callee) return { callee: unwrap(call.callee), args: call.arguments, isApplied: false };
    return { callee: unwrap(callee), args: call.arguments.slice(1), isApplied: lastName(call.callee) === 'apply' };
}

/** The engine and our runtime never look into the fields of a game's own classes. */
export function isOursOrEngines(value: Value): boolean {
    if (value.kind !== 'external') return value.kind === 'runtime' || value.kind === 'runtime-class' || isFromEngine(value);
    return value.of.kind === 'object' || isOursOrEngines(value.of);
}

/** The function that a method, a field or an assignment gives to its key. */
function functionAt(keyed: Node): Node | undefined {
    if ('params' in keyed) return keyed;
    const parent = parentOf(wrapped(keyed));
    const isAssigned = isMember(keyed) && parent.type === 'AssignmentExpression' && isTarget(keyed);
    const value = isAssigned ? parent.right : 'value' in keyed ? keyed.value as Node | null : undefined;
    return value && isFunction(unwrap(value)) ? unwrap(value) : undefined;
}

function definitionsOf(code: Code, key: string, type?: Class): Node[] {
    return (type ? code.inFamily(key, type) : code.uncalled(key)).flatMap((word) => keyedBy(word) ?? []);
}

/** The method, field or variable that gives a function its name. */
function holderOf(fn: Node): Node {
    if ('key' in fn) return fn;
    const parent = parentOf(wrapped(fn));
    if (parent.type === 'AssignmentExpression') return unwrap(parent.left);
    return parent.type === 'VariableDeclarator' ? parent.id : ('id' in fn && fn.id) || parent;
}

/** The functions with this key that an object of this class may have. With no class, those of any object. */
export function methodsNamed(code: Code, key: string, type?: Class): Node[] {
    return definitionsOf(code, key, type).flatMap((keyed) => {
        const fn = functionAt(keyed);
        if (!fn || !type) return fn ?? [];
        const isOwn = parentOf(keyed).type === 'ClassBody' || (isMember(keyed) && unwrap(keyed.object).type === 'ThisExpression');
        if (!isOwn) return isMember(keyed) ? fn : [];
        const { owner } = selfAt(keyed);
        return isClass(owner) && code.areRelated(owner, type) ? fn : [];
    });
}

/** A function, with its overloads and whatever overrides or replaces it. */
function variantsOf(code: Code, fn: Node): Node[] {
    const holder = holderOf(fn);
    if (isVariable(holder)) return [fn, ...variableOf(holder).declarations.map(parentOf).filter((each) => 'params' in each)];
    const key = keyIn(holder);
    if (key === undefined) return [fn];
    const { owner } = selfAt(holder);
    if (parentOf(holder).type === 'ClassBody') return methodsNamed(code, key, owner as Class);
    return [fn, ...definitionsOf(code, key).filter(isMember).flatMap((member) => functionAt(member) ?? [])];
}

const merge = (all: Callees[]): Callees =>
    ({ functions: all.flatMap(({ functions }) => functions), others: all.flatMap(({ others }) => others) });

function constructorOf(code: Code, type: Value): Callees {
    const { classes, root } = code.evaluator.hierarchy.ancestry(type);
    const construct = classes.find((each) => each.construct)?.construct;
    return construct ? { functions: [code.syntaxOf(construct)], others: [] } : { functions: [], others: root ? [root] : [] };
}

export function functionsIn(code: Code, values: Value[]): Callees {
    const callees: Callees = { functions: [], others: [] };
    for (const value of values) {
        const found = value.kind === 'closure' ? variantsOf(code, code.syntaxOf(value.fn)) : [];
        callees.functions.push(...found);
        if (!found.some(isFunction)) callees.others.push(value);
    }
    return callees;
}

export function functionsAt(code: Code, expression: Node): Callees {
    const node = unwrap(expression);
    if (isFunction(node)) return { functions: [node], others: [] };
    const isBound = node.type === 'CallExpression' && lastName(node.callee) === 'bind' && node.arguments.length === 1;
    if (isBound) return functionsAt(code, plainForm(node).callee);
    const [source, ...others] = isVariable(node) ? sourcesOfVariable(variableOf(node)) : [];
    const isGiven = source?.kind === 'parameter' && source.isWhole && others.length === 0;
    if (isGiven) return functionsGivenAs(code, source.fn, source.parameter);
    const values = code.valuesOf(node, isMember(node));
    return merge([functionsIn(code, values), { functions: lookalikesOf(code, node, values), others: [] }]);
}

/** Where a declared type is all that is known of the object, it may be of any class that has such a method. */
function lookalikesOf(code: Code, node: Node, values: Value[]): Node[] {
    const key = isMember(node) && !isThis(node.object) ? keyIn(node) : undefined;
    const isUnsure = values.some((each) => each.kind === 'closure' && isOnlyDeclared(each.self));
    return key !== undefined && isUnsure ? methodsNamed(code, key) : [];
}

/** The functions whose callers are being looked for. One that is handed to itself would never end. */
const searching = new Set<Node>();

function functionsGivenAs(code: Code, fn: Node, parameter: Node): Callees {
    if (searching.has(fn)) return { functions: [], others: [UNKNOWN] };
    searching.add(fn);
    try {
        const { calls, isHandedOver } = callersOf(code, fn);
        const all = argumentsFor(calls, fn, parameter).map((each) => functionsAt(code, each));
        return merge([...all, { functions: [], others: isHandedOver ? [UNKNOWN] : [] }]);
    } finally {
        searching.delete(fn);
    }
}

/** What the calls give a parameter. A spread may give it anything. */
export function argumentsFor(calls: CallNode[], fn: Node, parameter: Node): Node[] {
    const index = parametersOf(fn as { params: Node[] }).indexOf(parameter);
    const isGiven = (argument: Node, at: number): boolean =>
        (argument.type === 'SpreadElement' || at === index || (parameter.type === 'RestElement' && at > index));
    return calls.flatMap((call): Node[] => call.arguments.filter(isGiven));
}

export function calleesOf(code: Code, call: CallNode): Callees {
    const { callee } = plainForm(call);
    if (call.type !== 'NewExpression' && callee.type !== 'Super') return functionsAt(code, callee);
    const type = callee.type === 'Super' ? (selfAt(call).owner as Class).superClass! : callee;
    return merge(code.valuesOf(type).map((value) => constructorOf(code, value)));
}

export interface Callers {
    calls: CallNode[];
    /** Something that cannot be seen may call it too. */
    isHandedOver: boolean;
}

function makersOf(code: Code, construct: Node): Callers {
    const family = code.familyOf(selfAt(construct).owner as Class);
    const words = family.flatMap(({ id }) => (id ? code.named(id.name) : []));
    const made = words.flatMap((word) => callOf(keyedBy(word) ?? word) ?? []);
    const inherited = family.flatMap(descendantsOf).flatMap((node) => (node.type === 'Super' && callOf(node)) || []);
    const calls = [...made, ...inherited].filter((call) => calleesOf(code, call).functions.includes(construct));
    return { calls, isHandedOver: family.some(({ id }) => !id) };
}

export function callersOf(code: Code, fn: Node): Callers {
    const holder = holderOf(fn);
    if ('kind' in fn && fn.kind === 'constructor') return makersOf(code, fn);
    const word = keyIn(holder) ?? (holder.type === 'Identifier' ? holder.name : undefined);
    const result: Callers = { calls: [], isHandedOver: word === undefined };
    for (const node of word === undefined ? [] : code.named(word)) {
        const parent = parentOf(node);
        if (parent.type === 'ImportSpecifier') result.isHandedOver ||= parent.local.name !== lastName(parent.imported);
        const keyed = keyedBy(node);
        const use = keyed ?? node;
        const isUse = isMember(use) || (isVariable(use) && !variableOf(use).declarations.includes(use));
        if (!isUse || isTarget(use) || parent.type === 'ExportSpecifier') continue;
        const { functions, others } = functionsAt(code, use);
        if (!functions.includes(fn) && !(isMember(use) && others.some(isVague))) continue;
        const call = callOf(use);
        if (call) result.calls.push(call);
        else result.isHandedOver = true;
    }
    result.isHandedOver ||= parentOf(fn).type === 'ExportDefaultDeclaration';
    return result;
}
