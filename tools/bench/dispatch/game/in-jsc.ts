/** For `jsc`, the shell of JavaScriptCore. It has functions of its own, and no console. */
import { serve } from './shell';

declare const $vm: { currentCPUTime(): number };
declare function print(line: string): void;
declare function printErr(...parts: unknown[]): void;
declare function readline(): string;
declare function edenGC(): void;
declare function quit(): void;

function* calls(): Iterable<string> {
    for (let line = readline(); line; line = readline()) yield line;
}

Object.assign(globalThis, { console: { error: printErr, warn: printErr }, clearTimeout: () => undefined });
void serve({ clock: () => $vm.currentCPUTime() * 1000, collectYoungGarbage: edenGC }, calls(), print)
    .catch((error) => printErr(error, error.stack))
    .finally(quit);
