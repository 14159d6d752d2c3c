import { catalogOf, follow, Followed } from './project';
import { codes, traffic } from './traffic';

const CC = 'import * as cc from "cc"; import { _decorator, Component, director, Event, Eventify, EventTarget, find, game, input, '
    + 'Node } from "cc"; import { createBus, listen, MsgEmitter, NotifyCenter } from "db://notify-center/index";\n';

const read = (hub, user = '', others = {}) => catalogOf({
    'assets/hub.ts': CC + hub, 'assets/a-user.ts': `${CC}import { B, C } from './hub';\n${user}`, ...others,
});

describe('an EventTarget is found', () => {
    const ONLY = 'class Only { static made; static get<T>(): T { return this.made ??= new this(); } }';

    test.each([
        ['in a constant', 'export const B = new EventTarget();', 'B', 'B'],
        ['in a static field', 'export class B { static events = new cc.EventTarget(); }', 'B.events', 'B.events'],
        ['in an instance field', 'export class B { events = new EventTarget(); }', 'node.getComponent(B).events', 'B.events'],
        [
            'set by a constructor',
            'class A { constructor() { this.e = new EventTarget(); } } export const B = new A();',
            'B.e',
            'A.e',
        ],
        [
            'behind a lazy getter',
            'export class B { static get e() { return this._e || (this._e = new EventTarget()); } }',
            'B.e',
            'B._e',
        ],
        ['behind a function', 'let bus; export function B() { if (!bus) bus = new EventTarget(); return bus; }', 'B()', 'bus'],
        ['made by a factory', 'const make = () => new EventTarget(); export const B = make(), C = make();', 'B', 'B'],
        ['on the window', '(window as any).events = new EventTarget();', 'events', 'window.events'],
        ['as a subclass', 'class Hub extends EventTarget {} export const B = new Hub();', 'B', 'B'],
        ['as an Eventify class', 'export class B extends Eventify(Component) {}', 'node.getComponent(B)', 'B'],
        ['as a singleton', 'export class B extends EventTarget { static readonly I = new B(); }', 'B.I', 'B'],
        [
            'in a singleton by super',
            `${ONLY} export class B extends Only { e = new EventTarget(); static get one() { return super.get<B>(); } }`,
            'B.one.e',
            'B.e',
        ],
        [
            'in a singleton by a mixin',
            `function Single() { return class S { static get instance() { return S.x ??= new this(); } }; }
            export class B extends Single() { e = new EventTarget(); }`,
            'B.instance.e',
            'B.e',
        ],
        [
            'behind an interface',
            'export interface B { on(n, f); } class Hub extends EventTarget implements B {} const hub = new Hub();',
            'services.find<B>("bus")',
            'hub',
        ],
    ])('%s', (_, hub, bus, name) => {
        expect(traffic(read(hub, `${bus}.on('a', f); ${bus}.emit('a'); ${bus}.off('a', f);`))).toEqual([
            `${name} listen a`,
            `${name} remove a`,
            `${name} send a`,
        ]);
    });

    test('where a third script puts it, and where it is handed in', () => {
        const others = { 'assets/boot.ts': `${CC}import { B, C } from './hub'; B.bus = new EventTarget(); new C().wire(B.bus);` };
        const hub = 'export class B { static bus: EventTarget; } export class C { wire(bus) { bus.on("a", f); } }';
        expect(traffic(read(hub, 'B.bus.emit("a");', others))).toEqual(['B.bus listen a', 'B.bus send a']);
    });

    test('through a base class\'s type argument', () => {
        const hub = `export class Model extends EventTarget {} class View<M> { model: M; }
            export class B extends View<Model> { f() { this.model.on('a', f); } }`;
        expect(traffic(read(hub))).toEqual(['Model listen a']);
    });

    test('through overrides that take lists, with names from a Proxy', () => {
        const hub = `class Hub extends EventTarget {
            key = new Proxy({}, { get: (_, key) => key });
            emit(type) { if (Array.isArray(type)) type.forEach((each) => super.emit(each)); else super.emit(type); } }
            export const B = new Hub(), C = new Hub();
            export function stop(unit: Hub) { C.emit(unit.key.stopped); } stop(B);`;
        expect(traffic(read(hub, 'B.emit([B.key.a, "b"]); B.emit(B.key.c);')))
            .toEqual(['B send a', 'B send b', 'B send c', 'C send stopped']);
    });
});

describe('a message is a name on a bus', () => {
    test.each([
        ['EventTargets', 'const make = () => new EventTarget();'],
        ['objects of a class that wraps one',
            'class W { e = new EventTarget(); on(n, f) { this.e.on(n, f); } emit(n) { this.e.emit(n); } }'],
        ['managers', 'class W { t = {}; on(n, f) { this.t[n] = f; } emit(n) { this.t[n](); } }'],
    ])('two %s are two', (_, classes) => {
        const make = classes.startsWith('class') ? 'new W()' : 'make()';
        const catalog = read(`${classes} export const B = ${make}, C = ${make};`, 'B.on("close", f); C.emit("close");');
        expect(codes(catalog)).toEqual(['never-heard close', 'never-sent close']);
    });

    test('the objects of a class that sends its own messages are one', () => {
        const hub = 'export class B extends EventTarget { die() { this.emit("died"); } }';
        expect(codes(read(hub, 'const one = new B(), two = new B(); one.on("died", f);'))).toEqual([]);
    });
});

describe('the engine\'s buses', () => {
    const inComponent = (body) => traffic(read('', `class A extends Component { other: Node; f(x) { ${body} } }`));

    test('carry a game\'s own events, and all nodes are one', () => {
        expect(
            inComponent(`director.emit('a'); cc.game.once('b', f); director.getScene().emit('c'); this.other.parent.on('c', f);
            find('Canvas').emit('d'); x.node.emit('click-me'); class Hit extends Event { constructor() { super('hit', true); } }
            this.node.dispatchEvent(new Hit());`),
        ).toEqual([
            'director send a',
            'game listen b',
            'nodes listen c',
            'nodes send c',
            'nodes send click-me',
            'nodes send d',
            'nodes send hit',
        ]);
    });

    test('and not the engine\'s, however they are spelt', () => {
        expect(inComponent(`const { TOUCH_END } = Node.EventType; const CLICK = 'click';
            this.node.on(TOUCH_END, f); this.node.on(CLICK, f); x.on(cc.Button.EventType.CLICK, f); x.on('touch-start', f);
            game.on('game_on_hide', f); director.on(cc.Director.EVENT_END_FRAME, f); input.on('keydown', f);
            this.getComponent(cc.Animation).on('finished', f); x.clickEvents[0].emit([1]);`)).toEqual([]);
    });

    test('lend their constants to a bus of the game\'s own', () => {
        const user = `B.emit(cc.Input.EventType.TOUCH_MOVE); B.on(Node.EventType.TOUCH_MOVE, f); B.on("keydown", f);
            B.emit(cc.SystemEventType.KEY_DOWN); B.emit(cc.AudioSource.AudioState.PLAYING);
            node.on(Node.EventType.TOUCH_END, f);`;
        expect(traffic(read('export const B = new EventTarget();', user)))
            .toEqual(['B listen keydown', 'B listen touch-move', 'B send ?', 'B send keydown', 'B send touch-move']);
    });
});

describe('a hand-written manager', () => {
    test.each([
        [
            'a static class with records',
            'B',
            'on',
            'dispatchEvent',
            'off',
            `export class B { static all = {};
            static on(n: string, cb: Function, target) {
                if (!this.all[n]) this.all[n] = []; this.all[n].push({ func: cb, target }); }
            static off(n, cb) { this.all[n].splice(this.all[n].findIndex((e) => e.func === cb), 1); }
            static dispatchEvent(n, ...args) { const list = this.all[n];
                for (let i = 0; i < list.length; i++) list[i].func.apply(list[i].target, args); } }`,
        ],
        [
            'a singleton with a Map of Sets',
            'B.instance',
            'subscribe',
            'publish',
            'unsubscribe',
            `export class B { map = new Map();
            static get instance() { return B.one ??= new B(); }
            private of(topic) { if (!this.map.has(topic)) this.map.set(topic, new Set()); return this.map.get(topic); }
            subscribe(topic, h) { this.of(topic).add(h); } unsubscribe(topic, h) { this.of(topic).delete(h); }
            publish(topic, data) { for (const h of [...this.of(topic)]) h(data); } }`,
        ],
        [
            'an object with words of its own',
            'B',
            'when',
            'shout',
            'forgetIt',
            `const table = {}; export const B = {
            when(what, then) { (table[what] ??= []).push(then); }, forgetIt(what) { delete table[what]; },
            shout(what) { table[what]?.forEach((then) => then()); } };`,
        ],
        [
            'a list that is searched',
            'B',
            'addListener',
            'fire',
            'removeListener',
            `class Hub { list = [];
            addListener(type, fn) { this.list.push({ type, fn }); }
            removeListener(type, fn) { this.list = this.list.filter((e) => e.type !== type || e.fn !== fn); }
            fire(type) { for (const e of this.list) if (e.type === type) e.fn(); } } export const B = new Hub();`,
        ],
        [
            'observers',
            'B',
            'register',
            'tell',
            'remove',
            `export class B { static all = {};
            static register(name, callback, context) { B.all[name].push(new Observer(callback, context)); }
            static remove(name, context) { B.all[name].splice(0, 1); }
            static tell(name, ...args) { const observers = B.all[name]; observers[0].notify(name, ...args); } }`,
        ],
        [
            'a closure',
            'B',
            'on',
            'emit',
            'off',
            `function B2() { const all = new Map();
            return { on(t, h) { all.set(t, [h]); }, off(t) { all.delete(t); }, emit(t) { all.get(t).map((h) => h()); } }; }
            export const B = B2();`,
        ],
        ['a prototype', 'B', 'on', 'emit', 'off', `function Hub() { this.t = {}; } export const B = new Hub();
            Hub.prototype.on = function (n, f) { this.t[n] = f; }; Hub.prototype.off = function (n) { delete this.t[n]; };
            Hub.prototype.emit = function (n) { this.t[n](); };`],
        ['fields, with a helper in the base class', 'B.hub', 'listen', 'fire', 'off', `
            class Base { t = {}; of(n) { return this.t[n] || (this.t[n] = []); } }
            class Hub extends Base { listen = (n, fn) => { this.of(n).push(fn); }; off = (n) => { this.of(n).pop(); };
                fire = (n) => { this.of(n).slice().forEach((f) => f()); }; }
            const hub = new Hub(); export const B = { get hub() { return hub; } };`],
    ])('is recognised in %s', (_, bus, listens, sends, removes, hub) => {
        const found = traffic(read(hub, `${bus}.${listens}('a', f); ${bus}.${sends}('a'); ${bus}.${removes}('a', f);`));
        expect(found.map((each) => each.replace(/^\w+ /, ''))).toEqual(['listen a', 'remove a', 'send a']);
    });

    test('may take event objects', () => {
        const hub = `export class B { static t = {}; static on(type, fn) { this.t[type].push(fn); }
            static dispatch(event) { this.t[event.type].forEach((fn) => fn(event)); } }
            export class C { type; constructor(type) { this.type = type; } }`;
        expect(traffic(read(hub, 'B.dispatch(new C("a")); B.dispatch({ type: "b" });'))).toEqual(['B send a', 'B send b']);
    });

    test.each([
        [
            "a loader's waiting callbacks",
            `static load(url, cb) { this.t[url].push(cb); fetch(url).then(() => this.done(url)); }
            static done(url) { this.t[url].forEach((cb) => cb()); }`,
            'B.load("a", f);',
        ],
        [
            'a pool',
            'static put(name, node) { this.t[name].push(node); } static take(name) { this.t[name].pop().reset(); }',
            'B.put("a", n); B.take("a");',
        ],
        [
            'factories',
            'static define(name, fn) { this.t[name] = fn; } static make(name) { return this.t[name](); }',
            'B.define("a", f); B.make("a");',
        ],
        [
            'timers',
            'static add(id, handler) { this.t[id] = new Timer(handler); } static start(id) { this.t[id].start(); }',
            'B.add("a", f); B.start("a");',
        ],
        ['a socket', 'static socket; static on(name, fn) { this.socket.on(name, fn); }', 'B.on("a", f); B.socket.emit("b");'],
        [
            "an npm package's connection",
            '',
            'import open from "net-client"; import { Room } from "rooms"; open().on("a", f); new Room().emit("b");',
        ],
    ])('is not seen in %s', (_, members, user) => {
        expect(traffic(read(`export class B { static t = {}; ${members} }`, user))).toEqual([]);
    });

    test('is declared or disowned by a doc tag', () => {
        const hub = `import mitt from 'mitt';
            /** @bus */ export const C = mitt();
            /** @bus send=yell:2 listen=hark */ export class B { static yell(from, what) {} static hark(what) {} }
            /** @not-a-bus */ class D { static t = {}; static on(n, f) { this.t[n] = f; } static emit(n) { this.t[n](); } }
            /** @not-a-bus */ const wire = new EventTarget(); D.emit('d'); wire.emit('e');`;
        expect(traffic(read(hub, 'B.yell(this, "a"); B.hark("a"); C.emit("c");'))).toEqual([
            'B listen a',
            'B send a',
            'C send c',
        ]);
    });

    test('is followed as it is written and changed', () => {
        const project = follow({ 'assets/a.ts': 'import { B } from "./hub"; B.hark("a", f); B.yell("a");' });
        const manager = (body) =>
            `export class B { static t = {}; static hark(n, f) { this.t[n] = f; } static yell(n) { ${body} } }`;
        for (const [body, expected] of [['this.t[n]();', ['B listen a', 'B send a']], ['', []]]) {
            project.write('assets/hub.ts', manager(body));
            expect(traffic(project.catalog)).toEqual(expected);
            expect(project.catalog).toEqual(new Followed(project.folder).catalog);
        }
    });
});

describe('our own buses', () => {
    test('createBus makes another, with questions, options and a decorator', () => {
        const user = `B.ask('a'); B.askAll('a'); B.wait('a', { timeout: 1 }); B.addListener('a', f, { from: x });
            class A extends Component { @listen('a', { bus: B }) f() {} @listen('b', { priority: 1 }) g() {} }`;
        expect(
            traffic(read('import { createBus as make } from "db://notify-center/bus"; export const B = make("battle");', user)),
        ).toEqual(['NotifyCenter listen b', ...Array(3).fill('battle listen a'), ...Array(2).fill('battle send a')]);
    });

    test.each([
        ['new MsgEmitter()', 'B'],
        ['new MsgEmitter(NotifyCenter)', 'NotifyCenter'],
        ['new MsgEmitter(battle)', 'battle'],
        ['new Plain(NotifyCenter)', 'NotifyCenter'],
        ['new Plain()', 'B'],
        ['new Shared()', 'NotifyCenter'],
    ])('%s is on %s', (made, bus) => {
        const hub = `const battle = createBus(); class Plain extends MsgEmitter {}
            class Shared extends MsgEmitter { constructor() { super(NotifyCenter); } } export const B = ${made};`;
        expect(traffic(read(hub, 'B.emit("a", 1); B.once("a", (n: number) => n);'))).toEqual([
            `${bus} listen a`,
            `${bus} send a`,
        ]);
    });

    test('an emitter takes a pattern letter for letter', () => {
        expect(codes(read('export const B = new MsgEmitter(NotifyCenter);', 'B.on("a.*", f); NotifyCenter.notify("a.b");')))
            .toEqual(['never-heard a.b', 'never-sent a.*']);
    });

    test('Answers declares a message, but not its payload', () => {
        const { messages } = read(
            'declare module "db://notify-center/bus" { interface Answers { /** May we? */ quit: boolean } }',
        );
        expect(messages).toMatchObject([{ name: 'quit', doc: 'May we?', payloadType: undefined }]);
    });
});

describe('a warning is withheld where it might be untrue', () => {
    const HUB = 'export const B = new EventTarget(), C = new EventTarget(); B.on("level.1", f); B.on("won", f);';

    test.each([
        ['nothing', '', ['level.1', 'won']],
        ['a computed name', 'B.emit(pick());', []],
        ['a name that starts in a known way', 'B.emit(`level.${n}`);', ['won']],
        ['a computed name on another bus', 'C.emit(pick());', ['level.1', 'won']],
        ['an object that cannot be followed', 'pick().emit("won");', ['level.1']],
        ['neither object nor name', 'pick().emit(eventName);', []],
        ['a method that a Button may call', 'class A extends Component { tap(event, name) { B.emit(name); } }', []],
        ['a wrapper that nobody uses', 'class A { static emit(name) { B.emit(name); } }', ['level.1', 'won']],
    ])('after %s', (_, user, unsent) => {
        expect(codes(read(HUB, user))).toEqual(unsent.map((name) => `never-sent ${name}`));
    });

    test('and what could not be placed is counted', () => {
        expect(traffic(read('', 'pick().emit("won"); http.post("/a");'))).toEqual(['? send won']);
    });
});

test.each([
    'B[isOn ? "on" : "off"]("won", f);',
    'const verb = isOn ? "on" : "off"; B[verb]("won", f);',
])('a verb that is chosen is each of them: %s', (body) => {
    expect(traffic(read('export const B = new EventTarget();', `function toggle(isOn) { ${body} }`)))
        .toEqual(['B listen won', 'B remove won']);
});

test('a large .js file that imports from the game is no library', () => {
    const large = `import { B } from './hub';\n${'var filler = 1;\n'.repeat(8000)}B.emit('paid');`;
    expect(traffic(read('export const B = new EventTarget();', '', { 'assets/old.js': large }))).toEqual(['B send paid']);
});

test('a manager\'s `*` needs no sender', () => {
    const hub = `export class B { static all = {}; static on(name, f) { (this.all[name] ||= []).push(f); }
        static emit(name) { this.all[name].forEach((f) => f()); this.all['*'].forEach((f) => f(name)); } }`;
    expect(codes(read(hub, 'B.on("*", f); B.on("lost", f);'))).toEqual(['never-sent lost']);
});
