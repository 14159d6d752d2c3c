/** The catalog as plain JSON: what the editor's `query-catalog` answers and what `notify-center list --json` prints. */

export const CATALOG_FORMAT = 1;

/** Broadcast with a `CatalogStatus` during the first reading and after each change. Classes can change within one revision. */
export const CATALOG_CHANGED = 'notify-center:catalog-changed';

export interface Catalog {
    format: typeof CATALOG_FORMAT;
    /** Sorted by name. Patterns that somebody listens to, such as `player.*`, have entries too. */
    messages: MessageEntry[];
    /** Calls whose name is only known at run time. */
    unknown: UnknownUse[];
    /** Sorted by path and line. */
    findings: Finding[];
}

export interface MessageEntry {
    /** A numeric message is written in decimal, since `1` and `'1'` are one message. */
    name: string;
    /** The enum members and constants through which the project names it, such as `Ids.Jump`. */
    aliases: string[];
    /** The payload's type, as written in `interface Messages`. */
    payloadType?: string;
    doc?: string;
    /** Declared to be sent or heard by something that the catalog cannot see, such as a server. */
    external?: true;
    declarations: Place[];
    senders: Use[];
    /** Those that name this very entry. `listenersOf` in lookup.ts adds the ones that hear it through a pattern. */
    listeners: Use[];
}

export interface Place {
    /** Relative to the project, with forward slashes. */
    path: string;
    /** Starts at 1. In a scene or prefab it is the line of the saved JSON. */
    line: number;
    /** The file's asset uuid, when it has a .meta. */
    uuid?: string;
    /** In a scene or prefab: node names from the top, such as `Canvas/HUD/Coins`. A prefab's root is included, a scene is not. */
    nodePath?: string;
    /** The node's saved id. Only a scene's own nodes have one. */
    nodeUuid?: string;
}

export type SendApi = 'notify' | 'sendMsg' | 'post' | 'retain' | 'MsgSender';
export type ListenApi = 'addListener' | 'addOnceListener' | 'addMsgMgr' | 'wait' | 'registMsg' | '@listen' | 'MsgListener';

export interface Use extends Place {
    api: SendApi | ListenApi;
    /** In a script, the enclosing `Class.method` or function. In an asset, the component's class. */
    owner?: string;
    /** For a saved binding: its handlers, as `Class.method`. */
    handlers?: string[];
}

export interface UnknownUse extends Use {
    role: 'send' | 'listen';
    /** The source text that computes the name. */
    expression: string;
}

export type FindingCode = 'missing-handler' | 'empty-name' | 'unreadable-file' | 'never-sent' | 'never-heard';

export interface Finding extends Place {
    severity: 'error' | 'warning';
    code: FindingCode;
    /** One English sentence. A translated interface builds its own from the other fields. */
    text: string;
    msg?: string;
    /** The name that was probably meant: a message, or for a missing handler a method. */
    suggestion?: string;
}

/** One script's component class, as the editor's `query-classes` answers for a list of class ids or names. */
export interface ComponentClass {
    /** What scenes save in `__type__` and `_componentId`. */
    id: string;
    name: string;
    place: Place;
    /** Everything that a handler may name, inherited members included. */
    methods: string[];
    /** False when it inherits from code that the catalog cannot read, so that a name missing from `methods` proves nothing. */
    complete: boolean;
}

export interface Progress {
    done: number;
    total: number;
}

export interface CatalogStatus {
    /** Differs whenever the catalog does, across reloads of the extension too. 0 until the first reading ends. */
    revision: number;
    /** Present during the first reading. */
    progress?: Progress;
    /** Present when the project could not be read at all. */
    error?: string;
}

/** The answer to `query-catalog`, which takes the revision that the caller holds, if any. It never waits for the reading. */
export interface CatalogReply extends CatalogStatus {
    /** Absent when the caller's revision is current, and until the first reading ends. */
    catalog?: Catalog;
}
