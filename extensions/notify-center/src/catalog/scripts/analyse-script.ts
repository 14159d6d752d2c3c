import { emptyContribution, errorAt, type Contribution, type Mention } from '../contribution';
import type { Sources } from '../project/sources';
import type { Place, Use } from '../types';
import { optionsOf, type Evaluator, type Name, type Value } from './evaluator';
import { lastWord, type Documented, type Expr, type InterfaceExpr, type ScriptFacts, type Site } from './facts';
import { RUNTIME, type Modules } from './modules';
import { ROLES } from './runtime-api';

const EXPRESSION_LENGTH = 120;

export interface ScriptTools {
    sources: Sources;
    modules: Modules;
    evaluator: Evaluator;
}

/** Which of our classes an object belongs to, or 'unknown' if it may belong to one. */
function ancestorOf(evaluator: Evaluator, object: Value): string | undefined {
    if (object.kind !== 'object') return object.kind === 'unknown' ? 'unknown' : undefined;
    const { classes, root } = evaluator.ancestry(object.of);
    if (root?.kind === 'runtime-class') return root.type.name;
    const hasItsOwn = classes.some(({ fields }) => fields.has('registMsg'));
    return !hasItsOwn && (root?.kind === 'unknown' || root?.kind === 'interface') ? 'unknown' : undefined;
}

/** What it means to set `msg` on this: a MsgSender, a MsgBinding, or an item of a MsgListener's `bindings`. */
function apiOfAssignment(evaluator: Evaluator, object: Expr): Use['api'] | undefined {
    const ancestor = ancestorOf(evaluator, evaluator.value(object));
    if (ancestor === 'MsgSender') return 'MsgSender';
    const list = object.kind === 'member' ? object.object : undefined;
    const holder = list?.kind === 'member' && lastWord(list) === 'bindings' ? evaluator.value(list.object) : undefined;
    return ancestor === 'MsgBinding' || (holder && ancestorOf(evaluator, holder) === 'MsgListener') ? 'MsgListener' : undefined;
}

function apiOf(evaluator: Evaluator, { form, callee }: Site): Use['api'] | undefined {
    if (form === 'assignment') return apiOfAssignment(evaluator, callee);
    const value = evaluator.value(callee);
    if (value.kind === 'api') return value.api;
    if (callee.kind !== 'member' || lastWord(callee) !== 'registMsg') return undefined;
    // The spelling is ours alone, so it counts unless its object is known to be something else.
    const ancestor = ancestorOf(evaluator, evaluator.value(callee.object));
    return ancestor === 'Listener' || ancestor === 'MsgListener' || ancestor === 'unknown' ? 'registMsg' : undefined;
}

function placeIn(sources: Sources, { path, line }: Pick<Documented, 'path' | 'line'>): Place {
    return { path, line, uuid: sources.files.get(path)?.uuid };
}

/** A constant counts as a message's declaration once something uses it as one. */
function constantsOf(sources: Sources, name: string, { via }: Name): Mention[] {
    if (via.length === 0) return [];
    const doc = via.find((each) => each.doc)?.doc;
    const external = via.some((each) => each.external);
    return [{ name, declaration: placeIn(sources, via[0]), alias: via[0].label, doc, external }];
}

function addSite({ sources, evaluator }: ScriptTools, path: string, site: Site, result: Contribution): void {
    const api = apiOf(evaluator, site);
    if (!api) return;
    const use: Use = { ...placeIn(sources, { path, line: site.line }), api, owner: site.owner };
    const options = optionsOf(evaluator.value(site.name));
    if (options.some(({ kind }) => kind !== 'name')) {
        const expression = site.expression.replace(/\s+/g, ' ').slice(0, EXPRESSION_LENGTH);
        result.unknown.push({ ...use, role: ROLES[api], expression });
    }
    const seen = new Set<string>();
    for (const option of options) {
        if (option.kind !== 'name') continue;
        const name = site.form === 'call' ? String(option.value) : String(option.value).trim();
        if (seen.has(name)) continue;
        seen.add(name);
        if (name) result.mentions.push({ name, use }, ...constantsOf(sources, name, option));
        else if (site.form === 'call') result.errors.push(errorAt(use, 'empty-name', `${api} is given an empty message name`));
    }
}

function addDeclarations(tools: ScriptTools, messages: InterfaceExpr, seen: Set<InterfaceExpr>, result: Contribution): void {
    const { sources, evaluator } = tools;
    if (seen.has(messages)) return;
    seen.add(messages);
    for (const member of messages.members) {
        const value = evaluator.value(member.name);
        if (value.kind !== 'name') continue;
        const name = String(value.value);
        const { payloadType, doc, external } = member;
        const declaration = placeIn(sources, member);
        const mention = { name, declaration, payloadType, doc, external, isTyped: true };
        if (!name) result.errors.push(errorAt(declaration, 'empty-name', 'Messages declares an empty message name'));
        else result.mentions.push(mention, ...constantsOf(sources, name, value));
    }
    for (const base of messages.bases.map((each) => evaluator.value(each))) {
        if (base.kind === 'interface') addDeclarations(tools, base, seen, result);
    }
}

export function analyseScript(tools: ScriptTools, facts: ScriptFacts): Contribution {
    const result = emptyContribution();
    const { path } = facts;
    for (const site of facts.sites) addSite(tools, path, site, result);
    for (const { from, messages } of facts.declarations) {
        if (tools.modules.resolve(path, from) === RUNTIME) addDeclarations(tools, messages, new Set(), result);
    }
    for (const { name, line } of facts.externals) {
        result.mentions.push({ name, declaration: placeIn(tools.sources, { path, line }), external: true });
    }
    return result;
}
