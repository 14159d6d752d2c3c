import { director, instantiate, Scene, sys, VERSION } from 'cc';
import { MsgLifetime, NotifyCenter } from 'db://notify-center/index';
import { addNode, step, switchScene } from '../support/engine';
import { heard, listening, log, script, show, Spy, taken, useGame } from './support';

useGame();

const lasting = (options = {}) => listening('window', 'open', { lifetime: MsgLifetime.UntilDestroyed, ...options });

function savedInactive(options) {
    const listener = lasting(options);
    listener.node.active = false;
    return listener;
}

test('it listens while hidden or disabled, and stops at destroy()', () => {
    const listener = show(lasting());
    listener.node.active = false;
    listener.enabled = false;
    expect(heard('open')).toEqual(['window']);
    listener.node.destroy();
    expect(heard('open')).toEqual([]);
});

test('saved inactive in a scene, it hears the launch, and its handler can show it', () => {
    const window = savedInactive({ hooks: { window: (self) => (self.node.active = true) } });
    switchScene(script(addNode('Opener', null), { onEnable: () => NotifyCenter.notify('open', null, 1) }).node, window.node);
    expect([taken(), window.node.activeInHierarchy, heard('open', 2)]).toEqual([['window:1'], true, ['window:2']]);
});

test('saved inactive, it gets a retained value once the scene has launched, and not again when shown', () => {
    NotifyCenter.retain('open', null, 1);
    const window = savedInactive();
    switchScene(window.node, script(addNode('Other', null), { onEnable: () => log.push('launched') }).node);
    window.node.active = true;
    step();
    expect(taken()).toEqual(['launched', 'window:1']);
});

test('never shown, it leaves with its scene', () => {
    switchScene(savedInactive().node);
    expect(NotifyCenter.listenerCount('open')).toBe(1);
    switchScene();
    expect(NotifyCenter.listenerCount('open')).toBe(0);
});

test('a WhileEnabled listener saved inactive does not listen', () => {
    switchScene(savedInactive({ lifetime: MsgLifetime.WhileEnabled }).node);
    expect(heard('open')).toEqual([]);
});

test('it listens though its component was never enabled', () => {
    const listener = lasting();
    listener.enabled = false;
    show(listener);
    expect(heard('open')).toEqual(['window']);
});

test.each([0, 3])('an inactive instance added after %d frames hears by that frame\'s end; its template never', (frames) => {
    const template = addNode('Root', null);
    template.addChild(savedInactive().node);
    const instance = instantiate(template);
    step(frames);
    expect(heard('open')).toEqual([]);
    instance.active = false;
    director.getScene().addChild(instance);
    step();
    expect(heard('open')).toEqual(['window']);
});

(VERSION === 'stand-in' ? test : test.skip)('on a native platform too, it hears after a frame with no parent', () => {
    jest.replaceProperty(sys, 'isNative', true);
    const [window, plain, announced] = [savedInactive(), addNode('Plain', null), jest.fn()];
    jest.restoreAllMocks();
    plain.once('parent-changed', announced);
    step();
    [window.node, plain].forEach((node) => director.getScene().addChild(node));
    step();
    expect([heard('open'), announced.mock.calls]).toEqual([['window'], []]);
});

test('it goes on hearing when it hides itself in onLoad', () => {
    show(lasting({ hooks: { onLoad: (self) => (self.node.active = false) } }));
    expect(heard('open')).toEqual(['window']);
});

test('on a persistent node it is called once after a return to its scene, whose copy of it is discarded', () => {
    const app = lasting({ type: Spy });
    const copy = Object.assign(lasting({ type: Spy }).node, { _id: app.node.uuid });
    const menu = switchScene(app.node).uuid;
    director.addPersistRootNode(app.node);
    switchScene(script(addNode('Game', null), { onDestroy: () => NotifyCenter.notify('open') }).node);
    const again = Object.assign(new Scene('Menu'), { _id: menu });
    again.addChild(copy);
    director.runSceneImmediate(again);
    expect([copy.isValid, taken()]).toEqual([false, ['onMsg open', 'window']]);
});

test('a once binding is armed again by an enable, but not by a scene switch', () => {
    const listener = show(lasting({ once: true }));
    director.addPersistRootNode(listener.node);
    heard('open');
    switchScene();
    listener.node.active = false;
    expect(heard('open')).toEqual([]);
    listener.node.active = true;
    expect(heard('open')).toEqual(['window']);
});

test('a lifetime changed from code counts at the next disable, or at refresh()', () => {
    const listener = show(listening('window', 'open'));
    listener.lifetime = MsgLifetime.UntilDestroyed;
    listener.node.active = false;
    expect(heard('open')).toEqual(['window']);
    listener.lifetime = MsgLifetime.WhileEnabled;
    listener.refresh();
    expect(heard('open')).toEqual([]);
});

test('a name registered before the scene runs is heard from its launch, and never by a template', () => {
    const [template, window] = [savedInactive({ type: Spy }), savedInactive({ type: Spy })];
    template.registMsg('early');
    window.registMsg('early');
    instantiate(template.node);
    expect(heard('early').concat(heard('open'))).toEqual([]);
    switchScene(window.node);
    expect(heard('early').concat(heard('open'))).toEqual(['onMsg early', 'onMsg open', 'window']);
});
