// What the default export leaves of a game's values.
import fc from 'fast-check';
import { readFileSync } from 'fs';
import { join } from 'path';
import * as v from 'valibot';
import { callsOf } from '../../extensions/notify-center/src/history/stacks';
import { readRecording } from '../../extensions/notify-center/src/panel/recording/read-recording';
import { findStacks, writeRecording } from '../../extensions/notify-center/src/panel/recording/write-recording';
import { recordSchemas } from '../../extensions/notify-center/src/wire/records';
import { payloadLine, readSnapshot, toEditable } from '../../extensions/notify-center/src/wire/snapshot';
import { finish, Script } from './script';

const textOf = (run, options = undefined) => [...writeRecording(run, options)].join('');
const recordsOf = (text, wanted) => text.trim().split('\n').map((line) => JSON.parse(line)).filter(({ type }) => type === wanted);
const tag = (...parts) => ({ $: parts });

function open(text) {
    const bytes = Buffer.from(text);
    return readRecording({ name: '', size: bytes.length, async *chunks() { yield bytes; } });
}

function runWith(msg, changes) {
    const script = new Script();
    script.listen(msg, script.component('Canvas/HUD', 'Hud'));
    script.send(msg, changes);
    return script.run;
}

const exportedSend = (changes, msg = 'm') => recordsOf(textOf(runWith(msg, changes)), 'send')[0];
const shown = (payload, msg = 'm') => payloadLine(exportedSend({ payload: JSON.stringify(payload) }, msg).payload);

test.each([
    [{ name: 'Cookie', ok: true, price: 5, owner: null }, '{name: ‹#1: 6 chars›, ok: true, price: 5, owner: null}'],
    [tag('arguments', '', ['ann', 'hunter2', 'ann', ''], 0), '(‹#1: 3 chars›, ‹#2: 7 chars›, ‹#1: 3 chars›, ‹#3: 0 chars›)'],
    [tag('object', 'Login', { $$user: 'a' }, 2), 'Login {$user: ‹#1: 1 char›, …}'],
    [tag('map', 'Map(2)', [['jwt', 'a.b.c'], [{ a: 'b' }, 1]], 0), 'Map(2) {"jwt" => ‹#1: 5 chars›, {a: ‹#2: 1 char›} => 1}'],
    [tag('string', 'cut short', 0, 900), '‹#1: 909 chars›'],
    [[tag('symbol', 'Symbol(a)'), tag('regexp', '/a/')], '[‹#1: symbol›, ‹#2: regexp›]'],
    [tag('binary', 'Uint8Array(3)', [97, 98, 99], 0), 'Uint8Array(3) […]'],
    [tag('asset', 'ImageAsset https://a.test/?sign=1'), 'ImageAsset ‹#1: 22 chars›'],
    [tag('error', 'HttpError: no', {}, 0), 'HttpError: ‹#1: 2 chars›'],
    [[tag('node', 'Node A/B', 0, 0, ['u', 'A/B']), tag('number', 'NaN'), tag('bigint', '5n')], '[Node A/B, NaN, 5n]'],
    [tag('kind of a later release', 'a', ['b']), '‹#1: kind of a later release›'],
])('%j is exported as %s', (payload, line) => expect(shown(payload)).toBe(line));

test.each([
    'pin', 'PIN_CODE', 'newPass', 'psw', 'oldPassword2', 'smsCode', 'otp', 'cvv', 'userToken', 'apiKey', 'sessionID', '验证码',
])('a number under %s is hidden', (key) => expect(shown({ [key]: 1234 })).toBe(`{${key}: ‹#1: number›}`));

test.each(['tokens', 'tokenCount', 'spin', 'code', 'key', 'passLevel', 'compass'])('a number under %s stays', (key) => {
    expect(shown({ [key]: 5 })).toBe(`{${key}: 5}`);
});

test.each([
    ['pin.entered', 1234],
    ['auth.token', tag('arguments', '', [1234, tag('bigint', '1234n')], 0)],
    ['m', { credentials: { digits: [1234] } }],
    ['m', { name: 'pin', value: 1234 }],
    ['m', tag('arguments', '', ['pin', 1234], 0)],
    ['m', tag('map', 'Map(1)', [['pin', 1234]], 0)],
])('a number that is named a secret from further away is hidden: %s %j', (msg, payload) => {
    expect(shown(payload, msg)).toMatch(/^(?!.*1234).*: number›/);
});

test('a mark is never copied or resent as the value', () => {
    const { json, losses } = toEditable(readSnapshot(exportedSend({ payload: '{"user":"ann"}' }).payload));
    expect([JSON.parse(json), losses]).toMatchObject([{ user: null }, [{ path: 'user' }]]);
});

test.each([
    ['threw', 'TypeError: a is not a function', 'at f', 'TypeError: a is not a function'],
    ['rejected', 'Timeout: GET /a?sign=1', 'at f', 'Timeout: ‹#1: 13 chars›'],
    ['threw', 'TypeError: only a string', '', 'TypeError: ‹#1: 13 chars›'],
    ['threw', 'hunter2: wrong', '', '‹#1: 14 chars›'],
    ['rejected', 'Object {code: "a"}', '', 'Object: ‹#1: 11 chars›'],
    ['missing', 'onCoin: no such method', '', 'onCoin: no such method'],
    ['removed', '', '', ''],
])('a listener that %s with %j', (outcome, text, stack, expected) => {
    expect(exportedSend({ faults: [{ receiver: 0, outcome, text, stack }] }).faults[0].text).toBe(expected);
});

test('our own reports keep their words, and a listener’s do not', () => {
    const script = new Script();
    for (const kind of ['cycle', 'usage', 'listener']) {
        script.emit({ type: 'error', kind, msg: 'm', text: 'Error: words', stack: 'at f', send: -1 });
    }
    const texts = recordsOf(textOf(script.run), 'error').map(({ text }) => text);
    expect(texts).toEqual(['Error: words', 'Error: words', expect.stringMatching(/^Error: ‹#\d: 5 chars›$/)]);
});

test.each([
    ['Error: a\nb@c.js:1', 'Error: a\nb@c.js:1\n    at f (a.js:1:1)', '    at f (a.js:1:1)'],
    ['Timeout: late', 'Error: late\n    at f (a.js:1:1)', '    at f (a.js:1:1)'],
    ['Error: f', 'f@a.js:1:1', 'f@a.js:1:1'],
    ['Error: in\n    at g (b.js:2:2)', 'Error: in\n    at g (b.js:2:2)\n    at f (a.js:1:1)', '    at f (a.js:1:1)'],
])('the message %j is no part of the stack', (text, stack, calls) => expect(callsOf({ text, stack })).toBe(calls));

test('a frame keeps its script and line, but no folder or query from outside the project', () => {
    const run = runWith('m', { site: 'raw' });
    const frame = (name, file, changes = {}) => ({ name, file, line: 4, column: 1, mapped: false, own: false, ...changes });
    const own = frame('Shop.buy', 'assets/shop.ts', { mapped: true, own: true, digest: 'ab' });
    const given = [own, frame('tick', 'https://ann:pw@a.test/b/cc.js?sign=1'), frame('ann', 'mail.test')];
    expect([...finish(findStacks(run))]).toEqual(['raw']);
    expect(recordsOf(textOf(run, { frames: new Map([['raw', given]]) }), 'stack')[0].frames)
        .toEqual([own, frame('tick', 'cc.js'), frame('‹#2: 3 chars›', '‹#3: 9 chars›')]);
});

/** Puts the three texts, and the payload, wherever a game can put a value. */
function runOf([a, b, c], payload) {
    const script = new Script();
    const asParty = (label) => ({ id: 0, label });
    script.listen('m', asParty(a), { from: asParty(b) });
    script.send('m', { sender: asParty(c) });
    script.run.addBatch([], { nextSeq: 1, sends: 1, bytes: 0 });
    script.run.expireBefore(1);
    const failure = { text: `Error: ${b}`, stack: `Error: ${b}\n    at f (a.js:1:1)` };
    script.send('m', {
        sender: asParty(a),
        payload: JSON.stringify(payload),
        answers: [{ receiver: 0, value: JSON.stringify([c]) }],
        faults: [{ receiver: 0, outcome: 'threw', ...failure }],
    });
    script.emit({ type: 'error', kind: 'listener', msg: 'm', owner: asParty(c), ...failure, send: -1 });
    return script.run;
}

test('the file is the same whatever the texts are, so no guess can be checked against it', () => {
    const payloads = fc.letrec((tie) => ({
        value: fc.oneof(
            { maxDepth: 4 },
            fc.nat(2).map((at) => `text${at}`),
            fc.integer(),
            fc.array(tie('value'), { maxLength: 3 }),
            fc.dictionary(fc.constantFrom('a', 'value', 'token'), tie('value')),
            fc.tuple(fc.constantFrom('set', 'array', 'arguments', 'binary', 'new'), fc.array(tie('value'), { maxLength: 3 }))
                .map(([kind, items]) => tag(kind, '', items, 0)),
        ),
    })).value;
    const texts = fc.uniqueArray(fc.stringMatching(/^[0-9]{4}$/), { minLength: 3, maxLength: 3 });
    fc.assert(
        fc.property(payloads, texts, texts, (shape, ...both) => {
            const [one, other] = both.map((chosen) => {
                const payload = JSON.parse(JSON.stringify(shape).replace(/text(\d)/g, (_, at) => chosen[at]));
                return textOf(runOf(chosen, payload));
            });
            expect(one).toBe(other);
        }),
        { seed: 4, numRuns: 100 },
    );
});

test('a field that is added later is hidden until it is declared a name, and one with no schema is left out', () => {
    const script = new Script();
    script.listen('m', undefined, { remarks: [{ note: 'SECRET' }], unknown: 'SECRET' });
    const { entries } = recordSchemas.listener;
    entries.remarks = v.optional(v.array(v.object({ note: v.string() })));
    const text = textOf(script.run);
    delete entries.remarks;
    expect([text.includes('SECRET'), recordsOf(text, 'listener')[0].remarks]).toEqual([false, [{ note: '‹#1: 6 chars›' }]]);
});

test('a hidden recording that is exported again is unchanged, and still says that it is hidden', async () => {
    const text = textOf(runOf(['a', 'b', 'c'], { user: 'ann' }));
    const opened = await open(text);
    expect([textOf(opened), textOf(opened, { keepsTexts: true })]).toEqual([text, text]);
});

test('a recording of version 2 can be exported without its texts', async () => {
    const sample = readFileSync(join(__dirname, 'recording-v2.jsonl'), 'utf8');
    const withTextAsSender = sample.replace('"className":"","nodePath":""', '"className":"SECRET","nodePath":""');
    const text = textOf(await open(withTextAsSender));
    expect([/SECRET|\bann\b|Late/.test(text), (await open(text)).log.sends]).toEqual([false, 3]);
});
