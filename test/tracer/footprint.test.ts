// Watching takes neither the game's stack nor its memory.
import { EventTarget, Node } from 'cc';
import { watch } from 'db://notify-center/index';
import { setFlagsFromString } from 'v8';
import { runInNewContext } from 'vm';
import { useEngine } from '../support/engine';
import { MANAGERS } from './managers';
import { listening, recorded, trace, tracing, useTracing } from './tracing';

useEngine();
useTracing();

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

const BUSES = {
    'an EventTarget': () => new EventTarget(),
    'a node': () => new Node(),
    'a manager': () => watch(MANAGERS['a Map of lists']().manager),
};

function nest(bus, limit) {
    let depth = 0;
    bus.on('deeper', () => ++depth < limit && bus.emit('deeper'));
    try {
        bus.emit('deeper');
    } catch (error) {
        if (error.name !== 'RangeError') throw error;
    }
    return depth;
}

describe.each(Object.keys(BUSES))('nested emits on %s', (kind) => {
    test('reach at least half of the depth that they have unwatched', () => {
        tracing.stop();
        const unwatched = nest(BUSES[kind](), Infinity);
        trace();
        expect(nest(BUSES[kind](), Infinity)).toBeGreaterThan(unwatched / 2);
    });

    test('are counted where they are not recorded, and the next send is recorded', () => {
        const bus = BUSES[kind]();
        nest(bus, 500);
        bus.emit('next');
        tracing.recorder.flush();
        bus.emit('last');
        expect(recorded('gap')).toMatchObject([{ cause: 'dropped', count: 400 }]);
        expect(recorded('send').slice(99)).toMatchObject([{ depth: 99 }, { msg: 'next' }, { msg: 'last', id: 501 }]);
    });
});

class Undoable {
    table = new Map();

    on(name, listener, target) {
        const entry = { listener, target };
        this.table.set(name, (this.table.get(name) ?? new Set()).add(entry));
        return () => this.table.get(name).delete(entry);
    }

    emit(name) {
        this.table.get(name)?.forEach(({ listener, target }) => listener.call(target));
    }
}

function hidden() {
    const inner = new Undoable();
    return { on: (...args) => inner.on(...args), emit: (name) => inner.emit(name) };
}

/** V8 may hold a function while it compiles it on another thread, so one collection may not be enough. */
async function survivorsOf(references) {
    let survivors = references.length;
    for (let round = 0; round < 20 && survivors > 0; round++) {
        await new Promise((resolve) => setTimeout(resolve, 50));
        collectGarbage();
        survivors = references.filter((each) => each.deref()).length;
    }
    return survivors;
}

test.each([
    ['a table', () => new Undoable(), 100],
    ['a closure', hidden, 256],
])('what an unsubscriber took out of %s is let go', async (_name, make, most) => {
    const [bus, alive, spawned] = [watch(make()), [], []];
    for (let count = 0; count < 3000; count++) {
        const bullet = { count };
        spawned.push(new WeakRef(bullet));
        alive.push(bus.on('tick', () => bullet, bullet));
        if (alive.length > 100) alive.shift()();
    }
    bus.emit('tick');
    expect(recorded('send')[0].heard).toBe(most);
    alive.splice(0).forEach((leave) => leave());
    expect(await survivorsOf(spawned)).toBeLessThan(3);
    expect(listening()).toEqual([]);
});
