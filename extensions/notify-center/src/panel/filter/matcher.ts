import { escapeRegExp } from '../../catalog/escape-reg-exp';
import type { Route, RowTest } from '../../history/route';
import { calledReceivers } from '../../history/row';
import { type Party, type Registration, splitMessageKey } from '../../wire/events';
import { isError, isQuestion, isUnheard, partyText, selfTime, SLOW_MS } from '../model/rows';
import { shortName, type Wording } from '../wording';
import { type Flag, flagNamed, parseQuery, type Term } from './query';

/** A term is tried on a route first. Only where the route does not settle it is a test left for each row. */
type RouteTest = (route: Route) => boolean | RowTest;

const FLAG_TESTS: Record<Flag, RowTest> = {
    unheard: isUnheard,
    error: isError,
    slow: (row) => row.type === 'send' && selfTime(row) >= SLOW_MS,
    nested: (row) => row.type === 'send' && row.parent >= 0,
    posted: (row) => row.type === 'send' && row.kind === 'post',
    retained: (row) => row.type === 'send' && (row.kind === 'retain' || row.kind === 'replay'),
    asked: isQuestion,
    injected: (row) => row.type === 'send' && row.injected,
};

const MAX_REMEMBERED = 4096;

export const PASS: RowTest = () => true;

/** The log shows `{name: "a\\b"}`. The spaces, quotes and escapes that it adds need not be typed. */
function payloadTest(value: string): RowTest {
    const forms: Record<string, string | undefined> = { ':': ': ?"?', ',': ', ?"?', '"': '\\\\?"', '\\': '\\\\\\\\?' };
    const source = value.replace(/([:,]) ?|[^]/g, (char, mark?: string) => forms[mark ?? char] ?? escapeRegExp(char));
    const pattern = new RegExp(source, 'i');
    return (_, text) => pattern.test(text);
}

/** Whether a whole name fits `coin.*`, `coin*` or `*.changed`. Each piece is looked for once, so no name can take long. */
function fitsWildcards(name: string, [first, ...others]: readonly string[]): boolean {
    const last = others.pop()!;
    if (!name.startsWith(first)) return false;
    let from = first.length;
    for (const piece of others) {
        const at = name.indexOf(piece, from);
        if (at < 0) return false;
        from = at + piece.length;
    }
    return name.length - last.length >= from && name.endsWith(last);
}

/** Thousands of routes share a few names, senders and lists of receivers, so each of those is tried once. */
function remembering<Key>(test: (key: Key) => boolean): (key: Key) => boolean {
    const verdicts = new Map<Key, boolean>();
    return (key) => {
        let verdict = verdicts.get(key);
        if (verdict !== undefined) return verdict;
        if (verdicts.size >= MAX_REMEMBERED) verdicts.clear();
        verdicts.set(key, (verdict = test(key)));
        return verdict;
    };
}

function compileTerm({ key, value, quoted }: Term, wording: Wording): RouteTest {
    const needle = value.toLowerCase();
    const has = (text: string): boolean => text.toLowerCase().includes(needle);
    // A number that is shown as an enum member is found by either.
    const byName = (test: (name: string) => boolean): ((key: string) => boolean) =>
        remembering((message) => test(splitMessageKey(message).msg) || test(wording.message(message)));
    const inName = byName(has);
    const inParty = remembering((party: Party | undefined) => has(partyText(party)) || has(shortName(party)));
    const isEditor = has(wording.sender(undefined, true));
    const inBusName = remembering((bus: string) => has(wording.buses.name(bus)));
    const inBus = ({ bus, emitter }: Route): boolean =>
        bus !== undefined && (inBusName(bus) || (emitter?.node !== undefined && inParty(emitter)));
    switch (key) {
        case 'bus': {
            const { buses } = wording;
            const isWholeName = quoted && buses.names().includes(value);
            return isWholeName ? ({ bus }) => bus !== undefined && buses.name(bus) === value : inBus;
        }
        case 'msg': {
            const pieces = needle.split('*');
            const fits = byName((name) => name !== '' && fitsWildcards(name.toLowerCase(), pieces));
            const test = quoted ? byName((name) => name === value) : pieces.length > 1 ? fits : inName;
            return (route) => test(route.key);
        }
        case 'from':
            return ({ sender, injected }) => (injected ? isEditor || needle === 'editor' : inParty(sender));
        case 'to': {
            const isMeant = remembering(({ owner, handler }: Registration) => inParty(owner) || has(handler));
            const inReceivers = remembering((all: Route['receivers']) => all.some(isMeant));
            const wasHeard: RowTest = (row) =>
                row.type === 'send' && (row.heard === row.receivers.length || calledReceivers(row).some(isMeant));
            return ({ receivers }) => inReceivers(receivers) && wasHeard;
        }
        case 'is': {
            const flag = flagNamed(value);
            return () => (flag ? FLAG_TESTS[flag] : false);
        }
        case 'data': {
            const inPayload = payloadTest(value);
            return () => inPayload;
        }
        default: {
            const inPayload = payloadTest(value);
            const inKind = remembering((kind: Route['kind']) => has(wording.kind(kind)));
            const { areShown } = wording.buses;
            return (route) =>
                inName(route.key) ||
                (route.injected ? isEditor : inParty(route.sender)) ||
                inKind(route.kind) ||
                (areShown && inBus(route)) ||
                (route.onlyRow !== undefined && has(wording.notice(route.onlyRow))) ||
                inPayload;
        }
    }
}

function negate(test: RouteTest): RouteTest {
    return (route) => {
        const verdict = test(route);
        return typeof verdict === 'boolean' ? !verdict : (row, text) => !verdict(row, text);
    };
}

/** A filter, ready to run. All terms must hold, but a send has one name, sender and bus, so several of those are choices. */
export class Matcher {
    private readonly tests: RouteTest[] = [];

    constructor(text: string, wording: Wording) {
        const choices = { msg: [] as RouteTest[], from: [] as RouteTest[], bus: [] as RouteTest[] };
        // Terms that need no payload go first, since they can rule out a whole route.
        const readsPayload = ({ key }: Term): number => Number(key === undefined || key === 'data');
        for (const term of parseQuery(text).sort((a, b) => readsPayload(a) - readsPayload(b))) {
            if (term.value === '') continue;
            const test = compileTerm(term, wording);
            if (term.negated) this.tests.push(negate(test));
            else (term.key === 'msg' || term.key === 'from' || term.key === 'bus' ? choices[term.key] : this.tests).push(test);
        }
        for (const tests of Object.values(choices))
            if (tests.length > 0) this.tests.unshift((route) => tests.some((test) => test(route)));
    }

    get isEmpty(): boolean {
        return this.tests.length === 0;
    }

    /** Leaves on the route what is still to be tested on its rows. */
    judge(route: Route): void {
        route.judge = this;
        route.verdict = PASS;
        // A gap passes every filter, because what it hides might have.
        if (route.onlyRow?.type === 'gap') return;
        for (const test of this.tests) {
            const next = test(route);
            if (next === true) continue;
            if (next === false) {
                route.verdict = null;
                return;
            }
            const earlier: RowTest = route.verdict;
            route.verdict = earlier === PASS ? next : (row, text) => earlier(row, text) && next(row, text);
        }
    }
}
