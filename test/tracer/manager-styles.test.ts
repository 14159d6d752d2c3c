// Less usual managers. Each program must do the same watched and unwatched.
import { director, EventTarget } from 'cc';
import { watch } from 'db://notify-center/index';
import { useEngine } from '../support/engine';
import { listening, recorded, useTracing } from './tracing';

useEngine();
useTracing();

class Manager {
    table = {};

    listOf(name) { return (this.table[name] ??= []); }
    on(name, listener, target) { this.listOf(name).push({ listener, target }); }
    off(name, listener, target) { this.drop(name, listener, target); }
    emit(name, data) { this.listOf(name).slice().forEach(({ listener, target }) => listener.call(target, data)); }

    drop(name, listener, target) {
        this.table[name] = this.listOf(name).filter((each) => each.listener !== listener || each.target !== target);
    }
}

class Undoable extends Manager {
    on(name, listener) {
        super.on(name, listener);
        return () => { this.table[name] = this.table[name].filter((each) => each.listener !== listener); };
    }
}

let warn;
beforeEach(() => { warn = jest.spyOn(console, 'warn').mockImplementation(); });
afterEach(() => warn.mockRestore());

const PROGRAMS = {
    'an unsubscriber from before the watch'(watching, log) {
        const bus = new Undoable();
        const stop = bus.on('hit', log);
        watching(bus);
        stop();
        bus.emit('hit', 'stopped');
    },
    'a second way to subscribe'(watching, log) {
        const bus = watching(new (class extends Manager {
            first(name, listener, target) { this.listOf(name).unshift({ listener, target }); }
        })());
        const [early, late] = [{}, {}];
        bus.first('hit', log, early);
        bus.on('hit', log, late);
        bus.off('hit', log, early);
        bus.emit('hit', 'once');
    },
    'a removal that reaches the table through a helper'(watching, log) {
        const bus = watching(new (class extends Manager {
            cancel(name, listener) { this.listOf(name).splice(this.listOf(name).findIndex((e) => e.listener === listener), 1); }
        })());
        bus.on('hit', log);
        bus.on('hit', () => log('kept'));
        bus.cancel('hit', log);
        bus.emit('hit', 'cancelled');
    },
    'several names at once'(watching, log) {
        const bus = watching(new (class extends Manager {
            on(names, listener) { String(names).split(/[ ,]/).forEach((name) => this.listOf(name).push({ listener })); }
        })());
        bus.on('a b', log);
        bus.on(['c', 'd'], log);
        ['a', 'c'].forEach((name) => bus.off(name, log));
        ['a', 'b', 'c', 'd'].forEach((name) => bus.emit(name, name));
    },
    'a class as the target, given first'(watching, log) {
        const bus = watching(new (class extends Manager {
            on(name, target, listener) { this.listOf(name).push({ listener, target }); }
        })());
        class Sound { static play() { log(this === Sound); } }
        bus.on('hit', Sound, Sound.play);
        bus.emit('hit');
    },
    'a facade, and a removal from the manager behind it'(watching, log) {
        const inner = new Manager();
        const facade = watching({ inner, on(...args) { this.inner.on(...args); }, emit(...args) { this.inner.emit(...args); } });
        facade.on('hit', log);
        facade.emit('hit', 'before');
        inner.off('hit', log);
        facade.emit('hit', 'after');
    },
    'a facade, and a removal from director'(watching, log) {
        const facade = watching({ on(...args) { director.on(...args); }, emit(...args) { director.emit(...args); } });
        facade.on('hit', log);
        director.off('hit', log);
        facade.emit('hit', 'after');
    },
};

test.each(Object.keys(PROGRAMS))('watching changes nothing with %s', (name) => {
    const run = (watching) => {
        const calls = [];
        PROGRAMS[name](watching, (value) => void calls.push(value));
        return calls;
    };
    expect(run(watch)).toEqual(run((manager) => manager));
});

const nothing = () => undefined;
const heardOn = (bus, ...args) => {
    bus.emit(...args);
    const { certainty, heard } = recorded('send').pop();
    return `${certainty} ${heard}`;
};

const TABLES = {
    'functions by name': [() => ({}), (table, name, listener) => (table[name] = listener)],
    'pairs': [() => new Map(), (table, name, listener, target) => table.set(name, [[listener, target]])],
    'targets by function': [() => new Map(), (table, name, listener, target) => table.set(name, new Map([[listener, target]]))],
    'functions by id': [() => ({}), (table, name, listener) => (table[name] = { 17: listener })],
    'a list in a record': [() => ({}), (table, name, listener) => (table[name] = { busy: false, listeners: [listener] })],
    'a dictionary class': [() => new (class { items = new Map(); })(), (table, name, fn) => table.items.set(name, [fn])],
    'records by handle': [() => new Map(), (table, name, listener) => table.set(table.size, { name, listener })],
};

test.each(Object.keys(TABLES))('a table of %s is read', (shape) => {
    const [make, add] = TABLES[shape];
    const bus = watch({ table: make(), on(...args) { add(this.table, ...args); }, emit() {} });
    bus.on('hit', nothing, new Manager());
    expect([heardOn(bus, 'hit'), heardOn(bus, 'miss')]).toEqual(['inferred 1', 'inferred 0']);
    bus.table = make();
    expect([listening(), heardOn(bus, 'hit'), warn.mock.calls]).toEqual([[], 'inferred 0', []]);
});

test('no getter of the manager or of its records is run', () => {
    const touched = jest.fn();
    const bus = watch(new (class extends Manager {
        get size() { return touched(); }
        on(name, listener) { this.listOf(name).push({ listener, get target() { return touched(); } }); }
        emit() {}
    })());
    bus.on('hit', nothing);
    expect([heardOn(bus, 'hit'), touched.mock.calls]).toEqual(['inferred 1', []]);
});

test('a once leaves with its send, whether or not it goes through on', () => {
    const bus = watch(new (class extends Manager {
        once(name, listener) {
            const wrapper = () => { this.drop(name, wrapper); listener(); };
            this.on(name, wrapper);
        }
    })());
    bus.once('hit', nothing);
    expect([heardOn(bus, 'hit'), heardOn(bus, 'hit')]).toEqual(['inferred 1', 'inferred 0']);
    expect(recorded('removed')).toMatchObject([{ cause: 'once', registration: { handler: 'nothing', once: true } }]);
});

test('a wildcard, and a removal that the manager puts off, make a send unsure', () => {
    const [wild, slow] = [watch(new Manager()), watch(new (class extends Manager { off() {} })())];
    wild.on('*', nothing);
    slow.on('hit', nothing);
    slow.off('hit', nothing);
    expect([heardOn(wild, 'hit'), heardOn(slow, 'hit'), heardOn(slow, 'hit')]).toEqual(['unsure 0', 'unsure 1', 'unsure 1']);
    slow.table.hit = [];
    expect(heardOn(slow, 'hit')).toBe('inferred 0');
});

test('a table that files names in a way of its own is not taken to say that nobody listens', () => {
    const bus = new (class extends Manager {
        listOf(name) { return super.listOf(`$${name}`); }
    })();
    bus.on('hit', nothing);
    watch(bus).on('hurt', nothing);
    expect([heardOn(bus, 'hit'), heardOn(bus, 'hurt')]).toEqual(['unsure 0', 'unsure 1']);
});

test('a send that the manager queues says so, and one verb that calls another is one send', () => {
    const bus = watch(new (class extends Manager {
        queue = [];
        post(name) { this.queue.push(name); }
        fire(name) { this.emit(name); }
    })());
    bus.on('other', nothing);
    bus.post('gold');
    bus.fire('gold');
    expect(recorded('send').map(({ method, certainty }) => [method, certainty]))
        .toEqual([['post', 'queued'], ['fire', 'inferred']]);
});

test('a signal goes by the name of its bus', () => {
    class Signal {
        listeners = [];
        add(listener, target) { this.listeners.push({ listener, target }); }
        dispatch(...args) { this.listeners.forEach(({ listener, target }) => listener.apply(target, args)); }
    }
    const died = watch(new Signal(), { name: 'died' });
    died.add(nothing);
    died.dispatch('lava', 3);
    died.dispatch();
    expect([...recorded('send'), ...listening()].map(({ msg, heard }) => [msg, heard]))
        .toEqual([['died', 1], ['died', 1], ['died', undefined]]);
});

test('a name that is undefined, or a listener with none, does not turn a manager into a signal', () => {
    const bus = watch(new Manager());
    bus.on(undefined, nothing);
    bus.on('hit', nothing);
    expect([heardOn(bus, 'hit'), heardOn(bus, undefined)]).toEqual(['inferred 1', 'inferred 1']);
    bus.on(nothing);
    expect([heardOn(bus, 'hit'), recorded('send').map(({ msg }) => msg)]).toEqual(['unsure 1', ['hit', 'undefined', 'hit']]);
});

test('a facade over a manager that it hides is unsure, and over a watched one is shown once', () => {
    const inner = new Manager();
    const facade = watch({ on(...args) { inner.on(...args); }, emit(...args) { inner.emit(...args); } });
    facade.on('hit', nothing);
    expect(heardOn(facade, 'hit')).toBe('unsure 1');
    watch(inner);
    facade.on('hit', () => undefined);
    expect([heardOn(facade, 'hit'), recorded('send').length, listening().length]).toEqual(['inferred 2', 2, 2]);
});

test('a static subclass sends once, and what an object listener sends is shown', () => {
    class Events {
        static table = {};
        static on(name, listener) { (this.table[name] ??= []).push(listener); }
        static emit(name) { this.table[name]?.forEach((each) => each.onEvent()); }
    }
    class Ui extends Events { static table = {}; }
    [Events, Ui].forEach((each) => watch(each));
    Events.on('open', { onEvent: () => new EventTarget().emit('opened') });
    Ui.emit('close');
    Events.emit('open');
    expect(recorded('send').map(({ msg }) => msg)).toEqual(['close', 'open', 'opened']);
});
