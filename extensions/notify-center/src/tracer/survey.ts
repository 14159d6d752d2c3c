/** Finds where a game keeps its buses: in what its scripts export, and in the fields of its components. No getter is run. */
import { CCObject, Component, director, Node } from 'cc';
import { now } from './clock';
import { isDestroyed, isEngineClass, isEventTarget, isOurBus, TABLE } from './engine-objects';
import { isObject, orElse, ownValue } from './reflection';
import { type Ref, weakRef } from './weak-ref';

/** An export, its static field, and that singleton's field, with one to spare. */
const EXPORT_DEPTH = 4;
/** A component's model, and that model's emitter, with one to spare. */
const FIELD_DEPTH = 3;
/** Scripts also export large tables of data. */
const MAX_OBJECTS = 50_000;
const MAX_NEARBY = 200;
/** After a survey, the next waits this many times as long as it took. */
const REST = 100;

declare const System: { entries?(): Iterable<[url: string, exports: object]> } | undefined;

/** The fields that lead to a bus, from a script's exports or from a component. */
export interface Spot {
    root: Ref<object>;
    /** The script's, if the root is its exports. */
    url: string | undefined;
    path: string[];
}

interface Step {
    value: object;
    root: object;
    url: string | undefined;
    path: string[];
}

export function leadsTo({ root, path }: Spot, bus: object): boolean {
    const start = root.deref();
    const follow = (holder: unknown, key: string): unknown => isObject(holder) && ownValue(holder, key);
    return !isDestroyed(start) && orElse(() => path.reduce(follow, start) === bus, false);
}

export class Survey {
    private readonly spots = new WeakMap<object, Spot>();
    private readonly sought = new WeakSet<object>();
    private isDue = false;
    private restsUntil = 0;

    constructor(private readonly isEngineFile: (file: string) => boolean) {}

    spotOf(bus: object): Spot | undefined {
        return this.spots.get(bus);
    }

    /** Looks in these components now. If it is not there, the next survey looks for it. */
    seek(bus: object, nearby: unknown[]): void {
        this.sought.add(bus);
        const components = nearby.concat([bus]).filter((each): each is Component => each instanceof Component);
        if (!this.spots.has(bus)) this.walkComponents(components, new Set(), MAX_NEARBY);
        if (!this.spots.has(bus)) this.isDue = true;
    }

    runIfDue(isUrgent: boolean): void {
        if (!this.isDue || (!isUrgent && now() < this.restsUntil)) return;
        this.isDue = false;
        this.run();
    }

    /** Gives every object that it met. */
    run(): object[] {
        const began = now();
        const seen = new Set<unknown>();
        const scripts: Step[] = [];
        for (const [url, exports] of typeof System === 'object' && System.entries ? Array.from(System.entries()) : []) {
            const isEngines = /^(cce|q-bundled):/.test(url) || this.isEngineFile(url);
            if (isEngines) fieldsOf(exports).forEach(([, value]) => seen.add(value));
            else scripts.push({ value: exports, root: exports, url, path: [] });
        }
        // Exports come first: a bus that a script keeps outlives the components that also have it.
        const met = this.walk(scripts, seen, EXPORT_DEPTH, MAX_OBJECTS);
        director.getScene()?.walk((node) => void met.push(node, ...node.components));
        const components = met.filter((each): each is Component => orElse(() => each instanceof Component, false));
        const inFields = this.walkComponents(components, seen, MAX_OBJECTS);
        this.restsUntil = now() + REST * (now() - began);
        return met.concat(inFields);
    }

    private walkComponents(components: Component[], seen: Set<unknown>, limit: number): object[] {
        const ofTheGame = components.filter((each) => !isDestroyed(each) && !isEngineClass(Object.getPrototypeOf(each)));
        return this.walk(ofTheGame.map((value) => ({ value, root: value, url: undefined, path: [] })), seen, FIELD_DEPTH, limit);
    }

    /** The queue grows as it is read, so the shortest path to a bus is the one that is kept. */
    private walk(queue: Step[], seen: Set<unknown>, depth: number, limit: number): object[] {
        const longest = queue.length + limit;
        for (let at = 0; at < queue.length; at++) {
            const { value, root, url, path } = queue[at];
            if (!orElse(() => this.visit(queue[at]), false) || path.length === depth) continue;
            for (const [key, field] of fieldsOf(value)) {
                if (seen.has(field) || queue.length === longest || (!url && typeof field === 'function')) continue;
                seen.add(field);
                queue.push({ value: field, root, url, path: path.concat(key) });
            }
        }
        return queue.map(({ value }) => value);
    }

    /** Says whether to look inside it. A component is a root of its own, whoever refers to it. */
    private visit({ value, root, url, path }: Step): boolean {
        if (value !== root && (value instanceof Node || value instanceof Component)) return false;
        if (this.sought.has(value) || isEventTarget(value) || isOurBus(value)) {
            const known = this.spots.get(value);
            const isBetter = !known || (url && !known.url) || !leadsTo(known, value);
            if (isBetter) this.spots.set(value, { root: weakRef(root), url, path });
        }
        const isData = Array.isArray(value) || ArrayBuffer.isView(value);
        return value === root || !(isData || value instanceof CCObject || isOurBus(value));
    }
}

function fieldsOf(holder: object): Array<[string, object]> {
    const keys = orElse(() => Object.keys(holder), []).filter((key) => key !== TABLE && !key.startsWith('__'));
    return keys.map((key): [string, unknown] => [key, orElse(() => ownValue(holder, key), undefined)])
        .filter((entry): entry is [string, object] => isObject(entry[1]));
}
