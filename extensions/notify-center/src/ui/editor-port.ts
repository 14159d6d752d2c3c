/** How to find a node of a running game, or of a saved asset, in the scene that the editor has open. */
export interface NodeAddress {
    uuid?: string;
    /** Names from the scene's child down to the node. */
    names: readonly string[];
    /** The sibling index at each level, to tell apart siblings that share a name. */
    indices?: readonly number[];
    /** The uuid of the node's scene. While another is open, a node at the same path there is not taken for it. */
    scene?: string;
}

export interface ScriptPlace {
    /** An absolute path, a path from the project's root, or a `db://` URL. */
    file: string;
    /** From 1. */
    line?: number;
}

export interface FileKind {
    name: string;
    extension: string;
}

export interface PickedFile {
    name: string;
    size: number;
    chunks(): AsyncIterable<Uint8Array>;
}

/** A port broadcasts this, with a sentence for the user, when it did something other than what was asked. */
export const PORT_NOTICE = 'notify-center:port-notice';

/**
 * Everything that the panel and the inspector know of the editor: Creator, or `notify-center serve`.
 * Some members need Creator. Where one is absent, the interface offers no link or button for it.
 */
export interface EditorPort {
    /** Whether previews find the hub by themselves. Otherwise they need its query string. */
    linksPreviews: boolean;
    /** What to say, once the port knows that its hub will not come back. */
    hubGoneText?(): string | undefined;
    /** Asks this extension's main process. */
    request<Result>(message: string, ...args: unknown[]): Promise<Result>;
    /** Returns the function that stops listening. */
    onBroadcast(message: string, listener: (...args: any[]) => void): () => void;
    language(): string;
    /** One user's choices for this project. They are not committed with it. */
    readSetting(key: string): Promise<unknown>;
    writeSetting(key: string, value: object): Promise<void>;
    /** Each of these three resolves to false when there is nothing to select or open. */
    selectNode?(address: NodeAddress): Promise<boolean>;
    openAsset?(uuidOrFile: string): Promise<boolean>;
    /** Whether this is the scene or prefab that is being edited. */
    isEditing?(uuid: string): Promise<boolean>;
    /** A port with no `openAsset` also takes scenes and prefabs here, as text. */
    openScript(place: ScriptPlace): Promise<boolean>;
    /** Resolves to undefined when the user cancels. */
    pickFile(kind: FileKind): Promise<PickedFile | undefined>;
    /** Resolves to the path written, or undefined when the user cancels. A failure leaves an existing file as it was. */
    saveFile(kind: FileKind, suggestedName: string, chunks: Iterable<string>): Promise<string | undefined>;
    copyText(text: string): void;
    /** Shows a page of the manual in the browser. `address` is a path in dist/, and may have an anchor. */
    openManual(address: string): Promise<void>;
}
