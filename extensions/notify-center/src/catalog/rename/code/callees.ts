/** Which of the project's functions a call runs, and which calls run a function. */
import type { Class, Node } from '@babel/types';
import { isVague, type Value } from '../../scripts/evaluate/values';
import { indirectCallee, isMember, lastName, unwrap, type CallNode } from '../../scripts/syntax/nodes';
import type { Code } from './code';
import { callOf, isClass, isFunction, keyedBy, keyIn, parentOf, selfAt, wrapped } from './tree';
import { isTarget, isVariable, variableOf } from './variables';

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

/** The function that a method, a field or an assignment gives to its key. */
function functionAt(keyed: Node): Node | undefined {
    if ('params' in keyed) return keyed;
    const parent = parentOf(wrapped(keyed));
    const isAssigned = isMember(keyed) && parent.type === 'AssignmentExpression' && isTarget(keyed);
    const value = isAssigned ? parent.right : 'value' in keyed ? keyed.value as Node | null : undefined;
    return value && isFunction(unwrap(value)) ? unwrap(value) : undefined;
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
    return code.keyed(key).flatMap((keyed) => {
        const fn = functionAt(keyed);
        if (!fn || !type) return fn ?? [];
        const isOwn = parentOf(keyed).type === 'ClassBody' || (isMember(keyed) && unwrap(keyed.object).type === 'ThisExpression');
        if (!isOwn) return isMember(keyed) ? fn : [];
        const { owner } = selfAt(keyed);
        return isClass(owner) && code.areRelated(owner, type) ? fn : [];
    });
}

/** A function, with its overloads and whatever overrides or replaces it. */
export function variantsOf(code: Code, fn: Node): Node[] {
    const holder = holderOf(fn);
    if (isVariable(holder)) return [fn, ...variableOf(holder).declarations.map(parentOf).filter((each) => 'params' in each)];
    const key = keyIn(holder);
    if (key === undefined) return [fn];
    const { owner } = selfAt(holder);
    if (parentOf(holder).type === 'ClassBody') return methodsNamed(code, key, owner as Class);
    return [fn, ...code.keyed(key).filter(isMember).flatMap((member) => functionAt(member) ?? [])];
}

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
    return isBound ? functionsAt(code, plainForm(node).callee) : functionsIn(code, code.valuesOf(node, true));
}

export function calleesOf(code: Code, call: CallNode): Callees {
    const { callee } = plainForm(call);
    if (call.type !== 'NewExpression' && callee.type !== 'Super') return functionsAt(code, callee);
    const type = callee.type === 'Super' ? (selfAt(call).owner as Class).superClass! : callee;
    const all = code.valuesOf(type).map((value) => constructorOf(code, value));
    return { functions: all.flatMap(({ functions }) => functions), others: all.flatMap(({ others }) => others) };
}

/** `isHandedOver`: something that cannot be seen may call it too. */
export function callersOf(code: Code, fn: Node): { calls: CallNode[]; isHandedOver: boolean } {
    const holder = holderOf(fn);
    const isConstructor = 'kind' in fn && fn.kind === 'constructor';
    const word = isConstructor ? undefined : keyIn(holder) ?? (holder.type === 'Identifier' ? holder.name : undefined);
    const result = { calls: [] as CallNode[], isHandedOver: word === undefined };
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
