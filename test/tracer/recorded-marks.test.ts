// What watching has to say survives an export and an import.
import { Component, Event, input, Vec3 } from 'cc';
import { watch } from 'db://notify-center/index';
import { RunTrace } from '../../extensions/notify-center/src/panel/model/run-trace';
import { readRecording } from '../../extensions/notify-center/src/panel/recording/read-recording';
import { writeRecording } from '../../extensions/notify-center/src/panel/recording/write-recording';
import { createIdentity } from '../../extensions/notify-center/src/tracer/identity';
import { addNode, step, useEngine } from '../support/engine';
import { MANAGERS } from './managers';
import { listening, shown, tracing, useTracing } from './tracing';

useEngine();
useTracing();

const nothing = () => undefined;

function marksOf({ log, roster }) {
    return {
        rows: log.rows.map(({ method, isEvent, certainty, ownTime, problem }) =>
            ({ method, isEvent: !!isEvent, certainty, ownTime, problem })),
        listeners: Array.from(roster.live.values(), ({ bus, leaked, unsure, repeat }) => [bus.kind, leaked, unsure, repeat]),
    };
}

test.each([true, false])('marks are kept (with the game\'s texts: %s)', async (keepsTexts) => {
    jest.spyOn(console, 'warn').mockImplementationOnce(nothing);
    const [listed, closed] = ['a Map of lists', 'a closure'].map((shape) => MANAGERS[shape]());
    const doomed = addNode('Doomed').addComponent(class Doomed extends Component {});
    [listed, closed].forEach(({ manager }) => watch(manager));
    [listed, listed, closed].forEach((bus) => bus.on('hit', nothing));
    listed.on('hit', nothing, doomed);
    input.on('keydown', nothing);
    [listed, closed].forEach((bus) => bus.emit('hit', new Vec3(1, 2, 3)));
    doomed.node.dispatchEvent(new Event('hurt', true));
    watch({ tune: nothing });
    doomed.node.destroy();
    step();
    listening();
    input.off('keydown', nothing);

    const run = new RunTrace({ ...createIdentity('browser'), cleared: 0 });
    run.addBatch(tracing.events, { nextSeq: 1, sends: 3, bytes: 0 });
    const bytes = Buffer.from([...writeRecording(run, { keepsTexts })].join(''));
    const reopened = await readRecording({ name: '', size: bytes.length, async *chunks() { yield bytes; } });
    expect(marksOf(reopened)).toEqual(marksOf(run));
    expect(shown(reopened.log.rows[0].payload)).toBe('Vec3 {x: 1, y: 2, z: 3}');
    expect(marksOf(reopened)).toMatchObject({
        rows: [{ certainty: 'inferred' }, { certainty: 'unsure' }, { isEvent: true }, { problem: { code: 'no-on' } }],
        listeners: [
            ['manager', false, false, false], ['manager', false, false, true], ['manager', false, true, false],
            ['manager', true, false, false], ['engine', false, false, false],
        ],
    });
});
