import { SUBSCRIPTION_RULES } from '../../extensions/notify-center/src/catalog/rules/subscriptions';
import { catalogOf, classIdAt, follow, Followed } from './project';

const HEAD = 'import { _decorator, Animation, Button, Collider2D, Component, Contact2DType, director, EventTarget, find, game, '
    + 'Game, input, Input, isValid, Node, NodeEventType, PhysicsSystem2D } from "cc"; '
    + 'import { MsgListener, NotifyCenter } from "db://notify-center/index"; import { bus, hub, tick } from "./buses"; '
    + 'const { ccclass, property } = _decorator;';

const manager = ({ on = '', off = 'e.fn === fn && e.self === self', call = 'e.fn.call(e.self)', more = '' } = {}) => `
    class Hub {
        table = {};
        on(name, fn, self) { ${on} (this.table[name] ??= []).push({ fn, self }); }
        off(name, fn, self) { this.table[name] = this.table[name].filter((e) => !(${off})); }
        offAll(self) { for (const name in this.table) this.table[name] = this.table[name].filter((e) => e.self !== self); }
        emit(name) { for (const e of this.table[name]) ${call}; }
        ${more}
    }
    export const hub = new Hub();`;

const buses = (options) => `import { EventTarget, isValid } from 'cc'; export const bus = new EventTarget(); ${manager(options)}
    class Signal {
        slots = [];
        add(fn, self) { this.slots.push({ fn, self }); }
        remove(fn, self) { this.slots = this.slots.filter((e) => e.fn !== fn || e.self !== self); }
        fire() { for (const e of this.slots) e.fn.call(e.self); }
    }
    export const tick = new Signal();`;

const component = (members, more = '', base = 'extends Component') =>
    `${HEAD} ${more}\n@ccclass('A') export class A ${base} {\n${members}\nf() { this.n++; } g() { this.n--; } }`;
const filesFor = (script, options, others) => ({ 'assets/buses.ts': buses(options), 'assets/a.ts': script, ...others });
const ofSubscriptions = ({ findings }) => findings.filter(({ code }) => code in SUBSCRIPTION_RULES);
const findingsIn = (...args) => ofSubscriptions(catalogOf(filesFor(...args)));
const brief = (findings) => findings.map(({ code, reason }) => (reason ? `${code} ${reason}` : code)).join(', ');
const found = (...args) => brief(findingsIn(...args));
const pair = (on, off) => `onEnable() { ${on}; }\nonDisable() { ${off}; }`;

describe('in one component', () => {
    const SWITCHED = pair('this.set(true)', 'this.set(false)');

    test.each([
        ['start() { bus.on("a", this.f); }', 'lost-this'],
        ['start() { NotifyCenter.addListener("a", this.f); }', 'lost-this'],
        ['start() { this.node.on("click", this.f, this.node); }', 'lost-this'],
        ['start() { this.node.on("click", function () { this.n++; }); }', 'lost-this'],
        ['start() { this.getComponent(Collider2D).on(Contact2DType.BEGIN_CONTACT, this.f); }', 'lost-this'],
        ['start() { PhysicsSystem2D.instance.on(Contact2DType.BEGIN_CONTACT, this.f); }', 'lost-this'],
        ['@property(Animation) anim; start() { this.anim.on(Animation.EventType.FINISHED, this.f); }', 'lost-this'],
        ['start() { anything.on(Node.EventType.TOUCH_END, this.f); }', 'lost-this'],
        ['start() { window.addEventListener("resize", this.f); }', 'lost-this'],
        ['start() { tick.add(this.f); }', 'lost-this'],
        ['start() { anything.on("a", this.f); }', ''],
        ['h = () => this.f(); start() { this.node.on("a", this.h); }', ''],
        ['h() { log(function () { this.x; }); } start() { this.node.on("a", this.h); }', ''],
        ['onLoad() { this.f = this.f.bind(this); } start() { this.node.on("a", this.f); }', ''],
        ['onLoad() { for (const k of keys) this[k] = this[k].bind(this); this.node.on("a", this.f); }', ''],
        ['@bound h() { this.n++; } start() { this.node.on("a", this.h); }', ''],

        [pair('this.node.on("touch-end", this.f, this)', 'this.node.off(NodeEventType.TOUCH_END, this.f, this)'), ''],
        [
            pair('input.on(Input.EventType.KEY_UP, this.f, this)', 'input.off(Input.EventType.KEY_DOWN, this.f, this)'),
            'off-mismatch name',
        ],
        [pair('game.on(Game.EVENT_HIDE, this.f, this)', 'game.off(Game.EVENT_SHOW, this.f, this)'), 'off-mismatch name'],
        [pair('this.node.on("touch-end", this.f, this)', 'input.off("touch-end", this.f, this)'), 'off-mismatch emitter'],
        [pair('bus.on("a", this.f, this)', 'game.off("b", this.f, this)'), 'off-mismatch emitter'],
        [pair('find("A", this.node).on("a", this.f, this)', 'this.node.off("a", this.f, this)'), 'off-mismatch emitter'],
        [pair('bus.on(this.topic(), this.f, this)', 'bus.off(this.topic(), this.g, this)'), 'off-mismatch listener'],
        [pair('bus.on(this.one(), this.f, this)', 'bus.off(this.two(), this.f, this)'), ''],
        [pair('bus.on("a", this.f, this)', 'bus.off("a", this)'), 'off-mismatch listener'],
        [pair('bus.on("a", this.f, this)', 'bus.off("a")'), ''],
        [pair('bus.on("a", this.f, this)', 'bus.targetOff(this)'), ''],
        [pair('bus.on("a", () => this.f())', 'bus.targetOff(this)'), 'off-mismatch target'],
        [pair('bus.on("a", () => this.f(), this)', 'bus.off("a", this.f, this)'), 'off-mismatch fresh'],
        [pair('bus.on("a", this.h = this.f.bind(this))', 'bus.off("a", this.h)'), ''],
        [pair('this.h = bus.on("a", () => this.f())', 'bus.off("a", this.h)'), ''],
        [pair('NotifyCenter.addListener("a", this.f, this)', 'NotifyCenter.removeMsgListener("a", this.f)'), ''],
        [pair('tick.add(this.f, this)', 'tick.remove(this.f)'), 'off-mismatch target'],
        [pair('for (const n of ["a", "b"]) hub.on(n, this.f, this)', 'hub.offAll(this)'), ''],
        ['start() { input.on("keydown", this.f, this); } onDestroy() { input.off("keydown", this.f); }', ''],
        ['start() { this.node.on("a", () => this.f()); } onDestroy() { this.node.off("a", this.f, this); }', ''],

        ['stop() { bus.off(next(), this.f.bind(this)); }', 'fresh-function bind'],
        ['static stop() { bus.off("a", () => 1); }', 'fresh-function function'],
        ['stop() { anything.off("a", () => 1); }', ''],

        [pair('bus.on("a", this.f, this); input.on("keyup", this.g, this)', 'bus.off("a", this.f, this)'), 'forgotten-off'],
        [pair('bus.on("a", this.f, this); this.node.on("b", this.g, this)', 'bus.off("a", this.f, this)'), ''],
        [pair('bus.on("a", this.f, this); bus.once("b", this.g, this)', 'bus.off("a", this.f, this)'), ''],
        [
            'show() { bus.on("a", this.f, this); bus.on("b", this.g, this); } hide() { bus.off("a", this.f, this); }',
            'forgotten-off',
        ],
        ['show() { bus.on("a", this.h, this); bus.on("b", this.g, this); } h() { bus.off("a", this.h, this); }', ''],
        ['start() { bus.on("a", this.f, this); bus.on("b", this.g, this); } onDestroy() { bus.off("a", this.f, this); }', ''],
        [
            'start() { hub.on("a", this.f, this); hub.on("b", this.g, this); } onDestroy() { hub.off("a", this.f, this); }',
            'forgotten-off',
        ],

        ['start() { hub.on("a", this.f, this); } onDestroy() { hub.on("a", this.f, this); }', 'on-instead-of-off'],
        [pair('bus.off("wake", this.f, this)', 'bus.on("wake", this.f, this)'), ''],
        [
            `${SWITCHED} set(on) { if (on) hub.on("a", this.f, this); else hub.off("a", this.f, this); }`,
            '',
        ],
        [`${SWITCHED} set(on) { hub[on ? "on" : "off"]("a", this.f, this); }`, ''],

        ['onEnable() { this.add(); } add() { this.node.on("a", this.f.bind(this)); }', 'subscribed-again'],
        ['@property(Button) b; onEnable() { if (this.b) this.b.node.on("click", () => this.f()); }', 'subscribed-again'],
        ['update() { this.node.on("a", () => this.f()); }', 'subscribed-again'],
        ['onEnable() { if (this.ready) return; this.ready = true; this.node.on("a", () => this.f()); }', ''],
        ['onEnable() { this.node.off("a"); this.node.on("a", () => this.f()); }', ''],
        ['onEnable() { this.make().on("click", () => this.f()); } make() { return new Node(); }', ''],

        ['start() { const self = this; game.on(Game.EVENT_HIDE, function () { self.f(); }); }', 'never-removed'],
        ['h = () => this.f(); start() { input.on("keydown", this.h); }', 'never-removed'],
        ['start() { window.addEventListener("resize", () => this.f()); }', 'never-removed'],
        ['start() { tick.add(this.f, this); }', 'never-removed'],
        ['start() { hub.on("a", this.f, this); } onDestroy() { bus.targetOff(this); }', 'never-removed'],
        ['start() { game.on(Game.EVENT_HIDE, () => save()); }', ''],
        ['start() { find("Canvas").on("a", () => this.f()); }', ''],
        ['own = new EventTarget(); start() { this.own.on("a", () => this.f()); }', ''],

        ['onDestroy() { bus.off("a", this.f, this); }', 'off-without-on'],
        ['start() { this.f(); } onDestroy() { bus.off("a", this.f, this); }', ''],
        ['start() { wire("a", this.f, this); } onDestroy() { bus.off("a", this.f, this); }', ''],

        ['@property(Button) b; onDestroy() { if (this.b) this.b.node.off("click"); }', 'off-after-destroy'],
        ['@property(Node) b; onDestroy() { this.b?.targetOff(this); }', 'off-after-destroy'],
        ['onDestroy() { this.node.children.forEach((each) => each.off("click")); }', 'off-after-destroy'],
        ['@property(Button) b; onDestroy() { this.b.node?.off("click"); if (this.b.node) this.b.node.off("a"); }', ''],
        ['onDestroy() { const b = this.node.getChildByName("B")?.getComponent(Button); if (b) b.node.off("click"); }', ''],
        ['onDestroy() { this.node?.getChildByName("B").off("click"); }', 'off-after-destroy'],
        ['@property(Node) b; onDestroy() { if (isValid(this.b)) this.b.off("click"); }', ''],
        ['@property(Node) b; onDestroy() { try { this.b.off("click"); } catch {} }', ''],
        ['@property(Collider2D) b; onDestroy() { this.b.off(Contact2DType.END_CONTACT); this.node.off("a"); }', ''],
        ['@property(Node) b; onDisable() { this.b.off("click"); }', ''],
    ])('%s gives "%s"', (members, expected) => {
        expect(found(component(members))).toBe(expected);
    });
});

describe('a hand-written bus is taken as it is written', () => {
    const NO_TARGET = pair('hub.on("a", this.f, this)', 'hub.off("a", this.f)');
    const AGAIN = 'onEnable() { hub.on("a", this.f, this); } onDestroy() { hub.off("a", this.f, this); }';
    const LEFT = 'start() { hub.on("a", this.f, this); }';

    test.each([
        [{}, NO_TARGET, 'off-mismatch target'],
        [{ off: 'e.fn === fn' }, NO_TARGET, ''],
        [{ off: 'e.fn === fn && (!self || e.self === self)' }, NO_TARGET, ''],
        [{ off: 'e.fn === fn || e.self === self' }, NO_TARGET, ''],
        [{ off: 'e.self === self' }, pair('hub.on("a", () => this.f(), this)', 'hub.off("a", () => this.f(), this)'), ''],
        [{}, AGAIN, 'subscribed-again'],
        [{ on: 'if (this.table[name]?.some((e) => e.fn === fn)) return;' }, AGAIN, ''],
        [{ on: 'this.off(name, fn, self);' }, AGAIN, ''],
        [{}, LEFT, 'never-removed'],
        [{ call: 'if (isValid(e.self)) e.fn.call(e.self)' }, LEFT, ''],
        [{ more: 'wipe() { this.table = {}; }' }, `${LEFT} onDestroy() { hub.wipe(); }`, ''],
        [{ more: 'score() { this.points++; }' }, `${LEFT} onDestroy() { hub.score(); }`, 'never-removed'],
    ])('%j with %s gives "%s"', (options, members, expected) => {
        expect(found(component(members), options)).toBe(expected);
    });
});

describe('across classes', () => {
    const base = (members) => ({ 'assets/base.ts': `${HEAD} export class Base extends Component { ${members} }` });
    const below = (members) => component(members, 'import { Base } from "./base";', 'extends Base');
    const HELPER = 'listen(name, fn) { hub.on(name, fn, this); }';
    const BAG = `class Bag {
        items = [];
        hear(name, fn, self) { this.items.push({ name, fn, self }); hub.on(name, fn, self); }
        empty() { for (const e of this.items) hub.off(e.name, e.fn, e.self); }
    }`;

    test.each([
        [HELPER, 'start() { this.listen("a", this.f); }', 'never-removed'],
        [`${HELPER} onDestroy() { hub.offAll(this); }`, 'start() { this.listen("a", this.f); }', ''],
        [`${HELPER} onDestroy() { hub.offAll(this); }`, 'start() { this.listen("a", this.f); } onDestroy() {}', 'missing-super'],
        ['start() { hub.on("a", this.h, this); } onDestroy() { hub.offAll(this); } h() {}', 'onDestroy() {}', 'missing-super'],
        ['start() { bus.on("a", this.h, this); } onDestroy() { bus.targetOff(this); } h() {}', 'onDestroy() {}', ''],
        ['start() { hub.on("a", this.h, this); } h() {}', 'onDestroy() { hub.off("a", this.h, this); }', ''],
        ['onEnable() { this.add(); } add() {}', 'add() { this.node.on("a", () => this.f()); }', 'subscribed-again'],
        ['onDisable() { bus.off("a", this.h, this); } h() { this.n++; }', 'onEnable() { bus.on("a", this.h, this); }', ''],
    ])('a base with %s and a subclass with %s give "%s"', (above, members, expected) => {
        expect(found(below(members), {}, base(above))).toBe(expected);
    });

    test('an object that collects subscriptions removes them only if it is asked to', () => {
        const members = 'bag = new Bag(); start() { this.bag.hear("a", this.f, this); }';
        expect(found(component(members, BAG))).toBe('never-removed');
        expect(found(component(`${members} onDestroy() { this.bag.empty(); }`, BAG))).toBe('');
    });

    test('a script that removes by group, or for others, may remove anything', () => {
        const members = 'start() { hub.on("a", this.f, this); }';
        const closer = (view) => ({ 'assets/ui.ts': `${HEAD} export class UI { close(views) { hub.offAll(${view}); } }` });
        expect(found(component(members), {}, closer('views[0]'))).toBe('');
        expect(found(component(members), {}, closer('this'))).toBe('never-removed');
    });

    test('a node that is made to serve as a bus outlives the scene', () => {
        const holder = 'class Events { static node: Node = new Node(); }';
        expect(found(component('start() { Events.node.on("a", () => this.f()); }', holder))).toBe('never-removed');
    });

    test('a MsgListener ends by itself what its onEnable adds', () => {
        const members = 'onEnable() { NotifyCenter.addListener("a", () => this.f(), this); }';
        expect(found(component(members))).toBe('subscribed-again');
        expect(found(component(members, '', 'extends MsgListener'))).toBe('');
    });

    test('a signal that keeps pairs loses this where it is given no target', () => {
        const pairs = `class Pairs {
            all = [];
            join(fn, self) { this.all.push([fn, self]); }
            fire() { for (const [fn, self] of this.all) fn.call(self); }
        }
        const pairs = new Pairs();`;
        expect(found(component('start() { pairs.join(this.f); }', pairs))).toBe('lost-this');
        expect(found(component('start() { pairs.join(this.f, this); }', pairs))).toBe('never-removed');
    });

    test('a bus that keeps all its arguments in one flat list is not said to lose the target', () => {
        const flat = `class Flat {
            items = [];
            add(fn, self, args) { this.items.push(fn, self, args); }
            fire() { for (let i = 0; i < this.items.length; i += 3) this.items[i].call(this.items[i + 1]); }
        }
        const flat = new Flat();`;
        expect(found(component('start() { flat.add(this.f, this); } onDestroy() { tidy(this); }', flat))).toBe('');
    });

    test('a base that cannot be read may remove by target', () => {
        const open = (members) => found(component(members, 'import { View } from "kit";', 'extends View'));
        expect(open('start() { hub.on("a", this.f, this); }')).toBe('');
        expect(open('start() { input.on("keyup", () => this.f()); }')).toBe('never-removed');
    });

    test('a plain class is held to what its own methods undo', () => {
        const plain = (members) => found(component(members, '', ''));
        expect(plain('init() { bus.on("a", this.f, this); }')).toBe('');
        const own = 'init() { this.own = new EventTarget(); bus.on("a", this.f, this); this.own.on("b", this.g, this); }';
        expect(plain(`${own} end() { bus.off("a"); }`)).toBe('');
        expect(plain('init() { bus.on("a", this.f, this); } end() { bus.off("b"); }')).toBe('off-mismatch name');
        expect(plain('init() { bus.on("a", this.f, this); hub.on("b", this.g, this); } end() { bus.off("a"); }'))
            .toBe('forgotten-off');
    });
});

describe('saved scenes and prefabs', () => {
    const MENU = component('@property(Node) play; onDestroy() { this.play.off("click"); }');
    const LEFT = component('start() { hub.on("a", this.f, this); }');
    const TRAVEL = { 'assets/go.ts': 'import { director } from "cc"; director.loadScene("b");' };
    const NODES = { before: 2, own: 3, child: 4, after: 5 };
    const ref = (id) => ({ __id__: id });
    const saved = (play, beside = 'cc.Sprite', kind = 'scene') => JSON.stringify([
        { [kind === 'scene' ? 'scene' : 'data']: ref(1) },
        { __type__: kind === 'scene' ? 'cc.Scene' : 'cc.Node', _children: [2, 3, 5].map(ref) },
        { __type__: 'cc.Node' },
        { __type__: 'cc.Node', _children: [ref(4)], _components: [ref(6), ref(7)] },
        { __type__: 'cc.Node' },
        { __type__: 'cc.Node' },
        { __type__: classIdAt('assets/a.ts'), node: ref(3), play: ref(NODES[play]) },
        { __type__: beside, node: ref(3) },
    ]);
    const PREFAB = { 'assets/item.prefab': saved('own', undefined, 'prefab') };

    test.each([['child', 'off-after-destroy'], ['before', 'off-after-destroy'], ['own', ''], ['after', '']])(
        'say whether a property is destroyed first: %s',
        (play, expected) => expect(found(MENU, {}, { 'assets/main.scene': saved(play) })).toBe(expected),
    );

    test('say whether a component is ever destroyed', () => {
        const keeper = { 'assets/keep.ts': 'import { director } from "cc"; director.addPersistRootNode(node);' };
        const persistent = saved('own', classIdAt('assets/keep.ts'));
        expect(found(LEFT, {}, { 'assets/main.scene': saved('own') })).toBe('');
        expect(found(LEFT, {}, { 'assets/main.scene': saved('own'), ...TRAVEL })).toBe('never-removed');
        expect(found(LEFT, {}, { 'assets/main.scene': persistent, ...TRAVEL, ...keeper })).toBe('');
    });

    test.each([
        ['pool.put(node.getComponent(A).node);', ''],
        ['function get() { return instantiate(p); } function put(node) { node.destroy(); }', ''],
        ['class Main { show() { this.view?.destroy(); this.view = instantiate(this.prefab); } }', 'never-removed'],
        ['node.getComponent(A).n++; node.destroy();', 'never-removed'],
        ['director.loadScene("b");', 'never-removed'],
        ['director.loadScene("b"); function boot() { node.getComponent("A"); director.addPersistRootNode(node); }', ''],
        ['director.loadScene("b"); n.getComponent(A); function boot() { director.addPersistRootNode(n); }', 'never-removed'],
    ])('a component of a prefab, in a game that has %s, gives "%s"', (code, expected) => {
        const user = `${HEAD} import { A } from './a'; ${code}`;
        expect(found(LEFT, {}, { ...PREFAB, 'assets/user.ts': user })).toBe(expected);
    });

    test.each([['this.node', 'never-removed'], ['this.child', '']])('one that destroys %s gives "%s"', (node, expected) => {
        const members = `start() { hub.on("a", this.f, this); } close() { ${node}.destroy(); }`;
        expect(found(component(members), {}, PREFAB)).toBe(expected);
    });

    test.each([
        ['Button', ''], ['B', 'never-removed'], ['"B"', 'never-removed'], ['config.view', 'never-removed'],
    ])('a class that is saved nowhere, in a game that adds %s, gives "%s"', (added, expected) => {
        expect(found(component(`start() { new Node().addComponent(${added}); }`, 'import { B } from "./b";'), {}, {
            'assets/b.ts': LEFT.replace(/\bA\b/g, 'B'),
            'assets/main.scene': saved('own'),
            ...TRAVEL,
        })).toBe(expected);
    });

    test('also where a script adds the component', () => {
        const addedTo = (node) => found(component(`start() { ${node}.addComponent(B); }`, 'import { B } from "./b";'), {}, {
            'assets/b.ts': LEFT.replace(/\bA\b/g, 'B').replace('start()', 'onDestroy() {} start()'),
            'assets/main.scene': saved('own'),
        });
        expect([addedTo('this.node'), addedTo('new Node()')]).toEqual(['', 'never-removed']);
    });

    test('and the scripts that are edited give what a cold run gives', () => {
        const project = follow(filesFor(MENU));
        const subclass = `${HEAD} import { A } from './a'; class B extends A { end() { hub.offAll(this); } }`;
        const edits = [
            [() => project.write('assets/main.scene', saved('after')), ''],
            [() => project.write('assets/main.scene', saved('child')), 'off-after-destroy'],
            [() => project.write('assets/a.ts', LEFT), ''],
            [() => project.write('assets/go.ts', TRAVEL['assets/go.ts']), 'never-removed'],
            [() => project.write('assets/buses.ts', buses({ call: 'if (isValid(e.self)) e.fn.call(e.self)' })), ''],
            [() => project.write('assets/buses.ts', buses()), 'never-removed'],
            [
                () => project.write('assets/b.ts', subclass),
                '',
            ],
            [() => project.write('assets/b.ts', `${HEAD} hub.off("b");`), 'never-removed'],
            [() => project.write('assets/b.ts', `${HEAD} hub.off("a");`), ''],
            [() => project.delete('assets/b.ts'), 'never-removed'],
            [() => project.write('assets/a.ts', MENU), 'off-after-destroy'],
            [() => project.write('assets/main.scene', saved('own')), ''],
            [() => project.delete('assets/main.scene'), 'off-after-destroy'],
        ];
        for (const [edit, expected] of edits) {
            edit();
            expect(brief(ofSubscriptions(project.catalog))).toBe(expected);
            expect(project.catalog.findings).toEqual(new Followed(project.folder).catalog.findings);
        }
    });
});

describe('a finding', () => {
    test.each([
        ['start() { hub.on("a", this.f); }', 'hub.on("a", this.f, this)'],
        ['start() { window.addEventListener("a", this.f); }', 'this.f = this.f.bind(this); window.addEventListener("a", this.f)'],
        [pair('bus.on("a", this.f, this)', 'bus.off("a", this.g, this)'), 'bus.off("a", this.f, this)'],
        [
            pair('bus.on("a", this.f.bind(this))', 'bus.off("a", this.f.bind(this))'),
            'bus.on("a", this.f, this); … bus.off("a", this.f, this)',
        ],
        [pair('bus.on("a", () => this.f())', 'bus.targetOff(this)'), 'bus.on("a", this.f, this); … bus.targetOff(this)'],
        ['start() { hub.on("a", this.f, this); }', 'hub.off("a", this.f, this)'],
        [
            'start() { window.addEventListener("a", this.f.bind(this)); }',
            'window.addEventListener("a", this.listener = this.f.bind(this)); … window.removeEventListener("a", this.listener)',
        ],
        ['start() { tick.add(this.f, this); }', 'tick.remove(this.f, this)'],
        ['onEnable() { hub.off("a", this.f, this); }', 'hub.on("a", this.f, this)'],
        ['@property(Node) b; onDestroy() { this.b.off("click"); }', 'if (isValid(this.b)) this.b.off("click")'],
    ])('for %s shows %s', (members, fix) => {
        expect(findingsIn(component(members)).map((each) => each.fix)).toEqual([fix]);
    });

    test('does not take a once for the removal that it shows', () => {
        const more = 'once(name, fn, self) { const own = () => { this.off(name, own, self); fn(); }; this.on(name, own, self); }';
        const [{ fix }] = findingsIn(component('start() { hub.on("a", this.f, this); }'), { more });
        expect(fix).toBe('hub.off("a", this.f, this)');
    });

    test('points at both lines, and has a sentence in Chinese with every name filled in', () => {
        const [finding] = findingsIn(component(pair('bus.on("a", this.f, this)', 'bus.off("a", this.f)')));
        expect(finding).toMatchObject({ line: 4, msg: 'a', related: [{ line: 3, relation: 'subscribed' }] });
        expect(SUBSCRIPTION_RULES['off-mismatch'].chinese.target(finding.details)).toMatch(/"a".*target/);
    });

    test('is silenced by a comment, which raises no other in its place', () => {
        const off = 'hub.off("a", this.f) /* notify-center-ignore off-mismatch */';
        expect(found(component(pair('hub.on("a", this.f, this)', off)))).toBe('');
    });

    test('is not raised again where 2.0 took a comment for never-removed', () => {
        const line = 'onEnable() { hub.on("a", this.f, this); } // notify-center-ignore never-removed';
        expect(found(component(line))).toBe('');
    });
});
