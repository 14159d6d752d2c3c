// One random program, run watched and unwatched, must do the same: order, `this`, arguments, results and exceptions.
import { CCObject, Event, Eventify, EventTarget, Node } from 'cc';
import { watch } from 'db://notify-center/index';
import fc from 'fast-check';
import { useEngine } from '../support/engine';
import { MANAGERS } from './managers';
import { recorded, trace, tracing } from './tracing';

jest.setTimeout(120_000);
useEngine();
afterEach(() => tracing.stop());

const MAX_DEPTH = 3;
/** Some managers call listeners that are added during a send, which can go on for ever. */
const MAX_LINES = 300;
const action = fc.record({
    verb: fc.constantFrom(
        'on', 'on', 'on', 'once', 'off', 'emit', 'emit', 'has', 'offName', 'offTarget', 'clear', 'destroy', 'throw',
    ),
    name: fc.constantFrom('a', 'a', 'b', 1),
    listener: fc.nat(3),
    target: fc.nat(3),
    place: fc.nat(5),
});
const program = fc.record({
    actions: fc.array(action, { maxLength: 40, size: 'max' }),
    /** What each listener does when it is called. */
    bodies: fc.array(fc.array(action, { maxLength: 2 }), { minLength: 4, maxLength: 4 }),
    /** How many actions come before watching begins. */
    late: fc.oneof(fc.constant(0), fc.nat(10)),
});

function onEmitter(events) {
    const call = (verb) => (name, listener, target) => events[verb](name, listener, target);
    return {
        on: call('on'), once: call('once'), off: call('off'), has: call('hasEventListener'), clear: () => events.clear(),
        offName: (name) => events.off(name), offTarget: (_name, _listener, target) => events.targetOff(target),
        emit: (...args) => events.emit(...args),
    };
}

function onNodes() {
    const nodes = [new Node(), new Node(), new Node()];
    nodes.slice(1).forEach((node, at) => (node.parent = nodes[at]));
    const call = (verb) => (name, listener, target, place) => nodes[place >> 1][verb](name, listener, target, place % 2 === 1);
    return {
        on: call('on'), once: call('once'), off: call('off'),
        offTarget: (_name, _listener, target, place) => nodes[place >> 1].targetOff(target),
        emit: (name, place) => (place % 2 ? nodes[place >> 1].emit(name, place) : nodes[2].dispatchEvent(new Event(name, true))),
    };
}

class Store extends Eventify(CCObject) {
    off(...args) {
        this.log('off', ...args);
        super.off(...args);
    }
}

const BUSES = {
    'an EventTarget': () => onEmitter(new EventTarget()),
    'an Eventify class with its own off': (log) => onEmitter(Object.assign(new Store(), { log })),
    'nodes': onNodes,
    ...MANAGERS,
};

function run(makeBus, { actions, bodies, late }, startWatching) {
    const lines = [];
    const targets = [undefined, {}, new CCObject(), new CCObject()];
    const listeners = bodies.map((body, id) => function (...args) {
        log('called', id, this, ...args);
        if (++depth <= MAX_DEPTH && lines.length < MAX_LINES) body.forEach(act);
        depth--;
        return id === 0 || undefined;
    });
    const names = new Map([...listeners, ...targets].map((value, at) => [value, `#${at}`]));
    const log = (...values) => lines.push(values.map((value) => names.get(value) ?? String(value)).join());
    const bus = makeBus(log);
    let depth = 0;

    function act({ verb, name, listener, target, place }) {
        if (verb === 'throw') throw new Error('thrown');
        if (verb === 'destroy') return target > 1 && targets[target].isValid && targets[target]._destroyImmediate();
        const args = verb === 'emit' ? [place, 2, 3, 4, 5, 6] : [listeners[listener], targets[target], place];
        log(verb, bus[verb]?.(name, ...args));
    }

    actions.forEach((each, at) => {
        if (at === late) {
            startWatching(bus);
            lines.push('watching');
        }
        try {
            depth = 0;
            act(each);
        } catch (error) {
            lines.push(error.message);
        }
    });
    return lines;
}

test.each(Object.keys(BUSES))('watching changes nothing on %s', (shape) => {
    let seen = 0;
    fc.assert(fc.property(program, (given) => {
        tracing.stop();
        const unwatched = run(BUSES[shape], given, () => undefined);
        const watched = run(BUSES[shape], given, ({ manager }) => {
            trace();
            if (manager) watch(manager);
            // No script exports this class, so it is the next of its objects that makes it known.
            else void new Store();
        });
        expect(watched).toEqual(unwatched);
        if (!watched.includes('watching')) return;
        const calls = watched.slice(watched.indexOf('watching')).filter((line) => line.startsWith('called')).length;
        const heard = recorded('send').reduce((sum, send) => sum + send.heard, 0);
        // The calls that a manager makes are not seen.
        if (!(shape in MANAGERS)) expect(heard).toBe(calls);
        seen += heard;
    }), { seed: 11, numRuns: 200 });
    expect(seen).toBeGreaterThan(100);
});
