/** What `holder.key` is, for each kind of holder. */
import { isNumeric } from '../../patterns';
import { usualRole } from '../buses/verbs';
import { NOTHING, UNKNOWN, type ClassExpr, type Field, type RecordExpr, type Reference } from '../facts';
import { KEYS } from '../keys';
import { ENGINE } from '../runtime-api';
import { SINGLETON } from '../words';
import { engineProperty, isEngine } from './engine';
import type { Evaluation } from './evaluation';
import {
    either, FOREIGN, heldIn, isData, isVague, keyAsName, mapOptions, optionsOf, UNKNOWN_ARGUMENTS, withoutData, type Frame,
    type Instance, type RecordValue, type Value,
} from './values';
import { isFilled, writesTo, writesToGlobal } from './writes';

const GLOBAL: Value = { kind: 'global' };
const GLOBAL_OBJECTS = new Set(['window', 'globalThis', 'global', 'self']);
const PLATFORM_OBJECTS = new Set([
    'document', 'console', 'process', 'navigator', 'WebSocket', 'XMLHttpRequest', 'Worker', 'EventTarget', 'wx', 'tt', 'Editor',
]);

/** What a property starts as, together with what is assigned to it. */
function withWrites(evaluator: Evaluation, holder: Value, key: string, initial: Value): Value {
    return evaluator.unlessCircular(holder.kind === 'object' ? holder.of : holder, key, () => {
        const own = writesTo(evaluator, holder, key, 'own');
        const values = [initial, ...own.values];
        const soFar = either(values);
        // Once it is known to be an object, another script is unlikely to put a different one there.
        if (!isData(soFar) && !optionsOf(soFar).every(isVague)) return soFar;
        const others = writesTo(evaluator, holder, key, 'others');
        const given = [...values, ...others.values].filter(({ kind }) => kind !== 'nothing');
        const mayChange = given.length > 1 || (holder.kind === 'object' && (own.isUnsure || others.isUnsure));
        return mayChange ? withoutData(either(given)) : either(given);
    });
}

function missing(holder: string, key: string, others: Iterable<string>): Value {
    const known = [...others];
    return known.length > 0 ? { kind: 'missing', holder, key, others: known } : UNKNOWN;
}

/** An enum also leads from each number to its member's name. */
function nameOfNumber(evaluator: Evaluation, { members }: RecordExpr, key: string): Value {
    for (const [name, member] of members) {
        const value = evaluator.value(member);
        if (value.kind === 'name' && value.value === Number(key)) return keyAsName(name);
    }
    return UNKNOWN;
}

/** Undefined where it is known not to have the key. */
function declaredIn(evaluator: Evaluation, holder: RecordValue, key: string): Value | undefined {
    const { record, frame } = holder;
    const own = record.members.get(key);
    const declared = own && evaluator.bound(evaluator.value(own, frame), holder);
    if (declared?.kind === 'closure' && declared.fn.role === 'getter') return evaluator.invoke(declared, UNKNOWN_ARGUMENTS);
    if (declared) return declared;
    for (const spread of record.rest) {
        const other = evaluator.value(spread, frame);
        const value = other.kind === 'literal-object' ? declaredIn(evaluator, other, key) : UNKNOWN;
        if (value) return value;
    }
    return undefined;
}

function ofRecord(evaluator: Evaluation, holder: RecordValue, key: string): Value {
    const { label, frozen, isEnum, members } = holder.record;
    if (isEnum && isNumeric(key)) return nameOfNumber(evaluator, holder.record, key);
    const declared = declaredIn(evaluator, holder, key);
    if (frozen) return declared ?? missing(label, key, members.keys());
    const value = withWrites(evaluator, holder, key, declared ?? NOTHING);
    if (value.kind !== 'nothing' && !isData(value)) return value;
    if (label && isFilled(evaluator, holder.record)) return value.kind === 'nothing' ? UNKNOWN : withoutData(value);
    return value.kind === 'nothing' && !declared && label ? missing(label, key, members.keys()) : value;
}

/** What a subclass could answer differently is no name to rely on. */
export function unlessOverridden({ hierarchy }: Evaluation, self: Value | undefined, value: Value): Value {
    const isOpen = self?.kind === 'object' && !self.made && self.of.kind === 'class' && isData(value);
    return isOpen && hierarchy.hasChildren(self.of as ClassExpr) ? withoutData(value) : value;
}

/** Of a node or a component, the class is all that matters. */
function isKnownByType({ hierarchy }: Evaluation, type: Value): boolean {
    const root = type.kind === 'object' ? hierarchy.ancestry(type.of).root : undefined;
    return root?.kind === 'engine' && !isEngine(root, 'EventTarget');
}

function ofField(evaluator: Evaluation, holder: ClassExpr | Instance, owner: ClassExpr, key: string, field: Field): Value {
    const { value: expr, annotation, isDecorated } = field;
    let frame: Frame | undefined = { owner, self: holder };
    if (expr.kind === 'function') {
        const closure = { kind: 'closure' as const, fn: expr, frame: undefined, self: holder };
        return expr.role === 'getter' ? evaluator.invoke(closure, UNKNOWN_ARGUMENTS) : closure;
    }
    const type = annotation && evaluator.value(annotation, frame);
    if (type && isKnownByType(evaluator, type)) return heldIn(expr, type);
    if (expr.kind === 'parameter' && holder.kind === 'object') frame = evaluator.hierarchy.construction(holder).frames.get(owner);
    const value = withWrites(evaluator, holder, key, evaluator.bound(evaluator.value(expr, frame), holder));
    const isOpen = isDecorated || (holder.kind === 'class' && isData(value) && isFilled(evaluator, owner));
    // A field that nothing is seen to set may still be set in a way that cannot be seen.
    const held = value.kind === 'nothing' ? UNKNOWN : isOpen ? withoutData(value) : unlessOverridden(evaluator, holder, value);
    return heldIn(expr, evaluator.orType(held, annotation, { owner, self: holder }));
}

/** `from` is where the search starts: the class itself, or for `super` its base. */
export function ofClassOrObject(evaluator: Evaluation, holder: ClassExpr | Instance, key: string, from: Value): Value {
    const table = holder.kind === 'class' ? 'statics' : 'fields';
    // Looking in the class itself first saves parsing its ancestors.
    if (from.kind === 'class' && from[table].has(key)) return ofField(evaluator, holder, from, key, from[table].get(key)!);
    const { classes, root } = evaluator.hierarchy.ancestry(from);
    const owner = classes.find((each) => each[table].has(key));
    if (owner) return ofField(evaluator, holder, owner, key, owner[table].get(key)!);
    const known = holder.kind === 'object' ? engineProperty(root, key) : undefined;
    if (known) return known;
    if (root && !isVague(root) && root.kind !== 'interface') return { kind: 'external', of: holder, name: key };
    const value = classes.length > 0 ? withWrites(evaluator, holder, key, NOTHING) : NOTHING;
    if (value.kind !== 'nothing') return value;
    const isWhole = holder.kind === 'class' && !root && !isFilled(evaluator, holder);
    return isWhole ? missing(holder.label, key, classes.flatMap(({ statics }) => [...statics.keys()])) : UNKNOWN;
}

/**
 * A base class that makes the one object of each subclass does so in ways that cannot all be followed. The word is enough.
 * `type` is the class that was asked.
 */
export function asSingleton({ hierarchy }: Evaluation, type: ClassExpr, value: Value): Value {
    const options = optionsOf(value).filter((option) => !isVague(option));
    const isOfAncestor = (option: Value): boolean => option.kind === 'object' && hierarchy.inherits(type, option.of);
    const exact = options.find((option) => option.kind === 'object' && option.made && option.of === type);
    if (options.every(isOfAncestor)) return { kind: 'object', of: type, ...(exact as Instance | undefined), isSingleton: true };
    return either(options);
}

/** Plain scripts can only reach our bus as a global, and its name is ours alone. */
export function ofGlobal(evaluator: Evaluation, key: string): Value {
    if (key === 'NotifyCenter') return { kind: 'runtime', name: key };
    if (key === ENGINE) return { kind: 'module', path: ENGINE };
    if (GLOBAL_OBJECTS.has(key)) return GLOBAL;
    if (PLATFORM_OBJECTS.has(key)) return FOREIGN;
    const [generated] = [...evaluator.store.pathsWith(KEYS.makesGlobal(key))].sort();
    if (generated) return evaluator.exported(generated, key);
    const value = withWrites(evaluator, GLOBAL, key, NOTHING);
    return value.kind === 'nothing' ? UNKNOWN : value;
}

export function ofUnknownGlobal(evaluator: Evaluation, global: Reference, key: string): Value | undefined {
    const value = evaluator.unlessCircular(GLOBAL, `${global.name}.${key}`, () => {
        const values = writesToGlobal(evaluator, global, key);
        return values.length > 1 ? withoutData(either(values)) : either(values);
    });
    return isVague(value) ? undefined : value;
}

export function propertyOf(evaluator: Evaluation, holder: Value, key: string): Value {
    switch (holder.kind) {
        case 'either':
            return mapOptions(holder, (option) => propertyOf(evaluator, option, key));
        case 'module':
            return evaluator.exported(holder.path, key);
        case 'global':
            return ofGlobal(evaluator, key);
        case 'own-keys':
            return keyAsName(key);
        case 'literal-object':
            return ofRecord(evaluator, holder, key);
        case 'class': {
            if (key === 'name' && !holder.statics.has(key)) return keyAsName(holder.label);
            const value = ofClassOrObject(evaluator, holder, key, holder);
            return SINGLETON.test(key) ? asSingleton(evaluator, holder, value.kind === 'external' ? UNKNOWN : value) : value;
        }
        case 'object':
            return ofClassOrObject(evaluator, holder, key, holder.of);
        case 'items':
            return holder.items[Number(key)] ? evaluator.argument(holder, Number(key)) : UNKNOWN;
        case 'objects':
            return isNumeric(key) ? holder.item : UNKNOWN;
        case 'foreign':
        case 'nothing':
            return holder;
        case 'missing':
            return engineProperty(undefined, key) ?? (holder.isExport ? holder : UNKNOWN);
        case 'external':
            return engineProperty(undefined, key) ?? { kind: 'external', of: holder, name: key };
        case 'emitter-package':
            // It may export a class or a factory under any name, or be a bus itself.
            return usualRole(key) ? { kind: 'external', of: holder, name: key } : holder;
        case 'engine':
        case 'runtime':
        case 'tagged':
            return { kind: 'external', of: holder, name: key };
        default:
            return engineProperty(undefined, key) ?? UNKNOWN;
    }
}
