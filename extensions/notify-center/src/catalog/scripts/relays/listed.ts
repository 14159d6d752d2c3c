/** The names that classes list for a relay, or for PureMVC, to subscribe to. */
import type { Analysis } from '../analysis';
import { INTERESTS, usesPureMvc } from '../buses/libraries';
import { isFieldFilled } from '../evaluate/writes';
import { UNKNOWN, type Call, type Expr, type FunctionExpr } from '../facts';
import { KEYS } from '../keys';
import type { Route } from '../routes';
import { asRelay, listingsIn, nameIn, type Listing, type Relay } from './marks';

/** One item of a list, as if it were a call that subscribes. */
export interface Listed { call: Call; routes: Route[] }

interface Item { expr: Expr; spans: number[] }

const isOfSuper = (expr: Expr): boolean =>
    expr.kind === 'call' && expr.callee.kind === 'member' && expr.callee.object.kind === 'this' && expr.callee.object.isSuper;

/** What the base class lists is listed there. */
function itemsOf(list: Expr, within: FunctionExpr | undefined, seen = new Set<Expr>()): Item[] {
    if (seen.has(list) || list.kind === 'nothing' || isOfSuper(list)) return [];
    seen.add(list);
    const inner = (each: Expr): Item[] => itemsOf(each, within, seen);
    if (list.kind === 'cast') return inner(list.value);
    if (list.kind === 'list') {
        const spansAt = (at: number): number[] => list.spans.slice(3 * at, 3 * at + 3);
        return list.items.flatMap((expr, at) => (expr.kind === 'spread' ? inner(expr.list) : [{ expr, spans: spansAt(at) }]));
    }
    if (list.kind === 'call' && list.callee.kind === 'member' && list.callee.key === 'concat') {
        return [list.callee.object, ...list.args].flatMap(inner);
    }
    const variable = list.kind === 'reference' ? list.variable : undefined;
    if (!variable?.within || !within) return [{ expr: { kind: 'item', list }, spans: [] }];
    const added = within.stores.filter(({ object }) => object.kind === 'reference' && object.variable === variable);
    const assigned = [variable.value ?? UNKNOWN, ...variable.writes].flatMap(inner);
    return [...assigned, ...added.map(({ value }) => ({ expr: value, spans: [] }))];
}

function callFor({ owner, key, line, within }: Listing, name: Expr, spans: number[]): Call {
    const where = { path: owner.path, line, start: 0, calleeEnd: 0, within, inClass: owner, owner: `${owner.label}.${key}` };
    const unused = { thisArg: undefined, typeArgument: undefined, label: undefined, lifetime: undefined, isIndirect: false };
    const what = { callee: UNKNOWN, args: [name], spans, guards: [], isStatement: true };
    return { kind: 'call', form: 'call', ...what, ...where, ...unused };
}

/** Whether the relay may be asking an object of this class. Of an object that is not known, only plain lists are believed. */
function isAskedBy({ evaluator }: Analysis, { member }: Relay, { owner, key, lists, within }: Listing): boolean {
    if (member?.key !== key) return false;
    const asked = evaluator.value(member.object);
    if (asked.kind === 'object' && asked.of.kind === 'class') return evaluator.hierarchy.inherits(owner, asked.of);
    return within?.name === key && lists.every(({ kind }) => kind === 'list');
}

/** Whether the names of a relay are all written in lists or decorators, and so are counted there. */
export function isSupplied(analysis: Analysis, relay: Relay): boolean {
    const { store, vocabulary } = analysis.project;
    if (relay.marks.some((mark) => vocabulary.isFiledUnder(mark))) return true;
    const key = relay.member?.key;
    if (key === undefined || isFieldFilled(analysis.evaluator, key)) return false;
    for (const facts of store.eachScriptWith(KEYS.lists(key))) {
        if (listingsIn(facts).some((each) => each.owner !== relay.call.inClass && isAskedBy(analysis, relay, each))) return true;
    }
    return false;
}

export function isSuppliedRelay(analysis: Analysis, call: Call, { verb, givenAt }: Route): boolean {
    const relay = verb.role === 'send' ? undefined : asRelay(call, givenAt);
    return relay !== undefined && isSupplied(analysis, relay);
}

export function listedIn(analysis: Analysis): Listed[] {
    const { facts, routes, project: { store, vocabulary } } = analysis;
    return listingsIn(facts).flatMap((listing) => {
        const { key, lists, within } = listing;
        const through = (relay: Relay | undefined): Listed[] => lists.flatMap((list) => itemsOf(list, within)).map((item) => {
            const call = callFor(listing, nameIn(item.expr, relay?.steps ?? []), item.spans);
            return { call, routes: routes.ofListed(call, relay) };
        });
        const relays = vocabulary.relaysUnder(key)
            .filter((each) => isAskedBy(analysis, each, listing) && isSupplied(analysis, each));
        const relayed = relays.flatMap(through);
        const isPlaced = relayed.some((each) => each.routes.some(({ face }) => face?.bus));
        return key === INTERESTS && !isPlaced && usesPureMvc(store) ? through(undefined) : relayed;
    });
}
