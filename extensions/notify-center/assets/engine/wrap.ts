// Every change to the engine goes through here, so that all of it can be undone.
import { director, VERSION } from 'cc';
import { DEBUG } from 'cc/env';
import { mainBus } from '../core/notify-center';

interface EventSource {
    on(type: any, callback: (...args: any[]) => void): unknown;
    off(type: any, callback: (...args: any[]) => void): unknown;
}

/** Preview in Editor runs the scripts again in a living engine. There the last copy of the runtime left its `retire`. */
const RETIRE = Symbol.for('notify-center.retire');
const outlivesScripts = director as unknown as { [RETIRE]?: () => void };
outlivesScripts[RETIRE]?.();

/** A wrapper that somebody else has wrapped in turn cannot be taken out, so it reads this and stands aside. */
export const thisCopy = { isRetired: false };
const undoSteps: (() => void)[] = [];
let hasReported = false;

function retire(): void {
    thisCopy.isRetired = true;
    undoSteps.splice(0).reverse().forEach((undo) => undo());
}

export function onRetire(undo: () => void): void {
    undoSteps.push(undo);
    outlivesScripts[RETIRE] = retire;
}

/** Makes a function that does `install` at its first call only. */
export function atFirstUse(install: () => void): () => void {
    let isInstalled = false;
    return () => {
        if (isInstalled || thisCopy.isRetired) return;
        isInstalled = true;
        install();
    };
}

export function onEngineEvent(source: EventSource, type: string, callback: (...args: any[]) => void): void {
    // The tracer lists a game's listeners to the engine's events, and leaves out those with this mark.
    if (DEBUG) Object.assign(callback, { [Symbol.for('notify-center.own-listener')]: true });
    source.on(type, callback);
    onRetire(() => source.off(type, callback));
}

/**
 * Replaces a method. The replacement calls on through `base[name]`.
 * For an inherited method `base` is the prototype itself, so that a later patch of that prototype is still called.
 */
export function wrap<Owner, Name extends keyof Owner>(owner: Owner, name: Name, replace: (base: Owner) => Owner[Name]): void {
    const original = owner?.[name];
    if (typeof original !== 'function') return reportMissing(name as string);
    const isOwn = Object.prototype.hasOwnProperty.call(owner, name);
    const replacement = replace(isOwn ? { [name]: original } : Object.getPrototypeOf(owner));
    owner[name] = replacement;
    onRetire(() => {
        if (owner[name] !== replacement) return;
        if (isOwn) owner[name] = original;
        else delete owner[name];
    });
}

function reportMissing(name: string): void {
    if (hasReported) return;
    hasReported = true;
    const error = new Error(`Engine ${VERSION} has no ${name}, which Notify Center needs in order to start and stop listeners`);
    mainBus.report(error, { kind: 'usage' });
}
