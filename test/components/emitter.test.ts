// Random programs on a MsgEmitter and on the engine's EventTarget.
import { EventTarget } from 'cc';
import { MsgEmitter, NotifyCenter } from 'db://notify-center/index';
import fc from 'fast-check';
import { addNode, step as runFrame, switchScene } from '../support/engine';
import { registered, script, useGame } from './support';

useGame();

const step = fc.record({
    action: fc.constantFrom(
        'on', 'on', 'on', 'once', 'emit', 'emit', 'off', 'offName', 'offNoCallback', 'targetOff', 'removeAll', 'has'),
    name: fc.constantFrom('a', 'a.*', '*', 0, '0'),
    callback: fc.nat(2),
    target: fc.nat(3),
    args: fc.array(fc.nat(9), { maxLength: 5 }),
});

/**
 * The engine reorders its listeners at each removal, so an emit's calls are compared as a set.
 * For the same reason only one listener reacts to each emit, and it only adds: what it adds must wait for the next.
 */
function run(events, steps) {
    const log = [];
    const targets = [undefined, null, { id: 1 }, { id: 2 }];
    let heard = [];
    let reaction;
    const callbacks = [0, 1, 2].map((id) => function (...args) {
        heard.push(`${id} on ${this?.id} got ${args.filter((each) => each !== undefined)}`);
        reaction?.();
        reaction = undefined;
    });
    for (const { action, name, args, ...picks } of steps) {
        const [callback, target] = [callbacks[picks.callback], targets[picks.target]];
        const actions = {
            on: () => events.on(name, callback, target) === callback,
            once: () => events.once(name, callback, target) === callback,
            off: () => events.off(name, callback, target),
            offName: () => events.off(name),
            offNoCallback: () => events.off(name, undefined, target),
            targetOff: () => events.targetOff(target),
            removeAll: () => events.removeAll(name),
            has: () => [events.hasEventListener(name), events.hasEventListener(name, callback, target)],
            emit() {
                heard = [];
                reaction = () => events.on(name, () => heard.push('added'));
                return [events.emit(name, ...args), heard.sort()];
            },
        };
        log.push(actions[action]());
    }
    return log;
}

test('a MsgEmitter answers and delivers as cc.EventTarget does', () => {
    // Random removals often miss, which a preview explains.
    jest.spyOn(console, 'warn').mockImplementation();
    let deliveries = 0;
    fc.assert(fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
        const expected = run(new EventTarget(), steps);
        deliveries += expected.flat(2).filter((each) => typeof each === 'string').length;
        expect(run(new MsgEmitter(), steps)).toEqual(expected);
    }), { seed: 9, numRuns: 400 });
    expect(deliveries).toBeGreaterThan(400);
});

describe.each([['its own bus', undefined], ['NotifyCenter', NotifyCenter]])('on %s', (_, bus) => {
    const make = () => new MsgEmitter(bus);
    const ENDINGS = {
        'a scene switch': () => switchScene(),
        'its own destroy()': (saver) => saver.destroy(),
        'its node\'s destroy()': (saver) => saver.node.destroy(),
        'an ancestor\'s destroy()': (saver) => saver.node.parent.destroy(),
    };

    /** The moments at which a component hears what its neighbours emit while it ends. */
    function moments(events, verb, end) {
        const heard = [];
        const emitting = (who) =>
            Object.fromEntries(['onDisable', 'onDestroy'].map((at) => [at, () => events.emit('hit', who + at)]));
        const parent = addNode('Parent');
        script(addNode('Before', parent), emitting('before '));
        const saver = script(addNode('Saver', parent), emitting('own '));
        events[verb]('hit', (moment) => heard.push(moment), saver);
        end(saver);
        if (saver.isValid) events.emit('hit', 'same frame');
        runFrame();
        const result = heard.splice(0);
        parent.destroy();
        runFrame();
        return result;
    }

    test.each(Object.keys(ENDINGS).flatMap((ending) => [['on', ending], ['once', ending]]))(
        '%s is called through %s for as long as the engine\'s is, and then released', (verb, ending) => {
            const events = make();
            expect(moments(events, verb, ENDINGS[ending])).toEqual(moments(new EventTarget(), verb, ENDINGS[ending]));
            expect([events.hasEventListener('hit'), registered()]).toEqual([false, 0]);
        });

    test('what one component emits in onDisable is saved by another of the scene that is being left', () => {
        expect(moments(make(), 'on', ENDINGS['a scene switch'])).toContain('before onDisable');
    });
});
