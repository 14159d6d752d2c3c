import fc from 'fast-check';
import { readFileSync } from 'fs';
import { join } from 'path';
import { callsOf } from '../../extensions/notify-center/src/history/stacks';
import { RecordingError } from '../../extensions/notify-center/src/panel/recording/format';
import { readRecording } from '../../extensions/notify-center/src/panel/recording/read-recording';
import { writeRecording } from '../../extensions/notify-center/src/panel/recording/write-recording';
import { payloadLine } from '../../extensions/notify-center/src/wire/snapshot';
import { finish, Script } from './script';

// This file was written by the first release. Never regenerate it: every later release must open it.
const SAMPLE = readFileSync(join(__dirname, 'recording-v1.jsonl'), 'utf8');
const SAMPLE_3 = readFileSync(join(__dirname, 'recording-v3.jsonl'), 'utf8');

function open(contents, { chunk = 4096, size = undefined } = {}) {
    const bytes = Buffer.from(contents);
    async function* chunks() {
        for (let at = 0; at < bytes.length; at += chunk) yield bytes.subarray(at, at + chunk);
    }
    return readRecording({ name: 'a b.jsonl', size: size ?? bytes.length, chunks });
}

const textOf = (run) => [...writeRecording(run, { keepsTexts: true })].join('');
const problemOf = (contents, options) =>
    open(contents, options).then(
        () => 'none',
        (error) => (error instanceof RecordingError ? error.problem : error),
    );

function contentsOf({ log, roster, leaks, muted, buses, routes }) {
    return {
        buses,
        activity: routes.activity(muted),
        rows: log.rows.map((row) => ({ ...row, run: '' })),
        live: roster.live,
        changes: roster.changes,
        visits: leaks.visits,
        muted,
    };
}

function busyRun() {
    const script = new Script();
    script.launch('游戏', () => script.listen('a', script.object('Beacon'), { priority: Infinity, site: 'at f (a.js:1:1)' }));
    script.listen('a', undefined, { priority: -Infinity, once: true });
    script.send('a', {
        sender: script.component('Canvas/é\u2028'),
        payload: '"line\\n\ud83d"',
        selfTimes: [0.1, 2],
        site: 'x',
        injected: true,
    });
    script.send('a', {
        kind: 'post',
        parent: 0,
        parentReceiver: 1,
        faults: [{ receiver: 1, outcome: 'threw', text: 'Boom', stack: 'y' }],
    });
    script.gap('dropped', 9);
    script.emit({ type: 'error', kind: 'cycle', msg: 'a', owner: script.object('Shop'), text: 'Deep', stack: 'z', send: 1 });
    script.emit({ type: 'muted', msg: '__proto__', count: 3 });
    script.leave(script.listen('b', script.component('Radar')), 'leaked');

    const bus = { key: 'Radio#1', kind: 'target', label: 'Radio', site: 'at g (b.js:1:1)' };
    const emitter = script.component('Tower', 'Node');
    script.listen('c', script.object('Guard'), { bus, emitter, kind: 'emitter', leaked: true, code: 7, from: emitter });
    script.send('c', { bus, emitter, kind: 'emit', senderImplied: true, payload: '{"$":["arguments","",[1,2]]}' });
    script.emit({ type: 'rejected', send: 11, receiver: 0, text: 'Late', stack: 'w' });
    script.send('a', {
        kind: 'ask',
        answers: [{ receiver: 0, value: 'true' }],
        faults: [{ receiver: 1, outcome: 'answered', text: '', stack: '' }],
        heard: 1,
    });
    script.emit({ type: 'muted', bus, msg: 'c', count: 4 });
    return script;
}

test('a run comes back from its recording whole', async () => {
    const { run } = busyRun();
    const opened = await open(textOf(run), { chunk: 7 });
    expect(contentsOf(opened)).toEqual(contentsOf(run));
    expect(opened).toMatchObject({
        file: { name: 'a b.jsonl' },
        info: { clockStep: 0.1, startedAt: run.info.startedAt, connected: false },
    });
});

test('what had expired is still counted', async () => {
    const { run } = busyRun();
    run.addBatch([], { nextSeq: 1, sends: 4, bytes: 0 });
    run.expireBefore(1);
    expect((await open(textOf(run))).log).toMatchObject({ sends: 0, expired: 4, dropped: 9 });
    expect(contentsOf(await open(textOf(run))).activity.get('a')).toMatchObject({ sends: 3 });
});

test('an export is of the moment when it was asked for', () => {
    const script = busyRun();
    const expected = textOf(script.run);
    const chunks = writeRecording(script.run, { keepsTexts: true });
    script.send('later');
    script.leave(script.listen('b', script.component('Radar')), 'leaked');
    script.run.log.expire(3);
    expect([...chunks].join('')).toBe(expected);
});

test('the sample of version 1 opens, with its traffic, listeners and leaks', async () => {
    const { log, roster, leaks } = await open(SAMPLE);
    expect(log.rows.filter(({ type }) => type === 'send').map(({ msg, heard }) => `${msg} ${heard}`)).toEqual([
        'quest.assigned 0',
        'coin.changed 2',
        'sound.play 0',
    ]);
    expect(log).toMatchObject({ errors: 2, dropped: 40 });
    expect([roster.live.size, finish(leaks.report(roster.live.values())).count]).toEqual([5, 2]);
});

// Never regenerate this one either.
test('the sample of version 2 opens, with its device, buses, answers and earlier counts', async () => {
    const run = await open(readFileSync(join(__dirname, 'recording-v2.jsonl')));
    const { rows, activity } = contentsOf(run);
    expect(run).toMatchObject({ info: { platform: 'mini-game', device: 'WeChat, Pixel 7' }, file: { masked: 1 } });
    expect(run.log).toMatchObject({ sends: 3, expired: 4, dropped: 9 });
    expect(rows).toMatchObject([
        { msg: 'login', payload: expect.stringContaining('(masked)') },
        { kind: 'emit', bus: { label: 'Radio' }, emitter: { node: { path: 'Tower' } }, faults: [{ outcome: 'rejected' }] },
        { kind: 'ask', answers: [{ value: 'true' }] },
    ]);
    expect([activity.get('a').sends, activity.get('Radio#1\u001fc').sends]).toEqual([4, 6]);
});

// Nor this one.
test('the sample of version 3 opens, with its hidden texts, frames and holds', async () => {
    const { file, info, log } = await open(SAMPLE_3);
    const [send] = log.rows;
    expect([file.textsHidden, file.afterClear, info.holds]).toEqual([true, true, [{ from: 100, to: 900 }]]);
    expect(payloadLine(send.payload)).toBe('{user: ‹#1: 3 chars›, level: 7}');
    expect(file.frames.get(send.site)).toMatchObject([{ file: 'assets/login.ts', line: 12, digest: '0123456789ab' }]);
    expect(file.frames.get(callsOf(send.faults[0]))).toMatchObject([{ file: 'assets/hud.ts', line: 30, digest: '' }]);
});

test('the example in the manual opens', async () => {
    const manual = readFileSync(join(__dirname, '../../docs/recording-format.md'), 'utf8');
    expect((await open(/```jsonl\r?\n([^]*?)```/.exec(manual)[1])).log.sends).toBe(1);
});

test.each([
    ['a byte order mark', (text) => `\ufeff${text}`],
    ['CRLF', (text) => text.replace(/\r?\n/g, '\r\n')],
    ['lone CR', (text) => text.replace(/\r?\n/g, '\r')],
    ['no last line break', (text) => text.trimEnd()],
    ['blank lines', (text) => `\n${text}\n\n`],
    ['fields of a later release', (text) => text.replace(/"frame":/g, '"later":[1],"frame":')],
])('%s changes nothing', async (_, vary) => {
    expect(contentsOf(await open(vary(SAMPLE), { chunk: 101 }))).toEqual(contentsOf(await open(SAMPLE)));
});

test('a damaged line has the number that an editor shows, however lines end and chunks fall', async () => {
    for (const end of ['\n', '\r\n', '\r']) {
        const text = SAMPLE.replace('"type":"gap"', '"type":"?"').replace(/\r?\n/g, end);
        const line = text.split(end).findIndex((each) => each.includes('"?"')) + 1;
        await expect(open(text, { chunk: 1 })).rejects.toMatchObject({ line });
    }
});

test('a file cut anywhere after its name is called truncated', async () => {
    const bytes = Buffer.from(SAMPLE.trimEnd());
    for (let length = 36; length < bytes.length; length += 13)
        expect(await problemOf(bytes.subarray(0, length))).toBe('truncated');
});

test.each([
    ['foreign', ''],
    ['foreign', '{"log":{"entries":[]}}'],
    ['foreign', '{\n  "format": "notify-center-recording"\n}'],
    ['binary', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff])],
    ['binary', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
    ['foreign', 'x'.repeat(100_000)],
    ['newer', '{"format":"notify-center-recording","version":4,"anything":"else"}\n\u0000'],
    ['damaged', SAMPLE.replace(/.*"type":"gap".*\n/, '')],
    ['damaged', SAMPLE.replace('"receivers":[]', '"receivers":[99]')],
    ['damaged', SAMPLE.replace('"heard":0', '"heard":"0"')],
    ['damaged', SAMPLE.replace('"cause":{"send":1', '"cause":{"send":2')],
    ['damaged', SAMPLE.replace('"type":"gap"', '"type":"Gap"')],
    ['damaged', SAMPLE + SAMPLE],
    ['damaged', SAMPLE_3.replace('"site":"0"', '"site":"2"')],
])('a bad file is called %s (%#)', async (problem, contents) => expect(await problemOf(contents)).toBe(problem));

test('an oversized file is refused unread, and so is a line with no end', async () => {
    const chunks = jest.fn();
    await expect(readRecording({ name: '', size: 2 ** 30 + 1, chunks })).rejects.toMatchObject({ problem: 'oversized' });
    expect(chunks).not.toHaveBeenCalled();
    expect(await problemOf(`${SAMPLE.split('\n')[0]}\n${'x'.repeat(34_000_000)}`, { chunk: 1 << 20 })).toBe('oversized');
});

test('whatever value stands in a field, the file opens or is refused with a reason', async () => {
    const lines = SAMPLE.trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    await fc.assert(
        fc.asyncProperty(fc.nat(lines.length - 1), fc.nat(), fc.jsonValue({ maxDepth: 2 }), async (line, field, value) => {
            const keys = Object.keys(lines[line]);
            const changed = lines.map((record, index) =>
                index === line ? { ...record, [keys[field % keys.length]]: value } : record,
            );
            expect(typeof (await problemOf(changed.map((record) => JSON.stringify(record)).join('\n')))).toBe('string');
        }),
        { seed: 4, numRuns: 300 },
    );
});
