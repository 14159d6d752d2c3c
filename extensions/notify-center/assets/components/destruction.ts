// Tells the bus about destroy(), which the engine only marks on the very object that it was called on.
import { CCObject, Component, isValid, Node, Scene } from 'cc';
import { doubt } from '../core/lifetime';

/** Rises whenever something may have become doomed, so an answer of `isGone` holds for as long as it stands still. */
export const doom = { count: 1 };

/** Whether `destroy()` was called on this object, its node or an ancestor. */
export function isGone(target: unknown): boolean {
    let each: unknown = Object(target);
    while (each && isValid(each, true)) each = each instanceof Component ? each.node : each instanceof Node && each.parent;
    return !!each;
}

export function isDestroyed(target: unknown): boolean {
    return !isValid(target);
}

function doubtObject(object: CCObject): void {
    doom.count++;
    doubt(object);
}

function doubtTree(node: Node): void {
    doubtObject(node);
    // Both lists are null once the node has been destroyed.
    node.components?.forEach(doubt);
    node.children?.forEach(doubtTree);
}

/** The bus must know first, because the original calls onDisable, which may send. */
function before<This>(prototype: This, method: keyof This, notice: (self: This, argument: unknown) => void): void {
    const original = prototype[method] as unknown as (argument: unknown) => unknown;
    prototype[method] = function (this: This, argument: unknown): unknown {
        notice(this, argument);
        // eslint-disable-next-line prefer-rest-params -- native bindings check the number of their arguments
        return original.apply(this, arguments as unknown as [unknown]);
    } as unknown as This[keyof This];
}

export function watchDestruction(): void {
    // On native platforms a node does not pass through CCObject's destroy, and on the web a scene passes Node's by.
    before(Scene.prototype, 'destroy', doubtTree);
    before(Node.prototype, 'destroy', doubtTree);
    before(CCObject.prototype, 'destroy', doubtObject);
    // A scene's own copy of a persistent node goes this way, with no destroy().
    before(CCObject.prototype, '_destroyImmediate', doubtObject);
    before(Node.prototype, 'setParent', (node, parent) => isGone(parent) && doubtTree(node));
}
