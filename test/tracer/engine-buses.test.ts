// A game's own events on EventTargets, Eventify classes, director, game and nodes.
import {
    _decorator, Button, CCObject, Component, Director, director, EditBox, Event, Eventify, EventTarget, game, Node,
} from 'cc';
import { MsgEmitter, NotifyCenter, watch } from 'db://notify-center/index';
import { sendFromEditor } from '../../extensions/notify-center/src/tracer/commands';
import { messageKey } from '../../extensions/notify-center/src/wire/events';
import { addNode, step, switchScene, useEngine } from '../support/engine';
import { listening, outcomesOf, recorded, shown, trace, tracing, useTracing } from './tracing';

useEngine();
useTracing();

class Hud extends Component {
    heard = [];
    onField = () => undefined;

    onCoins(...args) {
        this.heard.push(args);
    }

    shout() {
        this.node.emit('shout');
    }
}
_decorator.ccclass('Hud')(Hud);

const addHud = (name, parent?) => addNode(name, parent).addComponent(Hud);
const nothing = () => undefined;
const busKeys = () => Array.from(new Set(recorded('send').map(({ bus }) => bus.key)));

afterEach(() => {
    for (const name of ['coins', 'early']) [director, game].forEach((bus) => bus.off(name));
    delete globalThis.System;
});

test.each([
    ['an EventTarget', () => new EventTarget(), { kind: 'target' }],
    ['a subclass', () => new (class Shop extends EventTarget {})(), { kind: 'target', label: 'Shop' }],
    ['an Eventify class', () => new (class Store extends Eventify(CCObject) {})(), { kind: 'target', label: 'Store' }],
    ['the director', () => director, { key: 'director', kind: 'director' }],
    ['the game', () => game, { key: 'game', kind: 'game' }],
    ['a node', () => addNode('Door'), { key: 'Node', kind: 'node' }],
    ['the scene', () => director.getScene(), { key: 'Node', kind: 'node' }],
])('%s shows its sends with every argument, and its listeners by path and method', (_name, make, bus) => {
    const [events, hud] = [make(), addHud('Coins', addNode('Canvas'))];
    events.on('coins', hud.onCoins, hud);
    events.once('coins', hud.onField, hud);
    expect(recorded('added').map(({ registration }) => registration)).toMatchObject([{ bus, once: false }, { bus, once: true }]);
    events.emit('coins', 5, 'gold');
    events.off('coins', hud.onCoins, hud);
    events.emit('coins', 6);

    const [heard, unheard] = recorded('send');
    const owner = { label: 'Hud', node: { path: 'Canvas/Coins' } };
    expect(heard).toMatchObject({ bus, kind: 'emit', heard: 2 });
    expect(heard.receivers).toMatchObject([{ owner, handler: 'onCoins' }, { handler: 'onField' }]);
    expect(shown(heard.payload)).toMatch(/5, "gold"/);
    expect(unheard).toMatchObject({ payload: '6', heard: 0 });
    expect(recorded('removed').map(({ cause }) => cause)).toEqual(['once', 'removed']);
});

test('a plain EventTarget goes by that name, and carries the stack of its first use', () => {
    new EventTarget().emit('coins');
    expect(recorded('send')[0].bus).toMatchObject({ label: 'EventTarget', site: expect.stringContaining('engine-buses.test') });
});

test('the engine\'s own events are left out, but a word like click only on a node that has its component', () => {
    const [plain, button] = [addNode('Plain'), addNode('Button').addComponent(Button).node];
    for (const node of [plain, button]) {
        for (const name of ['transform-changed', 'touch-end', 'click']) node.on(name, nothing);
        node.setPosition(1, 2, 3);
        node.emit('click');
    }
    director.once(Director.EVENT_END_FRAME, nothing);
    step();
    switchScene();
    expect(recorded('send')).toMatchObject([{ msg: 'click', emitter: { node: { path: 'Plain' } } }]);
    expect(recorded('added').map(({ registration }) => registration.msg)).toEqual(['click', Director.EVENT_END_FRAME]);
});

test('text-changed is the game\'s own on a node with no EditBox', () => {
    for (const node of [addNode('Plain'), addNode('Box', null).addComponent(EditBox).node]) node.emit('text-changed');
    expect(recorded('send')).toMatchObject([{ emitter: { node: { path: 'Plain' } } }]);
});

test('an event that bubbles is one send, heard on each node that it reaches', () => {
    const top = addNode('Top');
    const middle = addNode('Middle', top);
    const leaf = addNode('Leaf', middle);
    top.on('hurt', nothing, undefined, true);
    top.on('hurt', nothing);
    middle.on('hurt', (event) => (event.propagationStopped = true));
    leaf.dispatchEvent(new Event('hurt', true));
    const [send] = recorded('send');
    expect([send.emitter, ...send.receivers.map(({ emitter }) => emitter)].map(({ node }) => node.path))
        .toEqual(['Top/Middle/Leaf', 'Top', 'Top/Middle']);
});

test('each listener has its outcome, and a throw still reaches the caller', () => {
    const events = new EventTarget();
    const [removed, doomed, late] = ['Removed', 'Doomed', 'Late'].map((name) => addHud(name));
    events.on('hit', () => events.off('hit', removed.onCoins, removed));
    events.on('hit', removed.onCoins, removed);
    events.on('hit', doomed.onCoins, doomed);
    events.once('hit', nothing, doomed);
    events.on('hit', () => JSON.parse('{'));
    events.on('hit', late.onCoins, late);
    doomed.node.destroy();
    step();
    expect(() => events.emit('hit')).toThrow(/JSON/);
    expect(outcomesOf(recorded('send')[0])).toEqual(['delivered', 'removed', 'destroyed', 'leaked', 'threw', 'aborted']);
    expect(recorded('removed').map(({ cause }) => cause)).toEqual(['removed', 'leaked', 'once']);
});

test('a destroyed target on a lasting bus is a leak with no send, and one that went with its bus is none', () => {
    const [careless, enemy] = [addHud('Careless'), addHud('Enemy')];
    director.on('coins', careless.onCoins, careless);
    enemy.node.on('hit', enemy.onCoins, enemy);
    enemy.events = new EventTarget();
    enemy.events.on('hit', enemy.onCoins, enemy);
    switchScene();
    expect(listening().filter(({ leaked }) => leaked)).toMatchObject([{ msg: 'coins', owner: { node: { path: 'Careless' } } }]);
    expect(recorded('removed'))
        .toMatchObject(['node', 'target'].map((kind) => ({ cause: 'destroyed', registration: { bus: { kind } } })));
});

test('causes cross buses, and the sender is whoever is running', () => {
    const [events, hud] = [new EventTarget(), addHud('Coins')];
    hud.node.on('shout', () => NotifyCenter.notify('heard'), hud);
    NotifyCenter.addListener('heard', () => events.emit('echo'), addHud('Echo'));
    hud.shout();
    expect(recorded('send').map(({ msg, parent, sender, senderImplied }) => [msg, parent, sender.node.path, senderImplied]))
        .toEqual([['shout', -1, 'Coins', true], ['heard', 0, 'Coins', true], ['echo', 1, 'Echo', true]]);
});

test('two buses with one name of a message stay two, and a thousand enemies\' emitters are one', () => {
    const [ui, network] = [new EventTarget(), new EventTarget()];
    ui.emit('close');
    network.emit('close');
    for (let count = 0; count < 1000; count++) new EventTarget().emit('died');
    for (let count = 0; count < 100; count++) new Node().emit('died');
    expect(busKeys()).toHaveLength(4);
    expect(new Set(recorded('send').map(({ emitter }) => emitter.id)).size).toBe(1102);
});

test('a bus has the same key in the next run, so mutes and breaks hold for it alone', () => {
    const play = () => {
        new EventTarget().emit('close');
        new EventTarget().emit('close');
    };
    play();
    const [ui, network] = busKeys();
    trace();
    const onBreak = (tracing.recorder.breaks.onBreak = jest.fn());
    tracing.recorder.configure({ muted: [messageKey(ui, 'close')], breakOn: [messageKey(network, 'close')], callSites: false });
    play();
    expect([busKeys(), recorded('muted')]).toMatchObject([[network], [{ bus: { key: ui }, msg: 'close', count: 1 }]]);
    expect(onBreak.mock.calls).toEqual([[{ bus: network, msg: 'close', send: 0 }]]);
});

test('the editor resends on the very node, with every argument', () => {
    const huds = [addHud('First'), addHud('Second')];
    huds.forEach((hud) => hud.node.on('hit', hud.onCoins, hud));
    const [{ registration: { bus, emitter } }] = recorded('added');
    const command = { type: 'send', kind: 'emit', msg: 'hit', bus: bus.key, emitter: emitter.id, spread: true, json: '[1,2]' };
    sendFromEditor(tracing.recorder, command);
    sendFromEditor(tracing.recorder, { ...command, emitter: 12_345 });
    expect(huds.map(({ heard }) => heard.map((args) => args.slice(0, 2)))).toEqual([[[1, 2]], []]);
    expect(recorded('send')).toMatchObject([{ injected: true }]);
    expect(recorded('error')).toMatchObject([{ text: expect.stringContaining('Nothing was sent') }]);
});

test('what scripts made and subscribed before the tracer loaded is found', () => {
    tracing.stop();
    class Store extends Eventify(CCObject) {}
    class Unexported extends Eventify(CCObject) {}
    class App { static _instance = { store: new Store() }; }
    const [events, hidden, hud] = [new EventTarget(), new EventTarget(), addHud('Coins')];
    for (const bus of [events, App._instance.store, hidden, director, game, hud.node]) bus.on('early', nothing);
    globalThis.System = { entries: () => [['http://localhost/chunks/a.js', { events, default: App, MsgEmitter }]] };
    trace();
    expect(listening().map(({ bus }) => bus.label).sort()).toEqual(['App.store', 'Node', 'director', 'events', 'game']);
    for (const bus of [App._instance.store, hidden, new Unexported(), new MsgEmitter()]) bus.emit('early');
    expect(recorded('send').map(({ bus, heard }) => [bus.label, heard]))
        .toEqual([['App.store', 1], ['EventTarget', 1], ['Unexported', 0], ['MsgEmitter', 0]]);
});

test('watch adds no second row for a manager that is, or holds, a node or one of our emitters', () => {
    const holder = { inner: new MsgEmitter(), on(name) { this.inner.on(name, nothing); }, emit(name) { this.inner.emit(name); } };
    for (const bus of [holder, new MsgEmitter(), new Node()]) watch(bus).emit('open');
    expect([recorded('send').length, recorded('error')]).toEqual([3, []]);
});

test('watch names a manager that is, or holds, an EventTarget, and its sends show once', () => {
    class Facade {
        private inner = new EventTarget();
        on(name, listener) { this.inner.on(name, listener); }
        emit(name) { this.inner.emit(name); }
    }
    const inner = new EventTarget();
    const closed = { on: (name, listener) => inner.on(name, listener), emit: (name) => inner.emit(name) };
    for (const bus of [watch(new Facade()), watch(new EventTarget(), { name: 'ui' }), watch(closed, { name: 'closed' })]) {
        bus.on('open', nothing);
        bus.emit('open');
    }
    expect(recorded('send').map(({ bus, heard }) => [bus.label, heard])).toEqual([['Facade', 1], ['ui', 1], ['closed', 1]]);
});

describe('the wraps', () => {
    const members = () => [EventTarget.prototype, Node.prototype, Object.getPrototypeOf(game)]
        .flatMap((owner) => ['on', 'once', 'off', 'emit', 'removeAll', 'targetOff', 'dispatchEvent'].map((name) => owner[name]))
        .concat('_callbackTable' in {});

    test('all go when watching is turned off, and listeners are found again when it is turned on', () => {
        tracing.stop();
        const before = members();
        trace();
        director.on('coins', nothing);
        expect(members()).not.toEqual(before);
        tracing.otherBuses.show(undefined);
        tracing.recorder.roster.forgetForeign();
        director.emit('coins');
        expect([members(), listening(), recorded('send'), recorded('removed')]).toEqual([before, [], [], []]);
        tracing.otherBuses.show(tracing.observer);
        expect(listening()).toMatchObject([{ msg: 'coins' }]);
    });

    test.each(['earlier', 'later'])('leave somebody\'s %s patch working, also after scripts have run again', (when) => {
        tracing.stop();
        const { emit } = EventTarget.prototype;
        const [events, log] = [new EventTarget(), []];
        if (when === 'later') trace();
        const below = EventTarget.prototype.emit;
        EventTarget.prototype.emit = function (name, value) {
            if (name === 'coins') this.once('coins', (doubled) => log.push(`added ${doubled}`));
            below.call(this, name, value * 2);
        };
        trace();
        events.on('coins', (value) => log.push(value));
        events.emit('coins', 2);
        const sends = recorded('send');
        tracing.stop();
        events.emit('coins', 3);
        EventTarget.prototype.emit = emit;
        expect([log, sends]).toMatchObject([[4, 'added 4', 6, 'added 6'], [{ heard: 2 }]]);
    });

    test('let a framework swap the functions in the engine\'s table', () => {
        const [events, answers] = [new EventTarget(), []];
        const answer = () => 42;
        events.on('ask', answer);
        const [info] = events._callbackTable.ask.callbackInfos;
        expect(info.callback).toBe(answer);
        info.callback = () => {
            answers.push(answer());
            info.callback = answer;
        };
        events.emit('ask');
        expect([answers, recorded('send')[0].receivers[0].handler, listening().length]).toEqual([[42], 'answer', 1]);
    });
});
