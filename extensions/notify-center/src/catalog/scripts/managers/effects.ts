/** What one function does to the tables around it, by itself or through helpers. */
import type { Call, FunctionExpr, Store } from '../facts';
import type { Given, InTable, Trail, Visit } from './trails';

/** Something given goes into a table. */
export interface Keeping {
    given: Given;
    place: InTable;
    /** It joins others there, and does not replace them. */
    isAmongMany: boolean;
    visit: Visit;
}

export interface Change {
    place: InTable;
    effect: Store['effect'];
    /** It takes something out, puts nothing in its place, or puts back a part of what was there. */
    isRemoval: boolean;
    visit: Visit;
}

/** Something that a table holds is called, or a method of it. */
export interface Invocation {
    callee: InTable;
    args: Trail[];
    self: Trail[];
    isResultUsed: boolean;
    /** It is in a callback, which runs when something else has happened. */
    isDeferred: boolean;
    visit: Visit;
}

/** What a table holds is compared with something given, or sought by it. */
export interface Search {
    place: InTable;
    given: Given;
    isComparison: boolean;
    visit: Visit;
}

/** A call of code that is not followed. */
export interface Handover { call: Call; args: Trail[] }

export interface Effects {
    fn: FunctionExpr;
    keepings: Keeping[];
    changes: Change[];
    invocations: Invocation[];
    searches: Search[];
    handovers: Handover[];
    /** What it binds a given function to, or calls one on. */
    bindings: { fn: Given; self: Given }[];
    returns: Trail[];
}

export function noEffects(fn: FunctionExpr): Effects {
    return { fn, keepings: [], changes: [], invocations: [], searches: [], handovers: [], bindings: [], returns: [] };
}
