import { WebSocket } from 'ws';
import type { TraceEvent } from '../../../extensions/notify-center/src/wire/events';
import type { LinkAddress } from '../../../extensions/notify-center/src/wire/frames';
import { PanelConnection } from '../../../extensions/notify-center/src/panel/connection';

const SETTLE_TIMEOUT_MS = 30_000;

/** Reads the hub as a panel does, and only counts. */
export class Tally {
    shown = 0;
    dropped = 0;
    expired = 0;
    outOfOrder = 0;
    private nextId = 0;
    private readonly connection: PanelConnection;

    constructor(queryLink: () => Promise<LinkAddress>) {
        Object.assign(globalThis, { WebSocket });
        const ignore = (): void => undefined;
        this.connection = new PanelConnection({
            queryLink,
            onState: ignore,
            onStatus: ignore,
            onBatch: (_, events) => events.forEach((event) => this.count(event)),
            onSummary: (_, { expired, nextSend }) => {
                const dropped = expired.lost.dropped - this.dropped;
                this.dropped += dropped;
                this.expired += nextSend - this.nextId - dropped;
                this.nextId = nextSend;
            },
        });
    }

    get total(): number {
        return this.shown + this.dropped + this.expired;
    }

    /** Waits until that many sends are accounted for, and says whether the count is exact. */
    async reaches(sent: number): Promise<boolean> {
        const deadline = Date.now() + SETTLE_TIMEOUT_MS;
        while (this.total < sent && Date.now() < deadline) await sleep(50);
        await sleep(200);
        return this.total === sent;
    }

    close(): void {
        this.connection.close();
    }

    private count(event: TraceEvent): void {
        if (event.type === 'gap') {
            this[event.cause] += event.count;
            this.nextId += event.count;
        } else if (event.type === 'send') {
            if (event.id !== this.nextId++) this.outOfOrder++;
            if (event.msg.startsWith('bench.')) this.shown++;
        }
    }
}

export function sleep(milliseconds: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
