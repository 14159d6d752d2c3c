import type { BusObserver, BusView, RegistrationView, SkipReason } from '../../assets/core/observer';
import type { MsgName } from '../../assets/core/types';
import type { BusKind, Certainty, RemovalCause } from '../wire/events';
import type { Problem } from '../wire/problems';
import type { Frame } from './stacks';

export interface SceneNode {
    readonly isValid: boolean;
    readonly name: string;
    readonly uuid: string;
    readonly parent: SceneNode | null;
    readonly components: readonly object[];
    getSiblingIndex(): number;
}

/** All that recording needs to know of the engine and the runtime. */
export interface World {
    readonly mainBus: BusView;
    readonly homes: HomeFinder;
    frame(): number;
    /** Which of the engine's classes an object is of. It reads nothing but the prototype chain. */
    roleOf(value: object): 'node' | 'component' | undefined;
    /** Whether it is past its onDestroy. */
    isDestroyed(value: unknown): boolean;
    isScene(node: SceneNode): boolean;
    isPersistent(node: SceneNode): boolean;
    /** Whether a file that a stack names is the engine's. */
    isEngineFile(file: string): boolean;
    /** A new object of the engine's class of this name, such as `Vec3`. */
    makeValue(name: string): object | undefined;
    handlerOf(registration: RegistrationView): string;
    /** Why a registration goes, other than for being a once. `released`: the bus took it from a destroyed owner. */
    causeOfRemoval(registration: RegistrationView, released: boolean): RemovalCause;
}

/**
 * Whether the game still has a bus. A bus that it has let go may hold destroyed targets until it is collected, which is no leak.
 * Nothing is known of where `unknown` and `one of many` are kept, but the first is likely to be a singleton.
 */
export type Fate = 'alive' | 'gone' | 'unknown' | 'one of many';

/** Where a game keeps a bus. */
export interface Home {
    /** The same in the next run. Buses that one line makes for many objects share it. */
    readonly key: string;
    readonly label: string;
    /** What `watch` called it, if anything. */
    name: string;
    /** The component that has it in a field. */
    readonly owner: object | undefined;
    readonly fate: Fate;
}

export interface HomeFinder {
    /** `makers` are the calls that are making it, innermost first. */
    noteBirth(bus: object, makers: Frame[]): void;
    isMadeByGame(bus: object): boolean;
    /** Components among `nearby` are searched first. */
    of(bus: object, nearby?: unknown[]): Home;
    /** Searches again for buses whose place is not known yet. Unless it is urgent, it keeps to a small share of the time. */
    lookAround(isUrgent: boolean): void;
    /** What the scripts export, and what the running scene holds. */
    reachable(): object[];
    forget(): void;
}

/** What the tracer may ask of any bus, ours or somebody else's. */
export interface TracedBus extends BusView {
    registrations(): readonly RegistrationView[];
    /** Only somebody else's bus has these. */
    readonly foreign?: ForeignFacts;
}

/** A send that the editor asks for. `method` and `isEvent` are those of the send that it copies. */
export interface Resend {
    msg: MsgName;
    args: unknown[];
    method: string | undefined;
    isEvent: boolean;
}

export interface ForeignFacts {
    readonly kind: BusKind;
    /** How often the game has subscribed or sent on it. */
    readonly uses: number;
    /** Asks the adapter to report what has become of a registration without its being told. */
    review(registration: RegistrationView): void;
    /** Makes the send as the game would, or says why it cannot. */
    resend(request: Resend): Problem | undefined;
}

/** The component that made a subscription with no target. */
export interface Credit {
    component: object;
    /** Tells one call of its onEnable from the next. It is 0 in its other methods. */
    enabling: number;
}

/** What watching the game adds to the roster. */
export interface Lookout {
    /** Reads again what changes with no call that could be seen. */
    refresh(): void;
    creditFor(name: string): Credit | undefined;
}

/** What only a registration on somebody else's bus has. */
export interface Marks {
    /** The bus holds it although its target is destroyed. */
    readonly isLeaked: boolean;
    /** It may be gone, or its bus may. */
    readonly isUnsure: boolean;
    /** False where a manager is not known to hold it. */
    readonly isHeld?: boolean;
    /** That of its credit. */
    readonly enabling: number;
}

export type OnName = (name: string, bus: BusView) => void;

/** The observer as an adapter sees it. */
export interface Watcher extends BusObserver {
    skipped(registration: RegistrationView, reason: SkipReason | 'aborted'): void;
    /** It was added before anybody watched. */
    found(registration: RegistrationView): void;
    /** During its turn: it is being called although its target is destroyed. */
    leaked(registration: RegistrationView): void;
    /** Follows `sendBegan`. A manager's send has `receivers` in the place of turns, and ends with `inferred`. */
    calledThrough(method: string, isEvent: boolean, receivers?: readonly RegistrationView[]): void;
    inferred(certainty: Certainty): void;
    /** A send is nested too deeply to be recorded. */
    tooDeep(): void;
    failed(problem: Problem, msg: string): void;
    /** From now on, tells of each name that is subscribed to or sent on any bus. */
    spy(onName: OnName | undefined): void;
}
