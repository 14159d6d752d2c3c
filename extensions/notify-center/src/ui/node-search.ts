import type { NodeAddress } from './editor-port';

/** The typings describe the tree's fields as dumps; the editor is also known to give plain strings. */
type TextField = string | { value?: unknown };

export interface TreeNode {
    name: TextField;
    uuid: TextField;
    children?: TreeNode[];
}

function textOf(field: TextField): string {
    return typeof field === 'string' ? field : String(field.value);
}

/** Follows the names, and prefers the sibling index where several children share one. */
export function findUuidByPath(root: TreeNode, { names, indices = [], scene }: NodeAddress): string | undefined {
    const descend = (node: TreeNode, level: number): string | undefined => {
        if (level === names.length) return textOf(node.uuid);
        const children = node.children ?? [];
        const indexed = children[indices[level]];
        const namesakes = children.filter((child) => textOf(child.name) === names[level]);
        namesakes.sort((a, b) => Number(b === indexed) - Number(a === indexed));
        for (const child of namesakes) {
            const uuid = descend(child, level + 1);
            if (uuid) return uuid;
        }
        return undefined;
    };
    return names.length > 0 && (!scene || textOf(root.uuid) === scene) ? descend(root, 0) : undefined;
}
