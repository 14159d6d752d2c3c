/** Finds the calls that look like a bus's and reach none. The ledger adds them up, so that a missed bus is not passed over. */
import type { LookAlike } from '../contribution';
import type { Analysis } from './analysis';
import { isEngineEvent } from './buses/engine-events';
import { standInFor } from './buses/stand-ins';
import { usualVerb, type Verb } from './buses/verbs';
import { isFromEngine } from './evaluate/engine';
import type { Evaluator } from './evaluate/evaluator';
import { optionsOf, type Value } from './evaluate/values';
import { UNKNOWN, type Call, type Constant, type Expr } from './facts';
import { receiverOf } from './receiver';
import { isOnConnection, moduleWord, startsOutside } from './words';

const MAY_BE_NAME = new Set<Expr['kind']>(['literal', 'member', 'reference', 'operation']);
const NO_LISTENER = new Set<Value['kind']>(['name', 'flag', 'nothing', 'items', 'literal-object', 'class', 'object']);
const MAX_HOPS = 16;
/** Buses have these words too, but so do connections, and tables of services or factories. */
const TO_A_SERVER = /^(send|post)(Msg|Message)?$/;
const TO_A_REGISTRY = /^regist(er)?$/;

/** The constant or field that an expression reads. */
function declarationOf(evaluator: Evaluator, expr: Expr | undefined, hops = 0): Constant | undefined {
    const next = (inner: Expr | undefined): Constant | undefined => declarationOf(evaluator, inner, hops + 1);
    if (hops > MAX_HOPS) return undefined;
    if (expr?.kind === 'constant') return expr;
    if (expr?.kind === 'cast') return next(expr.value);
    if (expr?.kind === 'reference') return next(expr.variable?.value);
    if (expr?.kind === 'import') {
        const path = evaluator.modules.resolve(expr.importer, expr.from);
        if (path === undefined || evaluator.store.survey(path)?.isLibrary) return undefined;
        return next(evaluator.store.follow(path)?.exports.get(expr.name));
    }
    if (expr?.kind !== 'member' || typeof expr.key !== 'string') return undefined;
    const { key } = expr;
    const holder = evaluator.value(expr.object);
    if (holder.kind === 'literal-object') return next(holder.record.members.get(key));
    const { classes } = evaluator.hierarchy.ancestry(holder.kind === 'object' ? holder.of : holder);
    return next(classes.map(({ fields, statics }) => fields.get(key) ?? statics.get(key)).find(Boolean)?.value);
}

/** What a tag would have to stand on. */
function subjectOf(analysis: Analysis, call: Call, callee: Value): LookAlike['subject'] | undefined {
    const { evaluator, buses } = analysis;
    const describe = (name: string, at: { path: string; line: number }): LookAlike['subject'] =>
        ({ id: `${at.path}#${name}`, name, place: analysis.place(at) });
    if (callee.kind === 'closure' && callee.fn.role !== 'signature') {
        const { owner, path, line } = callee.fn;
        return buses.isDeclared(callee) ? undefined : describe(owner?.label || moduleWord(path), owner ?? { path, line });
    }
    const receiver = call.callee.kind === 'member' ? call.callee.object : UNKNOWN;
    if (standInFor(evaluator.store, call)) return undefined;
    const declaration = declarationOf(evaluator, receiver);
    if (declaration) return declaration.value.kind === 'tagged' ? undefined : describe(declaration.label, declaration);
    const name = startsOutside(receiver) ? receiverOf(call) : undefined;
    return name === undefined ? undefined : { id: name, name };
}

function isTheEngines({ hierarchy }: Evaluator, callee: Value): boolean {
    if (callee.kind !== 'external') return false;
    return isFromEngine(callee) || (callee.of.kind === 'object' && hierarchy.ancestry(callee.of.of).root?.kind === 'engine');
}

function verbOf({ project: { vocabulary } }: Analysis, word: string): Pick<Verb, 'role' | 'nameAt'> | undefined {
    return vocabulary.sensesOf(word).find(({ source }) => source === 'unpaired') ?? usualVerb(word);
}

/** `placed` holds the script's calls that reach a bus. */
export function lookAlikesIn(analysis: Analysis, placed: Set<Call>): LookAlike[] {
    const { evaluator, facts } = analysis;
    return facts.calls.flatMap((call): LookAlike[] => {
        const { callee: written, args, form } = call;
        const api = written.kind === 'member' && typeof written.key === 'string' && form === 'call' ? written.key : '';
        const verb = api && !placed.has(call) ? verbOf(analysis, api) : undefined;
        if (!verb || verb.role === 'mention' || !MAY_BE_NAME.has(args[verb.nameAt]?.kind) || isOnConnection(call)) return [];
        const name = evaluator.value(args[verb.nameAt]);
        if (name.kind !== 'name' || isEngineEvent(String(name.value), true)) return [];
        const mayBeListener = (each: Expr, at: number): boolean =>
            at !== verb.nameAt && (each.kind === 'this' || !NO_LISTENER.has(evaluator.value(each).kind));
        if (verb.role === 'listen' && !args.some(mayBeListener)) return [];
        const [callee] = optionsOf(evaluator.value(written));
        const subject = isTheEngines(evaluator, callee) ? undefined : subjectOf(analysis, call, callee);
        const isOwnCode = callee.kind === 'closure' && callee.fn.role !== 'signature';
        if (!subject || (!isOwnCode && TO_A_SERVER.test(api))) return [];
        const isTelling = isOwnCode && name.via.length > 0 && !TO_A_REGISTRY.test(api);
        const { role, nameAt } = verb;
        return [{ subject, role, api, nameAt, name: String(name.value), isTelling, place: analysis.place(call) }];
    });
}
