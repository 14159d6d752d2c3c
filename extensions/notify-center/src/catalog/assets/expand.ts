import { Unreadable } from '../project/unreadable';
import { LiveComponent, LiveNode, Reviver } from './live-tree';
import {
    mountsScript, type LocalId, type SavedAsset, type SavedComponent, type SavedInstance, type SavedNode,
} from './saved-asset';

/** Nesting multiplies, so a few small prefabs can stand for more nodes than any game could load. */
const MAX_NODES = 500_000;

/** The file ids of one prefab instance. An instance nested in it has its own. */
type Targets = Map<string, LiveNode | LiveComponent | Targets>;

/** The key under which an instance's targets hold its root. No file id is empty. */
const ROOT = '';

/** What the whole expansion of one asset shares. */
interface Run {
    prefab(uuid: string): SavedAsset | undefined;
    components: LiveComponent[];
    nodeCount: number;
}

const isNode = (target: LiveNode | LiveComponent): target is LiveNode => target instanceof LiveNode;

/** One instance of a prefab, for looking things up by local id. */
class Instance {
    constructor(private readonly targets: Targets) {}

    holderOf(id: LocalId): Targets | undefined {
        let holder = this.targets;
        for (const step of id.slice(0, -1)) {
            const inner = holder.get(step);
            if (!(inner instanceof Map)) return undefined;
            holder = inner;
        }
        return holder;
    }

    find(id: LocalId): LiveNode | LiveComponent | undefined {
        const target = this.holderOf(id)?.get(id[id.length - 1]);
        return target instanceof Map ? undefined : target;
    }

    /**
     * A component stands for its node. Inside an unreadable prefab any node may exist, and the nearest one that is known
     * stands for it.
     */
    findNode(id: LocalId): LiveNode | undefined {
        const target = this.find(id);
        if (target) return isNode(target) ? target : target.node;
        for (let length = id.length - 1; length >= 0; length--) {
            const root = this.find([...id.slice(0, length), ROOT]);
            if (root) return isNode(root) && root.isOpaque ? root : undefined;
        }
        return undefined;
    }
}

/** Builds one asset, in the order in which the engine does. */
class Expansion {
    private readonly reviver: Reviver;
    private readonly nodes = new Map<number, LiveNode>();
    private readonly components = new Map<number, LiveComponent>();
    private readonly references = new Map<LiveComponent, SavedComponent['references']>();
    private readonly instances = new Map<number, Instance>();

    constructor(private readonly run: Run, private readonly asset: SavedAsset, private readonly outer: SavedAsset[]) {
        this.reviver = new Reviver(asset.path, outer.length === 0);
    }

    build(root: LiveNode, targets: Targets): void {
        this.fill(root, this.asset.root, targets);
        this.reviver.resolve(this.nodes);
        this.references.forEach((references, component) => {
            for (const [property, index] of references) {
                const node = this.nodes.get(index) ?? this.components.get(index)?.node;
                if (node) component.references.set(property, node);
            }
        });
        for (const { source, sourceAt, property, target, targetAt, line } of this.asset.links) {
            const component = sourceAt ? this.instances.get(source)?.find(sourceAt) : this.components.get(source);
            const node = this.instances.get(target)?.findNode(targetAt);
            if (component && !isNode(component) && node) this.reviver.link(component, property, node, line);
        }
    }

    private add(parent: LiveNode, children: SavedNode[], targets: Targets): void {
        for (const saved of children) {
            const inner: Targets = saved.instance ? new Map() : targets;
            if (saved.instance) targets.set(saved.instance.fileId, inner);
            this.fill(new LiveNode(parent), saved, inner);
        }
    }

    private fill(node: LiveNode, saved: SavedNode, targets: Targets): void {
        if (++this.run.nodeCount > MAX_NODES) throw new Unreadable(`its prefabs expand to more than ${MAX_NODES} nodes`);
        this.nodes.set(saved.index, node);
        if (saved.fileId) targets.set(saved.fileId, node);
        node.name = saved.name;
        if (this.outer.length === 0) Object.assign(node, { isScene: saved.isScene, uuid: saved.uuid });
        if (saved.instance) return this.instantiate(node, saved, saved.instance, targets);
        this.attach(node, saved.components, targets);
        this.add(node, saved.children, targets);
    }

    private attach(node: LiveNode, components: SavedComponent[], targets: Targets): void {
        for (const saved of components) {
            const component = this.reviver.fill(new LiveComponent(saved.type, node), saved);
            node.components.push(component);
            this.components.set(saved.index, component);
            if (saved.references.length > 0) this.references.set(component, saved.references);
            if (saved.fileId) targets.set(saved.fileId, component);
            this.run.components.push(component);
        }
    }

    /** Most instances add nothing to what their prefab says, and opening them would mean parsing most of the project. */
    private matters(index: number, { overrides, mountedChildren, mountedComponents, removedComponents }: SavedInstance): boolean {
        return this.outer.length > 0
            || this.asset.targets.has(index)
            || mountedChildren.length + removedComponents.length > 0
            || overrides.some(({ source }) => source)
            || mountsScript(mountedComponents)
            || mountedComponents.some(({ components }) => components.some(({ fields }) => fields));
    }

    private instantiate(node: LiveNode, { index }: SavedNode, saved: SavedInstance, targets: Targets): void {
        if (!this.matters(index, saved)) return;
        const prefab = this.run.prefab(saved.prefabUuid);
        const outer = [...this.outer, this.asset];
        targets.set(ROOT, node);
        if (prefab && !outer.includes(prefab)) new Expansion(this.run, prefab, outer).build(node, targets);
        else node.isOpaque = true;
        const instance = new Instance(targets);
        this.instances.set(index, instance);

        for (const { at, nodes } of saved.mountedChildren) {
            const parent = instance.findNode(at);
            if (parent) this.add(parent, nodes, instance.holderOf(at) ?? targets);
        }
        for (const { at, line } of saved.removedComponents) {
            const component = instance.find(at);
            if (!component || isNode(component)) continue;
            const holder = component.node;
            holder.components = holder.components.filter((each) => each !== component);
            if (this.outer.length === 0) holder.removed.push({ component, line });
        }
        for (const { at, components } of saved.mountedComponents) {
            const holder = instance.findNode(at);
            if (holder) this.attach(holder, components, instance.holderOf(at) ?? targets);
        }
        for (const override of saved.overrides) {
            const target = instance.find(override.at);
            if (target && !isNode(target)) this.reviver.override(target, override);
            else if (target && override.property[0] === '_name') target.name = String(override.value);
        }
    }
}

/** The components that may hold a name, a handler or a clip, once the prefab instances that matter are filled in and linked. */
export function expand(asset: SavedAsset, prefab: Run['prefab']): LiveComponent[] {
    const run: Run = { prefab, components: [], nodeCount: 0 };
    new Expansion(run, asset, []).build(new LiveNode(), new Map());
    return run.components.filter((each) => each.fields.size > 0 && each.node.components.includes(each));
}
