import { catalogOf, componentScript, entryOf, errorsIn, IMPORTS, usesIn, uuidOf } from './project';

function uses(code, others = {}) {
    const catalog = catalogOf({ 'assets/game/main.ts': `${IMPORTS}\n${code}`, ...others });
    expect(errorsIn(catalog)).toEqual([]);
    return usesIn(catalog);
}

describe('calls', () => {
    test.each(['notify', 'sendMsg', 'post', 'retain'])('%s sends', (api) => {
        const { senders, listeners } = entryOf(catalogOf({ 'assets/a.ts': `${IMPORTS}\nNotifyCenter.${api}('m');` }), 'm');
        expect([senders.map((use) => use.api), listeners]).toEqual([[api], []]);
    });

    test.each(['addListener', 'addOnceListener', 'addMsgMgr', 'wait'])('%s listens', (api) => {
        const { senders, listeners } = entryOf(catalogOf({ 'assets/a.ts': `${IMPORTS}\nNotifyCenter.${api}('m', f);` }), 'm');
        expect([senders, listeners.map((use) => use.api)]).toEqual([[], [api]]);
    });

    test('a use has its file, line and owner', () => {
        const members = 'idle() {\nreturn 1;\n}\npay() {\nthis.scheduleOnce(() => NotifyCenter.notify(\'paid\'));\n}';
        expect(entryOf(catalogOf({ 'assets/shop.ts': componentScript('Shop', members) }), 'paid').senders)
            .toEqual([{
                path: 'assets/shop.ts', line: 8, uuid: uuidOf('assets/shop.ts'),
                bus: 'NotifyCenter', api: 'notify', owner: 'Shop.pay', classes: ['Shop'],
            }]);
    });

    test.each([
        ['stacked decorators', 'class A extends Component { @listen("a") @listen("b.*") f() {} }', ['@listen a', '@listen b.*']],
        ['registMsg in a Listener', 'class A extends Listener { f() { this.registMsg("a"); } }', ['registMsg a']],
        ['registMsg two classes down',
            'class A extends MsgListener {} class B extends A { f() { super.registMsg(1); } }', ['registMsg 1']],
        ['registMsg on a component', 'node.getComponent(MsgListener)!.registMsg("a");', ['registMsg a']],
        ['registMsg on an untyped value', 'function f(x) { x?.registMsg("a"); }', ['registMsg a']],
        ['a sender set from code', 'const s = node.addComponent(MsgSender); s.msg = " a ";', ['MsgSender a']],
        ['a sender held in a property', 'class A { s: MsgSender | null = null; f() { this.s!.msg = "a"; } }', ['MsgSender a']],
        ['a binding made in code', 'const b = new MsgBinding(); b.msg = "a";', ['MsgListener a']],
        ['a binding filled in at once', 'Object.assign(new MsgBinding(), { once: true, msg: "a" });', ['MsgListener a']],
        ['a saved binding renamed', 'class A extends MsgListener { f(i) { this.bindings[i].msg = "a"; } }', ['MsgListener a']],
        ['brackets and optional calls', 'NotifyCenter["notify"]("a"); NotifyCenter?.post?.("b");', ['notify a', 'post b']],
        ['type arguments', 'NotifyCenter.notify<"a">("a");', ['notify a']],
        ['an alias of the bus', 'const bus = NotifyCenter; function f() { bus.notify("a"); }', ['notify a']],
        ['the bus in a field', 'class A { bus = NotifyCenter; f() { this.bus.post("a"); } }', ['post a']],
        ['the bus as a parameter', 'function f(bus: typeof NotifyCenter) { bus.post("a"); }', ['post a']],
        ['the bus from a getter', 'class A { get bus() { return NotifyCenter; } f() { this.bus.post("a"); } }', ['post a']],
        ['the bus by a type alias', 'type Bus = typeof NotifyCenter; function f(bus: Bus) { bus.post("a"); }', ['post a']],
        ['call and bind', 'NotifyCenter.post.call(x, "a"); later(NotifyCenter.notify.bind(x, "b"));', ['notify b', 'post a']],
        ['a sender typed by its decorator',
            'class A { @property({ type: MsgSender }) s = null; f() { this.s.msg = "a"; } }', ['MsgSender a']],
        ['senders in an array',
            'class A { all: MsgSender[] = []; f(i) { this.all[i].msg = "a"; this.all.forEach((s) => { s.msg = "b"; }); } }',
            ['MsgSender a', 'MsgSender b']],
        ['a destructured method',
            'const { notify: fire, post } = NotifyCenter; function f() { fire("a"); post("b"); }', ['notify a', 'post b']],
        ['a bound method', 'const fire = NotifyCenter.notify.bind(NotifyCenter); function f() { fire("a"); }', ['notify a']],
        ['a renamed import',
            'import { listen as on } from "db://notify-center/index"; class A extends Component { @on("a") f() {} }',
            ['@listen a']],
        ['a namespace import', 'import * as nc from "db://notify-center"; nc.NotifyCenter.notify("a");', ['notify a']],
        ['a relative import',
            'import { NotifyCenter as N } from "../../extensions/notify-center/assets"; N.post("a");', ['post a']],
    ])('finds %s', (_, code, expected) => {
        expect(uses(code)).toEqual(expected);
    });

    test.each([
        ['another class\'s notify',
            'class Toast { notify(m) {} f() { this.notify("a"); } } new Toast().notify("a"); http.post("/a");'],
        ['another NotifyCenter', 'import { NotifyCenter as Theirs } from "./theirs"; Theirs.notify("a");'],
        ['a parameter that hides the bus', 'function f(NotifyCenter) { NotifyCenter.notify("a"); }'],
        ['a constant that hides the bus', '{ NotifyCenter.notify("a"); const NotifyCenter = other(); }'],
        ['a var that hides the bus', 'function f() { if (x) { var NotifyCenter = other(); } NotifyCenter.notify("a"); }'],
        ['another class\'s registMsg',
            'class Old { registMsg(m) {} f() { this.registMsg("a"); } } const o = new Old(); o.registMsg("b");'],
        ['another listen', 'function f() { const listen = (m) => m; listen("a"); server.listen(80); }'],
        ['another msg', 'class A extends Component { msg = ""; f(e) { this.msg = "a"; e.msg = "b"; } }'],
        ['comments and strings', '// NotifyCenter.notify("a")\nconst s = `NotifyCenter.notify("a")`;'],
        ['removals and counts',
            'NotifyCenter.removeMsgAllListeners("a"); NotifyCenter.forget("a"); NotifyCenter.listenerCount("a");'],
    ])('is not fooled by %s', (_, code) => {
        expect(uses(code, { 'assets/game/theirs.ts': 'export class NotifyCenter { static notify(m) {} }' })).toEqual([]);
    });

    test('follows the bus and its functions through other modules, into scripts that have none of our words', () => {
        const catalog = catalogOf({
            'assets/a-first.ts': 'import { shout } from "./loud"; function f() { shout("a"); }',
            'assets/b.ts': 'import { Events } from "./bus"; Events.发送("b");',
            'assets/c.ts': 'import go from "./fire"; go("c");',
            'assets/d.ts': 'import { App, Bus } from "./bus"; Bus.post("d"); App.bus.retain("e");',
            'assets/bus.ts': `import { NotifyCenter } from 'db://notify-center/index';
                export { NotifyCenter as Bus }; export const emit = NotifyCenter.notify;
                export const Events = { 发送: NotifyCenter.sendMsg }; export class App { static bus = NotifyCenter; }`,
            'assets/fire.ts': `${IMPORTS} export default NotifyCenter.post;`,
            'assets/loud.ts': 'export { emit as shout } from "./bus";',
        });
        expect(usesIn(catalog)).toEqual(['notify a', 'post c', 'post d', 'retain e', 'sendMsg b']);
    });

    test('an empty or missing name is an error', () => {
        const script = `${IMPORTS}\nconst NONE = '';\nNotifyCenter.notify(NONE);\nNotifyCenter.post();`;
        const catalog = catalogOf({ 'assets/a.ts': script });
        expect(catalog.findings.map(({ line, code }) => [line, code])).toEqual([[3, 'empty-name'], [4, 'empty-name']]);
        expect(catalog.messages).toEqual([]);
    });
});

describe('names', () => {
    const nameOf = (declarations, expression, others = {}) =>
        uses(`${declarations}\nNotifyCenter.notify(${expression});`, others).map((use) => use.slice('notify '.length)).join(' ');

    test.each([
        ['', '0', '0'],
        ['', '-1', '-1'],
        ['', '0x10', '16'],
        ['', '"__proto__"', '__proto__'],
        ['', '`금화`', '금화'],
        ['', 'x ? "a" : "b"', 'a b'],
        ['let a = "a";', 'a', 'a'],
        ['', 'custom || "a"', '? a'],
        ['const A = "a";', 'A ?? "b"', 'a'],
        ['class M { static get A(): string { return "a"; } }', 'M.A', 'a'],
        ['const M = Enum({ A: 7 }), N = Object.seal({ B: 1 });', 'M.A + N.B', '8'],
        ['export var M = { A: "a" };', 'M.A', 'a'],
        ['namespace N { export let A: string = "a"; }', 'N.A', 'a'],
        ['enum E { A = 5 }', 'E.A.toString() + String(E.A)', '55'],
        ['', '"game." + (x ? "won" : "lost")', 'game.lost game.won'],
        ['const A = "a", B = A;', 'B as string', 'a'],
        ['const P = "coin";', '`${P}.changed` + 1', 'coin.changed1'],
        ['const M = { ui: { open: "a" } } as const;', 'M.ui["open"]', 'a'],
        ['const M = Object.freeze({ A: "a" });', 'M.A', 'a'],
        ['const M = { A: "a" };', 'M.A', 'a'],
        ['const B = { A: "a", C: "old" } as const; const M = { C: "c", ...B, A: "new" } as const;', 'M.A + M.C', 'newold'],
        ['const M = { A: "a" } as const; const { A: B } = M;', 'B', 'a'],
        ['enum E { A = "a" }', 'E.A', 'a'],
        ['const enum E { A, B, C = 10, D }', 'x ? E.A : E.D', '0 11'],
        ['const BASE = 100; enum E { A = BASE + 1, B, C = 1 << 3, D = B | C }', 'E.D', '110'],
        ['enum E { A = "a" } enum E { B = "b" }', 'E.A + E.B', 'ab'],
        ['namespace N.O { export const A = "a"; export enum E { B = 2 } }', 'N.O.A + N.O.E.B', 'a2'],
        ['class M { static readonly A = "a"; static B = M.A + "b"; }', 'M.B', 'ab'],
        ['class M {} namespace M { export const A = "a"; }', 'M.A', 'a'],
        ['const M = { A: "a" } as const; type M = typeof M;', 'M.A', 'a'],
    ])('%s %s is %s', (declarations, expression, expected) => {
        expect(nameOf(declarations, expression)).toBe(expected);
    });

    test.each([
        ['', 'name()'],
        ['const M = Enum({ A: -1 });', 'M.A'],
        ['class M { get A() { return "a"; } } class N extends M {} declare const m: M;', 'm.A'],
        ['', '`level.${n}`'],
        ['', '...args'],
        ['let a = "a"; function f() { a = "b"; }', 'a'],
        ['let a = 1; function f() { a++; }', 'a'],
        ['var a = "a"; function f() { ({ x: a } = o); }', 'a'],
        ['let a = "a"; function f() { for (a of all); }', 'a'],
        ['namespace N { export let A = "a"; } function f() { N.A = "b"; }', 'N.A'],
        ['const L = ["a"]; function f() { L.unshift("b"); }', 'L[0]'],
        ['const M = { A: "a" } as const;', 'M[key]'],
        ['const M = { A: "a", ...more() };', 'M.A'],
        ['const M = { A: "a", [key]: "b" };', 'M.A'],
        ['const M = { A: "a" }; function f() { M.A = "b"; }', 'M.A'],
        ['const M = { A: "a" }; function f() { M[key] += "b"; }', 'M.A'],
        ['const M = { A: 1 }; function f() { ++M.A; }', 'M.A'],
        ['const M = { A: "a" }; function f() { [M.A, x] = pair; }', 'M.A'],
        ['const M = { A: "a" }; function f() { Object.assign(M, more); }', 'M.A'],
        ['const M = { A: "a", set(v) { this.A = v; } };', 'M.A'],
        ['class M { static A = "a"; static f() { this.A = "b"; } }', 'M.A'],
        ['class M { @property A = "a"; }', 'new M().A'],
        ['const { A = "a" } = options;', 'A'],
        ['const A = B, B = A;', 'A'],
        ['import { A } from "some-package";', 'A'],
        ['import { A } from "./gone";', 'A'],
        ['enum E { A = f(), B }', 'E.B'],
    ])('%s %s is unknown', (declarations, expression) => {
        expect(nameOf(declarations, expression)).toBe('?');
    });

    test('a computed name keeps its source text, and the known half of a choice still counts', () => {
        const catalog = catalogOf({ 'assets/a.ts': `${IMPORTS}\nNotifyCenter.addListener(won ? 'win' : this.other, f);` });
        expect(catalog.unknown).toMatchObject([{ line: 2, role: 'listen', expression: 'won ? \'win\' : this.other' }]);
        expect(entryOf(catalog, 'win').listeners).toHaveLength(1);
    });

    test('a private field that is never assigned is a constant, and an inner name hides an outer one', () => {
        expect(uses(`const A = 'outer'; class C { private readonly m = 'a'; f() { NotifyCenter.notify(this.m); }
            g() { const A = pick(); NotifyCenter.post(A); } h() { const A = 'inner'; NotifyCenter.retain(A); } }`))
            .toEqual(['notify a', 'post ?', 'retain inner']);
    });

    test('definitions that double at each step end quickly as unknown', () => {
        const chain = Array.from({ length: 80 }, (_, at) => `const A${at + 1} = A${at} + A${at};`).join('');
        expect(nameOf(`const A0 = 'a'; ${chain}`, 'A80')).toBe('?');
    });

    const NAMES = {
        'assets/names/ids.ts': 'export enum Ids { Jump = 7 } export const A = "a"; export default { D: "d" } as const;',
    };

    test.each([
        ['import { Ids as I } from "../names/ids";', 'I.Jump', '7', {}],
        ['import names from "../names/ids.js";', 'names.D', 'd', {}],
        ['import * as all from "db://assets/names/ids";', 'all.A', 'a', {}],
        ['import * as all from "../names/ids.ts"; import I = all.Ids;', 'I.Jump', '7', {}],
        ['import { B } from "../names";', 'B', 'a', { 'assets/names/index.ts': 'export { A as B } from "./ids";' }],
        ['import { ns } from "../names/";', 'ns.A', 'a', { 'assets/names/index.ts': 'export * as ns from "./ids";' }],
        ['import { A } from "../x";', 'A', 'a', {
            'assets/x.ts': 'export * from "./y";', 'assets/y.ts': 'export * from "./x"; export * from "./names/ids";',
        }],
        ['import { A } from "../x";', 'A', '?', { 'assets/x.ts': 'export { A } from "./x";' }],
        ['import { A } from "@names/ids";', 'A', 'a', {
            'tsconfig.json': '{ /* Ours. */ "compilerOptions": { "paths": { "@names/*": ["./assets/names/*"], } } }',
        }],
        ['import { A } from "names/ids";', 'A', 'a', {
            'settings/v2/packages/project.json': '{ "script": { "importMap": "project://import-map.json" } }',
            'import-map.json': '{ "imports": { "names/": "./assets/names/" } }',
        }],
        ['import { K } from "db://kit/k";', 'K', 'k', {
            'extensions/kit/package.json': '{ "name": "kit", "contributions": { "asset-db": { "mount": { "path": "./lib" } } } }',
            'extensions/kit/lib/k.ts': 'export const K = "k";',
        }],
    ])('%s %s is %s', (declarations, expression, expected, others) => {
        expect(nameOf(declarations, expression, { ...NAMES, ...others })).toBe(expected);
    });
});

describe('declarations', () => {
    const catalog = () => catalogOf({
        'assets/ids.ts': `export enum Ids {
            /** From the enum. */ Jump = 3,
            /** Also from the enum. */ Land,
            Unused }
            export interface Shop { bought: Item }`,
        'assets/messages.d.ts': `import { Ids, Shop } from './ids';
            declare module 'db://notify-center/index' { interface Messages extends Shop {
                /**
                 * The purse
                 * changed.
                 */
                'coin.changed': { total: number;
                    delta: number };
                /** From the interface. */
                [Ids.Jump]: void;
            } }
            declare module 'other' { interface Messages { theirs: 1 } }`,
        'assets/a.ts': `${IMPORTS} import { Ids } from './ids'; NotifyCenter.notify(Ids.Land); NotifyCenter.wait('4');`,
    });

    test('give the payload type, the doc comment and the enum member', () => {
        expect(catalog().messages.map(({ name, aliases, payloadType, doc }) => [name, aliases, payloadType, doc])).toEqual([
            ['3', ['Ids.Jump'], 'void', 'From the interface.'],
            ['4', ['Ids.Land'], undefined, 'Also from the enum.'],
            ['bought', [], 'Item', undefined],
            ['coin.changed', [], '{ total: number; delta: number }', 'The purse\nchanged.'],
        ]);
    });

    test('are places too, and an unused one is no fault', () => {
        const found = catalog();
        expect(entryOf(found, '3').declarations.map(({ path, line }) => `${path}:${line}`))
            .toEqual(['assets/ids.ts:2', 'assets/messages.d.ts:10']);
        expect(found.findings).toEqual([]);
    });
});
