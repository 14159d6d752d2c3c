import type { Registration, SceneChange } from '../wire/events';
import { entryOf } from './collections';

export const MAX_VISITS = 100;
const MAX_GROUPS = 2000;
const REGISTRATIONS_PER_STEP = 2048;

/** Registrations of one message, by one function of one class. */
export interface LeakGroup {
    /** The oldest of them. */
    registration: Registration;
    count: number;
}

type Groups = Map<string, LeakGroup>;

/** One stay in one scene. */
export interface Visit {
    name: string;
    uuid: string;
    frame: number;
    /** The id of the first send since the switch to it began. */
    nextSend: number;
    /** What was registered by its end, and outlived it. Empty while it lasts. */
    held: Groups;
    /** Owners that were destroyed without unregistering, during the stay or as it ended. */
    leaked: Groups;
}

export interface Growth {
    scene: string;
    registration: Registration;
    /** One for each visit, oldest first. */
    counts: number[];
}

export interface LeakReport {
    growth: Growth[];
    /** Destroyed owners that a watched bus still holds. */
    lingering: LeakGroup[];
    /** Owners that subscribed again in the same way, while the bus still held them. */
    repeats: LeakGroup[];
    /** How many listeners could not be checked, because their manager's table or their bus's life is not known. */
    unchecked: number;
    /** The visits in which a bus had to release somebody, newest first. */
    released: Visit[];
    /** How many different things look wrong. */
    count: number;
}

/** Objects under a persistent node may rightly multiply, so each counts alone: it grows only by registering again. */
export function groupKey({ bus, msg, owner, handler, code }: Registration): string {
    return JSON.stringify([bus.key, msg, owner?.label, handler, code ?? 0, owner?.node?.persistent ? owner.id : 0]);
}

/** Growth is counted on one emitter. More emitters with each visit may only be waiting for the garbage collector. */
export function heldKey(registration: Registration): string {
    const { emitter } = registration;
    return emitter && !emitter.node ? `${groupKey(registration)} ${emitter.id}` : groupKey(registration);
}

/** Whether it is known to stay when its scene goes. What listens on a node of the scene, or belongs to one, goes with it. */
function outlivesScene({ owner, emitter, unsure, leaked }: Registration): boolean {
    return !unsure && !leaked && [owner?.node, emitter?.node].every((node) => !node || node.persistent || node.scene === '');
}

function addTo(groups: Groups, registration: Registration, key = groupKey(registration)): void {
    if (groups.size >= MAX_GROUPS && !groups.has(key)) return;
    const group = entryOf(groups, key, () => ({ registration, count: 0 }));
    if (registration.id < group.registration.id) group.registration = registration;
    group.count++;
}

function withOwnLeaks(visit: Visit): Visit {
    return { ...visit, leaked: new Map([...visit.leaked].map(([key, group]) => [key, { ...group }])) };
}

function newVisit({ name, uuid, frame }: Pick<SceneChange, 'name' | 'uuid' | 'frame'>, nextSend: number): Visit {
    return { name, uuid, frame, nextSend, held: new Map(), leaked: new Map() };
}

/** Takes stock at each scene switch, and compares that with who listens now. */
export class LeakLedger {
    readonly visits: Visit[] = [];
    version = 0;
    /** Where the scene that is launching began. Until it has launched, what leaks is still the old scene's. */
    arriving: { nextSend: number; firstRegistration: number } | undefined;

    noteScene(change: SceneChange, nextSend: number, live: Iterable<Registration>): void {
        if (change.phase === 'launching') {
            let firstRegistration = 0;
            for (const { id } of live) firstRegistration = Math.max(firstRegistration, id + 1);
            this.arriving = { nextSend, firstRegistration: change.firstRegistration ?? firstRegistration };
        }
        if (change.phase !== 'launched') return;
        const arriving = this.arriving ?? { nextSend, firstRegistration: Infinity };
        this.arriving = undefined;
        const held: Groups = new Map();
        for (const registration of live) {
            const isOld = registration.id < arriving.firstRegistration;
            if (isOld && outlivesScene(registration)) addTo(held, registration, heldKey(registration));
        }
        if (this.visits.length > 0) this.visits[this.visits.length - 1].held = held;
        if (this.visits.push(newVisit(change, arriving.nextSend)) > MAX_VISITS) this.visits.shift();
        this.version++;
    }

    /** A bus may let go of a destroyed owner only scenes later. The leak belongs to the visit in which it was destroyed. */
    noteLeak(registration: Registration, scenesAgo = 0): void {
        if (this.visits.length === 0) this.visits.push(newVisit({ name: '', uuid: '', frame: 0 }, 0));
        const index = Math.max(0, this.visits.length - 1 - scenesAgo);
        // A copy of the ledger shares its earlier visits.
        if (index < this.visits.length - 1) this.visits[index] = withOwnLeaks(this.visits[index]);
        addTo(this.visits[index].leaked, registration);
        this.version++;
    }

    /** A ledger that later traffic does not change. Only the last visit is changed in place. */
    copy(): LeakLedger {
        const last = this.visits.length - 1;
        const visits = this.visits.map((visit, index) => (index < last ? visit : withOwnLeaks(visit)));
        return Object.assign(new LeakLedger(), this, { visits });
    }

    /** The visit during which this send was made, if that is known. */
    visitOf(send: number): Visit | undefined {
        return this.visits.filter(({ nextSend }) => nextSend <= send).pop();
    }

    /** Yields now and then, since a run can have half a million listeners. */
    *report(live: Iterable<Registration>): Generator<void, LeakReport> {
        const held: Groups = new Map();
        const lingering: Groups = new Map();
        const repeats: Groups = new Map();
        let unchecked = 0;
        let seen = 0;
        for (const registration of live) {
            if (++seen % REGISTRATIONS_PER_STEP === 0) yield;
            if (registration.leaked) addTo(lingering, registration);
            else if (registration.unsure) unchecked++;
            else if (registration.repeat) addTo(repeats, registration);
            if (this.visits.length > 1 && outlivesScene(registration)) addTo(held, registration, heldKey(registration));
        }
        const growth = [...held].flatMap(([key, group]) => this.growthOf(key, group) ?? []);
        const released = this.visits.filter(({ leaked }) => leaked.size > 0).reverse();
        const allGroups = [lingering, repeats, ...released.map(({ leaked }) => leaked)];
        const careless = new Set(allGroups.flatMap((groups) => [...groups.keys()]));
        const count = growth.length + careless.size;
        return { growth, lingering: [...lingering.values()], repeats: [...repeats.values()], unchecked, released, count };
    }

    /**
     * The longest series of visits to one scene that each added to a group, up to that scene's latest.
     * It goes back no further than the group's oldest member, and not past a time when the group was larger.
     */
    private growthOf(key: string, { registration, count }: LeakGroup): Growth | undefined {
        const { visits } = this;
        const series = new Map<string, Growth & { isBroken: boolean }>();
        for (let index = visits.length - 1, after = count; index >= 0 && after > 0; index--) {
            const { name, uuid } = visits[index];
            const earlier = visits[index - 1]?.held.get(key);
            const before = earlier?.registration.id === registration.id ? earlier.count : 0;
            if (before > after) break;
            const found = entryOf(series, uuid || name, () => ({ scene: name, registration, counts: [], isBroken: false }));
            if (before < after && !found.isBroken) found.counts.unshift(after);
            // The visit that is under way may still add its share.
            else if (index < visits.length - 1) found.isBroken = true;
            after = before;
        }
        const [longest] = [...series.values()].sort((a, b) => b.counts.length - a.counts.length);
        return longest?.counts.length > 1 ? longest : undefined;
    }
}
