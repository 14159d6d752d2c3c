// A send, from its call to its last listener: `prepareSend` finds who hears it, and `send` calls them.
import { findRoute, openChannel } from './channels';
import type { SendKind, SkipReason } from './observer';
import { openOwner, removeFromOwner } from './owners';
import type { BusData, Channel, Registration, RetainedValue } from './records';
import { applyPendingChanges, shared } from './shared';
import type { AnyListener, MsgName } from './types';

const MAX_DEPTH = 1024;
/** A stack that overflows under fewer sends than this is one listener's own fault, and no cycle. */
const MIN_CYCLE_DEPTH = 8;

/** What only a question, a replay or a traced post has. */
export interface SendExtras {
    isQuestion?: boolean;
    isReplay?: boolean;
    /** Whom a question is asking in this round, or the one listener of a replay. */
    route?: Registration[];
    /** The answer to an `ask`, or those to an `askAll`. */
    answer?: unknown;
    answers?: unknown[];
    /** What the observer said when this was posted. */
    ticket?: unknown;
}

/** A send under way. The next one at its depth uses the record again, so sending allocates nothing. */
export interface Send {
    id: number;
    channel: Channel;
    extras: SendExtras | undefined;
}

/** Only the first `shared.depth` are under way, the outermost first. */
export const sends: Send[] = [];

/** It is 1 from a runaway until the outermost send returns. */
let depthLimit = MAX_DEPTH;
let reportRunaway: (() => void) | undefined;

// Here and in `send`, values are compared with `undefined` and not tested for truth, which costs the JIT several steps more.

/** The message's channel, with its `route` up to date. There is none if the send would do nothing. */
export function prepareSend(bus: BusData, msg: MsgName, src: unknown, emitter: object | undefined): Channel | undefined {
    if ((typeof msg !== 'string' || msg === '') && !bus.allows(msg)) return undefined;
    if (bus.pendingChanges !== undefined) applyPendingChanges(bus);
    let channel = bus.channels[msg];
    if (channel === undefined) {
        if (bus.patternCount === 0 && shared.observer === null) return undefined;
        channel = openChannel(bus, msg);
    }
    const isRouted = channel.routedAt === bus.patternVersion
        && (channel.routedFor === emitter || channel.byEmitter === undefined);
    const route = isRouted ? channel.route : findRoute(channel, src, emitter);
    return route.length > 0 || channel.value !== undefined || shared.observer !== null ? channel : undefined;
}

/** For an emit, `args` is left out when `data` is its only argument. */
export function send(
    channel: Channel, kind: SendKind, msg: MsgName, src: unknown, data: unknown,
    emitter: object | undefined, args: unknown[] | undefined, extras: SendExtras | undefined,
): void {
    const { observer, depth } = shared;
    if (depth >= depthLimit) return stopRunaway(channel.bus, msg);
    const id = ++shared.clock;
    const ignoresResults = observer === null && extras === undefined;
    const isQuestionOrReplay = extras !== undefined && extras.route !== undefined;
    let route = isQuestionOrReplay ? extras!.route! : channel.route;
    const { value } = channel;
    // Those two bring no new state, so they leave a retained value alone.
    if (value !== undefined && !isQuestionOrReplay) keep(value, id, msg, src, data, emitter, args);

    if (depth === sends.length) sends.push({ id, channel, extras: undefined });
    const record = sends[depth];
    record.id = id;
    record.channel = channel;
    if (extras !== undefined) record.extras = extras;
    shared.depth = depth + 1;
    try {
        if (observer !== null) {
            const { bus } = channel;
            observer.sendBegan({ bus, kind, msg, src, data, emitter, args: args || (emitter && [data]), ticket: extras?.ticket });
        }
        // The first round is for those who were there. Those who join during it get one more.
        for (let roundBegan = id; ; roundBegan = ++shared.clock) {
            for (let at = 0, end = route.length; at < end; at++) {
                const each = route[at];
                // `hasHeard` and `markHeard`, with no call for the outermost send.
                const { first } = each;
                if (depth === 0 ? first.heard === id : hasHeard(each, depth)) continue;
                const needsCheck = each.isPlain !== true || each.order > roundBegan || observer !== null;
                if (needsCheck && !beginTurn(each, record, roundBegan, data)) continue;
                if (depth === 0) first.heard = id;
                else markHeard(each, depth);
                if (value !== undefined) value.turn = each;
                try {
                    let result;
                    if (each.emitter === undefined) result = each.listener.call(each.self, src, data, msg);
                    else if (args === undefined) result = each.listener.call(each.self, data);
                    else result = each.listener.apply(each.self, args);
                    if (ignoresResults) continue;
                    if (result !== undefined) takeResult(result, each, each.listener);
                } catch (error) {
                    reportThrow(channel.bus, error, msg, each.target);
                }
                if (observer !== null) observer.deliveryEnded();
                else if (extras?.answer !== undefined) return;
            }
            if (shared.clock === id || roundBegan !== id || kind === 'replay') return;
            const latest = prepareSend(channel.bus, msg, src, emitter);
            if (latest === undefined || latest.route === route) return;
            route = joinedSince(latest, id);
            if (isQuestionOrReplay) extras!.route = route;
        }
    } finally {
        // Even reporting can throw, when the stack overflows.
        shared.depth = depth;
        record.channel = null!;
        record.extras = undefined;
        if (depth === 0 && (shared.leavers.length > 0 || depthLimit === 1)) afterOutermostSend();
        if (observer !== null) observer.sendEnded();
    }
}

/** Whether its function and target have got the send at this depth. */
export function hasHeard({ first }: Registration, depth: number): boolean {
    return (depth ? first.heardNested?.[depth] : first.heard) === sends[depth].id;
}

export function markHeard({ first }: Registration, depth: number): void {
    if (depth && !first.heardNested) first.heardNested = [0, 0];
    if (depth) first.heardNested![depth] = sends[depth].id;
    else first.heard = sends[depth].id;
}

function keep(
    value: RetainedValue, id: number, msg: MsgName, src: unknown, data: unknown,
    emitter: object | undefined, args: unknown[] | undefined,
): void {
    // With an owner's record the sender is tracked as a target is, and so released when it is destroyed.
    if (src !== value.src && src && typeof src === 'object') openOwner(value.bus, src);
    value.sendId = id;
    value.reachedAt = id;
    value.msg = msg;
    value.src = src;
    value.data = data;
    value.emitter = emitter;
    value.args = args;
}

/** Whether its target has been destroyed, although it has not been released yet. */
export function isDestroyed({ owner, target, emitter, once }: Registration): boolean {
    // An emitter's listener is called for as long as the engine's would be, and the engine asks less of a once listener.
    return owner.isSuspect && (emitter ? !shared.host.isValid(target, !once) : shared.host.isGone(target));
}

/** The checks that a plain registration is spared. False if it is not to be called. */
function beginTurn(each: Registration, { id, extras }: Send, roundBegan: number, data: unknown): boolean {
    const { observer } = shared;
    const isFinishing = each.finishesSend === id;
    let reason: SkipReason | undefined;
    if (!isFinishing && (!each.isListening || each.order > roundBegan)) reason = 'removed';
    else if (!isFinishing && each.owner.isSuspect && isDestroyed(each)) reason = 'destroyed';
    else if (extras && extras.answer !== undefined) reason = 'answered';
    else if (each.options.until && !each.options.until(data)) reason = 'until';
    if (reason) {
        if (observer) observer.skipped(each, reason);
        return false;
    }
    if (each.once) each.off('once');
    if (observer) observer.deliveryBegan(each);
    return true;
}

function joinedSince({ route, value }: Channel, id: number): Registration[] {
    // No later replay owes them this value.
    if (value?.sendId === id) value.reachedAt = shared.clock + 1;
    return route.filter((each) => each.order > id && !each.options.skipCurrent);
}

/** Takes what was returned in a registration's turn, perhaps by a function that it called. True once an `ask` has its answer. */
export function takeResult(result: unknown, each: Registration, listener: AnyListener): boolean {
    const { extras } = sends[shared.depth - 1];
    const mayAnswer = extras !== undefined && extras.isQuestion === true && each.emitter === undefined;
    const isAnswer = mayAnswer && (!each.channel.isPattern || hasExactTwin(each, listener, extras!.route!));
    if (isAnswer && extras!.answers) extras!.answers.push(result);
    else if (isAnswer) extras!.answer = result;
    if (shared.observer) shared.observer.returned(result, isAnswer);
    return isAnswer && !extras!.answers;
}

/** A pattern never answers. But its turn is the only one of a function and target that also listen to the name itself. */
function hasExactTwin(each: Registration, listener: AnyListener, route: Registration[]): boolean {
    return each.owner.registrations.some((twin) => twin !== each && (twin.options.countsAs || twin.listener) === listener
        && twin.target === each.target && !twin.emitter && route.indexOf(twin) >= 0 && !twin.channel.isPattern);
}

export function reportThrow(bus: BusData, error: unknown, msg: MsgName, owner: unknown): void {
    if (shared.depth >= MIN_CYCLE_DEPTH && isStackOverflow(error)) stopRunaway(bus, msg);
    else bus.report(error, { kind: 'listener', msg, owner });
}

function isStackOverflow(error: any): boolean {
    try {
        // No regular expression: compiling one with no stack left kills V8's process.
        return error.message.includes('call stack size') || error.message.includes('too much recursion');
    } catch (failure) {
        // Anything can be thrown, even null or a revoked Proxy. And this very test may overflow.
        return failure instanceof RangeError;
    }
}

/** Refuses every nested send until the outermost returns. Only then is there sure to be stack enough for a report. */
function stopRunaway(bus: BusData, msg: MsgName): void {
    if (depthLimit === 1) return;
    const error = runawayError(sends.slice(0, shared.depth)
        .map(({ channel }) => (channel.bus === bus ? channel.name : `${channel.bus.name}:${channel.name}`)));
    reportRunaway = (): void => bus.report(error, { kind: 'cycle', msg });
    depthLimit = 1;
}

/** `chain` names the sends under way, the outermost first. The cycle is told from the first of its messages to be sent. */
function runawayError(chain: string[]): RangeError {
    // The outer sends may only lead to the cycle.
    const inner = chain.slice(chain.length >> 1);
    const start = inner.indexOf(chain.find((name) => inner.indexOf(name) !== inner.lastIndexOf(name))!);
    const cycle = start < 0 ? inner.slice(-8) : inner.slice(start, inner.indexOf(inner[start], start + 1) + 1);
    return new RangeError(`Sends are nested ${chain.length} deep: ${cycle.join(' -> ')}`);
}

function afterOutermostSend(): void {
    const report = reportRunaway;
    while (shared.leavers.length) removeFromOwner(shared.leavers.pop()!);
    if (!report) return;
    reportRunaway = undefined;
    try {
        report();
    } finally {
        depthLimit = MAX_DEPTH;
    }
}
