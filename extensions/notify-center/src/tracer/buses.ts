import type { BusView, RegistrationView } from '../../assets/core/observer';
import { type Bus, type BusKind, NOTIFY_CENTER } from '../wire/events';
import type { Described, Parties } from './parties';
import { captureSite } from './stacks';
import { type Ref, weakRef } from './weak-ref';
import type { Credit, Home, TracedBus, World } from './world';

/** Past this many of one label, buses share one entry, so that no game can swamp the list. */
const MAX_PER_LABEL = 32;
/** Likewise for buses with a name each, such as one for every unit. */
const MAX_GROUPS = 256;
const MIN_MEMBERS_TO_PRUNE = 256;
const ENGINE_KINDS: BusKind[] = ['director', 'game', 'engine', 'node'];
const RESERVED = [NOTIFY_CENTER.key, 'director', 'game', 'input', 'screen', 'view', 'Node'];

/** One entry of the panel's list of buses. */
export class Group implements Bus {
    /** The last batch that defined it, and its index there. */
    seq = -1;
    index = -1;
    site: string | undefined = undefined;
    /** Whether it is known by its class alone, and no call of it has been seen yet. */
    lacksSite = false;
    /** How many objects have been in it. */
    size = 0;
    last: Ref<Member> | undefined = undefined;
    /** By party id, for sends from the editor. */
    readonly members = new Map<number, Ref<Member>>();
    pruneAt = MIN_MEMBERS_TO_PRUNE;

    constructor(readonly key: string, readonly kind: BusKind, readonly label: string) {}
}

/** A registration, as the roster keeps it. */
export interface Entry {
    readonly id: number;
    readonly registration: RegistrationView;
    readonly member: Member;
    readonly site: string;
    /** For one of ours with no target. On other buses the adapter gives the component as the target. */
    readonly credit: Credit | undefined;
    readonly enabling: number;
    ofSameOwner: Set<Entry> | undefined;
    mayRepeat: boolean;
    isLive: boolean;
    /** The number of scene launches at which its owner was first found destroyed, or -1. */
    orphanedIn: number;
    /** What readers were last told. */
    owner: Described | undefined;
    emitter: Described | undefined;
    once: boolean;
    marks: number;
    /** The last batch in which that was checked. */
    seq: number;
}

/** One bus object. Only that object keeps this alive, so a bus that the game drops is collected with its listeners. */
export class Member {
    readonly ref: Ref<Member> = weakRef(this);
    readonly entries = new Map<number, Entry>();
    /** Whether the registrations that it had when it was first seen are known. */
    isListed = false;
    byOwner: WeakMap<object, Set<Entry>> | undefined = undefined;
    /** Its home's owner, and the party that stands for the emitter. */
    owner: Described | undefined = undefined;
    shown: Described | undefined = undefined;

    /** `emitter` tells it from the others of its group. There can be only one director, game or NotifyCenter. */
    constructor(
        readonly bus: TracedBus,
        readonly group: Group,
        readonly emitter: object | undefined,
        readonly id: number,
        readonly home?: Home,
    ) {}
}

/** Names buses, and sorts them into the entries of the panel's list. */
export class Buses {
    readonly main: Member;
    private readonly members = new WeakMap<object, Member>();
    private readonly groups = new Map<string, Group>();
    private readonly labelCounts = new Map<string, number>();

    constructor(private readonly world: World, private readonly parties: Parties) {
        const { key, kind, label } = NOTIFY_CENTER;
        this.main = new Member(world.mainBus as TracedBus, this.group(key, kind, label), undefined, 0);
    }

    /** `nearby` may be the component that has it. */
    memberOf(bus: BusView, nearby?: unknown): Member {
        if (bus === this.main.bus) return this.main;
        const member = this.members.get(bus) ?? this.admit(bus as TracedBus, nearby);
        const { group } = member;
        if (group.last !== member.ref) this.touch(member);
        if (group.lacksSite && member.bus.foreign?.uses !== 0) {
            group.site = captureSite();
            group.lacksSite = false;
        }
        return member;
    }

    /** The MsgEmitters that share a bus do not hear each other, so each is a member of its own in that bus's group. */
    emitterOn(member: Member, emitter: object | undefined): Member {
        if (!emitter || emitter === member.emitter) return member;
        const { bus, group } = member;
        const own = this.members.get(emitter) ?? new Member(bus, group, emitter, this.parties.describe(emitter)!.id);
        this.members.set(emitter, own);
        this.touch(own);
        return own;
    }

    /** The bus or emitter that a command from the editor names, if it is still there. */
    find(key: string, emitter: number | undefined): Member | undefined {
        if (key === NOTIFY_CENTER.key && emitter === undefined) return this.main;
        const group = this.groups.get(key);
        return (emitter === undefined ? group?.last : group?.members.get(emitter))?.deref();
    }

    /** An object's own emitter is shown as its owner, under an id of its own. */
    emitterOf(member: Member): Described | undefined {
        const { home, emitter, id, group } = member;
        if (!home) return this.parties.describe(emitter);
        const owner = this.parties.describe(home.owner);
        if (!member.shown || (owner && owner !== member.owner)) {
            member.owner = owner;
            member.shown = { ...owner ?? this.parties.describe(emitter)!, id, label: owner?.label ?? group.label, seq: -1 };
        }
        return member.shown;
    }

    private admit(bus: TracedBus, nearby: unknown): Member {
        const kind = bus.foreign?.kind ?? 'ours';
        const isEngines = ENGINE_KINDS.includes(kind);
        const emitter = isEngines && kind !== 'node' ? undefined : bus.emitter ?? bus;
        const home = isEngines || (kind === 'ours' && bus.name) ? undefined : this.world.homes.of(emitter!, [nearby]);
        const group = this.groupOf(kind, home?.name || bus.name, home);
        const member = new Member(bus, group, emitter, this.parties.describe(emitter)?.id ?? 0, home);
        this.members.set(bus, member);
        group.size++;
        return member;
    }

    private touch({ group, ref, id }: Member): void {
        const { members } = group;
        if (members.size >= group.pruneAt) {
            members.forEach((each, eachId) => each.deref()?.entries.size || members.delete(eachId));
            group.pruneAt = 2 * members.size + MIN_MEMBERS_TO_PRUNE;
        }
        members.set(id, ref);
        group.last = ref;
    }

    private groupOf(kind: BusKind, name: string, home: Home | undefined): Group {
        if (ENGINE_KINDS.includes(kind)) return this.group(name, kind, name);
        if (name || !home) {
            if (this.groups.size >= MAX_GROUPS && !this.groups.has(name)) return this.group('Bus#more', kind, 'Bus');
            return this.group(RESERVED.includes(name) ? `${name}#named` : name, kind, name);
        }

        const { key, label } = home;
        const known = this.groups.get(key);
        if (known) return known;
        const count = this.labelCounts.get(label) ?? 0;
        if (count === MAX_PER_LABEL) return this.group(`${label}#more`, kind, label);
        this.labelCounts.set(label, count + 1);
        const group = this.group(key, kind, label);
        group.lacksSite = true;
        return group;
    }

    private group(key: string, kind: BusKind, label: string): Group {
        if (!this.groups.has(key)) this.groups.set(key, new Group(key, kind, label));
        return this.groups.get(key)!;
    }
}
