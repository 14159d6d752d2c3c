/** Listeners that are told which message they hear. */
import type { Class, Node } from '@babel/types';
import { matches } from '../../patterns';
import { KEYS } from '../../scripts/keys';
import { isMember, unwrap, type CallNode } from '../../scripts/syntax/nodes';
import type { Use } from '../../types';
import { functionsIn, methodsNamed, plainForm } from '../code/callees';
import { closest, isCall, isClass, isFunction, keyIn, keyOfNode, methodOf, parentOf, selfAt } from '../code/tree';
import { isTarget, sourcesOfVariable, variableOf } from '../code/variables';
import type { Subscription } from './bus-calls';
import { ITEM, NAME, stepTo, type Cargo } from './cargo';
import { builtInName } from './collections';
import { giveToOnError } from './errors';
import type { Flow } from './flow';
import { giveTo } from './parameters';

/** In `(src, data, msg)`, and in a saved handler's `(data, customEventData, msg, src)`. */
const NAME_AT = 2;

function callBack(flow: Flow, functions: Node[], index: number | undefined, cargo: Cargo, earliest?: number): void {
    for (const fn of functions) {
        flow.calledBack.add(fn);
        giveTo(flow, fn, index, cargo, earliest);
    }
}

function tell(flow: Flow, { place, listeners }: Subscription, index: number | undefined, cargo: Cargo, earliest?: number): void {
    const { functions, others } = functionsIn(flow.code, listeners);
    callBack(flow, functions, index, cargo, earliest);
    if (others.length > 0) flow.risks.push({ place, text: 'the name is told to a listener that cannot be followed' });
}

/** For a bus of the game's own, where a name with a star in it may stand for any. */
export function giveToListeners(flow: Flow, index: number | undefined, cargo: Cargo, earliest?: number): void {
    flow.once(flow, `listeners ${index}`, cargo, () => {
        for (const each of flow.calls.subscriptions) {
            if (each.name === flow.from || each.name.includes('*')) tell(flow, each, index, cargo, earliest);
        }
    });
}

/** Whether it is, or is taken from, what a table has under the name. */
function isFromTable(flow: Flow, expression: Node, seen: Set<Node>): boolean {
    const node = unwrap(expression);
    if (seen.has(node)) return true;
    seen.add(node);
    const isFrom = (other: Node | null): boolean => other !== null && isFromTable(flow, other, seen);
    // A list of records keeps the name beside each listener.
    if (node.type !== 'ThisExpression' && flow.reachesAtAll(node) && !flow.reaches(node, NAME) && !isMember(node)) return true;
    if (isMember(node)) return flow.reaches(node.property, NAME) || isFrom(node.object);
    if (isCall(node)) {
        const args: Node[] = node.arguments;
        const receiver = builtInName(node) === 'Array.from' ? [] : [methodOf(node)?.object ?? null];
        const lists = args.filter((each) => !isFunction(each) && each.type !== 'NumericLiteral');
        return args.some((each) => flow.reaches(each, NAME)) || [...receiver, ...lists].every(isFrom);
    }
    if (node.type === 'SpreadElement') return isFrom(node.argument);
    if (node.type === 'ArrayExpression') return node.elements.every(isFrom);
    if (node.type === 'LogicalExpression') return isFrom(node.left) && isFrom(node.right);
    if (node.type !== 'Identifier') return false;
    const sources = sourcesOfVariable(variableOf(node));
    return sources.length > 0 && sources.every((source) => {
        if (source.kind !== 'parameter') return source.kind === 'value' && isFrom(source.from);
        const loop = parentOf(source.fn);
        return isCall(loop) && isFrom(methodOf(loop)?.object ?? null);
    });
}

/** Whether a hand-written bus calls one of its listeners here. */
export function callsKeptListener(flow: Flow, call: CallNode): boolean {
    const { callee } = plainForm(call);
    const isSending = closest(call, (node) => 'params' in node && flow.calls.verbs.get(keyOfNode(node))?.role === 'send');
    const isListMethod = isMember(callee) && (keyIn(callee) ?? '') in Array.prototype;
    return Boolean(isSending) && !isListMethod && isFromTable(flow, callee, new Set());
}

function classesNamed({ code }: Flow, name: string): Class[] {
    const types = code.store.scriptsWith(KEYS.defines(name)).flatMap(({ classes }) => classes);
    return types.flatMap((type) => (type.name === name && code.classOf(type)) || []);
}

function tellMethod(flow: Flow, types: (Class | undefined)[], method: string, index: number): void {
    for (const type of types) callBack(flow, methodsNamed(flow.code, method, type), index, NAME);
}

function tellManager(flow: Flow, { managers }: Subscription): void {
    const types = managers.map((value) =>
        (value.kind === 'object' && value.of.kind === 'class' ? flow.code.classOf(value.of) : undefined));
    tellMethod(flow, types, 'onMsg', 0);
}

/** Scripts can read the name that a MsgSender or a binding was given. */
function followComponentFields(flow: Flow): void {
    const { code } = flow;
    const isOurs = (object: Node): boolean => {
        const { owner } = selfAt(object);
        const roots = unwrap(object).type === 'ThisExpression'
            ? [isClass(owner) ? code.ancestryOf(owner).root : undefined]
            : code.valuesOf(object).map((each) => each.kind === 'object' && code.evaluator.hierarchy.ancestry(each.of).root);
        return roots.some((root) => root && root.kind === 'runtime-class');
    };
    for (const [key, cargo] of [['msg', NAME], ['bindings', [ITEM, stepTo('msg')]]] as const) {
        for (const member of code.keyed(key).filter(isMember)) {
            if (!isTarget(member) && isOurs(member.object)) flow.follow(member, cargo);
        }
    }
}

/** Our own buses tell every listener the name. `saved` are the bindings in scenes and prefabs that hear it. */
export function tellOurListeners(flow: Flow, saved: Use[], isInComponent: boolean): void {
    for (const each of flow.calls.subscriptions) {
        if (!each.isToldName || !matches(each.name, flow.from)) continue;
        tell(flow, each, NAME_AT, NAME);
        tellManager(flow, each);
    }
    for (const owner of new Set(saved.map((use) => use.owner ?? ''))) tellMethod(flow, classesNamed(flow, owner), 'onMsg', 0);
    for (const handler of new Set(saved.flatMap(({ handlers }) => handlers ?? []))) {
        const dot = handler.lastIndexOf('.');
        tellMethod(flow, classesNamed(flow, handler.slice(0, dot)), handler.slice(dot + 1), NAME_AT);
    }
    if (flow.calls.isOurBus) giveToOnError(flow, 1, [stepTo('msg')]);
    if (isInComponent) followComponentFields(flow);
}
