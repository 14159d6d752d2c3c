/** By hand, a question is an emit with one more argument, in which the listeners put their answers. */
import { PAYLOAD, SENDER, type Stage, type Unit } from '../game/stage';
import { addTo, addToEmitter, crowd, type Listener, rotation } from './crowd';
import { againstEventTarget, CALL_TARGETS, type Job, type Work } from './job';

const HEAR = 'this.heard += data.amount;';

/** Only the last listener of each name answers, so that `ask` calls as many as an emit does. */
function lastAnswers(stage: Stage, size: number, parameters: string, answer: string): Listener[] {
    const spawnSilent = stage.spawner({ handler: `(${parameters}) { ${HEAR} }` });
    const spawnAnswering = stage.spawner({ handler: `(${parameters}) { ${HEAR} ${answer} }` });
    let spawned = 0;
    return crowd(() => (++spawned % size ? spawnSilent() : spawnAnswering()), size);
}

/** Answers count as deliveries to this unit, so that they are checked too. */
const spawnAsker = (stage: Stage): Unit => stage.spawner({ handler: '() {}' })();

function ask(stage: Stage, size: number): Work {
    const bus = stage.runtime.NotifyCenter;
    addTo(bus, lastAnswers(stage, size, 'src, data', 'return 1;'));
    const asker = spawnAsker(stage);
    const names = rotation(size);
    const run = (): void => {
        for (let at = 0; at < names.length; at++) asker.heard += bus.ask(names[at], SENDER, PAYLOAD) as number;
    };
    return { operations: names.length, run };
}

function askByHand(stage: Stage, size: number): Work {
    const events = new stage.cc.EventTarget();
    addToEmitter(events, lastAnswers(stage, size, 'src, data, reply', 'reply.answer = 1;'));
    const asker = spawnAsker(stage);
    const names = rotation(size);
    const run = (): void => {
        for (let at = 0; at < names.length; at++) {
            const reply = { answer: 0 };
            events.emit(names[at], SENDER, PAYLOAD, reply);
            asker.heard += reply.answer;
        }
    };
    return { operations: names.length, run };
}

function askAll(stage: Stage, size: number): Work {
    const bus = stage.runtime.NotifyCenter;
    addTo(bus, crowd(stage.spawner({ handler: `(src, data) { ${HEAR} return 1; }` }), size));
    const asker = spawnAsker(stage);
    const names = rotation(size);
    const run = (): void => {
        for (let at = 0; at < names.length; at++) asker.heard += bus.askAll(names[at], SENDER, PAYLOAD).length;
    };
    return { operations: names.length, run };
}

function askAllByHand(stage: Stage, size: number): Work {
    const events = new stage.cc.EventTarget();
    addToEmitter(events, crowd(stage.spawner({ handler: `(src, data, answers) { ${HEAR} answers.push(1); }` }), size));
    const asker = spawnAsker(stage);
    const names = rotation(size);
    const run = (): void => {
        for (let at = 0; at < names.length; at++) {
            const answers: number[] = [];
            events.emit(names[at], SENDER, PAYLOAD, answers);
            asker.heard += answers.length;
        }
    };
    return { operations: names.length, run };
}

export const QUESTIONS: Job[] = [1, 4, 100].flatMap((size) => [
    againstEventTarget(`ask of ${size}`, CALL_TARGETS, (stage) => ask(stage, size), (stage) => askByHand(stage, size)),
    againstEventTarget(`askAll of ${size}`, CALL_TARGETS, (stage) => askAll(stage, size), (stage) => askAllByHand(stage, size)),
]);
