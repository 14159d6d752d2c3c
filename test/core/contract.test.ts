import { openNames, releaseDestroyed, shared, useCleanBus } from './support';

const { bus, calls, logging, takeReports, defaultOnError, destroy, finishDestruction } = useCleanBus();

describe('rule 1: order', () => {
    test('a listener gets source, payload and name before notify returns, with its target as this', () => {
        const target = {};
        const listener = jest.fn();
        bus.addListener('m', listener, target);
        bus.notify('m', 'sender', 7);
        expect(listener.mock.calls).toEqual([['sender', 7, 'm']]);
        expect(listener.mock.contexts[0]).toBe(target);
    });

    test('higher priorities go first, then the order of adding', () => {
        [['a', 0], ['b', -1], ['c', 5], ['d', 0], ['e', Infinity], ['f', 5], ['g', Infinity]]
            .forEach(([label, priority]) => bus.addListener('m', logging(label), undefined, { priority }));
        bus.notify('m');
        expect(calls.join('')).toBe('egcfadb');
    });

    test('case 1: listeners that remove themselves all run', () => {
        for (const label of ['a', 'b', 'c']) {
            const subscription = bus.addListener('m', logging(label, () => subscription.off()));
        }
        bus.notify('m');
        bus.notify('m');
        expect(calls).toEqual(['a', 'b', 'c']);
    });

    test('case 1: removing a target with five registrations keeps the others in order', () => {
        const target = {};
        for (let i = 0; i < 5; i++) {
            bus.addListener('m', logging('removed'), target);
            bus.addListener('m', logging(i));
        }
        bus.removeTargetAllMsgListen(target);
        bus.notify('m');
        expect(calls).toEqual([0, 1, 2, 3, 4]);
    });
});

describe('rule 2: identity', () => {
    test('case 12: one function makes one registration for each target', () => {
        function onHit() { calls.push(this.name); }
        const first = { name: 'first' };
        [first, first, { name: 'second' }].forEach((enemy) => bus.addListener('hit', onHit, enemy));
        bus.notify('hit');
        bus.removeMsgListener('hit', onHit, first);
        bus.notify('hit');
        expect(calls).toEqual(['first', 'second', 'second']);
    });

    test.each([['addListener', 'addOnceListener'], ['addOnceListener', 'addListener']])('%s then %s lasts', (first, second) => {
        const listener = logging('a');
        bus[first]('m', listener);
        bus[second]('m', listener);
        bus.notify('m');
        bus.notify('m');
        expect(calls).toEqual(['a', 'a']);
    });

    test('an old handle does not remove a later registration of the same pair', () => {
        const listener = logging('a');
        const old = bus.addListener('m', listener);
        old.off();
        bus.addListener('m', listener);
        old.off();
        bus.notify('m');
        expect(calls).toEqual(['a']);
    });

    test('case 11: a freshly bound copy does not match; the target still does', () => {
        const target = { listener: logging('a') };
        bus.addListener('m', target.listener.bind(target), target);
        bus.removeMsgListener('m', target.listener.bind(target), target);
        bus.notify('m');
        bus.removeTargetMsgListen('m', target);
        bus.notify('m');
        expect(calls).toEqual(['a']);
    });
});

describe('rule 3: removal', () => {
    test('case 2: a listener removed before its turn is not called', () => {
        bus.addListener('m', logging('a', () => b.off()));
        const b = bus.addListener('m', logging('b'));
        bus.notify('m');
        expect(calls).toEqual(['a']);
    });

    test('case 2: a listener that leaves during a nested send misses the outer one', () => {
        bus.addListener('m', logging('a', (_src, data) => data === 1 && bus.notify('m', null, 2)));
        const b = bus.addListener('m', logging('b', () => b.off()));
        bus.notify('m', null, 1);
        expect(calls).toEqual(['a:1', 'a:2', 'b:2']);
    });
});

describe('rule 4: joining during a send', () => {
    test.each([[false, ['a', 'b', 'window', 'once']], [true, ['a', 'b']]])('case 3: skipCurrent %s', (skipCurrent, expected) => {
        bus.addOnceListener('open', logging('a', () => {
            bus.addListener('open', logging('window'), undefined, { priority: 9, skipCurrent });
            bus.addOnceListener('open', logging('once'), undefined, { skipCurrent });
        }));
        bus.addListener('open', logging('b'));
        bus.notify('open');
        expect(calls).toEqual(expected);
    });

    test('there is one extra round only', () => {
        const spawn = (generation) => bus.addOnceListener('bomb', logging(generation, () => spawn(generation + 1)));
        spawn(0);
        bus.notify('bomb');
        expect(calls).toEqual([0, 1]);
        bus.notify('bomb');
        expect(calls).toEqual([0, 1, 2, 3]);
    });

    test('leaving and rejoining gives one delivery, whether before or after the turn', () => {
        const early = logging('early');
        const late = logging('late');
        bus.addListener('m', early);
        bus.addListener('m', logging('middle', () => [early, late].forEach((each) => {
            bus.removeMsgListener('m', each);
            bus.addListener('m', each);
        })));
        bus.addListener('m', late);
        bus.notify('m');
        expect(calls).toEqual(['early', 'middle', 'late']);
    });
});

describe('rule 5: once', () => {
    test('case 4: a nested send does not make a once listener fire twice', () => {
        bus.addOnceListener('m', logging('a', () => bus.notify('m')));
        bus.addOnceListener('m', logging('b'));
        bus.notify('m');
        expect(calls).toEqual(['a', 'b']);
    });

    test('case 5: it can be cancelled, and can arm itself again', () => {
        const listener = logging('f', () => bus.addOnceListener('m', listener));
        bus.addOnceListener('m', listener);
        bus.removeMsgListener('m', listener);
        bus.notify('m', null, 0);
        bus.addOnceListener('m', listener);
        [1, 2, 3].forEach((n) => bus.notify('m', null, n));
        expect(calls).toEqual(['f:1', 'f:2', 'f:3']);
    });
});

describe('rule 6: errors', () => {
    const failure = new Error('broken');
    const fail = () => { throw failure; };
    afterEach(() => jest.restoreAllMocks());

    test('case 6: the rest run, the error arrives with message and owner, and the bus works on', () => {
        const owner = {};
        bus.addListener('m', logging('a'));
        bus.addListener('m', () => { bus.removeTargetAllMsgListen(owner); fail(); }, owner);
        bus.addListener('m', logging('c'));
        bus.notify('m');
        const reports = takeReports();
        expect(reports).toEqual([{ error: failure, kind: 'listener', msg: 'm', owner }]);
        expect(reports[0].owner).toBe(owner);
        bus.addListener('m', logging('d'));
        bus.notify('m');
        expect(calls.join('')).toBe('acacd');
    });

    test('by default the console gets the message, the owner and the error itself', () => {
        const log = jest.spyOn(console, 'error').mockImplementation();
        bus.onError = (...args) => defaultOnError(...args);
        bus.addListener('100%c', fail, new (class Wallet {})());
        bus.notify('100%c');
        expect(log.mock.calls).toEqual([['%s', expect.stringMatching(/"100%c".*Wallet/), failure]]);
    });

    test('an onError that throws loses neither error', () => {
        const log = jest.spyOn(console, 'error').mockImplementation();
        const second = new Error('reporter');
        bus.onError = () => { throw second; };
        bus.addListener('m', fail);
        bus.addListener('m', logging('b'));
        bus.notify('m');
        expect(calls).toEqual(['b']);
        expect(log).toHaveBeenCalledWith(failure, second);
    });

    test('a listener\'s promise gets no handler, so its rejection stays an unhandled one', () => {
        const then = jest.fn();
        bus.addListener('m', logging('a'));
        bus.addListener('m', () => ({ then, catch: then }));
        bus.addOnceListener('m', () => ({ then, catch: then }));
        bus.notify('m');
        expect(calls).toEqual(['a']);
        expect(then).not.toHaveBeenCalled();
    });

    test('a stack overflow around a send leaves the bus working', () => {
        bus.onError = () => undefined;
        jest.spyOn(console, 'error').mockImplementation();
        const subscription = bus.addListener('m', () => undefined);
        const recurse = () => { bus.notify('m'); recurse(); };
        expect(recurse).toThrow(/call stack/);
        subscription.off();
        bus.addListener('m', logging('a'));
        bus.notify('m');
        expect(calls).toEqual(['a']);
    });
});

describe('rule 7: nesting', () => {
    test('case 7: nested sends run depth first', () => {
        bus.addListener('gold', (_src, gold) => gold === 1 && bus.notify('gold', null, 2));
        bus.addListener('gold', logging('b'));
        bus.notify('gold', null, 1);
        expect(calls).toEqual(['b:2', 'b:1']);
    });

    test('1,024 levels are allowed', () => {
        bus.addListener('m', logging('a', (_src, level) => level < 1024 && bus.notify('m', null, level + 1)));
        bus.notify('m', null, 1);
        expect(calls).toHaveLength(1024);
    });

    test('case 7: a branching cycle ends quickly, is named once, and can be caught again later', () => {
        bus.addListener('start', () => bus.notify('x'));
        bus.addListener('x', logging('x', () => { bus.notify('aside'); bus.notify('y'); bus.notify('y'); }));
        bus.addListener('y', logging('y', () => { bus.notify('aside'); bus.notify('x'); bus.notify('x'); }));
        for (let attempt = 1; attempt <= 2; attempt++) {
            bus.notify('start');
            expect(calls).toHaveLength(1023 * attempt);
            expect(takeReports().map(({ kind, error }) => [kind, error.message]))
                .toEqual([['cycle', expect.stringMatching(/1024 deep: x -> y -> x$/)]]);
        }
    });
});

describe('rule 7: deep nesting', () => {
    function floodFill(size) {
        const filled = new Set();
        bus.addListener('fill', (_src, { x, y }) => {
            if (x < 0 || y < 0 || x >= size || y >= size || filled.has(x * size + y)) return;
            filled.add(x * size + y);
            [[1, 0], [-1, 0], [0, 1], [0, -1]].forEach((step) => bus.notify('fill', null, { x: x + step[0], y: y + step[1] }));
        });
        bus.notify('fill', null, { x: 0, y: 0 });
        return filled.size;
    }

    test('a flood fill of a 30 by 30 board finishes', () => {
        expect(floodFill(30)).toBe(900);
    });

    test('a branching cycle that overflows the stack first is stopped and reported as the same runaway', () => {
        const descend = (frames, then) => (frames ? descend(frames - 1, then) + 1 : then());
        bus.addListener('x', logging('x', () => descend(200, () => { bus.notify('x'); bus.notify('x'); })));
        for (let attempt = 1; attempt <= 2; attempt++) {
            calls.length = 0;
            bus.notify('x');
            expect(calls.length).toBeLessThan(1024);
            expect(takeReports().map(({ kind, error }) => [kind, error.message]))
                .toEqual([['cycle', expect.stringMatching(/^Sends are nested \d+ deep: x -> x$/)]]);
        }
    });

    test('wherever the stack overflows in a cycle that adds and removes listeners, the bus works on', () => {
        const descend = (frames, then) => (frames ? descend(frames - 1, then) + 1 : then());
        bus.addListener('passing', logging('lasting'));
        bus.addListener('x', () => descend(100, () => {
            bus.addListener('passing', () => undefined).off();
            bus.notify('x');
        }));
        for (let start = 0; start < 120; start++) descend(start, () => bus.notify('x'));
        bus.notify('passing');
        expect([calls, takeReports().map(({ kind }) => kind)]).toEqual([['lasting'], Array(120).fill('cycle')]);
    });

    test('wherever the stack overflows in a flush, later posts still arrive', () => {
        const flushAtEveryDepth = () => {
            try {
                flushAtEveryDepth();
            } finally {
                if (calls.length < 50) {
                    bus.post('deep');
                    bus.flush();
                }
            }
        };
        bus.onError = () => undefined;
        bus.addListener('deep', logging('deep'));
        bus.addListener('later', logging('later'));
        expect(flushAtEveryDepth).toThrow(/call stack/);
        bus.post('later');
        bus.flush();
        expect(calls.pop()).toBe('later');
    });

    test('one listener\'s own endless recursion is its error, and stops no later send', () => {
        const recurse = () => recurse() + 1;
        bus.addListener('outer', () => { bus.notify('broken'); bus.notify('fine'); });
        bus.addListener('broken', recurse);
        bus.addListener('fine', logging('fine'));
        bus.notify('outer');
        expect([calls, takeReports().map(({ kind }) => kind)]).toEqual([['fine'], ['listener']]);
    });

    test('an onError that starts the cycle again does not run away itself', () => {
        let reports = 0;
        bus.addListener('x', () => bus.notify('x'));
        bus.onError = () => { reports++; bus.notify('x'); };
        bus.notify('x');
        expect(reports).toBe(1);
    });
});

describe('rule 8: names', () => {
    test.each(['toString', 'constructor', '__proto__', 0, -1.5, '금화', ' '])('case 8: %p is ordinary', (name) => {
        bus.notify(name);
        bus.addListener(name, logging('a'));
        bus.notify(name);
        bus.removeMsgAllListeners(name);
        bus.notify(name);
        expect(calls).toEqual(['a']);
    });

    test('case 9: using up a once listener of message 0 leaves message 1, which is also "1"', () => {
        bus.addOnceListener(0, logging('zero'));
        bus.addOnceListener(1, logging('one'));
        bus.notify(0);
        bus.notify('1');
        expect(calls).toEqual(['zero', 'one']);
    });

    test.each([undefined, null, NaN, '', {}, ['m'], true, Symbol('m')])('%p is refused, not taken for its text', (name) => {
        bus.addListener(String(name) || 'm', logging('a'));
        bus.notify(String(name) || 'm', null, 1);
        bus.notify(name);
        bus.addListener(name, logging('b'));
        bus.removeMsgAllListeners(name);
        bus.notify(String(name) || 'm', null, 2);
        expect(calls).toEqual(['a:1', 'a:2']);
        expect(takeReports().map(({ error }) => error.message)).toEqual(Array(3).fill(expect.stringContaining('message name')));
    });
});

describe('rule 9: missing arguments', () => {
    const target = { onMsg() {} };
    const listener = logging('a');

    test.each([
        ['addListener', ['m', undefined, target], 'listener'],
        ['addListener', ['m', logging('b'), 'owner'], 'target'],
        ['addListener', ['m', logging('b'), target, { priority: '1' }], 'priority'],
        ['addListener', ['m', logging('b'), target, 10], 'options'],
        ['addListener', ['m', logging('b'), target, { from: null }], 'from'],
        ['wait', ['m', target, { until: true }], 'until'],
        ['wait', ['m', target, 500], 'options'],
        ['addOnceListener', [undefined, listener], 'name'],
        ['removeMsgListener', ['m', undefined, target], 'listener'],
        ['removeMsgListener', [undefined, listener, target], 'name'],
        ['removeMsgAllListeners', [], 'name'],
        ['removeTargetMsgListen', ['m'], 'target'],
        ['removeTargetMsgListen', [undefined, target], 'name'],
        ['removeTargetAllMsgListen', [], 'target'],
        ['addMsgMgr', ['m'], 'target'],
        ['addMsgMgr', ['m', {}], 'onMsg'],
        ['removeMsgMgr', ['m'], 'target'],
        ['wait', ['m', target, { timeout: 'soon' }], 'timeout'],
        ...['sendMsg', 'ask', 'askAll', 'post', 'retain', 'forget', 'wait', 'listenerCount']
            .map((method) => [method, [], 'name']),
    ] as any[])('case 10: %s(%p) is reported and changes nothing', (method, args, cause) => {
        bus.addListener('m', listener, target);
        bus.addListener('m', listener);
        bus[method](...args);
        expect(takeReports().map(({ kind, error }) => [kind, error.message]))
            .toEqual([['usage', expect.stringContaining(cause)]]);
        expect(bus.listenerCount('m')).toBe(2);
    });

    test('a refused add still returns a handle', () => {
        expect(() => bus.addListener('m').off()).not.toThrow();
        expect(takeReports()).toHaveLength(1);
    });

    test('two arguments remove a function for every target; an undefined target does not', () => {
        [{}, {}, undefined].forEach((each) => bus.addListener('m', listener, each));
        bus.removeMsgListener('m', listener, undefined);
        expect(bus.listenerCount('m')).toBe(2);
        bus.removeMsgListener('m', listener);
        expect(bus.listenerCount('m')).toBe(0);
    });
});

// The engine's side of this rule, with cases 13 and 14 on real nodes, is under test/components.
describe('rule 10: destroyed targets', () => {
    test('a target destroyed during a send misses the rest of it, once listeners too', () => {
        const target = {};
        bus.addListener('m', logging('killer', () => destroy(target)));
        bus.addListener('m', logging('lasting'), target);
        bus.addListener('*', logging('pattern'), target);
        bus.addOnceListener('m', logging('once'), target);
        bus.notify('m');
        expect(calls).toEqual(['killer']);
    });

    test('a target that is already gone is never called, and is released without a send', () => {
        const target = {};
        destroy(target);
        bus.addListener('m', logging('a'), target);
        bus.notify('m');
        finishDestruction();
        expect(calls).toEqual([]);
        expect(openNames(bus)).toEqual([]);
    });

    test('a target that is rescued before its destruction completes keeps listening', () => {
        const target = {};
        bus.addListener('m', logging('a'), target);
        destroy(target);
        releaseDestroyed(bus);
        bus.notify('m', null, 1);
        shared.host.save(target);
        releaseDestroyed(bus);
        bus.notify('m', null, 2);
        expect(calls).toEqual(['a:2']);
    });

    test('frozen objects and functions are targets, and none gains a property', () => {
        const plain = {};
        [plain, Object.freeze({}), Math.max].forEach((target) => bus.addListener('m', logging('a'), target));
        bus.notify('m');
        expect(calls).toHaveLength(3);
        expect(Reflect.ownKeys(plain)).toEqual([]);
    });
});
