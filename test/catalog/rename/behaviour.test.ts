import fc from 'fast-check';
import { linesOf, plan, renamed, run } from './games';

/** `tells` is the position at which a listener is given the message's name. */
const BUSES = [
    { code: 'import { EventTarget } from "cc"; export const bus = new EventTarget();' },
    { code: 'import { MsgEmitter } from "db://notify-center/index"; export const bus = new MsgEmitter();' },
    {
        code: 'import { NotifyCenter } from "db://notify-center/index"; export const bus = NotifyCenter;',
        on: 'addListener', emit: 'sendMsg', off: 'removeMsgListener', tells: 2,
    },
    {
        code: `class Events {
            private table = new Map<string, Function[]>();
            on(name, fn) { if (!this.table.has(name)) this.table.set(name, []); this.table.get(name).push(fn); }
            off(name, fn) { this.table.set(name, (this.table.get(name) ?? []).filter((each) => each !== fn)); }
            emit(name, data) { this.table.get(name)?.forEach((fn) => fn(data)); }
        }
        export const bus = new Events();`,
    },
    {
        code: `export class bus {
            static table = {};
            static on(name, fn) { (this.table[name] ??= []).push({ fn }); }
            static off(name, fn) { const list = this.table[name] || []; list.splice(list.findIndex((e) => e.fn === fn), 1); }
            static emit(name, data) { for (const { fn } of [...(this.table[name] || [])]) fn.call(null, name, data); }
        }`,
        tells: 0,
    },
    {
        code: `let records = [];
        export const bus = {
            on(name, fn) { records.push({ name, fn }); },
            off(name, fn) { records = records.filter((each) => each.name !== name || each.fn !== fn); },
            emit(name, data) { for (const each of records) if (each.name === name) each.fn(data, name); },
        };`,
        tells: 1,
    },
];

/** What names.ts has, and how main.ts says the name. */
const SPELLINGS = [
    ['', '"old"'],
    ['', '`old`'],
    ['export const OLD = "old";', 'names.OLD'],
    ['export enum Ev { Old = "old", Other = "other" }', 'names.Ev.Old'],
    ['export const Table = { ui: { first: "old", second: "other" } };', 'names.Table.ui.first'],
    ['export class Const { static readonly FIRST = "old"; }', 'names.Const.FIRST'],
    ['export namespace Space { export const first = "old"; }', 'names.Space.first'],
    ['export function nameOf() { return "old"; }', 'names.nameOf()'],
];

/** Each passes `n` on, and runs STEP beside that. */
const WRAPPERS = [
    'function go(n) { STEP; SEND(n, 1); }',
    'const go = (given) => { const n = given; SEND(n, 1); STEP; };',
    'function inner(n) { STEP; SEND(n, 1); } function go(m) { inner(m); }',
    'class Go { run(n) { STEP; SEND(n, 1); } } const one = new Go(); const go = (m) => one.run(m);',
    'function go(m) { SEND(m, 1); note({ m }); } function note({ m: n }) { STEP; }',
    'function go(m) { SEND(m, 1); note(0, m); } function note(...all) { const n = all[1]; STEP; }',
];

const HARMLESS = [
    '',
    'console.log(`sent ${n}`)',
    'if (!n) throw new Error("no name")',
    'if (n === "old") out("it")',
    'switch (n) { case "other": out(1); break; case "old": out(2); }',
    'const seen = new Set(); seen.add(n); out(seen.size)',
];

const HARMFUL = [
    'out(n)',
    'out(JSON.stringify({ cmd: n }))',
    'out(n.length)',
    'out("ui/" + n)',
    'const gold = { old: 100 }; gold[n] = (gold[n] || 0) + 5; out(gold.old)',
    'const counts = {}; counts[n] = 1; out(Object.keys(counts))',
    'const counts = new Map(); counts.set(n, 1); out(counts.get(received()))',
    'out(n === received())',
    'out(n === "fresh")',
    'out(n < "m")',
    'out([received()].includes(n))',
    'const list = []; list.push(n); out(list)',
    'const box = { kept: null }; const same = box; same.kept = n; out(box)',
    'class Saved { kind = ""; } const saved = new Saved(); saved.kind = n; out(saved)',
    'out(({ old() { return 1; } })[n]?.())',
    'out((() => n)())',
    'const [first] = n; out(first)',
    'const set = new Set(); set.add(n); set.forEach((value, key) => out(key))',
    'const list = [n]; list.unshift(1); out(list[1])',
    'function show() { out(this.n); } const box = { n, show }; box.show()',
    'let box = { kept: n }; box = { kept: received() }; out(box.kept === n)',
    'const same = (x) => x; out(same(received()) === same(n))',
    'const find = (table) => out(table[n]); find({ [n]: 1 }); find(JSON.parse(`{"${received()}":2}`))',
    'out(`${n}!`.startsWith("o"))',
    'const tell = (to) => to(n); tell(() => 1); [tell].forEach((each) => each(out))',
    'try { throw n; } catch (thrown) { out(thrown); }',
];

const OTHER_ENDS = [
    'SEND(received(), 2);', 'ON(received(), () => out("late"));', 'out(Object.values(names), names.nameOf?.());',
];

const steps = fc.oneof(fc.constantFrom(...HARMLESS), fc.constantFrom(...HARMFUL));
const games = fc.record({
    bus: fc.constantFrom(...BUSES),
    sent: fc.constantFrom(...SPELLINGS),
    heard: fc.constantFrom(...SPELLINGS),
    wrapper: fc.constantFrom(...WRAPPERS),
    onSend: fc.oneof(fc.constant(''), steps),
    onHearing: fc.oneof(fc.constant(''), steps),
    otherEnd: fc.oneof(fc.constant(''), fc.constantFrom(...OTHER_ENDS)),
});

function filesOf({ bus, sent, heard, wrapper, onSend, onHearing, otherEnd }) {
    const { code, on = 'on', emit = 'emit', off = 'off', tells } = bus;
    const parameters = tells === undefined ? '' : [...['a', 'b'].slice(0, tells), 'n'].join();
    const main = `import { bus } from "./bus"; import * as names from "./names";
        ${wrapper.replace('STEP', () => onSend)}
        function hear(${parameters}) { out("heard"); ${tells === undefined ? '' : onHearing} }
        ON(${heard[1]}, hear); ON("other", () => out("other"));
        ${otherEnd}
        go(${sent[1]}); go("other"); bus.${off}(${heard[1]}, hear); go(${sent[1]});`;
    return {
        'assets/bus.ts': code,
        'assets/names.ts': `export {}; ${[...new Set([sent[0], heard[0]])].join('\n')}`,
        'assets/main.ts': main.replace(/SEND/g, `bus.${emit}`).replace(/\bON\b/g, `bus.${on}`),
    };
}

test('a rename that needs no --force leaves a program doing the same, and one with no second use needs none', () => {
    const tally = { renamed: 0, savedFromHarm: 0 };
    fc.assert(fc.property(games, (game) => {
        const files = filesOf(game);
        const result = plan(files);
        const [before, after] = [run(files), run(renamed(files, result))];
        const isHarmless = !game.otherEnd && [game.onSend, game.onHearing].every((step) => HARMLESS.includes(step));
        expect(before).toContain('["heard"]');
        if (isHarmless) expect(linesOf(result.risks)).toEqual([]);
        if (result.risks.length === 0) expect(after).toEqual(before);
        if (result.risks.length === 0) tally.renamed++;
        else if (String(after) !== String(before)) tally.savedFromHarm++;
    }), { seed: 18, numRuns: 200 });
    expect(Math.min(tally.renamed, tally.savedFromHarm)).toBeGreaterThan(30);
});
