/** One enemy among many is hit, and only that one reacts. */
import type { EventTarget } from 'cc';
import type { MsgEmitter } from '../../../../extensions/notify-center/assets/index';
import { PAYLOAD, PAYLOAD_FIRST, SENDER_FIRST, type Stage, type Unit } from '../game/stage';
import { times } from './crowd';
import { againstEventTarget, type Job, sendTargets, type Targets, type Work } from './job';
import { bind } from './styles';

const HITS_PER_RUN = 500;
const FROM_TARGETS: Targets = { least: [0.4, 0.4] };

function spawnEnemies(stage: Stage, handler: string, count: number): Unit[] {
    const spawn = stage.spawner({ handler });
    return times(count, () => spawn());
}

/** Each run hits the next enemies, so that all are hit in time. */
function hitting(count: number, hitRange: (first: number, end: number) => void): Work {
    let first = 0;
    const run = (): void => {
        hitRange(first, first + HITS_PER_RUN);
        first = (first + HITS_PER_RUN) % count;
    };
    return { operations: HITS_PER_RUN, run };
}

/** The sender is a component, and the listeners name its node. */
function notifyingFromEach(stage: Stage, enemies: Unit[]): Work {
    const bus = stage.runtime.NotifyCenter;
    return hitting(enemies.length, (first, end) => {
        for (let at = first; at < end; at++) bus.notify('hit', enemies[at], PAYLOAD);
    });
}

function byCode(stage: Stage, count: number): Work {
    const enemies = spawnEnemies(stage, SENDER_FIRST, count);
    enemies.forEach((enemy) => stage.runtime.NotifyCenter.addListener('hit', enemy.onFirst, enemy, { from: enemy.node }));
    return notifyingFromEach(stage, enemies);
}

function byBinding(stage: Stage, count: number): Work {
    const enemies = spawnEnemies(stage, PAYLOAD_FIRST, count);
    enemies.forEach((enemy) => bind(stage, enemy, ['hit'], { from: stage.runtime.MsgFrom.ThisNode }));
    return notifyingFromEach(stage, enemies);
}

function byNodeEvents(stage: Stage, count: number): Work {
    const enemies = spawnEnemies(stage, PAYLOAD_FIRST, count);
    enemies.forEach((enemy) => enemy.node.on('hit', enemy.onFirst, enemy));
    return hitting(count, (first, end) => {
        for (let at = first; at < end; at++) enemies[at].node.emit('hit', PAYLOAD);
    });
}

function byOwnEmitters(stage: Stage, count: number, create: () => EventTarget | MsgEmitter): Work {
    const enemies = spawnEnemies(stage, PAYLOAD_FIRST, count);
    const emitters = times(count, create);
    enemies.forEach((enemy, at) => emitters[at].on('hit', enemy.onFirst, enemy));
    return hitting(count, (first, end) => {
        for (let at = first; at < end; at++) emitters[at].emit('hit', PAYLOAD);
    });
}

export const ENEMIES: Job[] = [
    ...[500, 5000].flatMap((count) => [
        againstEventTarget(`from among ${count}, by code, against node.emit`, FROM_TARGETS,
            (stage) => byCode(stage, count), (stage) => byNodeEvents(stage, count)),
        againstEventTarget(`from among ${count}, by binding, against node.emit`, FROM_TARGETS,
            (stage) => byBinding(stage, count), (stage) => byNodeEvents(stage, count)),
    ]),
    againstEventTarget('emit on one of 500 emitters on NotifyCenter', sendTargets(1),
        (stage) => byOwnEmitters(stage, 500, () => new stage.runtime.MsgEmitter(stage.runtime.NotifyCenter)),
        (stage) => byOwnEmitters(stage, 500, () => new stage.cc.EventTarget())),
];
