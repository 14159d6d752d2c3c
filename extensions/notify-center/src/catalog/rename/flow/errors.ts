/** An error whose message has the name in it. One that nothing catches is only logged. */
import type { Node } from '@babel/types';
import { isMember, type CallNode } from '../../scripts/syntax/nodes';
import { functionsAt } from '../code/callees';
import { callOf, descendantsOf, parentOf, wrapped } from '../code/tree';
import { isGlobal, isTarget } from '../code/variables';
import { RESULT, stepTo, TEXT, type Cargo } from './cargo';
import type { Flow } from './flow';
import { giveTo } from './parameters';

const TEXTS_OF_ERROR: Cargo[] = [[stepTo('message'), TEXT], [stepTo('stack'), TEXT], [stepTo('toString'), RESULT, TEXT]];
/** The methods of a promise, and which argument gets the error. */
const REJECTION_AT = { catch: 0, then: 1 };

export function makeError(flow: Flow, call: CallNode): void {
    for (const cargo of TEXTS_OF_ERROR) flow.follow(call, cargo);
}

function giveToHandler(flow: Flow, handler: Node, index: number, cargo: Cargo): void {
    const { functions, others } = functionsAt(flow.code, handler);
    for (const fn of functions) giveTo(flow, fn, index, cargo);
    const isLog = isMember(handler) && isGlobal(handler.object, 'console');
    if (others.length > 0 && !isLog) flow.risk(handler, 'may be in an error that is given to this');
}

/** Gives an argument to each function that a script makes the `onError` of one of our buses. */
export function giveToOnError(flow: Flow, index: number, cargo: Cargo): void {
    const { code } = flow;
    for (const member of code.keyed('onError').filter(isMember).filter(isTarget)) {
        const assignment = parentOf(wrapped(member));
        const types = code.valuesOf(member.object).map((each) => (each.kind === 'object' ? each.of : each));
        const isGamesOwn = types.every(({ kind }) => kind === 'class');
        if (assignment.type === 'AssignmentExpression' && !isGamesOwn) giveToHandler(flow, assignment.right, index, cargo);
    }
}

/** Who calls whom is not known, so whatever catches anything may catch it. */
export function throwToCatchers(flow: Flow, cargo: Cargo): void {
    const { code } = flow;
    flow.once(flow, 'throw', cargo, () => {
        for (const node of code.scriptsWith('catch').flatMap(({ root }) => descendantsOf(root))) {
            if (node.type === 'CatchClause' && node.param) flow.bind(node.param, cargo);
        }
        for (const [method, index] of Object.entries(REJECTION_AT)) {
            const handlers = code.keyed(method).flatMap((member) => callOf(member)?.arguments[index] ?? []);
            for (const handler of handlers) giveToHandler(flow, handler, 0, cargo);
        }
        for (const member of code.keyed('allSettled')) flow.risk(member, 'may be in an error that is collected here');
        giveToOnError(flow, 0, cargo);
    });
}
