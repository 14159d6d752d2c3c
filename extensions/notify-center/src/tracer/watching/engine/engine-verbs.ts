/* eslint-disable prefer-rest-params -- the engine's own events pass through here, and must not pay for an array */
import { isObject, orElse } from '../../reflection';
import type { Method } from '../../wraps';
import { nameOf } from '../names';
import type { Watching } from '../watching';
import type { EngineBus } from './engine-bus';
import { watchSend, withRealLists } from './engine-send';

/** What EventTargets and nodes do differently. */
export interface Family<Emitter> {
    /** Its bus, if the event is one of the game's own. */
    busFor(emitter: Emitter, type: unknown): EngineBus | undefined;
    /** Its bus, if the subscription is to be shown. By default it is `busFor`. */
    busToJoin?(emitter: Emitter, type: unknown, listener: unknown, target: unknown): EngineBus | undefined;
    knownBus(emitter: Emitter): EngineBus | undefined;
}

/** The wrapper is named `on`, since a stack is read by the names of the verbs. */
export function wrapSubscribing<Emitter>({ wraps }: Watching, prototype: object, family: Family<Emitter>): void {
    const busToJoin = (family.busToJoin ?? family.busFor).bind(family);
    const replace = (original: Method): Method => function on(this: Emitter, type: unknown, listener: unknown, target: unknown) {
        const args = arguments as never;
        const bus = wraps.isActive && orElse(() => busToJoin(this, type, listener, target), undefined);
        if (!bus) return original.apply(this, args);
        return withRealLists(() => {
            const result = original.apply(this, args);
            orElse(() => bus.noteAdded(type, listener), undefined);
            return result;
        });
    };
    ['on', 'once'].forEach((name) => wraps.method(prototype, name, replace));
}

export function wrapRemoving<Emitter>({ wraps }: Watching, prototype: object, family: Family<Emitter>, names: string[]): void {
    const replace = (original: Method): Method => function remove(this: Emitter, typeOrTarget: unknown) {
        const args = arguments as never;
        const bus = wraps.isActive ? family.knownBus(this) : undefined;
        if (!bus) return original.apply(this, args);
        return withRealLists(() => {
            const result = original.apply(this, args);
            bus.noteRemoved(typeOrTarget === undefined || isObject(typeOrTarget) ? undefined : nameOf(typeOrTarget));
            return result;
        });
    };
    names.forEach((name) => wraps.method(prototype, name, replace));
}

/** The two halves of an `emit` wrapper. They are apart so that a send that is not recorded adds one frame to the stack. */
export function watchedEmit<Emitter>(
    watching: Watching, original: Method, family: Family<Emitter>,
): { isWatched(emitter: Emitter, type: unknown): boolean; watched: Method } {
    let next: EngineBus | undefined;
    return {
        isWatched(emitter, type): boolean {
            const bus = watching.wraps.isActive ? family.busFor(emitter, type) : undefined;
            next = bus && watching.hasRoom() ? bus : undefined;
            return next !== undefined;
        },
        watched(this: Emitter, ...args: unknown[]): unknown {
            const bus = next!;
            next = undefined;
            return watchSend({ bus, type: args[0], payload: args.slice(1), stops: bus.ownStops(), original, args });
        },
    };
}
