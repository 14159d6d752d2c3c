import { groupBy } from '../../multi-map';
import type { Evaluator } from '../evaluate/evaluator';
import { isNodeClass } from '../evaluate/engine';
import type { Instance, Value } from '../evaluate/values';
import type { Call, ClassExpr, Expr, Field, FunctionExpr } from '../facts';
import { oncePerScript } from '../once-per-script';
import { unlabelled } from '../words';
import type { Phase } from './types';

const PHASES = new Map<string | undefined, Phase>([
    ['__preload', 'load'], ['onLoad', 'load'], ['start', 'load'], ['onEnable', 'enable'], ['update', 'update'],
    ['lateUpdate', 'update'], ['onDisable', 'disable'], ['onDestroy', 'destroy'],
]);

/** Of the engine's classes that games extend, these are the few that are no components. */
const PLAIN_CLASSES = /^(Event\w*|Asset|CCObject|System|Pool|NodePool|Vec\d|\w+Stage|\w+Flow|\w+Pipeline)$/;

const isComponentClass = (root: Value | undefined): boolean =>
    root?.kind === 'engine' && !isNodeClass(root) && !PLAIN_CLASSES.test(root.name);

const COMPUTED = '[]';
const ownWritesIn = oncePerScript(({ stores }) => groupBy(stores, ({ object, key, effect }) =>
    (effect === 'assign' && object.kind === 'this' ? key ?? COMPUTED : undefined)));

/** The object whose subscriptions are being looked at: one of a class, with all that it inherits. */
export class Subject {
    readonly self: Instance;
    /** The class itself, and then those above it. */
    readonly classes: ClassExpr[];
    readonly isComponent: boolean;
    /** What such a component's onEnable adds to a bus of ours ends at its next disable. */
    readonly isMsgListener: boolean;
    /** It inherits from code that cannot be read, which may remove anything. */
    readonly isOpen: boolean;
    readonly calls: Call[];

    constructor(private readonly evaluator: Evaluator, readonly type: ClassExpr) {
        const { classes, root } = evaluator.hierarchy.ancestry(type);
        this.self = { kind: 'object', of: type };
        this.classes = classes;
        this.isOpen = root !== undefined && root.kind !== 'engine' && root.kind !== 'runtime-class';
        const isKnownComponent = root?.kind === 'runtime-class' ? root.type.component !== undefined : isComponentClass(root);
        this.isComponent = isKnownComponent || (this.isOpen && type.isCcclass);
        this.isMsgListener = root?.kind === 'runtime-class' && root.type.name === 'MsgListener';
        this.calls = classes.flatMap(({ calls }) => calls);
    }

    field(key: string): Field | undefined {
        return this.classes.find(({ fields }) => fields.has(key))?.fields.get(key);
    }

    /** Whether an expression is `this.method`, bound or not. */
    isMethod(expr: Expr | undefined): boolean {
        const method = expr?.kind === 'call' && expr.form === 'bind' ? expr.callee : expr;
        if (method?.kind !== 'member' || method.object.kind !== 'this' || typeof method.key !== 'string') return false;
        return this.field(method.key)?.value.kind === 'function';
    }

    /** What its classes assign to one of its fields. With no key, what they assign under a computed one. */
    writesTo(key: string | undefined): Expr[] {
        const scripts = new Set(this.classes.map(({ path }) => this.evaluator.store.facts(path)!));
        return [...scripts].flatMap((facts) => ownWritesIn(facts).get(key ?? COMPUTED) ?? []).map(({ value }) => value);
    }

    /** What a field starts as and what is assigned to it, other than null. */
    valuesOf(key = ''): Expr[] {
        const field = this.field(key);
        return [...(field ? [unlabelled(field.value)] : []), ...this.writesTo(key)].filter(({ kind }) => kind !== 'nothing');
    }

    /** Its methods, without those that another overrides, and its constructors. */
    methods(): FunctionExpr[] {
        const keys = new Set(this.classes.flatMap(({ fields }) => [...fields.keys()]));
        const values = [...keys].map((key) => unlabelled(this.field(key)!.value));
        const constructors = this.classes.flatMap(({ construct }) => construct ?? []);
        return [...constructors, ...values.filter((each) => each.kind === 'function')];
    }

    phaseOf({ name, role }: FunctionExpr): Phase {
        if (!this.isComponent) return 'other';
        return role === 'constructor' ? 'load' : PHASES.get(name) ?? 'other';
    }
}
