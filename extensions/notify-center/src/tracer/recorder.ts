import type { BusView, RegistrationView, RemovalCause, SendView, SkipReason } from '../../assets/core/observer';
import type { ErrorContext, MsgName } from '../../assets/core/types';
import {
    CERTAINTIES, type Certainty, ERROR_KINDS, type Outcome, OUTCOMES, SCENE_PHASES, type ScenePhase, SEND_KINDS,
} from '../wire/events';
import type { TraceSettings } from '../wire/frames';
import { type Problem, PROBLEM_CODES } from '../wire/problems';
import { Op } from '../wire/protocol';
import type { Backlog } from './backlog';
import { type BatchWriter, microseconds } from './batch-writer';
import { Breaks } from './breaks';
import { Buses, type Group, type Member } from './buses';
import { now } from './clock';
import { guard } from './guard';
import { Journal, type Rate } from './journal';
import { Level } from './level';
import { MessageIds } from './message-ids';
import { MessageSet } from './message-set';
import { Parties } from './parties';
import { orElse } from './reflection';
import { Rejections } from './rejections';
import { Roster } from './roster';
import { Senders } from './senders';
import { SnapshotWriter } from './snapshot-writer';
import { captureSite, describeThrown } from './stacks';
import type { OnName, Watcher, World } from './world';

/** What a post remembers until it is delivered. */
interface Ticket {
    parent: number;
    turn: number;
    running: unknown;
    site: string;
    injected: boolean;
}

/** Watches every bus and writes down what happens. */
export class Recorder implements Watcher {
    readonly journal: Journal;
    readonly buses: Buses;
    readonly roster: Roster;
    readonly breaks: Breaks;
    readonly rejections = new Rejections();
    readonly ids = new MessageIds();
    onConfigured: ((settings: TraceSettings) => void) | undefined;
    private readonly parties: Parties;
    private readonly senders: Senders;
    private readonly snapshots: SnapshotWriter;
    private readonly idle = new Level(undefined);
    private level = this.idle;
    /** The batch of the sends under way. */
    private batch!: BatchWriter;
    private muted = new MessageSet();
    private callSites = false;
    private readonly mutedCounts = new Map<Group, Map<string, number>>();
    private injecting = false;
    private onName: OnName | undefined = undefined;

    constructor(run: string, readonly world: World, backlog: Backlog, rate?: Rate) {
        this.journal = new Journal(run, world, backlog, guard(this, this.flush), rate);
        this.parties = new Parties(world);
        this.buses = new Buses(world, this.parties);
        this.roster = new Roster(world, this.journal, this.parties, this.buses);
        this.breaks = new Breaks(world);
        this.senders = new Senders(world);
        this.snapshots = new SnapshotWriter(world, this.parties);
        this.roster.settle();
        this.roster.meet(world.mainBus);
    }

    configure(settings: TraceSettings): void {
        this.muted = new MessageSet(settings.muted);
        this.callSites = settings.callSites;
        this.breaks.configure(settings.breakOn);
        this.onConfigured?.(settings);
    }

    /** With no link, nobody could resume a game that broke. Muted messages stay muted, to spare the backlog. */
    stopDebugging(): void {
        this.breaks.configure([]);
        this.callSites = false;
    }

    /** Marks the send or post that `action` makes as coming from the editor. */
    inject<Result>(action: () => Result): Result {
        this.injecting = true;
        try {
            return action();
        } finally {
            this.injecting = false;
        }
    }

    /** Never call it during a send. */
    flush(): void {
        const { journal, roster } = this;
        if (this.level !== this.idle || journal.isSpoiled) {
            this.level = this.idle;
            journal.discard();
        }
        this.idle.hidden = 0;
        if (journal.takesNotes) this.writeMutedCounts();
        roster.settle();
        journal.flush(roster.pendingChars);
        roster.settle();
    }

    /** Writes all registrations again, for a reader that starts here. */
    startAfresh(): void {
        this.journal.lostChanges = true;
        this.flush();
    }

    sceneChanged(phase: ScenePhase, name: string, uuid: string, firstRegistration = 0): void {
        if (!this.journal.takesNotes) return;
        this.roster.reviewAll();
        if (phase === 'launched') this.roster.launches++;
        const batch = this.journal.batch();
        batch.ops.push(
            Op.Scene, SCENE_PHASES.indexOf(phase), batch.text(name), batch.text(uuid), firstRegistration, batch.at(now()),
        );
    }

    added(registration: RegistrationView): void {
        this.onName?.(registration.name, registration.bus);
        this.roster.add(registration, this.site());
        this.checkSize();
    }

    found(registration: RegistrationView): void {
        this.roster.find(registration);
        this.checkSize();
    }

    removed(registration: RegistrationView, cause: RemovalCause): void {
        this.roster.remove(registration, cause);
        this.checkSize();
    }

    leaked(registration: RegistrationView): void {
        this.roster.noteChange(registration);
        if (this.isInTurn() && this.level.receiver === this.roster.idOf(registration)) this.writeFault('leaked', '', '');
    }

    posted(msg: MsgName, bus: BusView): Ticket {
        this.onName?.(String(msg), bus);
        const injected = this.takeInjecting();
        const hasSite = !injected && !this.muted.has(this.roster.meet(bus).group.key, String(msg));
        const { id, turns } = this.level;
        return { parent: id, turn: turns, running: this.running(), site: hasSite ? this.site() : '', injected };
    }

    sendBegan(send: SendView): void {
        const { journal, level: outer } = this;
        const { msg, kind } = send;
        const called = outer === this.idle ? 0 : now();
        const name = typeof msg === 'string' ? msg : String(msg);
        const member = this.buses.emitterOn(this.roster.meet(send.bus), send.emitter);
        const { group } = member;
        const post = send.ticket as Ticket | undefined;
        const injected = this.takeInjecting() || (post !== undefined && post.injected);
        const isMuted = !injected && this.muted.has(group.key, name);
        this.onName?.(name, send.bus);
        if (name === msg) this.ids.noteText(name);
        if (kind !== 'replay') this.breaks.check(group.key, name, isMuted ? -1 : journal.sends);
        if (isMuted) return this.mute(group, name);
        if (!journal.recording) return this.drop();

        const payload = send.args ? this.snapshots.writeArguments(send.args) : this.snapshots.write(send.data);
        const site = post ? post.site : injected ? '' : this.site();
        const isNamed = (send.src !== undefined && send.src !== null) || injected || kind === 'replay';
        const source = isNamed ? send.src : post ? post.running : this.running() ?? this.callerOf(send, name, member);
        const batch = (this.batch = journal.batch());
        const sender = batch.party(this.parties.describe(source));
        batch.setBus(group, this.buses.emitterOf(member));
        const instant = this.openLevel(called);
        batch.sends++;
        batch.addSnapshot(payload);
        batch.ops.push(Op.Send, SEND_KINDS.indexOf(kind), batch.text(name), sender, batch.at(instant));
        if (post) batch.ops.push(Op.Cause, post.parent, post.parent < 0 ? -1 : post.turn);
        if (site) batch.ops.push(Op.Site, batch.text(site));
        if (injected) batch.ops.push(Op.Injected);
        if (!isNamed && sender >= 0) batch.ops.push(Op.SenderImplied);
    }

    calledThrough(method: string, isEvent: boolean, receivers?: readonly RegistrationView[]): void {
        const { level, batch } = this;
        if (level.hidden > 0 || !level.outer) return;
        batch.ops.push(Op.Method, batch.text(method), +isEvent);
        if (!receivers) return;
        // What its listeners post has no known turn as its cause.
        level.turns = -1;
        for (let at = 0; at < receivers.length; at++) {
            const id = this.roster.beforeTurn(receivers[at], batch.seq);
            batch.ops.push(Op.Receiver, id);
        }
    }

    inferred(certainty: Certainty): void {
        const { level } = this;
        if (level.hidden > 0 || !level.outer) return;
        const instant = now();
        this.batch.ops.push(Op.Inferred, CERTAINTIES.indexOf(certainty), microseconds(instant - level.mark));
        level.mark = instant;
    }

    tooDeep(): void {
        this.journal.dropAfterBatch();
    }

    spy(onName: OnName | undefined): void {
        this.onName = onName;
    }

    sendEnded(): void {
        const { level } = this;
        const { outer } = level;
        if (level.hidden > 0) {
            level.hidden--;
        } else if (outer) {
            if (level.receiver >= 0) this.deliveryEnded();
            const duration = level.mark - level.began;
            this.batch.ops.push(Op.End, microseconds(duration));
            this.level = outer;
            this.checkSize();
            if (outer === this.idle) return;
            // The outer send's length takes in this one's, but not what it cost to record.
            outer.leaveOut(now() - level.called - duration);
            outer.mark += duration;
        }
    }

    deliveryBegan(registration: RegistrationView): void {
        const { level } = this;
        if (level.hidden > 0 || !level.outer) return;
        level.receiver = this.roster.beforeTurn(registration, this.batch.seq);
        level.running = registration.target;
    }

    returned(result: unknown, isAnswer: boolean): void {
        if (!this.isInTurn()) return;
        if (isAnswer) this.writeAnswer(result);
        if (typeof result === 'object') this.followIfPromise(result, isAnswer, this.level);
    }

    private writeAnswer(answer: unknown): void {
        const began = now();
        this.batch.addSnapshot(this.snapshots.write(answer));
        this.batch.ops.push(Op.Answer);
        this.level.leaveOut(now() - began);
    }

    deliveryEnded(): void {
        const { level } = this;
        if (level.hidden > 0 || level.receiver < 0) return;
        const instant = now();
        this.batch.ops.push(Op.Turn, level.receiver, microseconds(instant - level.mark));
        level.turns++;
        level.receiver = -1;
        level.running = undefined;
        level.mark = instant;
    }

    skipped(registration: RegistrationView, reason: SkipReason | 'aborted'): void {
        const { level } = this;
        if (level.hidden > 0 || !level.outer) return;
        const id = this.roster.idOf(registration);
        this.batch.ops.push(Op.Skip, id, OUTCOMES.indexOf(reason));
        level.turns++;
    }

    reported(error: unknown, { kind, msg, owner }: ErrorContext, bus: BusView): void {
        // A cycle that overflowed the stack has spoiled the batch of its sends. Its report must not go with them.
        if (kind === 'cycle' && this.journal.isSpoiled) this.flush();
        this.level.beforeReport = now() - this.level.mark;
        const isFault = kind === 'listener' && this.isInTurn();
        if (!isFault && !this.journal.recording) return;
        const { text, stack } = describeThrown(error);
        if (isFault) return this.writeFault('threw', text, stack);
        const { group } = this.roster.meet(bus);
        const batch = this.journal.batch();
        const party = batch.party(this.parties.describe(owner));
        const name = typeof msg === 'string' || typeof msg === 'number' ? `${msg}` : '';
        batch.setBus(group, undefined);
        batch.ops.push(
            Op.Error, ERROR_KINDS.indexOf(kind), batch.text(name), party, batch.text(text), batch.text(stack),
            batch.at(now()),
        );
        this.checkSize();
    }

    failed({ code, subject, detail }: Problem, msg: string): void {
        if (!this.journal.takesNotes) return;
        const batch = this.journal.batch();
        batch.ops.push(
            Op.Problem, PROBLEM_CODES.indexOf(code), batch.text(subject), batch.text(detail), batch.text(msg), batch.at(now()),
        );
        this.checkSize();
    }

    /** Printing an error takes far longer than most listeners do, and is no fault of theirs. */
    reportEnded(): void {
        const { level } = this;
        level.leaveOut(now() - level.mark - level.beforeReport);
    }

    handlerMissing(description: string): void {
        if (this.isInTurn()) this.writeFault('missing', description, '');
    }

    /** Gives the clock's reading at which the send begins. */
    private openLevel(called: number): number {
        const outer = this.level;
        const level = outer.inner ?? (outer.inner = new Level(outer));
        const instant = now();
        this.level = level;
        level.id = this.journal.sends++;
        level.turns = level.hidden = 0;
        level.receiver = -1;
        level.began = level.mark = instant;
        level.called = called;
        return instant;
    }

    private takeInjecting(): boolean {
        const { injecting } = this;
        this.injecting = false;
        return injecting;
    }

    private running(): unknown {
        return this.level.hidden === 0 ? this.level.running : undefined;
    }

    /** An emit has no way to name its sender. */
    private callerOf({ kind }: SendView, name: string, { emitter }: Member): unknown {
        return kind === 'emit' ? this.senders.callerOf(name, emitter) : undefined;
    }

    private followIfPromise(result: unknown, isAnswer: boolean, { id, turns }: Level): void {
        if (!orElse(() => result instanceof Promise, false)) return;
        this.rejections.follow(result as Promise<unknown>, isAnswer, guard(this, (reason: unknown) => {
            if (!this.journal.takesNotes) return;
            const { text, stack } = describeThrown(reason);
            const batch = this.journal.batch();
            batch.ops.push(Op.Rejected, id, turns, batch.text(text), batch.text(stack), batch.at(now()));
            this.checkSize();
        }));
    }

    private isInTurn(): boolean {
        return this.level.hidden === 0 && this.level.receiver >= 0;
    }

    private writeFault(outcome: Outcome, text: string, stack: string): void {
        const { batch } = this;
        batch.ops.push(Op.Fault, OUTCOMES.indexOf(outcome), batch.text(text), batch.text(stack));
    }

    private drop(): void {
        this.level.hidden++;
        this.journal.drop();
    }

    private mute(group: Group, name: string): void {
        const counts = this.mutedCounts.get(group) ?? new Map<string, number>();
        this.level.hidden++;
        this.mutedCounts.set(group, counts.set(name, (counts.get(name) ?? 0) + 1));
        this.journal.requestFlush();
    }

    private writeMutedCounts(): void {
        this.mutedCounts.forEach((counts, group) => counts.forEach((count, name) => {
            const batch = this.journal.batch();
            batch.setBus(group, undefined);
            batch.ops.push(Op.Muted, batch.text(name), count, batch.at(now()));
        }));
        this.mutedCounts.clear();
    }

    private site(): string {
        return this.callSites && this.journal.recording ? captureSite() : '';
    }

    private checkSize(): void {
        this.journal.checkSize(this.level !== this.idle);
    }
}
