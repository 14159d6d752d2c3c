/** A timeout that never keeps a process alive, such as the one that runs a game's unit tests. */
export function later(action: () => void, delay: number): void {
    (setTimeout(action, delay) as unknown as { unref?(): void }).unref?.();
}
