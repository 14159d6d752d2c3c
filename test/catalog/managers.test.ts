import { parseSync, traverse } from '@babel/core';
import fc from 'fast-check';
import { IMPOSTORS, MANAGERS } from './manager-samples';
import { catalogOf, follow, Followed } from './project';
import { codes, scripts, traffic } from './traffic';

const read = (texts) => catalogOf(scripts(texts));

test.each(Object.entries(MANAGERS))('a bus is found by its data in %s', (_, texts) => {
    expect(traffic(read(texts))).toEqual(['B listen a', 'B remove a', 'B send a']);
});

test.each(Object.entries(IMPOSTORS))('no bus is found in %s', (_, texts) => {
    expect(read(texts)).toMatchObject({ buses: [], missed: [], findings: [] });
});

describe('what parameters and locals are called', () => {
    const MISLEADING = `i I me self ins instance target context cb callback handler listener fn action name event type msg key on
        emit add get set list all node socket ws io log B2 _`.split(/\s+/);

    /** Each function's own variables get words from the list. A word may come again in another function. */
    function renamed(text, words) {
        const edits = [];
        const parserOpts = { plugins: ['typescript', 'decorators-legacy'] };
        traverse(parseSync(text, { babelrc: false, configFile: false, parserOpts }), {
            Function(path) {
                if (path.getFunctionParent()) return;
                const bindings = new Set(Object.values(path.scope.bindings));
                path.traverse({ Scopable: ({ scope }) => Object.values(scope.bindings).forEach((each) => bindings.add(each)) });
                const taken = new Set(path.toString().match(/\w+/g).filter((word) => path.scope.parent.hasBinding(word)));
                const free = words.filter((word) => !taken.has(word) && !path.scope.getProgramParent().hasGlobal(word));
                [...bindings].filter((each) => !each.path.isTSParameterProperty()).forEach((binding, at) => {
                    const { name } = binding.identifier;
                    const assigned = binding.constantViolations.map((each) => each.getBindingIdentifiers()[name]);
                    const reads = binding.referencePaths;
                    for (const { start } of [binding.identifier, ...assigned, ...reads.map(({ node }) => node)]) {
                        const isShorthand = reads.some((each) => each.node.start === start && each.parent.shorthand);
                        edits.push({ start, end: start + name.length, text: isShorthand ? `${name}: ${free[at]}` : free[at] });
                    }
                });
            },
        });
        const distinct = [...new Map(edits.map((edit) => [edit.start, edit])).values()].sort((a, b) => b.start - a.start);
        return distinct.reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
    }

    const WRAPPED = {
        hub: `import { EventTarget } from 'cc'; export const B = new EventTarget();
            export function shout(what, data) { const names = ['all'];
                names.forEach((each) => B.emit(each)); B.emit(what, data); }
            export function wire(source, what) { const found = []; found.push(what); source.on('wired', f); }
            export function tap(source, run) { source.on(pick(), f); run('later'); }`,
        user: 'import { B, shout, wire } from "./hub"; shout("a"); wire(B); B.on("b", f); B.on("later", f);',
    };

    /** Source text is quoted in the catalog, and changes with the names. */
    const summaryOf = (texts) => JSON.stringify(read(texts), (key, value) =>
        (['expression', 'receiver', 'uuid'].includes(key) ? undefined : value));

    test.each(Object.entries({ ...MANAGERS, ...IMPOSTORS, wrappers: WRAPPED }))('changes nothing in %s', (_, texts) => {
        const expected = summaryOf(texts);
        const orders = fc.shuffledSubarray(MISLEADING, { minLength: MISLEADING.length });
        fc.assert(fc.property(orders, (words) => {
            const others = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, renamed(text, words)]));
            expect(others).not.toEqual(texts);
            expect(summaryOf(others)).toBe(expected);
        }), { seed: 19, numRuns: Number(process.env.RUNS ?? 8), endOnFailure: true });
    });
});

test('a bus follows the edits of a script that it is made of', () => {
    const { signal, ...others } = MANAGERS['signals from another script'];
    const project = follow(scripts({ signal, ...others }));
    for (const [text, uses] of [[signal.replace('fn(...args)', 'log(args)'), 0], [signal, 3]]) {
        project.write('assets/signal.ts', text);
        expect(traffic(project.catalog)).toHaveLength(uses);
        expect(project.catalog).toEqual(new Followed(project.folder).catalog);
    }
});

test('what is built on a verb is a wrapper, with the name that it builds', () => {
    const hub = `export class B { static all = {}; static on(key, fn) { this.all[key].push(fn); }
        static emit(key) { this.all[key].forEach((fn) => fn()); }
        static onUi(key, fn) { this.on('ui.' + key, fn); } static emitUi(key) { B.emit('ui.' + key); } }`;
    expect(traffic(read({ hub, user: 'import { B } from "./hub"; B.onUi("a", f); B.emitUi("a");' })))
        .toEqual(['B listen ui.a', 'B send ui.a']);
});

test('a send may wait in a queue', () => {
    const hub = `export class B { static all = {}; static queue = []; static on(key, fn) { this.all[key].push(fn); }
        static post(key, data) { this.queue.push({ key, data }); }
        static update() { for (const { key, data } of this.queue) this.all[key].forEach((fn) => fn(data)); } }`;
    expect(codes(read({ hub, user: 'import { B } from "./hub"; B.on("a", f); B.on("b", f); B.post("a");' })))
        .toEqual(['never-sent b']);
});

test('a verb may make its name of an object, whose optional parts are no mistake', () => {
    const hub = `const idOf = (route) => route.path + (route.group ? route.group : '');
        export class B { static all = {}; static on(route, fn) { this.all[idOf(route)].push(fn); }
        static emit(route) { this.all[idOf(route)].forEach((fn) => fn()); } }`;
    const user = 'import { B } from "./hub"; const LOGIN = { path: "/in" }; B.on(LOGIN, f); B.emit(LOGIN);';
    const catalog = read({ hub, user });
    expect([traffic(catalog), catalog.findings]).toEqual([['B listen /in', 'B send /in'], []]);
});

test.each([
    ['closures', `export function make() { const all = {};
        return { on(key, fn) { all[key] = fn; }, emit(key) { all[key](); } }; }`],
    ['closures, through another factory', `export const make = () => inner(); function inner() { const all = {};
        const bus = { on: (key, fn) => { all[key] = fn; }, emit: (key) => { all[key](); } }; return bus; }`],
    ['objects', `class Hub { all = {}; on(key, fn) { this.all[key] = fn; } emit(key) { this.all[key](); } }
        export function make() { return new Hub(); }`],
])('each call of a factory of %s makes a bus', (_, hub) => {
    const user = 'import { make } from "./hub"; const dice = make(), wheel = make(); dice.on("a", f); wheel.emit("a");';
    expect(traffic(read({ hub, user }))).toEqual(['dice listen a', 'wheel send a']);
});

describe('a field whose value cannot be followed', () => {
    const hub = `export class Hub { all = {}; on(key, fn) { this.all[key] = fn; } emit(key) { this.all[key](); } }
        export const one = new Hub(), two = new Hub(); export class Table { static hub: Hub; }`;
    const readUser = (code) => read({ hub, user: `import { one, Table } from "./hub"; ${code}` });

    test('is a bus of its declared type', () => {
        const catalog = readUser('Table.hub.on("dealt", f); Table.hub.emit("delt");');
        expect(traffic(catalog)).toEqual(['Table.hub listen dealt', 'Table.hub send delt']);
        expect(codes(catalog)).toEqual(['never-heard delt', 'never-sent dealt']);
    });

    test.each(['one.emit("dealt");', 'one.emit(pick());'])('may be any bus of that type: %s', (send) => {
        expect(codes(readUser(`Table.hub.on("dealt", f); ${send}`))).toEqual([]);
    });
});

test('two locals of one name are two buses', () => {
    const code = `import { EventTarget } from 'cc'; function f() {
        { const bus = new EventTarget(); bus.on('a', g); } { const bus = new EventTarget(); bus.emit('a'); } }`;
    expect(codes(read({ code }))).toEqual(['never-heard a', 'never-sent a']);
});

test('listeners that are kept in a second table may be called from there', () => {
    const code = `class B { static all = {}; static timed = [];
        static on(key, fn) { if (typeof key === 'string') this.all[key].push(fn); else this.timed.push({ at: key * 1000, fn }); }
        static emit(key) { this.all[key].forEach((fn) => fn()); }
        static update(now) { for (const { at, fn } of this.timed) if (at < now) fn(); } } B.on(0.5, f); B.emit('a');`;
    expect(read({ code }).withheld).toMatchObject([{ msg: '0.5', causes: [{ line: 4 }] }]);
});

test('a name may be put together from two arguments', () => {
    const code = `class B { static all = {}; static on(group, id, fn) { this.all[group + '.' + id].push(fn); }
        static emit(group, id) { const key = \`\${group}.\${id}\`; this.all[key].forEach((fn) => fn()); } }
        B.on('shop', 1, f); B.emit('shop', 2);`;
    expect(traffic(read({ code }))).toEqual(['B listen shop.1', 'B send shop.2']);
});
