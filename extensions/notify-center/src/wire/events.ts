/** What a preview's traffic is once decoded: plain data, in the order in which it happened. */

export const SEND_KINDS = ['notify', 'post', 'retain', 'replay'] as const;
export type SendKind = (typeof SEND_KINDS)[number];

/**
 * `disabled`: the owner left as it was disabled, hidden or pooled. `destroyed`: it left as it was destroyed.
 * `leaked`: it was destroyed without leaving, and the bus released it.
 */
export const REMOVAL_CAUSES = ['removed', 'once', 'disabled', 'destroyed', 'leaked'] as const;
export type RemovalCause = (typeof REMOVAL_CAUSES)[number];

/** `removed`: before its turn. `destroyed`: its target was. `missing`: a handler of a MsgListener is gone. */
export const OUTCOMES = ['delivered', 'threw', 'removed', 'destroyed', 'missing'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function wasCalled(outcome: Outcome): boolean {
    return outcome !== 'removed' && outcome !== 'destroyed';
}

export const ERROR_KINDS = ['listener', 'cycle', 'usage'] as const;
export type ErrorKind = (typeof ERROR_KINDS)[number];

/** `launching` comes before a scene's first onLoad. By `launched`, the old scene's owners are all released. */
export const SCENE_PHASES = ['launching', 'launched', 'restart'] as const;
export type ScenePhase = (typeof SCENE_PHASES)[number];

export interface NodeRef {
    /** Spawned nodes and prefab instances have other uuids in the editor, so fall back on the path. */
    uuid: string;
    /** Names below the scene: `Canvas/HUD/Coins`. */
    path: string;
    /** The sibling index of each step of the path, which tells namesakes apart. */
    siblings: number[];
    /** The scene's uuid; empty for a detached node. */
    scene: string;
    /** Whether it is, or is under, a persistent node. */
    persistent: boolean;
}

/** A sender, or a listener's target. */
export interface Party {
    /** The same for one object throughout a run; 0 for what is not an object. */
    id: number;
    /** A class name, or a primitive as text. */
    label: string;
    /** For nodes and components. */
    node?: NodeRef;
}

export interface Registration {
    /** Unique in its run. */
    id: number;
    /** The message or pattern. */
    msg: string;
    owner: Party | undefined;
    /** The function's name, or a MsgListener's handlers; may be empty. */
    handler: string;
    priority: number;
    once: boolean;
    /** The raw stack of the subscribing call, if call sites were on. */
    site: string | undefined;
}

/** An outcome other than `delivered`. One receiver can have several, since a MsgListener has several handlers. */
export interface Fault {
    /** An index into `receivers`. */
    receiver: number;
    outcome: Exclude<Outcome, 'delivered'>;
    text: string;
    /** Raw; empty where there is none. */
    stack: string;
}

interface Moment {
    run: string;
    /** Milliseconds since the run's `startedAt`. */
    time: number;
    frame: number;
}

export interface Send extends Moment {
    type: 'send';
    /** Counts from 0 in each run. Dropped sends use up ids; muted ones do not. */
    id: number;
    kind: SendKind;
    msg: string;
    sender: Party | undefined;
    /** Snapshot text, searchable as it is; see snapshot.ts. Empty for `undefined`. */
    payload: string;
    /** The send whose listener sent or posted this one, or -1. */
    parent: number;
    /** An index into the parent's `receivers`, or -1. */
    parentReceiver: number;
    /** How many recorded sends were under way around this one. A post starts again at 0. */
    depth: number;
    /** Whether it was sent from the editor. */
    injected: boolean;
    /** The raw stack of the sending or posting call, if call sites were on. */
    site: string | undefined;
    /** Whose turn came, in order. Sends with the same receivers mostly share one array: cache by it, never change it. */
    receivers: readonly Registration[];
    /** Milliseconds in each receiver, less its nested sends. */
    selfTimes: readonly number[];
    faults: readonly Fault[] | undefined;
    /** How many receivers were called. 0 is an unheard send. */
    heard: number;
    /** Milliseconds in all receivers, nested sends included. */
    duration: number;
}

/** Sends that are counted but not shown. `dropped`: by the game, under load. `expired`: from the hub's history. */
export interface Gap extends Moment {
    type: 'gap';
    cause: 'dropped' | 'expired';
    count: number;
}

/** Sends of a muted message since the last such event. */
export interface MutedSends extends Moment {
    type: 'muted';
    msg: string;
    count: number;
}

/** `present`: it was added at an unknown time, or it replaces the one with its id because the owner was moved or renamed. */
export interface RegistrationAdded extends Moment {
    type: 'added' | 'present';
    registration: Registration;
    /** The id of the innermost send under way, if any. */
    during?: number;
}

export interface RegistrationRemoved extends Moment {
    type: 'removed';
    registration: Registration;
    cause: RemovalCause;
}

/** Forget the run's live registrations: `present` events follow for all that there are. */
export interface Census extends Moment {
    type: 'census';
}

export interface SceneChange extends Moment {
    type: 'scene';
    phase: ScenePhase;
    name: string;
    uuid: string;
}

/** What went to `onError` and is not a receiver's fault: a cycle, a refused call, a muted send's throw. */
export interface ErrorReport extends Moment {
    type: 'error';
    kind: ErrorKind;
    /** Empty where no message is concerned. */
    msg: string;
    owner: Party | undefined;
    text: string;
    stack: string;
    /** The innermost send under way, or -1. */
    send: number;
}

export type TraceEvent = Send | Gap | MutedSends | RegistrationAdded | RegistrationRemoved | Census | SceneChange | ErrorReport;
