import { _decorator, Component, director, Vec3 } from 'cc';
import fc from 'fast-check';
import { engineWorld } from '../../extensions/notify-center/src/tracer/engine-world';
import { Parties } from '../../extensions/notify-center/src/tracer/parties';
import { SnapshotWriter } from '../../extensions/notify-center/src/tracer/snapshot-writer';
import { MAX_SNAPSHOT_CHARS } from '../../extensions/notify-center/src/wire/protocol';
import { readSnapshot, summarize, toEditable } from '../../extensions/notify-center/src/wire/snapshot';
import { addNode, step, useEngine } from '../support/engine';

useEngine();

const writer = new SnapshotWriter(engineWorld, new Parties(engineWorld));
const view = (value) => readSnapshot(writer.write(value));
const line = (value) => summarize(view(value));

test.each([
    [undefined, 'undefined'],
    [[NaN, -0, -Infinity, null, undefined], '[NaN, -0, -Infinity, null, undefined]'],
    [{ coins: 5n }, '{coins: 5n}'],
    [10n ** 5000n, '(a BigInt of over 300 digits)'],
    [Symbol('id'), 'Symbol(id)'],
    [function jump() {}, 'ƒ jump()'],
    [new Vec3(1, 2, 3), 'Vec3 {x: 1, y: 2, z: 3}'],
    [new Map([['a', 1], [{ id: 2 }, [3]]]), 'Map(2) {"a" => 1, {id: 2} => [3]}'],
    [new Set(['a']), 'Set(1) ["a"]'],
    [new Float32Array([1, 2]), 'Float32Array(2) [1, 2]'],
    [new Date(0), '1970-01-01T00:00:00.000Z'],
    [new Date(NaN), 'Invalid Date'],
    [/a+/gi, '/a+/gi'],
    [new RangeError('too far'), 'RangeError: too far'],
    [Object.assign(Object.create(null), { a: 1 }), '{a: 1}'],
    [JSON.parse('{"__proto__":1,"$":["node","x"],"$$":2}'), '{__proto__: 1, $: ["node", "x"], $$: 2}'],
    ['<img src=x>\n금화', '"<img src=x>\\n금화"'],
].map(([value, expected]) => ({ value, expected })))('shows $expected', ({ value, expected }) => {
    expect(line(value)).toBe(expected);
});

test('shows nodes and components by path, as they were at that moment', () => {
    class Hud extends Component {}
    _decorator.ccclass('Hud')(Hud);
    const coins = addNode('Coins', addNode('HUD'));
    expect(line([coins, coins.addComponent(Hud), director.getScene()])).toBe('[Node HUD/Coins, Hud on HUD/Coins, Scene Scene]');
    coins.parent.name = 'Overlay';
    expect(view(coins).node).toEqual({ uuid: coins.uuid, path: 'Overlay/Coins' });
});

test('shows a destroyed node where it last was, if that is known', () => {
    const [seen, unseen] = [addNode('Seen'), addNode('Unseen')];
    view(seen);
    [seen, unseen].forEach((node) => node.destroy());
    step();
    expect(line([seen, unseen])).toBe('[Node Seen, Node (destroyed)]');
});

test('runs no getter or method of the payload', () => {
    const touched = jest.fn(() => {
        throw new Error('touched');
    });
    const getter = { get: touched, enumerable: true };
    const trap = (object, ...keys) => Object.defineProperties(object, Object.fromEntries(keys.map((key) => [key, getter])));
    class Sly extends Map {}
    trap(Sly.prototype, 'size', 'entries', 'constructor', Symbol.iterator, Symbol.toStringTag);
    const payload = [
        trap({}, 'hp', 'toJSON'), trap([], 0), new Sly(), trap(new Uint8Array(1), 'length'), trap(new Error(), 'message'),
        trap(() => 0, 'name'), trap(/a/, 'source', 'flags'), trap(new Date(0), 'getTime', 'toISOString'),
    ];
    expect(line(payload)).toMatch(/^\[\{hp: \(getter\), toJSON: \(getter\)\}, \[\(getter\)\], /);
    expect(line(payload)).not.toContain('unreadable');
    expect(touched).not.toHaveBeenCalled();
});

test('a revoked Proxy or a look-alike of a Map spoils only itself', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    expect(line({ proxy, fake: Object.create(Map.prototype), hp: 3 })).toBe('{proxy: (unreadable), fake: (unreadable), hp: 3}');
});

test('marks a cycle, but not an object that is only met twice', () => {
    const shared = { id: 1 };
    const loop = { shared, again: shared };
    loop.self = loop;
    expect(line(loop)).toBe('{shared: {id: 1}, again: {id: 1}, self: (cycle)}');
});

test('says how much it cut, and a long list does not hide the fields after it', () => {
    const { children } = view({ bytes: new ArrayBuffer(50e6), list: Array(1e6).fill(7), text: 'x'.repeat(1e6), id: 42 });
    const [bytes, list, text, id] = children.map(({ value }) => value);
    expect([bytes.text, bytes.children.length + bytes.more]).toEqual(['ArrayBuffer(50000000)', 50e6]);
    expect([list.children.length + list.more, text.text.length + text.more, id.text]).toEqual([1e6, 1e6, '42']);
});

test('touches a fixed number of properties, however large the payload', () => {
    let touches = 0;
    const endless = () => new Proxy({}, {
        ownKeys: () => Array.from('abcdefghij'),
        getOwnPropertyDescriptor: () => ({ value: (touches++, endless()), enumerable: true, configurable: true }),
    });
    expect(line(endless())).toContain('…');
    expect(touches).toBeLessThan(1000);

    const ownKeys = jest.fn(Reflect.ownKeys);
    const table = Object.fromEntries(Array.from({ length: 5000 }, (_, id) => [`k${id}`, id]));
    const wide = new Proxy(table, { ownKeys });
    view(wide);
    table.k0 = 'changed';
    expect(line(wide)).toMatch(/^\{k0: "changed", k1: 1/);
    expect(ownKeys).toHaveBeenCalledTimes(1);
});

test('is one line that fits the wire, whatever it is given', () => {
    const worst = '\u0000'.repeat(5000);
    let deep = addNode(worst);
    for (let depth = 0; depth < 100; depth++) deep = addNode(worst, deep);
    const fields = (value) => Object.fromEntries(Array.from({ length: 500 }, (_, id) => [worst.slice(0, 190) + id, value]));
    const anything = fc.anything({
        withBigInt: true, withMap: true, withSet: true, withDate: true, withTypedArray: true, withBoxedValues: true,
    });
    fc.assert(fc.property(anything, (value) => {
        const text = writer.write(value);
        expect(text).not.toContain('\n');
        expect(text.length).toBeLessThan(MAX_SNAPSHOT_CHARS);
        expect(readSnapshot(text).kind).not.toBe('unreadable');
    }), {
        seed: 1,
        examples: [fields(worst), fields(Symbol(worst)), fields(deep), [worst, worst, worst, worst.slice(3500), deep]]
            .map((value) => [value]),
    });
});

describe('to edit and resend', () => {
    test('plain data comes back exactly', () => {
        fc.assert(fc.property(fc.json({ maxDepth: 2, stringUnit: 'binary' }), (json) => {
            const editable = toEditable(view(JSON.parse(json)));
            expect([JSON.parse(editable.json), editable.losses]).toEqual([JSON.parse(json), []]);
        }), { seed: 2 });
        expect(toEditable(view(undefined))).toEqual({ json: '', losses: [] });
    });

    test('whatever was cut or alive is named, and no stand-in takes its place', () => {
        const payload = { hp: 3, at: new Date(), by: [addNode('Hero')], log: 'x'.repeat(1e4), all: Array(1e3) };
        const { json, losses } = toEditable(view(payload));
        expect(JSON.parse(json)).toEqual({ hp: 3, at: null, by: [null], log: null, all: null });
        expect(losses.map(({ path, reason }) => `${path} ${reason}`)).toEqual(['at live', 'by.0 live', 'log cut', 'all cut']);
    });
});
