import { isOptions, listenerProblem, nameProblem, optionsProblem, targetProblem } from './arguments';
import type { Problem } from './arguments';
import { listenersIn, registrationsOfListener, SWEEP_INTERVAL } from './channels';
import { namesHearing } from './names';
import { findOwner, openOwner, ownedBy } from './owners';
import { PostQueue } from './posts';
import type { BusData, Registration, RegistrationOptions, RetainedValue, Scope } from './records';
import { BusRegistration, createOptions, register } from './registration';
import { startRetaining, stopRetaining } from './retained';
import { isDestroyed, prepareSend, reportThrow, send, sends, takeResult } from './send';
import type { SendExtras } from './send';
import { applyPendingChanges, doNothing, NOBODY, shared } from './shared';
import type { AnyListener, ErrorContext, ListenOptions, MsgMgr, MsgName, Subscription, WaitOptions } from './types';
import { wait } from './wait';

type Target = object | null | undefined;

/** Under this key a manager may bring its own listener, which then stands for it in `addMsgMgr`. */
export const OWN_LISTENER = Symbol();
type Manager = MsgMgr & { [OWN_LISTENER]?: AnyListener };

const PLAIN = createOptions('listener', false);
const ONCE = createOptions('listener', true);
const MANAGER = createOptions('manager', false);
const REFUSED: Subscription = { off: doNothing };

// The interface types the fields, because Creator compiles class fields into slow helper calls.
/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging */
export interface Bus extends BusData {
    name: string;
    emitter: object | undefined;
    onError(error: unknown, context: ErrorContext): void;
    posts: PostQueue | undefined;
}

/** A message bus. `MsgBus` in api.ts gives its public methods their types and documentation. */
export class Bus {
    /* eslint-enable */

    /** Every enemy may have one, so all that a bus can do without is made at first use. */
    constructor(name: string, emitter?: object) {
        this.channels = Object.create(null);
        this.pendingChanges = undefined;
        this.patternVersion = 0;
        this.patternCount = 0;
        this.untilSweep = SWEEP_INTERVAL;
        this.name = name;
        this.emitter = emitter;
        this.owners = undefined;
        this.retained = undefined;
        this.posts = undefined;
        this.suspects = undefined;
        this.orphans = undefined;
        // A closure, so that a game can keep it and call it from its own.
        this.onError = (error, context): void => logError(name, error, context);
    }

    // Sending

    notify(msg: MsgName, src?: unknown, data?: unknown): void {
        const channel = prepareSend(this, msg, src, undefined);
        if (channel !== undefined) send(channel, 'notify', msg, src, data, undefined, undefined, undefined);
    }

    sendMsg(msg: MsgName, data?: unknown): void {
        const channel = prepareSend(this, msg, undefined, undefined);
        if (channel !== undefined) send(channel, 'notify', msg, undefined, data, undefined, undefined, undefined);
    }

    ask(msg: MsgName, src?: unknown, data?: unknown): unknown {
        return ask(this, msg, src, data, undefined).answer;
    }

    askAll(msg: MsgName, src?: unknown, data?: unknown): unknown[] {
        return ask(this, msg, src, data, []).answers!;
    }

    retain(msg: MsgName, src?: unknown, data?: unknown): void {
        const channel = prepareSend(this, msg, src, undefined);
        if (channel?.value) return send(channel, 'retain', msg, src, data, undefined, undefined, undefined);
        if (nameProblem(msg)) return;
        startRetaining(this, msg);
        this.retain(msg, src, data);
    }

    forget(msg: MsgName): void {
        if (this.allows(msg)) stopRetaining(this, msg);
    }

    post(msg: MsgName, src?: unknown, data?: unknown): void {
        if ((typeof msg !== 'string' || msg === '') && !this.allows(msg)) return;
        if (!this.posts) this.posts = new PostQueue(this);
        this.posts.add(msg, src, data);
    }

    flush(): void {
        applyPendingChanges(this);
        // A sender that one of these posts destroys may post again, so its listeners stay for the next flush.
        const { orphans } = this;
        this.orphans = undefined;
        this.posts?.flush();
        orphans?.forEach((each) => each.discard());
    }

    // Listening

    addListener(msg: MsgName, listener: AnyListener, target?: Target, options?: ListenOptions): Subscription {
        return this.subscribe(msg, listener, target, options, PLAIN) || REFUSED;
    }

    addOnceListener(msg: MsgName, listener: AnyListener, target?: Target, options?: ListenOptions): Subscription {
        return this.subscribe(msg, listener, target, options, ONCE) || REFUSED;
    }

    addMsgMgr(msg: MsgName, mgr: Manager, options?: ListenOptions): boolean {
        const before = shared.clock;
        return this.allows(msg, targetProblem(mgr) || listenerProblem(mgr.onMsg, 'onMsg'))
            && (this.subscribe(msg, mgr[OWN_LISTENER] || callOnMsg, mgr, options, MANAGER)?.order || 0) > before;
    }

    wait(msg: MsgName, target?: Target, options?: WaitOptions): Promise<any> {
        if (!options && isOptions(target)) return this.wait(msg, null, target!);
        const problem = (target != null && targetProblem(target)) || optionsProblem(options);
        if (!this.allows(msg, problem)) return new Promise(doNothing);
        return wait(this, msg, target || undefined, options || PLAIN);
    }

    /** Checks what a user gave, and copies the options, which may be changed afterwards. */
    private subscribe(
        msg: MsgName, listener: AnyListener, target: Target, given: ListenOptions | undefined, own: RegistrationOptions,
    ): Registration | undefined {
        if (!given && isOptions(target)) return this.subscribe(msg, listener, null, target!, own);
        const problem = listenerProblem(listener) || (target != null && targetProblem(target)) || optionsProblem(given);
        if (!this.allows(msg, problem)) return undefined;
        const options = given
            ? Object.assign({}, own, { priority: given.priority, skipCurrent: given.skipCurrent, from: given.from })
            : own;
        const registration = register(this, `${msg}`, listener, target || undefined, options);
        if (registration.isListening) return registration;
        registration.join();
        registration.replay();
        return registration;
    }

    listenerCount(msg: MsgName): number {
        if (!this.allows(msg)) return 0;
        applyPendingChanges(this);
        const counted = new Set<object>();
        namesHearing(`${msg}`).forEach((name, at) => listenersIn(this.channels[name]).forEach((each) => {
            // A target is one manager at most, however many registrations stand for it.
            const isManager = each.kind === 'manager' || each.options.countsAs;
            if (!isDestroyed(each) && !(each.emitter && at > 0)) counted.add(isManager ? each.owner : each.first);
        }));
        return counted.size;
    }

    /** All who are listening. */
    registrations(): Registration[] {
        const all: Registration[] = [];
        for (const name in this.channels) listenersIn(this.channels[name], all);
        return all;
    }

    // For those who manage registrations themselves, as the components do

    /** A registration that has not joined yet. */
    reserve(msg: MsgName, listener: AnyListener, target: unknown, options: RegistrationOptions): Registration {
        return new BusRegistration(this, `${msg}`, listener, target, options, openOwner(this, target, listener));
    }

    /** Like `reserve`, but it gives the one that is there already, and follows `runInScope`. */
    register(msg: MsgName, listener: AnyListener, target: unknown, options: RegistrationOptions): Registration {
        return register(this, `${msg}`, listener, target, options);
    }

    /** A target's registrations of one name, to remove some of them. */
    registrationsOf(target: object, msg: MsgName): Registration[] {
        applyPendingChanges(this);
        return ownedBy(this, target, `${msg}`);
    }

    /** Runs a function, and notes in the scope what it adds for the scope's target, on any bus but not through an emitter. */
    runInScope(scope: Scope, run: () => void): void {
        const outer = shared.scope;
        shared.scope = scope;
        try {
            run();
        } finally {
            shared.scope = outer;
        }
    }

    /** Discards what was added in a scope, unless it has been added again since. */
    endScope(scope: Scope | undefined): void {
        scope?.added.splice(0).forEach((each) => each.scope === scope && each.discard());
    }

    /** The send that a listener is getting, and the retained value if it brings the latest. */
    currentSend(): { id: number; depth: number; isReplay?: boolean; value?: RetainedValue } {
        const depth = shared.depth - 1;
        const { id, extras, channel: { value } } = sends[depth];
        const isReplay = extras?.isReplay;
        return { id, depth, isReplay, value: isReplay || value?.sendId === id ? value : undefined };
    }

    /** For a listener that calls several functions, each of which may answer. True once an `ask` has its answer. */
    takeResult(result: unknown, registration: Registration, listener = registration.listener): boolean {
        return result !== undefined && takeResult(result, registration, listener);
    }

    /** For such a listener, when one of those functions throws. */
    reportThrow(error: unknown, msg: MsgName, owner: unknown): void {
        reportThrow(this, error, msg, owner);
    }

    /** Runs `change` before the next send or flush, or before the extra round of the send under way. */
    beforeNextSend(change: () => void): void {
        if (!this.pendingChanges) {
            this.pendingChanges = [];
            shared.host.schedule(this);
        }
        this.pendingChanges.push(change);
        shared.clock++;
    }

    /** Removes what a target has added by hand. An emitter's listeners stay, since they keep the engine's lifetime. */
    removeDisposable(target: object): void {
        const owned = findOwner(this, target)?.registrations || NOBODY;
        // Backwards, because one that leaves gives its place to the last.
        for (let at = owned.length - 1; at >= 0; at--) if (!owned[at].isReusable && !owned[at].emitter) owned[at].off();
    }

    // Removing

    removeMsgListener(msg: MsgName, listener: AnyListener, target?: Target): void {
        if (!this.allows(msg, listenerProblem(listener) || (target != null && targetProblem(target)))) return;
        // A target that is passed but undefined is a variable never set, or the one used in adding. It never means "all".
        const found = arguments.length > 2
            ? ownedBy(this, target || undefined, `${msg}`, listener)
            : registrationsOfListener(this.channels[msg], listener);
        removeEach(found.filter((each) => !each.emitter));
    }

    removeMsgMgr(msg: MsgName, mgr: Manager): boolean {
        if (!this.allows(msg, targetProblem(mgr))) return false;
        removeEach(ownedBy(this, mgr, `${msg}`, mgr[OWN_LISTENER] || callOnMsg));
        return true;
    }

    removeMsgAllListeners(msg: MsgName): void {
        applyPendingChanges(this);
        if (this.allows(msg)) removeEach(listenersIn(this.channels[msg]));
    }

    removeTargetMsgListen(msg: MsgName, target: object): void {
        if (this.allows(msg, targetProblem(target))) removeEach(this.registrationsOf(target, msg));
    }

    removeTargetAllMsgListen(target: object): void {
        const problem = targetProblem(target);
        applyPendingChanges(this);
        if (problem) this.refuse(problem);
        else removeEach(ownedBy(this, target));
    }

    reset(): void {
        this.forgetAll();
        applyPendingChanges(this);
        removeEach(this.registrations());
    }

    forgetAll(): void {
        this.retained?.get('*')?.forEach((value) => stopRetaining(this, value.msg));
        this.posts?.clear();
    }

    // Errors

    /** Never throws: a throw inside onEnable would break the engine's activation. */
    report(error: unknown, context: ErrorContext): void {
        shared.observer?.reported(error, context, this);
        try {
            this.onError(error, context);
        } catch (failure) {
            console.error(error, failure);
        }
        shared.observer?.reportEnded();
    }

    /** Whether a call may go ahead. If its name is bad, or it has another problem, that is reported. */
    allows(msg: MsgName, problem?: Problem): boolean {
        const badName = nameProblem(msg);
        if (badName) this.refuse(badName);
        else if (problem) this.refuse(`"${msg}": ${problem}`, msg);
        return !badName && !problem;
    }

    private refuse(problem: string, msg?: MsgName): void {
        this.report(new TypeError(problem), { kind: 'usage', msg });
    }
}

export function removeEach(registrations: Registration[]): void {
    for (let at = 0; at < registrations.length; at++) registrations[at].off();
}

function ask(bus: Bus, msg: MsgName, src: unknown, data: unknown, answers: unknown[] | undefined): SendExtras {
    const channel = prepareSend(bus, msg, src, undefined);
    const question: SendExtras = { isQuestion: true, route: channel?.route, answer: undefined, answers };
    if (channel !== undefined) send(channel, answers ? 'askAll' : 'ask', msg, src, data, undefined, undefined, question);
    return question;
}

/** The one listener of every manager, so that a message and a manager make one registration. */
function callOnMsg(this: MsgMgr, src: unknown, data: unknown, msg: MsgName): unknown {
    return this.onMsg(msg, data, src);
}

function logError(busName: string, error: unknown, { kind, msg, owner }: ErrorContext): void {
    const where = owner ? ` on ${shared.host.describe(owner)}` : '';
    const what = kind === 'listener' ? ` A listener of "${msg}"${where} threw:` : '';
    // The text is an argument, not the format, since a message name may hold a `%`.
    console.error('%s', `[${busName || 'Notify Center'}]${what}`, error);
}
