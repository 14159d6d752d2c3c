// The same components are checked and run, so each finding is held to what the engine really does.
import { director, Director, Event, EventTarget, Game, game, input, Input, view } from 'cc';
import { readFileSync } from 'fs';
import { join } from 'path';
import { addNode, step, switchScene, useEngine } from '../support/engine';
import { catalogOf } from './project';
import { events, heard, post } from './subscription-bugs/buses';
import * as components from './subscription-bugs/components';

useEngine();
afterEach(() => ['a', 'b'].forEach((name) => events.off(name)));

const read = (name) => readFileSync(join(__dirname, 'subscription-bugs', name), 'utf8');
let findings;

function codesFor(type) {
    findings ??= catalogOf({ 'assets/buses.ts': read('buses.ts'), 'assets/components.ts': read('components.ts') }).findings;
    return findings.filter(({ details }) => details?.class === type).map(({ code }) => code);
}

function add(type) {
    const node = addNode(type, null);
    addNode('Play', node);
    const component = node.addComponent(components[type]);
    node.parent = director.getScene();
    return component;
}

function callsFrom(send) {
    heard.count = 0;
    send();
    return heard.count;
}

test('a method with no target throws', () => {
    expect(() => add('WrongThis').node.emit('tap')).toThrow(TypeError);
    expect(callsFrom(() => add('RightThis').node.emit('tap'))).toBe(1);
    expect([codesFor('WrongThis'), codesFor('RightThis')]).toEqual([['lost-this'], []]);
});

test.each([
    ['WrongTarget', 1, ['off-mismatch']],
    ['WrongMethod', 1, ['off-mismatch']],
    ['WrongName', 1, ['off-mismatch']],
    ['WrongBoundOn', 1, ['off-mismatch']],
    ['WrongCapture', 1, ['off-mismatch']],
    ['WrongBoundOff', 1, ['fresh-function']],
    ['WrongForgotten', 1, ['forgotten-off']],
    ['WrongOnTwice', 1, ['on-instead-of-off']],
    ['WrongOverride', 1, ['missing-super']],
    ['RightPair', 0, []],
    ['RightCapture', 0, []],
    ['RightOverride', 0, []],
])('a disabled %s is called %i times, and check says %j', (type, calls, codes) => {
    const component = add(type);
    const send = () => [events.emit('a'), component.node.dispatchEvent(new Event('tap'))];
    expect(callsFrom(send)).toBe(1);
    component.enabled = false;
    expect(callsFrom(send)).toBe(calls);
    expect(codesFor(type)).toEqual(codes);
});

test('an off in the place of an on hears nothing', () => {
    add('WrongOffTwice');
    expect(callsFrom(() => events.emit('a'))).toBe(0);
    expect(codesFor('WrongOffTwice')).toEqual(['off-without-on']);
});

test.each([
    ['WrongRepeated', 3, ['subscribed-again']],
    ['WrongRepeatedArrow', 3, ['subscribed-again']],
    ['RightRepeated', 1, []],
])('after three enables %s is called %i times, and check says %j', (type, calls, codes) => {
    const { node } = add(type);
    for (const active of [false, true, false, true]) node.active = active;
    const name = type === 'WrongRepeated' ? 'repeated' : 'none';
    expect(callsFrom(() => [post.emit(name), events.emit('a'), node.emit('tap')])).toBe(calls);
    expect(codesFor(type)).toEqual(codes);
});

test('a manager calls the listener of a destroyed component', () => {
    add('WrongLeftOnManager');
    switchScene();
    expect(callsFrom(() => post.emit('left'))).toBe(1);
    expect(codesFor('WrongLeftOnManager')).toEqual(['never-removed']);
});

test.each([
    ['RightLeftOnEngine', 0, []],
    ['WrongLeftOnEngine', 1, Array(4).fill('never-removed')],
])('after a change of scene each emitter of the engine calls %s %i times', (type, calls, codes) => {
    const sends = [
        () => Object.values(input).find((each) => each instanceof EventTarget).emit(Input.EventType.KEY_DOWN),
        () => game.emit(Game.EVENT_LOW_MEMORY),
        () => view.emit('design-resolution-changed'),
        () => director.emit(Director.EVENT_AFTER_UPDATE),
    ];
    add(type);
    expect(sends.map(callsFrom)).toEqual(sends.map(() => 1));
    switchScene();
    expect(sends.map(callsFrom)).toEqual(sends.map(() => calls));
    expect(codesFor(type)).toEqual(codes);
});

test('off on a destroyed child throws in that frame and in every later one', () => {
    // Each new attempt also logs that the child is destroyed twice.
    const logged = jest.spyOn(console, 'error').mockImplementation(() => {});
    add('RightChild').node.destroy();
    step();
    const wrong = add('WrongChild');
    wrong.node.destroy();
    expect(step).toThrow(TypeError);
    expect(step).toThrow(TypeError);
    wrong.onDestroy = () => {};
    step();
    logged.mockRestore();
    expect([codesFor('WrongChild'), codesFor('RightChild')]).toEqual([['off-after-destroy'], []]);
});
