import type { BusView, RegistrationView, RemovalCause as BusCause } from '../../assets/core/observer';
import { LISTENER_KINDS, REMOVAL_CAUSES, type RemovalCause } from '../wire/events';
import { Mark, Op } from '../wire/protocol';
import type { Buses, Entry, Member } from './buses';
import { now } from './clock';
import type { Journal } from './journal';
import { codeOf, everSubscribed } from './listeners';
import type { Parties } from './parties';
import { orElse } from './reflection';
import { isRepeat, noteForRepeats } from './repeats';
import type { Ref } from './weak-ref';
import type { Credit, Home, Lookout, Marks, TracedBus, World } from './world';

const CHARS_PER_REGISTRATION = 120;
/** Looking at this many takes about a millisecond. */
const SWEPT_AT_ONCE = 5000;

/** Keeps readers up to date on who listens, and on where each listener's node is. */
export class Roster {
    /** Ids rise over all buses, other people's too. */
    nextId = 1;
    launches = 0;
    lookout: Lookout | undefined;
    /** A removed registration stays here, since its turn may still come or be skipped. */
    private readonly entries = new WeakMap<RegistrationView, Entry>();
    /** The bus of each live registration, held weakly. */
    private readonly homes = new Map<number, Ref<Member>>();
    /** Objects often subscribe before they are put in the scene, so the newest get a second look. */
    private readonly newest = new Set<Entry>();
    private unswept = this.homes.keys();

    constructor(
        private readonly world: World,
        private readonly journal: Journal,
        private readonly parties: Parties,
        private readonly buses: Buses,
    ) {}

    /** About what `settle` would write. */
    get pendingChars(): number {
        return this.journal.lostChanges ? this.homes.size * CHARS_PER_REGISTRATION : 0;
    }

    /** A bus may have had listeners before the tracer loaded, so they are listed when it is first seen. */
    meet(bus: BusView, except?: RegistrationView): Member {
        const member = this.buses.memberOf(bus, except?.target);
        if (member.isListed) return member;
        member.isListed = true;
        for (const registration of member.bus.registrations()) if (registration !== except) this.find(registration);
        return member;
    }

    add(registration: RegistrationView, site: string): void {
        const { target, kind, name, bus } = registration;
        const needsCredit = (target ?? undefined) === undefined && kind !== 'wait' && !(bus as TracedBus).foreign;
        this.enter(Op.Added, registration, site, needsCredit ? this.lookout?.creditFor(name) : undefined);
    }

    find(registration: RegistrationView): Entry {
        const known = this.entries.get(registration);
        return known?.isLive ? known : this.enter(Op.Present, registration, '');
    }

    remove(registration: RegistrationView, cause: BusCause): void {
        const entry = this.entries.get(registration);
        if (!entry?.isLive) return;
        this.leave(entry);
        if (!this.canWrite()) return;
        const scenesAgo = entry.orphanedIn < 0 ? 0 : this.launches - entry.orphanedIn;
        this.writeRemoval(entry.id, cause === 'once' ? cause : this.causeOf(entry, cause === 'destroyed'), scenesAgo);
    }

    noteChange(registration: RegistrationView): void {
        const entry = this.entries.get(registration);
        if (entry?.isLive) this.refresh(entry);
    }

    idOf(registration: RegistrationView): number {
        return (this.entries.get(registration) ?? this.find(registration)).id;
    }

    /** Gives its id. Once in a batch is often enough to notice that an owner has moved. */
    beforeTurn(registration: RegistrationView, seq: number): number {
        const entry = this.entries.get(registration) ?? this.find(registration);
        if (entry.seq !== seq && entry.isLive) {
            // A manager's listener has no turn in which a destroyed target would show.
            if (entry.member.group.kind === 'manager') this.review(entry.id);
            else this.refresh(entry);
        }
        entry.seq = seq;
        return entry.id;
    }

    /** Notices what happens with no word to any bus: a move, a pooling, a destroyed target, a bus that was collected. */
    sweep(): void {
        this.world.homes.lookAround(false);
        this.lookout?.refresh();
        for (let count = 0; count < SWEPT_AT_ONCE; count++) {
            const next = this.unswept.next();
            if (next.done) {
                this.unswept = this.homes.keys();
                return;
            }
            this.review(next.value);
            this.journal.checkSize(false);
        }
    }

    /** Leaks are judged at a scene switch, so by then readers must know of every owner. */
    reviewAll(): void {
        this.world.homes.lookAround(true);
        this.lookout?.refresh();
        this.homes.forEach((_home, id) => this.review(id));
    }

    /** Between sends. */
    settle(): void {
        this.newest.forEach((entry) => {
            this.refresh(entry);
            this.journal.checkSize(false);
        });
        this.newest.clear();
        if (this.journal.lostChanges && this.journal.recording) this.takeCensus();
    }

    /** The game has not removed them, so readers get a census and no removals. */
    forgetForeign(): void {
        this.homes.forEach((home, id) => {
            const member = home.deref();
            if (!member?.bus.foreign) return;
            this.leave(member.entries.get(id)!);
            this.journal.lostChanges = true;
            this.journal.requestFlush();
        });
    }

    private review(id: number): void {
        const entry = this.homes.get(id)!.deref()?.entries.get(id);
        if (entry) {
            entry.member.bus.foreign?.review(entry.registration);
            if (entry.isLive) this.refresh(entry);
        } else {
            this.homes.delete(id);
            if (this.canWrite()) this.writeRemoval(id, 'destroyed', 0);
        }
    }

    private takeCensus(): void {
        const { homes, journal } = this;
        const batch = journal.batch();
        batch.ops.push(Op.Census, batch.at(now()));
        journal.lostChanges = false;
        homes.forEach((home, id) => {
            const entry = home.deref()?.entries.get(id);
            if (entry) this.write(Op.Present, entry);
            else homes.delete(id);
            journal.checkSize(false);
        });
    }

    private enter(op: number, registration: RegistrationView, site: string, credit?: Credit): Entry {
        const member = this.buses.emitterOn(this.meet(registration.bus, registration), registration.emitter);
        const { enabling = 0 } = credit ?? (registration as Partial<Marks>);
        const entry: Entry = {
            id: this.nextId++, registration, member, site, credit, isLive: true, orphanedIn: -1,
            enabling, ofSameOwner: undefined, mayRepeat: false,
            owner: undefined, emitter: undefined, once: false, marks: 0, seq: -1,
        };
        this.entries.set(registration, entry);
        this.homes.set(entry.id, member.ref);
        member.entries.set(entry.id, entry);
        noteForRepeats(entry);
        if (typeof registration.listener === 'function') everSubscribed.add(registration.listener);
        if (!this.canWrite()) return entry;
        this.write(op, entry);
        if (entry.owner?.role || entry.emitter?.role) this.newest.add(entry);
        return entry;
    }

    private leave(entry: Entry): void {
        entry.isLive = false;
        entry.ofSameOwner?.delete(entry);
        entry.member.entries.delete(entry.id);
        this.homes.delete(entry.id);
        this.newest.delete(entry);
    }

    private causeOf({ registration, member }: Entry, released: boolean): RemovalCause {
        const cause = orElse(() => this.world.causeOfRemoval(registration, released), 'removed');
        // An emitter that is one of many most likely went with its listeners, as an enemy's own does.
        const isOneOfMany = !member.bus.foreign && member.group.size > 1;
        return cause === 'leaked' && isOneOfMany ? 'destroyed' : cause;
    }

    private refresh(entry: Entry): void {
        const { once } = entry.registration;
        const target = ownerOf(entry);
        const marks = this.marksOf(entry);
        if (entry.orphanedIn < 0 && marks & (Mark.Leaked | Mark.Unsure)) entry.orphanedIn = this.launches;
        const hasMoved = this.parties.describe(target) !== entry.owner || this.buses.emitterOf(entry.member) !== entry.emitter;
        if ((hasMoved || once !== entry.once || marks !== entry.marks) && this.canWrite()) this.write(Op.Present, entry);
    }

    private marksOf(entry: Entry): number {
        const { registration, credit, member } = entry;
        const isOrphan = !!credit && this.world.isDestroyed(credit.component) && isLasting(member.home);
        const { isLeaked = isOrphan, isUnsure } = registration as Partial<Marks>;
        return (isLeaked ? Mark.Leaked : 0) | (isUnsure ? Mark.Unsure : 0) | (isRepeat(entry) ? Mark.Repeat : 0);
    }

    private canWrite(): boolean {
        if (!this.journal.recording) {
            this.journal.lostChanges = true;
            this.journal.requestFlush();
        }
        return this.journal.recording;
    }

    private write(op: number, entry: Entry): void {
        const { parties } = this;
        const { registration } = entry;
        const batch = this.journal.batch();
        entry.owner = parties.describe(ownerOf(entry));
        entry.emitter = this.buses.emitterOf(entry.member);
        entry.marks = this.marksOf(entry);
        entry.once = registration.once;
        const owner = batch.party(entry.owner);
        const from = batch.party(parties.describe(registration.from));
        const handler = orElse(() => this.world.handlerOf(registration), '');
        const code = entry.member.group.kind === 'manager' ? 0 : orElse(() => codeOf(registration.listener), 0);
        batch.setBus(entry.member.group, entry.emitter);
        batch.ops.push(
            op, entry.id, batch.text(registration.name), owner, batch.text(handler), batch.text(`${registration.priority}`),
            +entry.once, batch.text(entry.site), LISTENER_KINDS.indexOf(registration.kind), from, entry.marks, code,
            batch.at(now()),
        );
    }

    private writeRemoval(id: number, cause: RemovalCause, scenesAgo: number): void {
        const batch = this.journal.batch();
        batch.ops.push(Op.Removed, id, REMOVAL_CAUSES.indexOf(cause), scenesAgo, batch.at(now()));
    }
}

/** A bus that nobody is seen to keep, and that is one of a few, is a script's own singleton. */
function isLasting(home: Home | undefined): boolean {
    return !home || home.fate === 'alive' || (home.fate === 'unknown' && !home.owner);
}

function ownerOf({ registration, credit }: Entry): unknown {
    return credit?.component ?? registration.target;
}
