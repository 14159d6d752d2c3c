/** Where a saved component's own code ties one of its methods to a node of the same scene or prefab. */
import { withEngineText } from '../scripts/buses/engine-events';
import type { Classes, Lineage } from '../scripts/classes';
import type { Evaluator } from '../scripts/evaluate/evaluator';
import type { Call, ClassExpr, Expr, Member, Store } from '../scripts/facts';
import { asParameter, lastWord, methodAround } from '../scripts/words';
import type { LiveComponent, LiveNode } from './live-tree';

/** A listener for a node's event, or an EventHandler that is pushed onto a list such as `clickEvents`. */
type Tie = { node: LiveNode | undefined; method: string | undefined } & ({ event: string } | { list: string; data?: string });

export type CodeBinding = Tie & { call: Call };

/** Constants may name each other in a circle. */
const MAX_STEPS = 20;
const LIFECYCLE = ['__preload', 'onLoad', 'onEnable', 'start'];
const CHILD_LOOKUPS = ['find', 'getChildByName', 'getChildByPath'];

/** What a cast or an unchanging local variable stands for. */
function plain(start: Expr): Expr {
    let expr = start;
    for (let step = 0; step < MAX_STEPS; step++) {
        const variable = expr.kind === 'reference' ? expr.variable : undefined;
        if (expr.kind === 'cast') expr = expr.value;
        else if (variable?.value && variable.writes.length === 0) expr = variable.value;
        else break;
    }
    return expr;
}

function ownKeyOf(expr: Expr): string | undefined {
    return expr.kind === 'member' && typeof expr.key === 'string' && plain(expr.object).kind === 'this' ? expr.key : undefined;
}

/** `this.buy`, `this.buy.bind(this)` or `() => this.buy()`. With arguments of its own it may be meant as another call. */
function methodOf(written: Expr): string | undefined {
    const listener = plain(written);
    if (listener.kind === 'call' && listener.form === 'bind' && listener.args.length === 0) return ownKeyOf(listener.callee);
    if (listener.kind !== 'function') return ownKeyOf(listener);
    const [only, ...others] = listener.calls;
    const isPassedOn = only && others.length === 0 && only.guards.length === 0 && only.args.every(asParameter);
    return isPassedOn ? ownKeyOf(only.callee) : undefined;
}

class BindingReader {
    private readonly stores: Store[];

    constructor(
        private readonly evaluator: Evaluator,
        private readonly self: LiveComponent,
        private readonly types: ClassExpr[],
    ) {
        const members = types.flatMap(({ fields }) => [...fields.values()]);
        this.stores = members.flatMap(({ value }) => (value.kind === 'function' ? value.stores : []));
    }

    read(): CodeBinding[] {
        return this.types.flatMap(({ calls }) => calls).flatMap((call) => {
            const tie = this.listenerAddedBy(call) ?? this.handlerPushedBy(call);
            return tie ? [{ ...tie, call }] : [];
        });
    }

    private listenerAddedBy({ callee, args }: Call): Tie | undefined {
        if (callee.kind !== 'member' || callee.key !== 'on' || args.length < 2) return undefined;
        const node = this.nodeOf(callee.object);
        const event = node && this.textOf(args[0]);
        return event === undefined ? undefined : { node, method: methodOf(args[1]), event };
    }

    private handlerPushedBy({ callee, args, within }: Call): Tie | undefined {
        if (callee.kind !== 'member' || callee.key !== 'push' || args.length !== 1) return undefined;
        const list = plain(callee.object);
        if (list.kind !== 'member' || typeof list.key !== 'string') return undefined;
        const given = (key: string): Expr | undefined =>
            within?.stores.find((store) => store.key === key && plain(store.object) === plain(args[0]))?.value;
        const [target, method, data] = ['target', 'handler', 'customEventData'].map(given);
        if (!method || this.nodeOf(target) !== this.self.node) return undefined;
        const node = this.nodeOf(list.object);
        return { node, method: this.textOf(method), list: list.key, data: data ? this.textOf(data) : '' };
    }

    private textOf(expr: Expr): string | undefined {
        const value = withEngineText(this.evaluator.value(expr));
        return value.kind === 'name' ? String(value.value) : undefined;
    }

    /** The saved node that an expression is, or whose component it is. */
    private nodeOf(written: Expr | undefined, steps = 0): LiveNode | undefined {
        if (!written || steps > MAX_STEPS) return undefined;
        const expr = plain(written);
        const from = (inner: Expr | undefined): LiveNode | undefined => this.nodeOf(inner, steps + 1);
        if (expr.kind === 'this') return this.self.node;
        if (expr.kind === 'member' && expr.key === 'node') return from(expr.object);
        const property = ownKeyOf(expr);
        if (property !== undefined) {
            const assigned = this.valuesAssignedTo(property);
            if (assigned.length === 0) return this.self.references.get(property);
            return assigned.length === 1 ? from(assigned[0]) : undefined;
        }
        if (expr.kind !== 'call' || expr.args.length === 0) return undefined;
        const { callee, args } = expr;
        const word = lastWord(callee) ?? '';
        const receiver = callee.kind === 'member' ? callee.object : undefined;
        if (word === 'getComponent') return from(receiver);
        const path = CHILD_LOOKUPS.includes(word) ? this.textOf(args[0]) : undefined;
        return path ? from(word === 'find' ? args[1] : receiver)?.find(path) : undefined;
    }

    private valuesAssignedTo(property: string): Expr[] {
        const stores = this.stores.filter(({ object, key }) => object.kind === 'this' && key === property);
        return stores.map(({ value }) => value).filter(({ kind }) => kind !== 'nothing');
    }
}

class ComponentCode {
    readonly bindings: CodeBinding[];
    private readonly lineage: Lineage | undefined;
    private properties: Member[] | undefined;

    constructor(private readonly classes: Classes, component: LiveComponent) {
        this.lineage = classes.byId(component.type);
        this.bindings = new BindingReader(classes.evaluator(), component, this.lineage?.classes ?? []).read();
    }

    /** Whether a binding's call can run, in a class that never looks at the saved list. One that does may test or empty it. */
    addsBlindly(call: Call, list: string): boolean {
        const properties = this.properties ??= this.classes.propertiesNamedBy(this.lineage!);
        const pushes = properties.filter(({ key, object }) => key === 'push' && object.kind === 'member' && object.key === list);
        if (properties.filter(({ key }) => key === list).length > pushes.length) return false;
        const method = methodAround(call.within)?.name ?? '';
        return LIFECYCLE.includes(method) || properties.some(({ key }) => key === method)
            || this.classes.isCalledWithArguments(method);
    }
}

/** Many buttons may call one component. Each analysis makes its own live components, so nothing here goes out of date. */
const known = new WeakMap<LiveComponent, ComponentCode>();

export function codeOf(classes: Classes, component: LiveComponent): ComponentCode {
    if (!known.has(component)) known.set(component, new ComponentCode(classes, component));
    return known.get(component)!;
}
