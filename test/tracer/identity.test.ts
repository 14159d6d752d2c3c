// A bus keeps its key, so that breaks and mutes hold, and has a name that says whose it is.
import { _decorator, Component, EventTarget } from 'cc';
import { createBus, MsgEmitter, watch } from 'db://notify-center/index';
import { runInThisContext } from 'vm';
import { addNode, useEngine } from '../support/engine';
import { MANAGERS } from './managers';
import { recorded, trace, tracing, useTracing } from './tracing';

useEngine();
useTracing();
afterEach(() => delete globalThis.System);

const busesOfSends = () => recorded('send').map(({ bus }) => bus);
const exporting = (exports) => (globalThis.System = { entries: () => [['http://localhost/chunks/z.js', exports]] });

const MAKERS = {
    'an EventTarget': () => new EventTarget(),
    'a manager': () => watch(MANAGERS['a Map of lists']().manager),
    'a MsgEmitter': () => new MsgEmitter(),
};

describe.each(Object.keys(MAKERS))('%s that is made at its first use', (kind) => {
    function start(isExported) {
        const holder = {};
        trace();
        exporting(isExported ? { holder } : {});
        return () => (holder.events ??= MAKERS[kind]());
    }
    function fromMenu(events) { events().emit('open'); }
    function fromLevel(events) { events().emit('open'); }

    test.each([true, false])('has one key whoever uses it first (exported: %s)', (isExported) => {
        const [first, second] = [fromMenu, fromLevel].map((use) => {
            use(start(isExported));
            return busesOfSends()[0];
        });
        expect(second.key).toBe(first.key);
        if (isExported) expect(first.label).toBe('holder.events');
    });

    test('keeps it when watching is switched off and on', () => {
        const events = start(false);
        fromMenu(events);
        exporting({ gameEvents: events() });
        tracing.otherBuses.show(undefined);
        tracing.recorder.roster.forgetForeign();
        tracing.otherBuses.show(tracing.observer);
        fromLevel(events);
        const [before, after] = recorded('send');
        expect([after.bus.key, after.emitter.id]).toEqual([before.bus.key, before.emitter.id]);
    });
});

test.each(Object.keys(MAKERS))('%s of each enemy is one bus, and shows its owner', (kind) => {
    class Enemy extends Component {
        events = MAKERS[kind]();
        onLoad() { this.events.on('hit', this.onLoad, this); }
    }
    _decorator.ccclass(`Enemy${Object.keys(MAKERS).indexOf(kind)}`)(Enemy);
    const enemies = ['Bat', 'Rat', 'Cat'].map((name) => addNode(name).addComponent(Enemy));
    enemies.forEach(({ events }) => events.emit('miss'));
    expect(recorded('send').map(({ emitter }) => emitter.node.path)).toEqual(['Bat', 'Rat', 'Cat']);
    expect(new Set(busesOfSends().map(({ key }) => key)).size).toBe(1);
    expect(busesOfSends()[0].label).toMatch(/^Enemy\d\.events$/);
});

test('an owner that was not at hand is found later, and a plain object\'s class names its emitter', () => {
    class Door extends Component { events = new EventTarget(); }
    class Hero { events = new EventTarget(); }
    _decorator.ccclass('Door')(Door);
    const doors = ['Front', 'Back'].map((name) => {
        const door = addNode(name).addComponent(Door);
        door.events.emit('open');
        return door;
    });
    tracing.recorder.roster.reviewAll();
    doors[1].events.emit('open');
    new Hero().events.emit('open');
    const [, early, late, hero] = recorded('send');
    expect(late.emitter).toMatchObject({ id: early.emitter.id, label: 'Door', node: { path: 'Back' } });
    expect([hero.bus.label, hero.emitter.label]).toEqual(['Hero events', 'Hero events']);
});

test.each([['MsgEmitter', () => new MsgEmitter(), 'emit'], ['bus', () => createBus(), 'notify']])(
    'a private %s has one key whichever script uses it first, and another has its own', (_kind, make, verb) => {
        const keys = ['menu.js', 'level.js'].map((filename) => {
            trace();
            runInThisContext('(bus, verb) => bus[verb]("open")', { filename })(make(), verb);
            return busesOfSends()[0].key;
        });
        createBus().notify('open');
        expect(keys[1]).toBe(keys[0]);
        expect(busesOfSends()[1].key).not.toBe(keys[0]);
    },
);

test('two buses from one factory stay two where scripts export them', () => {
    const make = () => new EventTarget();
    const buses = { ui: make(), network: make() };
    exporting(buses);
    Object.values(buses).forEach((bus) => bus.emit('close'));
    expect(busesOfSends().map(({ label }) => label)).toEqual(['ui', 'network']);
});
