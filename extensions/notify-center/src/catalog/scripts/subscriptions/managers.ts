/** Says whether a function of the project's adds or removes a listener: as a bus's verb, as a signal's, or by the way. */
import type { Analysis } from '../analysis';
import type { BusVerb } from '../buses';
import { argumentsGivenTo } from '../evaluate/callers';
import type { Closure } from '../evaluate/values';
import { UNKNOWN, type FunctionExpr } from '../facts';
import type { Effects } from '../managers/effects';
import { effectsOf } from '../managers/flow';
import { mayBeListener } from '../managers/routing';
import { Surroundings } from '../managers/surroundings';
import { isInTable, slotOf } from '../managers/trails';
import { asParameter, parametersBehind } from '../words';
import {
    callsListenersOf, changesTableOf, choiceOf, keepingOf, keepsDuplicates, losesThis, targetKeeping, visitsOf, type Keeper,
} from './keepers';
import type { Behaviour } from './types';
import type { ListenerVerb } from './verbs';

type Reading = Omit<ListenerVerb, 'face'> & { keeper?: FunctionExpr };

/** A first look, which saves following most functions: a signal adds its first parameter to a list. */
const mayBeSignal = ({ parameters: [first], stores }: FunctionExpr): boolean => first !== undefined && mayBeListener(first)
    && stores.some(({ value, effect }) => (effect === 'add' || value.kind === 'list') && parametersBehind(value).includes(first));

export class Managers {
    private readonly around: Surroundings;
    private readonly effects = new Map<FunctionExpr, Effects>();
    private readonly readings = new Map<FunctionExpr, Reading | undefined>();

    constructor(private readonly analysis: Analysis) {
        this.around = new Surroundings(analysis.evaluator);
    }

    verbOf(callee: Closure): ListenerVerb | undefined {
        const { buses } = this.analysis;
        const [known] = buses.verbsOf(callee);
        if (!this.readings.has(callee.fn)) this.readings.set(callee.fn, this.read(callee, known));
        const reading = this.readings.get(callee.fn);
        const beside = reading?.keeper && buses.verbsOf({ ...callee, fn: reading.keeper })[0];
        return reading && { ...reading, face: (known ?? beside)?.face };
    }

    /** The functions of its object or module. */
    siblingsOf({ fn, self }: Closure): FunctionExpr[] {
        const { hierarchy, store } = this.analysis.evaluator;
        const { classes } = hierarchy.ancestry(self?.kind === 'object' ? self.of : self ?? UNKNOWN);
        return (classes.length > 0 ? classes : [fn.owner]).flatMap((owner) => {
            const { functions = [] } = store.facts(owner?.path ?? fn.path) ?? {};
            return functions.filter((each) => each.owner === owner && each.outer === fn.outer);
        });
    }

    private effectsOf(fn: FunctionExpr): Effects {
        if (!this.effects.has(fn)) this.effects.set(fn, effectsOf(fn, this.around));
        return this.effects.get(fn)!;
    }

    private read(callee: Closure, known: BusVerb | undefined): Reading | undefined {
        const role = known?.verb.role;
        if (role === 'send' || role === 'mention') return undefined;
        const name = known?.verb.nameAt;
        const own = this.asKeeper(callee);
        if (own) {
            const positions = { name, listener: own.listener.given.parameter.index, target: own.target?.given.parameter.index };
            return { role: 'listen', positions, behaviour: this.behaviourOf(callee, own, known) };
        }
        if (role === 'listen' || (!role && callee.fn.stores.length === 0)) return undefined;
        const keepers = this.siblingsOf(callee).flatMap((fn) => this.asKeeper({ ...callee, fn }) ?? []);
        const keeper = keepers.find((each) => changesTableOf(this.effectsOf(callee.fn), each));
        if (!keeper) return role && { role, positions: { name }, behaviour: {} };
        const effects = this.effectsOf(callee.fn);
        const adds = effects.keepings.some(({ place }) => slotOf(place) === slotOf(keeper.listener.place));
        if (adds || (!role && callsListenersOf(effects, keeper))) return undefined;
        const { positions, isTargetOptional } = choiceOf(effects, keeper);
        return { role: 'remove', positions: { ...positions, name }, isTargetOptional, behaviour: {}, keeper: keeper.effects.fn };
    }

    private asKeeper(callee: Closure): Keeper | undefined {
        const [known] = this.analysis.buses.verbsOf(callee);
        if (known ? known.verb.role !== 'listen' : !mayBeSignal(callee.fn)) return undefined;
        const effects = this.effectsOf(callee.fn);
        const listener = keepingOf(effects, known ? known.verb.listenerAt : 0);
        if (!listener) return undefined;
        if (known) return { effects, nameAt: known.verb.nameAt, listener, target: targetKeeping(effects, known.verb.targetAt) };
        // A signal has one list, and so takes no name.
        const invocations = this.siblingsOf(callee).flatMap((fn) => (fn === callee.fn ? [] : this.effectsOf(fn).invocations));
        const isCalled = invocations.some((each) => slotOf(each.callee) === slotOf(listener.place));
        const isUnnamed = listener.place.keys.length === 0 && (callee.fn.parameters[1]?.holds ?? 'object') !== 'string';
        return isCalled && isUnnamed ? { effects, listener, target: this.targetOfSignal(effects, invocations) } : undefined;
    }

    private targetOfSignal(effects: Effects, invocations: Effects['invocations']): Keeper['target'] {
        const second = targetKeeping(effects, 1);
        const slots = invocations.flatMap(({ self }) => self.filter(isInTable).map(slotOf));
        return second && slots.includes(slotOf(second.place)) ? second : undefined;
    }

    /** Whether it removes from every name at once, and some script calls it for a group or an object that is not itself. */
    private sweepsForOthers(callee: Closure): boolean {
        const verb = callee.fn.parameters.length > 0 ? this.verbOf(callee) : undefined;
        if (verb?.role !== 'remove' || verb.positions.name !== undefined || verb.positions.listener !== undefined) return false;
        const { evaluator } = this.analysis;
        const functions = new Set([callee.fn]);
        for (const fn of functions) {
            for (const { items: [first] } of argumentsGivenTo(evaluator, fn)) {
                const wrapper = asParameter(first?.expr)?.of;
                if (wrapper) functions.add(wrapper);
                else if (first && first.expr.kind !== 'this') return true;
            }
        }
        return false;
    }

    private behaviourOf(callee: Closure, keeper: Keeper, known: BusVerb | undefined): Behaviour {
        const { evaluator: { store }, project: { vocabulary } } = this.analysis;
        const siblings = this.siblingsOf(callee);
        const verbs = [...vocabulary.managerOf(callee.fn)?.verbs ?? []];
        const senders = known ? verbs.filter(([, { role }]) => role === 'send').map(([fn]) => fn) : siblings;
        const involved = [keeper.effects, ...senders.map((fn) => this.effectsOf(fn))];
        const paths = new Set([callee.fn, ...involved.flatMap(visitsOf).map(({ fn }) => fn)].map(({ path }) => path));
        // A signal's list that is emptied when it is called holds callbacks, each for one occasion.
        const isQueue = !known && involved.some((each) => callsListenersOf(each, keeper) && changesTableOf(each, keeper));
        const mayDrop = isQueue || [...paths].some((path) => store.facts(path)?.watchesDestruction);
        return {
            keepsDuplicates: isQueue ? undefined : keepsDuplicates(keeper),
            dropsDestroyed: mayDrop ? undefined : 'none',
            losesThis: losesThis(keeper, siblings),
            isSweptByOthers: () => siblings.some((fn) => this.sweepsForOthers({ ...callee, fn })),
        };
    }
}

const byAnalysis = new WeakMap<Analysis, Managers>();

/** All the classes of one script share what has been read. */
export function managersFor(analysis: Analysis): Managers {
    if (!byAnalysis.has(analysis)) byAnalysis.set(analysis, new Managers(analysis));
    return byAnalysis.get(analysis)!;
}
