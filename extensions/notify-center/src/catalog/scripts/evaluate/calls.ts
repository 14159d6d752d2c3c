/** What a call or a `new` gives. */
import { memberOf, UNKNOWN, type Call } from '../facts';
import { KEYS } from '../keys';
import { asParameter, lastWord, outerWord, SINGLETON } from '../words';
import { engineResult } from './engine';
import type { Evaluation } from './evaluation';
import { asSingleton, propertyOf } from './properties';
import { FOREIGN, isClass, isVague, mapOptions, optionsOf, type Frame, type Name, type Value } from './values';

/** `getComponent(Shop)`, `services.get(Shop)`: given a class, they give an object of it. */
const FINDS_BY_CLASS = /^(get|add|find|resolve|inject|use|ensure|require)/;

/** `new Proxy({}, { get: (_, key) => key })`. */
function isKeyProxy(evaluator: Evaluation, { callee, args }: Call, frame: Frame | undefined): boolean {
    if (lastWord(callee) !== 'Proxy' || args.length !== 2) return false;
    const trap = propertyOf(evaluator, evaluator.value(args[1], frame), 'get');
    if (trap.kind !== 'closure' || trap.fn.returns.length === 0) return false;
    // `String(key)` is lowered to `'' + key`.
    const keys = trap.fn.returns.map((each) => {
        const isText = each.kind === 'operation' && each.left.kind === 'literal' && each.left.value === '';
        return asParameter(isText ? each.right : each);
    });
    return keys.every((each) => each !== undefined && each === trap.fn.parameters[1]);
}

function construct(evaluator: Evaluation, call: Call, type: Value, frame: Frame | undefined): Value {
    if (isClass(type)) return evaluator.made(type, call, frame);
    if (type.kind === 'foreign') return FOREIGN;
    return isKeyProxy(evaluator, call, frame) ? { kind: 'own-keys' } : UNKNOWN;
}

function resultOf(evaluator: Evaluation, call: Call, callee: Value, frame: Frame | undefined): Value {
    if (callee.kind === 'foreign') return FOREIGN;
    const makesBus = callee.kind === 'emitter-package' || (callee.kind === 'runtime' && callee.name === 'createBus');
    if (makesBus) return evaluator.made(callee, call, frame);
    if (callee.kind !== 'closure') return engineResult(callee, outerWord(call.callee) ?? '') ?? UNKNOWN;
    return mapOptions(evaluator.invoke(callee, evaluator.argumentsOf(call.args, frame), { call, frame }), (result) => {
        // What a factory makes and does not keep goes by the name under which its caller keeps it.
        const made = result.kind === 'object' ? result.made : undefined;
        if (result.kind !== 'object' || !made || made.site.label !== undefined || call.label === undefined) return result;
        return { ...result, made: { ...evaluator.made(result.of, call, frame).made!, call: made.call, frame: made.frame } };
    });
}

function classNamed({ store }: Evaluation, name: string): Value {
    const found = store.scriptsWith(KEYS.defines(name)).flatMap(({ classes }) => classes.filter((each) => each.name === name));
    return found.length === 1 ? found[0] : UNKNOWN;
}

/** An object of the class that the call's first argument, or its type argument, asks for. */
function askedFor(evaluator: Evaluation, { args, typeArgument }: Call, word: string, frame: Frame | undefined): Value {
    const takesClass = args.length > 0 && (FINDS_BY_CLASS.test(word) || SINGLETON.test(word));
    const first = takesClass ? evaluator.value(args[0], frame) : UNKNOWN;
    const type = first.kind === 'name' && word.includes('Component') ? classNamed(evaluator, String(first.value)) : first;
    return isClass(type) ? { kind: 'object', of: type } : evaluator.value(typeArgument ?? UNKNOWN);
}

/** A generic function's result is often known only as some object of a base class. */
const isUnclear = (value: Value): boolean =>
    isVague(value) || (value.kind === 'object' && !value.made && value.of.kind === 'class');

/** `Object.values(Names)`. A numeric enum would give its members' names too. */
function valuesOf(evaluator: Evaluation, { callee, args }: Call, frame: Frame | undefined): Value | undefined {
    if (callee.kind !== 'member' || callee.key !== 'values' || lastWord(callee.object) !== 'Object') return undefined;
    const holder = evaluator.value(args[0] ?? UNKNOWN, frame);
    if (holder.kind !== 'literal-object' || holder.record.rest.length > 0) return UNKNOWN;
    const items = [...holder.record.members.keys()].map((key) => ({ expr: memberOf(args[0], key), frame }));
    const hasNumbers = items.some(({ expr }) => typeof (evaluator.value(expr, frame) as Name).value === 'number');
    return items.length === 0 || (holder.record.isEnum && hasNumbers) ? UNKNOWN : { kind: 'items', items };
}

export function evaluateCall(evaluator: Evaluation, call: Call, frame: Frame | undefined): Value {
    const values = valuesOf(evaluator, call, frame);
    if (values) return values;
    const callee = evaluator.value(call.callee, frame);
    if (call.form === 'bind') return call.args.length === 0 ? callee : UNKNOWN;
    if (call.form === 'new') return mapOptions(callee, (type) => construct(evaluator, call, type, frame));
    const result = mapOptions(callee, (each) => resultOf(evaluator, call, each, frame));
    const word = outerWord(call.callee) ?? '';
    if (SINGLETON.test(word) && call.callee.kind === 'member') {
        const asked = askedFor(evaluator, call, word, frame);
        const type = asked.kind === 'object' && asked.of.kind === 'class' ? asked.of : evaluator.value(call.callee.object, frame);
        if (type.kind === 'class') return asSingleton(evaluator, type, result);
    }
    const asked = optionsOf(result).every(isUnclear) ? askedFor(evaluator, call, word, frame) : UNKNOWN;
    if (asked.kind !== 'object') return result;
    return word.startsWith('getComponents') ? { kind: 'objects', item: asked } : asked;
}
