/** Turns the routes of one script's calls into what it adds to the catalog. */
import { emptyContribution, findingAt, type Contribution, type Doubt, type Mention, type Silence } from '../contribution';
import { NOTIFY_CENTER, type Bus, type BusKind, type Role, type Use } from '../types';
import type { Analysis } from './analysis';
import { OUR_FACE } from './buses';
import { managersIn } from './buses/managers';
import { EMITTER_VERBS, usualRole } from './buses/verbs';
import { declarationsIn } from './declarations';
import type { Name, Value } from './evaluate/values';
import { UNKNOWN, type Call, type ScriptFacts } from './facts';
import { deadListen } from './findings/dead-listen';
import { emptyName, missingMember, undecodableName } from './findings/names';
import { payloadFirst } from './findings/payload-first';
import { receiverOf } from './receiver';
import type { Route } from './routes';
import { subscriptionFindings } from './subscriptions';
import { hasOnlyKnownCallers, isLeftToCallers, onlyPassesOn } from './wrappers';

/** How an expression that gives a name is usually spelt. */
const NAME_WORD = /name|event|evt|type|msg|message|key|cmd|topic|id\b|['"`]/i;

/** Our components trim what they are given. */
export function textOf({ name, end }: Route): string | undefined {
    if (name.kind !== 'name') return undefined;
    return end.form === 'msg' ? String(name.value).trim() : String(name.value);
}

/** `''` and `null` stand for no message, and a removal may be given the target in the name's place. */
function isNameless(route: Route): boolean {
    const { kind } = route.name;
    return (
        textOf(route) === '' || kind === 'nothing' || (route.verb.role === 'remove' && (kind === 'object' || kind === 'closure'))
    );
}

function withoutRepeats(routes: Route[]): Route[] {
    const keyOf = (route: Route): string => {
        const { face, verb, name } = route;
        return JSON.stringify([face?.bus?.id ?? face?.kind, verb.role, textOf(route), name.kind === 'unknown' && name.prefix]);
    };
    return routes.length < 2
        ? routes
        : [...new Map([...routes].reverse().map((route) => [keyOf(route), route])).values()].reverse();
}

class Contributor {
    readonly result = emptyContribution();

    constructor(private readonly analysis: Analysis) {}

    addCall(call: Call): void {
        const { analysis, result } = this;
        if (onlyPassesOn(analysis, call)) return;
        const all = analysis.routes.of(call).filter(({ verb }) => verb.role !== 'mention');
        const empty = all.length === 1 ? emptyName(analysis, call, all[0]) : undefined;
        if (empty) result.findings.push(empty);
        const isOwn = ({ name, givenAt }: Route): boolean => name.kind === 'name' || !isLeftToCallers(analysis, call, givenAt);
        const routes = withoutRepeats(all.filter((route) => !isNameless(route) && isOwn(route)));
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
        const { verbs, sideDoors } = managersIn(analysis.facts);
        const calledFromOutside = [...verbs]
            .filter(([fn, { role }]) => role === 'send' && !hasOnlyKnownCallers(analysis, fn))
            .map(([beside]) => ({ role: 'send' as const, beside }));
        for (const { role, beside } of [...sideDoors, ...calledFromOutside]) {
            for (const { face } of analysis.buses.verbsOf({ kind: 'closure', fn: beside, frame: undefined })) {
                this.doubt(role, face.bus ? { bus: face.bus.id } : { kind: face.kind }, UNKNOWN);
            }
        }
    }

    private addBus(bus: Bus): void {
        if (!this.result.buses.some(({ id }) => id === bus.id)) this.result.buses.push(bus);
    }

    private doubt(role: Route['verb']['role'], where: Pick<Doubt, 'bus' | 'kind'>, name: Value): void {
        if (role !== 'send' && role !== 'listen') return;
        const prefix = name.kind === 'unknown' ? name.prefix : undefined;
        this.result.doubts.push({ role, ...where, ...(name.kind === 'name' ? { name: String(name.value) } : { prefix }) });
    }

    private isManagersVerb(word: string): boolean {
        return this.analysis.project.vocabulary.sensesOf(word).some(({ source }) => source === 'manager');
    }

    /** With the object unknown, it may be on any bus that has such a verb. */
    private doubtUnplaced(call: Call, { face, api, verb: { role }, name, givenAt }: Route): void {
        if (name.kind === 'name') return this.doubt(role, {}, name);
        if (face) return this.doubt(role, { kind: face.kind }, name);
        // Many an `on` is no bus's at all, and a doubt about every name on every bus leaves nothing to check.
        const isNameLike = NAME_WORD.test(this.analysis.argumentOf(call, givenAt).expression);
        const kinds: BusKind[] = EMITTER_VERBS.has(api) ? ['node'] : [];
        if (isNameLike && EMITTER_VERBS.has(api)) kinds.push('event-target', 'emitter');
        if (this.isManagersVerb(api) && (isNameLike || !usualRole(api))) kinds.push('manager');
        for (const kind of kinds) this.doubt(role, { kind }, name);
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

    private addRoute(call: Call, route: Route, bus: Bus): void {
        const { analysis, result } = this;
        const { api, name, givenAt } = route;
        const role = route.verb.role as Role;
        const { place, expression } = analysis.argumentOf(call, givenAt);
        const classes = call.inClass && analysis.evaluator.hierarchy.ancestry(call.inClass).classes.map((each) => each.name);
        const use: Use = { ...place, bus: bus.id, api, owner: call.owner, classes };
        if (bus.place && route.end === call) use.receiver = receiverOf(call);
        this.addBus(bus);
        if (name.kind === 'missing') return void result.findings.push(missingMember(use, name));
        if (name.kind === 'name') return this.addUse(call, route, use, name);
        result.unknown.push({ ...use, role, expression });
        // On our own buses, `@external` says which names come from elsewhere. Other buses must be right with no such help.
        if (route.face!.kind !== 'notify-center') this.doubt(role, { bus: bus.id }, name);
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
            return this.doubt(role, { bus: use.bus }, undecodable ? UNKNOWN : value);
        }
        result.mentions.push({ name, bus: use.bus, use, role, literal: route.face!.kind !== 'notify-center' || undefined });
        this.addConstant(name, use.bus, value);
        const misplaced = payloadFirst({ analysis, call, route, use, msg: name });
        if (misplaced) result.findings.push(misplaced);
    }

    /** A constant counts as a message's declaration once something uses it as one. */
    private addConstant(name: string, bus: string, { via, value }: Name): void {
        if (via.length === 0) return;
        const [{ label, path, line, enumName }] = via;
        const doc = via.find((each) => each.doc)?.doc;
        const external = via.some((each) => each.external);
        const mention: Mention = { name, bus, declaration: this.analysis.place({ path, line }), alias: label, doc, external };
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
    contributor.addDeclarations();
    contributor.addSideDoors();
    contributor.result.findings.push(...subscriptionFindings(analysis));
    return { ...contributor.result, silences: silencesOf(analysis.facts) };
}
