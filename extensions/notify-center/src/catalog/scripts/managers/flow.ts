/** Follows the values in one function, and in the helpers that it hands them to, and notes their effects. */
import type { Call, ClassExpr, Expr, FunctionExpr, Lookup, Member, Parameter, Store, Variable } from '../facts';
import { flat, flatMap } from '../flat-map';
import { COLLECTION_METHODS, isInside } from '../words';
import { noEffects, type Effects } from './effects';
import type { Surroundings } from './surroundings';
import {
    derivedFrom, entryOf, isGiven, isInTable, NAMED_METHOD, stepInto, TrailSet, withItems, type InTable, type Made, type Trail,
    type Visit,
} from './trails';

/** A manager's verb takes two rounds, a few helpers and some hundred steps. */
const MAX_ROUNDS = 4;
const MAX_DEPTH = 5;
const MAX_HELPER_CALLS = 40;
const MAX_NESTING = 100;
const MAX_STEPS = 6000;

const COUNTS = new Set(['length', 'size']);
const GIVES_POSITION = new Set(['indexOf', 'lastIndexOf']);
const SEARCHES = new Set([...GIVES_POSITION, 'includes']);
const GIVES_NO_ITEM = new Set(['has', 'includes', 'some', 'every', 'findIndex', 'hasOwnProperty', 'delete', 'push', 'forEach']);

/** What is known of one visit. `values` lasts for a round. */
interface Notes {
    made: Map<Expr, Made>;
    helpers: Map<Call | Member, Map<FunctionExpr, Visit>>;
    values: Map<Expr | Variable | Visit, Trail[]>;
}

function methodOf({ callee, isIndirect }: Call): string | undefined {
    return callee.kind === 'member' && typeof callee.key === 'string' && !isIndirect ? callee.key : undefined;
}

const isEmpty = (expr: Expr): boolean => expr.kind === 'nothing' || (expr.kind === 'list' && expr.items.length === 0);

function isResultUsed(call: Call, visit: Visit): boolean {
    if (call.isStatement) return false;
    return !visit.fn.returns.includes(call) || !visit.call || isResultUsed(visit.call, visit.caller!);
}

/** The order of statements is not kept, so it goes over the function until a round teaches it nothing. */
class Flow {
    private effects: Effects;
    private readonly notes = new Map<Visit, Notes>();
    /** The inner functions that are seen to be called. */
    private readonly called = new Set<FunctionExpr>();
    private hasGrown = true;
    private steps = 0;
    private nesting = 0;

    constructor(private readonly fn: FunctionExpr, private readonly around: Surroundings) {
        this.effects = noEffects(fn);
    }

    read(): Effects {
        const { fn } = this;
        const root = this.newVisit(fn, undefined, undefined);
        for (const parameter of fn.parameters) {
            this.give(root, parameter, [{ kind: 'given', parameter, steps: [], isDerived: false }]);
        }
        for (let round = 0; round < MAX_ROUNDS && (round === 0 || this.hasGrown) && this.steps < MAX_STEPS / 2; round++) {
            this.hasGrown = false;
            this.effects = noEffects(fn);
            for (const { values } of this.notes.values()) values.clear();
            this.effects.returns = this.run(root);
        }
        return this.effects;
    }

    private newVisit(fn: FunctionExpr, caller: Visit | undefined, call: Call | undefined): Visit {
        const visit = { fn, caller, call, self: new TrailSet(), parameters: new Map(), depth: caller ? caller.depth + 1 : 0 };
        this.notes.set(visit, { made: new Map(), helpers: new Map(), values: new Map() });
        return visit;
    }

    /** Works something out once in a round. What needs itself finds nothing. */
    private once(visit: Visit, subject: Expr | Variable | Visit, follow: () => Trail[]): Trail[] {
        const { values } = this.notes.get(visit)!;
        if (!values.has(subject)) {
            values.set(subject, []);
            values.set(subject, follow());
        }
        return values.get(subject)!;
    }

    private run(visit: Visit): Trail[] {
        const { calls, stores, lookups, returns } = visit.fn;
        return this.once(visit, visit, () => {
            for (const call of calls) this.trails(call, visit);
            for (const store of stores) this.store(store, visit);
            for (const lookup of lookups) this.search(lookup, visit);
            return this.allTrails(returns, visit);
        });
    }

    private allTrails(exprs: Expr[], visit: Visit): Trail[] {
        return withItems(flatMap(exprs, (expr) => this.trails(expr, visit)));
    }

    private trails(expr: Expr | undefined, visit: Visit): Trail[] {
        if (!expr || this.steps++ >= MAX_STEPS || this.nesting >= MAX_NESTING) return [];
        this.nesting++;
        const trails = withItems(this.follow(expr, visit));
        this.nesting--;
        return trails;
    }

    private follow(expr: Expr, visit: Visit): Trail[] {
        switch (expr.kind) {
            case 'reference':
                return expr.variable ? this.variable(expr.variable, visit) : [];
            case 'parameter':
                return visit.parameters.get(expr)?.all ?? [];
            case 'this':
                return visit.self.all.length > 0 ? visit.self.all : [{ kind: 'self', owner: expr.owner }];
            case 'member':
                return this.member(expr, visit);
            case 'call':
                return this.once(visit, expr, () => this.call(expr, visit));
            case 'cast':
                return this.trails(expr.value, visit);
            case 'choice':
                return this.allTrails(expr.options, visit);
            case 'spread':
                return this.trails(expr.list, visit);
            case 'item':
                return this.entries(this.trails(expr.list, visit), [], visit);
            case 'operation': {
                if (expr.operator === '&&') return this.trails(expr.right, visit);
                const sides = this.allTrails([expr.left, expr.right], visit);
                return expr.operator === '||' || expr.operator === '??' ? sides : derivedFrom(sides);
            }
            case 'list':
            case 'record':
            case 'function':
                return this.once(visit, expr, () => [this.literal(expr, visit)]);
            default:
                return [];
        }
    }

    private variable(variable: Variable, visit: Visit): Trail[] {
        const { value, writes, within } = variable;
        if (!isInside(within, visit.fn)) return this.around.ofVariable(variable);
        return this.once(visit, variable, () => this.allTrails(value ? [value, ...writes] : writes, visit));
    }

    private made(expr: Expr, visit: Visit): Made {
        const { made } = this.notes.get(visit)!;
        if (!made.has(expr)) made.set(expr, { kind: 'made', fields: new Map(), items: new TrailSet(), isList: false });
        return made.get(expr)!;
    }

    private literal(expr: Expr, visit: Visit): Made {
        const made = this.made(expr, visit);
        if (expr.kind === 'list') {
            made.isList = true;
            made.items.add(this.allTrails(expr.items, visit));
        } else if (expr.kind === 'record') {
            expr.members.forEach((value, key) => this.fieldOf(made, key).add(this.trails(value, visit)));
            made.items.add(this.allTrails(expr.rest, visit));
        } else if (expr.kind === 'function') {
            // A function that wraps a given one stands for it.
            const wrapped = this.allTrails(expr.calls.map(({ callee }) => callee), visit);
            made.items.add(wrapped.filter((each) => isGiven(each) && each.steps.length === 0));
            made.closure = { fn: expr, visit };
        }
        return made;
    }

    private fieldOf({ fields }: Made, key: string): TrailSet {
        if (!fields.has(key)) fields.set(key, new TrailSet());
        return fields.get(key)!;
    }

    private member(member: Member, visit: Visit): Trail[] {
        const { object, key } = member;
        const owner = object.kind === 'this' && object.isSuper ? object.owner : undefined;
        const holders = owner ? this.baseOf(owner as ClassExpr) : this.trails(object, visit);
        if (holders.length === 0) return [];
        if (typeof key === 'string' && !/^\d+$/.test(key)) {
            const found = COUNTS.has(key) ? [] : flatMap(holders, (holder) => this.property(holder, key));
            const read = (each: Trail): Trail[] =>
                (each.kind === 'helper' && each.fn.role === 'getter' ? this.enter(each.fn, each.self, member, visit) : [each]);
            return flatMap(found, read);
        }
        const keys = typeof key === 'string' ? [] : this.trails(key, visit);
        const isMethodName = keys.some((each) => isInTable(each) && each.steps.length > 0) && !keys.some(isGiven);
        const methods = holders.filter(isInTable).filter(({ steps }) => isMethodName && steps.length > 0);
        return [...this.entries(holders, keys, visit), ...flatMap(methods, (each) => stepInto(each, NAMED_METHOD))]
            .filter((each) => methods.length === 0 || !isInTable(each) || each.steps.includes(NAMED_METHOD));
    }

    private baseOf(type: ClassExpr): Trail[] {
        const base = type.kind === 'class' ? this.around.lineageOf(type)[1] : undefined;
        return base ? [{ kind: 'self', owner: base }] : [];
    }

    private property(holder: Trail, key: string): Trail[] {
        if (holder.kind === 'self') return this.around.ofOwner(holder.owner, key);
        if (holder.kind === 'helper') return [];
        if (holder.kind === 'given') return stepInto(holder, key);
        const types = holder.kind === 'made' ? holder.type && [holder.type] : this.around.typesAt(holder);
        const methods = flatMap(types ?? [], (type) => this.around.methodOf(type, key) ?? []);
        if (methods.length > 0) return methods.map((fn) => ({ kind: 'helper', fn, self: [holder] }));
        return holder.kind === 'made' ? this.fieldOf(holder, key).all : stepInto(holder, key);
    }

    private entries(holders: Trail[], keys: Trail[], visit: Visit): Trail[] {
        return flatMap(holders, (holder): Trail[] => {
            if (holder.kind === 'in-table') return [entryOf(holder, keys, visit)];
            return holder.kind === 'self' ? [] : [holder];
        });
    }

    private give({ parameters }: Visit, parameter: Parameter, trails: Trail[]): boolean {
        if (!parameters.has(parameter)) parameters.set(parameter, new TrailSet());
        return parameters.get(parameter)!.add(trails);
    }

    /** Returns whether the parameters have gained anything. */
    private pass(args: Trail[][], fn: FunctionExpr, visit: Visit): boolean {
        const argumentOf = ({ index, isRest }: Parameter): Trail[] => (isRest ? flat(args.slice(index)) : args[index] ?? []);
        return fn.parameters.map((parameter) => this.give(visit, parameter, argumentOf(parameter))).includes(true);
    }

    private enter(fn: FunctionExpr, self: Trail[], site: Call | Member, caller: Visit, args: Trail[][] = []): Trail[] {
        for (let each: Visit | undefined = caller; each; each = each.caller) if (each.fn === fn) return [];
        if (caller.depth >= MAX_DEPTH || fn.calls.length > MAX_HELPER_CALLS) return [];
        const { helpers } = this.notes.get(caller)!;
        const visits = helpers.get(site) ?? new Map<FunctionExpr, Visit>();
        const visit = visits.get(fn) ?? this.newVisit(fn, caller, site.kind === 'call' ? site : undefined);
        helpers.set(site, visits.set(fn, visit));
        const hasGained = [visit.self.add(self), this.pass(args, fn, visit)].includes(true);
        if (hasGained && this.notes.get(visit)!.values.has(visit)) this.hasGrown = true;
        return this.run(visit);
    }

    private call(call: Call, visit: Visit): Trail[] {
        const args = call.args.map((each) => this.trails(each, visit));
        if (call.form === 'msg') return [];
        if (call.form === 'new') return [this.construct(call, args, visit)];
        if (call.callee.kind === 'this' && call.callee.isSuper) {
            const [base] = this.baseOf(call.callee.owner as ClassExpr);
            if (base?.kind === 'self') this.initialise(base.owner as ClassExpr, visit.self.all, call, args, visit);
            return [];
        }
        const callees = this.trails(call.callee, visit);
        const self = this.trails(call.thisArg, visit);
        for (const fn of callees.filter(isGiven)) {
            for (const each of self.filter(isGiven)) this.effects.bindings.push({ fn, self: each });
        }
        if (call.form === 'bind') return callees;
        const receivers = methodOf(call) === undefined ? [] : this.trails((call.callee as Member).object, visit);
        const helpers = callees.some(({ kind }) => kind === 'helper') ? [] : this.distantHelpers(call, receivers, flat(args));
        if (helpers.length > 0) return flatMap(helpers, (fn) => this.enter(fn, receivers, call, visit, args));
        const results = flatMap(callees, (callee) => this.invoke(callee, call, args, visit));
        const isFollowed = callees.some((each) => each.kind === 'helper' || each.kind === 'self');
        return isFollowed ? results : [...results, ...this.unfollowed(call, receivers, args, visit)];
    }

    /** Other scripts are read only for a call that may put something into a table, or get at what one holds. */
    private distantHelpers(call: Call, receivers: Trail[], args: Trail[]): FunctionExpr[] {
        const isEntry = (trail: Trail): boolean => isInTable(trail) && trail.keys.length + trail.depth > 0;
        const isOnTable = receivers.some(isEntry) || (receivers.some(isInTable) && args.length > 0);
        const isAboutTable = args.some(isEntry) || (args.some(isInTable) && args.some(isGiven));
        const asksGiven = receivers.some(isGiven) && args.length === 0 && !call.isStatement;
        return isOnTable || isAboutTable || asksGiven ? this.around.functionsMeantBy(call.callee) : [];
    }

    private invoke(callee: Trail, call: Call, args: Trail[][], visit: Visit): Trail[] {
        if (callee.kind === 'self') return [callee];
        if (callee.kind === 'helper') {
            const isOnObject = callee.self.some(({ kind }) => kind !== 'self');
            const isHandedAnything = args.flat().some(({ kind }) => kind !== 'self');
            const matters = isOnObject || isHandedAnything || (!call.isStatement && callee.fn.returns.length > 0);
            return matters ? this.enter(callee.fn, callee.self, call, visit, args) : [];
        }
        if (callee.kind === 'made' && callee.closure) {
            const { fn, visit: home } = callee.closure;
            if (this.pass(args, fn, home) || !this.called.has(fn)) this.hasGrown = true;
            this.called.add(fn);
            return this.allTrails(fn.returns, home);
        }
        if (callee.kind === 'in-table' && !COLLECTION_METHODS.has(methodOf(call) ?? '')) {
            const self = this.trails(call.thisArg, visit);
            const how = { isResultUsed: isResultUsed(call, visit), isDeferred: this.isDeferred(call, visit) };
            this.effects.invocations.push({ callee, args: flat(args), self, ...how, visit });
        }
        return [];
    }

    private isDeferred({ within }: Call, visit: Visit): boolean {
        for (let fn = within; fn && fn !== visit.fn; fn = fn.outer) if (!fn.isLoopBody && !this.called.has(fn)) return true;
        return visit.call !== undefined && this.isDeferred(visit.call, visit.caller!);
    }

    /** What an array, a map or any other unread code gives. */
    private unfollowed(call: Call, receivers: Trail[], args: Trail[][], visit: Visit): Trail[] {
        const method = methodOf(call) ?? '';
        const [first = []] = args;
        const all = flat(args);
        if (!COLLECTION_METHODS.has(method)) {
            this.effects.handovers.push({ call, args: all });
            const isGetter = args.length === 0 && method.startsWith('get');
            const given = receivers.filter(isGiven);
            const asked = isGetter ? flatMap(given, (each) => stepInto(each, method)) : derivedFrom(given);
            // It may be a dictionary's lookup, or a function that copies a list.
            const found = first.some(isGiven) ? this.entries(receivers.filter(isInTable), first, visit) : [];
            return [...asked, ...found, ...derivedFrom(all), ...all.filter((each) => receivers.length === 0 && isInTable(each))];
        }
        for (const each of all) {
            // A map's `forEach` also gives its keys, which may be the listeners.
            const closure = each.kind === 'made' && method === 'forEach' ? each.closure : undefined;
            const key = closure?.fn.parameters[1];
            if (key && this.give(closure!.visit, key, this.entries(receivers, [], visit))) this.hasGrown = true;
        }
        if (SEARCHES.has(method)) this.noteSearch(receivers, first, true, visit);
        if (GIVES_POSITION.has(method)) return derivedFrom(first);
        if (GIVES_NO_ITEM.has(method)) return [];
        if (method === 'get') return this.entries(receivers, first, visit);
        return method === 'concat' || receivers.length === 0 ? [...receivers, ...all] : receivers;
    }

    private construct(call: Call, args: Trail[][], visit: Visit): Made {
        const made = this.made(call, visit);
        made.type ??= this.around.classMeantBy(call.callee);
        const all = flat(args);
        if (made.type && all.length > 0) this.initialise(made.type, [made], call, args, visit);
        if (!made.type) made.items.add([...all.filter((each) => !isGiven(each)), ...derivedFrom(all)]);
        return made;
    }

    private initialise(type: ClassExpr, self: Trail[], call: Call, args: Trail[][], visit: Visit): void {
        const owner = this.around.lineageOf(type).find(({ construct }) => construct);
        if (!owner) return;
        this.enter(owner.construct!, self, call, visit, args);
        for (const [key, { value }] of owner.fields) {
            if (value.kind !== 'parameter') continue;
            for (const made of self) if (made.kind === 'made') this.fieldOf(made, key).add(args[value.index] ?? []);
        }
    }

    private store({ object, key, index, value, effect }: Store, visit: Visit): void {
        const holders = this.trails(object, visit);
        if (holders.length === 0) return;
        const keys = this.trails(index, visit);
        const values = this.trails(value, visit);
        for (const holder of holders) {
            if (holder.kind === 'made' && effect !== 'remove') {
                const contents = key === undefined ? holder.items : this.fieldOf(holder, key);
                if (contents.add(key === undefined ? [...values, ...keys] : values)) this.hasGrown = true;
                continue;
            }
            const places = key === undefined ? this.entries([holder], keys, visit) : this.property(holder, key);
            for (const place of places.filter(isInTable)) {
                const isRemoval = key === 'length' || isEmpty(value) || (values.length > 0 && values.every(isInTable));
                this.effects.changes.push({ place, effect, isRemoval, visit });
                if (effect === 'remove') continue;
                // Within a name's entry, a map from listener to target keeps both.
                const isNested = key === undefined && isInTable(holder) && holder.keys.length > 0;
                this.keep(isNested ? [...values, ...keys] : values, place, effect === 'add' || isNested, visit, new Set());
            }
        }
    }

    private keep(values: Trail[], place: InTable, isAdded: boolean, visit: Visit, open: Set<Made>): void {
        const isAmongMany = isAdded || values.some((each) => isInTable(each) || (each.kind === 'made' && each.isList));
        for (const value of values) {
            if (value.kind === 'given') this.effects.keepings.push({ given: value, place, isAmongMany, visit });
            if (value.kind !== 'made' || open.has(value)) continue;
            if (value.type && this.around.noteType(place, value.type)) this.hasGrown = true;
            for (const [key, field] of value.fields) {
                const inner = new Set([...open, value]);
                for (const part of stepInto(place, key)) this.keep(withItems(field.all), part, isAmongMany, visit, inner);
            }
        }
    }

    private search({ table, key, isComparison }: Lookup, visit: Visit): void {
        const keys = this.trails(key, visit);
        if (keys.some(isGiven)) this.noteSearch(this.trails(table, visit), keys, isComparison, visit);
    }

    private noteSearch(holders: Trail[], keys: Trail[], isComparison: boolean, visit: Visit): void {
        for (const place of holders.filter(isInTable)) {
            for (const given of keys.filter(isGiven)) this.effects.searches.push({ place, given, isComparison, visit });
        }
    }
}

export const effectsOf = (fn: FunctionExpr, around: Surroundings): Effects => new Flow(fn, around).read();
