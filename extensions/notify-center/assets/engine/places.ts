// Where a sender stands in the scene, which is what `from` asks about.
import { Node } from 'cc';

/** A post made in onDestroy arrives when its sender has lost its node, and the node its parent. These are the last they had. */
const lastNodes = new WeakMap<object, Node | null>();

export function nodeOf(src: any): Node | null | undefined {
    const node = src?.node;
    if (node instanceof Node) return node;
    return src instanceof Node ? src : lastNodes.get(src);
}

export function parentOf(node: any): Node | null | undefined {
    return node.isValid ? node.parent : lastNodes.get(node);
}

/** For an object that is about to be destroyed. */
export function rememberPlace(object: any): void {
    lastNodes.set(object, object.node || object.parent);
}
