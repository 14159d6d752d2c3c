import { catalogOf, componentScript, IMPORTS, usesIn } from './project';

const ENDS = 'NotifyCenter.notify("a"); NotifyCenter.wait("a");';
const found = (files) => catalogOf(files).findings.map(({ code, reason }) => [code, reason].filter(Boolean).join(' '));
const inScript = (code) => found({ 'assets/a.ts': `${IMPORTS} import { director, EventTarget } from 'cc';\n${code}` });

describe('results come from the syntax tree alone', () => {
    const names = { 'assets/names.ts': 'export const Ev = { Open: "a" }; export const ALL = ["b"];' };
    const user = (more) =>
        `${IMPORTS} import { ALL, Ev } from './names'; NotifyCenter.notify(Ev.Open); NotifyCenter.post(ALL[0]); ${more}`;

    test('a comment or a text assigns nothing', () => {
        expect(usesIn(catalogOf({ ...names, 'assets/a.ts': user('log("ALL.push(1)"); // was: Ev.Open = "shop.show"') })))
            .toEqual(['notify a', 'post b']);
    });

    test.each([
        ['import { Ev } from "./names"; Ev.Open = "x";', ['notify ?', 'post b']],
        ['import * as all from "./names"; const E = all.Ev; function f(k) { E[k] = "x"; }', ['notify ?', 'post b']],
        ['import { ALL as list } from "./names"; list.unshift("x");', ['notify a', 'post ?']],
        ['const Ev = { Open: 1 }; Ev.Open = 2;', ['notify a', 'post b']],
    ])('a third script counts: %s', (third, expected) => {
        expect(usesIn(catalogOf({ ...names, 'assets/a.ts': user(''), 'assets/third.ts': third }))).toEqual(expected);
    });
});

test.each([
    [
        'the other end',
        { 'assets/a.ts': `${IMPORTS} NotifyCenter.wait('a');`, 'assets/b.ts': `${IMPORTS} NotifyCenter.notify('a'` },
    ],
    [
        'a name',
        {
            'assets/a.ts': `${IMPORTS} import { A } from './b'; NotifyCenter.notify(A); NotifyCenter.wait('a');`,
            'assets/b.ts': 'export const A = "a"; {',
        },
    ],
    [
        'a name behind a barrel',
        {
            'assets/a.ts': `${IMPORTS} import { A } from './c'; NotifyCenter.notify(A); NotifyCenter.wait('a');`,
            'assets/b.ts': 'export const A = "a"; {',
            'assets/c.ts': 'export * from "./b";',
        },
    ],
    [
        'a caller of a wrapper',
        {
            'assets/a.ts': `${IMPORTS} export function go(n) { NotifyCenter.notify(n); } NotifyCenter.wait('a');`,
            'assets/b.ts': 'import { go } from "./a"; go("a"); {',
        },
    ],
])('a script that cannot be parsed raises no warning elsewhere, when it holds %s', (_, files) => {
    expect(found(files)).toEqual(['unreadable-file']);
});

describe('a script in GBK', () => {
    const inGbk = (text) =>
        Buffer.from(text.replace('死亡', '\xcb\xc0\xcd\xf6').replace('复活', '\xb8\xb4\xbb\xee'), 'latin1');
    const texts = (code) =>
        catalogOf({ 'assets/a.ts': inGbk(IMPORTS + code) }).findings.map(({ severity, text }) => `${severity} ${text}`);
    const advice = expect.stringMatching(/^error .*save the file as UTF-8/);

    test('is an error where a name or the syntax holds such bytes', () => {
        expect(texts('NotifyCenter.notify("死亡");\nNotifyCenter.wait("复活");')).toEqual([advice, advice]);
        expect(texts('enum Ev { 死亡 }')).toEqual([advice]);
    });

    test('and changes nothing where only a comment or another text does', () => {
        expect(texts(`${ENDS} log("复活"); // 死亡`)).toEqual([]);
        expect(texts('const a = ; // 死亡')).toEqual([expect.stringContaining('Unexpected token')]);
    });
});

test('a large table or library that has nothing to do with messages is not parsed', () => {
    const broken = `export const rows = [${'{ "note": "post on (time)" },'.repeat(50_000)} ;`;
    const user = `${IMPORTS} import { rows } from './table'; NotifyCenter.post(rows[0].note); ${ENDS}`;
    expect(found({ 'assets/table.ts': broken, 'assets/lib.js': `x.on("a", f); ${broken}`, 'assets/a.ts': user })).toEqual([]);
});

test('a table of names is parsed once a name is taken from it', () => {
    const table = `export const Ev = { ${Array.from({ length: 10_000 }, (_, at) => `Name${at}: 'm${at}'`).join(', ')} };`;
    const user = `${IMPORTS} import { Ev } from './table'; NotifyCenter.post(Ev.Name7);`;
    expect(usesIn(catalogOf({ 'assets/table.ts': table, 'assets/a.ts': user }))).toEqual(['post m7']);
});

test('a long chain of wrappers is followed to its end', () => {
    const chain = Array.from({ length: 400 }, (_, at) => `function w${at + 1}(n) { w${at}(n); }`).join('\n');
    expect(usesIn(catalogOf({ 'assets/a.ts': `${IMPORTS} function w0(n) { NotifyCenter.notify(n); }\n${chain} w400('a');` })))
        .toEqual(['notify a']);
});

test.each([
    ['enum Ev { A = "a" } NotifyCenter.notify(Ev.B);', ['missing-member']],
    ['const Ev = { A: "a" }; director.emit(Ev.B);', ['missing-member']],
    ['class Ev { static A = "a"; } NotifyCenter.notify(Ev.B);', ['missing-member']],
    ['enum Ev { A = "a" } NotifyCenter.notify(Ev.B ?? Ev.A);', []],
    ['const Ev = { A: "a" }; Ev.B = "a"; NotifyCenter.notify(Ev.B);', []],
    ['const Ev = { A: "a" }; Object.assign(Ev, more); NotifyCenter.notify(Ev.B);', []],
    ['enum Ev { A = "x" } namespace Ev { export const B = "a"; } NotifyCenter.notify(Ev.B);', []],

    ['NotifyCenter.removeMsgListener("a", this.f.bind(this));', ['fresh-function bind']],
    ['director.on("a", f); director.emit("a"); director.off("a", () => f());', ['fresh-function function']],
    ['const kept = f.bind(this); NotifyCenter.removeMsgListener("a", kept);', []],
    ['NotifyCenter.removeMsgAllListeners("b");', ['never-added']],

    ['NotifyCenter.notify("a", 5);', ['payload-first send']],
    ['function f(coins: number) { NotifyCenter.post("a", coins); }', ['payload-first send']],
    ['NotifyCenter.notify("a", { coins: 5 });', ['payload-first send']],
    ['class A { f() { NotifyCenter.notify("a", 5, this); } }', ['payload-first send']],
    ['// notify-center-ignore never-sent\nNotifyCenter.wait(\n"b",\n);', []],
    ['// notify-center-ignore never-sent\nNotifyCenter.addListener("b", () => {\nNotifyCenter.wait("c");\n});', ['never-sent']],
    ['NotifyCenter.notify("a", "shop", 5); NotifyCenter.sendMsg("a", 5); NotifyCenter.notify("a", this);', []],
    ['NotifyCenter.addListener("a", (coins: number) => coins);', ['payload-first listener']],
    ['class A extends Component { @listen("a") f(coins: number) {} }', ['payload-first listener']],
    ['NotifyCenter.addListener("a", (who: string, coins: number) => 1); NotifyCenter.addListener("a", (x) => x);', []],

    ['class A extends Component { @listen("a") f = () => 1; }', ['dead-listen field']],
    ['class A extends Listener { @listen("a") f() {} }', ['dead-listen not-component']],
    ['import { Base } from "kit"; class A extends Base { @listen("a") f() {} }', []],
])('%s gives %j', (code, expected) => {
    expect(inScript(`${ENDS}\n${code}`)).toEqual(expected);
});

test.each([
    ['a-game', 'new Hud();', ['dead-listen import-cycle']],
    ['z-game', 'new Hud();', []],
    ['a-game', 'let hud: Hud;', []],
])('an import cycle leaves a name undefined only if its script is entered first: %s, %s', (game, use, expected) => {
    expect(found({
        [`assets/${game}.ts`]: `${IMPORTS} import { Hud } from './hud'; export const A = 'a'; function f() { ${use} ${ENDS} }`,
        'assets/hud.ts': componentScript('Hud', '@listen(A) show() {}', 'Component', `import { A } from './${game}';`),
    })).toEqual(expected);
});

describe('a component that never unsubscribes', () => {
    const manager = (check) => `export class B { static t = {}; static on(n, cb, target) { this.t[n].push({ cb, target }); }
        static off(n, cb) { delete this.t[n]; }
        static clearFor(target) { for (const n in this.t) this.t[n] = this.t[n].filter((e) => e.target !== target); }
        static emit(n) { for (const e of this.t[n]) if (${check}) e.cb.call(e.target); } } B.emit('a'); director.emit('a');`;
    const leaks = (members, check = 'e.cb', base = 'Component') =>
        found({
            'assets/hub.ts': `import { director } from 'cc'; ${manager(check)}`,
            'assets/base.ts': componentScript(
                'Base',
                'onDestroy() { B.clearFor(this); }',
                'Component',
                'import { B } from "./hub";',
            ),
            'assets/a.ts': componentScript(
                'A',
                members,
                base,
                'import { director } from "cc"; import { B } from "./hub"; import { Base } from "./base";',
            ),
        }).includes('never-removed');
    const ON = 'start() { B.on("a", this.f, this); }';

    test('is named where the bus keeps it', () => {
        expect(leaks(ON)).toBe(true);
        expect(leaks(`${ON} onDestroy() { this.node.off('b', this.f); this.unscheduleAllCallbacks(); }`)).toBe(true);
        expect(leaks('start() { director.on("a", () => this.f()); }')).toBe(true);
    });

    test.each([
        ['it does', [`${ON} onDestroy() { B.off('a', this.f); }`]],
        ['its base does', [ON, undefined, 'Base']],
        ['it keeps the result', ['start() { this.undo = B.on("a", this.f, this); }']],
        ['it outlives the scene', [`${ON} onLoad() { director.addPersistRootNode(this.node); }`]],
        ['it is handed to a helper at its end', [`${ON} onDestroy() { tidy(this); }`]],
        ['it is added to a persistent node', [`${ON} } director.addPersistRootNode(n); n.addComponent(A); class Other {`]],
        ['the manager checks its targets', [ON, 'e.target.isValid']],
        ['the engine has its target', ['start() { director.on("a", this.f, this); }']],
        ['the bus is a node', ['start() { this.node.on("a", () => this.f()); }']],
    ])('but not when %s', (_, args) => {
        expect(leaks(...args)).toBe(false);
    });
});
