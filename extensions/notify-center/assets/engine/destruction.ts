// Tells buses about destroy(), which the engine only marks on the very object that it was called on.
import { CCObject, Component, Node } from 'cc';
import { suspect } from '../core/destroyed';
import { mainBus } from '../core/notify-center';
import type { BusData } from '../core/records';
import { shared } from '../core/shared';
import { atFirstUse, wrap } from './wrap';

interface BusReference { deref(): BusData | undefined }
declare const WeakRef: (new (bus: BusData) => BusReference) | undefined;

const { Destroyed, Destroying } = CCObject.Flags;
/** With `ToDestroy`, which the engine's types do not publish. */
const GONE = Destroyed | Destroying | 1 << 2;

/** Rises whenever something may have become gone, so an answer of `isGone` holds for as long as it stands still. */
export const destructions = { count: 1 };

/** A post made in onDestroy arrives when its sender has lost its node, and the node its parent. These are the last they had. */
const lastNodes = new WeakMap<object, Node | null>();

/** The buses other than the main one that hold each object. Weakly, so that a dropped bus can be collected. */
const holders = new WeakMap<object, Set<BusReference>>();
const references = new WeakMap<BusData, BusReference>();

export function addHolder(object: object, bus: BusData): void {
    if (bus === mainBus) return;
    // Where there is no WeakRef, a bus lasts as long as the last of its targets.
    const reference = references.get(bus) || (typeof WeakRef === 'function' ? new WeakRef(bus) : { deref: () => bus });
    const known = holders.get(object) || new Set();
    references.set(bus, reference);
    holders.set(object, known.add(reference));
    // Pruning at each doubling keeps the cost constant.
    if (known.size > 8 && !(known.size & known.size - 1)) known.forEach((each) => each.deref() || known.delete(each));
}

export function forEachHolder(object: object, visit: (bus: BusData, object: object) => void): void {
    visit(mainBus, object);
    holders.get(object)?.forEach((reference) => {
        const bus = reference.deref();
        if (bus) visit(bus, object);
    });
}

/** Whether `destroy()` was called on this object, its node or an ancestor. */
export function isGone(target: any): boolean {
    if (!target) return false;
    if (target._objFlags & GONE) return true;
    return isLineGone(target instanceof Component ? target.node : target instanceof Node ? target : null);
}

function isLineGone(node: Node | null): boolean {
    while (node && !(node._objFlags & GONE)) node = node.parent;
    return !!node;
}

/** Whether nothing can save it any more, as a move out of a destroyed parent would. */
export function isBeyondSaving(component: Component): boolean {
    const node = component.node;
    return !node || !!((component._objFlags | node._objFlags) & GONE);
}

export function nodeOf(src: any): Node | null | undefined {
    const node = src?.node;
    if (node instanceof Node) return node;
    return src instanceof Node ? src : lastNodes.get(src);
}

export function parentOf(node: any): Node | null | undefined {
    return node.isValid ? node.parent : lastNodes.get(node);
}

/** Tells every bus that holds an object that it may be destroyed. Every destroyed object passes here, and most are on none. */
export function announceDestroy(object: any): void {
    destructions.count++;
    if (shared.hasSenderFilters) lastNodes.set(object, object.node || object.parent);
    if (mainBus.owners?.has(object) || holders.has(object)) forEachHolder(object, suspect);
}

function announceTree(node: Node): void {
    const { components, children } = node;
    announceDestroy(node);
    // Both lists are null once the node has been destroyed.
    for (let at = 0; components && at < components.length; at++) announceDestroy(components[at]);
    for (let at = 0; children && at < children.length; at++) announceTree(children[at]);
}

/** Both wrappers tell the buses first, because the original calls onDisable, which may send. */
export const watchDestruction = atFirstUse(() => {
    // Nodes, scenes and components all pass through this one.
    wrap(CCObject.prototype, 'destroy', (base) => function (this: CCObject) {
        if (this instanceof Node) announceTree(this);
        else announceDestroy(this);
        return base.destroy.call(this);
    });
    wrap(Node.prototype, 'setParent', (base) => function (this: Node, parent) {
        if (isLineGone(parent)) announceTree(this);
        // eslint-disable-next-line prefer-rest-params -- native bindings check the number of their arguments
        return base.setParent.apply(this, arguments as unknown as [Node]);
    });
});
