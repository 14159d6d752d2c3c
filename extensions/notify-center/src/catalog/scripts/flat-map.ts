/** For hot paths: V8 runs an array's own `flatMap` and `flat` several times slower than a loop. */
export function flatMap<Item, Result>(items: Item[], change: (item: Item) => Result | Result[]): Result[] {
    const results: Result[] = [];
    for (const item of items) {
        const changed = change(item);
        if (Array.isArray(changed)) for (const result of changed) results.push(result);
        else results.push(changed);
    }
    return results;
}

export const flat = <Item>(lists: Item[][]): Item[] => flatMap(lists, (list) => list);
