/** The listeners and the plain sends that many jobs share. */
import type { MsgBus } from '../../../../extensions/notify-center/assets/index';
import { type Handler, METHODS, namesOf, PAYLOAD, SENDER, type Unit } from '../game/stage';
import type { Work } from './job';

/** What `cc.EventTarget`, MsgEmitter and tseep have in common. */
export interface Emitter {
    on(name: string, handler: Handler, target: object): unknown;
    emit(name: string, ...args: any[]): unknown;
}

/** One unit's wish to hear one name. */
export interface Listener {
    name: string;
    handler: Handler;
    unit: Unit;
}

/** Enough for a run to dwarf the reading of the clock. */
const DELIVERIES_PER_RUN = 9600;

export function times<Item>(count: number, make: (at: number) => Item): Item[] {
    return Array.from({ length: count }, (_, at) => make(at));
}

/** Sends go round 48 names, or 12 when each name has many listeners. */
export const groupsFor = (size: number): number => (size > 8 ? 4 : 16);

/** Makes `size` listeners for each name. None has been added to a bus yet. */
export function crowd(spawn: () => Unit, size: number, groups = groupsFor(size)): Listener[] {
    return times(groups, (group) => {
        const names = namesOf(group);
        return times(size, () => spawn()).map((unit) => names.map((name, at) => ({ name, handler: unit[METHODS[at]], unit })));
    }).flat(2);
}

/** The names for one run of sends, each of which reaches `size` listeners. */
export function rotation(size: number, groups = groupsFor(size)): string[] {
    const names = times(groups, namesOf).flat();
    return times(Math.ceil(DELIVERIES_PER_RUN / size / names.length), () => names).flat();
}

export function addTo(bus: MsgBus, listeners: Listener[]): void {
    listeners.forEach(({ name, handler, unit }) => bus.addListener(name, handler, unit));
}

export function addToEmitter(emitter: Emitter, listeners: Listener[]): void {
    listeners.forEach(({ name, handler, unit }) => emitter.on(name, handler, unit));
}

export function notifying(bus: MsgBus, names: string[]): Work {
    const run = (): void => {
        for (let at = 0; at < names.length; at++) bus.notify(names[at], SENDER, PAYLOAD);
    };
    return { operations: names.length, run };
}

export function emitting(emitter: Emitter, names: string[]): Work {
    const run = (): void => {
        for (let at = 0; at < names.length; at++) emitter.emit(names[at], PAYLOAD);
    };
    return { operations: names.length, run };
}

/** `notify`, written by hand. */
export function emittingWithSender(emitter: Emitter, names: string[]): Work {
    const run = (): void => {
        for (let at = 0; at < names.length; at++) emitter.emit(names[at], SENDER, PAYLOAD);
    };
    return { operations: names.length, run };
}
