/** Turns the routes of one script's calls into what it adds to the catalog. */
import {
    emptyContribution, findingAt, placeOf, type Contribution, type Doubt, type Mention, type Silence,
} from '../contribution';
import { NOTIFY_CENTER, type Bus, type BusKind, type Role, type Use } from '../types';
import type { Analysis } from './analysis';
import { OUR_FACE } from './buses';
import { EMITTER_VERBS, LISTENER_VERBS, usualRole } from './buses/verbs';
import { declarationsIn } from './declarations';
import { isData, optionsOf, type Name, type Value } from './evaluate/values';
import { NOTHING, UNKNOWN, type Call, type Expr, type ScriptFacts } from './facts';
import { deadListen } from './findings/dead-listen';
import { emptyName, missingMember, undecodableName } from './findings/names';
import { payloadFirst } from './findings/payload-first';
import { KEYS } from './keys';
import { lookAlikesIn } from './look-alikes';
import { receiverOf } from './receiver';
import { isSuppliedRelay, listedIn } from './relays/listed';
import type { Route } from './routes';
import { subscriptionFindings } from './subscriptions';
import { asParameter } from './words';
import { hasOnlyKnownCallers, isLeftToCallers, onlyPassesOn } from './wrappers';

/** Our components trim what they are given. */
export function textOf({ name, end }: Route): string | undefined {
    if (name.kind !== 'name') return undefined;
    return end.form === 'msg' ? String(name.value).trim() : String(name.value);
}

/** `''` and `null` stand for no message. A removal may be given a target in the name's place, and a signal takes no name. */
function isNameless(route: Route): boolean {
    const { kind } = route.name;
    if (kind === 'closure' || kind === 'object') return route.verb.role === 'remove' || !route.face;
    return textOf(route) === '' || kind === 'nothing';
}

const prefixOf = (name: Value): string | undefined => (name.kind === 'unknown' ? name.prefix : undefined);

function withoutRepeats(routes: Route[]): Route[] {
    const keyOf = (route: Route): string => {
        const { face, verb, name } = route;
        return JSON.stringify([face?.bus?.id ?? face?.kind, face?.emitter, verb.role, textOf(route), prefixOf(name)]);
    };
    return routes.length < 2
        ? routes
        : [...new Map([...routes].reverse().map((route) => [keyOf(route), route])).values()].reverse();
}

/** A member that a wrapper asks for, as in `type.group ? type.group : ''`, need not be there. The caller has made no mistake. */
function withoutOptionalParts({ evaluator }: Analysis, { args }: Call, routes: Route[]): Route[] {
    const isMissing = ({ kind }: Value): boolean => kind === 'missing';
    const isOptional = ({ name, givenAt }: Route): boolean =>
        isMissing(name) && !optionsOf(evaluator.value(args[givenAt] ?? UNKNOWN)).some(isMissing);
    const others = routes.filter((route) => !isOptional(route));
    return others.length > 0 ? others : routes.map((route) => ({ ...route, name: UNKNOWN }));
}

/** A listener hands the event that it was given on to another node. Its name has been sent already. */
function isRedispatch({ args }: Call, { face, verb, name, givenAt }: Route): boolean {
    return face?.kind === 'node' && verb.nameKey !== undefined && name.kind !== 'name' && asParameter(args[givenAt])?.index === 0;
}

class Contributor {
    readonly result = emptyContribution();
    /** The calls that reach a bus. */
    readonly placed = new Set<Call>();

    constructor(private readonly analysis: Analysis) {}

    addCall(call: Call): void {
        const { analysis, result } = this;
        if (onlyPassesOn(analysis, call)) return;
        const all = withoutOptionalParts(analysis, call, analysis.routes.of(call).filter(({ verb }) => verb.role !== 'mention'));
        if (all.some(({ face }) => face)) this.placed.add(call);
        const empty = all.length === 1 ? emptyName(analysis, call, all[0]) : undefined;
        if (empty) result.findings.push(empty);
        const isOwn = ({ name, givenAt }: Route): boolean => name.kind === 'name' || !isLeftToCallers(analysis, call, givenAt);
        const isPassedOn = (route: Route): boolean => isSuppliedRelay(analysis, call, route) || isRedispatch(call, route);
        this.addRoutes(call, all.filter((route) => isOwn(route) && !isPassedOn(route)));
    }

    addRoutes(call: Call, all: Route[]): void {
        const routes = withoutRepeats(all.filter((route) => !isNameless(route)));
        for (const route of routes) {
            if (route.face?.bus) this.addRoute(call, route, route.face.bus);
            else this.doubtUnplaced(call, route);
        }
        if (routes.length > 0 && !routes.some(({ face }) => face?.bus)) this.addUnplaced(call, routes[0]);
    }

    addDeclarations(): void {
        const { analysis, result } = this;
        for (const { member, name: value, isAnswer } of declarationsIn(analysis)) {
            const name = String(value.value);
            const { payloadType, doc, external } = member;
            const declaration = analysis.place(member);
            const fault = name
                ? undecodableName(analysis, value, declaration)
                : findingAt(declaration, 'empty-name', 'Messages declares an empty message name');
            if (fault) {
                result.findings.push(fault);
                continue;
            }
            const typing = isAnswer ? {} : { payloadType, isTyped: true };
            result.mentions.push({ name, bus: NOTIFY_CENTER, declaration, doc, external, ...typing });
            this.addBus(OUR_FACE.bus!);
            this.addConstant(name, NOTIFY_CENTER, value);
        }
        for (const literal of analysis.facts.externals) {
            result.mentions.push({ name: String(literal.value), declaration: analysis.place(literal), external: true });
        }
    }

    /** A manager may call or keep listeners in ways that name no message, and a library may be what calls its verbs. */
    addSideDoors(): void {
        const { analysis } = this;
        const { facts: { path }, project: { store, vocabulary } } = analysis;
        const mayKeep = store.survey(path)!.keys.includes(KEYS.mayKeepListeners);
        for (const { verbs, sideDoors } of mayKeep ? vocabulary.managers.in(path).managers : []) {
            const calledFromOutside = [...verbs]
                .filter(([fn, { role }]) => role === 'send' && !hasOnlyKnownCallers(analysis, fn))
                .map(([fn]) => ({ role: 'send' as const, fn }));
            const [verb] = verbs.keys();
            for (const { role, fn } of [...sideDoors, ...calledFromOutside]) {
                for (const { face: { bus, kind } } of analysis.buses.verbsOf({ kind: 'closure', fn: verb, frame: undefined })) {
                    const where = bus && !bus.uncertain ? { bus: bus.id } : { kind };
                    this.doubt(role, { ...where, place: analysis.place(fn) }, UNKNOWN);
                }
            }
        }
    }

    private addBus(bus: Bus): void {
        if (!this.result.buses.some(({ id }) => id === bus.id)) this.result.buses.push(bus);
    }

    private doubt(role: Route['verb']['role'], where: Pick<Doubt, 'bus' | 'kind' | 'className' | 'place'>, name: Value): void {
        if (role !== 'send' && role !== 'listen') return;
        const which = name.kind === 'name' ? { name: String(name.value) } : { prefix: prefixOf(name) };
        this.result.doubts.push({ role, ...where, ...which });
    }

    private isManagersVerb(word: string): boolean {
        return this.analysis.project.vocabulary.sensesOf(word).some(({ source }) => source === 'manager');
    }

    /** What is known to be data is none, and neither is a local that is not seen to hold a function. */
    private mayBeListener(expr: Expr | undefined): boolean {
        const value = this.analysis.evaluator.value(expr ?? NOTHING);
        const isLocal = expr?.kind === 'reference' && expr.variable?.within !== undefined && !asParameter(expr);
        return isLocal ? optionsOf(value).some(({ kind }) => kind === 'closure') : value.kind !== 'nothing' && !isData(value);
    }

    /** With the object unknown, it may be on any bus that has such a verb. */
    private doubtUnplaced(call: Call, { face, api, verb: { role }, name, givenAt }: Route): void {
        const { place } = this.analysis.argumentOf(call, givenAt);
        if (name.kind === 'name') return this.doubt(role, { place }, name);
        if (face) return this.doubt(role, { kind: face.kind, className: face.className, place }, name);
        // Many an `on` is no bus's at all, and a doubt about every name on every bus leaves nothing to check.
        if (name.kind !== 'unknown' || (role === 'listen' && !this.mayBeListener(call.args[givenAt + 1]))) return;
        const kinds: BusKind[] = EMITTER_VERBS.has(api) ? ['node', 'event-target', 'emitter', 'library'] : [];
        if (this.isManagersVerb(api)) kinds.push('manager');
        for (const kind of kinds) this.doubt(role, { kind, place }, name);
    }

    /** Only what is spelt like a bus's verb counts as unresolved. The vocabulary holds many words that are not. */
    private addUnplaced(call: Call, route: Route): void {
        const { analysis } = this;
        const { face, api, verb, end, givenAt } = route;
        const isSpeltSo = usualRole(api) && (EMITTER_VERBS.has(api) || this.isManagersVerb(api)) && end.callee.kind === 'member';
        if (!face && !isSpeltSo) return;
        const { place, expression } = analysis.argumentOf(call, givenAt);
        this.result.unplaced.push({ ...place, role: verb.role as Role, api, owner: call.owner, expression, name: textOf(route) });
    }

    /** Who sends or listens, as a class and its ancestors. `registMsg` subscribes the object that it is called on. */
    private partyOf({ callee, inClass }: Call): string[] | undefined {
        const { evaluator } = this.analysis;
        const isOnOther = callee.kind === 'member' && callee.object.kind !== 'this' && LISTENER_VERBS.has(String(callee.key));
        if (!isOnOther) return inClass && evaluator.hierarchy.ancestry(inClass).classes.map(({ name }) => name);
        const receiver = evaluator.value(callee.object);
        const { classes, root } = evaluator.hierarchy.ancestry(receiver.kind === 'object' ? receiver.of : receiver);
        if (classes.length > 0) return classes.map(({ name }) => name);
        return [root?.kind === 'runtime-class' ? root.type.name : 'MsgListener'];
    }

    private addRoute(call: Call, route: Route, bus: Bus): void {
        const { analysis, result } = this;
        const { api, name, givenAt } = route;
        const role = route.verb.role as Role;
        const { place, expression } = analysis.argumentOf(call, givenAt);
        const use: Use = { ...place, bus: bus.id, api, owner: call.owner, classes: this.partyOf(call) };
        if (bus.place && route.end === call) use.receiver = receiverOf(call);
        if (route.face!.emitter) use.emitter = route.face!.emitter;
        this.addBus(bus);
        if (name.kind === 'missing') return void result.findings.push(missingMember(use, name));
        if (name.kind === 'name') return this.addUse(call, route, use, name);
        result.unknown.push({ ...use, role, expression });
        // On our own buses, `@external` says which names come from elsewhere. Other buses must be right with no such help.
        if (route.face!.kind !== 'notify-center') this.doubt(role, { bus: bus.id, place }, name);
    }

    private addUse(call: Call, route: Route, use: Use, value: Name): void {
        const { analysis, result } = this;
        const name = textOf(route)!;
        const role = route.verb.role as Role;
        const undecodable = undecodableName(analysis, value, use);
        const fatal = undecodable ?? deadListen(analysis, call, use, value);
        if (fatal) {
            // The one finding says what is wrong, so the other end of the message gets none.
            result.findings.push(fatal);
            return this.doubt(role, { bus: use.bus, place: placeOf(use) }, undecodable ? UNKNOWN : value);
        }
        result.mentions.push({ name, bus: use.bus, use, role, literal: route.face!.kind !== 'notify-center' || undefined });
        this.addConstant(name, use.bus, value);
        const misplaced = payloadFirst({ analysis, call, route, use, msg: name });
        if (misplaced) result.findings.push(misplaced);
    }

    /** A constant counts as a message's declaration once something uses it as one. */
    private addConstant(name: string, bus: string, { via: whole, part = [], value }: Name): void {
        const via = whole.length > 0 ? whole : part;
        if (via.length === 0) return;
        const [{ label, path, line, enumName }] = via;
        const doc = via.find((each) => each.doc)?.doc;
        const external = via.some((each) => each.external);
        const mention: Mention = { name, bus, declaration: this.analysis.place({ path, line }), alias: label, doc, external };
        if (via === part) mention.isPart = true;
        if (enumName && typeof value === 'number') mention.enumMember = { enumId: `${path}#${enumName}`, label };
        this.result.mentions.push(mention);
    }
}

/** A finding is placed at an argument, which a formatter may have moved below the line of its call. */
function silencesOf({ silences, calls }: ScriptFacts): Silence[] {
    return silences.flatMap(({ line, codes }) => {
        const started = calls.filter((call) => call.line === line);
        const ofArguments = started.flatMap(({ spans }) => spans.filter((_, at) => at % 3 === 0));
        return [...new Set([line, ...ofArguments])].map((each) => ({ line: each, codes }));
    });
}

export function analyseScript(analysis: Analysis): Contribution {
    const contributor = new Contributor(analysis);
    for (const call of analysis.candidates()) contributor.addCall(call);
    for (const { call, routes } of listedIn(analysis)) contributor.addRoutes(call, routes);
    contributor.result.lookAlikes = lookAlikesIn(analysis, contributor.placed);
    contributor.addDeclarations();
    contributor.addSideDoors();
    contributor.result.findings.push(...subscriptionFindings(analysis));
    return { ...contributor.result, silences: silencesOf(analysis.facts) };
}
