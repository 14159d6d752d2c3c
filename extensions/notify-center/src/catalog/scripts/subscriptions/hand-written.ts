/** Says which functions of the project's add or remove listeners: as a bus's verbs, as a signal's, or by the way. */
import { Buses, type BusVerb } from '../buses';
import { Evaluator } from '../evaluate/evaluator';
import type { Call, Expr, FunctionExpr, Store } from '../facts';
import { KEYS } from '../keys';
import type { Effects } from '../managers/effects';
import { effectsOf } from '../managers/flow';
import { mayBeListener } from '../managers/routing';
import { Surroundings } from '../managers/surroundings';
import { isInTable, slotOf } from '../managers/trails';
import type { Modules } from '../modules';
import { SharedAnswers } from '../shared-answers';
import type { ScriptStore } from '../store';
import type { Vocabulary } from '../vocabulary';
import { calledWord, COLLECTION_METHODS, lastWord, parametersBehind, partsOf } from '../words';
import {
    callsListenersOf, changesTableOf, choiceOf, keepingOf, keepsDuplicates, losesThis, possibleTargets, targetKeeping,
    visitsOf, type Keeper,
} from './keepers';
import type { Behaviour, ListenerVerb } from './types';

/** `keeper`: for a removal, the function whose work it undoes. */
export type Reading = ListenerVerb & { keeper?: FunctionExpr };

function wordsBehind(start: Expr): (string | undefined)[] {
    const parts = new Set([start]);
    for (const expr of parts) partsOf(expr).forEach((part) => parts.add(part));
    return [...parts].map((each) => lastWord(each));
}

/**
 * A first look, which saves following most functions. A signal adds its first parameter to a list, and these are the functions
 * that call something from a list of that name.
 */
function possibleSenders({ parameters: [first], stores }: FunctionExpr, functions: FunctionExpr[]): FunctionExpr[] {
    const adds = ({ value, effect }: Store): boolean =>
        (effect === 'add' || value.kind === 'list') && parametersBehind(value).includes(first);
    const lists = first && mayBeListener(first) ? stores.filter(adds).map(({ key, object }) => key ?? lastWord(object)) : [];
    const callsItem = (call: Call): boolean => call.form === 'call' && !COLLECTION_METHODS.has(calledWord(call) ?? '')
        && wordsBehind(call.callee).some((word) => word !== undefined && lists.includes(word));
    return lists.length === 0 ? [] : functions.filter((fn) => fn !== first.of && fn.calls.some(callsItem));
}

/** The functions of its object or module, inherited ones included. */
export function siblingsOf({ hierarchy, store }: Evaluator, fn: FunctionExpr): FunctionExpr[] {
    const owners = fn.owner?.kind === 'class' ? hierarchy.ancestry(fn.owner).classes : [fn.owner];
    return owners.flatMap((owner) => {
        const { functions = [] } = store.facts(owner?.path ?? fn.path) ?? {};
        return functions.filter((each) => each.owner === owner && each.outer === fn.outer);
    });
}

/** Reads the functions of one object or module together. */
class OwnerReader {
    private readonly around: Surroundings;
    private readonly effects = new Map<FunctionExpr, Effects>();
    private readonly verbs: Map<FunctionExpr, BusVerb['verb'] | undefined>;

    constructor(
        private readonly evaluator: Evaluator,
        private readonly vocabulary: Vocabulary,
        private readonly functions: FunctionExpr[],
    ) {
        const buses = new Buses(evaluator, vocabulary);
        this.around = new Surroundings(evaluator);
        this.verbs = new Map(functions.map((fn) => [fn, buses.verbsOf({ kind: 'closure', fn, frame: undefined })[0]?.verb]));
    }

    read(): Map<FunctionExpr, Reading> {
        const keepers = this.functions.flatMap((fn) => this.asKeeper(fn) ?? []);
        const readings = new Map<FunctionExpr, Reading>();
        for (const fn of this.functions) {
            const removal = this.asRemoval(fn, keepers);
            if (removal) readings.set(fn, removal);
        }
        const sweepers = [...readings]
            .filter(([fn, { positions }]) => fn.parameters.length > 0 && (positions.name ?? positions.listener) === undefined)
            .map(([fn]) => fn);
        const removalWords = [...readings.keys()].flatMap(({ name }) => name ?? []);
        for (const keeper of keepers) {
            const { effects, nameAt: name, listener } = keeper;
            const [target, another] = possibleTargets(keeper);
            const positions = { name, listener: listener.given.parameter.index, target: another ? undefined : target?.index };
            const behaviour = { ...this.behaviourOf(keeper), sweepers, removalWords };
            readings.set(effects.fn, { role: 'listen', positions, behaviour });
        }
        return readings;
    }

    private effectsOf(fn: FunctionExpr): Effects {
        if (!this.effects.has(fn)) this.effects.set(fn, effectsOf(fn, this.around));
        return this.effects.get(fn)!;
    }

    private asKeeper(fn: FunctionExpr): Keeper | undefined {
        const verb = this.verbs.get(fn);
        if (verb?.role !== 'listen') return verb ? undefined : this.asSignal(fn);
        const effects = this.effectsOf(fn);
        const listener = keepingOf(effects, verb.listenerAt);
        const verbs = [...this.vocabulary.managerOf(fn)?.verbs ?? []];
        const senders = verbs.filter(([, { role }]) => role === 'send').map(([sender]) => this.effectsOf(sender));
        return listener && { effects, senders, nameAt: verb.nameAt, listener, target: targetKeeping(effects, verb.targetAt) };
    }

    /** A signal has one list, and so takes no name. */
    private asSignal(fn: FunctionExpr): Keeper | undefined {
        const senders = possibleSenders(fn, this.functions).map((each) => this.effectsOf(each));
        const listener = senders.length > 0 ? keepingOf(this.effectsOf(fn), 0) : undefined;
        if (!listener || listener.place.keys.length > 0 || fn.parameters[1]?.holds === 'string') return undefined;
        const effects = this.effectsOf(fn);
        const calls = senders.flatMap(({ invocations }) => invocations)
            .filter(({ callee }) => slotOf(callee) === slotOf(listener.place));
        const selves = calls.flatMap(({ self }) => self.filter(isInTable).map(slotOf));
        const second = targetKeeping(effects, 1);
        const target = second && selves.includes(slotOf(second.place)) ? second : undefined;
        return calls.length > 0 ? { effects, senders, listener, target } : undefined;
    }

    private asRemoval(fn: FunctionExpr, keepers: Keeper[]): Reading | undefined {
        const verb = this.verbs.get(fn);
        if (verb ? verb.role !== 'remove' : keepers.length === 0 || fn.stores.length === 0) return undefined;
        const effects = this.effectsOf(fn);
        const keeper = keepers.find((each) => changesTableOf(effects, each));
        if (!keeper) return verb && { role: 'remove', positions: { name: verb.nameAt }, behaviour: {} };
        const adds = effects.keepings.some(({ place }) => slotOf(place) === slotOf(keeper.listener.place));
        if (adds || (!verb && callsListenersOf(effects, keeper))) return undefined;
        const choice = choiceOf(effects, keeper);
        const positions = { ...choice.positions, name: verb?.nameAt };
        return { ...choice, role: 'remove', positions, behaviour: {}, keeper: keeper.effects.fn };
    }

    private behaviourOf(keeper: Keeper): Behaviour {
        const { effects, senders, nameAt } = keeper;
        const paths = new Set([effects, ...senders].flatMap(visitsOf).map(({ fn }) => fn.path));
        // A signal's list that is emptied when it is called holds callbacks, each for one occasion.
        const isQueue = nameAt === undefined && senders.some((each) => changesTableOf(each, keeper));
        const mayDrop = isQueue || [...paths].some((path) => this.evaluator.store.facts(path)?.watchesDestruction);
        return {
            keepsDuplicates: isQueue ? undefined : keepsDuplicates(keeper),
            dropsDestroyed: mayDrop ? undefined : 'none',
            losesThis: losesThis(keeper, this.functions),
        };
    }
}

/** A bus has hundreds of users, so its reading lasts until a script that it rests on changes. */
export class HandWritten {
    private readonly answers: SharedAnswers<Map<FunctionExpr, Reading>>;

    constructor(
        private readonly store: ScriptStore,
        private readonly modules: Modules,
        private readonly vocabulary: Vocabulary,
    ) {
        this.answers = new SharedAnswers(store);
    }

    readingOf(fn: FunctionExpr): Reading | undefined {
        const key = `listeners in ${fn.path} ${fn.owner?.label} ${fn.owner?.line} ${fn.outer?.start}`;
        return this.answers.get(key, () => this.read(fn)).get(fn);
    }

    private read(fn: FunctionExpr): Map<FunctionExpr, Reading> {
        const { store, vocabulary } = this;
        const evaluator = new Evaluator(store, this.modules);
        const functions = siblingsOf(evaluator, fn);
        // A change in another script may make a bus of these, and then this reading must go too.
        for (const path of new Set(functions.map((each) => each.path))) {
            if (store.survey(path)?.keys.includes(KEYS.mayKeepListeners)) vocabulary.managers.in(path);
        }
        return new OwnerReader(evaluator, vocabulary, functions).read();
    }
}
