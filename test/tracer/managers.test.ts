import { _decorator, Component } from 'cc';
import { watch } from 'db://notify-center/index';
import { sendFromEditor } from '../../extensions/notify-center/src/tracer/commands';
import { addNode, step, useEngine } from '../support/engine';
import { MANAGERS } from './managers';
import { listening, recorded, shown, trace, tracing, useTracing } from './tracing';

useEngine();
useTracing();

class Enemy extends Component {
    hits = 0;

    onHit() {
        this.hits++;
    }
}
_decorator.ccclass('Enemy')(Enemy);

const addEnemy = (name) => addNode(name).addComponent(Enemy);
const paths = (registrations) => registrations.map(({ owner }) => owner.node.path);
const nothing = () => undefined;

function watched(shape) {
    const bus = MANAGERS[shape]();
    watch(bus.manager);
    return bus;
}

afterEach(() => void jest.restoreAllMocks());

test.each(Object.keys(MANAGERS))('%s is watched with no options', (shape) => {
    const [bus, target] = [watched(shape), {}];
    bus.on('hit', nothing, target);
    bus.emit('hit', 1, 2);
    bus.off('hit', nothing, target);
    bus.emit('hit');
    const [heard, unheard] = recorded('send');
    expect(heard).toMatchObject({ bus: { kind: 'manager' }, msg: 'hit', receivers: [{ handler: 'nothing' }] });
    expect([shown(heard.payload), unheard.receivers, listening()]).toEqual([expect.stringContaining('1, 2'), [], []]);
});

test('listeners from before the call are shown, and can still be removed', () => {
    const [bus, first, second] = [MANAGERS['a static class'](), addEnemy('First'), addEnemy('Second')];
    bus.on('hit', first.onHit, first);
    watch(bus.manager);
    bus.on('hit', second.onHit, second);
    bus.emit('hit');
    bus.off('hit', first.onHit, first);
    bus.emit('hit');
    expect(recorded('send').map(({ receivers }) => paths(receivers))).toEqual([['First', 'Second'], ['Second']]);
});

test('a call made before the tracer loads is served when it does', () => {
    tracing.stop();
    const bus = watched('a Map of lists');
    bus.on('hit', nothing);
    trace();
    bus.emit('hit');
    expect(recorded('send')).toMatchObject([{ bus: { label: 'Listed' }, heard: 1 }]);
});

test('a destroyed component is a leak while the table holds it', () => {
    const [bus, first, second] = [watched('a Map of lists'), addEnemy('First'), addEnemy('Second')];
    [first, second].forEach((enemy) => bus.on('hit', enemy.onHit, enemy));
    bus.off('hit', second.onHit, second);
    second.node.destroy();
    step();
    bus.emit('hit');
    expect(listening()).toMatchObject([{ leaked: true, owner: { node: { path: 'Second' } } }]);
    expect([recorded('send')[0].receivers, first.hits]).toMatchObject([[{ leaked: true }], 0]);
});

test('a duplicate is listed only if the manager keeps it', () => {
    for (const bus of [watched('a Map of lists'), watched('a static class')]) [1, 2].forEach(() => bus.on('hit', nothing));
    expect(listening().map(({ bus, repeat }) => [bus.label, repeat]))
        .toEqual([['Listed', false], ['Listed', true], ['Events', false]]);
});

test('where no table can be read, listeners are unsure and raise no leak', () => {
    const [{ manager }, enemy] = [watched('a closure'), addEnemy('Enemy')];
    manager.subscribe('hit', nothing, enemy);
    manager.publish('hit');
    expect(recorded('send')).toMatchObject([{ certainty: 'unsure', receivers: [{ unsure: true }] }]);
    enemy.node.destroy();
    step();
    expect([listening(), recorded('removed')]).toMatchObject([[], [{ cause: 'destroyed' }]]);
});

test('a send has one time and no turns, and a throw is reported beside it', () => {
    const bus = watched('a Map by target');
    bus.on('hit', () => bus.emit('hurt'), {});
    bus.on('hit', () => JSON.parse('{'), {});
    expect(() => bus.emit('hit')).toThrow(/JSON/);
    const [hit, hurt] = recorded('send');
    expect(hit).toMatchObject({ method: 'fire', certainty: 'inferred', heard: 2, selfTimes: [0, 0], faults: undefined });
    expect(hit.ownTime).toBeGreaterThan(0);
    expect(hurt).toMatchObject({ parent: hit.id, parentReceiver: -1, certainty: 'inferred', heard: 0 });
    expect(recorded('error')).toMatchObject([{ kind: 'listener', send: hit.id, text: expect.stringContaining('JSON') }]);
});

test('no function\'s source is read, and a frozen table is enough', () => {
    const bus = MANAGERS['a static class']();
    bus.on('hit', nothing);
    [bus.manager.handlers, bus.manager.handlers.hit, bus.manager.handlers.hit[0]].forEach(Object.freeze);
    const toString = jest.spyOn(Function.prototype, 'toString');
    watch(bus.manager);
    bus.emit('hit');
    const reads = toString.mock.calls.length;
    expect([recorded('send')[0].heard, reads]).toEqual([1, 0]);
});

test('a verb keeps its length and its properties, and stays one function through the switch', () => {
    const manager = watch({ on(_name, _listener) {}, emit: Object.assign((_name) => undefined, { cancel: nothing }) });
    const { emit } = manager;
    tracing.otherBuses.show(undefined);
    expect([manager.on.length, manager.emit.cancel, manager.emit]).toEqual([2, nothing, emit]);
});

test('other verbs are taken as options, an event object names itself, and the editor can send', () => {
    class Radio {
        dial = {};
        tune(name, listener) { this.dial[name] = listener; }
        air(event) { this.dial[event.type ?? event]?.(event); }
    }
    const radio = watch(new Radio(), { name: 'radio', on: 'tune', emit: 'air' });
    radio.tune('news', nothing);
    radio.air({ type: 'news' });
    sendFromEditor(tracing.recorder, { type: 'send', kind: 'notify', bus: 'radio', msg: 'news', json: '' });
    expect(recorded('send')).toMatchObject([{ msg: 'news', heard: 1, payload: '{"type":"news"}' }, { heard: 1, injected: true }]);
});

test.each([
    [{ tune: nothing, emit: nothing }, undefined, /subscribes.*\{ on: '…' \}.*tune, emit/],
    [{ on: nothing, emit: nothing }, { off: 'leave' }, /no method 'leave'/],
    [class Manager { on() {} }, undefined, /watch\(Manager\).*Pass its instance/],
    [Object.freeze({ on: nothing, emit: nothing }), undefined, /frozen/],
    [null, undefined, /watch\(null\).*not an object/],
])('what cannot be watched is said in the console and the panel (%#)', (manager, options, text) => {
    const warn = jest.spyOn(console, 'warn').mockImplementation();
    expect(watch(manager, options)).toBe(manager);
    expect([warn.mock.calls, recorded('error')])
        .toMatchObject([[[expect.stringMatching(text)]], [{ text: expect.stringMatching(text), problem: {} }]]);
});

test('when scripts run again, a manager that outlives them is left as it was found', () => {
    const bus = watched('a Map of lists');
    bus.on('hit', nothing);
    tracing.stop();
    expect(Object.getOwnPropertyNames(bus.manager)).toEqual(['table']);
    expect(bus.manager.table.get('hit')[0].func).toBe(nothing);
});
