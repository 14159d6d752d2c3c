/** Turns the arguments of a call to an emitter into terms that can be compared. */
import { withEngineText } from '../buses/engine-events';
import { isFromEngine } from '../evaluate/engine';
import type { Evaluator } from '../evaluate/evaluator';
import { optionsOf, type Argument, type Value } from '../evaluate/values';
import { NOTHING, type Expr, type FunctionExpr } from '../facts';
import { unlabelled, type Subject } from './subject';
import { isNewFunction, isOfSelf, NO_TARGET, originOf, SELF, type Spelling, type Term } from './terms';
import type { Emitter, EventName, Listener } from './types';
import type { ListenerVerb } from './verbs';

/** A loop over more names than this is taken for one over unknown names. */
const MAX_NAMES = 100;
const OWN_NODE = `${SELF}.node`;
const BELOW_OWN_NODE = /^this(\.node)?(\.(node|children|getChildBy\w+\([^()]*\)|getComponent\w*\([^()]*\))|\[[^[\]]*\]|\.\d+)*$/;
const FIELD = /^this\.([^.([]+)(\.node)?$/;

const rootOf = (expr: Expr): Expr => (expr.kind === 'member' ? rootOf(expr.object) : expr);

export class Parts {
    constructor(private readonly evaluator: Evaluator, private readonly spelling: Spelling, private readonly subject?: Subject) {}

    emitter(receiver: Argument, { face, global, isNode = false, behaviour }: ListenerVerb): Emitter {
        const spelt = this.spelling.of(receiver);
        const bus = isNode ? undefined : face?.bus;
        const family = isNode ? 'nodes' : global ?? bus?.id;
        const label = global ?? bus?.name ?? spelt ?? '';
        const common = { family, label, bus: face?.bus, isNode, behaviour };
        const isOurs = bus !== undefined && bus.place === undefined;
        if (global || isOurs || (bus ? face!.isLasting : this.isLasting(receiver))) {
            return { ...common, key: family ?? spelt, isExact: family !== undefined, life: 'lasting' };
        }
        const field = this.subject?.field(FIELD.exec(spelt ?? '')?.[1] ?? '');
        const isExact = spelt === SELF || spelt === OWN_NODE || (isNode && field?.isDecorated === true);
        return { ...common, key: spelt, isExact, life: this.isOwn(receiver, spelt) ? 'own' : 'unknown' };
    }

    /** One for each name that it may be. */
    names(argument: Argument): EventName[] {
        const { evaluator } = this;
        const value = evaluator.value(argument.expr, argument.frame);
        const options = optionsOf(value.kind === 'items' ? evaluator.itemsOf(value) : value);
        const names = options.flatMap((each) => this.name(each) ?? []);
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
            const key = written === expr ? undefined : this.spelling.of(origin);
            return { key, isExact: !isKept, fresh, fn, isUnbound, isOwn: this.usesSelf({ expr: written, frame }) };
        }
        const key = this.spelling.of(origin);
        const member = expr.kind === 'member' && typeof expr.key === 'string' && key === `${SELF}.${expr.key}` ? expr.key : '';
        const field = this.subject?.field(member);
        if (field) {
            const writes = this.subject!.writesTo(member);
            const values = [unlabelled(field.value), ...writes].filter((each) => each.kind !== 'nothing');
            const isUnbound = fn?.role === 'method' && !fn.isArrow && writes.length === 0 && !field.isDecorated;
            return { key, isExact: values.length > 0 && values.every(isNewFunction), fn, isUnbound, isOwn: true };
        }
        const isStatic = fn?.role === 'method' && fn.isStatic && !fn.isArrow && this.isNeverAssigned(fn);
        return { key, isExact: false, fn, isUnbound: isStatic, isOwn: isOfSelf(key) };
    }

    target(argument: Argument): Term {
        const value = this.evaluator.value(argument.expr, argument.frame);
        if (value.kind === 'nothing') return NO_TARGET;
        const key = value === this.subject?.self ? SELF : this.spelling.of(argument);
        return { key, isExact: key === SELF || key === OWN_NODE || (isOfSelf(key) && value.kind === 'closure') };
    }

    capture({ expr, frame }: Argument = { expr: NOTHING, frame: undefined }): Term {
        const value = this.evaluator.value(expr, frame);
        const isOn = value.kind === 'flag' ? value.value : value.kind === 'nothing' ? false : undefined;
        return isOn === undefined ? { isExact: false } : { key: String(isOn), isExact: true };
    }

    /** The engine has several constants for one event, and all end in the same word. */
    private name(value: Value): EventName | undefined {
        const named = withEngineText(value);
        if (named.kind === 'name') {
            return { key: JSON.stringify(`${named.value}`), isExact: true, msg: named === value ? `${named.value}` : undefined };
        }
        return named.kind === 'external' && isFromEngine(named) ? { key: named.name, isExact: false, isConstant: true } : undefined;
    }

    private isLasting({ expr, frame }: Argument): boolean {
        const value = this.evaluator.value(expr, frame);
        if (value.kind !== 'object') return false;
        const { root } = this.evaluator.hierarchy.ancestry(value.of);
        return root === undefined && (value.isSingleton === true || value.made?.site.lifetime === 'program');
    }

    /** What the inspector puts in a field is nearly always below the component, and what a field makes goes with it. */
    private isOwn({ expr, frame }: Argument, spelt = ''): boolean {
        const key = /^this\.(?!node\b)([^.([]+)/.exec(spelt)?.[1];
        const field = key === undefined ? undefined : this.subject?.field(key);
        if (!field) return BELOW_OWN_NODE.test(spelt);
        const value = this.evaluator.value(expr, frame);
        if (field.isDecorated || (value.kind === 'object' && value.made?.holder === this.subject!.self)) return true;
        const writes = this.subject!.writesTo(key).filter(({ kind }) => kind !== 'nothing');
        return writes.length > 0 && writes.every((each) => BELOW_OWN_NODE.test(this.spelling.inSelf(each) ?? ''));
    }

    private isNeverAssigned({ path, name }: FunctionExpr): boolean {
        return !this.evaluator.store.facts(path)?.stores.some(({ key }) => key === name);
    }

    /** A function may reach the object through `const self = this`. */
    private usesSelf({ expr, frame }: Argument): boolean {
        const isSelf = (part: Expr | undefined): boolean => part !== undefined && isOfSelf(this.spelling.of({ expr: part, frame }));
        if (expr.kind === 'call') return isSelf(expr.thisArg) || isSelf(expr.callee);
        if (expr.kind !== 'function') return false;
        const holders = [...expr.calls.flatMap(({ callee, args }) => [callee, ...args]), ...expr.stores.map(({ object }) => object)];
        return [...holders, ...expr.tests, ...expr.returns].map(rootOf).some(isSelf);
    }
}
