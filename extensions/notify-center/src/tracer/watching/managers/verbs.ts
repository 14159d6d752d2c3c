/** Works out which of a hand-written manager's methods do what, from their names. */
import type { WatchOptions } from '../../../../assets/watch';
import { type UsualVerb, verbOnBus } from '../../../catalog/usual-verbs';
import type { Problem } from '../../../wire/problems';
import { isEngineClass } from '../../engine-objects';
import { isObject, ownValue } from '../../reflection';

const VERBS: UsualVerb[] = ['once', 'on', 'emit', 'off'];
const MAX_LISTED = 30;

export interface Verbs {
    /** By the name of the method. */
    all: Map<string, UsualVerb>;
    /** The method that the user named for sending. */
    namedEmit: string | undefined;
}

/** On a manager that also has a socket, these write to it. */
export function mayReachServer(method: string): boolean {
    return /^[_$]*(send|post)/i.test(method);
}

/** Beside a verb of the same kind, these are most likely something else: `send(packet)`, or the handler `onMessage(data)`. */
function isSecondChoice(method: string): boolean {
    return /^[_$]*(send|on(message|msg|event|notification|notice)$)/i.test(method);
}

export function findVerbs(manager: object, options: WatchOptions): Verbs | Omit<Problem, 'subject'> {
    const names = methodsOf(manager);
    const named = (verb: UsualVerb): string[] => ([] as string[]).concat(options[verb] ?? []);
    const given = ([] as string[]).concat(...VERBS.map(named));
    const unknown = given.find((name) => !names.includes(name));
    if (unknown !== undefined) return { code: 'no-such-method', detail: String(unknown) };

    const methodsFor = (verb: UsualVerb): string[] => {
        const usual = names.filter((name) => verbOnBus(name) === verb && !given.includes(name));
        if (options[verb] !== undefined) return named(verb);
        return usual.every(isSecondChoice) ? usual : usual.filter((name) => !isSecondChoice(name));
    };
    const missing = (['on', 'emit'] as const).filter((verb) => methodsFor(verb).length === 0);
    const prototype = typeof manager === 'function' && ownValue(manager, 'prototype');
    const hasInstances = isObject(prototype) && methodsOf(prototype).length > 0;
    const listed = names.slice(0, MAX_LISTED).join(', ');
    if (missing.length === 2 && hasInstances) return { code: 'needs-instance', detail: '' };
    if (missing.length > 0) return { code: missing[0] === 'on' ? 'no-on' : 'no-emit', detail: listed };

    const all = new Map<string, UsualVerb>();
    VERBS.forEach((verb) => methodsFor(verb).forEach((name) => all.set(name, verb)));
    const isWritable = (name: string): boolean =>
        Object.getOwnPropertyDescriptor(manager, name)?.writable ?? Object.isExtensible(manager);
    if (!Array.from(all.keys()).every(isWritable)) return { code: 'frozen', detail: '' };
    return { all, namedEmit: named('emit')[0] };
}

/** The manager and its prototypes. A static field may be inherited, too. */
export function holdersOf(manager: object): object[] {
    const holders: object[] = [];
    const isBuiltIn = (each: object): boolean => each === Object.prototype || each === Function.prototype || isEngineClass(each);
    for (let each = manager; each && !isBuiltIn(each); each = Object.getPrototypeOf(each)) holders.push(each);
    return holders;
}

/** A class that the manager keeps in a field is none, and a wrapper could not stand in for it. */
function isMethod(value: unknown): boolean {
    const prototype = typeof value === 'function' && Object.getOwnPropertyDescriptor(value, 'prototype');
    return prototype === undefined || (!!prototype && !!prototype.writable && Object.keys(prototype.value ?? {}).length === 0);
}

function methodsOf(manager: object): string[] {
    const ownMethods = (holder: object): string[] => Object.getOwnPropertyNames(holder)
        .filter((name) => name !== 'constructor' && isMethod(ownValue(holder, name)));
    return Array.from(new Set(([] as string[]).concat(...holdersOf(manager).map(ownMethods))));
}
