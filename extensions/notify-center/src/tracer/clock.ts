/** In a browser, looking up the global `performance` costs about as much as reading it, and a send reads it several times. */
const source = typeof performance === 'object' ? performance : Date;

/** Milliseconds. */
export function now(): number {
    return source.now();
}

/** A timeout that never keeps a process alive, such as the one that runs a game's unit tests. */
export function later(action: () => void, delay: number): void {
    (setTimeout(action, delay) as unknown as { unref?(): void }).unref?.();
}
