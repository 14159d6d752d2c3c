/**
 * A trail says where a value comes from, as one function sees it. A list is taken for its items, so that copying, filtering and
 * looping change nothing: only the names of fields are steps.
 */
import type { Call, ClassExpr, FunctionExpr, Owner, Parameter, Variable } from '../facts';

/** What outlives a call: a field, or a variable outside the function. There is one such object for each. */
export interface Table {
    id: number;
    /** The class or object that declares the field. */
    owner?: Owner;
    key?: string;
    isStatic: boolean;
    variable?: Variable;
}

/** A parameter of the function that is being read, or a field of one. */
export interface Given {
    kind: 'given';
    parameter: Parameter;
    steps: string[];
    /** It is only made from that, by code that is not followed. */
    isDerived: boolean;
}

/** A table was looked into by something given. */
export interface Key {
    given: Given;
    /** Equal for any two looks at the same level of one table. */
    level: string;
    visit: Visit;
}

export interface InTable {
    kind: 'in-table';
    table: Table;
    /** The table and the steps, as one text. */
    slot: string;
    steps: string[];
    /** How many times it has been indexed since the last step. */
    depth: number;
    keys: Key[];
}

/** An object, a list or a function that the call makes. */
export interface Made {
    kind: 'made';
    fields: Map<string, TrailSet>;
    items: TrailSet;
    isList: boolean;
    type?: ClassExpr;
    closure?: { fn: FunctionExpr; visit: Visit };
}

/** The function's own object or class. The two are not told apart, since a singleton is reached in both ways. */
export interface Self { kind: 'self'; owner: Owner }
export interface Helper { kind: 'helper'; fn: FunctionExpr; self: Trail[] }

export type Trail = Given | InTable | Made | Self | Helper;

/** The function that is being read, or one call of a helper on its behalf. */
export interface Visit {
    fn: FunctionExpr;
    self: TrailSet;
    /** Also those of the functions inside it. */
    parameters: Map<Parameter, TrailSet>;
    caller?: Visit;
    call?: Call;
    depth: number;
}

/** The step to a method whose name the table holds too, as in `entry.target[entry.method]`. */
export const NAMED_METHOD = '[]';

/** These end the trails of linked lists and trees. */
const MAX_STEPS = 6;
const MAX_TRAILS = 48;

export const isGiven = (trail: Trail): trail is Given => trail.kind === 'given';
export const isInTable = (trail: Trail): trail is InTable => trail.kind === 'in-table';

/** Equal for the same field of any entry of one table. */
export const slotOf = ({ slot }: InTable): string => slot;
export const levelOf = (trail: InTable): string => `${slotOf(trail)}/${trail.depth}`;

export function stepInto<From extends Given | InTable>(trail: From, step: string): From[] {
    if (trail.steps.length >= MAX_STEPS) return [];
    const steps = [...trail.steps, step];
    // Spreading objects of several shapes is slow, and this is the commonest step of all.
    const next: Given | InTable = trail.kind === 'given'
        ? { kind: 'given', parameter: trail.parameter, steps, isDerived: trail.isDerived }
        : { kind: 'in-table', table: trail.table, slot: `${trail.slot}.${step}`, steps, depth: 0, keys: trail.keys };
    return [next as From];
}

/** One entry of a table or list, by the key if that is given. */
export function entryOf(trail: InTable, keys: Trail[], visit: Visit): InTable {
    const level = levelOf(trail);
    const added = keys.filter(isGiven).map((given) => ({ given, level, visit }));
    return trail.depth < MAX_STEPS ? { ...trail, depth: trail.depth + 1, keys: [...trail.keys, ...added] } : trail;
}

export const derivedFrom = (trails: Trail[]): Given[] => trails.filter(isGiven).map((each) => ({ ...each, isDerived: true }));

function identityOf(trail: Trail): unknown {
    switch (trail.kind) {
        case 'given':
            return `${trail.parameter.index} ${trail.steps} ${trail.isDerived}`;
        case 'in-table':
            return `${levelOf(trail)} ${trail.keys.map(({ given, level }) => `${identityOf(given)}@${level}`)}`;
        case 'self':
            return trail.owner;
        case 'helper':
            return trail.fn;
        default:
            return trail;
    }
}

export class TrailSet {
    /** It is replaced, and never changed, so whoever has taken it may keep it. */
    all: Trail[] = [];
    private readonly identities = new Set<unknown>();

    constructor(trails: Trail[] = []) {
        this.add(trails);
    }

    /** Returns whether any was new. */
    add(trails: Trail[]): boolean {
        const { identities } = this;
        const fresh: Trail[] = [];
        for (const trail of trails) {
            const { size } = identities;
            if (size < MAX_TRAILS && identities.add(identityOf(trail)).size > size) fresh.push(trail);
        }
        if (fresh.length > 0) this.all = [...this.all, ...fresh];
        return fresh.length > 0;
    }
}

/** Without repeats, and with what the lists among them hold. */
export function withItems(trails: Trail[]): Trail[] {
    if (trails.length < 2 && trails[0]?.kind !== 'made') return trails;
    if (!trails.some(({ kind }) => kind === 'made')) return new TrailSet(trails).all;
    const all = new Set(trails);
    for (const trail of all) if (trail.kind === 'made') trail.items.all.forEach((item) => all.add(item));
    return new TrailSet([...all]).all;
}
