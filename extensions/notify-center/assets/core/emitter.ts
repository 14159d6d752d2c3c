import type { MsgBus } from './api';
import { listenerProblem } from './arguments';
import { Bus, removeEach } from './bus';
import { findChannel, findRoute, listenersIn, openChannel } from './channels';
import { mainBus } from './notify-center';
import { ownedBy } from './owners';
import type { Registration } from './records';
import { createOptions, register } from './registration';
import { isDestroyed, prepareSend, send } from './send';
import { applyPendingChanges } from './shared';
import type { ErrorContext, MsgName } from './types';

type Callback = (...args: any[]) => void;

/** A symbol, so that no field of a subclass collides with it, and a subclass can be saved with `JSON.stringify`. */
export const BUS = Symbol();

// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging -- Creator compiles a class field into a slow call
export interface MsgEmitter {
    /** @internal */
    [BUS]: Bus;
}

/**
 * @en A replacement for `cc.EventTarget` that keeps the order, isolates errors, and releases destroyed targets.
 * @zh `cc.EventTarget` 的替代品：监听器顺序稳定、异常互不影响，且会释放已销毁的 target。
 */
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging
export class MsgEmitter {
    /**
     * @en Given a bus, it hears that bus's sends, and the bus's listeners get each emit's first argument as the payload.
     * It never hears another emitter.
     * @zh 传入 `NotifyCenter` 后，两边的消息互通；emit 的第一个参数即消息数据。它不会收到其他 emitter 的消息。
     */
    constructor(bus?: MsgBus) {
        // A subclass may pass on its own constructor's arguments, which the engine's class ignores.
        const isShared = bus instanceof Bus;
        this[BUS] = isShared ? bus as unknown as Bus : new Bus('', this);
        if (!isShared) this[BUS].onError = reportToMainBus;
    }

    on<Listener extends Callback>(name: MsgName, callback: Listener, target?: any, once?: boolean): Listener {
        const bus = this[BUS];
        if (!bus.allows(name, listenerProblem(callback))) return callback;
        const options = createOptions('emitter', !!once, this);
        // As in the engine, a subclass's `off` learns that a once listener was used up.
        if (once && this.off !== MsgEmitter.prototype.off) options.onDiscarded = offWhenSpent(this, name, callback, target);
        const registration = register(bus, `${name}`, callback, target, options);
        if (registration.isListening) return callback;
        registration.join();
        // The engine's `once` waits for the next emit, and so does this.
        if (!once) registration.replay();
        return callback;
    }

    once<Listener extends Callback>(name: MsgName, callback: Listener, target?: any): Listener {
        return this.on(name, callback, target, true);
    }

    /** As in the engine, no callback means every listener of the name, whatever the target. */
    off<Listener extends Callback>(name: MsgName, callback?: Listener, target?: any): void {
        if (!this[BUS].allows(name)) return;
        if (callback) removeEach(ownedBy(this[BUS], target, `${name}`, callback, this));
        else this.removeAll(name);
    }

    emit(name: MsgName, ...args: any[]): void;
    emit(name: MsgName, first?: unknown): void {
        const channel = prepareSend(this[BUS], name, undefined, this);
        if (channel === undefined) return;
        const count = arguments.length - 1;
        const args = count === 1 ? undefined : new Array(count);
        // eslint-disable-next-line prefer-rest-params -- a rest parameter would make a list for every emit
        for (let at = 0; args && at < count; at++) args[at] = arguments[at + 1];
        send(channel, 'emit', name, undefined, first, this, args, undefined);
    }

    targetOff(nameOrTarget: any): void {
        this.removeAll(nameOrTarget);
    }

    /** Removal through an emitter leaves alone what others added to its bus, such as a designer's bindings. */
    removeAll(nameOrTarget: any): void {
        const bus = this[BUS];
        const isName = typeof nameOrTarget === 'string' || typeof nameOrTarget === 'number';
        if (isName) removeEach(listenersIn(findChannel(bus, `${nameOrTarget}`, { emitter: this })));
        else if (nameOrTarget) removeEach(ownedBy(bus, nameOrTarget, undefined, undefined, this));
    }

    clear(): void {
        const bus = this[BUS];
        for (const name in bus.channels) removeEach(listenersIn(findChannel(bus, name, { emitter: this })));
    }

    /** With no callback: whether an emit would reach anybody, the bus's own listeners included. */
    hasEventListener(name: MsgName, callback?: Callback, target?: any): boolean {
        const bus = this[BUS];
        applyPendingChanges(bus);
        const candidates = callback
            ? ownedBy(bus, target, `${name}`, callback, this)
            : findRoute(openChannel(bus, name), undefined, this);
        return candidates.some((each) => each.isListening && !isDestroyed(each));
    }
}

/** Its users cannot reach the bus that an emitter made, so its errors go where the game already collects them. */
function reportToMainBus(error: unknown, context: ErrorContext): void {
    mainBus.onError(error, context);
}

function offWhenSpent(emitter: MsgEmitter, name: MsgName, callback: Callback, target: unknown): (spent: Registration) => void {
    return ({ cause }) => cause === 'once' && emitter.off(name, callback, target);
}
