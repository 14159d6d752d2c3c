// Builds a hand-written manager from a choice of styles.
import fc from 'fast-check';

export const style = fc.record({
    holder: fc.constantFrom('instance', 'subclass', 'static', 'literal', 'closure'),
    table: fc.constantFrom('Map', 'object', 'one list'),
    list: fc.constantFrom('array', 'Set', 'Map by id'),
    entry: fc.constantFrom('record', 'bound', 'nested'),
    order: fc.constantFrom('listener first', 'target first'),
    duplicates: fc.constantFrom('kept', 'refused', 'refused by id'),
    result: fc.constantFrom('nothing', 'unsubscriber', 'handle', 'this'),
    removal: fc.constantFrom('at once', 'by a flag', 'by a state'),
    delivery: fc.constantFrom('live', 'copy', 'queued'),
    listensItself: fc.boolean(),
});

const LISTS = {
    'array': { make: () => [], add: (list, one) => list.push(one), drop: (list, one) => list.splice(list.indexOf(one), 1) },
    'Set': { make: () => new Set(), add: (list, one) => list.add(one), drop: (list, one) => list.delete(one) },
    'Map by id': { make: () => new Map(), add: (list, one) => list.set(one.id, one), drop: (list, one) => list.delete(one.id) },
};

/** `spy` gets the `this` and the arguments of each call, as the manager sees them. */
export function makeManager(chosen, ownListener, spy) {
    const lists = LISTS[chosen.list];
    const table = chosen.table === 'Map' ? new Map() : chosen.table === 'object' ? {} : lists.make();
    const state = { table, queue: [] };
    /** The truth about each entry, kept where no watcher can see it. */
    const facts = new WeakMap();
    let lastId = 0;

    function listOf(name) {
        if (chosen.table === 'one list') return table;
        if (chosen.table === 'object') return (table[name] ??= lists.make());
        if (!table.has(name)) table.set(name, lists.make());
        return table.get(name);
    }
    const entriesOf = (name) => Array.from(listOf(name).values())
        .filter((each) => facts.get(each).name === name && !each.removed && !each.state);
    const drop = (entry) => {
        const { name } = facts.get(entry);
        if (!entriesOf(name).includes(entry)) return;
        if (chosen.removal === 'by a flag') entry.removed = true;
        else if (chosen.removal === 'by a state') entry.state = 2;
        else lists.drop(listOf(name), entry);
    };
    const ordered = (a, b) => (chosen.order === 'listener first' ? [a, b] : [b, a]);
    const isSame = (entry, listener, target) => facts.get(entry).target === target
        && (chosen.duplicates === 'refused by id' ? facts.get(entry).id === listener.id : facts.get(entry).listener === listener);

    function subscribe(name, listener, target) {
        listener.id ??= ++lastId;
        const twin = chosen.duplicates !== 'kept' && entriesOf(name).find((each) => isSame(each, listener, target));
        if (twin) return twin;
        const entry = { id: ++lastId };
        if (chosen.table === 'one list') entry.name = name;
        if (chosen.removal === 'by a flag') entry.removed = false;
        if (chosen.removal === 'by a state') entry.state = 0;
        if (chosen.entry === 'bound') entry.call = listener.bind(target);
        else if (chosen.entry === 'nested' && chosen.table !== 'one list') entry.handler = { method: listener, caller: target };
        else Object.assign(entry, { listener, target });
        facts.set(entry, { name, listener, target, id: listener.id });
        lists.add(listOf(name), entry);
        return entry;
    }

    function deliver(name, args) {
        const entries = entriesOf(name);
        const results = [];
        for (const entry of entries) {
            if (chosen.delivery === 'live' && !entriesOf(name).includes(entry)) continue;
            results.push(entry.call ? entry.call(...args) : facts.get(entry).listener.apply(facts.get(entry).target, args));
        }
        return results;
    }

    const methods = {
        on(name, a, b) {
            spy(this, name, a, b);
            const entry = subscribe(name, ...ordered(a, b));
            return { nothing: undefined, unsubscriber: () => drop(entry), handle: entry.id, this: this }[chosen.result];
        },
        off(name, a, b) {
            spy(this, name, a, b);
            const entry = entriesOf(name).find((each) => isSame(each, ...ordered(a, b)));
            if (entry) drop(entry);
            return !!entry;
        },
        /** No list of usual verbs has this word. */
        cancel(name, a, b) {
            return methods.off.call(this, name, a, b);
        },
        emit(name, ...args) {
            spy(this, name, ...args);
            return chosen.delivery === 'queued' ? state.queue.push([name, args]) : deliver(name, args);
        },
        flush() {
            state.queue.splice(0).forEach(([name, args]) => deliver(name, args));
        },
    };

    class Base {}
    Object.assign(Base.prototype, methods);
    class Derived extends Base {
        cancel(...args) { return super.off(...args); }
    }
    const manager = {
        instance: () => Object.assign(new Base(), state),
        subclass: () => Object.assign(new Derived(), state),
        static: () => Object.assign(class Events {}, methods, state),
        literal: () => ({ ...methods, ...state }),
        closure: () => ({ ...methods }),
    }[chosen.holder]();
    if (chosen.listensItself) subscribe('a', ownListener, undefined);
    return { manager, ordered, state, targetsOf: (name) => entriesOf(name).map((each) => facts.get(each).target) };
}
