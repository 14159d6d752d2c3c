/** Reads how a hand-written bus or signal treats its listeners, from what its functions do. */
import type { Analysis } from '../analysis';
import type { BusVerb, Face } from '../buses';
import type { Closure } from '../evaluate/values';
import type { Expr, FunctionExpr, Parameter } from '../facts';
import { calledWord } from '../words';
import { callsFrom, tablesChanged, tablesKeeping, useOf, withHelpers, type Table } from './tables';
import type { Behaviour, Positions } from './types';
import type { ListenerVerb } from './verbs';

const APPENDING_METHODS = new Set<string | undefined>(['push', 'unshift', 'concat']);

/** A function that keeps a listener. */
interface Keeper {
    fn: FunctionExpr;
    name?: Parameter;
    listener: Parameter;
    target?: Parameter;
    tables: Table[];
    face?: Face;
}

const mayBeObject = ({ holds, fallback, isRest }: Parameter): boolean =>
    !isRest && (!holds || holds === 'object') && fallback?.kind !== 'flag' && fallback?.kind !== 'literal';

const isExtendedList = (expr: Expr): boolean => expr.kind === 'list' && expr.items.some(({ kind }) => kind === 'spread');

const appends = ({ calls, stores }: FunctionExpr): boolean =>
    calls.some((call) => APPENDING_METHODS.has(calledWord(call))) || stores.some(({ value }) => isExtendedList(value));

export class Managers {
    constructor(private readonly analysis: Analysis) {}

    verbOf(callee: Closure): ListenerVerb | undefined {
        const [known] = this.analysis.buses.verbsOf(callee);
        if (known && known.verb.role !== 'listen' && known.verb.role !== 'remove') return undefined;
        const keeper = this.asKeeper(callee, known);
        if (keeper) return this.ofKeeper(callee, keeper);
        if (known?.verb.role === 'listen') return undefined;
        const changed = tablesChanged(callee.fn);
        if (!known && changed.length === 0) return undefined;
        const keepers = this.siblingsOf(callee).flatMap((fn) => this.asKeeper({ ...callee, fn }) ?? []);
        const beside = known ? keepers[0] : keepers.find(({ tables }) => tables.some((table) => changed.includes(table)));
        const face = known?.face ?? beside?.face;
        if (!beside) return known && { role: 'remove', positions: { name: known.verb.nameAt }, face, behaviour: {} };
        if (!known && callsFrom(callee.fn, beside.tables)) return undefined;
        return { role: 'remove', face, behaviour: {}, ...this.choiceOf(callee.fn, beside, known) };
    }

    /** The functions of its object or module. */
    siblingsOf({ fn, self }: Closure): FunctionExpr[] {
        const { evaluator: { hierarchy, store } } = this.analysis;
        const { classes } = hierarchy.ancestry(self?.kind === 'object' ? self.of : self ?? { kind: 'unknown' });
        const owners = classes.length > 0 ? classes : [fn.owner];
        return owners.flatMap((owner) =>
            store.facts(owner?.path ?? fn.path)?.functions.filter((each) => each.owner === owner && each.outer === fn.outer) ?? []);
    }

    private asKeeper(callee: Closure, known = this.analysis.buses.verbsOf(callee)[0] as BusVerb | undefined): Keeper | undefined {
        if (!known) return this.asSignal(callee);
        const { fn } = callee;
        const { face, verb: { role, nameAt, listenerAt, targetAt } } = known;
        const [name, listener] = [fn.parameters[nameAt], fn.parameters[listenerAt ?? -1]];
        if (role !== 'listen' || !name || !listener) return undefined;
        const target = fn.parameters[targetAt ?? -1]
            ?? fn.parameters.find((each) => each !== name && each !== listener && mayBeObject(each));
        return { fn, name, listener, target, face, tables: withHelpers(this.analysis.evaluator, fn).flatMap(tablesChanged) };
    }

    /** A signal has one list of listeners, and so takes no name. */
    private asSignal(callee: Closure): Keeper | undefined {
        const { fn } = callee;
        const [listener, second] = fn.parameters;
        if (!listener || (listener.holds && listener.holds !== 'function') || !appends(fn) && !this.fillsSet(fn)) return undefined;
        const tables = tablesKeeping(fn, listener);
        const isCalled = tables.length > 0 && this.siblingsOf(callee).some((each) => each !== fn && callsFrom(each, tables));
        return isCalled ? { fn, listener, target: second && mayBeObject(second) ? second : undefined, tables } : undefined;
    }

    private fillsSet({ calls }: FunctionExpr): boolean {
        return calls.some((call) => calledWord(call) === 'add');
    }

    private ofKeeper(callee: Closure, keeper: Keeper): ListenerVerb {
        const { name, listener, target, face } = keeper;
        const behaviour: Behaviour = {
            keepsDuplicates: this.keepsDuplicates(keeper),
            dropsDestroyed: this.neverDrops(callee, keeper) ? 'none' : undefined,
            losesThis: this.losesThis(callee, keeper),
        };
        return { role: 'listen', positions: { name: name?.index, listener: listener.index, target: target?.index }, face, behaviour };
    }

    private keepsDuplicates({ fn, listener, target }: Keeper): boolean | undefined {
        const { evaluator } = this.analysis;
        const [ofListener, ofTarget] = [useOf(evaluator, listener), target && useOf(evaluator, target)];
        const functions = withHelpers(evaluator, fn);
        if (ofListener.isUnclear || ofTarget?.isUnclear) return undefined;
        if (ofListener.isSought) return false;
        const removes = functions.some(({ stores }) => stores.some(({ effect }) => effect === 'remove'));
        return !ofTarget?.isSought && !removes && functions.some(appends) ? true : undefined;
    }

    private neverDrops(callee: Closure, { fn, name, tables, face }: Keeper): boolean {
        const { evaluator } = this.analysis;
        const paths = [...withHelpers(evaluator, fn).map(({ path }) => path), face?.definedIn ?? fn.path];
        if (paths.some((path) => evaluator.store.facts(path)?.watchesDestruction)) return false;
        // A list that is emptied when it is called holds callbacks, each for one occasion.
        const isEmptied = (each: FunctionExpr): boolean =>
            callsFrom(each, tables) && tablesChanged(each).some((table) => tables.includes(table));
        return name !== undefined || !this.siblingsOf(callee).some(isEmptied);
    }

    /** An object may call its listeners on an owner that it was given earlier. */
    private losesThis(callee: Closure, { target }: Keeper): boolean {
        const isOwnField = (expr: Expr | undefined): boolean => expr?.kind === 'member' && expr.object.kind === 'this';
        const hasOwner = this.siblingsOf(callee).some(({ calls }) => calls.some(({ thisArg }) => isOwnField(thisArg)));
        return !hasOwner && (!target?.fallback || target.fallback.kind === 'nothing');
    }

    /** By which of its parameters a removal chooses. Whatever is unclear does not narrow the choice. */
    private choiceOf(fn: FunctionExpr, keeper: Keeper, known?: BusVerb): Pick<ListenerVerb, 'positions' | 'isTargetOptional'> {
        const positions: Positions = { name: known?.verb.nameAt };
        let isTargetOptional = false;
        for (const parameter of fn.parameters.filter(({ index }) => index !== positions.name)) {
            const { isSought, isOptional, isUnclear } = useOf(this.analysis.evaluator, parameter);
            if (isUnclear) return { positions: { name: positions.name } };
            const isLike = (other: Parameter | undefined): boolean => other !== undefined
                && (other.name === parameter.name || (other.index === parameter.index && fn.parameters.length > Math.max(keeper.listener.index, keeper.target?.index ?? 0)));
            if (isSought && isLike(keeper.listener)) positions.listener = parameter.index;
            else if (isSought && isLike(keeper.target)) [positions.target, isTargetOptional] = [parameter.index, isOptional];
        }
        return { positions, isTargetOptional };
    }
}
