import type { Bus } from '../../types';
import type { Call, FunctionExpr } from '../facts';
import type { Term } from './terms';

/** When a component's code runs. `other` is whenever somebody calls it, which is all that is known of any other class. */
export type Phase = 'load' | 'enable' | 'update' | 'disable' | 'destroy' | 'other';

export type Part = 'name' | 'listener' | 'target' | 'capture';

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
}

export interface Emitter extends Term {
    /** What the code calls it. */
    label: string;
    bus?: Bus;
    isNode: boolean;
    /** `own`: it goes when the object that listens does, as its node and the nodes below it do. `lasting`: it outlives scenes. */
    life: 'own' | 'lasting' | 'unknown';
    behaviour: Behaviour;
}

export interface EventName extends Term {
    /** Present where the catalog lists the name as a message. */
    msg?: string;
}

export interface Listener extends Term {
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
    /** The method in which they start. */
    entry: FunctionExpr | undefined;
    phase: Phase;
    /** Some test decides whether it happens, beyond whether there is an emitter. */
    isConditional: boolean;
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
