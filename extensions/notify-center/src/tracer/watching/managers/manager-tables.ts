import { CCObject } from 'cc';
import { isEventTarget, isOurBus } from '../../engine-objects';
import { isObject, mapSize, orElse, ownValue, setSize } from '../../reflection';
import { isName, nameOf } from '../names';
import { collectKept, isList, type Kept } from './kept-listeners';
import { holdersOf } from './verbs';

const MAX_FIELDS = 200;
const MAX_QUEUES = 16;
/** The first listeners that leave a table unseen show whether the manager moves them. */
const MOVES_CHECKED = 4;
/** A signal's listeners have no name. */
export const NO_NAME = '';

/** A field of the manager, or of an object in one. It holds a list for each name, or else one list of all listeners. */
interface Table {
    path: string[];
    isOneList: boolean;
    /** `seen`: a subscription landed in it. `likely`: it is the only field that looks like a table, and none has missed it. */
    evidence: 'seen' | 'likely' | 'doubtful';
}

/** Finds and reads the fields in which a manager keeps its listeners. It finds none where a closure holds them. */
export class ManagerTables {
    private readonly tables: Table[] = [];
    /** The lists that are no part of a table. */
    private queues: string[][] = [];
    private movesChecked = 0;

    constructor(private readonly manager: object) {}

    get areSure(): boolean {
        return this.tables.length > 0 && this.tables.every(isSure);
    }

    get areFound(): boolean {
        return this.tables.length > 0;
    }

    /** Before any subscription is seen, goes by the looks of the fields. */
    guess(): void {
        const all = this.candidates();
        const isFull = (table: Table): boolean => this.keysIn(table).some((key) => this.looksKept(table, key));
        const byName = all.filter((table) => !table.isOneList && isFull(table));
        const found = byName.length > 0 ? byName : all.filter(isFull);
        const nearest = found.filter(({ path }) => path.length === found[0].path.length);
        // What a Map holds under other keys than names may well have the names inside.
        const isClear = nearest.length === 1 && !(nearest[0].isOneList && this.valueAt(nearest[0].path) instanceof Map);
        nearest.forEach((table) => this.tables.push({ ...table, evidence: isClear ? 'likely' : 'doubtful' }));
        this.findQueues(all);
    }

    /** Call it before a subscription, and the function that it gives afterwards. The field that grew is a table. */
    observe(key: unknown, listener: unknown): () => void {
        const before = new Map(this.candidates().map((table) => [idOf(table), this.readOne(table, key, []).length]));
        return () => {
            const all = this.tables.concat(this.candidates());
            const grew = (table: Table): boolean => this.readOne(table, key, []).length > (before.get(idOf(table)) ?? 0);
            const found = all.find(grew) ?? (listener ? all.find((table) => this.holds(table, key, listener)) : undefined);
            if (!found) return this.tables.forEach((table) => table.evidence === 'likely' && (table.evidence = 'doubtful'));
            found.evidence = 'seen';
            if (!this.tables.includes(found)) this.tables.push(found);
            this.findQueues(all);
        };
    }

    /** Where a listener has gone on to another field, the table may have been only a waiting list. */
    doubtIfMoved(key: unknown, listener: unknown): void {
        if (!listener || this.movesChecked++ >= MOVES_CHECKED) return;
        const others = this.candidates().filter((each) => !this.isInTable(each));
        if (others.some((each) => this.holds(each, key, listener))) this.tables.forEach((table) => (table.evidence = 'doubtful'));
    }

    read(key: unknown): Kept[] {
        const kept: Kept[] = [];
        for (let at = 0; at < this.tables.length; at++) this.readOne(this.tables[at], key, kept);
        return kept;
    }

    /** The names that the tables have, as the game gave them. */
    keys(): unknown[] {
        return ([] as unknown[]).concat(...this.tables.map((table) => this.keysIn(table)));
    }

    /** A manager that puts a send in a queue makes this larger. */
    queueLengths(): number {
        let total = 0;
        for (let at = 0; at < this.queues.length; at++) total += sizeOf(this.valueAt(this.queues[at]));
        return total;
    }

    private findQueues(candidates: Table[]): void {
        const lists = candidates.filter((each) => each.isOneList && !this.isInTable(each));
        this.queues = lists.slice(0, MAX_QUEUES).map(({ path }) => path);
    }

    private isInTable({ path }: Table): boolean {
        return this.tables.some((table) => table.path.every((step, at) => step === path[at]));
    }

    private holds(table: Table, key: unknown, listener: unknown): boolean {
        return this.readOne(table, key, []).some((kept) => kept.listener === listener);
    }

    private candidates(): Table[] {
        const paths = holdersOf(this.manager).reduce((all: string[][], each) => all.concat(pathsIn(each, [])), []);
        const inner = paths.map((path) => (isList(this.valueAt(path)) ? [] : pathsIn(this.valueAt(path) as object, path)));
        const all = paths.concat(...inner).slice(0, MAX_FIELDS);
        const byName = all.map((path): Table => ({ path, isOneList: false, evidence: 'doubtful' }));
        const lists = byName.filter(({ path }) => isList(this.valueAt(path)));
        return byName.concat(lists.map((table) => ({ ...table, isOneList: true })));
    }

    /** Those fields were plain values when they were found, so no getter runs. */
    private valueAt(path: string[]): unknown {
        let value: any = this.manager;
        for (let at = 0; at < path.length; at++) value = value?.[path[at]];
        return value;
    }

    private keysIn({ path, isOneList }: Table): unknown[] {
        const table = this.valueAt(path);
        if (!isObject(table)) return [];
        if (isOneList) return Array.from(new Set(keptIn(table).map((kept) => kept.key ?? NO_NAME)));
        const keys = table instanceof Map ? Array.from<unknown>(Map.prototype.keys.call(table)) : Reflect.ownKeys(table);
        return keys.filter((key) => isName(key) || typeof key === 'function');
    }

    private readOne({ path, isOneList }: Table, key: unknown, into: Kept[]): Kept[] {
        const table = this.valueAt(path);
        if (!isOneList) collectKept(key === NO_NAME ? undefined : entryOf(table, key), into);
        else for (const kept of keptIn(table)) if (nameOf(kept.key ?? NO_NAME) === nameOf(key)) into.push(kept);
        return into;
    }

    private looksKept(table: Table, key: unknown): boolean {
        const isListed = table.isOneList || isList(entryOf(this.valueAt(table.path), key));
        return isListed && orElse(() => this.readOne(table, key, []).some(({ listener }) => listener), false);
    }
}

const isSure = (table: Table): boolean => table.evidence !== 'doubtful';
const idOf = ({ path, isOneList }: Table): string => `${path} ${isOneList}`;


function sizeOf(list: unknown): number {
    if (Array.isArray(list)) return list.length;
    return list instanceof Map ? mapSize(list) : list instanceof Set ? setSize(list) : 0;
}

function keptIn(list: unknown): Kept[] {
    const kept: Kept[] = [];
    collectKept(list, kept);
    return kept;
}

/** A manager may file a number under its text, and a class under its name. A subclass's `get` might make an entry. */
function entryOf(table: unknown, key: unknown): unknown {
    if (table instanceof Map) return Map.prototype.get.call(table, key) ?? Map.prototype.get.call(table, nameOf(key));
    return isObject(table) ? ownValue(table, isName(key) ? key : nameOf(key)) : undefined;
}

function pathsIn(holder: object, path: string[]): string[][] {
    const mayHold = (value: unknown): boolean =>
        typeof value === 'object' && value !== null && !(value instanceof CCObject) && !isEventTarget(value) && !isOurBus(value);
    const fields = orElse(() => Object.getOwnPropertyNames(holder), []).filter((key) => key !== 'prototype').slice(0, MAX_FIELDS);
    return fields.filter((key) => orElse(() => mayHold(ownValue(holder, key)), false)).map((key) => path.concat(key));
}
