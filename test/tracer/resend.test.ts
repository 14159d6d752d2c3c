// A resend repeats the send as the game made it, or says why it cannot.
import { Color, Event, EventTarget, Size, Vec3 } from 'cc';
import { NotifyCenter, watch } from 'db://notify-center/index';
import { newDraft } from '../../extensions/notify-center/src/panel/state/draft';
import { sendFromEditor } from '../../extensions/notify-center/src/tracer/commands';
import { addNode, useEngine } from '../support/engine';
import { recorded, resend, shown, tracing, useTracing } from './tracing';

useEngine();
useTracing();

const sendNew = (bus, msg) => sendFromEditor(tracing.recorder, { type: 'send', kind: 'emit', bus, msg, json: '' });
const problems = () => recorded('error').map(({ problem }) => problem.code);

class Manager {
    table = new Map();
    on(key, listener) { this.table.set(key, [...this.table.get(key) ?? [], listener]); }
    deliver(key, args) { this.table.get(key)?.forEach((listener) => listener(...args)); }
}

class Network extends Manager {
    written = [];
    send(cmd) { this.written.push(cmd); }
    post(cmd) { this.written.push(cmd); }
    dispatch(cmd, ...args) { this.deliver(cmd, args); }
}

test('a received message is dispatched again, and nothing is written to the server', () => {
    const [network, heard] = [watch(new Network()), jest.fn()];
    network.on(1001, heard);
    network.dispatch(1001, 'ok', 2);
    network.send(1001);
    network.post(1001);
    resend(recorded('send')[0]);
    expect([heard.mock.calls, network.written]).toEqual([[['ok', 2], ['ok', 2]], [1001, 1001]]);
    expect(recorded('send').map(({ method }) => method)).toEqual(['dispatch', 'post', 'dispatch']);
});

test('a new message never goes through a method that was only guessed', () => {
    const guessed = watch(new Network(), { name: 'guessed' });
    const named = watch(new Network(), { name: 'named', emit: 'dispatch' });
    const heard = jest.fn();
    [guessed, named].forEach((network) => network.on('login', heard));
    guessed.post('ping');
    ['guessed', 'named'].forEach((bus) => sendNew(bus, 'login'));
    expect([problems(), heard.mock.calls.length, guessed.written]).toEqual([['guessed-method'], 1, ['ping']]);
});

test('a dispatched event bubbles again, with its class, and an emit of that name does not', () => {
    class Hurt extends Event {
        constructor(damage) {
            super('hurt', true);
            this.damage = damage;
        }
    }
    const [parent, heard] = [addNode('Parent'), []];
    const child = addNode('Child', parent);
    parent.on('hurt', (event) => heard.push([event instanceof Hurt, event.damage, event.target.name]));
    child.dispatchEvent(new Hurt(5));
    child.emit('hurt');
    recorded('send').forEach((send) => resend(send));
    expect(heard).toEqual([[true, 5, 'Child'], [true, 5, 'Child']]);
    resend(recorded('send')[0], { msg: 'healed' });
    expect([recorded('send').length, problems()]).toEqual([4, ['unseen-event']]);
});

class Damage {
    id = 3;
}

test.each([
    ['a field', 'hit', () => ({ type: 'hit', amount: 2 }), (event) => event.type],
    ['its class', Damage, () => new Damage(), (event) => event.constructor],
])('an event object that is named by %s reaches its listeners', (_name, key, make, keyOf) => {
    const bus = watch(new (class extends Manager {
        emit(event) { this.deliver(keyOf(event), [event]); }
    })());
    const heard = jest.fn();
    bus.on(key, heard);
    bus.emit(make());
    resend(recorded('send')[0]);
    expect(heard.mock.calls).toStrictEqual([[make()], [make()]]);
    expect(recorded('send').map((send) => send.heard)).toEqual([1, 1]);
});

test.each([
    ['an EventTarget', () => new EventTarget()],
    ['a manager', () => watch(new Network(), { emit: 'dispatch' })],
])('two Symbols of one description stay apart on %s', (_name, make) => {
    const [bus, heard] = [make(), []];
    const symbols = [Symbol('hit'), Symbol('hit')];
    symbols.forEach((symbol, at) => bus.on(symbol, () => heard.push(at)));
    symbols.forEach((symbol) => (bus.dispatch ? bus.dispatch(symbol) : bus.emit(symbol)));
    recorded('send').forEach((send) => resend(send));
    expect(heard).toEqual([0, 1, 0, 1]);
});

test('a signal gets its arguments and no name', () => {
    const signal = watch({ list: [], add(listener) { this.list.push(listener); }, fire(...args) { this.list[0](...args); } });
    const heard = jest.fn();
    signal.add(heard);
    signal.fire('lava', 3);
    resend(recorded('send')[0]);
    expect(heard.mock.calls).toEqual([['lava', 3], ['lava', 3]]);
});

test('the engine\'s value types are rebuilt, but not a game\'s class of the same name', () => {
    const heard = [];
    NotifyCenter.addListener('move', (_src, data) => heard.push(data));
    NotifyCenter.notify('move', null, { to: new Vec3(1, 2, 3), tint: new Color(9, 8, 7, 6), sizes: [new Size(4, 5)] });
    NotifyCenter.notify('own', null, new (class Vec3 { x = 1; })());
    const [move, own] = recorded('send');
    resend(move);
    expect(heard[1]).toStrictEqual(heard[0]);
    expect(shown(move.payload)).toContain('Color {r: 9, g: 8, b: 7, a: 6}');
    expect(newDraft(own).copied.losses).toHaveLength(1);
});
