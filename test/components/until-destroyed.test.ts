import { director, instantiate } from 'cc';
import { MsgLifetime, MsgListener, NotifyCenter } from 'db://notify-center/index';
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

test('an inactive instance made later starts at refresh()', () => {
    const instance = show(instantiate(savedInactive().node).getComponent(MsgListener));
    expect(heard('open')).toEqual([]);
    instance.refresh();
    expect(heard('open')).toEqual(['window']);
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
