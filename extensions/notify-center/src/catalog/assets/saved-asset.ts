/** What is kept of a parsed scene or prefab. Nodes refer to each other by their index in the saved array. */

/** File ids that lead to a node or component inside a prefab instance, through the instances nested in it. */
export type LocalId = string[];

export interface SavedAsset {
    kind: 'asset';
    path: string;
    root: SavedNode;
    /** References into prefab instances, which the editor saves apart from the property that holds them. */
    links: SavedLink[];
    /** The nodes that handlers and links point at. */
    targets: Set<number>;
}

export interface SavedNode {
    index: number;
    /** Empty for a scene, and for a prefab instance, whose name is an override. */
    name: string;
    isScene: boolean;
    uuid?: string;
    fileId?: string;
    children: SavedNode[];
    components: SavedComponent[];
    instance?: SavedInstance;
}

export interface SavedComponent {
    index: number;
    type: string;
    fileId?: string;
    /** Present when it has the properties of a MsgListener or a MsgSender. Its class decides whether it is one. */
    bindings?: (SavedBinding | null)[];
    sender?: { msg: string; line: number; hasPayloadType: boolean };
}

export interface SavedBinding {
    msg: string;
    line: number;
    handlers: (SavedHandler | null)[];
}

export interface SavedHandler {
    target?: number;
    classId: string;
    className: string;
    method: string;
    line: number;
}

export interface SavedInstance {
    prefabUuid: string;
    fileId: string;
    overrides: SavedOverride[];
    mountedChildren: { at: LocalId; nodes: SavedNode[] }[];
    mountedComponents: { at: LocalId; components: SavedComponent[] }[];
    removedComponents: { at: LocalId; line: number }[];
}

export interface SavedOverride {
    at: LocalId;
    line: number;
    change: Change;
}

export type Change =
    | { of: 'name'; name: string }
    | { of: 'sender'; msg: string }
    | { of: 'bindings'; edit: ListEdit<SavedBinding> }
    | { of: 'binding'; binding: number; msg: string }
    | { of: 'handlers'; binding: number; edit: ListEdit<SavedHandler> }
    | { of: 'handler'; binding: number; handler: number; fields: Partial<SavedHandler> };

export type ListEdit<Item> = { items: (Item | null)[] } | { length: number } | { index: number; item: Item | null };

export interface SavedLink {
    /** A component of this asset, or with `sourceAt`, the instance that holds the component. */
    source: number;
    sourceAt?: LocalId;
    binding: number;
    handler: number;
    target: number;
    targetAt: LocalId;
    line: number;
}
