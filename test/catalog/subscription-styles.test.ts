import { SUBSCRIPTION_RULES } from '../../extensions/notify-center/src/catalog/rules/subscriptions';
import { catalogOf } from './project';

const SHARED = `import { Component, EventTarget } from 'cc'; import mitt from 'mitt'; import EventEmitter from 'eventemitter3';
    import { EventEmitter as NodeEmitter } from 'events'; import { Radio } from 'radio-kit';
    export enum Ev { Coin = 'coin', Life = 'life' }
    export const NAMES = [Ev.Coin, Ev.Life];
    export class Events extends EventTarget {
        private static one: Events;
        static get inst() { return this.one ??= new Events(); }
    }
    export class Mgr {
        private static one: Mgr;
        static getInstance() { if (!Mgr.one) Mgr.one = new Mgr(); return Mgr.one; }
        private map = new Map<string, { fn: Function, ctx: any }[]>();
        on(name: string, fn: Function, ctx?: any) {
            if (!this.map.has(name)) this.map.set(name, []);
            this.map.get(name).push({ fn, ctx });
        }
        off(name: string, fn: Function, ctx?: any) {
            const list = this.map.get(name);
            const at = list.findIndex((each) => each.fn === fn && each.ctx === ctx);
            if (at >= 0) list.splice(at, 1);
        }
        emit(name: string, ...args) { this.map.get(name)?.forEach(({ fn, ctx }) => fn.apply(ctx, args)); }
        clear() { this.map.clear(); }
    }
    export class View extends Component {
        onEnable() { this.addEvents(); }
        onDisable() { this.removeEvents(); }
        addEvents() {}
        removeEvents() {}
        get mgr() { return Mgr.getInstance(); }
    }
    export function tap(node, fn, target?) { node.on('touch-end', fn, target); }
    export class Ui { static untap(node) { node.off('touch-end'); } }
    export const small = mitt();
    export const three = new EventEmitter();
    export const nodes = new NodeEmitter();
    class Socket extends EventEmitter {}
    export const socket = new Socket();
    /** @bus */
    export const radio = new Radio();`;

const HEAD = `import { _decorator, Button, Collider, Collider2D, Component, Contact2DType, director, Director, EventTarget, game,
    Game, input, Input, isValid, Node, screen, Toggle, view } from 'cc'; import * as cc from 'cc';
    import { Ev, Events, Mgr, NAMES, nodes, radio, small, socket, tap, three, Ui, View } from './shared';
    const { ccclass, property } = _decorator; const { TOUCH_END, TOUCH_START } = Node.EventType;`;

function findingsIn(members, others) {
    const script = `${HEAD} @ccclass('A') export class A extends View {
        ${members}
        f() { this.n++; } g() { this.n--; } h = () => this.f();
    }`;
    const { findings } = catalogOf({ 'assets/shared.ts': SHARED, 'assets/a.ts': script, ...others });
    return findings.filter(({ code }) => code in SUBSCRIPTION_RULES);
}

const found = (...args) => [...new Set(findingsIn(...args).map(({ code }) => code))].join(', ');
const pair = (on, off) => `addEvents() { ${on}; }\nremoveEvents() { ${off}; }`;
const life = (on, off) => `onLoad() { ${on}; }\nonDestroy() { ${off}; }`;

/** Each program is wrong with the first text in place of its `§`, and right with the second. */
describe.each([
    ['lost-this', 'start() { tap(this.node, this.f§); }', '', ', this'],
    ['lost-this', 'start() { Events.inst?.once(Ev.Coin, this.f§); }', '', ', this'],
    ['lost-this', 'start() { screen.once("window-resize", this.f§); }', '', ', this'],
    ['lost-this', 'start() { cc.director.once(cc.Director.EVENT_AFTER_DRAW, this.f§); }', '', ', this'],
    ['lost-this', 'start() { const c = this.getComponent(Collider); c?.on("onTriggerEnter", this.f§); }', '', ', this'],
    ['lost-this', '@property([Toggle]) all: Toggle[] = []; start() { for (const t of this.all) t.node.on("toggle", this.f§); }',
        '', ', this'],
    ['lost-this', 'start() { this.node.getChildByName("B")!.on("click", this.f§); }', '', ', this'],
    ['lost-this', pair('small.on(Ev.Coin, this.§)', 'small.off(Ev.Coin, this.§)'), 'f', 'h'],
    ['lost-this', pair('three.on(Ev.Coin, this.f§)', 'three.off(Ev.Coin, this.f)'), '', ', this'],

    ['off-mismatch', pair('this.node.on(TOUCH_START, this.f, this, true)', 'this.node.off(TOUCH_START, this.f, this§)'),
        '', ', true'],
    ['off-mismatch', pair('this.node.on(TOUCH_START, this.f, this)', 'this.node?.off(§, this.f, this)'),
        'TOUCH_END', 'Input.EventType.TOUCH_START'],
    ['off-mismatch', pair('this.mgr.on(Ev.Coin, this.f, this)', 'Mgr.getInstance().off(Ev.Coin, this.f§)'), '', ', this'],
    ['off-mismatch', `bus = Events.inst; ${pair('this.bus.on(Ev.Coin, this.f, this)', 'Events.inst.off("coin", this.§, this)')}`,
        'g', 'f'],
    ['off-mismatch', pair('view.on("canvas-resize", this.f, this)', '§.off("canvas-resize", this.f, this)'), 'screen', 'view'],
    ['off-mismatch', pair('screen.on("window-resize", this.f, this)', 'screen.off("§", this.f, this)'),
        'orientation-change', 'window-resize'],
    ['off-mismatch', `@property(Collider2D) c; ${pair('this.c.on(Contact2DType.BEGIN_CONTACT, this.f, this)',
        'this.c?.off(Contact2DType.§_CONTACT, this.f, this)')}`, 'END', 'BEGIN'],
    ['off-mismatch', pair('this.getComponent(Collider).on("onTriggerEnter", this.f, this)',
        'this.getComponent(Collider).off("§", this.f, this)'), 'onCollisionEnter', 'onTriggerEnter'],
    ['off-mismatch', pair('NAMES.forEach((n) => Events.inst.on(n, this.f, this))',
        'for (const n of NAMES) Events.inst.off(n, this.§, this)'), 'g', 'f'],
    ['off-mismatch', pair('Events.inst.on(`hp-${this.id}`, this.f, this)', 'Events.inst.off(`hp-${this.id}`, this.f§)'),
        '', ', this'],
    ['off-mismatch', life('director.on(Director.EVENT_AFTER_UPDATE, this.h§)', 'director.targetOff(this)'), '', ', this'],
    ['off-mismatch', pair('window.addEventListener("keydown", this.h, true)', 'window.removeEventListener("keydown", this.h§)'),
        '', ', { capture: true }'],
    ['off-mismatch', life('small.on(Ev.Coin, §)', 'small.off(Ev.Coin, this.h)'), '() => this.f()', 'this.h'],
    ['off-mismatch', life('socket.on(Ev.Coin, this.f, this)', 'socket.removeListener(Ev.Coin, this.§, this)'), 'g', 'f'],

    ['fresh-function', life('three.on(Ev.Coin, this.f§)', 'three.off(Ev.Coin, this.f§)'), '.bind(this)', ', this'],
    ['fresh-function', life('small.on(Ev.Coin, this.h)', 'small.off(Ev.Coin, §)'), '() => this.f()', 'this.h'],
    ['fresh-function', life('radio.on(Ev.Coin, §)', 'radio.off(Ev.Coin, §)'), 'this.f.bind(this)', 'this.h'],
    ['fresh-function', life('document.addEventListener("a", this.h)', 'globalThis.document.removeEventListener("a", §)'),
        'this.f.bind(this)', 'this.h'],

    ['forgotten-off', pair('for (const n of NAMES) this.mgr.on(n, this.f, this)',
        'for (const n of §) this.mgr.off(n, this.f, this)'), '[Ev.Coin]', 'NAMES'],
    ['forgotten-off', pair('Events.inst.on(Ev.Coin, this.f, this); screen.on("window-resize", this.g, this)',
        'Events.inst.targetOff(this)§'), '', '; screen.off("window-resize", this.g, this)'],
    ['forgotten-off', life('three.on(Ev.Coin, this.f, this); three.on(Ev.Life, this.g, this)', 'three.off(Ev.Coin, this.f)§'),
        '', '.removeAllListeners(Ev.Life)'],
    ['forgotten-off', pair('nodes.on(Ev.Coin, this.h); nodes.on(Ev.Life, this.h)', 'nodes.off(Ev.Coin, this.h)§'),
        '', '; nodes.reset()'],
    ['forgotten-off', pair('radio.on(Ev.Coin, this.f, this); radio.on(Ev.Life, this.g, this)',
        'radio.off(Ev.Coin, this.f, this)§'), '', '; radio.offAll(this)'],

    ['on-instead-of-off', pair('input.on(Input.EventType.KEY_UP, this.f, this)', 'input.§(Input.EventType.KEY_UP, this.f, this)'),
        'on', 'off'],
    ['on-instead-of-off', life('small.on(Ev.Coin, this.h)', 'small.§(Ev.Coin, this.h)'), 'on', 'off'],
    ['on-instead-of-off', pair('radio.on(Ev.Coin, this.f, this)', 'radio.§(Ev.Coin, this.f, this)'), 'on', 'off'],

    ['subscribed-again', 'addEvents() { this.mgr.on(Ev.Coin, this.f, this); } §() { this.mgr.off(Ev.Coin, this.f, this); }',
        'onDestroy', 'removeEvents'],
    ['subscribed-again', 'addEvents() { tap(this.node, §); }', '() => this.f()', 'this.h'],
    ['subscribed-again', `@property(Node) a; @property(Node) b; ${pair('tap(this.a, () => this.f()); tap(this.b, () => this.g())',
        'Ui.untap(this.a); §')}`, '', 'Ui.untap(this.b)'],
    ['subscribed-again', 'addEvents() { three.on(Ev.Coin, this.h); } §() { three.off(Ev.Coin, this.h); }',
        'onDestroy', 'removeEvents'],
    ['subscribed-again', 'addEvents() { this.getComponent(Collider2D)?.on(Contact2DType.END_CONTACT, this.f§); }',
        '.bind(this)', ', this'],

    ['never-removed', 'start() { screen.on("window-resize", () => this.f()§); }', '', ', this'],
    ['never-removed', 'start() { const { inst } = Events; inst.on(Ev.Coin, this.f§); }', '.bind(this)', ', this'],
    ['never-removed', life('small.on(Ev.Coin, this.h)', '§'), '', 'small.all.clear()'],
    ['never-removed', life('socket.addListener(Ev.Coin, this.f, this)', '§'), '', 'socket.removeAllListeners()'],
    ['never-removed', life('window.addEventListener("resize", this.h§)', ''), '', ', { signal: this.stop.signal }'],

    ['off-after-destroy', '@property(Button) b: Button; onDestroy() { this.drop(this.b); } drop(b) { § b.node.off("click"); }',
        '', 'if (b.isValid)'],
    ['off-after-destroy', `b: Node; ${life('this.b = this.node.getChildByPath("A/B")', '§ this.b?.off(TOUCH_END)')}`,
        '', 'if (this.b?.isValid)'],
])('%s in %s', (code, program, wrong, right) => {
    test(`is found with "${wrong}", and not with "${right}"`, () => {
        expect([wrong, right].map((text) => found(program.replaceAll('§', text)))).toEqual([code, '']);
    });
});

test.each([
    ['this.mgr.on(Ev.Coin, this.f, this)', 'Mgr.getInstance().clear()', ''],
    ['this.mgr.on(Ev.Coin, this.f, this)', 'new Map().clear(); small.all.clear()', 'never-removed'],
    ['small.on(Ev.Coin, this.h)', 'small.all.clear()', ''],
    ['small.on(Ev.Coin, this.h)', 'small.all.delete(Ev.Life)', 'never-removed'],
    ['Events.inst.on(Ev.Coin, this.h)', 'Events.inst.targetOff(views.pop())', 'never-removed'],
    ['three.on(Ev.Coin, this.h)', 'three.removeAllListeners()', ''],
    ['game.on(Game.EVENT_HIDE, this.h)', 'game.off(Game.EVENT_HIDE)', ''],
    ['game.on(Game.EVENT_HIDE, this.h)', 'game.off(Game.EVENT_SHOW); game.targetOff(this)', 'never-removed'],
    ['Events.inst.on(Ev.Coin, this.h)', 'NAMES.forEach((each) => Events.inst.removeAll(each))', ''],
])('%s, where another class calls %s, gives "%s"', (on, clear, expected) => {
    const other = { 'assets/b.ts': `${HEAD} export class Scenes { leave() { ${clear}; } }` };
    expect(found(`start() { ${on}; }`, other)).toBe(expected);
});

test.each([
    life('radio.on(Ev.Coin, () => this.f(), this)', 'radio.off(Ev.Coin, () => this.f(), this)'),
    pair('radio.on(Ev.Coin, this.f, this)', 'radio.off(Ev.Coin, this)'),
    pair('radio.on(Ev.Coin, this, this.f); radio.on(Ev.Life, this, this.g)', 'radio.off(Ev.Coin); radio.reset()'),
    'onEnable() { radio.on(Ev.Coin, this.f); }',
])('a bus whose behaviour is unknown gets the benefit of the doubt in %s', (members) => {
    expect(found(members)).toBe('');
});

test('an emitter of a package calls its own methods on itself', () => {
    const net = `import EventEmitter from 'eventemitter3';
        class Net extends EventEmitter { open() { this.on('a', this.f); } f() { this.n++; } }
        export const net = new Net();`;
    expect(found('', { 'assets/net.ts': net })).toBe('');
});

test('the corrected call is in the words of the package', () => {
    const [{ fix }] = findingsIn('start() { three.addListener(Ev.Coin, this.f, this); }');
    expect(fix).toBe('three.removeListener(Ev.Coin, this.f, this)');
});
