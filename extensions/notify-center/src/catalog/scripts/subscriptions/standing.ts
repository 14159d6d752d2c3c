/** Tells the emitters that go with a component, and those that outlive it, from all others. */
import type { Evaluator } from '../evaluate/evaluator';
import type { Argument, Value } from '../evaluate/values';
import type { Call, Expr } from '../facts';
import { calledWord, unlabelled } from '../words';
import type { Subject } from './subject';
import { originOf, receiverOf, SELF, type Spelling } from './terms';
import type { Standing } from './types';

const FINDS_CHILD = new Set<string | undefined>(['getChildByName', 'getChildByPath', 'getChildByUuid']);
export const FINDS_COMPONENT = new Set<string | undefined>([
    'addComponent', 'getComponent', 'getComponents', 'getComponentInChildren', 'getComponentsInChildren',
]);
/** Fields may be assigned from each other in a circle. */
const MAX_DEPTH = 16;

const below = (standing: Standing | undefined): Standing | undefined => standing && { ...standing, isBelow: true };

export function standingOf(subject: Subject, spelling: Spelling, argument: Argument, depth = 0): Standing | undefined {
    const { expr, frame } = originOf(argument);
    const of = (part: Expr | undefined, within = frame): Standing | undefined =>
        (part && depth < MAX_DEPTH ? standingOf(subject, spelling, { expr: part, frame: within }, depth + 1) : undefined);

    const ofField = (key: string): Standing | undefined => {
        const field = subject.field(key);
        const standings = subject.valuesOf(key).filter(({ kind }) => kind !== 'list').map((each) => of(each, spelling.own));
        if (standings.includes(undefined)) return undefined;
        return field?.isDecorated ? { isBelow: false, property: key } : standings.find((each) => !each!.isBelow) ?? standings[0];
    };
    const ofCall = (call: Call): Standing | undefined => {
        const word = calledWord(call);
        if (FINDS_COMPONENT.has(word)) return of(receiverOf(call));
        return below(FINDS_CHILD.has(word) ? of(receiverOf(call)) : word === 'find' ? of(call.args[1]) : undefined);
    };

    switch (expr.kind) {
        case 'this':
            return spelling.of({ expr, frame }) === SELF ? { isBelow: false } : undefined;
        case 'item':
            return of(expr.list);
        case 'call':
            return ofCall(expr);
        case 'member':
            if (expr.key === 'children') return below(of(expr.object));
            if (typeof expr.key !== 'string' || /^(node|\d+)$/.test(expr.key)) return of(expr.object);
            return spelling.of({ expr: expr.object, frame }) === SELF ? ofField(expr.key) : undefined;
        default:
            return undefined;
    }
}

/** For a signal, or a node that is made only to serve as a bus. The catalog tells neither from others of its kind. */
export function isKeptForGood(evaluator: Evaluator, { expr, frame }: Argument): boolean {
    const isGlobal = (value: Value): boolean => {
        if (value.kind !== 'object') return false;
        const { root } = evaluator.hierarchy.ancestry(value.of);
        return (!root && value.isSingleton === true) || value.made?.site.lifetime === 'program';
    };
    if (isGlobal(evaluator.value(expr, frame))) return true;
    if (expr.kind !== 'member' || typeof expr.key !== 'string') return false;
    const holder = evaluator.value(expr.object, frame);
    const type = holder.kind === 'object' && isGlobal(holder) ? holder.of : holder;
    const field = type.kind === 'class' ? type[type === holder ? 'statics' : 'fields'].get(expr.key) : undefined;
    const initial = field && unlabelled(field.value);
    return initial?.kind === 'call' && initial.form === 'new';
}
