import { _decorator, Component, director, EventHandler, EventTarget, NodePool, Scene, Vec3 } from 'cc';
import { createBus, MsgBinding, MsgEmitter, MsgListener, NotifyCenter, watch } from 'db://notify-center/index';
import { setFlagsFromString } from 'v8';
import { runInNewContext } from 'vm';
import { sendFromEditor } from '../../extensions/notify-center/src/tracer/commands';
import { readSnapshot, summarize } from '../../extensions/notify-center/src/wire/snapshot';
import { addNode, step, switchScene, useEngine } from '../support/engine';
import { MANAGERS } from './managers';
import { listening, outcomesOf, recorded, trace, tracing, useTracing } from './tracing';

useEngine();

class Hud extends Component {
    onCoins() {}
}
_decorator.ccclass('Hud')(Hud);

const addListener = NotifyCenter.addListener.bind(NotifyCenter);
const notify = NotifyCenter.notify.bind(NotifyCenter);
const nothing = () => undefined;
let now;

const total = (list) => list.reduce((sum, { count }) => sum + count, 0);
const pathOf = ({ owner }) => owner.node.path;
const addHud = (name, parent?) => addNode(name, parent).addComponent(Hud);

function addMsgListener(name, msg, ...methods) {
    const { node } = addHud(name, null);
    const handlers = methods.map((handler) => Object.assign(new EventHandler(), { target: node, component: 'Hud', handler }));
    node.addComponent(MsgListener).bindings = [Object.assign(new MsgBinding(), { msg, handlers })];
    node.parent = director.getScene();
    return node;
}

beforeEach(() => {
    now = 0;
    // Not a Jest mock, which would remember every call.
    Object.defineProperty(performance, 'now', { value: () => now, configurable: true });
});

afterEach(() => void delete performance.now);
useTracing();

test('a send has its frame, sender, receivers and their places', () => {
    const canvas = addNode('Canvas');
    const [player, coins] = [addNode('Player', canvas), addHud('Coins', canvas)];
    addListener('coin.*', coins.onCoins, coins, { priority: Infinity });
    step(2);
    notify('coin.changed', player, 5);
    notify(0, 'server');
    expect(recorded('send')).toMatchObject([
        {
            msg: 'coin.changed', payload: '5', heard: 1, frame: director.getTotalFrames(),
            sender: { label: 'Node', node: { path: 'Canvas/Player', uuid: player.uuid } },
            receivers: [{
                msg: 'coin.*', handler: 'onCoins', priority: Infinity,
                owner: { label: 'Hud', node: { path: 'Canvas/Coins', siblings: [0, 1], scene: director.getScene().uuid } },
            }],
        },
        { msg: '0', payload: '', heard: 0, sender: { label: 'server' }, receivers: [] },
    ]);
});

test('each snapshot is of the payload as it was sent, before listeners ran', () => {
    const position = new Vec3();
    addListener('moved', () => position.x++);
    for (let turn = 0; turn < 3; turn++) notify('moved', null, position);
    expect(recorded('send').map(({ payload }) => summarize(readSnapshot(payload))))
        .toEqual([0, 1, 2].map((x) => `Vec3 {x: ${x}, y: 0, z: 0}`));
});

test('each listener has its outcome, in order', () => {
    const [first, thrower, removed, doomed] = ['First', 'Thrower', 'Removed', 'Doomed'].map((name) => addHud(name));
    NotifyCenter.addOnceListener('hit', () => {
        NotifyCenter.removeTargetAllMsgListen(removed);
        doomed.node.destroy();
    }, first);
    addListener('hit', () => JSON.parse('{'), thrower);
    addListener('hit', nothing, removed);
    addListener('hit', nothing, doomed);
    addMsgListener('Wired', 'hit', 'onCoins', 'onGone');
    notify('hit');
    notify('hit');

    const [send, again] = recorded('send');
    expect(send.receivers.map(pathOf)).toEqual(['First', 'Thrower', 'Removed', 'Doomed', 'Wired']);
    expect(send.receivers[4].handler).toBe('Hud.onCoins, Hud.onGone');
    expect(send.heard).toBe(3);
    expect(send.faults).toMatchObject([
        { receiver: 1, outcome: 'threw', text: expect.stringMatching(/^Syntax/), stack: expect.stringMatching(/recorder.test/) },
        { receiver: 2, outcome: 'removed' },
        { receiver: 3, outcome: 'destroyed' },
        { receiver: 4, outcome: 'missing', text: expect.stringContaining('onGone') },
    ]);
    expect(again.faults.map(({ outcome }) => outcome)).toEqual(['threw', 'destroyed', 'missing']);
});

test('a thrown record shows its fields', () => {
    addListener('a', () => { throw { code: 401, msg: 'denied', request: {} }; });
    notify('a');
    expect(recorded('send')[0].faults).toMatchObject([{ text: 'Object {code: 401, msg: "denied", request: …}' }]);
});

test('nested and posted sends know their cause, and self time leaves nested sends out', () => {
    addListener('a', () => (now += 1));
    addListener('a', () => {
        now += 2;
        notify('b');
        NotifyCenter.post('c');
        now += 4;
    });
    addListener('b', () => (now += 8));
    notify('a');
    step();
    expect(recorded('send')).toMatchObject([
        { id: 0, msg: 'a', parent: -1, depth: 0, time: 0, selfTimes: [1, 6], duration: 15 },
        { id: 1, msg: 'b', parent: 0, parentReceiver: 1, depth: 1, time: 3, selfTimes: [8], duration: 8 },
        { id: 2, msg: 'c', parent: 0, parentReceiver: 1, depth: 0, kind: 'post' },
    ]);
});

test('a retained value and its replay are told apart', () => {
    NotifyCenter.retain('coins', null, 3);
    addListener('coins', nothing);
    expect(recorded('send')).toMatchObject([{ kind: 'retain', heard: 0 }, { kind: 'replay', heard: 1, payload: '3' }]);
});

test('a cycle is reported at its outermost send, and a refused call by itself', () => {
    addListener('ping', () => notify('pong'));
    addListener('pong', () => notify('ping'));
    notify('ping');
    addListener('ping', undefined);
    expect(recorded('error')).toMatchObject([
        { kind: 'cycle', send: 0, text: expect.stringContaining('ping -> pong') },
        { kind: 'usage', send: -1, msg: 'ping' },
    ]);
});

test('whatever is thrown or sent, delivery goes on as it would untraced', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    const heard = [];
    addListener('odd', () => {
        throw proxy;
    });
    addListener('odd', (src, data) => heard.push(src === proxy && data === proxy));
    notify('odd', proxy, proxy);
    expect(heard).toEqual([true]);
    expect(recorded('send')).toMatchObject([{ sender: { label: '(unreadable)' }, faults: [{ text: '(unreadable)' }] }]);
});

test('an owner that throws at every touch can still be removed', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    const subscription = addListener('odd', nothing, proxy);
    revoke();
    subscription.off();
    expect(recorded('removed')).toMatchObject([{ cause: 'removed', registration: { msg: 'odd' } }]);
});

test('a removal says why: by hand, once, disabled, pooled, destroyed or leaked', () => {
    addListener('a', nothing, addHud('ByHand')).off();
    NotifyCenter.addOnceListener('b', nothing, addHud('Once'));
    notify('b');
    addMsgListener('Hidden', 'c').active = false;
    new NodePool().put(addMsgListener('Pooled', 'c'));
    addMsgListener('Tidy', 'c');
    addListener('c', nothing, addHud('Careless'));
    void NotifyCenter.wait('d', addHud('Waiting'));
    const persistent = addMsgListener('Music', 'c');
    director.addPersistRootNode(persistent);
    tracing.recorder.flush();
    const launched = switchScene();

    const causes = Object.fromEntries(recorded('removed').map(({ registration, cause }) => [pathOf(registration), cause]));
    expect(causes).toEqual({
        ByHand: 'removed', Once: 'once', Hidden: 'disabled', Pooled: 'disabled', Tidy: 'destroyed', Careless: 'leaked',
        Waiting: 'destroyed',
    });
    expect(tracing.events.pop()).toMatchObject({ type: 'scene', phase: 'launched', uuid: launched.uuid });
    const music = recorded('present').find(({ registration }) => pathOf(registration) === 'Music');
    expect(music.registration.owner.node.persistent).toBe(true);
});

test('an owner that subscribes before it is in the scene, or moves later, is shown where it is', () => {
    const hud = addHud('Bullet', null);
    addListener('tick', nothing, hud);
    hud.node.parent = addNode('Air');
    expect(recorded('present').map(({ registration }) => pathOf(registration))).toEqual(['Air/Bullet']);
    hud.node.parent = addNode('Ground');
    notify('tick');
    expect(recorded('send')[0].receivers.map(pathOf)).toEqual(['Ground/Bullet']);
});

test('registrations from before the tracer are listed', () => {
    tracing.stop();
    addListener('early', nothing);
    trace();
    expect(recorded('present')).toMatchObject([{ registration: { msg: 'early', handler: 'nothing' } }]);
});

test('a muted message is only counted; what it causes and what it breaks still show', () => {
    tracing.recorder.configure({ muted: ['tick'], breakOn: [], callSites: false });
    addListener('outer', () => notify('tick'));
    addListener('tick', () => notify('inner'));
    addListener('tick', () => JSON.parse('{'));
    notify('outer');
    tracing.recorder.inject(() => NotifyCenter.post('tick'));
    step();
    expect(recorded('send').map(({ msg, parent, injected, faults }) => [msg, parent, injected, faults?.length])).toEqual([
        ['outer', -1, false, undefined], ['inner', 0, false, undefined], ['tick', -1, true, 1], ['inner', 2, false, undefined],
    ]);
    expect(recorded('muted')).toMatchObject([{ msg: 'tick', count: 1 }]);
    expect(recorded('error')).toMatchObject([{ kind: 'listener', msg: 'tick' }]);
});

test('call sites are taken only while they are on, and a post has the site of its call', () => {
    const limit = Error.stackTraceLimit;
    notify('before');
    tracing.recorder.configure({ muted: [], breakOn: [], callSites: true });
    addListener('a', nothing);
    NotifyCenter.post('a');
    step();
    expect(recorded('send').map(({ site }) => site)).toEqual([undefined, expect.stringMatching(/posted[^]*bus\.ts[^]*recorder\.test/)]);
    expect(recorded('added')[0].registration.site).toContain('recorder.test');
    expect(Error.stackTraceLimit).toBe(limit);
});

test('a question shows who answered what, and who was passed over and why', () => {
    const [asker, other] = [addNode('Asker'), addNode('Other')];
    addListener('back', () => 'wrong', null, { from: other });
    void NotifyCenter.wait('back', { until: () => false });
    addListener('back', nothing);
    addListener('back', () => ({ closed: true }));
    addListener('back', () => 2);
    NotifyCenter.ask('back', asker);
    NotifyCenter.askAll('back', asker);
    const [ask, askAll] = recorded('send');
    expect(outcomesOf(ask)).toEqual(['until', 'delivered', 'delivered', 'answered']);
    expect(ask).toMatchObject({ kind: 'ask', heard: 2, answers: [{ receiver: 2, value: '{"closed":true}' }] });
    expect(ask.receivers[0]).toMatchObject({ kind: 'wait' });
    expect(askAll.answers.map(({ receiver }) => receiver)).toEqual([2, 3]);
});

test('a send holds no record of those who listen to other senders', () => {
    const enemies = Array.from({ length: 500 }, () => addNode('Enemy'));
    enemies.forEach((from) => addListener('hit', nothing, from, { from }));
    NotifyCenter.notify('hit', enemies[7]);
    expect(recorded('send')[0].receivers).toMatchObject([{ from: { node: { uuid: enemies[7].uuid } } }]);
});

test('the emitters of one bus are told apart, and a send from the editor goes through the one that it names', () => {
    const heard = [];
    const [orc] = ['orc', 'elf'].map((label) => {
        const events = new MsgEmitter(NotifyCenter);
        events.on('hit', (...args) => heard.push([label, ...args]));
        return events;
    });
    orc.emit('hit', 1, 2);
    const [{ emitter, receivers, bus }] = recorded('send');
    expect([bus.key, receivers.map((each) => each.emitter.id)]).toEqual(['NotifyCenter', [emitter.id]]);
    const command = { type: 'send', kind: 'emit', msg: 'hit', json: '[3, 4]', spread: true, emitter: emitter.id };
    sendFromEditor(tracing.recorder, command);
    expect(heard).toEqual([['orc', 1, 2], ['orc', 3, 4]]);
});

test('a bus goes by its name or its emitter\'s class, and short-lived ones share an entry', () => {
    class Health extends MsgEmitter {}
    for (let round = 0; round < 300; round++) {
        createBus('battle').notify('hit');
        new Health().emit('hit', 1, 2);
    }
    new MsgEmitter(NotifyCenter).emit('hit');
    createBus('game').notify('hit');
    for (let unit = 0; unit < 1000; unit++) createBus(`unit ${unit}`).notify('hit');
    const buses = Array.from(new Map(recorded('send').map(({ bus }) => [bus.key, bus])).values());
    expect(buses.slice(0, 4).map(({ label }) => label)).toEqual(['battle', 'Health', 'NotifyCenter', 'game']);
    expect([buses[3].key === 'game', buses.length < 300]).toEqual([false, true]);
});

test('a bus that the game has dropped is collected with its listeners, and they leave the list', async () => {
    setFlagsFromString('--expose-gc');
    const makeManager = () => watch(MANAGERS['a Map of lists']().manager);
    const make = () => [createBus(), new MsgEmitter(), new EventTarget(), makeManager()].map((bus) => {
        // The engine's own pool holds on to its listeners' targets.
        bus[bus.notify ? 'addListener' : 'on']('hit', nothing, bus instanceof EventTarget ? {} : { bus });
        bus[bus.notify ? 'notify' : 'emit']('hit');
        return new WeakRef(bus);
    });
    const buses = make();
    expect(listening()).toHaveLength(4);
    for (let turn = 0; turn < 3; turn++) await new Promise((resolve) => setTimeout(resolve)).then(runInNewContext('gc'));
    expect([buses.map((bus) => !!bus.deref()), listening()]).toEqual([[false, false, false, false], []]);
});

test('a pooled or renamed owner is shown where it is with no send, and nameless nodes are told apart', () => {
    const canvas = addNode('Canvas');
    const [first, second] = [addHud('', canvas), addHud('', canvas)];
    [first, second].forEach((hud) => addListener('tick', nothing, hud));
    expect(listening().map(pathOf)).toEqual(['Canvas/#0', 'Canvas/#1']);
    new NodePool().put(first.node);
    first.node.name = 'Spare';
    tracing.recorder.roster.sweep();
    tracing.recorder.roster.sweep();
    expect(recorded('present').map(({ registration }) => pathOf(registration))).toEqual(['Spare', 'Canvas/#0']);
});

test('a method named waiting can leak, in the frame that destroyed it, and closures of one text share a code', () => {
    const hud = addHud('Queue');
    addListener('a', function waiting() {}, hud);
    for (const each of [1, 2]) addListener('b', () => each);
    addListener('b', () => hud);
    hud.node.destroy();
    step();
    expect(recorded('removed')).toMatchObject([{ cause: 'leaked', registration: { handler: 'waiting' } }]);
    const [one, two, other] = listening().map(({ code }) => code);
    expect([one === two, one === other]).toEqual([true, false]);
});

test('the time that reporting takes is nobody\'s', () => {
    NotifyCenter.onError = () => (now += 50);
    addListener('ping', () => notify('ping'));
    addListener('bad', () => JSON.parse('{'));
    notify('ping');
    notify('bad');
    expect(Math.max(...recorded('send').flatMap(({ selfTimes, duration }) => [duration, ...selfTimes]))).toBe(0);
});

test('odd nodes and scenes spoil nothing, and a failure in the tracer costs one counted batch', () => {
    const odd = Object.assign(addNode(7), { _id: undefined });
    notify('odd', odd, odd);
    director.runSceneImmediate(new Scene(42));
    expect([recorded('send')[0].sender.node, recorded('scene')[0].name]).toMatchObject([{ path: '7', uuid: '' }, '42']);

    const heard = jest.fn();
    addListener('hit', heard);
    jest.spyOn(tracing.recorder.roster, 'beforeTurn').mockImplementationOnce(() => JSON.parse('{'));
    notify('hit');
    tracing.recorder.flush();
    notify('hit');
    expect([heard.mock.calls.length, total(recorded('gap')), recorded('send').pop().heard]).toEqual([2, 1, 1]);
});

test('where no event tells of rejections, one is shown and still left unhandled, with its own reason', async () => {
    const reason = new Error('late');
    const promise = Promise.reject(reason);
    const then = jest.spyOn(promise, 'then');
    addListener('save', () => promise);
    notify('save');
    await expect(then.mock.results[0].value).rejects.toBe(reason);
    expect(recorded('rejected')).toMatchObject([{ send: 0, receiver: 0, text: 'Error: late' }]);
});

test('a send made while scripts load breaks once the link says so', () => {
    const onBreak = (tracing.recorder.breaks.onBreak = jest.fn());
    notify('boot');
    for (let turn = 0; turn < 2; turn++) tracing.recorder.configure({ muted: [], breakOn: ['boot'], callSites: false });
    expect(onBreak.mock.calls).toEqual([[{ bus: 'NotifyCenter', msg: 'boot', send: 0 }]]);
});

describe('under load', () => {
    test('20,000 sends a second are all recorded', () => {
        for (let frame = 0; frame < 300; frame++, now += 20) for (let send = 0; send < 400; send++) notify('tick', null, send);
        expect([recorded('send').length, recorded('gap')]).toEqual([120_000, []]);
    });

    test('at ten times that, the rest is counted, and recording comes back with the right listeners', () => {
        for (let frame = 0; frame < 40; frame++, now += 50) {
            for (let send = 0; send < 10_000; send++) notify('tick');
            NotifyCenter.removeMsgAllListeners(`m${frame - 1}`);
            addListener(`m${frame}`, nothing);
            tracing.recorder.flush();
        }
        now += 1000;
        tracing.recorder.flush();
        notify('m39');
        expect(recorded('send').length + total(recorded('gap'))).toBe(400_001);
        expect(recorded('send').length).toBeLessThan(170_000);
        expect(recorded('send').pop()).toMatchObject({ id: 400_000, receivers: [{ msg: 'm39' }] });
    });

    test('one listener that sends without end cannot grow a batch without end', () => {
        addListener('outer', () => {
            for (let send = 0; send < 20_000; send++) notify('inner', null, 'x'.repeat(1000));
        });
        notify('outer');
        expect(recorded('send').length).toBeLessThan(5000);
        expect(recorded('send').length + total(recorded('gap'))).toBe(20_001);
    });

    test('after the stack overflows inside sends, tracing goes on', () => {
        const dive = () => {
            notify('deep', null, { a: [{ b: 1 }] });
            dive();
        };
        const refused = jest.spyOn(console, 'error').mockImplementation();
        addListener('deep', nothing);
        expect(dive).toThrow('call stack');
        refused.mockRestore();
        now += 5000;
        tracing.recorder.flush();
        notify('after');
        expect(recorded('send').pop()).toMatchObject({ msg: 'after', depth: 0 });
    });
});
