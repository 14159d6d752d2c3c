import fc from 'fast-check';
import fs from 'fs';
import { join } from 'path';
import { planRename } from '../../../extensions/notify-center/src/catalog/rename/plan';
import {
    binding, component, handler, instance, listener, node, prefabText, sceneText, sender,
} from '../../../tools/bench/catalog/saved-assets';
import { bytesIn, classIdAt, componentScript, Followed, IMPORTS, makeProject, uuidOf } from '../project';
import { linesOf, plan } from './games';

const PANEL = { uuid: uuidOf('assets/panel.prefab'), root: 'Panel' };
const TARGETS = 'import { EventTarget } from "cc"; const ui = new EventTarget();';
/** 死亡, as Chinese Windows saves it. */
const GBK = Buffer.from([0xcb, 0xc0, 0xcd, 0xf6]);

const script = (...lines) => [IMPORTS, ...lines].join('\n');

function rename(folder, from, to) {
    const { files, refusals, risks } = planRename(new Followed(folder).indexer, { from, to });
    expect(refusals).toBeUndefined();
    for (const { path, after } of files) fs.writeFileSync(join(folder, path), after);
    return linesOf(risks);
}

const SAVINGS = [
    (text) => text,
    (text) => `\ufeff${text.replace(/\n/g, '\r\n')}`,
    (text) => text.replace(/\n\s*/g, ' '),
];

function everyForm(save) {
    const withGbk = (text) => Buffer.concat([Buffer.from('/* 金 '), GBK, Buffer.from(` */ ${text} // `), GBK]);
    return {
        'assets/names.ts': save('export enum Ev {\n Open = "shop.open",\n Shut = "shop.shut",\n}\n'
            + 'export const SAME = `shop.open`;'),
        'assets/types.ts': save('declare module "db://notify-center/index" {\n interface Messages { \'shop.open\': void }\n}'),
        'assets/a.ts': save(script(
            'import { Ev, SAME } from "./names"; const open = (name) => NotifyCenter.post(name);',
            'function f() {}',
            'NotifyCenter.notify(Ev.Open); NotifyCenter.wait(SAME); open(\'shop.open\'); open(Ev.Shut);',
            'NotifyCenter.addListener(x ? \'shop.open\' : "shop.shut", f); NotifyCenter.removeMsgListener("shop.open", f);',
        )),
        'assets/gbk.ts': withGbk(`${IMPORTS} NotifyCenter.notify('shop.open');`),
        'assets/panel.prefab': save(prefabText(node('Panel', [listener([binding('shop.shut')]), sender(' shop.open ')]))),
        'assets/a.scene': save(sceneText([
            node('Shop', [listener([binding('shop.open'), binding('shop.shut')])]),
            instance('A', PANEL, { overrides: [[['Panel/0'], 'bindings.0.msg', 'shop.open']] }),
            instance('B', PANEL, {
                overrides: [[['Panel/0'], 'bindings', [binding('shop.open')]], [['Panel/1'], 'msg', 'shop.open']],
            }),
        ])),
    };
}

test('there and back gives the same bytes, and in between the same catalog under the new name', () => {
    const pieces = ['a', '.', '\'', '"', '`', '\\', '${', '}', '\n', ' ', '*/', '$&', '死', '😀', '\u2028', '\ufffd', '7', '\\"'];
    const names = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 })
        .map((parts) => parts.join('').trim()).filter(Boolean);
    const placesOf = ({ messages }, from, to) =>
        Object.fromEntries(messages.map(({ name, ...entry }) => [name === from ? to : name, entry]));
    fc.assert(fc.property(names, fc.constantFrom(...SAVINGS), (name, save) => {
        const folder = makeProject(everyForm(save));
        const bytes = bytesIn(folder);
        const before = new Followed(folder).catalog;
        rename(folder, 'shop.open', name);
        const after = new Followed(folder).catalog;
        expect(placesOf(after)).toEqual(placesOf(before, 'shop.open', name));
        expect(after.findings).toEqual(before.findings);
        rename(folder, name, 'shop.open');
        expect(bytesIn(folder)).toEqual(bytes);
    }), { seed: 5, numRuns: 30 });
});

test('only the name changes, in each file', () => {
    const files = everyForm(SAVINGS[1]);
    const folder = makeProject(files);
    expect(rename(folder, 'shop.open', 'store.show')).toEqual([]);
    for (const [path, contents] of Object.entries(files)) {
        const expected = Buffer.from(contents).toString('latin1').replace(/shop\.open/g, 'store.show');
        expect(fs.readFileSync(join(folder, path), 'latin1')).toBe(expected);
    }
});

test.each([
    ['// @external-messages x, old, y', 'old', 'a.b', '// @external-messages x, a.b, y'],
    ['declare module "db://notify-center/index" { interface Messages { old: 1 } }', 'old', 'fresh', '{ fresh: 1 }'],
    ['declare module "db://notify-center/index" { interface Messages { old: 1 } }', 'old', 'a.b', '{ \'a.b\': 1 }'],
    ['enum Op { A = 1, B = 2 } NotifyCenter.notify(Op.A);', '1', '30', 'A = 30, B = 2'],
    ['enum Op { A = 1000, B, C } NotifyCenter.notify(Op.A);', '1000', '5', 'A = 5, B = 1001, C }'],
    ['NotifyCenter.notify(0x0A);', '10', '255', '(0xFF)'],
    ['NotifyCenter.notify(1);', '1', 'jump', '(\'jump\')'],
    ['NotifyCenter.notify("jump");', 'jump', '1', '("1")'],
    ['NotifyCenter.wait("a.*");', 'a.*', 'b.*', '("b.*")'],
])('%s', (line, from, to, expected) => {
    expect(plan({ 'assets/a.ts': script(line) }, from, to).files.map(({ after }) => String(after)))
        .toEqual([expect.stringContaining(expected)]);
});

test('--bus picks one of the buses that have the name', () => {
    const files = { 'assets/a.ts': script(TARGETS, 'ui.emit("a");', 'NotifyCenter.notify("a");', 'NotifyCenter.notify("b");') };
    expect(linesOf(plan(files, 'a', 'c').refusals)).toEqual(['"a" is on several buses; choose one with --bus: NotifyCenter, ui']);
    expect(linesOf(plan(files, 'a', 'c', 'net').refusals)).toEqual([expect.stringContaining('not on a bus named "net"')]);
    expect(plan(files, 'a', 'b', 'ui')).toMatchObject({ edits: [{ place: { line: 3 }, after: '"b"' }], risks: [] });
});

test.each([
    ['NotifyCenter.notify("olt");', 'x', 'no message is named "old"; did you mean "olt"?'],
    ['NotifyCenter.notify("old"); NotifyCenter.wait("x");', 'x', '"x" is taken'],
    ['NotifyCenter.notify("old");', 'old', '"old" is taken'],
    ['NotifyCenter.notify("old");', '', 'is empty'],
    ['NotifyCenter.notify("old");', 'x ', 'ends with a space'],
    ['NotifyCenter.notify("old");', 'x.*', '"x.*" is a pattern'],
    ['const O = "o"; NotifyCenter.notify(`${O}ld`);', 'x', 'built from parts'],
    [`${TARGETS} const N = "old"; NotifyCenter.notify(N); ui.emit(N); ui.emit("x");`, 'x', '"x" is taken'],
    ['NotifyCenter.notify("old"); // @external-messages old', 'x y', 'cannot be written here'],
    ['NotifyCenter.notify("old"); /* @external-messages old */', 'x*/y', 'cannot be written here'],
])('%s is not renamed to "%s", even by force', (line, to, reason) => {
    const { refusals } = plan({ 'assets/a.ts': script(line) }, 'old', to, 'NotifyCenter');
    expect(linesOf(refusals)).toContainEqual(expect.stringContaining(reason));
});

test('a name that the engine defines is not renamed', () => {
    const text = script('import { Input } from "cc"; NotifyCenter.notify(Input.EventType.TOUCH_END);');
    const { refusals } = plan({ 'assets/a.ts': text }, 'touch-end', 'x');
    expect(linesOf(refusals)).toEqual(['no text spells the name out', expect.stringContaining('one of the engine\'s constants')]);
});

test.each([
    ['b.ts', 'unrelated('],
    ['b.ts', Buffer.from('send("old");', 'utf16le')],
    ['b.scene', '[{ "msg": "other"'],
    ['b.d.ts', 'declare const old: "old" `'],
])('an unreadable %s stops a rename, even by force: %#', (name, text) => {
    const files = { 'assets/a.ts': script('NotifyCenter.notify("old");'), [`assets/${name}`]: text };
    expect(linesOf(plan(files).refusals)).toEqual([expect.stringMatching(`^assets/${name}:1 cannot be read`)]);
});

test('each risk comes with its place', () => {
    const scene = sceneText([node('A', [component(classIdAt('assets/door.ts'), { sends: 'shop.open' })])]);
    expect(linesOf(plan({
        'assets/a.ts': script(
            'NotifyCenter.notify("shop.open"); NotifyCenter.notify(packet());',
            'NotifyCenter.wait("shop.*"); NotifyCenter.wait("*");',
            'NotifyCenter.wait("ui.*");',
            'if (heard === "shop.open") {}',
            '// @external-messages shop.*',
        ),
        'assets/door.ts': componentScript('Door'),
        'assets/a.scene': JSON.stringify(JSON.parse(scene)),
    }, 'shop.open', 'ui.shop').risks)).toEqual([
        'assets/a.scene:1 the same text is here, and would stay',
        'assets/a.ts:2 notify has a computed name, which could be this one: packet()',
        'assets/a.ts:3 "shop.*" would stop matching "ui.shop"',
        'assets/a.ts:4 "ui.*" would start matching "ui.shop"',
        'assets/a.ts:5 the same text is here, and would stay: heard === "shop.open"',
        'assets/a.ts:6 the name is external, so its other end would keep the old name',
    ]);
});

test.each([
    ['1000', '2000', 'the name is a number'],
    ['old', '7', 'the new name is a number'],
    ['net.login', 'login', 'the name is external'],
    ['old', 'net.fresh', 'the new name is external'],
])('%s to %s: %s', (from, to, reason) => {
    const files = {
        'assets/a.ts': script(TARGETS, 'ui.emit(1000); ui.emit("old"); ui.emit("net.login");'),
        'notify-center.config.json': '{ "external": ["net.*"] }',
    };
    expect(linesOf(plan(files, from, to).risks)).toEqual([expect.stringContaining(reason)]);
});

test('a folder that the config ignores still counts', () => {
    const files = {
        'assets/a.ts': script('NotifyCenter.notify("old");'),
        'assets/vendor/b.ts': 'export const cmd = "old";',
        'notify-center.config.json': '{ "ignore": ["assets/vendor/**"] }',
    };
    expect(linesOf(plan(files).risks)).toEqual([expect.stringContaining('assets/vendor/b.ts:1')]);
    expect(linesOf(plan({ ...files, 'assets/vendor/b.ts': 'oops(' }).refusals))
        .toEqual([expect.stringContaining('cannot be read')]);
});

test.each([
    ['assets/hit.anim', '[{ "_events": [{ "func": "send", "params": ["old"] }] }]', true],
    ['assets/hit.anim', '[{ "_events": [{ "func": "old", "params": [] }] }]', false],
    ['assets/hero.fbx.meta', '{ "userData": { "events": [{ "params": ["old"] }] } }', true],
    ['assets/quests.json', '{ "1": { "waitsFor": "old" } }', true],
    ['assets/quests.json', '{ "old": 1 }', true],
    ['assets/quests.json', '{ "text": "an old man", "then": "older", "next": "old.man" }', false],
    ['assets/任务 表.csv', '\ufeffid;event\r\n1;old\r\n', true],
    ['assets/quests.csv', 'id,event\n1,older\n', false],
    ['assets/quests.txt', Buffer.from('1\told\r\n', 'utf16le'), true],
    ['assets/map.tmx', '<property name="event" value="old"/>', true],
    ['assets/script.txt', 'emit old', true],
    ['assets/sdk.min.js', 'function a(b){b.emit("old")}', true],
    ['assets/sdk.min.js', 'function a(old){old()}', false],
    ['build-templates/web-mobile/index.html', '<script>cc.director.emit(\'old\')</script>', true],
])('%s with %s', (path, contents, isRisk) => {
    const { risks } = plan({ 'assets/a.ts': script('NotifyCenter.notify("old");'), [path]: contents });
    expect(risks.map(({ place }) => place.path)).toEqual(isRisk ? [path] : []);
});

test.each([
    ['escaped', '["\\u6b7b\\u4ea1"]'],
    ['in another encoding', Buffer.concat([Buffer.from('1,'), GBK])],
])('a name in another script is found in a table where it is %s', (_how, contents) => {
    const { risks } = plan({ 'assets/a.ts': script('NotifyCenter.notify("死亡");'), 'assets/t.json': contents }, '死亡');
    expect(risks.map(({ place }) => place.path)).toEqual(['assets/t.json']);
});

test.each([
    ['hit(data, custom) { out(data); }', []],
    ['hit(data, custom, msg) { if (msg === "old") out(data); }', []],
    ['hit(data, custom, msg) { out(msg); }', [expect.stringContaining('out(msg)')]],
])('a saved handler %s', (method, risks) => {
    const heard = binding('old', handler(null, classIdAt('assets/door.ts'), 'hit'));
    const files = {
        'assets/door.ts': componentScript('Door', method),
        'assets/a.scene': sceneText([node('Door', [component(classIdAt('assets/door.ts')), listener([heard])])]),
    };
    expect(linesOf(plan(files).risks)).toEqual(risks);
});
