/** What a call does with the name. */
import type { Class, Node } from '@babel/types';
import { isEngine } from '../../scripts/evaluate/engine';
import type { Value } from '../../scripts/evaluate/values';
import { lastName, type CallNode } from '../../scripts/syntax/nodes';
import { calleesOf, isOursOrEngines, plainForm } from '../code/callees';
import { keyOfNode, selfAt } from '../code/tree';
import { eachItem, isIndex, isListed, isOfClass, MADE, RESULT, stepTo, SUBSCRIBED, TEXT, type Cargo } from './cargo';
import { followObjectsOf } from './class-members';
import { builtInName, giveToBuiltIn, giveToCollection } from './collections';
import type { Flow } from './flow';
import { callsKeptListener, giveToListeners } from './listeners';
import { giveTo } from './parameters';

const ENGINE_LOGS = ['log', 'warn', 'error', 'debug', 'assert'];
const GIVES_SUBSCRIPTION = ['addListener', 'addOnceListener'];

/** Where among the arguments the name is. After a spread, only the earliest position is known. */
interface Position {
    index: number | undefined;
    earliest: number;
}

export function useAsCallee(flow: Flow, call: CallNode, [first, ...rest]: Cargo): void {
    if (first === RESULT || (first === MADE && call.type === 'NewExpression')) flow.follow(call, rest);
}

/** For a verb whose code is not the project's. Says whether the name is where the verb takes one. */
function giveToVerb(flow: Flow, call: CallNode, { index }: Position, cargo: Cargo): boolean {
    const sink = flow.calls.sinks.get(keyOfNode(plainForm(call).args[0]));
    if (!sink || sink.nameAt !== index) return false;
    const givesSubscription = flow.calls.isOurBus && GIVES_SUBSCRIPTION.includes(lastName(plainForm(call).callee) ?? '');
    if (givesSubscription) flow.follow(call, [SUBSCRIBED]);
    if (cargo.length === 0) return true;
    if (cargo.length > 1 || (cargo[0].key !== sink.nameKey && !isListed(cargo[0]))) return false;
    if (sink.nameKey !== undefined) giveToListeners(flow, 0, cargo);
    return true;
}

function makeEvent(flow: Flow, call: CallNode): void {
    const event = [stepTo('type')];
    if (call.type === 'NewExpression') flow.follow(call, event);
    else followObjectsOf(flow, selfAt(call).owner as Class, event);
}

function giveToOthers(flow: Flow, call: CallNode, others: Value[], position: Position, cargo: Cargo): void {
    const { index, earliest } = position;
    if (giveToVerb(flow, call, position, cargo) || giveToBuiltIn(flow, call, index, cargo)) return;
    if (others.every((each) => ENGINE_LOGS.some((name) => isEngine(each, name)))) return;
    if (index === 0 && cargo.length === 0 && others.every((each) => isEngine(each, 'Event'))) return makeEvent(flow, call);
    if (cargo[0]?.of && others.every(isOursOrEngines)) return;
    flow.later(() => {
        if (callsKeptListener(flow, call)) return giveToListeners(flow, index, cargo, earliest);
        if (giveToCollection(flow, call, index, cargo)) return;
        const how = cargo.length === 0 ? '' : cargo[0] === TEXT ? ', inside a text' : ', inside an object';
        flow.risk(call, `may serve something else here${how}`);
    });
}

function give(flow: Flow, call: CallNode, position: Position, cargo: Cargo): void {
    const { functions, others } = calleesOf(flow.code, call);
    flow.noteType(call.typeParameters);
    for (const fn of functions) giveTo(flow, fn, position.index, cargo, position.earliest);
    // A class's members are found by their keys wherever it goes. Only JavaScript's own functions read them all.
    const isHarmless = isOfClass(cargo) && !/^(Object|Reflect)\./.test(builtInName(call) ?? '');
    if (others.length > 0 && !isHarmless) giveToOthers(flow, call, others, position, cargo);
}

/** `offset` says which item it is of an argument that is spread. */
export function useAsArgument(flow: Flow, call: CallNode, argument: Node, cargo: Cargo, offset: number | undefined): void {
    const { args, isApplied } = plainForm(call);
    const written = args.indexOf(argument);
    if (written < 0) {
        // It is the `this` of `.call`, `.apply` or `.bind`.
        if (!cargo[0]?.of && !giveToBuiltIn(flow, call, undefined, cargo)) flow.risk(call, 'is in what becomes `this` here');
        return;
    }
    if (isApplied) {
        const items = cargo.length > 0 ? eachItem(cargo) : [];
        if (items.length === 0) return flow.risk(call, 'is also used here');
        return give(flow, call, { index: isIndex(cargo[0]) ? Number(cargo[0].key) : undefined, earliest: 0 }, items[0]);
    }
    const earliest = args.slice(0, written).filter(({ type }) => type !== 'SpreadElement').length;
    give(flow, call, { index: offset === undefined || earliest < written ? undefined : written + offset, earliest }, cargo);
}
