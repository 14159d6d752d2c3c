// What teams' own lifecycle methods do to a component that the runtime also starts and stops.
import { Component, director } from 'cc';
import { createBus, listen, MsgEmitter, MsgLifetime, MsgListener, NotifyCenter } from 'db://notify-center/index';
import { addNode, step, switchScene } from '../support/engine';
import { binding, ccclass, handler, heard, listening, log, script, show, Spy, taken, useGame } from './support';

useGame();

@ccclass('Decorated')
class Decorated extends Component {
    hooks = {};
    @listen('m') hear() { log.push('hear'); }
    start() { this.hooks.start?.(this); }
    onDisable() { this.hooks.onDisable?.(this); }
}

@ccclass('Tidy')
class Tidy extends MsgListener {
    hooks = {};

    onEnable() {
        this.hooks.beforeSuper?.(this);
        super.onEnable();
    }

    onDisable() {
        this.hooks.onDisable?.(this);
        super.onDisable();
    }
}

const tidy = (hooks) => Object.assign(listening('hear', 'm', { type: Tidy }), { hooks });
const removeAll = (self) => NotifyCenter.removeTargetAllMsgListen(self);

describe('a persistent component that unregisters in its own onDisable hears through and after a scene switch', () => {
    test.each([
        ['unregistAllMsg', () => tidy({ onDisable: (self) => self.unregistAllMsg() })],
        ['unregistMsg', () => tidy({ onDisable: (self) => self.unregistMsg('m') })],
        ['removeTargetAllMsgListen', () => tidy({ onDisable: removeAll })],
        ['@listen', () => script(addNode('A', null), { onDisable: removeAll }, Decorated)],
    ])('%s', (_name, make) => {
        director.addPersistRootNode(show(make()).node);
        switchScene(script(addNode('Next', null), { onLoad: () => NotifyCenter.notify('m') }).node);
        expect([taken(), heard('m')]).toEqual([['hear'], ['hear']]);
    });
});

test('bindings that were put to rest earlier stay so through a scene switch', () => {
    const listener = show(tidy({}));
    director.addPersistRootNode(listener.node);
    listener.unregistAllMsg();
    switchScene();
    expect(heard('m')).toEqual([]);
});

test.each(['unregistAllMsg', 'unregistMsg'])('super.onEnable() brings back the bindings after %s', (method) => {
    const listener = show(tidy({ beforeSuper: (self) => self[method]('m') }));
    expect(heard('m')).toEqual(['hear']);
    director.addPersistRootNode(listener.node);
    switchScene();
    expect(heard('m')).toEqual(['hear']);
});

test.each([MsgListener, Decorated])('%p stops when the onDisable of an earlier component on its node disables it', (type) => {
    const node = addNode('A', null);
    script(node, { onDisable: () => (listener.enabled = false) });
    const listener = show(Object.assign(node.addComponent(type), { bindings: [binding('m', [handler(node, 'hear')])] }));
    node.active = false;
    expect(heard('m')).toEqual([]);
    node.active = true;
    expect(heard('m')).toEqual([]);
    listener.enabled = true;
    expect(heard('m')).toEqual(['hear']);
});

test('a @listen method that the instance replaces still stops, and is never heard twice', () => {
    const component = script(addNode('A'), { start: (self) => (self.hear = self.hear.bind(self)) }, Decorated);
    step();
    component.enabled = false;
    expect(heard('m')).toEqual([]);
    component.enabled = true;
    expect(heard('m')).toEqual(['hear']);
});

test('the @listen methods of a class hear a message in the order in which they are written', () => {
    @ccclass('Steps')
    class Steps extends Component {
        @listen('m') first() { log.push(1); }
        @listen('m') second() { log.push(2); }
        @listen('m') third() { log.push(3); }
    }
    addNode('A').addComponent(Steps);
    expect(heard('m')).toEqual([1, 2, 3]);
});

test.each(['binding', 'registMsg'])('a once binding and a lasting %s that both match get a retained value once', (way) => {
    NotifyCenter.retain('a.b', null, 1);
    const listener = listening('once', 'a.b', { type: Spy, once: true });
    if (way === 'binding') listener.bindings.push(binding('a.*'));
    else listener.registMsg('a.*');
    show(listener);
    step();
    expect(taken()).toEqual(['onMsg a.b', 'once:1']);
});

test('an UntilDestroyed listener that is moved out of a destroyed parent into a pool goes on listening', () => {
    const listener = listening('window', 'm', { lifetime: MsgLifetime.UntilDestroyed });
    const parent = addNode('Parent');
    parent.addChild(listener.node);
    parent.destroy();
    expect(heard('m')).toEqual([]);
    listener.node.removeFromParent();
    step();
    expect(heard('m')).toEqual(['window']);
    listener.node.destroy();
});

test('a target that the engine destroys on the spot, as it does a persistent node\'s copy, is not called', () => {
    const copy = script(addNode('Copy', null));
    NotifyCenter.addListener('m', () => log.push('copy'), copy);
    copy.node._destroyImmediate();
    expect(heard('m')).toEqual([]);
});

test('a listener that enables itself again in its own onDisable goes on listening', () => {
    const listener = show(tidy({ onDisable(self) { self.hooks = {}; self.enabled = true; } }));
    listener.enabled = false;
    expect([listener.enabledInHierarchy, heard('m')]).toEqual([true, ['hear']]);
});

test('removing all of its registrations before super.onEnable does not leave a listener deaf', () => {
    show(tidy({ beforeSuper: removeAll }));
    expect(heard('m')).toEqual(['hear']);
});

test('a binding whose name was unregistered from outside is not revived by a pattern beside it', () => {
    const listener = listening('exact', 'a.b');
    listener.bindings.push(binding('a.*', [handler(listener.node, 'pattern')]));
    show(listener);
    expect(heard('a.b')).toEqual(['exact', 'pattern']);
    NotifyCenter.removeMsgAllListeners('a.b');
    expect(heard('a.b')).toEqual(['pattern']);
});

describe('what its own onEnable adds with itself as target', () => {
    const pay = () => log.push('paid');
    const ADDERS = {
        'a closure': (bus, self) => bus.addListener('coin', () => pay(), self),
        'a bind': (bus, self) => bus.addOnceListener('coin', pay.bind(self), self),
        'a method': (bus, self) => bus.addListener('coin', pay, self),
        'a wait': (bus, self) => bus.wait('coin', self).then(pay),
    };
    const hideAndShow = ({ node }) => { node.active = false; node.active = true; };
    const LIVES = {
        'persistent': [() => NotifyCenter, (self) => director.addPersistRootNode(self.node), () => switchScene()],
        'UntilDestroyed': [() => NotifyCenter, (self) => (self.lifetime = MsgLifetime.UntilDestroyed), hideAndShow],
        'on another bus': [() => createBus(), () => undefined, hideAndShow],
    };
    const withOnEnable = (onEnable) => show(Object.assign(addNode('Wallet', null).addComponent(Spy), { hooks: { onEnable } }));

    async function payments(bus) {
        bus.notify('coin');
        await new Promise((resolve) => setTimeout(resolve));
        return taken().length;
    }

    describe.each(Object.keys(LIVES))('when it is %s', (life) => {
        const [makeBus, prepare, cycle] = LIVES[life];

        test.each(Object.keys(ADDERS))('%s pays once after ten cycles, and not while hidden', async (adder) => {
            const bus = makeBus();
            const listener = withOnEnable((self) => ADDERS[adder](bus, self));
            prepare(listener);
            for (let round = 0; round < 10; round++) cycle(listener);
            expect(await payments(bus)).toBe(1);
            cycle(listener);
            listener.node.active = false;
            expect(await payments(bus)).toBe(0);
        });

        test('what was added before lasts, as does what it adds for another target or through an emitter', async () => {
            const [bus, other] = [makeBus(), {}];
            const events = new MsgEmitter(bus);
            const listener = withOnEnable(undefined);
            prepare(listener);
            bus.addListener('coin', pay, listener);
            listener.hooks.onEnable = (self) => {
                [self, other].forEach((target) => bus.addListener('coin', pay, target));
                events.on('coin', () => pay(), self);
            };
            cycle(listener);
            listener.hooks = {};
            cycle(listener);
            expect(await payments(bus)).toBe(3);
        });
    });
});

test('a once binding that is cleared before super.onEnable() comes back', () => {
    const listener = tidy({ beforeSuper: (self) => self.unregistAllMsg() });
    listener.bindings[0].once = true;
    show(listener);
    expect([heard('m'), heard('m')]).toEqual([['hear'], []]);
});
