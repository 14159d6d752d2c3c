/** Each way to send to listeners that stay. */
import type { EventTarget } from 'cc';
import type { MsgBus, MsgMgr } from '../../../../extensions/notify-center/assets/index';
import { namesOf, PAYLOAD, PAYLOAD_FIRST, SENDER, SENDER_FIRST, type Stage, type Unit } from '../game/stage';
import {
    addTo, addToEmitter, crowd, type Emitter, emitting, emittingWithSender, groupsFor, type Listener, notifying, rotation, times,
} from './crowd';
import { againstEventTarget, CALL_TARGETS, type Job, sendTargets, type Work } from './job';

const POSTS_PER_FLUSH = 12;

const listeners = (stage: Stage, handler: string, size: number, groups?: number): Listener[] =>
    crowd(stage.spawner({ handler }), size, groups);

function busWith(stage: Stage, size: number, groups?: number): MsgBus {
    addTo(stage.runtime.NotifyCenter, listeners(stage, SENDER_FIRST, size, groups));
    return stage.runtime.NotifyCenter;
}

/** An emitter on NotifyCenter, unless another is given. */
function emitterWith(stage: Stage, size: number, emitter = new stage.runtime.MsgEmitter(stage.runtime.NotifyCenter)): Emitter {
    addToEmitter(emitter, listeners(stage, PAYLOAD_FIRST, size));
    return emitter;
}

function eventTargetWith(stage: Stage, handler: string, size: number, groups?: number): EventTarget {
    const events = new stage.cc.EventTarget();
    addToEmitter(events, listeners(stage, handler, size, groups));
    return events;
}

const notifyByHand = (stage: Stage, size: number, groups?: number): Work =>
    emittingWithSender(eventTargetWith(stage, SENDER_FIRST, size, groups), rotation(size, groups));

const emitByHand = (stage: Stage, size: number): Work => emitting(eventTargetWith(stage, PAYLOAD_FIRST, size), rotation(size));

/** Every other listener of a name uses the emitter. */
function mixedWith(stage: Stage, size: number): Emitter {
    const { MsgEmitter, NotifyCenter } = stage.runtime;
    const emitter = new MsgEmitter(NotifyCenter);
    const spawners = [SENDER_FIRST, PAYLOAD_FIRST].map((handler) => stage.spawner({ handler }));
    let spawned = 0;
    const all = crowd(() => spawners[spawned++ % 2](), size);
    all.forEach((each) => (each.handler.length === 2 ? addTo(NotifyCenter, [each]) : addToEmitter(emitter, [each])));
    return emitter;
}

function retain(stage: Stage, size: number): Work {
    const bus = busWith(stage, size);
    const names = rotation(size);
    const run = (): void => {
        for (let at = 0; at < names.length; at++) bus.retain(names[at], SENDER, PAYLOAD);
    };
    return { operations: names.length, run };
}

function retainByHand(stage: Stage, size: number): Work {
    const events = eventTargetWith(stage, SENDER_FIRST, size);
    const names = rotation(size);
    const kept = new Map<string, object>();
    const run = (): void => {
        for (let at = 0; at < names.length; at++) {
            kept.set(names[at], PAYLOAD);
            events.emit(names[at], SENDER, PAYLOAD);
        }
    };
    return { operations: names.length, run };
}

function post(stage: Stage, size: number): Work {
    const bus = busWith(stage, size);
    const names = rotation(size);
    const run = (): void => {
        for (let first = 0; first < names.length; first += POSTS_PER_FLUSH) {
            for (let at = 0; at < POSTS_PER_FLUSH; at++) bus.post(names[first + at], SENDER, PAYLOAD);
            bus.flush();
        }
    };
    return { operations: names.length, run };
}

function postByHand(stage: Stage, size: number): Work {
    const events = eventTargetWith(stage, SENDER_FIRST, size);
    const names = rotation(size);
    let waiting: { name: string; src: object; data: object }[] = [];
    const flush = (): void => {
        const posts = waiting;
        waiting = [];
        for (let at = 0; at < posts.length; at++) events.emit(posts[at].name, posts[at].src, posts[at].data);
    };
    const run = (): void => {
        for (let first = 0; first < names.length; first += POSTS_PER_FLUSH) {
            for (let at = 0; at < POSTS_PER_FLUSH; at++) waiting.push({ name: names[first + at], src: SENDER, data: PAYLOAD });
            flush();
        }
    };
    return { operations: names.length, run };
}

/** By hand, each unit listens to the three names that its pattern matches. */
function patterns(stage: Stage, size: number): Work {
    const bus = stage.runtime.NotifyCenter;
    const spawn = stage.spawner({ handler: SENDER_FIRST });
    for (let group = 0; group < groupsFor(size); group++) {
        times(size, () => spawn()).forEach((unit) => bus.addListener(`unit${group}.*`, unit.onFirst, unit));
    }
    return notifying(bus, rotation(size));
}

function besideStar(stage: Stage, size: number): Work {
    const bus = busWith(stage, size);
    const logger = stage.spawner({ handler: SENDER_FIRST })();
    bus.addListener('*', logger.onFirst, logger);
    return notifying(bus, rotation(size));
}

function besideStarByHand(stage: Stage, size: number): Work {
    const events = eventTargetWith(stage, SENDER_FIRST, size);
    const logger = stage.spawner({ handler: SENDER_FIRST })();
    times(groupsFor(size), namesOf).flat().forEach((name) => events.on(name, logger.onFirst, logger));
    return emittingWithSender(events, rotation(size));
}

function managers(stage: Stage, size: number): Work {
    const bus = stage.runtime.NotifyCenter;
    const spawn = stage.spawner({ handler: SENDER_FIRST, members: `onMsg${SENDER_FIRST}` });
    crowd(spawn, size).forEach(({ name, unit }) => bus.addMsgMgr(name, unit as Unit & MsgMgr));
    const names = rotation(size);
    const run = (): void => {
        for (let at = 0; at < names.length; at++) bus.sendMsg(names[at], PAYLOAD);
    };
    return { operations: names.length, run };
}

type SizedSetUp = (stage: Stage, size: number) => Work;

/** A job for few listeners and for many. `#` in the name stands for their number. */
function sized(name: string, ours: SizedSetUp, byHand: SizedSetUp, sizes = [1, 8, 100]): Job[] {
    return sizes.map((size) => againstEventTarget(
        name.replace('#', `${size}`), sendTargets(size), (stage) => ours(stage, size), (stage) => byHand(stage, size)));
}

/** Other names have listeners, as in any game. */
const UNHEARD = times(3200, (at) => namesOf(`Unheard${at % 16}`)).flat();

export const SENDS: Job[] = [
    ...sized('notify to #', (stage, size) => notifying(busWith(stage, size), rotation(size)), notifyByHand),
    againstEventTarget('notify to 1, among 10,002 names', sendTargets(1),
        (stage) => notifying(busWith(stage, 1, 3334), rotation(1, 3334)),
        (stage) => notifyByHand(stage, 1, 3334)),
    ...sized('emit to #, on a bus of its own',
        (stage, size) => emitting(emitterWith(stage, size, new stage.runtime.MsgEmitter()), rotation(size)), emitByHand),
    ...sized('emit to #, on NotifyCenter', (stage, size) => emitting(emitterWith(stage, size), rotation(size)), emitByHand),
    ...sized('emit to # of the bus',
        (stage, size) => emitting(new stage.runtime.MsgEmitter(busWith(stage, size)), rotation(size)), emitByHand),
    ...sized('notify to # of an emitter', (stage, size) => {
        emitterWith(stage, size);
        return notifying(stage.runtime.NotifyCenter, rotation(size));
    }, emitByHand),
    ...sized('emit to # of both kinds',
        (stage, size) => emitting(mixedWith(stage, size), rotation(size)), emitByHand, [2, 8, 100]),
    ...sized('notify to # of both kinds', (stage, size) => {
        mixedWith(stage, size);
        return notifying(stage.runtime.NotifyCenter, rotation(size));
    }, notifyByHand, [2, 8, 100]),
    ...sized('retain to #', retain, retainByHand),
    ...sized('post to #', post, postByHand),
    ...sized('notify to # by pattern', patterns, notifyByHand),
    ...sized('notify to #, beside a * listener', besideStar, besideStarByHand, [1, 8]),
    ...sized('sendMsg to # by onMsg', managers, notifyByHand, [1, 8]),
    againstEventTarget('notify to nobody', CALL_TARGETS,
        (stage) => notifying(busWith(stage, 1), UNHEARD),
        (stage) => emittingWithSender(eventTargetWith(stage, SENDER_FIRST, 1), UNHEARD)),
    againstEventTarget('emit to nobody', CALL_TARGETS,
        (stage) => emitting(emitterWith(stage, 1), UNHEARD),
        (stage) => emitting(eventTargetWith(stage, PAYLOAD_FIRST, 1), UNHEARD)),
];
