import { director, instantiate } from 'cc';
import { MsgListener, NotifyCenter } from 'db://notify-center/index';
import { addNode, step, switchScene } from '../support/engine';
import {
    binding, ccclass, handler, heard, listening, log, Script, script, show, Spy, taken, takeReports, useGame,
} from './support';

useGame();

let receiver;
beforeEach(() => void (receiver = script(addNode('Receiver'))));
const to = (label) => [handler(receiver.node, label)];
const spy = (...bindings) => Object.assign(addNode('Spy').addComponent(Spy), { bindings });

describe('a delivery', () => {
    test('calls onMsg, then each handler as (data, customEventData, msg, src)', () => {
        const listener = spy(binding('hit', [handler(receiver.node, 'x', 'record'), handler(receiver.node, '', 'record')]));
        listener.onMsg = (...args) => log.push(args);
        NotifyCenter.notify('hit', 'src', 5);
        expect(taken()).toEqual([['hit', 5, 'src'], [5, 'x', 'hit', 'src'], [5, '', 'hit', 'src']]);
    });

    test('goes on after onMsg or a handler throws, and reports each with its owner', () => {
        const listener = spy(binding('hit', to('a').concat(to('b'))));
        const error = new Error('boom');
        listener.hooks.onMsg = receiver.hooks.a = () => { throw error; };
        expect(heard('hit')).toEqual(['onMsg hit', 'a', 'b']);
        const reports = takeReports();
        expect(reports.map(({ error, kind, msg }) => [error, kind, msg])).toEqual(Array(2).fill([error, 'listener', 'hit']));
        expect([reports[0].owner === listener, reports[1].owner === receiver]).toEqual([true, true]);
    });

    test('is finished even if its first handler hides the listener', () => {
        const listener = spy(binding('close', to('hide').concat(to('sound'))));
        receiver.hooks.hide = () => (listener.node.active = false);
        expect(heard('close')).toEqual(['onMsg close', 'hide', 'sound']);
    });

    test.each(['hides', 'destroys'])('takes in the other bindings of its priority when a handler %s the listener', (how) => {
        const late = binding('close', to('late'), { priority: -1 });
        const listener = spy(binding('close', to('first')), binding('close', to('sound')), late);
        receiver.hooks.first = () => (how === 'hides' ? (listener.node.active = false) : listener.node.destroy());
        expect([heard('close'), heard('close')]).toEqual([['onMsg close', 'first', 'sound'], []]);
    });

    test('ignores spaces around a name, and takes a number for its digits', () => {
        spy(binding(' \thit\u3000', to('a')), binding('7', to('b')), binding(0, to('c')));
        expect([heard('hit'), heard(7), heard('0')]).toEqual([['onMsg hit', 'a'], ['onMsg 7', 'b'], ['onMsg 0', 'c']]);
    });

    test('runs every matching binding and onMsg once, however the name is repeated', () => {
        const listener = spy(binding('p.hit', to('a')), binding('p.*', to('b')), binding('p.hit', to('c')));
        listener.bindings.push(binding('p.die', to('d')));
        listener.registMsg('p.hit');
        listener.registMsg('*');
        expect(heard('p.hit')).toEqual(['onMsg p.hit', 'a', 'b', 'c']);
        expect(heard('p.jump')).toEqual(['onMsg p.jump', 'b']);
        expect(heard('other')).toEqual(['onMsg other']);
        expect(NotifyCenter.listenerCount('p.hit')).toBe(1);
    });

    test('runs each binding at its own priority, and onMsg at the first', () => {
        show(listening('low', 'hit', { priority: -1 }));
        show(listening('plain', 'hit'));
        spy(binding('hit', to('a'), { priority: -5 }), binding('hit', to('b'), { priority: 5 }));
        expect(heard('hit')).toEqual(['onMsg hit', 'b', 'plain', 'low', 'a']);
    });

    test('reaches only its own among a thousand bindings, with patterns in their places', () => {
        const many = Array.from({ length: 1000 }, (_each, at) => binding(`item.${at}`, to(`n${at}`)));
        spy(...[binding('item.*', to('before'))].concat(many, binding('*', to('after')), binding('item*', to('plain'))));
        expect(heard('item.500')).toEqual(['onMsg item.500', 'before', 'n500', 'after']);
        expect(heard('item*')).toEqual(['onMsg item*', 'after', 'plain']);
    });

    test('may nest as deep as a flood fill of a 30 by 30 board', () => {
        spy(binding('fill', [handler(receiver.node, '', 'fill')]));
        receiver.fill = (left) => void (left > 1 && NotifyCenter.notify('fill', null, left - 1));
        expect(heard('fill', 900)).toHaveLength(900);
    });

    test('skips the nulls that a scene holds for classes it could not load', () => {
        spy(null, binding('hit', [null].concat(to('a'))));
        expect(heard('hit')).toEqual(['onMsg hit', 'a']);
    });
});

describe('a handler', () => {
    test('may be built in code with a class name, and changed later', () => {
        const made = Object.assign(handler(receiver.node, 'a'), { _componentId: '', component: 'Script' });
        spy(binding('hit', [made]));
        expect(heard('hit')).toEqual(['onMsg hit', 'a']);
        made.target = script(addNode('Other'), { a: () => log.push('other') }).node;
        expect(heard('hit')).toEqual(['onMsg hit', 'a', 'other']);
    });

    test.each([
        ['its component', (target) => target.destroy()],
        ['its node', (target) => target.node.destroy()],
        ['an ancestor', (target) => target.node.parent.destroy()],
    ])('is not called once %s is destroyed, even by the handler before it', (_name, destroy) => {
        const target = script(addNode('Target', addNode('Parent')));
        spy(binding('hit', to('first').concat(handler(target.node, 'second'))));
        expect(heard('hit')).toEqual(['onMsg hit', 'first', 'second']);
        receiver.hooks.first = () => destroy(target);
        expect(heard('hit')).toEqual(['onMsg hit', 'first']);
        expect(takeReports()).toEqual([]);
    });

    test('that is its binding\'s only one is guarded like any other', () => {
        spy(binding('hit', to('a')));
        heard('hit');
        receiver.hooks.a = () => { throw new Error('boom'); };
        heard('hit');
        expect(takeReports().map(({ kind, owner }) => [kind, owner === receiver])).toEqual([['listener', true]]);
        receiver.node.destroy();
        expect(heard('hit')).toEqual(['onMsg hit']);
    });

    test.each([{ handler: 'renamed' }, { _componentId: 'lost' }])('with %j is reported once, in every build', (change) => {
        spy(binding('hit', [Object.assign(handler(receiver.node), change)]));
        heard('hit');
        heard('hit');
        step();
        expect(takeReports().map(({ error }) => error.message)).toEqual([expect.stringMatching(/cannot call the handler "\w+"/)]);
    });

    test('finds the component that replaces a destroyed one', () => {
        spy(binding('hit', to('a')));
        heard('hit');
        receiver.destroy();
        script(receiver.node, { a: () => log.push('new') });
        expect(heard('hit')).toEqual(['onMsg hit', 'a', 'new']);
    });

    test('of a clone calls the clone', () => {
        const original = show(listening('a', 'hit'));
        heard('hit');
        const clone = show(instantiate(original.node).getComponent(MsgListener));
        clone.getComponent(Script).hooks.a = () => log.push('clone');
        expect(heard('hit')).toEqual(['a', 'a', 'clone']);
    });
});

describe('a once binding', () => {
    test('fires once, leaves the bus, and is armed again by each enable', () => {
        const listener = show(listening('a', 'hit', { once: true }));
        expect([heard('hit'), heard('hit'), NotifyCenter.listenerCount('hit')]).toEqual([['a'], [], 0]);
        listener.enabled = false;
        listener.enabled = true;
        expect([heard('hit'), heard('hit')]).toEqual([['a'], []]);
    });

    test('is spent before onMsg can send again, beside a lasting binding', () => {
        const listener = spy(binding('hit', to('once'), { once: true, priority: 1 }), binding('hit', to('always')));
        listener.hooks.onMsg = (_self, data) => data === 1 && NotifyCenter.notify('hit', null, 2);
        expect(heard('hit', 1)).toEqual(['onMsg hit', 'onMsg hit', 'always:2', 'once:1', 'always:1']);
        expect(heard('hit', 3)).toEqual(['onMsg hit', 'always:3']);
    });

    test('on a pattern is spent by a send that came through another name', () => {
        spy(binding('p.hit', to('a')), binding('p.*', to('any'), { once: true }));
        expect([heard('p.hit'), heard('p.die')]).toEqual([['onMsg p.hit', 'a', 'any'], []]);
    });

    test('stays spent when other bindings change', () => {
        const listener = spy(binding('hit', to('a'), { once: true }));
        heard('hit');
        listener.bindings.push(binding('other'));
        expect(heard('hit')).toEqual([]);
    });
});

describe('a listener enabled during a send', () => {
    test.each([[false, ['window:5']], [true, []]])('with skipCurrent %s hears %j of it', (skipCurrent, expected) => {
        NotifyCenter.addOnceListener('open', () => show(listening('window', 'open', { skipCurrent })));
        expect([heard('open', 5), heard('open', 6)]).toEqual([expected, ['window:6']]);
    });

    test('runs only its bindings without skipCurrent', () => {
        const skipping = binding('open', to('a'), { skipCurrent: true });
        NotifyCenter.addOnceListener('open', () => spy(skipping, binding('open', to('b'))));
        expect(heard('open')).toEqual(['onMsg open', 'b']);
    });

    test('does not get it twice by being switched off and on', () => {
        const toggle = () => { listener.enabled = false; listener.enabled = true; };
        const listener = show(listening('a', 'hit', { hooks: { a: toggle } }));
        expect(heard('hit')).toEqual(['a']);
    });
});

describe('bindings changed from code', () => {
    test('count at once, right after addComponent', () => {
        const listener = addNode('A').addComponent(MsgListener);
        const added = binding('');
        listener.bindings.push(added);
        added.msg = 'hit';
        added.handlers = to('a');
        expect([NotifyCenter.listenerCount('hit'), heard('hit')]).toEqual([1, ['a']]);
        step();
    });

    test('count at once when renamed, moved in priority, spliced or replaced', () => {
        show(listening('rival', 'b'));
        const listener = show(listening('mine', 'a'));
        heard('a');
        heard('b');
        listener.bindings[0].msg = 'b';
        expect([heard('a'), heard('b')]).toEqual([[], ['rival', 'mine']]);
        listener.bindings[0].priority = 1;
        expect(heard('b')).toEqual(['mine', 'rival']);
        const removed = listener.bindings.splice(0);
        expect(heard('b')).toEqual(['rival']);
        listener.bindings = removed;
        expect(heard('b')).toEqual(['mine', 'rival']);
    });

    test('count when they join, or take over from, a binding that has been delivered to', () => {
        const listener = spy(binding('p.hit', to('a')));
        heard('p.hit');
        listener.bindings.push(binding('p.*', to('b')));
        expect(heard('p.hit')).toEqual(['onMsg p.hit', 'a', 'b']);
        listener.bindings = [binding('p.hit', to('c'))];
        expect(heard('p.hit')).toEqual(['onMsg p.hit', 'c']);
        listener.bindings[0].handlers.push(to('d')[0]);
        expect(heard('p.hit')).toEqual(['onMsg p.hit', 'c', 'd']);
    });

    test('count in a subclass that declares the field again', () => {
        @ccclass('Preset')
        class Preset extends Spy {
            bindings = [binding('a')];
        }
        addNode('A').addComponent(Preset).bindings.push(binding('b'));
        expect([heard('a'), heard('b')]).toEqual([['onMsg a'], ['onMsg b']]);
    });

    test('get the send during which they were pushed', () => {
        const listener = addNode('A').addComponent(MsgListener);
        NotifyCenter.addOnceListener('open', () => listener.bindings.push(binding('open', to('a'))));
        expect(heard('open')).toEqual(['a']);
    });

    test('get a retained value by the end of the frame', () => {
        NotifyCenter.retain('coins', null, 3);
        addNode('A').addComponent(MsgListener).bindings.push(binding('coins', to('a')));
        step();
        expect(taken()).toEqual(['a:3']);
    });

    test('count at the next send through a binding or a list that was kept in a variable', () => {
        const kept = binding('old', to('a'));
        const list = spy(kept).bindings;
        heard('old');
        kept.msg = 'new';
        expect([heard('old'), heard('new')]).toEqual([[], ['onMsg new', 'a']]);
        kept.handlers = to('b');
        expect(heard('new')).toEqual(['onMsg new', 'b']);
        list[0] = binding('new', to('c'));
        expect(heard('new')).toEqual(['onMsg new', 'c']);
        list.length = 0;
        expect(heard('new')).toEqual([]);
    });

    test('keep the order of the list', () => {
        const listener = spy(binding('hit', to('b')), binding('*', to('c')));
        listener.bindings.unshift(binding('hit', to('a')));
        expect(heard('hit')).toEqual(['onMsg hit', 'a', 'b', 'c']);
        listener.bindings[0].skipCurrent = true;
        expect(heard('hit')).toEqual(['onMsg hit', 'a', 'b', 'c']);
    });

    test('count through the array that was assigned', () => {
        const list = [];
        Object.assign(addNode('A').addComponent(Spy), { bindings: list });
        heard('hit');
        list.push(binding('hit'));
        expect(heard('hit')).toEqual(['onMsg hit']);
        list.splice(0);
        expect(heard('hit')).toEqual([]);
    });

    test('leave a binding plain data, which two listeners can share', () => {
        const shared = binding('old');
        [spy(shared), spy(shared)].forEach(() => heard('old'));
        shared.msg = 'new';
        expect([heard('new'), { ...shared }]).toEqual([['onMsg new', 'onMsg new'], { ...binding('new') }]);
    });

    test('get a retained value that the listener already hears, which onMsg does not get again', () => {
        NotifyCenter.retain('coins', null, 3);
        spy(binding('coins', to('a'))).bindings.push(binding('coins', to('b')));
        step();
        expect(taken()).toEqual(['onMsg coins', 'a:3', 'b:3']);
    });

    test('do not bring back a binding that was removed, before the next enable', () => {
        const listener = spy(binding('m', to('removed')), binding('a.b', to('removed')), binding('a.*', to('pattern')));
        ['m', 'a.b'].forEach((msg) => NotifyCenter.removeTargetMsgListen(msg, listener));
        listener.bindings.push(binding('m', to('new')));
        listener.bindings[0].priority = 1;
        expect([heard('m'), heard('a.b')]).toEqual([['onMsg m', 'new'], ['onMsg a.b', 'pattern']]);
        listener.enabled = false;
        listener.enabled = true;
        expect(heard('m')).toEqual(['onMsg m', 'removed', 'new']);
    });

    test('wait while the listener is disabled', () => {
        const listener = spy();
        listener.enabled = false;
        listener.bindings.push(binding('hit'));
        expect(heard('hit')).toEqual([]);
        listener.enabled = true;
        expect(heard('hit')).toEqual(['onMsg hit']);
    });
});

describe('registMsg', () => {
    const toggle = (listener) => { listener.node.active = false; listener.node.active = true; };

    test('comes back with each enable, until unregistMsg', () => {
        const listener = spy();
        listener.registMsg('a');
        listener.enabled = false;
        listener.registMsg(2);
        expect([heard('a'), heard(2)]).toEqual([[], []]);
        listener.enabled = true;
        expect([heard('a'), heard(2)]).toEqual([['onMsg a'], ['onMsg 2']]);
        listener.unregistMsg('2');
        toggle(listener);
        expect([heard('a'), heard(2)]).toEqual([['onMsg a'], []]);
    });

    test.each([0, 1])('inside onEnable it ends at that disable, with lifetime %d', (lifetime) => {
        const listener = Object.assign(spy(), { lifetime });
        let life = 0;
        listener.registMsg('always');
        listener.hooks.onEnable = () => ['always', `hit.${++life}`].forEach((msg) => listener.registMsg(msg));
        for (let round = 0; round < 3; round++) toggle(listener);
        listener.hooks = {};
        expect(['hit.1', 'hit.2', 'hit.3'].flatMap((msg) => heard(msg))).toEqual(['onMsg hit.3']);
        toggle(listener);
        expect(['hit.3', 'always'].flatMap((msg) => heard(msg))).toEqual(['onMsg always']);
    });

    test('inside onEnable, on a persistent node, it ends when the next scene\'s onEnable does not give it again', () => {
        const listener = spy();
        let level = 0;
        listener.hooks.onEnable = () => listener.registMsg(`level.${++level}`);
        director.addPersistRootNode(listener.node);
        [1, 2].forEach(() => switchScene());
        expect([heard('level.1'), heard('level.2')]).toEqual([[], ['onMsg level.2']]);
    });

    test('gets a retained value again after unregistMsg', () => {
        const listener = spy();
        NotifyCenter.retain('coins');
        listener.registMsg('coins');
        listener.unregistMsg('coins');
        listener.registMsg('coins');
        expect(taken()).toEqual(['onMsg coins', 'onMsg coins']);
    });

    test('keeps its options across enables', () => {
        show(listening('plain', 'hit'));
        const listener = spy();
        listener.registMsg('hit', { priority: 1, skipCurrent: true });
        listener.enabled = false;
        NotifyCenter.addOnceListener('hit', () => (listener.enabled = true));
        expect([heard('hit'), heard('hit')]).toEqual([['plain'], ['onMsg hit', 'plain']]);
    });

    test('outlasts a once binding of the same name', () => {
        spy(binding('hit', to('a'), { once: true })).registMsg('hit');
        expect([heard('hit'), heard('hit')]).toEqual([['onMsg hit', 'a'], ['onMsg hit']]);
    });

    test('is one registration with addMsgMgr', () => {
        const listener = spy();
        listener.registMsg('hit');
        expect([NotifyCenter.addMsgMgr('hit', listener), heard('hit')]).toEqual([false, ['onMsg hit']]);
        NotifyCenter.removeMsgMgr('hit', listener);
        expect(heard('hit')).toEqual([]);
    });

    test.each([
        ['unregistMsg', (listener) => ['bound', 'named'].forEach((msg) => listener.unregistMsg(msg))],
        ['unregistAllMsg', (listener) => listener.unregistAllMsg()],
    ])('%s forgets names, and rests bindings until the next enable', (_name, unregister) => {
        const listener = spy();
        listener.registMsg('named');
        listener.bindings.push(binding('bound'));
        unregister(listener);
        expect([listener.bindings.length, heard('bound'), heard('named')]).toEqual([1, [], []]);
        toggle(listener);
        expect([heard('bound'), heard('named')]).toEqual([['onMsg bound'], []]);
    });

    test('reports a missing name or a bad priority, and changes nothing', () => {
        const listener = spy(binding('hit'));
        listener.registMsg(undefined);
        listener.unregistMsg(undefined);
        listener.registMsg('hit', { priority: 'high' });
        toggle(listener);
        expect(takeReports().map((report) => report.kind)).toEqual(['usage', 'usage', 'usage']);
        expect(heard('hit')).toEqual(['onMsg hit']);
    });

    test('is harmless on a destroyed listener', () => {
        const listener = spy(binding('hit'));
        listener.destroy();
        step();
        listener.registMsg('hit');
        listener.refresh();
        listener.unregistAllMsg();
        expect(NotifyCenter.listenerCount('hit')).toBe(0);
    });
});

test.each([0, 100])('unregistMsg works while it is disabled, beside %i other names', (count) => {
    const listener = addNode('A').addComponent(Spy);
    for (let at = 0; at < count; at++) listener.registMsg(`other${at}`);
    listener.registMsg('hit');
    listener.enabled = false;
    listener.unregistMsg('hit');
    listener.enabled = true;
    expect(heard('hit')).toEqual([]);
});
