import fc from 'fast-check';
import { RunList } from '../../extensions/notify-center/src/panel/model/run-list';
import { runInfo, Script, sendEvent } from './script';

const sends = (run, from, count, changes = {}) =>
    Array.from({ length: count }, (_, index) => sendEvent(from + index, 'm', { run, ...changes }));
const ids = (list) => list.runs.map(({ info }) => info.id);

test('the history holds its 200,000 sends, and not many more', () => {
    const list = new RunList();
    list.update([runInfo('a')], true);
    const { log } = list.find('a');
    for (let from = 0; from < 230_000; from += 500) {
        list.ingest(sends('a', from, 500, { payload: '{"seq":123456,"x":512.5,"y":1.5,"name":"Goblin","alive":true}' }));
        expect(log.sends).toBeGreaterThanOrEqual(Math.min(from + 500, 200_000));
        expect(log.sends).toBeLessThanOrEqual(204_000);
    }
});

test('every send is shown, dropped or expired, exactly, within both caps', () => {
    const step = fc.record({
        run: fc.constantFrom('a', 'b'),
        kind: fc.constantFrom('small', 'large', 'dropped', 'expired'),
        count: fc.integer({ min: 1, max: 90 }),
    });
    fc.assert(
        fc.property(fc.array(step, { size: 'medium' }), (steps) => {
            const list = new RunList({ sends: 100, bytes: 60_000 });
            list.update([runInfo('a'), runInfo('b')], true);
            const made = { a: 0, b: 0 };
            for (const { run, kind, count } of steps) {
                const isGap = kind === 'dropped' || kind === 'expired';
                const payload = 'x'.repeat(kind === 'large' ? 5000 : 5);
                list.ingest(
                    isGap
                        ? [{ type: 'gap', run, time: made[run], frame: 0, cause: kind, count }]
                        : sends(run, made[run], count, { payload }),
                );
                made[run] += count;
            }
            for (const { info, log } of list.runs) {
                const inGaps = log.rows.reduce((sum, row) => sum + (row.count ?? 0), log.before.dropped + log.before.expired);
                expect(log.sends).toBe(log.rows.filter(({ type }) => type === 'send').length);
                expect([log.sends + log.dropped + log.expired, log.sends + inGaps]).toEqual([made[info.id], made[info.id]]);
                expect(log.unheard).toBe(log.sends);
            }
            expect(list.runs[0].log.bytes + list.runs[1].log.bytes).toBeLessThanOrEqual(60_000);
            expect(list.runs[0].log.sends + list.runs[1].log.sends).toBeLessThanOrEqual(102);
        }),
        { seed: 4, numRuns: 150 },
    );
});

test('a noisy preview does not push out a quiet one', () => {
    const list = new RunList({ sends: 100, bytes: Infinity });
    list.update([runInfo('a'), runInfo('b')], true);
    list.ingest(sends('a', 0, 20));
    list.ingest(sends('b', 0, 5000));
    expect(list.find('a').log.sends).toBe(20);
});

test('a paused copy keeps its rows while the log moves on', () => {
    const script = new Script();
    const first = script.send('a');
    const frozen = script.run.log.frozen();
    script.send('b');
    script.run.log.expire(2, 0);
    expect([frozen.rows, frozen.sends, frozen.buckets[0].sends, frozen.before.expired]).toEqual([[first], 1, 1, 0]);
});

test('a send is found by its id among gaps, unless it was lost', () => {
    const script = new Script();
    const first = script.send('a');
    script.gap('dropped', 3);
    script.launch('menu');
    const second = script.send('b');
    script.gap('dropped', 1);
    expect([-1, 0, 2, 4, 5].map((id) => script.run.log.send(id))).toEqual([undefined, first, undefined, second, undefined]);
});

describe('runs', () => {
    const ended = (id) => runInfo(id, { connected: false });

    test('an ended run stays through a reload only if the log is kept', () => {
        for (const [keep, expected] of [
            [true, ['a', 'b']],
            [false, ['b']],
        ]) {
            const list = new RunList();
            list.update([runInfo('a')], keep);
            list.update([ended('a')], keep);
            expect(ids(list)).toEqual(['a']);
            list.update([ended('a'), runInfo('b')], keep);
            list.update([ended('a'), runInfo('b')], keep);
            expect(ids(list)).toEqual(expected);
        }
    });

    test('a restarted hub ends no log, even when the log is not kept', () => {
        const list = new RunList();
        list.update([runInfo('a'), runInfo('b')], false);
        list.update([], false);
        expect(list.runs.map(({ info }) => info.connected)).toEqual([false, false]);
        list.update([runInfo('b')], false);
        expect(ids(list)).toEqual(['a', 'b']);
    });

    test('a day of reloads leaves a bounded list', () => {
        const list = new RunList();
        for (let run = 0; run < 200; run++) list.update([runInfo(`r${run}`)], true);
        expect(ids(list)).toHaveLength(21);
    });
});
