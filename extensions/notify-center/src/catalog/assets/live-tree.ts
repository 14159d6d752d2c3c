import type { Change, ListEdit, SavedBinding, SavedHandler } from './saved-asset';

/** A scene or prefab as the engine would have it after loading, with its prefab instances filled in. */

export interface LiveNode {
    name: string;
    parent?: LiveNode;
    isScene?: boolean;
    uuid?: string;
    components: LiveComponent[];
    /** It belongs to a prefab that cannot be read, such as a model's, so it may have components that are not listed. */
    isOpaque?: boolean;
    /** The components that the asset under analysis removed from it. */
    removed?: { component: LiveComponent; line: number }[];
}

/** `line` is set only on what the asset under analysis saves or overrides. The rest is reported for its own prefab. */
export interface LiveComponent {
    type: string;
    node: LiveNode;
    bindings?: (LiveBinding | null)[];
    sender?: { msg: string; line?: number; hasPayloadType: boolean };
}

export interface LiveBinding {
    msg: string;
    line?: number;
    handlers: (LiveHandler | null)[];
}

export interface LiveHandler extends Omit<SavedHandler, 'line'> {
    node?: LiveNode;
    line?: number;
}

export function nodePathOf(start: LiveNode): string {
    const names: string[] = [];
    for (let node: LiveNode | undefined = start; node && !node.isScene; node = node.parent) names.push(node.name);
    return names.reverse().join('/');
}

function editList<Saved, Live>(
    items: (Live | null)[], edit: ListEdit<Saved>, revive: (item: Saved) => Live,
): (Live | null)[] {
    const reviveOrNull = (item: Saved | null): Live | null => item && revive(item);
    if ('items' in edit) return edit.items.map(reviveOrNull);
    if ('length' in edit) return Array.from({ length: edit.length }, (_, at) => items[at] ?? null);
    return items.map((item, at) => (at === edit.index ? reviveOrNull(edit.item) : item));
}

/** Makes live bindings from one asset's saved ones, and applies that asset's overrides. */
export class Reviver {
    /** Handlers whose `target` is an index into this asset, to be looked up once all its nodes exist. */
    readonly unlinked = new Set<LiveHandler>();

    constructor(private readonly isUnderAnalysis: boolean) {}

    own(line: number): number | undefined {
        return this.isUnderAnalysis ? line : undefined;
    }

    readonly binding = ({ msg, line, handlers }: SavedBinding): LiveBinding =>
        ({ msg, line: this.own(line), handlers: handlers.map((each) => each && this.handler(each)) });

    private readonly handler = (saved: SavedHandler): LiveHandler => {
        const handler = { ...saved, line: this.own(saved.line) };
        this.unlinked.add(handler);
        return handler;
    };

    /** Like the engine, it skips an override of something that is no longer there. */
    apply(component: LiveComponent, change: Exclude<Change, { of: 'name' }>, line: number): void {
        if (change.of === 'sender') {
            if (component.sender) Object.assign(component.sender, { msg: change.msg, line: this.own(line) });
            return;
        }
        if (change.of === 'bindings') {
            if (component.bindings) component.bindings = editList(component.bindings, change.edit, this.binding);
            return;
        }
        const binding = component.bindings?.[change.binding];
        if (!binding) return;
        if (change.of === 'binding') {
            Object.assign(binding, { msg: change.msg, line: this.own(line) });
            return;
        }
        binding.line ??= this.own(line);
        if (change.of === 'handlers') {
            binding.handlers = editList(binding.handlers, change.edit, this.handler);
            return;
        }
        const handler = binding.handlers[change.handler];
        if (!handler) return;
        Object.assign(handler, change.fields, { line: this.own(line) });
        if ('target' in change.fields) this.unlinked.add(handler);
    }
}
