// Managers in the less usual shapes that games have. A style that has no `on(name, listener, target)` says how to call it.
import { Component, director, EventTarget } from 'cc';
import { addNode } from '../support/engine';

const isIt = (listener, target) => (each) => each.listener === listener && each.target === target;

class Base {
    table = {};

    listOf(name) { return (this.table[name] ??= []); }
    recordOf(listener, target) { return { listener, target }; }
    isLive() { return true; }
    on(name, listener, target) { this.listOf(name).push(this.recordOf(listener, target)); }
    off(name, listener, target) { this.table[name] = this.listOf(name).filter((each) => !isIt(listener, target)(each)); }
    emit(name, data) { this.deliver(name, data); }

    deliver(name, data) {
        for (const each of this.listOf(name).slice()) if (this.isLive(each)) each.listener.call(each.target, data);
    }
}

/** It leaves the record in its table. */
const marking = (fields, mark, isLive) => new (class extends Base {
    recordOf(listener, target) { return { listener, target, ...fields }; }
    isLive(record) { return isLive(record); }
    off(name, listener, target) { this.strike(name, listener, target); }
    strike(name, listener, target) { mark(this.listOf(name).find(isIt(listener, target))); }
})();

const MARKS = {
    'a field that is added': () => marking({}, (it) => (it.gone = true), (it) => !it.gone),
    'a count of calls left': () => marking({ left: -1 }, (it) => (it.left = 0), (it) => it.left !== 0),
    'a time': () => marking({ endedAt: null }, (it) => (it.endedAt = 5), (it) => !it.endedAt),
    'a null function': () => marking({}, (it) => (it.listener = null), (it) => it.listener),
    'a function that does nothing': () => marking({}, (it) => (it.listener = () => undefined), () => true),
    'a token that is taken away': () => marking({ token: {} }, (it) => (it.token = null), (it) => it.token),
};

function markingAside() {
    const struck = new WeakSet();
    return marking({}, (it) => struck.add(it), (it) => !struck.has(it));
}

const delaying = (later) => () => ({ manager: new (class extends Base {
    emit(name, data) { return later(() => this.deliver(name, data), this, name); }
})() });

/** Only a change to the platform's own functions could show these delays, and watching changes nothing. */
export const DELAYING_UNSEEN = {
    'a timer': delaying((deliver) => void setTimeout(deliver)),
    'a promise': delaying((deliver) => void Promise.resolve().then(deliver)),
    'a scheduled call': delaying((deliver) => addNode('Clock').addComponent(Component).scheduleOnce(deliver)),
    'the end of the frame': delaying((deliver) => void director.once('director_end_frame', deliver)),
};

export const DELAYING = {
    'an await': delaying(async (deliver) => {
        await undefined;
        deliver();
    }),
    'a Map of pending sends': () => ({ manager: new (class extends Base {
        pending = new Map();
        emit(name, data) { this.pending.set(name, data); }
        update() {
            this.pending.forEach((data, name) => this.deliver(name, data));
            this.pending.clear();
        }
    })() }),
    'a queue in an inner object': () => ({ manager: new (class extends Base {
        frame = { queue: [] };
        emit(...args) { this.frame.queue.push(args); }
        update() { this.frame.queue.splice(0).forEach((args) => this.deliver(...args)); }
    })() }),
};

const plain = (type) => () => ({ manager: new type() });
const eachMark = (prefix, make) => Object.fromEntries(Object.entries(MARKS).map(([mark, manager]) =>
    [`${prefix} ${mark}`, () => make(manager())]));

export const PROMPT = {
    ...eachMark('off marks by', (manager) => ({ manager })),
    ...eachMark('an unwatched method marks by', (manager) => ({ manager, off: (...args) => manager.strike(...args) })),
    'marks kept aside': () => ({ manager: markingAside() }),
    'marks kept aside, by target'() {
        const manager = markingAside();
        manager.offTarget = (target) => manager.strike('hit', target.onHit, target);
        return { manager, off: (_name, _listener, target) => manager.offTarget(target) };
    },
    'two arrays side by side': plain(class {
        listeners = {};
        targets = {};
        on(name, listener, target) {
            (this.listeners[name] ??= []).push(listener);
            (this.targets[name] ??= []).push(target);
        }
        off(name, _listener, target) {
            const at = this.targets[name].indexOf(target);
            [this.listeners, this.targets].forEach((table) => table[name].splice(at, 1));
        }
        emit(name, data) { this.listeners[name]?.forEach((each, at) => each.call(this.targets[name][at], data)); }
    }),
    'one flat array for each name': plain(class extends Base {
        on(name, listener, target) { this.listOf(name).push(listener, target, null, 1); }
        off(name, _listener, target) { this.listOf(name).splice(this.listOf(name).indexOf(target) - 1, 4); }
        emit(name, data) { this.listOf(name).forEach((each, at, all) => at % 4 || each.call(all[at + 1], data)); }
    }),
    'holes': plain(class extends Base {
        isLive(record) { return record; }
        off(name, _listener, target) { this.listOf(name)[this.listOf(name).findIndex((it) => it?.target === target)] = null; }
    }),
    'pooled records': plain(class extends Base {
        pool = [{}];
        recordOf(listener, target) { return Object.assign(this.pool.pop() ?? {}, { listener, target }); }
        off(name, listener, target) {
            this.pool.push(...this.listOf(name).splice(this.listOf(name).findIndex(isIt(listener, target)), 1));
        }
    }),
    'bound copies': plain(class extends Base {
        recordOf(listener, target) { return { bound: listener.bind(target), listener, target }; }
    }),
    'the newest first': plain(class extends Base {
        on(name, listener, target) { this.listOf(name).unshift({ priority: this.listOf(name).length, listener, target }); }
    }),
    'names in capitals': plain(class extends Base {
        listOf(name) { return super.listOf(name.toUpperCase()); }
        off(name, listener, target) { super.off(name.toUpperCase(), listener, target); }
    }),
    'one listener for each name': plain(class extends Base {
        on(name, listener, target) { this.table[name] = [{ listener, target }]; }
    }),
    'a table that is made late': plain(class extends Base {
        table = null;
        listOf(name) { return ((this.table ??= {})[name] ??= []); }
    }),
    'a table behind a Proxy': plain(class extends Base {
        table = new Proxy({}, { get: (lists, name) => (lists[name] ??= []) });
    }),
    'subscriptions that wait for the next send': plain(class extends Base {
        joining = [];
        on(name, listener, target) { this.joining.push({ name, listener, target }); }
        emit(name, data) {
            this.joining.splice(0).forEach((each) => this.listOf(each.name).push(each));
            this.deliver(name, data);
        }
    }),
    'removals that wait for the next send': plain(class extends Base {
        leaving = [];
        off(...args) { this.leaving.push(args); }
        emit(name, data) {
            this.leaving.splice(0).forEach((args) => Base.prototype.off.apply(this, args));
            this.deliver(name, data);
        }
    }),
    'a second table by target': plain(class extends Base {
        byTarget = new Map();
        on(name, listener, target) {
            this.byTarget.set(target, [{ name, listener, target }]);
            super.on(name, listener, target);
        }
    }),
    'a second list of all that ever subscribed': plain(class {
        history = [];
        inner = new Base();
        on(name, listener, target) {
            this.history.push({ name, listener, target });
            this.inner.on(name, listener, target);
        }
        off(...args) { this.inner.off(...args); }
        emit(...args) { this.inner.emit(...args); }
    }),
    'a table by target, then by name': plain(class {
        table = new Map();
        on(name, listener, target) { this.table.set(target, { ...this.table.get(target), [name]: listener }); }
        off(name, _listener, target) { delete this.table.get(target)[name]; }
        emit(name, data) { this.table.forEach((listeners, target) => listeners[name]?.call(target, data)); }
    }),
    'a table by name, then by uuid': plain(class {
        table = {};
        on(name, listener, target) { (this.table[name] ??= {})[target.uuid] = { listener, target }; }
        off(name, _listener, target) { delete this.table[name][target.uuid]; }
        emit(name, data) { Object.values(this.table[name] ?? {}).forEach((it) => it.listener.call(it.target, data)); }
    }),
    'a linked list': plain(class {
        heads = {};
        on(name, listener, target) { this.heads[name] = { listener, target, rest: this.heads[name] }; }
        off(name, _listener, target) {
            const without = (it) => it && (it.target === target ? it.rest : { ...it, rest: without(it.rest) });
            this.heads[name] = without(this.heads[name]);
        }
        emit(name, data) { for (let it = this.heads[name]; it; it = it.rest) it.listener.call(it.target, data); }
    }),
    'weak targets': plain(class extends Base {
        on(name, listener, target) { this.listOf(name).push({ listener, target: new WeakRef(target) }); }
        off(name, _listener, target) { this.table[name] = this.listOf(name).filter((it) => it.target.deref() !== target); }
        emit(name, data) { this.listOf(name).forEach((it) => it.listener.call(it.target.deref(), data)); }
    }),
    'observers with one method'() {
        const manager = new (class extends Base {
            on(name, observer) { this.listOf(name).push(observer); }
            off(name, observer) { this.table[name] = this.listOf(name).filter((each) => each !== observer); }
            emit(name, data) { this.listOf(name).forEach((each) => each.onHit(data)); }
        })();
        const call = (verb) => (name, _listener, target) => manager[verb](name, target);
        return { manager, on: call('on'), off: call('off') };
    },
    'a facade with a prefix': plain(class {
        inner = new EventTarget();
        on(name, listener, target) { this.inner.on(`local_${name}`, listener, target); }
        off(name, listener, target) { this.inner.off(`local_${name}`, listener, target); }
        emit(name, data) { this.inner.emit(`local_${name}`, data); }
    }),
};
