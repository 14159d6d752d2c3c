import { Component, instantiate } from 'cc';
import { listen, MsgEmitter, MsgListener, MsgSender, NotifyCenter } from 'db://notify-center/index';
import { shared } from '../../extensions/notify-center/assets/core/shared';
import { addNode, step, switchScene } from '../support/engine';
import { binding, ccclass, handler, heard, listening, log, script, show, takeProblems, useGame } from './support';

useGame();

const wired = (...bindings) => Object.assign(addNode('Coins', addNode('Hud')).addComponent(MsgListener), { bindings });

test('an empty name is reported once, with the node\'s path', () => {
    const listener = wired(binding('fine'), binding('  '));
    step();
    listener.enabled = false;
    listener.enabled = true;
    step();
    expect(takeProblems()).toEqual(['Hud/Coins<MsgListener> has no message name in binding 1']);
});

describe.each([
    [{ target: null }, 'it has no node'],
    [{ _componentId: '' }, 'it names no component of Target'],
    [{ _componentId: 'lost' }, 'there is no component class "lost"'],
    [{ _componentId: '', component: 'MsgSender' }, 'Target has no MsgSender'],
    [{ handler: 'renamed' }, '"renamed" is not a method of Target<Script>'],
])('a handler with %j', (change, fault) => {
    const broken = () => wired(binding('hit', [Object.assign(handler(script(addNode('Target')).node), change)]));
    const once = [expect.stringMatching(new RegExp(`^Hud/Coins<MsgListener> cannot call the handler "\\w+": ${fault}$`))];

    test('is reported before its message is ever sent', () => {
        broken();
        step();
        expect(takeProblems()).toEqual(once);
    });

    test('is reported once, and shown to the tracer at every delivery', () => {
        broken();
        shared.observer = new Proxy({}, { get: (_target, name) => () => name === 'handlerMissing' && log.push(name) });
        const seen = heard('hit').concat(heard('hit'));
        shared.observer = null;
        step();
        expect([seen.length, takeProblems()]).toEqual([2, once]);
    });
});

test('a handler whose node was destroyed in an earlier frame is reported', () => {
    const target = script(addNode('Target'));
    wired(binding('hit', [handler(target.node)]));
    step();
    target.node.destroy();
    step();
    heard('hit');
    expect(takeProblems()).toEqual([expect.stringContaining('its node has been destroyed')]);
});

test('a hundred instances of one mistake make one report', () => {
    const original = listening('Bullet', '');
    for (let count = 0; count < 100; count++) show(instantiate(original.node).getComponent(MsgListener));
    step();
    expect(takeProblems()).toHaveLength(1);
});

test('an onEnable that does not call super is reported once, and the listener still works', () => {
    @ccclass('Forgetful')
    class Forgetful extends MsgListener {
        onEnable() {}
    }
    const listener = show(listening('Hud', 'hit', { type: Forgetful }));
    listener.enabled = false;
    listener.enabled = true;
    expect(takeProblems()).toEqual(['Hud<Forgetful> overrides onEnable without calling super.onEnable()']);
    expect(heard('hit')).toEqual(['Hud']);
});

test('a listener that another component hides before its turn is not blamed', () => {
    const listener = listening('Hud', 'hit');
    switchScene(script(addNode('First', null), { onEnable: () => (listener.node.active = false) }).node, listener.node);
    step();
    expect(takeProblems()).toEqual([]);
});

test('a sender on Click with no Button, or with no name, is reported before any click', () => {
    addNode('Buy').addComponent(MsgSender);
    step();
    expect(takeProblems()).toEqual([
        'Buy<MsgSender> has no message name',
        'Buy<MsgSender> sends on Click, but its node has no Button',
    ]);
});

test('a handler that an earlier one destroys by switching scenes is no mistake', () => {
    const listener = show(listening('leave', 'hit', { hooks: { leave: () => switchScene() } }));
    listener.bindings[0].handlers.push(handler(listener.node, 'second'));
    expect([heard('hit'), takeProblems()]).toEqual([['leave'], []]);
});

test('@listen outside a Component is reported', () => {
    class Plain {
        @listen('hit') hear() {}
    }
    expect(takeProblems()).toEqual([expect.stringContaining(`@listen on ${Plain.name}.hear: it only works on`)]);
});

describe('a call that is allowed but probably wrong', () => {
    let warn;
    beforeEach(() => void (warn = jest.spyOn(console, 'warn').mockImplementation(() => {})));
    afterEach(() => warn.mockRestore());
    const warnings = () => warn.mock.calls.map((call) => call[1]);
    function onHit() {}

    test('removeMsgListener warns when it removes several targets for want of one', () => {
        [{}, {}].forEach((target) => NotifyCenter.addListener('hit', onHit, target));
        NotifyCenter.removeMsgListener('hit', onHit);
        expect(warnings()).toEqual([expect.stringContaining('"onHit" for 2 targets')]);
    });

    test('removeMsgListener explains a miss caused by a second bind(), and is quiet about an ordinary one', () => {
        const target = script(addNode('Hud'));
        NotifyCenter.addListener('hit', onHit.bind(target), target);
        NotifyCenter.removeMsgListener('hit', onHit, target);
        NotifyCenter.removeMsgListener('hit', onHit.bind(target), target);
        expect(warnings()).toEqual([expect.stringMatching(/another copy of the function that Hud<Script> added/)]);
    });

    test('removeMsgListener explains a miss caused by a target that was never set', () => {
        NotifyCenter.addListener('hit', onHit, script(addNode('Hud')));
        NotifyCenter.removeMsgListener('hit', onHit, undefined);
        expect(warnings()).toEqual([expect.stringMatching(/its target was undefined.*Hud<Script>/)]);
    });

    test('removeMsgListener does not read every other listener to explain a miss', () => {
        let reads = 0;
        for (let at = 0; at < 1000; at++) {
            NotifyCenter.addListener('hit', Object.defineProperty(() => {}, 'name', { get: () => `other${reads++}` }), {});
        }
        reads = 0;
        NotifyCenter.removeMsgListener('hit', onHit, {});
        NotifyCenter.removeMsgListener('hit', onHit);
        expect(reads).toBeLessThan(100);
    });

    test('an emitter\'s off explains a miss for want of the target, and a spent once listener is none', () => {
        const events = new MsgEmitter();
        events.on('hit', onHit, script(addNode('Hud')));
        events.once('hit', onHit);
        events.emit('hit');
        expect(warnings()).toEqual([]);
        events.off('hit', onHit);
        expect(warnings()).toEqual([expect.stringMatching(/off\("hit"\) removed nothing.*Hud<Script>/)]);
    });

    class Store {
        onHit() {}
    }

    test.each([
        ['removeMsgListener', (target) => NotifyCenter.removeMsgListener('hit', target.onHit, target)],
        ['removeTargetMsgListen', (target) => NotifyCenter.removeTargetMsgListen('hit', target)],
        ['removeTargetAllMsgListen', (target) => NotifyCenter.removeTargetAllMsgListen(target)],
    ])('%s explains a miss through a Proxy of the target, and is quiet about a look-alike', (method, remove) => {
        const store = new Store();
        NotifyCenter.addListener('hit', store.onHit, store);
        remove(new Store());
        remove(new Proxy(store, {}));
        expect([warnings(), Reflect.ownKeys(store)]).toEqual([[expect.stringMatching(`${method} removed nothing.*Proxy`)], []]);
    });

    test('a listener that takes the sender for the payload is pointed out once, by class and method', () => {
        @ccclass('Purse')
        class Purse extends Component {
            @listen('coins') show(coins) { log.push(coins); }
        }
        addNode('Hud').addComponent(Purse);
        [1, 2].forEach((coins) => NotifyCenter.notify('coins', new Store(), coins));
        expect(warnings()).toEqual([expect.stringContaining('show on Hud<Purse> has one parameter')]);
    });

    test.each([
        ['notify', ['a', 25], 'second argument for the sender'],
        ['post', ['b', [1]], 'second argument for the sender'],
        ['notify', ['wanted', { coins: 1 }], 'second argument for the sender'],
        ['notify', ['c', null, 1, 2], 'dropped the arguments'],
        ['sendMsg', ['d', 1, 2], 'dropped the arguments'],
    ])('%s(%j) is pointed out once', (method, args, text) => {
        NotifyCenter.addListener('wanted', (_src, data) => data);
        NotifyCenter[method](...args);
        NotifyCenter[method](...args);
        expect(warnings()).toEqual([expect.stringContaining(text)]);
    });

    test('what the manual teaches gets no warning', () => {
        [(src) => src, (_who) => 0, (store) => store, () => 0].forEach((listener) => NotifyCenter.addListener('fine', listener));
        NotifyCenter.addListener('bare', (enemy) => enemy);
        NotifyCenter.notify('fine', new Store(), 1);
        [new Store(), 'server', { id: 1 }, null].forEach((src) => NotifyCenter.notify('bare', src));
        NotifyCenter.sendMsg('other', 25);
        expect(warnings()).toEqual([]);
    });
});
