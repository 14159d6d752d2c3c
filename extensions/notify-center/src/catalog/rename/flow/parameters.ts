import type { Node } from '@babel/types';
import { closest, isCall, isFunction, keyOfNode, parametersOf, scriptOf, selfAt } from '../code/tree';
import { isVariable } from '../code/variables';
import { stepTo, type Cargo } from './cargo';
import type { Flow } from './flow';

const hasOwnArguments = (node: Node): boolean => isFunction(node) && node.type !== 'ArrowFunctionExpression';

/** Ours leaves the method as it is. Any other may put a function of its own in its place. */
function isKnownDecorator({ code }: Flow, decorator: Node): boolean {
    return isCall(decorator) && code.valuesOf(decorator.callee).every(({ kind }) => kind === 'runtime');
}

/** Gives a function an argument. With no index it may be at any position from `earliest` on. */
export function giveTo(flow: Flow, fn: Node, index: number | undefined, cargo: Cargo, earliest = 0): void {
    if (flow.calls.verbs.has(keyOfNode(fn))) flow.busOwners.add(selfAt(fn).owner);
    const replacer = 'decorators' in fn && fn.decorators?.find(({ expression }) => !isKnownDecorator(flow, expression));
    if (replacer) flow.risk(replacer, 'is given to a method that has a decorator');
    parametersOf(fn as { params: Node[] }).forEach((parameter, at) => {
        if (parameter.type !== 'RestElement') {
            if (index === undefined ? at >= earliest : at === index) flow.bind(parameter, cargo);
        } else if (index === undefined || index >= at) {
            flow.bind(parameter, [stepTo(index === undefined ? undefined : index - at), ...cargo]);
        }
    });
    for (const word of scriptOf(fn).named('arguments').filter(isVariable)) {
        if (closest(word, hasOwnArguments) === fn) flow.follow(word, [stepTo(index), ...cargo]);
    }
}
