// Each manager does the same watched early, late and not at all, and what is said of it for certain is true.
import { _decorator, Component, EventTarget, game } from 'cc';
import { NotifyCenter, watch } from 'db://notify-center/index';
import { addNode, step, useEngine } from '../support/engine';
import { DELAYING, DELAYING_UNSEEN, PROMPT } from './odd-managers';
import { listening, recorded, resend, trace, tracing, useTracing } from './tracing';

useEngine();
useTracing();
afterEach(() => void jest.restoreAllMocks());

let calls = [];
const titles = new WeakMap();
class Unit extends Component {
    onHit() { calls.push(titles.get(this)); }
}
_decorator.ccclass('Unit')(Unit);

function addUnit(title) {
    const unit = addNode(title).addComponent(Unit);
    titles.set(unit, title);
    return unit;
}

const ownerOf = ({ owner }) => owner?.node?.path;

/** Tidy unsubscribes before it is destroyed, and Careless does not. Where it is watched, the last send is a resend. */
function play(style, when, crowd = 0) {
    trace();
    const { manager, on = (...args) => manager.on(...args), off = (...args) => manager.off(...args) } = PROMPT[style]();
    const [tidy, careless, ...others] = ['Tidy', 'Careless', ...Array(crowd).fill('Other')].map(addUnit);
    const heard = [];
    const emit = (name) => {
        calls = [];
        manager.emit(name, 1);
        heard.push(calls.sort());
    };
    if (when === 'early') watch(manager);
    [tidy, careless, ...others].forEach((unit) => on('hit', unit.onHit, unit));
    if (when === 'late') watch(manager);
    ['hit', 'miss'].forEach(emit);
    off('hit', tidy.onHit, tidy);
    tidy.node.destroy();
    step();
    const falseLeaks = listening().filter(({ leaked }) => leaked).map(ownerOf);
    ['hit', 'hit'].forEach(emit);
    calls = [];
    if (when === 'never') manager.emit('hit', 1);
    else resend(recorded('send')[0]);
    heard.push(calls.sort());
    careless.node.destroy();
    step();
    return { heard, falseLeaks };
}

describe.each(Object.keys(PROMPT))('%s', (style) => {
    test.each([['early', 0], ['late', 0], ['early', 40]])('watched %s, with %i more listeners', (when, crowd) => {
        const { heard } = play(style, 'never', crowd);
        expect(play(style, when, crowd)).toEqual({ heard, falseLeaks: [] });
        const sends = recorded('send');
        expect(sends).toHaveLength(heard.length);
        sends.forEach(({ certainty = 'inferred', receivers }, at) => {
            const owners = receivers.map((each, index) => ownerOf(each) ?? heard[at][index]).sort();
            if (certainty === 'inferred') expect(owners).toEqual(heard[at]);
        });
        expect(listening().filter((each) => each.leaked && ownerOf(each) !== 'Careless')).toEqual([]);
    });
});

test.each(Object.keys(PROMPT).filter((style) => style.includes('marks')))('a true leak is still found where %s', (style) => {
    play(style, 'early');
    expect(listening().filter(({ leaked }) => leaked).map(ownerOf)).toEqual(['Careless']);
});

test('many removals that are marked aside in a long list raise no leak', () => {
    const [manager, units] = [watch(PROMPT['marks kept aside']().manager), Array(60).fill('Tidy').map(addUnit)];
    const careless = addUnit('Careless');
    [careless, ...units].forEach((unit) => manager.on('hit', unit.onHit, unit));
    units.forEach((unit) => manager.off('hit', unit.onHit, unit));
    [careless, ...units].forEach(({ node }) => node.destroy());
    step();
    expect(listening().filter(({ leaked }) => leaked).map(ownerOf)).toEqual(['Careless']);
});

test('a hundred managers that are watched while the scripts load are all shown', () => {
    tracing.stop();
    const managers = Array.from({ length: 100 }, () => watch(PROMPT.holes().manager));
    trace();
    managers.forEach((manager) => manager.emit('hit'));
    expect(recorded('send')).toHaveLength(100);
});

test.each([
    ...Object.entries(DELAYING).map(([style, make]) => [style, 'queued', make]),
    ...Object.entries(DELAYING_UNSEEN).map(([style, make]) => [style, 'inferred', make]),
])('a send that is put off by %s is delivered, and recorded as %s', async (_style, certainty, make) => {
    const [manager, unit] = [watch(make().manager), addUnit('Late')];
    manager.on('other', unit.onHit, unit);
    calls = [];
    for (let count = 0; count < 10; count++) manager.emit(`hit${count}`);
    manager.on('hit9', unit.onHit, unit);
    await new Promise((resolve) => setTimeout(resolve));
    [1, 2, 3].forEach(() => step());
    manager.update?.();
    expect(calls).toEqual(['Late']);
    expect(recorded('send').map((send) => send.certainty)).toEqual(Array(10).fill(certainty));
});

test('a watched manager meets the platform\'s own timers and promises', () => {
    const globals = () => [setTimeout, queueMicrotask, Promise.prototype.then];
    const manager = watch(Object.assign(PROMPT.holes().manager, { emit: globals }));
    manager.on('other', () => undefined);
    expect(manager.emit('unheard')).toEqual(globals());
});

describe.each(['before', 'after'])('a verb that was subscribed %s the tracer loaded, and before the watch', (when) => {
    const SOURCES = {
        'an EventTarget in its field': (manager) => [(manager.socket = new EventTarget()), 'on', 'off', 'emit'],
        'game': () => [game, 'on', 'off', 'emit'],
        'NotifyCenter': () => [NotifyCenter, 'addListener', 'removeMsgListener', 'notify'],
        'the manager itself': (manager) => [manager, 'on', 'off', 'emit'],
    };

    test.each(Object.keys(SOURCES))('can be removed from %s', (place) => {
        const warn = jest.spyOn(console, 'warn').mockImplementation();
        const manager = Object.assign(PROMPT.holes().manager, { fire: jest.fn() });
        const [source, on, off, emit] = SOURCES[place](manager);
        if (when === 'before') tracing.stop();
        source[on]('game_on_low_memory', manager.fire, manager);
        watch(manager);
        if (when === 'before') trace();
        source[off]('game_on_low_memory', manager.fire, manager);
        source[emit]('game_on_low_memory');
        expect([manager.fire.mock.calls, warn.mock.calls]).toEqual([[], [[expect.stringContaining('\'fire\'')]]]);
    });
});
