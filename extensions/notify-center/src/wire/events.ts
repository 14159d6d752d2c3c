/** What a preview's traffic is once decoded: plain data, in the order in which it happened. */
import type { Problem } from './problems';

/** `emit` is any send on an emitter, ours or the engine's, or on a watched manager. */
export const SEND_KINDS = ['notify', 'post', 'retain', 'replay', 'emit', 'ask', 'askAll'] as const;
export type SendKind = (typeof SEND_KINDS)[number];

/**
 * `disabled`: the owner left as it was disabled, hidden or pooled. `destroyed`: it left as it was destroyed.
 * `leaked`: it was destroyed without leaving, and the bus released it.
 */
export const REMOVAL_CAUSES = ['removed', 'once', 'disabled', 'destroyed', 'leaked'] as const;
export type RemovalCause = (typeof REMOVAL_CAUSES)[number];

/**
 * The listener was called. `missing`: a handler of a MsgListener is gone. `rejected`: its promise was, later.
 * `leaked`: somebody else's bus called it although its target is destroyed.
 */
const CALLS = ['delivered', 'threw', 'missing', 'rejected', 'leaked'] as const;
/**
 * The listener was passed over. `removed`: before its turn. `destroyed`: its target was. `answered`: an earlier listener answered
 * the question. `sender`: it hears another sender only. `until`: a wait's condition refused the payload.
 * `aborted`: an earlier listener threw, on a bus where that ends the send.
 */
const SKIPS = ['removed', 'destroyed', 'answered', 'sender', 'until', 'aborted'] as const;
export const OUTCOMES = [...CALLS, ...SKIPS] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function wasCalled(outcome: Outcome): boolean {
    return (CALLS as readonly Outcome[]).includes(outcome);
}

/**
 * What is known of a manager's receivers, whose calls nobody sees. `inferred`: its table held them when it was sent.
 * `unsure`: the table could not be read. `queued`: the manager kept the send, and may deliver it later to others.
 */
export const CERTAINTIES = ['inferred', 'unsure', 'queued'] as const;
export type Certainty = (typeof CERTAINTIES)[number];

export const ERROR_KINDS = ['listener', 'cycle', 'usage'] as const;
export type ErrorKind = (typeof ERROR_KINDS)[number];

/** `launching` comes before a scene's first onLoad. By `launched`, the old scene's owners are all released. */
export const SCENE_PHASES = ['launching', 'launched', 'restart'] as const;
export type ScenePhase = (typeof SCENE_PHASES)[number];

/**
 * `ours`: NotifyCenter, `createBus` or a MsgEmitter's own. `target`: an EventTarget or Eventify class.
 * `node`: every node and scene. `manager`: given to `watch`. `engine`: `input`, `screen` or `view`, whose sends are not shown.
 */
export const BUS_KINDS = ['ours', 'target', 'director', 'game', 'node', 'manager', 'engine'] as const;
export type BusKind = (typeof BUS_KINDS)[number];

/**
 * One entry in the list of buses. Objects of one class that are made by the same line of code are one entry, as all
 * nodes are, so that a thousand enemies with an emitter each make one. `emitter`, on sends and registrations, tells them apart.
 */
export interface Bus {
    /** Unique in its run, and if possible the same in the next: the label, with `#` and a suffix where labels may clash. */
    key: string;
    kind: BusKind;
    /** The name that the game gave it, or else its class; `director`, `game`, `Node`. */
    label: string;
    /** For a bus that is known by its class alone, the raw stack of its first use. The catalog knows that call's bus by name. */
    site?: string;
}

export const NOTIFY_CENTER: Bus = { key: 'NotifyCenter', kind: 'ours', label: 'NotifyCenter' };

/** In the place of a bus's key, for a break or a mute that holds on every bus. */
export const ANY_BUS = '';

const KEY_SEPARATOR = '\u001f';

/** A message is a name on a bus. This is both as one text, for maps and settings; on NotifyCenter it is the name itself. */
export function messageKey(busKey: string, msg: string): string {
    return busKey === NOTIFY_CENTER.key && !msg.includes(KEY_SEPARATOR) ? msg : busKey + KEY_SEPARATOR + msg;
}

export function splitMessageKey(key: string): { busKey: string; msg: string } {
    const at = key.indexOf(KEY_SEPARATOR);
    return { busKey: at < 0 ? NOTIFY_CENTER.key : key.slice(0, at), msg: key.slice(at + 1) };
}

/** `binding`: of a MsgListener. `manager`: from `addMsgMgr`. `emitter`: takes arguments as emitted, and its name literally. */
export const LISTENER_KINDS = ['listener', 'wait', 'binding', 'manager', 'emitter'] as const;
export type ListenerKind = (typeof LISTENER_KINDS)[number];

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
    bus: Bus;
    /** The node or object that it listens on, where the bus stands for many. It hears only sends with the same `emitter.id`. */
    emitter?: Party;
    /** The message or pattern. */
    msg: string;
    /** Absent means `listener`. */
    kind?: ListenerKind;
    /** The only sender that it hears. */
    from?: Party;
    /** Its target is destroyed, and somebody else's bus still holds it. A `present` event brings the news. */
    leaked?: boolean;
    /** It may be gone already, or its bus may. */
    unsure?: boolean;
    /** The bus holds an earlier one that its owner made in the same way. */
    repeat?: boolean;
    owner: Party | undefined;
    /** The function's name, or a MsgListener's handlers; may be empty. */
    handler: string;
    /** The same for closures made from one source text, which tells nameless ones apart. 0 or absent where that is unknown. */
    code?: number;
    priority: number;
    once: boolean;
    /** The raw stack of the subscribing call, if call sites were on. */
    site: string | undefined;
}

/** An outcome other than `delivered`. A receiver can have several. Sends share them: never change one. */
export interface Fault {
    /** An index into `receivers`. */
    receiver: number;
    outcome: Exclude<Outcome, 'delivered'>;
    text: string;
    /** Raw; empty where there is none. */
    stack: string;
}

export interface Answer {
    /** An index into `receivers`. */
    receiver: number;
    /** Snapshot text. */
    value: string;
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
    bus: Bus;
    /** The node or object that it was sent on, where the bus stands for many. */
    emitter?: Party;
    msg: string;
    sender: Party | undefined;
    /** The game named no sender, so `sender` is the owner of the code that was running. */
    senderImplied?: boolean;
    /** Snapshot text, searchable as it is; see snapshot.ts. Empty for `undefined`. Several arguments are tagged `arguments`. */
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
    /** The method that made it, on a manager, and `dispatchEvent` on a node. */
    method?: string;
    /** Whether its first argument is an event object, which holds the name. */
    isEvent?: boolean;
    /** Only on a manager. Its receivers then have no times and no outcomes, and `ownTime` is the time in all of them. */
    certainty?: Certainty;
    ownTime?: number;
    /** Whose turn came, in order. Sends with the same receivers mostly share one array: cache by it, never change it. */
    receivers: readonly Registration[];
    /** Milliseconds in each receiver, less its nested sends. */
    selfTimes: readonly number[];
    faults: readonly Fault[] | undefined;
    /** What an `ask` or `askAll` got, in order. */
    answers?: readonly Answer[];
    /** How many receivers were called. 0 is an unheard send. */
    heard: number;
    /** Milliseconds in all receivers, nested sends included. */
    duration: number;
}

/** The promise that a listener returned was rejected. It belongs among its send's faults, with the outcome `rejected`. */
export interface Rejection extends Moment {
    type: 'rejected';
    /** The id of an earlier send, which the reader may no longer have. */
    send: number;
    /** An index into its `receivers`. */
    receiver: number;
    text: string;
    stack: string;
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
    bus: Bus;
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
    /** For a leak: how many scenes have launched since its owner was found destroyed. */
    scenesAgo?: number;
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
    /** On `launching`: registrations from this id on were made since the scene began to load. Ids rise across all buses. */
    firstRegistration?: number;
}

/** What went to `onError` and is not a receiver's fault: a cycle, a refused call, a muted send's throw. */
export interface ErrorReport extends Moment {
    type: 'error';
    kind: ErrorKind;
    bus: Bus;
    /** Empty where no message is concerned. */
    msg: string;
    owner: Party | undefined;
    text: string;
    stack: string;
    /** Where the tracer itself is speaking. `text` is then its English. */
    problem?: Problem;
    /** The innermost send under way, or -1. */
    send: number;
}

export type TraceEvent =
    Send | Rejection | Gap | MutedSends | RegistrationAdded | RegistrationRemoved | Census | SceneChange | ErrorReport;
