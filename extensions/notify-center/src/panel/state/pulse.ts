import { signal } from '@preact/signals';

/** A signal that rises at once when it is touched, and then no more than once in each interval, however often it is touched. */
export class Pulse {
    readonly beat = signal(0);
    private timer: ReturnType<typeof setTimeout> | undefined;
    private isDue = false;

    constructor(private readonly intervalMs: number) {}

    touch(): void {
        this.isDue = this.timer !== undefined;
        if (this.isDue) return;
        this.timer = setTimeout(() => {
            this.timer = undefined;
            if (this.isDue) this.touch();
        }, this.intervalMs);
        this.beat.value = this.beat.peek() + 1;
    }

    stop(): void {
        if (this.timer) clearTimeout(this.timer);
    }
}

/** How long any one piece of work may hold the main thread. */
export const SLICE_MS = 6;
