import type { Registration, RemovalCause } from '../../wire/events';
import { MAX_LIVE_REGISTRATIONS } from '../../wire/run-memory';

const MAX_CHANGES = 100_000;

/** A listener joined or left. */
export interface Change {
    registration: Registration;
    /** `replayed`: it was added, and given a retained value. */
    what: 'added' | 'replayed' | RemovalCause;
    frame: number;
    /** The id of the first send that began after it. Clocks are too coarse to tell the order. */
    nextSend: number;
    /** The id of the innermost send under way when it joined. */
    during?: number;
}

/** Who listens now, and who lately joined or left. */
export class Roster {
    readonly live = new Map<number, Registration>();
    readonly changes: Change[] = [];
    /** Rises with every change, so that views can skip their work. */
    version = 0;

    put(registration: Registration): void {
        // The decoder tells of no removal past its own limit.
        if (this.live.size >= MAX_LIVE_REGISTRATIONS && !this.live.has(registration.id)) return;
        this.live.set(registration.id, registration);
        this.version++;
    }

    remove(registration: Registration): void {
        this.live.delete(registration.id);
        this.version++;
    }

    forgetLive(): void {
        this.live.clear();
        this.version++;
    }

    note(change: Change): void {
        if (this.changes.push(change) > MAX_CHANGES) this.changes.splice(0, MAX_CHANGES / 10);
    }

    /** A replay follows its registration within the frame, so the search is short. */
    noteReplay({ id }: Registration, frame: number): void {
        for (let at = this.changes.length - 1; at >= 0 && this.changes[at].frame >= frame - 1; at--) {
            const change = this.changes[at];
            if (change.registration.id !== id || change.what !== 'added') continue;
            change.what = 'replayed';
            return;
        }
    }
}
