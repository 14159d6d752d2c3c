import { type Bus, NOTIFY_CENTER, type TraceEvent } from '../wire/events';
import { ExpiredTraffic } from './expired-traffic';
import { LeakLedger } from './leaks';
import { Roster } from './roster';
import { REGISTRATION_BYTES } from './weight';

const MAX_BUSES = 10_000;

/** What a run's events add up to, apart from their rows. Neither clearing nor expiry takes any of it away. */
export class RunSummary {
    roster = new Roster();
    leaks = new LeakLedger();
    /** By key, in the order of their first use. */
    buses = new Map<string, Bus>([[NOTIFY_CENTER.key, NOTIFY_CENTER]]);
    expired = new ExpiredTraffic();
    /** The id that the next send will have. */
    nextSend = 0;

    /** An estimate of its memory. */
    get bytes(): number {
        return REGISTRATION_BYTES * (this.roster.live.size + this.roster.changes.length);
    }

    note(event: TraceEvent): void {
        const { roster, nextSend } = this;
        switch (event.type) {
            case 'send':
                this.nextSend = event.id + 1;
                if (event.kind === 'replay' && event.receivers.length > 0) roster.noteReplay(event.receivers[0], event.frame);
                return this.noteBus(event.bus);
            case 'gap':
                this.nextSend += event.count;
                return;
            case 'error':
            case 'muted':
                return this.noteBus(event.bus);
            case 'scene':
                return this.leaks.noteScene(event, nextSend, roster.live.values());
            case 'added': {
                const { registration, frame, during } = event;
                this.noteBus(registration.bus);
                roster.note({ registration, what: 'added', frame, nextSend, during });
                return roster.put(registration);
            }
            case 'present':
                this.noteBus(event.registration.bus);
                return roster.put(event.registration);
            case 'removed':
                if (event.cause === 'leaked') this.leaks.noteLeak(event.registration, event.scenesAgo);
                roster.note({ registration: event.registration, what: event.cause, frame: event.frame, nextSend });
                return roster.remove(event.registration);
            case 'census':
                return roster.forgetLive();
        }
    }

    /** The latest word counts, since a game may name a bus after its first use. */
    noteBus(bus: Bus): void {
        if (this.buses.size < MAX_BUSES) this.buses.set(bus.key, bus);
    }

    /** A copy that later events leave as it is. */
    summary(): Summary {
        const { roster, leaks, buses, expired, nextSend } = this;
        return { roster: roster.copy(), leaks: leaks.copy(), buses: new Map(buses), expired: expired.copy(), nextSend };
    }
}

export type Summary = Pick<RunSummary, 'roster' | 'leaks' | 'buses' | 'expired' | 'nextSend'>;
