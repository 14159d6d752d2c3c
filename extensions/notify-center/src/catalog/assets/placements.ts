/** Where a scene or prefab puts the project's components, for the rules that ask what is destroyed, and in which order. */
import { HANDLER, isEngineClass, type SavedAsset, type SavedNode } from './saved-asset';
import { list, SavedEntries, text, type Entry } from './saved-entries';

/** One saved component. */
export interface Placement {
    isInScene: boolean;
    /** Its properties that hold a node or component which is destroyed before its own onDestroy. */
    destroyedFirst: Set<string>;
    /** The classes that could make its top node persistent: those on the way up to it, and those that point at it. */
    keepers: Set<string>;
    /** The methods that the saved events of its asset name. */
    handlers: Set<string>;
}

const isScriptClass = (type: string): boolean => type !== '' && !isEngineClass(type);

export function classIdsIn({ root }: SavedAsset): string[] {
    const ids = new Set<string>();
    const nodes = new Set<SavedNode>([root]);
    for (const { components, children, instance } of nodes) {
        const mounted = instance?.mountedComponents.flatMap((each) => each.components) ?? [];
        for (const { type } of [...components, ...mounted]) if (isScriptClass(type)) ids.add(type);
        for (const child of [...children, ...instance?.mountedChildren.flatMap((each) => each.nodes) ?? []]) nodes.add(child);
    }
    return [...ids];
}

class PlacementReader {
    /** The engine destroys a node's children, then its components, and then clears the node (cocos/scene-graph/node.ts). */
    private readonly order = new Map<Entry | undefined, number>();
    /** For each component, its node and those above it. */
    private readonly chains = new Map<Entry, Entry[]>();
    /** The properties that point into a nested prefab, which are saved apart from their component. */
    private readonly links: Entry[];

    constructor(private readonly entries: SavedEntries) {
        const [head] = entries.all;
        this.visit(entries.get(head?.scene ?? head?.data), [], new Set());
        this.links = entries.all.filter((entry) => entry?.__type__ === 'cc.TargetOverrideInfo' && !entry.sourceInfo);
    }

    read(classId: string): Placement[] {
        const { all } = this.entries;
        const handlers = new Set(all.filter((entry) => entry?.__type__ === HANDLER).map(({ handler }) => text(handler)));
        return all.filter((entry) => entry?.__type__ === classId).map((component) => {
            const isFirst = ([, held]: [string, Entry]): boolean => this.order.get(held)! < this.order.get(component)!;
            const destroyedFirst = new Set(this.heldBy(component).filter(isFirst).map(([property]) => property));
            const isInScene = all[0].scene !== undefined;
            return { isInScene, destroyedFirst, keepers: new Set(isInScene ? this.keepersOf(component) : []), handlers };
        });
    }

    private visit(node: Entry | undefined, above: Entry[], seen: Set<Entry>): void {
        if (!node || seen.has(node)) return;
        seen.add(node);
        const chain = [...above, node];
        for (const { entry } of this.entries.each(node._children)) this.visit(entry, chain, seen);
        for (const { entry } of this.entries.each(node._components)) {
            this.order.set(entry, this.order.size);
            this.chains.set(entry, chain);
        }
        this.order.set(node, this.order.size);
    }

    private heldBy(component: Entry): [string, Entry][] {
        const { entries } = this;
        const linked = this.links.filter(({ source }) => entries.get(source) === component)
            .map(({ propertyPath, target }) => [text(list(propertyPath)[0]), target] as const);
        return [...Object.entries(component), ...linked].filter(([property]) => property !== 'node')
            .flatMap(([property, value]) => entries.each([value].flat()).map(({ entry }): [string, Entry] => [property, entry]));
    }

    private keepersOf(component: Entry): string[] {
        const [, top, ...lower] = this.chains.get(component) ?? [];
        const isKeeper = ([other, chain]: [Entry, Entry[]]): boolean => isScriptClass(text(other.__type__))
            && ([top, ...lower].includes(chain[chain.length - 1]) || this.heldBy(other).some(([, held]) => held === top));
        return [...this.chains].filter(isKeeper).map(([other]) => other.__type__);
    }
}

export function readPlacements(source: string, classId: string): Placement[] {
    return new PlacementReader(new SavedEntries(source)).read(classId);
}
