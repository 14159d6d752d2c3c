/**
 * The engine's `emit` says nothing of whom it calls. Wrapping the game's listeners would show in the engine's tables, and
 * replacing `emit` would pass by other people's patches of it. So the real `emit` is called, but the list that it is about to
 * read holds one stand-in. That puts the real list back before any of the game's code runs, and takes the turns as the engine
 * would.
 */
import { isDestroyed } from '../../engine-objects';
import type { Watcher } from '../../world';
import type { Method } from '../../wraps';
import { nameOf } from '../names';
import type { CallbackInfo, CallbackList, EngineBus, EngineSubscription, Invoker, Stop } from './engine-bus';

/** The engine passes on no more. */
const MAX_ARGUMENTS = 5;

/** The send whose stand-ins are in the engine's lists. */
let waiting: EngineSend | undefined;

class StandIn implements CallbackInfo {
    readonly target = this;
    readonly once = false;
    readonly infos: CallbackList['callbackInfos'];

    constructor(private readonly send: EngineSend, readonly stop: Stop, readonly list: CallbackList, readonly next?: StandIn) {
        this.infos = list.callbackInfos;
    }

    check(): boolean {
        return true;
    }

    callback(a: unknown, b: unknown, c: unknown, d: unknown, e: unknown): void {
        this.send.arrive(this, [a, b, c, d, e]);
    }
}

class EngineSend {
    private standIns: StandIn | undefined = undefined;
    private reached: Invoker[] | undefined = undefined;

    /** `stops` are those that it has not reached yet. */
    constructor(
        private readonly observer: Watcher,
        private readonly type: unknown,
        private stops: readonly Stop[],
        private readonly findStopsAgain: EngineCall['findStopsAgain'],
    ) {}

    putStandIns(): void {
        for (let at = 0; at < this.stops.length; at++) {
            const stop = this.stops[at];
            const list = stop.invoker._callbackTable?.[this.type as string];
            if (!list || !(list.callbackInfos[0] || list.callbackInfos.some(Boolean))) continue;
            this.standIns = new StandIn(this, stop, list, this.standIns);
            list.callbackInfos = [this.standIns];
        }
        // eslint-disable-next-line @typescript-eslint/no-this-alias
        waiting = this;
    }

    restoreLists(): void {
        for (let each = this.standIns; each; each = each.next) each.list.callbackInfos = each.infos;
        this.standIns = undefined;
        waiting = undefined;
    }

    arrive({ stop, infos }: StandIn, args: unknown[]): void {
        this.restoreLists();
        this.takeTurns(stop, infos, args);
        if (!this.findStopsAgain) return;
        const reached = (this.reached ??= []);
        reached.push(stop.invoker);
        this.stops = this.findStopsAgain().filter(({ invoker }) => !reached.includes(invoker));
        this.putStandIns();
    }

    /** Step for step what the engine does, down to calling a once listener whose target is destroyed. */
    private takeTurns({ bus, invoker }: Stop, infos: CallbackList['callbackInfos'], args: unknown[]): void {
        const { observer, type } = this;
        const turns = bus.subscriptionsOf(type, infos);
        let at = 0;
        try {
            for (; at < turns.length; at++) {
                const info = infos[at];
                const turn = turns[at];
                if (!info) {
                    if (turn) observer.skipped(turn, 'removed');
                    continue;
                }
                const subscription = turn && turn.info === info ? turn : bus.subscriptionOf(type, info);
                const { callback, target } = info;
                if (info.once) {
                    bus.drop(subscription, 'once');
                    invoker.off(type, callback, target);
                }
                if (info.check()) {
                    callInTurn(observer, subscription, callback, target || undefined, args);
                } else {
                    observer.skipped(subscription, 'destroyed');
                    bus.drop(subscription, 'destroyed');
                    invoker.off(type, callback, target);
                }
            }
        } finally {
            while (++at < turns.length) if (turns[at]) observer.skipped(turns[at]!, infos[at] ? 'aborted' : 'removed');
        }
    }
}

/** Calls a listener as its turn of the send under way. What it throws goes on to the bus. */
function callInTurn(observer: Watcher, subscription: EngineSubscription, call: Method, self: unknown, args: unknown[]): void {
    let result: unknown;
    observer.deliveryBegan(subscription);
    // The engine has just checked the target that it knows, unless it is a once listener's.
    if ((subscription.once || subscription.target !== self) && isDestroyed(subscription.target)) {
        subscription.isLeaked = true;
        subscription.isOnDoubtfulBus = false;
        observer.leaked(subscription);
    }
    try {
        result = call.call(self, args[0], args[1], args[2], args[3], args[4]);
    } catch (error) {
        observer.reported(error, { kind: 'listener', msg: subscription.name, owner: subscription.target }, subscription.bus);
        observer.reportEnded();
        throw error;
    } finally {
        if (result !== undefined) observer.returned(result, false);
        observer.deliveryEnded();
    }
}

export interface EngineCall {
    bus: EngineBus;
    type: unknown;
    /** What listeners get. */
    payload: unknown[];
    stops: Stop[];
    /** For an event that travels on: its listeners may subscribe further along its way. */
    findStopsAgain?(): Stop[];
    original: Method;
    args: unknown[];
}

/** Makes the call, and shows it to the observer as one send. */
export function watchSend(call: EngineCall): unknown {
    const { bus, type, payload, original, args } = call;
    const { watching } = bus;
    const { observer, depth } = watching;
    const msg = typeof type === 'number' ? type : nameOf(type);
    const outer = waiting;
    const send = new EngineSend(observer, type, call.stops, call.findStopsAgain);
    while (payload.length > MAX_ARGUMENTS || (payload.length > 0 && payload[payload.length - 1] === undefined)) payload.pop();
    outer?.restoreLists();
    bus.noteUse();
    observer.sendBegan({ bus, kind: 'emit', msg, src: undefined, data: payload[0], args: payload });
    if (call.findStopsAgain) observer.calledThrough('dispatchEvent', true);
    watching.depth = depth + 1;
    try {
        send.putStandIns();
        return original.apply(bus.emitter, args);
    } finally {
        watching.depth = depth;
        send.restoreLists();
        observer.sendEnded();
        outer?.putStandIns();
    }
}

/** For adding and removing, which somebody's patch of `emit` may do while stand-ins wait. */
export function withRealLists(action: () => unknown): unknown {
    const outer = waiting;
    outer?.restoreLists();
    try {
        return action();
    } finally {
        outer?.putStandIns();
    }
}
