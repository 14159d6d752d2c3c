import type { BatchReader } from './batch-reader';
import {
    BUS_KINDS, CERTAINTIES, ERROR_KINDS, LISTENER_KINDS, messageKey, NOTIFY_CENTER, OUTCOMES, REMOVAL_CAUSES, SCENE_PHASES,
    SEND_KINDS, wasCalled,
} from './events';
import type { Answer, Bus, Fault, NodeRef, Party, Registration, Send, TraceEvent } from './events';
import { WireError } from './frames';
import { ENGLISH_PROBLEMS, PROBLEM_CODES } from './problems';
import { Mark, Op } from './protocol';
import type { RunMemory } from './run-memory';

const MAX_DEPTH = 1024;
const NONE: readonly never[] = [];

/** Keeps a receiver's place in the order when its registration was lost in a gap. */
const UNKNOWN: Registration = {
    id: -1, bus: NOTIFY_CENTER, msg: '', owner: undefined, handler: '?', priority: 0, once: false, site: undefined,
};

interface OpenSend {
    send: Send;
    receivers: Registration[];
    selfTimes: number[];
    faults: Fault[] | undefined;
    answers: Answer[] | undefined;
}

function marksOf(bits: number): Pick<Registration, 'leaked' | 'unsure' | 'repeat'> {
    return { leaked: (bits & Mark.Leaked) > 0, unsure: (bits & Mark.Unsure) > 0, repeat: (bits & Mark.Repeat) > 0 };
}

/** Turns the ops of one batch into events. */
export class BatchDecoder {
    nextSend: number;
    frame: number;
    private readonly run: string;
    private readonly start: number;
    private readonly parties: Party[] = [];
    private readonly buses: Bus[] = [];
    private bus = NOTIFY_CENTER;
    private emitter: Party | undefined;
    /** A thousand listeners that each hear one sender are passed over by every send, so sends share those faults. */
    private readonly skips = new Map<number, Fault>();
    private readonly open: OpenSend[] = [];
    /** A once listener is removed before its turn is written. */
    private readonly justRemoved = new Map<number, Registration>();

    constructor(private readonly reader: BatchReader, private readonly memory: RunMemory, private readonly events: TraceEvent[]) {
        [this.run, , this.nextSend, , this.start, this.frame] = reader.header;
    }

    decode(): void {
        while (this.reader.hasMore) this.step(this.reader.count());
        if (this.open.length > 0) throw new WireError('A send has no end');
        this.reader.finish();
    }

    private step(op: number): void {
        const { reader, events, run, frame, bus } = this;
        switch (op) {
            case Op.Send: return this.beginSend();
            case Op.Turn: return this.endTurn(this.registration(), reader.milliseconds());
            case Op.Receiver: return this.endTurn(this.registration(), 0);
            case Op.Method: return this.setMethod();
            case Op.Inferred: return this.setCertainty();
            case Op.Problem: return this.addProblem();
            case Op.Skip: return this.skipTurn();
            case Op.Answer: return this.addAnswer();
            case Op.End: return this.endSend();
            case Op.Fault: return this.addFault();
            case Op.Cause: return this.setCause();
            case Op.Site: this.innermost().send.site = reader.text(); return;
            case Op.Injected: this.innermost().send.injected = true; return;
            case Op.SenderImplied: this.innermost().send.senderImplied = true; return;
            case Op.Bus: return this.defineBus();
            case Op.OnBus: return this.chooseBus();
            case Op.Rejected: return this.reject();
            case Op.Frame: this.frame = reader.count(); return;
            case Op.Party: return this.defineParty();
            case Op.Added: return this.register('added');
            case Op.Present: return this.register('present');
            case Op.Removed: return this.unregister();
            case Op.Census:
                this.memory.unregisterAll();
                events.push({ type: 'census', run, frame, time: this.time() });
                return;
            case Op.Scene:
                events.push({
                    type: 'scene', run, frame, phase: reader.oneOf(SCENE_PHASES), name: reader.text(), uuid: reader.text(),
                    firstRegistration: reader.count() || undefined, time: this.time(),
                });
                return;
            case Op.Error:
                events.push({
                    type: 'error', run, frame, bus, kind: reader.oneOf(ERROR_KINDS), msg: reader.text(), owner: this.party(),
                    text: reader.text(), stack: reader.text(), time: this.time(),
                    send: this.underWay()?.send.id ?? -1,
                });
                return;
            case Op.Muted:
                events.push({ type: 'muted', run, frame, bus, msg: reader.text(), count: reader.count(), time: this.time() });
                return;
            default: throw new WireError(`There is no op ${op}`);
        }
    }

    private beginSend(): void {
        const { reader, open } = this;
        if (open.length === MAX_DEPTH) throw new WireError('Sends nest too deeply');
        const outer = this.underWay();
        const turn = outer && outer.send.bus.kind !== 'manager' ? outer.receivers.length : -1;
        const send: Send = {
            type: 'send', run: this.run, id: this.nextSend++, frame: this.frame, bus: this.bus, emitter: this.emitter,
            kind: reader.oneOf(SEND_KINDS), msg: reader.text(), sender: this.party(), time: this.time(),
            payload: reader.snapshot(), senderImplied: false, answers: undefined,
            parent: outer ? outer.send.id : -1, parentReceiver: turn, depth: open.length,
            injected: false, site: undefined, receivers: NONE, selfTimes: NONE, faults: undefined, heard: 0, duration: 0,
        };
        this.events.push(send);
        open.push({ send, receivers: [], selfTimes: [], faults: undefined, answers: undefined });
    }

    private setCause(): void {
        const { send } = this.innermost();
        send.parent = this.reader.index();
        send.parentReceiver = this.reader.index();
        if (send.parent >= send.id) throw new WireError('A send comes before its cause');
    }

    private setMethod(): void {
        const { send } = this.innermost();
        send.method = this.reader.text();
        send.isEvent = this.reader.flag();
    }

    private setCertainty(): void {
        const { send } = this.innermost();
        send.certainty = this.reader.oneOf(CERTAINTIES);
        send.ownTime = this.reader.milliseconds();
    }

    private addProblem(): void {
        const { reader, run, frame } = this;
        const problem = { code: reader.oneOf(PROBLEM_CODES), subject: reader.text(), detail: reader.text() };
        this.events.push({
            type: 'error', run, frame, bus: NOTIFY_CENTER, kind: 'usage', msg: reader.text(), owner: undefined, problem,
            text: ENGLISH_PROBLEMS[problem.code](problem), stack: '', time: this.time(), send: this.underWay()?.send.id ?? -1,
        });
    }

    private endTurn(receiver: Registration, selfTime: number): void {
        const { send, receivers, selfTimes } = this.innermost();
        send.heard++;
        receivers.push(receiver);
        selfTimes.push(selfTime);
    }

    private skipTurn(): void {
        const current = this.innermost();
        const receiver = current.receivers.length;
        current.receivers.push(this.registration());
        current.selfTimes.push(0);
        const outcome = this.reader.oneOf(OUTCOMES);
        if (outcome === 'delivered' || wasCalled(outcome)) throw new WireError('A call is no skip');
        const key = receiver * OUTCOMES.length + OUTCOMES.indexOf(outcome);
        if (!this.skips.has(key)) this.skips.set(key, { receiver, outcome, text: '', stack: '' });
        (current.faults ??= []).push(this.skips.get(key)!);
    }

    private addAnswer(): void {
        const current = this.innermost();
        (current.answers ??= []).push({ receiver: current.receivers.length, value: this.reader.snapshot() });
    }

    private reject(): void {
        const { reader, run, frame } = this;
        const send = reader.count();
        if (send >= this.nextSend) throw new WireError('A rejection comes before its send');
        this.events.push({
            type: 'rejected', run, frame, send, receiver: reader.count(), text: reader.text(), stack: reader.text(),
            time: this.time(),
        });
    }

    private addFault(): void {
        const { reader } = this;
        const current = this.innermost();
        const outcome = reader.oneOf(OUTCOMES);
        if (outcome === 'delivered' || !wasCalled(outcome)) throw new WireError('A delivery or a skip is no fault');
        (current.faults ??= []).push({ receiver: current.receivers.length, outcome, text: reader.text(), stack: reader.text() });
    }

    private endSend(): void {
        const { send, receivers, selfTimes, faults, answers } = this.innermost();
        if (faults?.[faults.length - 1].receiver === receivers.length) throw new WireError('A fault has no receiver');
        if (answers?.[answers.length - 1].receiver === receivers.length) throw new WireError('An answer has no receiver');
        this.open.pop();
        send.duration = this.reader.milliseconds();
        send.faults = faults;
        send.answers = answers;
        if (receivers.length === 0) return;
        send.receivers = this.memory.shareReceivers(messageKey(send.bus.key, send.msg), receivers);
        // A copy has no spare capacity, which counts in a log of 200,000 sends.
        send.selfTimes = selfTimes.slice();
    }

    private defineBus(): void {
        const { reader } = this;
        this.buses.push({
            key: reader.text(), kind: reader.oneOf(BUS_KINDS), label: reader.text(), site: reader.text() || undefined,
        });
    }

    private chooseBus(): void {
        const index = this.reader.index();
        if (index >= this.buses.length) throw new WireError('An operand names no bus');
        this.bus = index < 0 ? NOTIFY_CENTER : this.buses[index];
        this.emitter = this.party();
    }

    private defineParty(): void {
        const party: Party = { id: this.reader.count(), label: this.reader.text() };
        if (this.reader.flag()) party.node = this.node();
        this.parties.push(this.memory.shareParty(party));
    }

    private node(): NodeRef {
        const { reader } = this;
        const node: NodeRef = {
            uuid: reader.text(), path: reader.text(), scene: reader.text(), persistent: reader.flag(), siblings: [],
        };
        for (let steps = reader.count(); steps > 0; steps--) node.siblings.push(reader.index());
        return node;
    }

    private register(type: 'added' | 'present'): void {
        const { reader } = this;
        const registration: Registration = {
            id: reader.count(), bus: this.bus, emitter: this.emitter, msg: reader.text(), owner: this.party(),
            handler: reader.text(), priority: Number(reader.text()) || 0, once: reader.flag(), site: reader.text() || undefined,
            kind: reader.oneOf(LISTENER_KINDS), from: this.party(), ...marksOf(reader.count()), code: reader.count(),
        };
        this.memory.register(registration);
        const during = this.underWay()?.send.id;
        this.events.push({ type, run: this.run, frame: this.frame, time: this.time(), registration, during });
    }

    private unregister(): void {
        const registration = this.memory.unregister(this.reader.count());
        const cause = this.reader.oneOf(REMOVAL_CAUSES);
        const scenesAgo = this.reader.count();
        const time = this.time();
        if (!registration) return;
        this.justRemoved.set(registration.id, registration);
        this.events.push({ type: 'removed', run: this.run, frame: this.frame, time, registration, cause, scenesAgo });
    }

    private registration(): Registration {
        const id = this.reader.count();
        return this.memory.live.get(id) ?? this.justRemoved.get(id) ?? UNKNOWN;
    }

    private underWay(): OpenSend | undefined {
        return this.open.length > 0 ? this.open[this.open.length - 1] : undefined;
    }

    private innermost(): OpenSend {
        const current = this.underWay();
        if (!current) throw new WireError('An op needs a send under way');
        return current;
    }

    private party(): Party | undefined {
        const index = this.reader.index();
        if (index >= this.parties.length) throw new WireError('An operand names no party');
        return index < 0 ? undefined : this.parties[index];
    }

    private time(): number {
        return (this.start + this.reader.count()) / 1000;
    }
}
