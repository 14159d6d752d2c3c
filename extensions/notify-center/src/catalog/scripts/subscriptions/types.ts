import type { Bus } from '../../types';
import type { Face } from '../buses';
import type { Frame } from '../evaluate/values';
import type { Call, FunctionExpr } from '../facts';
import type { Term } from './terms';

/** When a component's code runs. `other` is whenever somebody calls it, which is all that is known of any other class. */
export type Phase = 'load' | 'enable' | 'update' | 'disable' | 'destroy' | 'other';

export const PARTS = ['name', 'listener', 'target', 'capture'] as const;
export type Part = typeof PARTS[number];

/** Which argument of a call each part is. */
export type Positions = Partial<Record<Part, number>>;

/** What is known of how an emitter treats its listeners. An absent field is unknown. */
export interface Behaviour {
    /** Whether the same listener and target, added twice, are called twice. With either value, a new function is. */
    keepsDuplicates?: boolean;
    /** `targets`: it drops a listener whose target is destroyed. `none`: it goes on calling every listener. */
    dropsDestroyed?: 'targets' | 'none';
    /** A listener that is given no target is called on nothing, or on the emitter. */
    losesThis?: boolean;
    /** Its functions that remove from every name at once, by a target or a group. */
    sweepers?: FunctionExpr[];
    /** The words of all its functions that remove. */
    removalWords?: string[];
    /** Those words are not known, so anything that is called on it may remove. */
    isUnread?: boolean;
}

/** Where a node or component is, as seen from the component that uses it. */
export interface Standing {
    isBelow: boolean;
    /** It is reached through this property, so only a saved scene or prefab knows where it is. */
    property?: string;
}

export interface Emitter extends Term {
    bus?: Bus;
    isNode: boolean;
    /** It is the very object that listens. */
    isSelf: boolean;
    /** `own`: it goes when the object that listens does, as a component's nodes do. `lasting`: it outlives every scene. */
    life: 'own' | 'lasting' | 'unknown';
    /** Present for what is on or below the component's node. */
    standing?: Standing;
    behaviour: Behaviour;
}

export interface EventName extends Term {
    /** Present where the catalog lists the name as a message. */
    msg?: string;
}

export interface Listener extends Term {
    /** Another is made each time that the subscription runs. */
    isNew?: boolean;
    /** It is made where it is written and is kept nowhere, so it equals no other function. */
    fresh?: 'bind' | 'function';
    /** What runs, where that is known. */
    fn?: FunctionExpr;
    /** It is a method or a `function` that gets its `this` from whoever calls it. */
    isUnbound: boolean;
    /** It is, or it uses, the object that subscribes. */
    isOwn: boolean;
}

/** One way in which a class comes to add or remove a listener. A part that is absent does not matter to the emitter. */
export interface Action {
    /** The call that gives the listener, or else the name. It may go to a helper or a wrapper. */
    site: Call;
    /** Where the site has each part, or would have it. */
    positions: Positions;
    /** The calls that lead to the emitter, the outermost first. */
    path: Call[];
    /** The method or callback that sets them going, when the engine or anybody else calls it. */
    entry: FunctionExpr | undefined;
    phase: Phase;
    /** Some test decides whether it happens, beyond whether there is an emitter. */
    isConditional: boolean;
    /** The keys of what is tested for null on the way, by an `if` or a `?.`. */
    tested: string[];
    /** The code that it calls cannot be read, so it may do nothing of the kind. */
    isGuess: boolean;
    emitter: Emitter;
    name?: EventName;
    listener?: Listener;
    target?: Term;
    capture?: Term;
}

export interface Subscription extends Action {
    role: 'listen';
    listener: Listener;
    /** It ends with the first call, or its result is kept, which may be the way to end it. */
    endsOtherwise: boolean;
}

export interface Removal extends Action { role: 'remove' }

/** One call on the way to an emitter, and the frame in which it runs. */
export interface Step { call: Call; frame: Frame | undefined }

/** What a function does with listeners. */
export interface ListenerVerb {
    role: 'listen' | 'remove';
    /** A removal has only the parts by which it chooses. */
    positions: Positions;
    /** A removal that is given no target takes the listener from every target. */
    isTargetOptional?: boolean;
    /** Its one argument is a name, or else a target. */
    takesEither?: boolean;
    isOnce?: boolean;
    isGuess?: boolean;
    face?: Face;
    /** The name of one of the engine's or the browser's own emitters. */
    global?: string;
    isNode?: boolean;
    behaviour: Behaviour;
}
