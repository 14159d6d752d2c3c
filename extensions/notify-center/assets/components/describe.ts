import { Component, js, Node, Scene } from 'cc';
import { report } from '../core/hooks';
import type { MsgName } from '../core/types';

function pathOf(node: Node): string {
    return node.parent && !(node.parent instanceof Scene) ? `${pathOf(node.parent)}/${node.name}` : node.name;
}

/** Names an object in a report: `Canvas/Hud` for a node, `Canvas/Hud<MsgListener>` for a component. */
export function describe(target: unknown): string {
    if (target instanceof Node) return pathOf(target);
    const type = js.getClassName(target);
    return target instanceof Component && target.node ? `${pathOf(target.node)}<${type}>` : type;
}

/** Reports a mistake in how a component is set up. `problem` continues a sentence that begins with the component. */
export function refuseFor(owner: unknown, problem: string, msg?: MsgName): void {
    report(new Error(`${describe(owner)} ${problem}`), { kind: 'usage', msg: msg === '' ? undefined : msg, owner });
}
