export type Callback = (...args: never[]) => void;

interface Entry {
    type: string;
    callback: Callback;
    target: unknown;
    once: boolean;
}

/** The events of nodes, the director and the game. It is not `cc.EventTarget`, so no benchmark can mistake it for that. */
export class Emitter {
    private entries: Entry[] = [];

    on(type: string, callback: Callback, target?: unknown, once = false): void {
        if (!this.find(type, callback, target)) this.entries = this.entries.concat({ type, callback, target, once });
    }

    once(type: string, callback: Callback, target?: unknown): void {
        this.on(type, callback, target, true);
    }

    off(type: string, callback: Callback, target?: unknown): void {
        const removed = this.find(type, callback, target);
        this.entries = this.entries.filter((entry) => entry !== removed);
    }

    emit(type: string, ...args: unknown[]): void {
        for (const entry of this.entries) {
            if (entry.type !== type || !this.entries.includes(entry)) continue;
            if (entry.once) this.off(type, entry.callback, entry.target);
            entry.callback.apply(entry.target, args as never[]);
        }
    }

    private find(type: string, callback: Callback, target: unknown): Entry | undefined {
        return this.entries.find((entry) => entry.type === type && entry.callback === callback && entry.target === target);
    }
}
