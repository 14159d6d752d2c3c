import type { BusView } from '../../assets/core/observer';
import { type Bus, type BusKind, NOTIFY_CENTER } from '../wire/events';
import type { Parties } from './parties';
import { className, functionName, hashOf } from './reflection';
import type { Entry } from './roster';
import { captureSite, currentCall, type Frame } from './stacks';
import { type Ref, weakRef } from './weak-ref';
import type { TracedBus, World } from './world';

/** Past this many of one label, buses share one entry, so that no game can swamp the list. */
const MAX_PER_LABEL = 32;
/** Likewise for buses with a name each, such as one for every unit. */
const MAX_GROUPS = 256;
const MIN_MEMBERS_TO_PRUNE = 256;
const ENGINE_LABELS: Partial<Record<BusKind, string>> = { director: 'director', game: 'game', node: 'Node' };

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

/** One bus object. Only that object keeps this alive, so a bus that the game drops is collected with its listeners. */
export class Member {
    readonly ref: Ref<Member> = weakRef(this);
    readonly entries = new Map<number, Entry>();
    /** Whether the registrations that it had when it was first seen are known. */
    isListed = false;

    /** `emitter` tells it from the others of its group. There can be only one director, game or NotifyCenter. */
    constructor(readonly bus: TracedBus, readonly group: Group, readonly emitter: object | undefined, readonly id: number) {}
}

/** Names buses, and sorts them into the entries of the panel's list. */
export class Buses {
    readonly main: Member;
    private readonly members = new WeakMap<object, Member>();
    private readonly groups = new Map<string, Group>();
    private readonly groupsByPlace = new Map<string, Group>();
    private readonly labelCounts = new Map<string, number>();

    constructor(private readonly world: World, private readonly parties: Parties) {
        const { key, kind, label } = NOTIFY_CENTER;
        this.main = new Member(world.mainBus as TracedBus, this.group(key, kind, label), undefined, 0);
    }

    memberOf(bus: BusView): Member {
        if (bus === this.main.bus) return this.main;
        const member = this.members.get(bus) ?? this.admit(bus as TracedBus);
        const { group } = member;
        if (group.last !== member.ref) this.touch(member);
        if (group.lacksSite && (!member.bus.foreign || member.bus.foreign.firstCall)) {
            group.site = captureSite();
            group.lacksSite = false;
        }
        return member;
    }

    /** The MsgEmitters that share a bus do not hear each other, so each is a member of its own in that bus's group. */
    emitterOn(member: Member, emitter: object | undefined): Member {
        if (!emitter || emitter === member.emitter) return member;
        const own = this.members.get(emitter) ?? new Member(member.bus, member.group, emitter, this.parties.describe(emitter)!.id);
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

    private admit(bus: TracedBus): Member {
        const group = this.groupOf(bus);
        const emitter = group.kind === 'director' || group.kind === 'game' ? undefined : bus.emitter ?? bus;
        const member = new Member(bus, group, emitter, this.parties.describe(emitter)?.id ?? 0);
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

    private groupOf({ name, emitter, foreign }: TracedBus): Group {
        const kind = foreign?.kind ?? 'ours';
        const engineLabel = ENGINE_LABELS[kind];
        if (engineLabel) return this.group(engineLabel, kind, engineLabel);
        if (name && !foreign?.place) {
            if (this.groups.size >= MAX_GROUPS && !this.groups.has(name)) return this.group('Bus#more', kind, 'Bus');
            return this.group(isReserved(name) ? `${name}#named` : name, kind, name);
        }

        const label = name || (emitter ? functionName(emitter) || className(Object.getPrototypeOf(emitter)) : 'Bus');
        const group = this.groupAt(foreign?.place, foreign ? foreign.firstCall ?? [] : currentCall(), kind, label);
        group.lacksSite = group.site === undefined;
        return group;
    }

    /** Lines move as the user edits, so the key takes only files and functions: a break then holds for the next run too. */
    private groupAt(keptAt: string | undefined, call: Frame[], kind: BusKind, label: string): Group {
        const frames = call.slice(1, 3);
        const engineAt = frames.findIndex(({ file }) => this.world.isEngineFile(file));
        const callers = engineAt < 0 ? frames : frames.slice(0, engineAt);
        const functions = keptAt ?? callers.map(({ name, file }) => `${name} ${file.replace(/^\w+:\/\/[^/]*|\?.*/g, '')}`).join();
        const place = `${label} ${functions} ${callers.map(({ line }) => line).join()}`;
        const known = this.groupsByPlace.get(place);
        if (known) return known;

        const count = this.labelCounts.get(label) ?? 0;
        if (count === MAX_PER_LABEL) return this.group(`${label}#more`, kind, label);
        this.labelCounts.set(label, count + 1);
        let key = `${label}#${hashOf(functions).toString(36)}`;
        while (this.groups.has(key)) key += '+';
        const group = this.group(key, kind, label);
        this.groupsByPlace.set(place, group);
        return group;
    }

    private group(key: string, kind: BusKind, label: string): Group {
        if (!this.groups.has(key)) this.groups.set(key, new Group(key, kind, label));
        return this.groups.get(key)!;
    }
}

function isReserved(name: string): boolean {
    return name === NOTIFY_CENTER.key || name === 'director' || name === 'game' || name === 'Node';
}
