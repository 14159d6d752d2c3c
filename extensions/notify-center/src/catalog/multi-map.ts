const NOTHING: ReadonlySet<never> = new Set();

/** A map to sets, which keeps no empty set. */
export class MultiMap<Key, Value> {
    private readonly sets = new Map<Key, Set<Value>>();

    get(key: Key): ReadonlySet<Value> {
        return this.sets.get(key) ?? NOTHING;
    }

    keys(): Iterable<Key> {
        return this.sets.keys();
    }

    add(key: Key, value: Value): void {
        const set = this.sets.get(key);
        if (set) set.add(value);
        else this.sets.set(key, new Set<Value>().add(value));
    }

    delete(key: Key, value: Value): void {
        const set = this.sets.get(key);
        if (set?.delete(value) && set.size === 0) this.sets.delete(key);
    }
}

/** Leaves out the items that have no key. */
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string | undefined): Map<string, Item[]> {
    const groups = new Map<string, Item[]>();
    for (const item of items) {
        const key = keyOf(item);
        if (key === undefined) continue;
        const group = groups.get(key);
        if (group) group.push(item);
        else groups.set(key, [item]);
    }
    return groups;
}
