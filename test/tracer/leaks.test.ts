// What Leaks says of a game's own buses, from the engine to the report.
import { _decorator, Component, Director, director, EventTarget, Game, game, input, Node, screen, view } from 'cc';
import { MsgEmitter, NotifyCenter, watch } from 'db://notify-center/index';
import { onEngineEvent as subscribeAsRuntime } from 'db://notify-center/engine/wrap';
import { RunSummary } from '../../extensions/notify-center/src/history/run-summary';
import { addNode, step, switchScene, useEngine } from '../support/engine';
import { MANAGERS } from './managers';
import { listening, recorded, tracing, useTracing } from './tracing';

useEngine();
useTracing();

const nothing = () => undefined;
let classes = 0;
const undo = [];
afterEach(() => {
    undo.splice(0).forEach((each) => each());
    delete globalThis.System;
});

function registered(type) {
    _decorator.ccclass(`Leaky${++classes}`)(type);
    return type;
}

/** A scene with one component of this class, then an empty one. */
function visit(type) {
    const node = new Node('Hud');
    node.addComponent(type);
    switchScene(node);
    step();
    switchScene();
}

function report() {
    listening();
    const run = new RunSummary();
    tracing.events.forEach((event) => run.note(event));
    const steps = run.leaks.report(run.roster.live.values());
    let result = steps.next();
    while (!result.done) result = steps.next();
    return { ...result.value, visits: run.leaks.visits };
}

const lingering = () => report().lingering.map(({ registration: { msg, owner, unsure }, count }) =>
    `${msg} ${owner.node.path} ×${count}${unsure ? ' unsure' : ''}`);
const exporting = (exports) => (globalThis.System = { entries: () => [['http://localhost/chunks/z.js', exports]] });

describe('a target that never unsubscribes', () => {
    test('is a leak on an exported singleton that is made late, and stays filed under its own scene', () => {
        class Events extends EventTarget {
            static get instance() { return (this._instance ??= new Events()); }
        }
        exporting({ Events });
        visit(registered(class Hud extends Component {
            onLoad() { Events.instance.on('coins', nothing, this); }
        }));
        expect(lingering()).toEqual(['coins Hud ×1']);
        switchScene();
        Events.instance.emit('coins');
        const { released, visits, count } = report();
        expect([released.map((each) => visits.indexOf(each)), count]).toEqual([[0], 1]);
    });

    test.each([false, true])('is unsure on a private singleton until that is used again (kept in a field: %s)', (isKept) => {
        let bus;
        function getBus() { return (bus ??= new EventTarget()); }
        const Hud = registered(class Hud extends Component {
            onLoad() {
                if (isKept) this.bus = getBus();
                getBus().on('coins', nothing, this);
            }
        });
        visit(Hud);
        expect(lingering()).toEqual(['coins Hud ×1 unsure']);
        bus.emit('other');
        expect(lingering()).toEqual(['coins Hud ×1']);
    });
});

describe('a listener with no target', () => {
    const BUSES = {
        director: () => ({ on: (name, listener) => director.on(name, listener) }),
        NotifyCenter: () => ({ on: (name, listener) => NotifyCenter.addListener(name, listener) }),
        MsgEmitter: () => new MsgEmitter(NotifyCenter),
        'private MsgEmitter': () => new MsgEmitter(),
        manager() {
            const { manager } = MANAGERS['a Map of lists']();
            return watch(manager);
        },
    };
    afterEach(() => ['loaded', 'enabled', 'started', 'inner'].forEach((name) => director.off(name)));

    test.each(Object.keys(BUSES))('is credited to the component whose lifecycle method ran (%s)', (kind) => {
        const bus = BUSES[kind]();
        const Inner = registered(class Inner extends Component {
            onLoad() { bus.on('inner', () => this); }
        });
        visit(registered(class Hud extends Component {
            onLoad() {
                addNode('Child', this.node).addComponent(Inner);
                bus.on('loaded', () => this);
            }
            onEnable() { bus.on('enabled', nothing.bind(this)); }
            start() { this.subscribeAll(); }
            subscribeAll() { bus.on('started', () => this); }
        }));
        expect(lingering().sort()).toEqual(['enabled Hud ×1', 'inner Hud/Child ×1', 'loaded Hud ×1', 'started Hud ×1']);
    });

    test('is not credited where the component only started somebody else', () => {
        class Music { init() { director.on('loaded', () => this); } }
        visit(registered(class Boot extends Component {
            onLoad() { new Music().init(); }
        }));
        expect([report().count, listening()]).toMatchObject([0, [{ msg: 'loaded', owner: undefined }]]);
    });

    test('is shown as called after its component was destroyed', () => {
        visit(registered(class Hud extends Component {
            onLoad() { director.on('loaded', () => undefined); }
        }));
        director.emit('loaded');
        expect(recorded('send')[0].faults).toMatchObject([{ outcome: 'leaked' }]);
    });
});

describe('the engine\'s own events', () => {
    const SOURCES = {
        input: () => [input, 'keydown'], game: () => [game, Game.EVENT_HIDE], view: () => [view, 'canvas-resize'],
        screen: () => [screen, 'window-resize'], director: () => [director, Director.EVENT_AFTER_UPDATE],
    };

    test.each(Object.keys(SOURCES))('have the game\'s listeners on %s in Listeners and Leaks, and no traffic', (label) => {
        const [source, name] = SOURCES[label]();
        const careless = () => undefined;
        undo.push(() => source.off(name, careless));
        visit(registered(class Keys extends Component {
            onLoad() {
                source.on(name, careless);
                source.on(name, nothing, this);
            }
            onDestroy() { source.off(name, nothing, this); }
        }));
        step();
        expect([lingering(), recorded('added').length, recorded('send')]).toEqual([[`${name} Hud ×1`], 2, []]);
        expect(listening()).toMatchObject([{ bus: { label } }]);
    });

    test('have a game\'s listener whatever its caller is named, and none that the runtime subscribes', () => {
        function onEngineEvent() { game.on(Game.EVENT_HIDE, nothing); }
        undo.push(() => game.off(Game.EVENT_HIDE, nothing));
        onEngineEvent();
        subscribeAsRuntime(game, Game.EVENT_SHOW, () => undefined);
        expect(listening()).toMatchObject([{ msg: Game.EVENT_HIDE }]);
    });

    test('have none of the engine\'s listeners, or of ours', () => {
        visit(registered(class Poster extends Component {
            onLoad() { NotifyCenter.post('hello'); }
        }));
        expect(recorded('added').concat(recorded('present'))).toEqual([]);
    });
});

describe('subscribing again at each enable', () => {
    function toggled(type) {
        const { node } = addNode('Hud').addComponent(registered(type));
        [false, true, false, true].forEach((active) => (node.active = active));
        return report().repeats.map(({ count }) => count);
    }

    test('is a repeat on a manager that keeps duplicates, until the others are removed', () => {
        const bus = watch(MANAGERS['a Map of lists']().manager);
        expect(toggled(class Hud extends Component {
            onEnable() { bus.on('coins', nothing, this); }
        })).toEqual([2]);
        [1, 2].forEach(() => bus.off('coins', nothing));
        expect(report().count).toBe(0);
    });

    test.each([
        ['an EventTarget', () => new EventTarget()], ['a MsgEmitter', () => new MsgEmitter(NotifyCenter)],
    ])('is a repeat with a fresh function, but not beside one from onLoad or in a loop (%s)', (_name, make) => {
        const bus = make();
        expect(toggled(class Hud extends Component {
            onLoad() { bus.on('tidy', () => this); }
            onEnable() {
                bus.on('coins', nothing.bind(this));
                this.own = [1, 2].map(() => () => this);
                for (const each of this.own) bus.on('tidy', each);
            }
            onDisable() { this.own.forEach((each) => bus.off('tidy', each)); }
        })).toEqual([2]);
    });
});

test.each([
    ['an EventTarget', () => registered(class Enemy extends Component { events = new EventTarget(); })],
    ['a model', () => registered(class Enemy extends Component {
        model = new (class Model { events = new EventTarget(); })();
        get events() { return this.model.events; }
    })],
    ['a manager', () => registered(class Enemy extends Component { events = watch(MANAGERS['a Map of lists']().manager); })],
])('%s of a component\'s own goes with it, before any garbage is collected', (_name, make) => {
    const kept = [];
    const Enemy = make();
    Enemy.prototype.onLoad = function () {
        kept.push(this.events);
        this.events.on('hit', nothing, this);
        this.events.on('hit', nothing, {});
    };
    [1, 2, 3].forEach(() => visit(Enemy));
    expect([report().count, listening(), kept.length]).toEqual([0, [], 3]);
});

test('emitters that nobody is seen to keep do not read as growth', () => {
    const kept = [];
    const Spawner = registered(class Spawner extends Component {
        onLoad() {
            for (let count = 0; count < 10; count++) {
                kept.push(new EventTarget());
                kept[kept.length - 1].on('hit', nothing, count % 2 ? this : {});
            }
        }
    });
    [1, 2, 3].forEach(() => visit(Spawner));
    expect(report()).toMatchObject({ count: 0, unchecked: 15 });
});
