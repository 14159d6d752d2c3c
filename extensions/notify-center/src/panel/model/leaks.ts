import type { Registration, SceneChange } from '../../wire/events';
import { entryOf } from './collections';

export const MAX_VISITS = 100;
const MAX_GROUPS = 2000;

/** Registrations of one message, by one function of one class. */
export interface LeakGroup {
    /** The oldest of them. */
    registration: Registration;
    count: number;
}

/** One stay in one scene. */
export interface Visit {
    name: string;
    uuid: string;
    frame: number;
    /** The id of the first send since the switch to it began. */
    nextSend: number;
    /** What was registered once it had launched, and will not die with it. */
    held: Map<string, LeakGroup>;
    /** Owners that were destroyed without unregistering, during the stay or as it ended. */
    leaked: Map<string, LeakGroup>;
}

export interface Growth {
    scene: string;
    registration: Registration;
    /** One for each visit, oldest first. */
    counts: number[];
}

/** Objects under a persistent node may rightly multiply, so each counts alone: it grows only by registering again. */
export function groupKey({ msg, owner, handler }: Registration): string {
    return JSON.stringify([msg, owner?.label, handler, owner?.node?.persistent ? owner.id : 0]);
}

function addTo(groups: Map<string, LeakGroup>, registration: Registration): void {
    const key = groupKey(registration);
    if (groups.size >= MAX_GROUPS && !groups.has(key)) return;
    const group = entryOf(groups, key, () => ({ registration, count: 0 }));
    if (registration.id < group.registration.id) group.registration = registration;
    group.count++;
}

function newVisit({ name, uuid, frame }: Pick<SceneChange, 'name' | 'uuid' | 'frame'>, nextSend: number): Visit {
    return { name, uuid, frame, nextSend, held: new Map(), leaked: new Map() };
}

/** Takes stock at each scene switch. */
export class LeakLedger {
    readonly visits: Visit[] = [];
    version = 0;
    /** The visit that is launching. Until it has launched, what leaks is still the old scene's. */
    private arriving: Visit | undefined;

    noteScene(change: SceneChange, nextSend: number, live: Iterable<Registration>): void {
        if (change.phase === 'launching') this.arriving = newVisit(change, nextSend);
        if (change.phase !== 'launched') return;
        const visit = newVisit(change, this.arriving?.nextSend ?? nextSend);
        this.arriving = undefined;
        for (const registration of live) {
            const node = registration.owner?.node;
            if (!node || node.persistent || node.scene !== change.uuid) addTo(visit.held, registration);
        }
        if (this.visits.push(visit) > MAX_VISITS) this.visits.shift();
        this.version++;
    }

    noteLeak(registration: Registration): void {
        if (this.visits.length === 0) this.visits.push(newVisit({ name: '', uuid: '', frame: 0 }, 0));
        addTo(this.visits[this.visits.length - 1].leaked, registration);
        this.version++;
    }

    /** Forgets what was found, but not which scene is running. */
    clear(): void {
        this.visits.splice(0, this.visits.length - 1);
        this.visits[0]?.leaked.clear();
        this.version++;
    }

    /** The visit during which this send was made, if that is known. */
    visitOf(send: number): Visit | undefined {
        return this.visits.filter(({ nextSend }) => nextSend <= send).pop();
    }

    /** Groups that were larger at each return to a scene, up to the latest, while their oldest member stayed registered. */
    growth(): Growth[] {
        const byScene = new Map<string, Visit[]>();
        for (const visit of this.visits) entryOf(byScene, visit.uuid || visit.name, () => []).unshift(visit);
        const found = new Map<string, Growth>();
        for (const [latest, ...earlier] of byScene.values()) {
            for (const [key, { registration, count }] of latest.held) {
                const counts = [count];
                for (const visit of earlier) {
                    const group = visit.held.get(key);
                    if (!group || group.count >= counts[0] || group.registration.id !== registration.id) break;
                    counts.unshift(group.count);
                }
                if (counts.length > (found.get(key)?.counts.length ?? 1))
                    found.set(key, { scene: latest.name, registration, counts });
            }
        }
        return [...found.values()];
    }

    /** How many different things look wrong. */
    findingCount(): number {
        return new Set(this.visits.flatMap(({ leaked }) => [...leaked.keys()])).size + this.growth().length;
    }
}
