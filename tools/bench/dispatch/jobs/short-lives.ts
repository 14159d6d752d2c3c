/** Listeners that come and go. */
import type { EventTarget } from 'cc';
import type { MsgEmitter } from '../../../../extensions/notify-center/assets/index';
import { namesOf, PAYLOAD, PAYLOAD_FIRST, SENDER, SENDER_FIRST, type Stage } from '../game/stage';
import { addTo, addToEmitter, crowd, type Listener, rotation, times } from './crowd';
import { againstEventTarget, CALL_TARGETS, type Job, type Work } from './job';

type AnyEmitter = EventTarget | MsgEmitter;

const LISTENERS_PER_RUN = 960;

/** For each send of a run, the listeners of its name. */
function audiences(stage: Stage, handler: string, size: number): Listener[][] {
    const all = crowd(stage.spawner({ handler }), size);
    const names = rotation(size).slice(0, LISTENERS_PER_RUN / size);
    return names.map((name) => all.filter((each) => each.name === name));
}

function once(stage: Stage, size: number): Work {
    const bus = stage.runtime.NotifyCenter;
    const sends = audiences(stage, SENDER_FIRST, size);
    const joinAndSend = (audience: Listener[]): void => {
        for (let at = 0; at < size; at++) bus.addOnceListener(audience[at].name, audience[at].handler, audience[at].unit);
        bus.notify(audience[0].name, SENDER, PAYLOAD);
    };
    return { operations: sends.length, run: () => sends.forEach(joinAndSend) };
}

function onceOnEmitter(stage: Stage, size: number, emitter: AnyEmitter): Work {
    const sends = audiences(stage, PAYLOAD_FIRST, size);
    const joinAndSend = (audience: Listener[]): void => {
        for (let at = 0; at < size; at++) emitter.once(audience[at].name, audience[at].handler, audience[at].unit);
        emitter.emit(audience[0].name, PAYLOAD);
    };
    return { operations: sends.length, run: () => sends.forEach(joinAndSend) };
}

function waiting(stage: Stage, size: number, wait: (listener: Listener) => Promise<any>, send: (name: string) => void): Work {
    const sends = audiences(stage, PAYLOAD_FIRST, size);
    const hear = async (listener: Listener): Promise<void> => listener.handler.call(listener.unit, await wait(listener));
    const run = (): Promise<unknown> => {
        const waits: Promise<void>[] = [];
        sends.forEach((audience) => {
            for (let at = 0; at < size; at++) waits.push(hear(audience[at]));
            send(audience[0].name);
        });
        return Promise.all(waits);
    };
    return { operations: sends.length, run };
}

function wait(stage: Stage, size: number): Work {
    const bus = stage.runtime.NotifyCenter;
    return waiting(stage, size, ({ name, unit }) => bus.wait(name, unit), (name) => bus.notify(name, SENDER, PAYLOAD));
}

function waitByHand(stage: Stage, size: number): Work {
    const events = new stage.cc.EventTarget();
    const next = ({ name, unit }: Listener): Promise<unknown> => new Promise((resolve) => events.once(name, resolve, unit));
    return waiting(stage, size, next, (name) => events.emit(name, PAYLOAD));
}

/** The payload is the listener that is to leave. */
const leavingBy = (method: string): string => `(src, leaver) {
    this.heard++;
    if (leaver.unit === this) bus.${method}(leaver.name, leaver.handler, this);
}`;

/** Calls `send` for listeners from all over the crowd. */
function takingTurns(all: Listener[], size: number, send: (leaver: Listener) => void): Work {
    const operations = rotation(size).length;
    let place = 0;
    const run = (): void => {
        for (let at = 0; at < operations; at++) {
            place = (place + 7919) % all.length;
            send(all[place]);
        }
    };
    return { operations, run };
}

function leave(stage: Stage, size: number): Work {
    const bus = stage.runtime.NotifyCenter;
    const all = crowd(stage.spawner({ handler: leavingBy('removeMsgListener'), bus }), size);
    addTo(bus, all);
    return takingTurns(all, size, (leaver) => {
        bus.notify(leaver.name, SENDER, leaver);
        bus.addListener(leaver.name, leaver.handler, leaver.unit);
    });
}

function leaveEmitter(stage: Stage, size: number, emitter: AnyEmitter): Work {
    const all = crowd(stage.spawner({ handler: leavingBy('off'), bus: emitter }), size);
    addToEmitter(emitter, all);
    return takingTurns(all, size, (leaver) => {
        emitter.emit(leaver.name, SENDER, leaver);
        emitter.on(leaver.name, leaver.handler, leaver.unit);
    });
}

/** An enemy gets a new emitter, listens to three names, hears each once, and stops. */
function newEmitters(stage: Stage, create: () => AnyEmitter): Work {
    const spawn = stage.spawner({ handler: PAYLOAD_FIRST });
    const enemies = times(200, () => spawn());
    const [first, second, third] = namesOf(0);
    const run = (): void => enemies.forEach((enemy) => {
        const emitter = create();
        emitter.on(first, enemy.onFirst, enemy);
        emitter.on(second, enemy.onSecond, enemy);
        emitter.on(third, enemy.onThird, enemy);
        emitter.emit(first, PAYLOAD);
        emitter.emit(second, PAYLOAD);
        emitter.emit(third, PAYLOAD);
        emitter.targetOff(enemy);
    });
    return { operations: enemies.length, run };
}

const eventTarget = (stage: Stage): EventTarget => new stage.cc.EventTarget();
const sharedEmitter = (stage: Stage): MsgEmitter => new stage.runtime.MsgEmitter(stage.runtime.NotifyCenter);

export const SHORT_LIVES: Job[] = [
    ...[1, 40].flatMap((size) => [
        againstEventTarget(`once: ${size}, then a notify`, CALL_TARGETS,
            (stage) => once(stage, size), (stage) => onceOnEmitter(stage, size, eventTarget(stage))),
        againstEventTarget(`once: ${size}, then an emit`, CALL_TARGETS,
            (stage) => onceOnEmitter(stage, size, sharedEmitter(stage)),
            (stage) => onceOnEmitter(stage, size, eventTarget(stage))),
        againstEventTarget(`wait: ${size}, then a notify`, {}, (stage) => wait(stage, size), (stage) => waitByHand(stage, size)),
    ]),
    ...[4, 200].flatMap((size) => [
        againstEventTarget(`one of ${size} leaves in a notify, and rejoins`, CALL_TARGETS,
            (stage) => leave(stage, size), (stage) => leaveEmitter(stage, size, eventTarget(stage))),
        againstEventTarget(`one of ${size} leaves in an emit, and rejoins`, CALL_TARGETS,
            (stage) => leaveEmitter(stage, size, sharedEmitter(stage)), (stage) => leaveEmitter(stage, size, eventTarget(stage))),
    ]),
    againstEventTarget('a new emitter for each enemy', {},
        (stage) => newEmitters(stage, () => new stage.runtime.MsgEmitter()),
        (stage) => newEmitters(stage, () => eventTarget(stage))),
    againstEventTarget('a new emitter for each enemy, on NotifyCenter', {},
        (stage) => newEmitters(stage, () => sharedEmitter(stage)), (stage) => newEmitters(stage, () => eventTarget(stage))),
];
