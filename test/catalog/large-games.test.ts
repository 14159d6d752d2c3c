import { displayName } from '../../extensions/notify-center/src/catalog/lookup';
import { catalogOf, entryOf, follow, Followed, IMPORTS } from './project';
import { codes, scripts, traffic } from './traffic';

const read = (texts) => catalogOf(scripts(texts));
const BUS = 'import { Component, EventTarget } from "cc"; export const bus = new EventTarget();\n';

describe('a generated protobuf enum', () => {
    const SCRIPT = `$root.wire = (function() { var wire = {};
        wire.Op = (function() { var valuesById = {}, values = Object.create(valuesById);
            values[valuesById[7] = "Hello"] = 7; values[valuesById[-1] = "Bye"] = -1; return values; })();
        wire.Chat = (function() { function Chat() {}
            Chat.Op = (function() { var valuesById = {}, values = Object.create(valuesById);
                values[valuesById[9] = "Hello"] = 9; return values; })(); return Chat; })(); return wire; })();`;
    const TYPINGS = `import * as $protobuf from "protobufjs";\nexport namespace wire {
        /** Op enum. { */ enum Op { Hello = 7, Bye = -1 } interface IChat { text?: { a: 1 } }
        namespace Chat { enum Op { Hello = 9 } } }`;

    test.each([
        ['its script', { 'pb.js': SCRIPT }, 'import { wire } from "./pb.js";'],
        ['its script\'s default export', { 'pb.js': SCRIPT }, 'import pb from "./pb.js"; const { wire } = pb;'],
        ['its script as a plugin', { 'pb.js': SCRIPT }, ''],
        ['a script of megabytes', { 'pb.js': `${SCRIPT}\n${'var filler = 1;\n'.repeat(80000)}` },
            'import { wire } from "./pb.js";'],
        ['the typings of a minified script', { 'pb.js': 'var a=1', 'pb.d.ts': TYPINGS }, 'import { wire } from "./pb.js";'],
        ['typings with a BOM and CRLF', { 'pb.d.ts': `\ufeff${TYPINGS.replace(/\n/g, '\r\n')}` }, 'import { wire } from "./pb";'],
        ['global typings', { 'pb.d.ts': TYPINGS.replace('export', 'declare') }, ''],
    ])('is read from %s', (_, files, imports) => {
        const user = `${BUS}${imports} bus.on(wire.Op.Hello, f); bus.emit(wire.Op.Bye); bus.emit(wire.Chat.Op.Hello);`;
        const catalog = read({ ...files, user });
        expect(traffic(catalog)).toEqual(['bus listen 7', 'bus send -1', 'bus send 9']);
        expect(entryOf(catalog, '7')).toMatchObject({ aliases: ['Op.Hello'], declarations: [{ line: 3 }] });
    });
});

describe('a game\'s own decorator', () => {
    test.each([
        ['subscribes as the component loads', `export const hears = (name) => (proto, key) => { const { onLoad } = proto;
            proto.onLoad = function () { bus.on(name, this[key], this); onLoad?.call(this); }; }; export class Base {}`],
        ['files a record on the prototype', `export function hears(name) {
            return (proto, key) => { (proto.wires ??= []).push({ key, name }); }; }
            export class Base { onLoad() { for (const wire of this.wires ?? []) bus.on(wire.name, this[wire.key], this); } }`],
        ['files pairs in a map', `const filed = new WeakMap();
            export function hears(...names) { return function (proto, key) {
                for (const name of names) filed.get(proto).push([key, name]); }; }
            export class Base { onLoad() {
                filed.get(Object.getPrototypeOf(this)).forEach(([key, name]) => bus.on(name, this[key], this)); } }`],
        ['files metadata', `export const hears = (name) => (proto, key) => {
                const list = Reflect.getMetadata('wires', proto) || [];
                list.push({ name, key }); Reflect.defineMetadata('wires', list, proto); };
            export class Base { onLoad() { const list = Reflect.getMetadata('wires', this);
                for (let at = 0; at < list.length; at++) bus.on(list[at].name, this[list[at].key], this); } }`],
    ])('is a subscription when it %s', (_, framework) => {
        const door = 'import { Base, bus, hears } from "./base";\nclass Door extends Base {\n'
            + '@hears("knock") open() {} }\nbus.emit("ring");';
        const catalog = read({ base: BUS + framework, door });
        expect(traffic(catalog)).toEqual(['bus listen knock', 'bus send ring']);
        expect(entryOf(catalog, 'knock').listeners).toMatchObject([{ path: 'assets/door.ts', line: 3, owner: 'Door.open' }]);
        expect(codes(catalog)).toEqual(['never-heard ring', 'never-sent knock']);
    });

    test('is none when nothing subscribes to what it files', () => {
        const base = `${BUS}export const child = (path) => (proto, key) => { proto.paths.push({ path, key }); };`;
        expect(traffic(read({ base, door: 'import { child } from "./base"; class Door { @child("a/b") knob; }' }))).toEqual([]);
    });
});

describe('the names that a subclass lists for its base', () => {
    const base = `${BUS}export class View extends Component { topics() { return []; }
        onLoad() { for (const [name, fn] of this.topics()) bus.on(name, fn, this); }
        onDestroy() { for (const [name, fn] of this.topics()) bus.off(name, fn, this); } }`;
    const shop = (list) => `import { View } from "./base"; export class Shop extends View { topics() {\nreturn ${list}; } }
        class Stranger { topics() { return [['other', f]]; } }`;

    test('are its subscriptions, as they are edited', () => {
        const project = follow(scripts({ base, shop: shop('[["a", f]]') }));
        expect(entryOf(project.catalog, 'a').listeners)
            .toMatchObject([{ path: 'assets/shop.ts', line: 2, owner: 'Shop.topics' }]);
        for (const [path, text, expected] of [
            ['shop', shop('[...super.topics(), ["b", f]].concat([["c", f]])'), ['bus listen b', 'bus listen c']],
            ['shop', shop('[["a", f], ...more()]'), ['bus listen ?', 'bus listen a']],
            ['base', base.replace('bus.on', 'log'), []],
        ]) {
            project.write(`assets/${path}.ts`, text);
            expect(traffic(project.catalog)).toEqual(expected);
            expect(project.catalog).toEqual(new Followed(project.folder).catalog);
        }
    });
});

describe('PureMVC', () => {
    const GAME = `class Lobby extends Mediator { listNotificationInterests() { return ['joined', 'left']; }
            tap() { this.sendNotification('login'); } }
        class App extends Facade { start() { this.registerCommand('login', Login); this.sendNotification('joined'); } }`;
    const SOURCE = `class View { all = {};
            registerMediator(m) { for (const n of m.listNotificationInterests()) this.registerObserver(n, m.hear); }
            retrieveMediator() {} registerObserver(n, fn) { this.all[n].push(fn); }
            notifyObservers(note) { this.all[note.name][0](note); } }
        export class Facade { view = new View(); registerMediator(m) { this.view.registerMediator(m); }
            registerCommand(name, type) { this.view.registerObserver(name, () => new type()); }
            sendNotification(name) { this.view.notifyObservers({ name }); } }
        export class Mediator { facade: Facade; listNotificationInterests() { return []; }
            sendNotification(name) { this.facade.sendNotification(name); } }`;

    test.each([
        ['a package', { game: `import { Facade, Mediator } from '@puremvc/standard'; ${GAME}` }],
        ['a plugin', { game: `const { Facade, Mediator } = puremvc; ${GAME}` }],
        ['source', { mvc: SOURCE, game: `import { Facade, Mediator } from './mvc'; ${GAME}` }],
    ])('is one bus, as %s', (_, texts) => {
        const catalog = read(texts);
        expect(traffic(catalog).map((use) => use.replace('PureMVC ', '')))
            .toEqual(['listen joined', 'listen left', 'listen login', 'send joined', 'send login']);
        expect(codes(catalog)).toEqual(['never-sent left']);
    });

    test('is not seen in a game that only has one of its words', () => {
        expect(traffic(read({ game: 'phone.sendNotification("energy is full");' }))).toEqual([]);
    });
});

test.each([
    ['import mitt from "mitt"; export const B = mitt<Events>();', 'on', 'emit', 'B'],
    ['import { EventEmitter } from "eventemitter3"; export const B = new EventEmitter();', 'addListener', 'emit', 'B'],
    ['import EE from "eventemitter3/index.js"; class Hub extends EE.EventEmitter {} export const B = new Hub();',
        'once', 'emit', 'B'],
    ['export { default as B } from "pubsub-js";', 'subscribe', 'publish', 'pubsub-js'],
])('an emitter from a package is a bus: %s', (hub, listens, sends, name) => {
    expect(traffic(read({ hub, user: `import { B } from './hub'; B.${listens}('a', f); B.${sends}('a');` })))
        .toEqual([`${name} listen a`, `${name} send a`]);
});

test('a bus is found on a global that no script is seen to make', () => {
    expect(traffic(read({ hub: `${BUS}fw.events = bus;`, user: 'fw.events.emit("a");' }))).toEqual(['bus send a']);
});

test('a name that is built from a constant is shown with it', () => {
    const catalog = read({ a: `${BUS}enum Ui { Opened, Closed }
        const tell = (id) => bus.emit(\`ui_\${id}\`); tell(Ui.Closed);` });
    expect(catalog.findings).toMatchObject([{ msg: 'ui_1', text: '"ui_1" (Ui.Closed) is sent but never heard on bus' }]);
    expect(displayName('ui_1', entryOf(catalog, 'ui_1'))).toBe('Ui.Closed');
});

test('a name from an import that its script does not export is an error', () => {
    const catalog = read({ names: 'export enum Topics { A }', a: `${BUS}import { Topic } from './names'; bus.emit(Topic.A);` });
    expect(catalog.findings).toMatchObject([{ code: 'missing-member', suggestion: 'Topics' }]);
});

describe('emitters that share a bus', () => {
    const readWith = (code) => read({ a: `${IMPORTS} import { MsgEmitter } from 'db://notify-center/index';
        const wolf = new MsgEmitter(NotifyCenter), bear = new MsgEmitter(NotifyCenter); ${code}` });

    test.each([
        ['wolf.emit("hit"); bear.on("hit", f);', ['never-heard hit', 'never-sent hit']],
        ['wolf.emit("hit"); wolf.on("hit", f); bear.on("hit", f);', ['never-sent hit']],
        ['wolf.emit("hit"); NotifyCenter.addListener("hit", f);', []],
        ['wolf.emit("foe.hit"); bear.emit("foe.hit"); bear.on("foe.hit", f); NotifyCenter.addListener("foe.*", f);', []],
        ['NotifyCenter.notify("hit"); wolf.on("hit", f); bear.on("hit", f);', []],
    ])('hear it and themselves, and not each other: %s', (code, expected) => {
        expect(codes(readWith(code))).toEqual(expected);
    });
});

test('registMsg is credited to the component that it is called on', () => {
    const catalog = read({ a: `${IMPORTS} class Radar extends Component { beacon: MsgListener;
        onLoad() { this.beacon.registMsg('ping'); } }` });
    expect(entryOf(catalog, 'ping').listeners).toMatchObject([{ classes: ['MsgListener'], owner: 'Radar.onLoad' }]);
});
