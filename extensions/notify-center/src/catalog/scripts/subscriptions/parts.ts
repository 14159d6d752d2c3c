/** Turns the arguments of a call to an emitter into terms that can be compared. */
import { isEngineEvent, withEngineText } from '../buses/engine-events';
import { isFromEngine } from '../evaluate/engine';
import type { Evaluator } from '../evaluate/evaluator';
import { optionsOf, type Argument, type Value } from '../evaluate/values';
import { NOTHING, type Expr, type FunctionExpr } from '../facts';
import { isKeptForGood, standingOf } from './standing';
import type { Subject } from './subject';
import { isNewFunction, isOfSelf, NO_TARGET, originOf, OWN_NODE, SELF, type Spelling, type Term } from './terms';
import type { Emitter, EventName, Listener, ListenerVerb } from './types';

/** A loop over more names than this is taken for one over unknown names. */
const MAX_NAMES = 100;

const rootOf = (expr: Expr): Expr => (expr.kind === 'member' ? rootOf(expr.object) : expr);

/** The engine has several constants for one event, and all end in the same word. */
function nameOf(value: Value, { face, isNode, global }: ListenerVerb): EventName | undefined {
    const named = withEngineText(value);
    if (named.kind === 'external' && isFromEngine(named)) return { key: named.name, isExact: false, isConstant: true };
    if (named.kind !== 'name') return undefined;
    const text = String(named.value);
    const isListed = face?.bus !== undefined && !((isNode || global) && isEngineEvent(text, true));
    return { key: JSON.stringify(text), isExact: true, msg: isListed ? text : undefined };
}

export class Parts {
    constructor(private readonly evaluator: Evaluator, private readonly spelling: Spelling, private readonly subject?: Subject) {}

    emitter(receiver: Argument, { face, global, isNode = false, behaviour }: ListenerVerb): Emitter {
        const { evaluator, spelling, subject } = this;
        const key = spelling.of(receiver);
        const family = isNode ? 'nodes' : global ?? face?.emitter ?? face?.bus?.id;
        const common = { family, bus: face?.bus, isNode, isSelf: key === SELF, behaviour };
        // NotifyCenter is made nowhere in the project.
        const isLastingBus = !isNode && face?.bus && (face.isLasting || !face.bus.place);
        if (global || isLastingBus) return { ...common, key: family, isExact: true, life: 'lasting' };
        if ((isNode || !face) && isKeptForGood(evaluator, receiver)) return { ...common, key, isExact: false, life: 'lasting' };
        const standing = subject && standingOf(subject, spelling, receiver);
        const isOwn = standing !== undefined || this.isInMadeField(key);
        const property = `${SELF}.${standing?.property}`;
        const isExact = key !== undefined && [SELF, OWN_NODE, property, `${property}.node`].includes(key);
        const excludes = standing?.isBelow && !standing.property ? OWN_NODE : undefined;
        return { ...common, key, isExact, excludes, standing, life: isOwn ? 'own' : 'unknown' };
    }

    /** One for each name that it may be. */
    names(argument: Argument, verb: ListenerVerb): EventName[] {
        const { evaluator } = this;
        const value = evaluator.value(argument.expr, argument.frame);
        const options = optionsOf(value.kind === 'items' ? evaluator.itemsOf(value) : value);
        const names = options.flatMap((each) => nameOf(each, verb) ?? []);
        const isKnown = names.length === options.length && names.length <= MAX_NAMES;
        return isKnown ? names : [{ key: this.spelling.of(argument), isExact: false }];
    }

    listener(argument: Argument): Listener {
        const origin = originOf(argument);
        const { expr, frame } = origin;
        const value = this.evaluator.value(expr, frame);
        const fn = value.kind === 'closure' ? value.fn : undefined;
        const written = expr.kind === 'reference' && expr.variable?.within ? expr.variable.value ?? expr : expr;
        if (isNewFunction(written)) {
            const isKept = written !== expr || (expr.kind === 'call' ? expr.label : fn?.name) !== undefined;
            const fresh = isKept ? undefined : expr.kind === 'call' ? 'bind' : 'function';
            const isUnbound = written.kind === 'function' && !written.isArrow;
            const isOwn = this.usesSelf({ expr: written, frame });
            return { key: this.spelling.ofFunction(written), isExact: !isKept, isNew: true, fresh, fn, isUnbound, isOwn };
        }
        const key = this.spelling.of(origin);
        const isExact = key === SELF || this.isOneFunction(key);
        return { key, isExact, fn, isUnbound: fn !== undefined && this.isPlainMethod(origin, fn), isOwn: isOfSelf(key) };
    }

    target(argument: Argument): Term {
        const value = this.evaluator.value(argument.expr, argument.frame);
        if (value.kind === 'nothing') return NO_TARGET;
        const key = value === this.subject?.self ? SELF : this.spelling.of(argument);
        return { key, isExact: key === SELF || key === OWN_NODE || this.isOneFunction(key) };
    }

    /** The browser also takes the flag among options. */
    capture(argument: Argument): Term {
        const { expr, frame } = originOf(argument);
        const flag = expr.kind === 'record' && expr.rest.length === 0 ? expr.members.get('capture') ?? NOTHING : expr;
        const value = this.evaluator.value(flag, frame);
        const isOn = value.kind === 'flag' ? value.value : value.kind === 'nothing' ? false : undefined;
        return isOn === undefined ? { isExact: false } : { key: String(isOn), isExact: true };
    }

    /** Whether a key leads into a field that only ever holds what the object itself makes. */
    private isInMadeField(key = ''): boolean {
        const values = isOfSelf(key) ? this.subject?.valuesOf(key.split(/[.[(]/)[1]) ?? [] : [];
        return values.length > 0 && values.every((each) => each.kind === 'call' && each.form === 'new');
    }

    /** Whether a key is one of the object's methods, or a field that only ever holds a function of its own. */
    private isOneFunction(key = ''): boolean {
        const values = isOfSelf(key) ? this.subject?.valuesOf(key.slice(SELF.length + 1)) ?? [] : [];
        return values.length > 0 && values.every(isNewFunction);
    }

    /** Whether it is taken from its object as it was declared, with nothing that could have bound it. */
    private isPlainMethod({ expr }: Argument, { role, isArrow, isStatic, owner, name = '', path }: FunctionExpr): boolean {
        if (expr.kind !== 'member' || expr.key !== name || role !== 'method' || isArrow) return false;
        if (owner?.kind === 'class' && owner[isStatic ? 'statics' : 'fields'].get(name)?.isDecorated) return false;
        const isAssigned = this.evaluator.store.facts(path)?.stores.some(({ key }) => key === name);
        return !isAssigned && !this.subject?.writesTo(name).length;
    }

    /** A function may reach the object through `const self = this`. */
    private usesSelf({ expr, frame }: Argument): boolean {
        const isSelf = (part?: Expr): boolean => part !== undefined && isOfSelf(this.spelling.of({ expr: part, frame }));
        if (expr.kind === 'call') return isSelf(expr.thisArg) || isSelf(expr.callee);
        if (expr.kind !== 'function') return false;
        const { calls, stores, tests, returns } = expr;
        const used = [...calls.flatMap(({ callee, args }) => [callee, ...args]), ...stores.map(({ object }) => object)];
        return [...used, ...tests, ...returns].map(rootOf).some(isSelf);
    }
}
