import type { RegistrationView } from '../../assets/core/observer';
import type { RemovalCause } from '../wire/events';

export interface SceneNode {
    readonly isValid: boolean;
    readonly name: string;
    readonly uuid: string;
    readonly parent: SceneNode | null;
    getSiblingIndex(): number;
}

/** All that recording needs to know of the engine and the bus. */
export interface World {
    frame(): number;
    /** Which of the engine's classes an object is of. It reads nothing but the prototype chain. */
    roleOf(value: object): 'node' | 'component' | undefined;
    isScene(node: SceneNode): boolean;
    isPersistent(node: SceneNode): boolean;
    forEachRegistration(visit: (registration: RegistrationView) => void): void;
    handlerOf(registration: RegistrationView): string;
    /** Why a registration goes, other than for being a once. `released`: the bus took it from a destroyed owner. */
    causeOfRemoval(registration: RegistrationView, released: boolean): RemovalCause;
}
