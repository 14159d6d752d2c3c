/** The catalog as plain JSON: what the editor's `query-catalog` answers and what `notify-center list --json` prints. */
import type { FindingCode } from './rules';
import type { Relation, Severity } from './rules/rule';

export const CATALOG_FORMAT = 1;

/** Broadcast with a `CatalogStatus` during the first reading and after each change. Classes can change within one revision. */
export const CATALOG_CHANGED = 'notify-center:catalog-changed';

/** The id and the name of the bus that saved components use. */
export const NOTIFY_CENTER = 'NotifyCenter';

export interface Catalog {
    format: typeof CATALOG_FORMAT;
    /** Those that the project uses, sorted by name. */
    buses: BusEntry[];
    /** Sorted by name, then by bus. Patterns that somebody listens to, such as `player.*`, have entries too. */
    messages: MessageEntry[];
    /** Sends and subscriptions whose name is only known at run time. */
    unknown: UnknownUse[];
    /** Removals whose name is only known at run time. */
    unknownRemovals: UnknownUse[];
    /** Calls that are spelt like a bus's, on an object that could not be followed. */
    unplaced: UnplacedCall[];
    /** Objects that are used like a bus and belong to none, the busiest first. Their messages are not checked. */
    missed: MissedBus[];
    /** Sorted by path and line. */
    findings: Finding[];
    /** The warnings that are not among the findings, because they might be untrue. */
    withheld: WithheldFinding[];
    /** Where files could not be read, even those that the config keeps out of `findings`. */
    unreadable: Place[];
}

export type BusKind =
    /** NotifyCenter, or what `createBus` returns. Only these know patterns. */
    | 'notify-center'
    /** A MsgEmitter on a bus of its own. */
    | 'emitter'
    /** A `cc.EventTarget`, an `Eventify` class, or a subclass of either. */
    | 'event-target'
    /** `director` or `game`. */
    | 'engine'
    /** The scene and the nodes, which the catalog cannot tell apart. */
    | 'node'
    /** PureMVC's facade, or an emitter from an npm package. */
    | 'library'
    /** Written by hand: recognised by what it does, or declared by a doc tag. */
    | 'manager';

export interface Bus {
    /** What the `bus` of a message, a use or a finding holds. No two buses share one. */
    id: string;
    /** As the project's code calls it, such as `EventManager` or `Game.events`. Two buses may share one. */
    name: string;
    kind: BusKind;
    /** The class of which it is an instance, where the project or the engine has a name for it. */
    className?: string;
    /** Where it is made. NotifyCenter and the engine's buses have none. */
    place?: Place;
    /** It may stand for several objects, or be reached by code that the catalog cannot follow. */
    uncertain?: true;
}

export interface BusEntry extends Bus {
    messages: number;
    /** The sends, subscriptions and removals whose name is known, and those whose name is not. */
    resolved: number;
    unresolved: number;
}

/** A message is a name on a bus. */
export interface MessageEntry {
    /** A numeric message is written in decimal, since `1` and `'1'` are one message. */
    name: string;
    bus: string;
    /** The name looks like a pattern, but its bus takes it letter for letter. */
    literal?: true;
    /** The enum members and constants through which the project names it, such as `Ids.Jump`. */
    aliases: string[];
    /** The name is built from one of them and more, as in `'ui_' + Ui.Closed`, so no script spells it. */
    built?: true;
    /** The payload's type, as written in `interface Messages`. */
    payloadType?: string;
    doc?: string;
    /** Declared to be sent or heard by something that the catalog cannot see, such as a server. */
    external?: true;
    declarations: Place[];
    senders: Use[];
    /** Those that name this very entry. `listenersOf` in lookup.ts adds the ones that hear it through a pattern. */
    listeners: Use[];
    removals: Use[];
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

export type Role = 'send' | 'listen' | 'remove';

export interface Use extends Place {
    bus: string;
    /** The bus's own verb, such as `notify`, `emit` or `off`; or `@listen`, `MsgListener` or `MsgSender`. */
    api: string;
    /** In a script, the enclosing `Class.method` or function. In an asset, the component's class. */
    owner?: string;
    /** In a script: the enclosing class by its run-time name, and then its ancestors. */
    classes?: string[];
    /** How the script spells a bus that the project made, such as `EventManager.Instance`. */
    receiver?: string;
    /** For a MsgEmitter that was given this bus: which one. It does not hear the others. */
    emitter?: string;
    /** For a saved binding: its handlers, as `Class.method`. */
    handlers?: string[];
}

export interface UnknownUse extends Use {
    role: Role;
    /** The source text that computes the name. */
    expression: string;
}

export interface UnplacedCall extends Place {
    role: Role;
    api: string;
    owner?: string;
    /** The source text of the call's first argument. */
    expression: string;
    /** Its value, if that is known. */
    name?: string;
}

export type { FindingCode };

/** Another line that takes part in a mistake, such as the `on` that an `off` was meant to undo. */
export interface RelatedPlace extends Place {
    relation: Relation;
}

export interface Finding extends Place {
    severity: Severity;
    /** The id of its rule. */
    code: FindingCode;
    /** One English sentence. A translated interface builds its own from the other fields. */
    text: string;
    msg?: string;
    bus?: string;
    /** For `never-sent` and `never-heard`: another bus on which this name has the end that it lacks here. */
    otherBus?: string;
    /** The name that was probably meant: a message, a method or an enum's member. */
    suggestion?: string;
    /** Which of its code's sentences this is, where there are several, such as `no-node`. */
    reason?: string;
    /** The other names in the sentence, such as `class` and `method`. A baseline knows it by these, so none is a place. */
    details?: Record<string, string>;
    related?: RelatedPlace[];
    /** The corrected call, as source text. */
    fix?: string;
}

export interface WithheldFinding extends Finding {
    /** The first few of the lines that may be its missing end. */
    causes: Place[];
}

export interface MissedBus {
    name: string;
    calls: number;
    firstCall: Place;
    /** The class, constant or field that the tag would stand on. A global or a package's object has none. */
    declaration?: Place;
    /** The doc comment that would declare it. */
    tag: string;
}

/** The difference between two catalogs, so that one changed file costs the editor little. A list that is here is whole. */
export interface Patch extends Partial<Omit<Catalog, 'format' | 'messages'>> {
    /** Sorted. A name that is here at all comes with its entries on every bus. A bare name has none left. */
    messages: (MessageEntry | string)[];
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
    /** Why its script gives the engine no class. `name` is then the file's. */
    fault?: 'no-component' | 'unreadable';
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

/**
 * The answer to `query-catalog`, which takes the revision that the caller holds, if any, and the number of a part. It never waits
 * for the reading, and holds only the status while the caller's revision is current or there is no catalog yet.
 */
export interface CatalogReply extends CatalogStatus {
    /** The part that was asked for. A small catalog is all in one. */
    catalog?: Catalog;
    parts?: number;
    /** In place of the catalog, for a caller who holds the revision before this one. */
    patch?: Patch;
}
