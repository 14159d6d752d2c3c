import { findingAt, quoted } from '../../contribution';
import type { Finding } from '../../types';
import type { Analysis, NamedUse } from '../analysis';
import { optionsOf, type Argument } from '../evaluate/values';
import type { Expr } from '../facts';
import type { Route } from '../routes';
import { asParameter } from '../words';

const ARITHMETIC = /^[-+*/%]$/;
const SENDER_WORD = /src|source|sender|from/i;

const uncast = (expr: Expr): Expr => (expr.kind === 'cast' ? uncast(expr.value) : expr);

/** What a wrapper adds of its own is not its caller's mistake. */
function givenArgument({ args }: Route, at: number | undefined): Argument | undefined {
    const argument = at === undefined ? undefined : args.items[at];
    return argument?.givenAt === undefined ? undefined : argument;
}

/** No sender is a number, a flag, a text, a list, or a nameless record made for the occasion. */
function isPlainData({ evaluator }: Analysis, { expr, frame }: Argument): boolean {
    const holds = asParameter(expr)?.holds;
    if (holds) return holds !== 'function' && holds !== 'object';
    if (expr.kind === 'list' || (expr.kind === 'operation' && ARITHMETIC.test(expr.operator))) return true;
    if (expr.kind === 'record') return expr.members.size > 0 && !expr.members.has('name');
    return optionsOf(evaluator.value(expr, frame)).every(({ kind }) => kind === 'name' || kind === 'flag');
}

function payloadFirstSend({ analysis, route, use, msg }: NamedUse): Finding | undefined {
    const { verb: { senderAt }, args, api } = route;
    const sender = givenArgument(route, senderAt);
    const payload = sender && args.items[senderAt! + 1];
    const lacksPayload = payload ? uncast(payload.expr).kind === 'this' : !args.rest;
    if (!sender || !lacksPayload || !isPlainData(analysis, sender)) return undefined;
    const text = `${api} takes the sender before the payload, so ${quoted(msg)} is sent without its payload`;
    return findingAt(use, 'payload-first', text, { msg, bus: use.bus, reason: 'send' });
}

function payloadFirstListener({ analysis, call, route, use, msg }: NamedUse): Finding | undefined {
    const expr = route.api === '@listen' ? call.decorates?.value : givenArgument(route, route.verb.listenerAt)?.expr;
    const listener = expr && analysis.evaluator.value(expr);
    const [first, second] = listener?.kind === 'closure' ? listener.fn.parameters : [];
    // A sender can be named by a text, but then the listener says so, or takes the payload too.
    const isPayload = first?.holds === 'number' || first?.holds === 'boolean' || (first?.holds === 'string' && !second);
    if (!isPayload || SENDER_WORD.test(first.name)) return undefined;
    const text = `a listener gets (src, data), so its parameter ${first.name} is the sender of ${quoted(msg)}, not the payload`;
    return findingAt(use, 'payload-first', text, { msg, bus: use.bus, reason: 'listener', details: { parameter: first.name } });
}

/** Code that was written for `cc.EventTarget`, where the payload comes first. */
export function payloadFirst(named: NamedUse): Finding | undefined {
    const { face, verb } = named.route;
    if (face?.kind !== 'notify-center' || verb.role === 'remove') return undefined;
    return verb.role === 'send' ? payloadFirstSend(named) : payloadFirstListener(named);
}
