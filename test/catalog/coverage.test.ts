import { coverageLines } from '../../extensions/notify-center/src/cli/summary';
import { catalogOf, follow, Followed } from './project';
import { codes, scripts, traffic } from './traffic';

const read = (texts) => catalogOf(scripts(texts));

describe('an object that is used like a bus', () => {
    const HUB = 'export class Hub { static on(name, fn) { native.keep(name, fn); } static fire(name) { native.run(name); } }';
    const user = 'import { Hub } from "./hub";\nHub.on("saved", f);\nHub.fire("saved"); Hub.fire("savde");';

    test('is listed with the comment that declares it, and that comment works', () => {
        const project = follow(scripts({ hub: HUB, user }));
        expect(coverageLines(project.catalog)).toEqual([
            'Not checked: Hub is used like a bus in 3 calls, such as assets/user.ts:2.',
            '  If it is one, put /** @bus send=fire listen=on */ above assets/hub.ts:1. If not, put /** @not-a-bus */ there.',
        ]);
        for (const [tag, expected] of [[project.catalog.missed[0].tag, ['never-heard savde']], ['/** @not-a-bus */', []]]) {
            project.write('assets/hub.ts', `${tag}\n${HUB}`);
            expect([project.catalog.missed, codes(project.catalog)]).toEqual([[], expected]);
            expect(project.catalog).toEqual(new Followed(project.folder).catalog);
        }
    });

    test.each([
        ['/** @bus */', ['bus listen a', 'bus send a']],
        ['/** @not-a-bus */', []],
    ])('needs no edit where it is called, if it comes from outside: %s', (tag, expected) => {
        const imports = 'import { fw } from "db://absent/fw";\n';
        const project = follow(scripts({ game: `${imports}fw.message.on("a", f); fw.message.emit("a");` }));
        expect(project.catalog.missed).toHaveLength(1);
        project.write('assets/tags.ts', `${imports}${tag} const bus = fw.message;`);
        expect([project.catalog.missed, traffic(project.catalog)]).toEqual([[], expected]);
    });

    test.each([
        ['a global', 'fw.message.on("a", f); fw.message.dispatchEvent("a");', { name: 'fw.message', declaration: undefined }],
        ['a package\'s object', 'import { open } from "kit";\nconst hub = open(); hub.on("a", f); hub.emit("a");',
            { declaration: { line: 2 } }],
        ['a table that nothing is seen to call', `export class Net { static all = {};
            static when(op: number, fn: Function) { this.all[op] = fn; } } enum Op { A, B, C }
            Net.when(Op.A, f); Net.when(Op.B, f); Net.when(Op.C, f);`, { tag: '/** @bus listen=when */' }],
    ])('may be %s', (_, code, expected) => {
        expect(read({ code }).missed).toMatchObject([expected]);
    });

    test.each([
        'import { room } from "net"; room.onMessage("move", f); room.send("move");',
        'window.addEventListener("a", f); window.addEventListener("b", f); window.addEventListener("c", f);',
        `class Kit { static register(id, make) {} } enum Id { A, B, C }
            Kit.register(Id.A, f); Kit.register(Id.B, f); Kit.register(Id.C, f);`,
    ])('is not seen in %s', (code) => {
        expect(read({ code }).missed).toEqual([]);
    });
});

describe('withheld warnings', () => {
    const bus = 'import { EventTarget } from "cc"; export const bus = new EventTarget();'
        + 'bus.on("a", f); bus.on("b", f); bus.emit("c");';
    const readWith = (code) => read({ bus, other: `import { Component } from "cc"; import { bus } from "./bus";\n${code}` });

    test('are counted, with the lines that are responsible', () => {
        const catalog = readWith('bus.emit(pick());\npick().on("c", f);');
        expect(catalog.findings).toEqual([]);
        expect(coverageLines(catalog)).toEqual([
            '3 warnings withheld, because the other end may be at:',
            '  assets/other.ts:2 (2 warnings)',
            '  assets/other.ts:3 (1 warning)',
        ]);
    });

    test('do not count one that a comment silences', () => {
        expect(readWith('bus.emit(pick()); bus.on("d", f); // notify-center-ignore never-sent').withheld).toHaveLength(2);
    });

    test.each([
        'class View extends Component { hear(name, fn) { bus.on(name, fn, this); } }',
        'export function tell(name) { bus.emit(name); }',
        'export class Tools { static tell(name) { bus.emit(name); } }',
    ])('do not come of a helper that nothing calls: %s', (code) => {
        const catalog = readWith(code);
        expect([catalog.withheld, traffic(catalog).length, catalog.findings.length]).toEqual([[], 3, 3]);
    });

    test.each([
        'connect({ onMessage: (name) => bus.emit(name) });',
        'socket.onmessage = (name) => bus.emit(name);',
        'class Bridge { static fromJava(name) { bus.emit(name); } } window.Bridge = Bridge;',
        'class Player implements Callbacks { onFrame(name) { bus.emit(name); } }',
    ])('do come of what is called from outside: %s', (code) => {
        expect(readWith(code).withheld.map(({ msg }) => msg)).toEqual(['a', 'b']);
    });
});
