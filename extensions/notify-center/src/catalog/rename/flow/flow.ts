/**
 * The search for every place that a message's name reaches. It starts at the texts that are to be edited. Each step knows
 * some ways in which the name can go on, or end without harm. Anything else is a risk.
 */
import type { Node } from '@babel/types';
import { MultiMap } from '../../multi-map';
import type { Code } from '../code/code';
import { excerptOf, keyOfNode, placeOfNode } from '../code/tree';
import type { Remark } from '../types';
import type { BusCalls } from './bus-calls';
import { keyOfCargo, NAME, TEXT, type Cargo } from './cargo';

/** Objects that hold each other would make the way to the name ever longer. */
const MAX_DEPTH = 6;

/** The steps, which are in files of their own and reach each other only through the flow. */
export interface Steps {
    /** Forwards: what is done with this expression's value. */
    use(flow: Flow, node: Node, cargo: Cargo): void;
    /** Forwards: this variable, pattern or property is given such a value. */
    bind(flow: Flow, target: Node, cargo: Cargo): void;
    /** Backwards: where this object comes from, since whoever else has it can see the name too. */
    trace(flow: Flow, node: Node, cargo: Cargo): void;
}

export class Flow {
    /** The texts to edit. */
    readonly texts = new Set<Node>();
    readonly risks: Remark[] = [];
    /** The types that are written on the name's way. */
    readonly types = new Set<Node>();
    /** What the name is compared with, or shares a table's keys with. */
    readonly compared = new Set<Node>();
    /** What else is put where an object or a list keeps the name. */
    readonly neighbours = new Set<Node>();
    /** Whether anything is compared that was read from such a place. */
    comparesNeighbours = false;
    /** The functions that a bus, or a list's own method, calls with the name. */
    readonly calledBack = new Set<Node>();
    /** The classes, objects and scripts that have the bus's verbs. */
    readonly busOwners = new Set<Node>();
    private readonly done = new MultiMap<object, string>();
    private readonly first: (() => void)[] = [];
    private readonly last: (() => void)[] = [];

    constructor(
        readonly code: Code, readonly calls: BusCalls, readonly from: string, readonly to: string, private readonly steps: Steps,
    ) {}

    edit(text: Node): void {
        this.texts.add(text);
        this.follow(text, NAME);
    }

    follow(node: Node, cargo: Cargo): void {
        if (cargo.length > MAX_DEPTH) return this.risk(node, 'is kept too deep inside other objects to be followed');
        this.once(node, 'use', cargo, () => this.steps.use(this, node, cargo));
    }

    bind(target: Node, cargo: Cargo): void {
        this.once(target, 'bind', cargo, () => this.steps.bind(this, target, cargo));
    }

    /** Says that the name is put into the object that this expression gives. */
    keepIn(node: Node, cargo: Cargo): void {
        if (cargo.length === 0) return void this.neighbours.add(node);
        // A bus's members are found by their keys, so it does not matter what else is kept in its place.
        if (cargo[0] === TEXT || cargo[0].of === 'bus') return;
        if (cargo.length > MAX_DEPTH) return this.follow(node, cargo);
        this.once(node, 'trace', cargo, () => this.later(() => this.steps.trace(this, node, cargo)));
    }

    reaches(node: Node, cargo: Cargo): boolean {
        return this.done.get(node).has(`use${keyOfCargo(cargo)}`);
    }

    reachesAtAll(node: Node): boolean {
        return [...this.done.get(node)].some((key) => key.startsWith('use'));
    }

    once(subject: object, task: string, cargo: Cargo, work: () => void): void {
        const key = task + keyOfCargo(cargo);
        if (this.done.get(subject).has(key)) return;
        this.done.add(subject, key);
        this.first.push(work);
    }

    /** For work that asks what the name reaches. */
    later(work: () => void): void {
        this.last.push(work);
    }

    run(): void {
        for (let work = this.first.pop() ?? this.last.pop(); work; work = this.first.pop() ?? this.last.pop()) work();
    }

    noteType(type: Node | null | undefined): void {
        if (type) this.types.add(type);
    }

    isSink(firstArgument: Node, index: number): boolean {
        return this.calls.sinks.get(keyOfNode(firstArgument))?.nameAt === index;
    }

    /** `what` goes on from "the name". */
    risk(node: Node, what: string): void {
        this.risks.push({ place: placeOfNode(node), text: `the name ${what}: ${excerptOf(node)}` });
    }
}
