/** Follows a call, through the project's wrappers, to the buses that it reaches. */
import { OUR_FACE, PURE_MVC, type Buses, type Face } from './buses';
import { isEngineEvent, withEngineText } from './buses/engine-events';
import { INTERESTS } from './buses/libraries';
import { standInFor } from './buses/stand-ins';
import { LISTENER_VERBS, PLAIN_VERBS, usualRole, type Verb } from './buses/verbs';
import { isEngine, isFromEngine } from './evaluate/engine';
import type { Evaluator } from './evaluate/evaluator';
import { propertyOf } from './evaluate/properties';
import {
    isVague, mapOptions, optionsOf, type Argument, type Arguments, type Closure, type Frame, type Value,
} from './evaluate/values';
import { UNKNOWN, type Call, type FunctionExpr } from './facts';
import { filedBy, parameterNamed, type Relay } from './relays/marks';
import { parametersAt, type Sense, type Vocabulary } from './vocabulary';
import { calledWord, isOnConnection } from './words';

/** How much work goes into the wrappers behind one call, and how deep they go. Real ones take a few dozen steps. */
const MAX_STEPS = 30_000;
const MAX_DEPTH = 500;
/** The words that may reach a bus on an object that cannot be followed. */
const SPELT = new Set<Sense['source']>(['built-in', 'manager', 'wrapper']);

/** One name that a call gives to one verb. */
export interface Route {
    /** Absent where the object that is called could not be followed. */
    face?: Face;
    api: string;
    verb: Verb;
    name: Value;
    /** Which of the outermost call's arguments the name comes from. */
    givenAt: number;
    /** The call to the bus itself, and its arguments. */
    end: Call;
    args: Arguments;
    /** The wrappers on the way. */
    via: FunctionExpr[];
}

type Destination = Pick<Route, 'face' | 'api' | 'verb'>;

const isPlaced = ({ face }: Route): boolean => face?.bus !== undefined;
const isSurelyPlaced = (route: Route): boolean => isPlaced(route) && (route.face!.kind === 'node' || !route.face!.bus!.uncertain);

function replaced(args: Arguments, index: number, argument: Argument): Arguments {
    return { ...args, items: args.items.map((item, at) => (at === index ? argument : item)) };
}

function isTheEngines(face: Face | undefined, name: Value): boolean {
    if (face && face.kind !== 'engine' && face.kind !== 'node') return false;
    const takesInput = face?.kind !== 'engine' || face.bus?.id === 'systemEvent';
    return name.kind === 'name' ? isEngineEvent(String(name.value), takesInput) : isFromEngine(name);
}

/** Whether there is no telling what a call runs. */
function isUnseen(call: Call, callee: Value): boolean {
    if (isOnConnection(call)) return false;
    if (callee.kind === 'external') return callee.of.kind === 'external' && !isFromEngine(callee);
    return isVague(callee) || (callee.kind === 'closure' && callee.fn.role === 'signature');
}

export class Routes {
    private lastStep = 0;
    private readonly entered = new Set<FunctionExpr>();
    private readonly forwards = new Map<FunctionExpr, Call[]>();

    constructor(private readonly evaluator: Evaluator, private readonly buses: Buses, private readonly vocabulary: Vocabulary) {}

    of(call: Call): Route[] {
        this.lastStep = this.evaluator.steps + MAX_STEPS;
        const routes = this.follow(call, undefined, this.evaluator.givenArguments(call.args));
        // A `once` removes what it has added, and a send may remove the listeners that have run. Neither is the caller's doing.
        const isIncidental = ({ verb, via }: Route): boolean => via.length > 0 && verb.role !== 'send' && verb.role !== 'listen';
        return routes.every(isIncidental) ? routes : routes.filter((route) => !isIncidental(route));
    }

    /** For a name that a class lists. With no relay, it is one of a PureMVC mediator's interests. */
    ofListed(call: Call, relay: Relay | undefined): Route[] {
        this.lastStep = this.evaluator.steps + MAX_STEPS;
        const args = this.evaluator.givenArguments(call.args);
        if (relay) return this.relayed(relay, args.items[0]);
        return this.named([{ face: PURE_MVC, api: INTERESTS, verb: PLAIN_VERBS.listen }], call, args);
    }

    private relayed({ call, nameAt }: Relay, name: Argument): Route[] {
        const args = replaced(this.evaluator.argumentsOf(call.args, undefined), nameAt, name);
        return this.follow(call, undefined, args).filter(({ verb }) => verb.role === 'listen');
    }

    /** A game's own decorator may only file its name away, for a relay to subscribe to. */
    private ofFiled(fn: FunctionExpr, args: Arguments): Route[] {
        return filedBy(fn).flatMap((filed) => {
            const relays = filed.marks.flatMap((mark) => this.vocabulary.relaysUnder(mark));
            return relays.flatMap((relay) => {
                const parameter = parameterNamed(filed, relay, fn);
                if (!parameter) return [];
                const names = args.items.slice(parameter.index, parameter.isRest ? undefined : parameter.index + 1);
                return names.flatMap((name) => this.relayed(relay, name));
            });
        });
    }

    private follow(call: Call, frame: Frame | undefined, args: Arguments): Route[] {
        const { evaluator } = this;
        const routesTo = (callees: Value): Route[] => optionsOf(callees).flatMap((callee) => this.to(callee, call, frame, args));
        const routes = routesTo(evaluator.value(call.callee, frame));
        const isLost = (route: Route): boolean =>
            route.end === call && !isSurelyPlaced(route) && (route.face !== undefined || usualRole(route.api) !== undefined);
        if (!routes.some(isLost)) return routes;
        // The bus may have been handed in from outside.
        const injected = routesTo(evaluator.valueFromCallers(call.callee, frame));
        return injected.some(routes.some(isPlaced) ? isSurelyPlaced : isPlaced) ? injected : routes;
    }

    private to(callee: Value, call: Call, frame: Frame | undefined, args: Arguments): Route[] {
        if (call.form === 'msg') return this.named(this.ofAssignment(call, callee, frame), call, args);
        const direct = this.destinationsOf(call, callee, args)
            .flatMap((destination) => this.named([destination], call, this.withOwnName(destination.verb, callee, args)));
        if (callee.kind !== 'closure' || this.buses.isDisowned(callee)) return direct;
        // A manager may also pass its messages on to another bus.
        const isElsewhere = ({ face }: Route): boolean => direct.every((own) => face?.bus && face.bus.id !== own.face?.bus?.id);
        if (this.isSpent()) return direct.length > 0 ? direct : this.named(this.bySpelling(call, args), call, args);
        const further = this.through(callee, args).filter(isElsewhere);
        // A facade of the game's own may have PureMVC's words, and another bus behind them.
        const isOnlyFacade = direct.some(({ face }) => face === PURE_MVC) && further.some(isPlaced);
        return isOnlyFacade ? further : [...direct, ...further];
    }

    private withOwnName({ nameAt, nameExpr: expr }: Verb, callee: Value, args: Arguments): Arguments {
        if (!expr || callee.kind !== 'closure') return args;
        return replaced(args, nameAt, { expr, frame: this.evaluator.frameOf(callee, args) });
    }

    private isSpent(): boolean {
        return this.evaluator.steps >= this.lastStep || this.entered.size >= MAX_DEPTH;
    }

    private through(wrapper: Closure, args: Arguments): Route[] {
        const { evaluator, entered } = this;
        const { fn } = wrapper;
        if (entered.has(fn)) return [];
        entered.add(fn);
        const frame = evaluator.frameOf(wrapper, args);
        const routes = this.forwardsOf(fn).flatMap((call) => this.follow(call, frame, evaluator.argumentsOf(call.args, frame)));
        routes.push(...this.ofFiled(fn, args));
        entered.delete(fn);
        for (const route of routes) {
            route.via.push(fn);
            // A manager's own `on` is its verb, and not the helper that does the keeping.
            if (route.face?.definedIn === fn.path && usualRole(fn.name) === route.verb.role) route.api = fn.name!;
        }
        return routes;
    }

    /** The calls in a function that may take a name from its parameters. */
    private forwardsOf(fn: FunctionExpr): Call[] {
        const isForward = (call: Call): boolean => call.form !== 'new' && this.vocabulary.sensesOf(calledWord(call))
            .some(({ nameAt }) => parametersAt(call, nameAt).some(({ parameter }) => parameter.of === fn));
        const calls = this.forwards.get(fn) ?? fn.calls.filter(isForward);
        this.forwards.set(fn, calls);
        return calls;
    }

    private destinationsOf(call: Call, callee: Value, args: Arguments): Destination[] {
        if (callee.kind === 'runtime' && callee.name === 'listen') return this.ofDecorator(args);
        const api = calledWord(call)!;
        const ofPureMvc = this.buses.ofPureMvc(callee, api);
        const known = ofPureMvc.length > 0 ? ofPureMvc : this.buses.verbsOf(callee);
        if (known.length > 0) return known;
        const standIn = callee.kind === 'closure' ? undefined : standInFor(this.evaluator.store, call);
        if (standIn) return standIn.tag.isBus ? this.buses.verbsOf({ kind: 'external', of: standIn, name: api }) : [];
        if (!isUnseen(call, callee)) return [];
        // These spellings are ours alone.
        const verb = call.callee.kind === 'member' ? LISTENER_VERBS.get(api) : undefined;
        if (verb) return [{ face: OUR_FACE, api, verb }];
        return this.bySpelling(call, args);
    }

    /** What a call may be, going by its word alone. */
    private bySpelling(call: Call, args: Arguments): Destination[] {
        const api = calledWord(call)!;
        const nameKey = api === 'dispatchEvent' ? 'type' : undefined;
        // A list is what the `emit` of a click event takes.
        const mayBeName = ({ nameAt }: Sense): boolean => !['list', 'function', 'this'].includes(call.args[nameAt]?.kind);
        const senses = this.vocabulary.sensesOf(api).filter(({ source }) => SPELT.has(source)).filter(mayBeName);
        // A word may take its name in several places. If the first holds one, it is that one.
        const first = Math.min(...senses.map(({ nameAt }) => nameAt));
        const isElsewhere = ({ nameAt }: Sense): boolean => nameAt !== first;
        const given = senses.some(isElsewhere) ? this.evaluator.argument(args, first) : UNKNOWN;
        const likely = given.kind === 'name' || isFromEngine(given) ? senses.filter((sense) => !isElsewhere(sense)) : senses;
        return likely.map(({ role, nameAt }) => ({ api, verb: { role, nameAt, nameKey } }));
    }

    private ofDecorator(args: Arguments): Destination[] {
        const options = this.evaluator.argument(args, 1);
        const bus = options.kind === 'literal-object' ? propertyOf(this.evaluator, options, 'bus') : undefined;
        const isGiven = bus !== undefined && bus.kind !== 'nothing' && bus.kind !== 'missing';
        const faces = isGiven ? optionsOf(bus).map((each) => this.buses.ours(each)) : [OUR_FACE];
        return faces.map((face) => ({ face, api: '@listen', verb: PLAIN_VERBS.listen }));
    }

    private runtimeClassOf(object: Value): string | undefined {
        const root = object.kind === 'object' ? this.evaluator.hierarchy.ancestry(object.of).root : undefined;
        return root?.kind === 'runtime-class' ? root.type.name : undefined;
    }

    /** What it means to set `msg` on this: a MsgSender, a MsgBinding, or an item of a MsgListener's `bindings`. */
    private ofAssignment({ callee }: Call, object: Value, frame: Frame | undefined): Destination[] {
        const type = this.runtimeClassOf(object);
        if (type === 'MsgSender') return [{ face: OUR_FACE, api: type, verb: PLAIN_VERBS.send }];
        const list = callee.kind === 'member' ? callee.object : undefined;
        const holder = list?.kind === 'member' && list.key === 'bindings' ? this.evaluator.value(list.object, frame) : UNKNOWN;
        const isBinding = type === 'MsgBinding' || this.runtimeClassOf(holder) === 'MsgListener';
        return isBinding ? [{ face: OUR_FACE, api: 'MsgListener', verb: PLAIN_VERBS.listen }] : [];
    }

    private typeOfEvent(event: Value, key: string): Value {
        const { evaluator } = this;
        if (event.kind === 'name') return event;
        const root = event.kind === 'object' ? evaluator.hierarchy.ancestry(event.of).root : undefined;
        if (event.kind === 'object' && isEngine(root, 'Event')) {
            return evaluator.argument(evaluator.hierarchy.construction(event).rootArgs, 0);
        }
        // Its other events, such as a touch, have its own names.
        if (root?.kind === 'engine') return root;
        const type = propertyOf(evaluator, event, key);
        return type.kind === 'missing' ? UNKNOWN : type;
    }

    /** Whether a wrapper's argument is a name whatever the wrapper is given, as `player.events.key.died` is. */
    private isFixed({ items }: Arguments, at: number): boolean {
        const argument = items[at];
        const isOwn = argument !== undefined && argument.givenAt === undefined;
        return isOwn && optionsOf(this.evaluator.value(argument.expr)).every(({ kind }) => kind === 'name');
    }

    /** A name that does not come from the outermost call is not that caller's. It is listed where the wrapper uses it. */
    private named(destinations: Destination[], end: Call, args: Arguments): Route[] {
        const { evaluator } = this;
        return destinations.flatMap((destination) => {
            const { face, verb: { nameAt, nameKey } } = destination;
            const { value, givenAt } = evaluator.notingGiven(() => {
                const written = evaluator.argument(args, nameAt);
                const given = mapOptions(written, (each) => (each.kind === 'items' ? evaluator.itemsOf(each) : each));
                return nameKey === undefined ? given : mapOptions(given, (event) => this.typeOfEvent(event, nameKey));
            });
            if (givenAt === undefined || this.isFixed(args, nameAt)) return [];
            const names = optionsOf(value).filter((name) => !isTheEngines(face, name)).map(withEngineText);
            return names.map((name) => ({ ...destination, name, givenAt, end, args, via: [] }));
        });
    }
}
