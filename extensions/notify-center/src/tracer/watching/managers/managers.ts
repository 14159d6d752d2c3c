import { Node } from 'cc';
import type { WatchRequest } from '../../../../assets/watch';
import type { UsualVerb } from '../../../catalog/usual-verbs';
import { ENGLISH_PROBLEMS, type Problem } from '../../../wire/problems';
import { isEventTarget, isOurBus } from '../../engine-objects';
import { everSubscribed } from '../../listeners';
import { isObject, labelOf, orElse, ownValue } from '../../reflection';
import { callersOf } from '../../stacks';
import { type Ref, weakRef } from '../../weak-ref';
import type { World } from '../../world';
import { type Method, Wraps } from '../../wraps';
import type { EventTargets } from '../engine/event-targets';
import type { Watching } from '../watching';
import { ManagerBus, type OpenSend } from './manager-bus';
import { findVerbs, type Verbs } from './verbs';

/** What one call of `watch` led to. An EventTarget needs no verbs. There is a bus only while watching is on. */
interface Watched {
    manager: object;
    name: string;
    verbs: Verbs | undefined;
    wraps: Wraps;
    bus: ManagerBus | undefined;
}

/**
 * Serves `watch(manager)`. Each verb gets a wrapper that passes on the very `this`, arguments and result. The wrappers outlast
 * the switch in the panel, so that a method stays the same function for the whole run.
 */
export class Managers {
    private watching: Watching | undefined;
    private targets: EventTargets | undefined;
    private readonly byManager = new WeakMap<object, Watched>();
    private readonly all = new Set<Ref<Watched>>();
    private readonly unwrapped: Watched[] = [];

    constructor(private readonly world: World) {}

    take([manager, options]: WatchRequest): void {
        if (!isObject(manager)) return this.report({ code: 'not-an-object', subject: String(manager), detail: '' });
        if (isOurBus(manager) || manager instanceof Node || this.byManager.has(manager)) return;
        const verbs = isEventTarget(manager) ? undefined : findVerbs(manager, options ?? {});
        if (verbs && 'code' in verbs) return this.report({ ...verbs, subject: labelOf(manager) });

        const watched: Watched = { manager, name: String(options?.name ?? ''), verbs, wraps: new Wraps(), bus: undefined };
        // A request that waited for the tracer has no callers, and is told from the others by its place in the line.
        const waited = { name: 'watch', file: '', position: String(this.all.size), isNew: false };
        if (verbs) this.world.homes.noteBirth(manager, callersOf('watch').concat(waited));
        this.byManager.set(manager, watched);
        this.all.add(weakRef(watched));
        this.unwrapped.push(watched);
        this.start(watched);
    }

    /** For those taken since the last call. By now the buses that may hold a verb as a listener must have been looked at. */
    wrapVerbs(): void {
        for (const watched of this.unwrapped.splice(0)) {
            watched.verbs?.all.forEach((verb, method) => orElse(() => this.wrapVerb(watched, method, verb), undefined));
        }
    }

    show(watching: Watching | undefined, targets: EventTargets | undefined): void {
        this.watching = watching;
        this.targets = targets;
        this.forEach((watched) => this.start(watched));
    }

    refresh(): void {
        this.forEach(({ bus }) => bus?.refresh());
    }

    /** Leaves each manager as it was found. */
    release(): void {
        this.forEach(({ wraps }) => wraps.undo());
    }

    private forEach(visit: (watched: Watched) => void): void {
        this.all.forEach((ref) => {
            const watched = ref.deref();
            if (watched) orElse(() => visit(watched), undefined);
            else this.all.delete(ref);
        });
    }

    private start(watched: Watched): void {
        const { manager, name, verbs } = watched;
        const label = name || labelOf(manager);
        watched.bus = this.watching && verbs && new ManagerBus(this.watching, manager, name, label, verbs);
        if (!this.watching) return;
        const isFacade = !watched.bus?.adoptListeners();
        const fields = Object.keys(manager).map((key) => ownValue(manager, key));
        const inner = (verbs ? fields : [manager]).filter(isEventTarget);
        inner.forEach((each) => this.targets!.adopt(each, isFacade && inner.length === 1 ? label : ''));
    }

    private report(problem: Problem): void {
        console.warn(`[NotifyCenter] ${ENGLISH_PROBLEMS[problem.code](problem)}`);
        this.watching?.observer.failed(problem, '');
    }

    /** On the manager itself, so that others of its class are left alone. */
    private wrapVerb(watched: Watched, method: string, verb: UsualVerb): void {
        const { manager } = watched;
        // The game will remove that listener by reading the method again, so it has to stay the same function.
        if (everSubscribed.has((manager as Record<string, Method>)[method])) {
            if (verb === 'emit') this.report({ code: 'verb-is-listener', subject: labelOf(manager), detail: method });
            return;
        }
        // A subclass inherits static verbs. If it has a table of its own, or is watched itself, it is another bus.
        const isOther = (self: object): boolean => Object.prototype.isPrototypeOf.call(manager, self)
            && (this.byManager.has(self) || Object.keys(self).some((key) => typeof ownValue(manager, key) === 'object'));
        const busFor = (self: unknown): ManagerBus | undefined =>
            (self === manager || !isObject(self) || !isOther(self) ? watched.bus : undefined);
        const wrap = verb === 'emit' ? sending : verb === 'off' ? removing : subscribing;
        watched.wraps.anyMethod(manager, method, (original) => wrap(original, busFor, method));
    }
}

type BusFor = (self: unknown) => ManagerBus | undefined;

// The wrappers are named `emit` and `on`, whatever the manager calls them, since a stack is read by those names.

function sending(original: () => Method, busFor: BusFor, method: string): Method {
    const begin = (self: unknown, args: unknown[]): OpenSend | undefined => {
        try {
            return busFor(self)?.beginSend(method, args);
        } catch {
            return undefined;
        }
    };
    const finish = (send: OpenSend, self: unknown, args: unknown[]): unknown => {
        let result, thrown;
        try {
            result = original().apply(self, args);
            return result;
        } catch (error) {
            thrown = { error };
            throw error;
        } finally {
            try {
                send.bus.endSend(send, result, thrown);
            } catch {
                // Looking must never be the cause of an error in the game.
            }
        }
    };
    return function emit(this: unknown, ...args: unknown[]) {
        const send = begin(this, args);
        return send ? finish(send, this, args) : original().apply(this, args);
    };
}

function subscribing(original: () => Method, busFor: BusFor, method: string): Method {
    return function on(this: unknown, ...args: unknown[]) {
        const end = orElse(() => busFor(this)?.beginSubscribing(method, args), undefined);
        let hasThrown = true;
        try {
            const result = original().apply(this, args);
            hasThrown = false;
            return result;
        } finally {
            orElse(() => end?.(hasThrown), undefined);
        }
    };
}

function removing(original: () => Method, busFor: BusFor, method: string): Method {
    return function off(this: unknown, ...args: unknown[]) {
        const result = original().apply(this, args);
        orElse(() => busFor(this)?.noteRemoval(method, args), undefined);
        return result;
    };
}
