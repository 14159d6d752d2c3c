import { catalogOf, entryOf, follow, IMPORTS, usesIn } from './project';

const CONFIG = 'notify-center.config.json';
const script = (code) => `${IMPORTS}\n${code}`;
const withConfig = (config, files = {}) =>
    catalogOf({ ...files, [CONFIG]: typeof config === 'string' ? config : JSON.stringify(config) });
const found = ({ findings }) => findings.map(({ path, severity, code }) => `${path} ${severity} ${code}`);

const LOOSE_ENDS = { 'assets/a.ts': script('NotifyCenter.notify("net.ping"); NotifyCenter.wait(1000);') };

test('a rule is turned off, or given another level', () => {
    expect(found(withConfig({ rules: { 'never-heard': 'off', 'never-sent': 'error' } }, LOOSE_ENDS)))
        .toEqual(['assets/a.ts error never-sent']);
});

test('comments, trailing commas, a BOM and CRLF are fine, and so is a file with no settings', () => {
    const text = '\uFEFF{\r\n// 太吵\r\n"rules": { "never-heard": "off", "never-sent": "off", },\r\n}';
    expect(found(withConfig(text, LOOSE_ENDS))).toEqual([]);
    expect(found(withConfig('// nothing yet', LOOSE_ENDS))).toHaveLength(2);
});

test.each(['assets/旧 (copy)/**', 'assets/旧 (copy)', './assets/旧 (copy)/', '旧*'])('%s is read, and not reported', (pattern) => {
    const catalog = withConfig({ ignore: [pattern] }, {
        'assets/旧 (copy)/deep/a.ts': script('NotifyCenter.notify("used"); NotifyCenter.notify("unused");'),
        'assets/旧 (copy)/b.scene': '',
        'assets/game.ts': script('NotifyCenter.wait("used"); NotifyCenter.wait("missing");'),
    });
    expect(catalog.findings).toMatchObject([{ path: 'assets/game.ts', msg: 'missing' }]);
    expect(catalog.unreadable).toMatchObject([{ path: 'assets/旧 (copy)/b.scene' }]);
});

test('a missed bus is not reported while only ignored files use it', () => {
    const vendor = { 'assets/vendor/a.ts': 'export const hub = native(); hub.on("a", () => 1); hub.emit("a");' };
    const game = { 'assets/z.ts': 'import { hub } from "./vendor/a"; hub.emit("b");' };
    const missedIn = (files) => withConfig({ ignore: ['assets/vendor'] }, files).missed;
    expect(missedIn(vendor)).toEqual([]);
    expect(missedIn({ ...vendor, ...game })).toMatchObject([{ name: 'hub', calls: 3 }]);
});

test('external names, numbers and patterns need no other end', () => {
    const catalog = withConfig('{ "external": [\n"net.*",\n1000] }', LOOSE_ENDS);
    expect(found(catalog)).toEqual([]);
    expect(entryOf(catalog, '1000')).toMatchObject({ external: true, declarations: [{ path: CONFIG, line: 3 }] });
});

describe('a declared bus', () => {
    const VENDOR = 'export class Crier { yell(a, b) { native(a, b); } hark(a) { native(a); } }\n'
        + 'export const crier = new Crier();\nexport const events = native();';
    const FILES = {
        'assets/vendor.ts': VENDOR,
        'assets/game.ts': 'import { crier, events } from "./vendor"; crier.yell(0, "a"); crier.hark("b"); events.publish("c");',
    };
    const CRIER = { file: 'assets/vendor.ts', name: 'Crier', send: ['yell:2'], listen: ['hark'] };

    test('may be a class with verbs of its own, or a constant with the usual ones', () => {
        expect(usesIn(withConfig({ buses: [CRIER, { file: './assets/vendor.ts', name: 'events' }] }, FILES)))
            .toEqual(['hark b', 'publish c', 'yell a']);
    });

    test('may be in a library that is otherwise never parsed', () => {
        const files = { 'assets/lib.min.js': VENDOR, 'assets/game.ts': 'import { crier } from "./lib.min.js"; crier.hark("b");' };
        expect(usesIn(withConfig({ buses: [{ ...CRIER, file: 'assets/lib.min.js' }] }, files))).toEqual(['hark b']);
    });

    test('may be declared to be none', () => {
        const files = { 'assets/a.ts': 'import { EventTarget } from "cc"; const jobs = new EventTarget(); jobs.emit("a");' };
        expect(usesIn(withConfig({ buses: [{ file: 'assets/a.ts', name: 'jobs', bus: false }] }, files))).toEqual([]);
    });

    test('is reported for as long as its script lacks it', () => {
        const project = follow({ ...FILES, [CONFIG]: JSON.stringify({ buses: [CRIER] }) });
        const faults = () => project.catalog.findings.filter(({ path }) => path === CONFIG).map(({ text }) => text);
        project.write('assets/vendor.ts', VENDOR.replaceAll('Crier', 'Herald'));
        expect(faults()).toEqual(['buses[0].name is not a class, constant or field of assets/vendor.ts: Crier']);
        project.delete('assets/vendor.ts');
        expect(faults()).toEqual(['buses[0].file is not a script of the project: assets/vendor.ts']);
        project.write('assets/vendor.ts', VENDOR);
        expect(faults()).toEqual([]);
    });
});

test.each([
    ['{\n"rule": {} }', 2, 'rule is not a setting; did you mean "rules"?'],
    ['{ "exclude": [] }', 1, 'exclude is not a setting; use one of $schema, rules, ignore, external, buses'],
    ['{ "rules": {\n\n"never-herd": "off" } }', 3, 'rules.never-herd is not a rule; did you mean "never-heard"?'],
    ['{ "rules": { "never-heard": "warn" } }', 1, 'rules.never-heard must be "off", "warning" or "error", not "warn"'],
    ['{ "rules": true }', 1, 'rules must be an object, not true'],
    ['{ "ignore": "assets" }', 1, 'ignore must be a list in [ ], not "assets"'],
    ['{ "ignore": ["a", "assets\\\\vendor"] }', 1, 'ignore[1] must be a path from the project\'s folder, written with /'],
    ['{ "ignore": ["db://assets/vendor"] }', 1, 'ignore[0] must be a path from the project\'s folder'],
    ['{ "external": ["net*"] }', 1, 'external[0] must be a message\'s name, a number, or a pattern such as "net.*", not "net*"'],
    ['{ "buses": [\n{ "name": "A" }] }', 2, 'buses[0].file is missing'],
    ['{ "buses": [{ "file": "a", "name": "A", "send": ["a b"] }] }', 1, 'buses[0].send[0] must be a method\'s name'],
    ['{ "rules": {}\n"ignore": [] }', 2, 'it is not valid JSON (comma expected)'],
    ['[]', 1, 'the file must hold an object'],
])('%j is refused by name, and the defaults hold', (text, line, cause) => {
    const { findings } = withConfig(text, LOOSE_ENDS);
    expect(findings).toHaveLength(3);
    expect(findings[2]).toMatchObject({ path: CONFIG, line, severity: 'error', text: expect.stringContaining(cause) });
});

test('what another extension sends needs no listener, unless the game seems to want it', () => {
    const { findings } = catalogOf({
        'extensions/kit/package.json': '{ "name": "kit", "contributions": { "asset-db": { "mount": { "path": "./assets" } } } }',
        'extensions/kit/assets/kit.ts': script('for (const m of ["offered", "resized", "paused"]) NotifyCenter.notify(m);'),
        'assets/game.ts': script('import { director } from "cc"; director.on("paused", f); NotifyCenter.wait("resised");'
            + 'NotifyCenter.notify("own");'),
    });
    expect(findings.filter(({ code }) => code === 'never-heard').map(({ msg }) => msg)).toEqual(['own', 'paused', 'resized']);
});
