// One random program on one random manager, watched early, late and not at all.
import { CCObject } from 'cc';
import { watch } from 'db://notify-center/index';
import fc from 'fast-check';
import { inspect } from 'util';
import { useEngine } from '../support/engine';
import { makeManager, style } from './generated-manager';
import { listening, recorded, trace, tracing } from './tracing';

jest.setTimeout(120_000);
useEngine();
afterEach(() => tracing.stop());

const NAMES = ['a', 'b', 7];
const MAX_DEPTH = 2;
const action = fc.record({
    verb: fc.constantFrom(
        'on', 'on', 'on', 'off', 'cancel', 'looseOff', 'undo', 'emit', 'emit', 'flush', 'destroy', 'throw', 'sweep',
    ),
    name: fc.constantFrom('a', ...NAMES),
    listener: fc.nat(2),
    target: fc.nat(4),
});
const program = fc.record({
    chosen: style,
    actions: fc.array(action, { maxLength: 30, size: 'max' }),
    /** What each listener does when it is called. */
    bodies: fc.array(fc.array(action, { maxLength: 1 }), { minLength: 3, maxLength: 3 }),
    late: fc.integer({ min: 1, max: 10 }),
});

/** `watchAt` is how many actions come before `watch`. */
function run({ chosen, actions, bodies }, watchAt) {
    const [lines, counts, undos] = [[], [], []];
    const targets = [undefined, {}, class Sound {}, new CCObject(), new CCObject()];
    const listeners = bodies.map((body, id) => function (...args) {
        log('called', id, this, ...args);
        if (++depth <= MAX_DEPTH) body.forEach(act);
        depth--;
        return id;
    });
    const names = new Map([...listeners, ...targets].map((value, at) => [value, `#${at}`]));
    const text = (value) => names.get(value) ?? (typeof value === 'function' ? 'function' : String(value));
    const log = (...values) => lines.push(values.map(text).join());
    const { manager, ordered, state, targetsOf } = makeManager(chosen, listeners[0], log);
    const { off: looseOff } = manager;
    let [depth, isWatched] = [0, false];
    names.set(manager, 'manager');

    function act({ verb, name, listener, target }) {
        const args = [name, ...ordered(listeners[listener], targets[target])];
        if (verb === 'throw') throw new Error('thrown');
        if (verb === 'sweep') return isWatched && tracing.recorder.roster.reviewAll();
        if (verb === 'destroy') return target > 2 && targets[target].isValid && targets[target]._destroyImmediate();
        if (verb === 'undo') return log(undos.pop()?.());
        if (verb === 'looseOff') return log(looseOff(...args));
        const count = targetsOf(name).length;
        if (verb === 'emit' && isWatched) counts.push(count);
        const result = verb === 'emit' ? manager.emit(name, target, targets[1]) : manager[verb](...args);
        if (verb === 'on' && chosen.result === 'unsubscriber') undos.push(result);
        log(verb, result);
    }

    actions.forEach((each, at) => {
        if (at === watchAt) {
            trace();
            watch(manager);
            isWatched = true;
        }
        try {
            depth = 0;
            act(each);
        } catch (error) {
            lines.push(error.message);
        }
    });
    const deadHeld = (name) => targetsOf(name).filter((each) => each instanceof CCObject && !each.isValid).length;
    return { seen: [lines, inspect(state, { depth: 6 }), Object.keys(manager)], counts, isWatched, deadHeld };
}

test('a manager does the same, and what is said of it for certain is true', () => {
    const tally = { sure: 0, receivers: 0, leaks: 0 };
    fc.assert(fc.property(program, (given) => {
        tracing.stop();
        const unwatched = run(given, -1);
        for (const watchAt of [0, given.late]) {
            const { seen, counts, isWatched, deadHeld } = run(given, watchAt);
            expect(seen).toEqual(unwatched.seen);
            if (!isWatched) continue;

            const sends = recorded('send');
            expect(sends).toHaveLength(counts.length);
            const sure = sends.map((send, at) => [send, counts[at]]).filter(([send]) => send.certainty === 'inferred');
            expect(sure.map(([send]) => send.heard)).toEqual(sure.map(([, count]) => count));
            const leaks = listening().filter(({ leaked }) => leaked);
            for (const name of NAMES) {
                expect(leaks.filter(({ msg }) => msg === `${name}`).length).toBeLessThanOrEqual(deadHeld(name));
            }
            tally.sure += sure.length;
            tally.receivers += sure.reduce((sum, [, count]) => sum + count, 0);
            tally.leaks += leaks.length;
        }
    }), { seed: 17, numRuns: 400 });
    // Saying "unsure" of everything would be true, too.
    expect(tally.sure).toBeGreaterThan(300);
    expect(tally.receivers).toBeGreaterThan(300);
    expect(tally.leaks).toBeGreaterThan(30);
});
