/** What the catalog knows of the calls on one bus, by their places in the text. */
import { quoted, type Spelling } from '../../contribution';
import { textOf } from '../../scripts/analyse-script';
import { Analysis, type ProjectKnowledge } from '../../scripts/analysis';
import type { Verb } from '../../scripts/buses/verbs';
import { declarationsIn } from '../../scripts/declarations';
import { optionsOf, type Name, type Value } from '../../scripts/evaluate/values';
import { UNKNOWN, type Call, type Constant, type FunctionExpr } from '../../scripts/facts';
import type { Route } from '../../scripts/routes';
import { calledWord, lastWord } from '../../scripts/words';
import { isLeftToCallers } from '../../scripts/wrappers';
import { NOTIFY_CENTER, type Bus, type Place } from '../../types';
import { computedName } from '../risks';
import { keyOf, type Remark } from '../types';
import { handedOver, verbWordsOf } from './handed-over';

export interface Subscription {
    name: string;
    place: Place;
    listeners: Value[];
    /** The objects whose `onMsg` is the listener. */
    managers: Value[];
    /** It is on a bus of ours, and not through an emitter. */
    isToldName: boolean;
}

const UNSPELT = {
    parts: 'is built from parts, or counted by an enum',
    engine: 'is one of the engine\'s constants',
    key: 'is a property\'s own name',
};

export class BusCalls {
    /** The texts that give the name to this bus, or declare it. */
    readonly spellings = new Map<string, Spelling>();
    /** Those that give it to other buses. */
    readonly elsewhere = new Map<string, Remark>();
    /** The calls of the bus's verbs, by where their first argument starts. */
    readonly sinks = new Map<string, Verb>();
    /** A hand-written bus's own functions, and the functions that pass names on to the bus, by where they start. */
    readonly verbs = new Map<string, Verb>();
    private readonly wrappers = new Map<string, FunctionExpr>();
    readonly subscriptions: Subscription[] = [];
    /** By path and line: whether a computed name there could be the old one or the new one. */
    readonly computed = new Map<string, boolean>();
    /** The constants through which the bus's messages are named. */
    readonly constants = new Set<Constant>();
    readonly risks: Remark[] = [];
    /** The words by which scripts reach the bus. */
    private readonly words = new Set<string>();
    /** The words by which scripts name the bus itself. */
    private readonly holders = new Set<string>();
    private readonly unplaced: { route: Route; word: string; remark: Remark }[] = [];
    private readonly ourBuses = new Set<string>();

    constructor(
        private readonly project: ProjectKnowledge,
        readonly bus: Bus,
        private readonly from: string,
        private readonly to: string,
    ) {
        const { store, vocabulary } = project;
        const users = [...store.surveys.values()].flatMap((each) => (vocabulary.isUsedBy(each) && store.facts(each.path)) || []);
        for (const facts of users) {
            const analysis = new Analysis(project, facts);
            for (const call of analysis.candidates()) {
                for (const route of analysis.routes.of(call)) this.add(analysis, call, route);
            }
            for (const literal of facts.externals) if (literal.value === from) this.spellings.set(keyOf(literal), literal);
        }
        for (const facts of users) this.addDeclarations(new Analysis(project, facts));
        this.risks.push(...handedOver(project, bus, this.wrappers, this.words, this.holders));
        const isVerb = verbWordsOf(project, bus);
        for (const { route: { face, name, api }, word, remark } of this.unplaced) {
            const mayBeThisBus = face ? face.kind === bus.kind || face.kind === 'emitter' : this.words.has(word) || isVerb(api);
            if (mayBeThisBus || name.kind === 'name') this.risks.push(remark);
        }
    }

    get isOurBus(): boolean {
        return this.bus.kind === 'notify-center' || this.bus.kind === 'emitter';
    }

    get isOnOtherBus(): boolean {
        return this.elsewhere.size > 0;
    }

    /** `key` says where a function starts. */
    takesNameAt(key: string, index: number): boolean {
        const senses = this.project.vocabulary.sensesOf(this.wrappers.get(key)?.name);
        return this.verbs.get(key)?.nameAt === index || senses.some(({ nameAt }) => nameAt === index);
    }

    private couldBeEither(name: Value): boolean {
        const names = [this.from, this.to];
        if (name.kind === 'name') return names.includes(String(name.value));
        if (name.kind !== 'unknown') return name.kind === 'external' || name.kind === 'foreign';
        return names.some((each) => each.startsWith(name.prefix ?? ''));
    }

    private add(analysis: Analysis, call: Call, route: Route): void {
        const { face, name, givenAt } = route;
        const { place, expression } = analysis.argumentOf(call, givenAt);
        if (face?.bus?.id === this.bus.id) return this.addOwn(analysis, call, route, place, expression);
        if (face?.bus && textOf(route) === this.from) {
            if (face.bus.kind === 'notify-center') this.ourBuses.add(face.bus.id);
            const text = `the name is also a message on ${face.bus.name}: ${expression}`;
            for (const origin of (name as Name).origins) this.elsewhere.set(keyOf(origin), { place, text });
        }
        if (face?.bus || !this.couldBeEither(name) || (name.kind !== 'name' && isLeftToCallers(analysis, call, givenAt))) return;
        const text = `${route.api}(${expression}) is on an object that could not be followed, and may be this bus`;
        this.unplaced.push({ route, word: calledWord(call) ?? '', remark: { place, text } });
    }

    private addOwn(analysis: Analysis, call: Call, route: Route, place: Place, expression: string): void {
        const { verb, end, name, via } = route;
        this.words.add(calledWord(call) ?? '');
        if (end.callee.kind === 'member') this.holders.add(lastWord(end.callee.object) ?? '');
        for (const fn of via) this.wrappers.set(keyOf(fn), fn);
        const sink = keyOf({ path: end.path, start: end.spans[1] });
        if (!this.sinks.has(sink)) this.addVerbs(analysis, end);
        this.sinks.set(sink, verb);
        const text = textOf(route);
        if (text === undefined) {
            const line = `${place.path}:${place.line}`;
            const mayBeIt = name.kind !== 'unknown' || this.couldBeEither(name);
            // The catalog lists no call that only asks about a message.
            if (mayBeIt && verb.role === 'mention' && !isLeftToCallers(analysis, call, route.givenAt)) {
                this.risks.push(computedName({ ...place, api: route.api, expression }));
            }
            this.computed.set(line, mayBeIt || Boolean(this.computed.get(line)));
            return;
        }
        for (const constant of (name as Name).via) this.constants.add(constant);
        if (text === this.from) this.addName(name as Name, place, expression);
        const mayHear = text === this.from || text.includes('*');
        if (verb.role === 'listen' && mayHear) this.addSubscription(analysis, call, route, place);
    }

    private addVerbs({ evaluator, buses }: Analysis, end: Call): void {
        for (const callee of optionsOf(evaluator.valueFromCallers(end.callee, undefined))) {
            if (callee.kind === 'closure') for (const { verb } of buses.verbsOf(callee)) this.verbs.set(keyOf(callee.fn), verb);
        }
    }

    private addSubscription({ evaluator }: Analysis, call: Call, route: Route, place: Place): void {
        const { verb: { listenerAt }, api, args, end, face } = route;
        const subscription: Subscription = {
            name: textOf(route)!, place, listeners: [], managers: [], isToldName: face!.kind === 'notify-center',
        };
        const receiver = end.callee.kind === 'member' ? end.callee.object : UNKNOWN;
        if (api === 'registMsg') subscription.managers = optionsOf(evaluator.value(receiver));
        else if (api === 'addMsgMgr') subscription.managers = optionsOf(evaluator.argument(args, 1));
        else if (call.decorates) subscription.listeners = optionsOf(evaluator.value(call.decorates.value));
        else if (listenerAt !== undefined) subscription.listeners = optionsOf(evaluator.argument(args, listenerAt));
        else if (api !== 'wait') subscription.listeners = [UNKNOWN];
        this.subscriptions.push(subscription);
    }

    private addName({ spelt, origins, via }: Name, place: Place, expression: string): void {
        if (spelt === 'whole') return void this.spellings.set(keyOf(origins[0]), origins[0]);
        const { path, line } = via[0] ?? place;
        this.risks.push({ place: { path, line }, text: `the name ${UNSPELT[spelt]}: ${via[0]?.label ?? expression}` });
    }

    /** `Messages` speaks for all our buses, so its entry stays with NotifyCenter or goes with the only bus that has the name. */
    private addDeclarations(analysis: Analysis): void {
        const { id, kind } = this.bus;
        const isOurs = id === NOTIFY_CENTER || (kind === 'notify-center' && this.ourBuses.size === 0);
        for (const { member, name } of declarationsIn(analysis)) {
            if (String(name.value) !== this.from) continue;
            const remark = { place: analysis.place(member), text: `the name is also declared for ${NOTIFY_CENTER}` };
            if (isOurs) this.addName(name, analysis.place(member), quoted(this.from));
            else for (const origin of name.origins) this.elsewhere.set(keyOf(origin), remark);
        }
    }
}
