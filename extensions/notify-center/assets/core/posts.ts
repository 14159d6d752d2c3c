import type { BusData } from './records';
import { prepareSend, send } from './send';
import { shared } from './shared';
import type { MsgName } from './types';

const MAX_POSTS = 1000000;
/** A post takes this many slots: message, sender, payload and the observer's ticket. */
const SLOTS = 4;
/** The queue keeps this much room between frames, so that ordinary traffic allocates nothing. */
const KEPT_SLOTS = 4096 * SLOTS;

/** Sends that wait for the next flush. */
export class PostQueue {
    private readonly slots: any[] = [];
    private read = 0;
    private written = 0;
    private isFlushing = false;
    private hasRefused = false;

    constructor(private readonly bus: BusData) {}

    add(msg: MsgName, src: unknown, data: unknown): void {
        const { bus, slots, read, written } = this;
        if (written - read >= MAX_POSTS * SLOTS) return this.refuse(msg);
        if (written === read) shared.host.schedule(bus);
        slots[written] = msg;
        slots[written + 1] = src;
        slots[written + 2] = data;
        slots[written + 3] = shared.observer?.posted(msg, bus);
        this.written += SLOTS;
    }

    private refuse(msg: MsgName): void {
        if (this.hasRefused) return;
        this.hasRefused = true;
        this.bus.allows(msg, `${MAX_POSTS} posts are waiting; more are refused until the next frame`);
    }

    /** What is posted meanwhile waits for the next flush. */
    flush(): void {
        // A listener that flushes must not deliver later posts ahead of the rest of its own send.
        if (this.isFlushing) return;
        const { bus, slots, written: end } = this;
        this.isFlushing = true;
        try {
            this.sendUpTo(end);
        } finally {
            // A stack overflow may come through, and the rest then wait for the next flush.
            this.isFlushing = false;
            if (this.written > this.read) shared.host.schedule(bus);
        }
        if (this.written > this.read || end > KEPT_SLOTS) slots.splice(0, this.read);
        else for (let at = 0; at < this.read; at++) slots[at] = undefined;
        this.written -= this.read;
        this.read = 0;
        this.hasRefused = false;
    }

    private sendUpTo(end: number): void {
        const { bus, slots } = this;
        while (this.read < end) {
            const at = this.read;
            const msg = slots[at];
            const src = slots[at + 1];
            const data = slots[at + 2];
            const ticket = slots[at + 3];
            this.read += SLOTS;
            const channel = prepareSend(bus, msg, src, undefined);
            if (channel) send(channel, 'post', msg, src, data, undefined, undefined, ticket && { ticket });
        }
    }

    clear(): void {
        this.read = this.written;
        this.flush();
    }
}
