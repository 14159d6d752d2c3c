import { Unreadable } from '../project/unreadable';
import { Reviver, type LiveComponent, type LiveNode } from './live-tree';
import type { LocalId, SavedAsset, SavedComponent, SavedInstance, SavedNode } from './saved-asset';

/** Nesting multiplies, so a few small prefabs can stand for more nodes than any game could load. */
const MAX_NODES = 500_000;

/** The file ids of one prefab instance. An instance nested in it has its own. */
type Targets = Map<string, LiveNode | LiveComponent | Targets>;

/** The key under which an instance's targets hold its root. No file id is empty. */
const ROOT = '';

/** What the whole expansion of one asset shares. */
interface Run {
    prefab(uuid: string): SavedAsset | undefined;
    /** Those with the properties of a MsgListener or MsgSender. */
    components: LiveComponent[];
    nodeCount: number;
}

const isNode = (target: LiveNode | LiveComponent): target is LiveNode => 'components' in target;
const mayBeOurs = ({ bindings, sender }: Pick<LiveComponent | SavedComponent, 'bindings' | 'sender'>): boolean =>
    Boolean(bindings || sender);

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

    /** Inside an unreadable prefab any node may exist. The nearest one that is known stands for it. */
    findNode(id: LocalId): LiveNode | undefined {
        const target = this.find(id);
        if (target) return isNode(target) ? target : undefined;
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
    private readonly instances = new Map<number, Instance>();

    constructor(private readonly run: Run, private readonly asset: SavedAsset, private readonly outer: SavedAsset[]) {
        this.reviver = new Reviver(outer.length === 0);
    }

    build(root: LiveNode, targets: Targets): void {
        this.fill(root, this.asset.root, targets);
        for (const handler of this.reviver.unlinked) {
            handler.node = handler.target === undefined ? undefined : this.nodes.get(handler.target);
        }
        for (const { source, sourceAt, binding, handler, target, targetAt, line } of this.asset.links) {
            const component = sourceAt ? this.instances.get(source)?.find(sourceAt) : this.components.get(source);
            const live = component && !isNode(component) ? component.bindings?.[binding]?.handlers[handler] : undefined;
            const node = this.instances.get(target)?.findNode(targetAt);
            if (live && node) Object.assign(live, { node, line: live.line ?? this.reviver.own(line) });
        }
    }

    private add(parent: LiveNode, children: SavedNode[], targets: Targets): void {
        for (const saved of children) {
            const inner: Targets = saved.instance ? new Map() : targets;
            if (saved.instance) targets.set(saved.instance.fileId, inner);
            this.fill({ name: '', parent, components: [] }, saved, inner);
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
        for (const { index, type, fileId, bindings, sender } of components) {
            const component: LiveComponent = {
                type,
                node,
                bindings: bindings?.map((each) => each && this.reviver.binding(each)),
                sender: sender && { ...sender, line: this.reviver.own(sender.line) },
            };
            node.components.push(component);
            this.components.set(index, component);
            if (fileId) targets.set(fileId, component);
            if (mayBeOurs(component)) this.run.components.push(component);
        }
    }

    /** Most instances add nothing to what their prefab says, and opening them would mean parsing most of the project. */
    private matters(index: number, { overrides, mountedChildren, mountedComponents, removedComponents }: SavedInstance): boolean {
        return this.outer.length > 0
            || this.asset.targets.has(index)
            || mountedChildren.length + removedComponents.length > 0
            || overrides.some(({ change }) => change.of !== 'name')
            || mountedComponents.some(({ components }) => components.some(mayBeOurs));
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
            if (this.outer.length === 0) holder.removed = [...(holder.removed ?? []), { component, line }];
        }
        for (const { at, components } of saved.mountedComponents) {
            const holder = instance.findNode(at);
            if (holder) this.attach(holder, components, instance.holderOf(at) ?? targets);
        }
        for (const { at, change, line } of saved.overrides) {
            const target = instance.find(at);
            if (!target) continue;
            if (change.of !== 'name' && !isNode(target)) this.reviver.apply(target, change, line);
            if (change.of === 'name' && isNode(target)) target.name = change.name;
        }
    }
}

/** The components that may be ours, once every prefab instance that matters is filled in, changed and linked. */
export function expand(asset: SavedAsset, prefab: Run['prefab']): LiveComponent[] {
    const run: Run = { prefab, components: [], nodeCount: 0 };
    new Expansion(run, asset, []).build({ name: '', components: [] }, new Map());
    return run.components.filter((component) => component.node.components.includes(component));
}
