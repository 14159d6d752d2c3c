import fc from 'fast-check';
import { suggest } from '../../extensions/notify-center/src/panel/filter/completion';
import { exactMessage, parseQuery, quote, toggleWord } from '../../extensions/notify-center/src/panel/filter/query';
import { filtered, linesOf, Script } from './script';

const SEEDED = { seed: 4, numRuns: 200 };

describe('a filter', () => {
    const script = new Script();
    const player = script.component('Canvas/Player One', 'Player');
    const hud = script.listen('coin.changed', script.component('Canvas/HUD', 'Hud'), { handler: 'showCoins' });
    script.listen('7', script.object('Jumper'));
    script.send('coin.changed', { sender: player, payload: '{"coins":5,"name":"Gold Bar"}' });
    script.send('coin.changed.twice', { payload: '"C:\\\\dir (a+b)"', kind: 'post', parent: 0 });
    script.send('player.hit', {
        sender: player,
        receivers: [hud],
        faults: [{ receiver: 0, outcome: 'threw', text: 'Boom', stack: '' }],
    });
    script.send('7', { selfTimes: [9], injected: true });
    script.send('金化', {
        kind: 'retain',
        receivers: [hud],
        heard: 0,
        faults: [{ receiver: 0, outcome: 'removed', text: '', stack: '' }],
    });
    script.emit({ type: 'error', kind: 'cycle', msg: 'ping', owner: undefined, text: 'Nested 256 deep', stack: '', send: -1 });
    const rows = (filter) => linesOf(filtered(script.run.log, filter, {}, (msg) => (msg === '7' ? 'Ids.Jump' : msg))).flat();

    test.each([
        ['', [0, 1, 2, 3, 4, 5]],
        ['COIN', [0, 1]],
        ['gold', [0]],
        ['"gold bar"', [0]],
        ['coins:5', [0]],
        ['"coins: 5, name"', [0]],
        ['{coins', [0]],
        ['(a+b)', [1]],
        ['C:\\dir', [1]],
        ['player', [0, 2]],
        ['256', [5]],
        ['金', [4]],
        ['msg:player', [2]],
        ['msg：player', [2]],
        ['msg:"coin.changed"', [0]],
        ['msg:coin.changed.*', [1]],
        ['msg:jump', [3]],
        ['msg:"Ids.Jump"', [3]],
        ['msg:hit msg:ping', [2, 5]],
        ['from:"player one"', [0, 2]],
        ['to:hud', [0, 2]],
        ['to:showCoins -is:error', [0]],
        ['data:coin', [0]],
        ['is:unheard', [1]],
        ['is:unh', [1]],
        ['is:error', [2, 5]],
        ['is:slow', [3]],
        ['is:posted is:nested', [1]],
        ['is:retained', [4]],
        ['is:injected', [3]],
        ['is:nonsense', []],
        ['from:editor', [3]],
        ['editor', [3]],
        ['post', [1]],
        ['boom', [2]],
        ['data:boom', []],
        ['"cycle: nested"', [5]],
        ['msg:Ids.*', [3]],
        ['msg:coin*', [0, 1]],
        ['msg:*.changed', [0]],
        ['msg:c*n*twice', [1]],
        ['msg:hit*', []],
        ['-coin -gold', [2, 3, 4, 5]],
        ['-from:player -is:unheard', [3, 4, 5]],
        ['msg: - is:', [0, 1, 2, 3, 4, 5]],
    ])('%j shows rows %j', (filter, expected) => expect(rows(filter)).toEqual(expected));

    test('and its negation share out every row, whatever is typed', () => {
        const word = fc
            .tuple(fc.constantFrom('', 'msg:', 'to:', 'is:', 'data:'), fc.stringMatching(/^[^\s"-]\S{0,3}$/))
            .map((parts) => parts.join(''));
        fc.assert(
            fc.property(word, (text) => {
                fc.pre(parseQuery(text)[0].value !== '');
                expect([...rows(text), ...rows(`-${text}`)].sort()).toEqual([0, 1, 2, 3, 4, 5]);
            }),
            SEEDED,
        );
    });
});

test('a sender on a nameless node is found as its column shows it', () => {
    const script = new Script();
    for (const path of ['Canvas/#3', 'Canvas/#4']) script.send('a', { sender: script.component(path, 'Enemy') });
    expect(linesOf(filtered(script.run.log, '"Enemy #4"'))).toEqual([[1]]);
});

test('any stretch of a payload’s line finds its row', () => {
    fc.assert(
        fc.property(fc.jsonValue(), fc.nat(), fc.nat(12), (value, start, length) => {
            const script = new Script();
            script.send('a', { payload: JSON.stringify({ $: ['object', 'Hit', { value }, 0] }) });
            const [line] = script.run.log.texts;
            const stretch = line.slice(start % line.length).slice(0, length + 1);
            expect(linesOf(filtered(script.run.log, `data:${quote(stretch)}`))).toEqual([[0]]);
        }),
        SEEDED,
    );
});

test('the filter for one message finds it and no other, whatever its name', () => {
    fc.assert(
        fc.property(fc.string({ unit: fc.constantFrom('a', '"', '\\', ' ', '\n', '*', '.', '-', '币'), minLength: 1 }), (msg) => {
            const script = new Script();
            for (const name of [`${msg}a`, msg, `a${msg}`]) script.send(name);
            expect(linesOf(filtered(script.run.log, exactMessage(msg)))).toEqual([[1]]);
        }),
        SEEDED,
    );
});

test('a word is switched on and off without touching the rest', () => {
    expect(toggleWord('from:"a b"', 'is:error')).toBe('from:"a b" is:error');
    expect(toggleWord('is:error from:"a b"', 'is:error')).toBe('from:"a b"');
});

describe('completion', () => {
    const names = { msg: ['ui.coin', 'coin.changed', 'coin.changed'], from: ['Main Camera'], to: [] };
    const texts = (text, caret = text.length) => suggest(text, caret, (key) => names[key]).map((each) => each.text);

    test('offers keys, flags and names, those that start alike first', () => {
        expect(texts('')).toEqual(['msg:', 'from:', 'to:', 'data:', 'bus:', 'is:']);
        expect(texts('is:un')).toEqual(['is:unheard ']);
        expect(texts('coi')).toEqual(['msg:coin.changed ', 'msg:ui.coin ']);
    });

    test('offers the name that a typo stands for, and none for a name that exists', () => {
        expect([texts('msg:coin.chagned'), texts('msg:ui.coin')]).toEqual([['msg:coin.changed '], []]);
    });

    test('replaces only the word at the caret, keeps its minus and quotes spaces', () => {
        expect(texts('a -from:cam b', 11)).toEqual(['a -from:"Main Camera" b']);
    });
});

describe('the lines of the log', () => {
    test('repeats collapse, but never over a fault, and can be opened', () => {
        const script = new Script();
        const faults = [{ receiver: 0, outcome: 'threw', text: '', stack: '' }];
        script.listen('tick', undefined);
        for (const changes of [{}, {}, {}, { faults }, {}, {}, { sender: script.object('Clock') }]) script.send('tick', changes);
        const { log } = script.run;
        expect(linesOf(filtered(log, '', { collapse: true }))).toEqual([[0, 1, 2], [3], [4, 5], [6]]);
        expect(linesOf(filtered(log, '', { collapse: true, unfolded: [[0, 2]] }))).toEqual([[0], [1], [2], [3], [4, 5], [6]]);
    });

    test('a slow send, and one from the editor, do not hide among repeats', () => {
        const script = new Script();
        script.listen('tick', undefined);
        for (const changes of [{}, {}, { selfTimes: [40] }, {}, { injected: true }, {}, {}]) script.send('tick', changes);
        expect(linesOf(filtered(script.run.log, '', { collapse: true }))).toEqual([[0, 1], [2], [3], [4], [5, 6]]);
    });

    test('gaps pass every filter and merge, while scene changes pass by their words', () => {
        const script = new Script();
        script.launch('menu');
        script.gap('dropped', 5);
        script.send('a');
        script.gap('dropped', 5);
        expect(linesOf(filtered(script.run.log, ''))).toEqual([[0], [1], [2], [3]]);
        expect(linesOf(filtered(script.run.log, '"scene menu"'))).toEqual([[0], [1, 3]]);
        const view = filtered(script.run.log, 'b');
        expect([linesOf(view), view.matchCount]).toEqual([[[1, 3]], 0]);
    });

    test('a scene change is not counted among the sends that are shown', () => {
        const script = new Script();
        script.launch('menu');
        script.send('menu.open');
        script.launch('menu');
        const view = filtered(script.run.log, 'menu');
        expect([view.lineCount, view.trafficCount]).toEqual([3, 1]);
        script.run.log.expire(1);
        view.trim();
        expect([view.lineCount, view.trafficCount]).toEqual([2, 1]);
    });

    test.each(['sender', 'until', 'answered', 'removed'])('to: leaves out a listener that was passed over (%s)', (outcome) => {
        const script = new Script();
        for (const label of ['Door', 'Logger']) script.listen('open', script.object(label));
        script.send('open');
        script.send('open', { heard: 1, faults: [{ receiver: 0, outcome, text: '', stack: '' }] });
        const rows = (filter) => linesOf(filtered(script.run.log, filter)).flat();
        expect(['to:Door', '-to:Door', 'to:Logger'].map(rows)).toEqual([[0], [1], [0, 1]]);
    });

    test('a time range includes its start and not its end', () => {
        const script = new Script();
        for (script.time = 0; script.time < 50; script.time += 10) script.send('a');
        expect(linesOf(filtered(script.run.log, '', { range: { from: 10, to: 30 } }))).toEqual([[1], [2]]);
    });

    test('a view that follows traffic, rejections and expiry equals one that is made afresh', () => {
        const step = fc.oneof(
            { weight: 5, arbitrary: fc.constantFrom('a', 'a', 'b', 'c') },
            fc.constantFrom('gap', 'look'),
            fc.record({ rejected: fc.nat(30) }),
            fc.nat(4),
        );
        fc.assert(
            fc.property(
                fc.array(step, { size: 'medium' }),
                fc.constantFrom('', 'a', '-b', 'is:error', '-is:error'),
                fc.boolean(),
                (steps, filter, collapse) => {
                    const script = new Script();
                    const { log } = script.run;
                    const view = filtered(log, filter, { collapse });
                    const reject = (send) => script.emit({ type: 'rejected', send, receiver: 0, text: 'No', stack: '' });
                    script.listen('a', undefined);
                    for (const each of steps) {
                        if (typeof each === 'number') log.expire(each);
                        else if (each.rejected >= 0) reject(each.rejected);
                        else if (each === 'gap') script.gap('dropped', 1);
                        else if (each === 'look') view.advance(Infinity);
                        else script.send(each);
                    }
                    view.advance(Infinity);
                    const fresh = filtered(log, filter, { collapse });
                    expect([linesOf(view), view.matchCount]).toEqual([linesOf(fresh), fresh.matchCount]);
                    linesOf(view).forEach((rows, line) => rows.forEach((row) => expect(view.lineOf(row)).toBe(line)));
                },
            ),
            SEEDED,
        );
    });

    test('a scan that is out of time stops early, and goes on from there', () => {
        const script = new Script();
        const view = filtered(script.run.log, 'a');
        for (let count = 0; count < 10_000; count++) script.send('a');
        expect(view.advance(0)).toBe(false);
        expect(view.lineCount).toBeLessThan(10_000);
        expect([view.advance(Infinity), view.lineCount]).toEqual([true, 10_000]);
    });
});
