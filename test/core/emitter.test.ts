import { createBus, MsgEmitter } from 'db://notify-center/bus';
import { BUS } from '../../extensions/notify-center/assets/core/emitter';
import { useCleanBus } from './support';

const { bus, calls, logging, takeReports, destroy, finishDestruction } = useCleanBus();
const recording = (label) => (...args) => void calls.push([label].concat(args));

test.each([0, 1, 3, 9])('a listener gets exactly the %d arguments of an emit, and its target as this', (count) => {
    const [events, listener, target] = [new MsgEmitter(), jest.fn(), {}];
    const args = Array.from({ length: count }, (_, at) => at);
    expect([events.on('m', listener, target), events.once('m', listener)]).toEqual([listener, listener]);
    events.emit('m', ...args);
    expect(listener.mock.calls).toEqual([args, args]);
    expect(listener.mock.contexts[0]).toBe(target);
});

test('it keeps the order, isolates errors and releases destroyed targets', () => {
    const events = new MsgEmitter();
    const [first, gone] = [recording('removed'), {}];
    events.on('m', first);
    events.on('m', () => { throw new Error('boom'); });
    events.once('m', recording('gone'), gone);
    ['b', 'c'].forEach((label) => events.on('m', recording(label)));
    events.off('m', first);
    destroy(gone);
    finishDestruction(events[BUS]);
    events.emit('m');
    expect([calls, takeReports().length]).toEqual([[['b'], ['c']], 1]);
});

test('a subclass may pass on its own arguments, and override on and off', () => {
    class Events extends MsgEmitter {
        constructor(...args) { super(...args); }
        on(name, ...rest) { calls.push(name); return super.on(name, ...rest); }
        off(name, ...rest) { calls.push(`off ${name}`); super.off(name, ...rest); }
    }
    const events = new Events('a label');
    events.once('m', recording('a'));
    events.emit('m', 1);
    expect(calls).toEqual(['m', 'off m', ['a', 1]]);
});

test('a star is an ordinary character', () => {
    const events = new MsgEmitter(bus);
    events.on('*', recording('star'));
    ['m', '*'].forEach((name) => events.emit(name, name));
    expect(calls).toEqual([['star', '*']]);
});

describe('on a shared bus', () => {
    test('both faces hear each other, in one order', () => {
        const events = new MsgEmitter(bus);
        events.on('m', recording('on'));
        bus.addListener('m', recording('listener'), { priority: 1 });
        bus.addListener('*', recording('pattern'));
        events.emit('m', 1, 2);
        bus.notify('m', 'src', 3);
        expect(calls).toEqual([
            ['listener', undefined, 1, 'm'], ['on', 1, 2], ['pattern', undefined, 1, 'm'],
            ['listener', 'src', 3, 'm'], ['on', 3], ['pattern', 'src', 3, 'm'],
        ]);
    });

    test('its removals leave the other face, and other emitters, alone', () => {
        const [events, target] = [new MsgEmitter(bus), {}];
        bus.addListener('m', logging('kept'), target);
        new MsgEmitter(bus).on('m', recording('other'), target);
        events.off('m');
        events.targetOff(target);
        events.clear();
        expect([events.hasEventListener('m'), bus.listenerCount('m')]).toEqual([true, 2]);
    });
});

test('a subclass can be saved as JSON', () => {
    class Save extends MsgEmitter { gold = 5; }
    const save = new Save();
    save.on('spent', () => undefined);
    expect(JSON.stringify(save)).toBe('{"gold":5}');
});

describe('two emitters on one bus', () => {
    test('never hear each other, while the bus\'s listeners hear both and both hear the bus', () => {
        const [orc, elf] = ['orc', 'elf'].map((label) => {
            const events = new MsgEmitter(bus);
            events.on('hit', recording(label));
            return events;
        });
        bus.addListener('hit', logging('score'));
        orc.emit('hit', 1);
        elf.emit('hit', 2);
        bus.notify('hit', null, 3);
        expect(calls).toEqual([['orc', 1], 'score:1', ['elf', 2], 'score:2', ['orc', 3], ['elf', 3], 'score:3']);
    });

    test('do not replay each other\'s emits of a retained message', () => {
        const [orc, elf] = [new MsgEmitter(bus), new MsgEmitter(bus)];
        bus.retain('hp', null, 9);
        orc.emit('hp', 5);
        elf.on('hp', recording('elf'));
        orc.on('hp', recording('orc'));
        expect(calls).toEqual([['orc', 5]]);
    });

    test('each remove only their own, and a function that both added gets a send of the bus once', () => {
        const shared: any = createBus();
        const [first, second] = [new MsgEmitter(shared), new MsgEmitter(shared)];
        const listener = jest.fn();
        const target = {};
        const callsOfSend = () => {
            listener.mockClear();
            shared.notify('hit');
            return listener.mock.calls.length;
        };
        first.on('hit', listener, target);
        second.off('hit', listener, target);
        expect(callsOfSend()).toBe(1);
        second.on('hit', listener, target);
        expect(callsOfSend()).toBe(1);
        first.targetOff(target);
        expect([callsOfSend(), first.hasEventListener('hit')]).toEqual([1, false]);
        second.off('hit', listener, target);
        expect(callsOfSend()).toBe(0);
    });
});

test('its listener hears a question and never answers it', () => {
    const list = [];
    new MsgEmitter(bus).on('may', (item) => list.push(item));
    bus.addListener('may', () => false);
    expect([bus.ask('may', null, 'sword'), bus.askAll('may', null, 'axe'), list]).toEqual([false, [false], ['sword', 'axe']]);
});

test('a retained value goes to its `on`, and does not use up its `once`', () => {
    const events = new MsgEmitter(bus);
    bus.retain('coins', null, 1);
    events.on('coins', recording('on'));
    events.once('coins', recording('once'));
    [2, 3].forEach((coins) => events.emit('coins', coins));
    expect(calls).toEqual([['on', 1], ['on', 2], ['once', 2], ['on', 3]]);
});
