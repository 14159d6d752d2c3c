// Where a sender stands in the scene, which is what `from` asks about.
import { Node } from 'cc';

/** A post made in onDestroy arrives when its sender has lost its node, and the node its parent. These are the last they had. */
const lastNodes = new WeakMap<object, Node | null>();

export function nodeOf(src: any): Node | null | undefined {
    if (src instanceof Node) return src;
    const node = src?.node;
    return node instanceof Node ? node : lastNodes.get(src);
}

export function parentOf(node: any): Node | null | undefined {
    return node.isValid ? node.parent : lastNodes.get(node);
}

export function rememberPlace(src: any): void {
    let node = nodeOf(src);
    if (node && node !== src) lastNodes.set(src, node);
    for (; node?.isValid; node = node.parent) lastNodes.set(node, node.parent);
}
