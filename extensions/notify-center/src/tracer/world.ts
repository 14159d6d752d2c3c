import type { BusObserver, BusView, RegistrationView, SkipReason } from '../../assets/core/observer';
import type { MsgName } from '../../assets/core/types';
import type { BusKind, RemovalCause } from '../wire/events';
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
    frame(): number;
    /** Which of the engine's classes an object is of. It reads nothing but the prototype chain. */
    roleOf(value: object): 'node' | 'component' | undefined;
    isScene(node: SceneNode): boolean;
    isPersistent(node: SceneNode): boolean;
    /** Whether a file that a stack names is the engine's. */
    isEngineFile(file: string): boolean;
    handlerOf(registration: RegistrationView): string;
    /** Why a registration goes, other than for being a once. `released`: the bus took it from a destroyed owner. */
    causeOfRemoval(registration: RegistrationView, released: boolean): RemovalCause;
}

/** What the tracer may ask of any bus, ours or somebody else's. */
export interface TracedBus extends BusView {
    registrations(): readonly RegistrationView[];
    /** Only somebody else's bus has these two. */
    emit?(msg: MsgName, args: unknown[]): unknown;
    readonly foreign?: ForeignFacts;
}

export interface ForeignFacts {
    readonly kind: BusKind;
    /** The call that first used it, once there has been one. */
    readonly firstCall: Frame[] | undefined;
    /** Where a script keeps it, for a bus that was found before any use. */
    readonly place?: string;
    /** Asks the adapter to report what has become of a registration without its being told. */
    review(registration: RegistrationView): void;
}

/** The observer as an adapter sees it. Three things happen on other people's buses that never do on ours. */
export interface Watcher extends BusObserver {
    skipped(registration: RegistrationView, reason: SkipReason | 'aborted'): void;
    /** It was added before anybody watched. */
    found(registration: RegistrationView): void;
    /** The bus holds it although its target is destroyed. During its turn, that means that it is being called. */
    leaked(registration: RegistrationView): void;
}
