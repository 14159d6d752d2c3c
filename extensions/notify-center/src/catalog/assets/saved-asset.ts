/** What is kept of a parsed scene or prefab. Nodes refer to each other by their index in the saved array. */

export const HANDLER = 'cc.ClickEvent';
export const BINDING = 'MsgBinding';
export const CLIP = 'cc.AnimationClip';

/** Scripts are saved by id, and the engine's classes by a name such as `cc.Animation` or `sp.Skeleton`. */
export const isEngineClass = (type: string): boolean => type.includes('.');

/** File ids that lead to a node or component inside a prefab instance, through the instances nested in it. */
export type LocalId = string[];

/** The indices and keys that lead to a value in the saved JSON. */
export type JsonPath = (string | number)[];

export interface SavedAsset {
    path: string;
    root: SavedNode;
    /** References into prefab instances, which the editor saves apart from the property that holds them. */
    links: SavedLink[];
    /** The nodes that handlers, bindings and links point at. */
    targets: Set<number>;
    /** False when it can add nothing to the catalog, and is of use only to the assets that nest it. */
    isOfInterest: boolean;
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

export type SavedValue = string | null | { node: number } | SavedObject | SavedValue[];

/** Of its properties, only those that name a message or a handler's parts, or that lead to a binding, a handler or a clip. */
export interface SavedObject {
    type: string;
    fields?: Map<string, SavedValue>;
    /** For a handler, the line of its method. For anything with a `msg`, the line of that. */
    line?: number;
    msgAt?: JsonPath;
}

export interface SavedComponent extends SavedObject {
    index: number;
    fileId?: string;
    /** For a script: what each of its properties points at, which may be a node or a component. */
    references: [property: string, index: number][];
}

export interface SavedInstance {
    prefabUuid: string;
    fileId: string;
    overrides: SavedOverride[];
    mountedChildren: { at: LocalId; nodes: SavedNode[] }[];
    mountedComponents: { at: LocalId; components: SavedComponent[] }[];
    removedComponents: { at: LocalId; line: number }[];
}

export const mountsScript = (mounted: SavedInstance['mountedComponents']): boolean =>
    mounted.some(({ components }) => components.some(({ type }) => !isEngineClass(type)));

export interface SavedOverride {
    at: LocalId;
    property: string[];
    value: SavedValue;
    /** Absent when it can neither name a message nor break a handler, as with a node's name or a list's length. */
    source?: { line: number; valueAt: JsonPath };
}

export interface SavedLink {
    /** A component of this asset, or with `sourceAt`, the instance that holds the component. */
    source: number;
    sourceAt?: LocalId;
    property: string[];
    target: number;
    targetAt: LocalId;
    line: number;
}
