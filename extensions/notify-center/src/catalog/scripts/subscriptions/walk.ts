/** Goes through a class's methods, and the helpers and wrappers that they call, to every listener that is added or removed. */
import type { Analysis } from '../analysis';
import { isEngineEvent } from '../buses/engine-events';
import { isFromEngine } from '../evaluate/engine';
import { isVague, optionsOf, type Argument, type Arguments, type Closure, type Frame, type Value } from '../evaluate/values';
import { NOTHING, UNKNOWN, type Call, type Expr, type FunctionExpr } from '../facts';
import { asParameter, calledWord, lastWord } from '../words';
import { Managers } from './managers';
import { Parts } from './parts';
import type { Subject } from './subject';
import { originOf, SELF, Spelling } from './terms';
import type { Action, EventName, Part, Phase, Positions, Removal, Subscription } from './types';
import { browserVerb, builtInVerb, engineVerb, OTHER_WORDS, type ListenerVerb } from './verbs';

/** Real classes take a few hundred steps, and go four or five calls deep. */
const MAX_STEPS = 200_000;
const MAX_DEPTH = 12;

/** One call on the way, and the frame in which it runs. */
interface Step { call: Call; frame: Frame | undefined }

interface Way {
    entry: FunctionExpr | undefined;
    phase: Phase;
    steps: Step[];
    /** The functions that it has been through with nothing to tell one visit from the next. */
    visited: Set<FunctionExpr>;
}

const receiverOf = ({ callee }: Call): Expr => (callee.kind === 'member' ? callee.object : UNKNOWN);
const receiverWord = (call: Call): string | undefined => {
    const receiver = receiverOf(call);
    return lastWord(receiver.kind === 'call' ? receiver.callee : receiver);
};

/** Whether a call stands in a callback, which runs at some other time than the function around it. */
function isDeferred({ call, frame }: Step): boolean {
    let fn = call.within;
    while (fn?.isLoopBody) fn = fn.outer;
    return fn !== frame?.fn;
}

export function isVerbWord({ project }: Analysis, word: string | undefined): boolean {
    return OTHER_WORDS.has(word ?? '') || project.vocabulary.sensesOf(word).some(({ role }) => role === 'listen' || role === 'remove');
}

export class Walk {
    readonly subscriptions: Subscription[] = [];
    readonly removals: Removal[] = [];
    /** False once it has given up on some call, which may remove anything. */
    isComplete = true;
    readonly spelling = new Spelling();
    private readonly parts: Parts;
    private readonly managers: Managers;
    private readonly entered = new Set<FunctionExpr>();
    /** What the class calls the objects on which it subscribes. Any other call on those may be a removal. */
    private readonly receivers: Set<string | undefined>;
    private readonly lastStep: number;

    constructor(private readonly analysis: Analysis, private readonly subject?: Subject) {
        this.parts = new Parts(analysis.evaluator, this.spelling, subject);
        this.managers = new Managers(analysis);
        this.lastStep = analysis.evaluator.steps + MAX_STEPS;
        const subscribing = subject?.calls.filter((call) => isVerbWord(analysis, calledWord(call)) || this.givesMethod(call));
        this.receivers = new Set(subscribing?.map(receiverWord).filter((word) => word !== undefined));
    }

    /** Starts in each method that the engine calls, and then in each that was not reached from those. */
    throughMethods(): this {
        const subject = this.subject!;
        const methods = subject.methods();
        const called = new Set(subject.calls.filter((call) => call.form === 'call' && receiverOf(call).kind === 'this').map(calledWord));
        const isRoot = (fn: FunctionExpr): boolean => subject.phaseOf(fn) !== 'other' || !called.has(fn.name);
        for (const fn of methods.filter(isRoot)) this.start(fn);
        for (const fn of methods) if (!this.entered.has(fn)) this.start(fn);
        return this;
    }

    /** For calls that stand in no method. */
    throughCalls(calls: Call[]): this {
        this.run(calls, undefined, { entry: undefined, phase: 'other', steps: [], visited: new Set() });
        return this;
    }

    private start(fn: FunctionExpr): void {
        const { self } = this.subject!;
        const frame: Frame = { fn, owner: fn.owner, self };
        this.spelling.enter(frame, SELF);
        this.entered.add(fn);
        this.run(fn.calls, frame, { entry: fn, phase: this.subject!.phaseOf(fn), steps: [], visited: new Set([fn]) });
    }

    private run(calls: Call[], frame: Frame | undefined, way: Way): void {
        const { evaluator } = this.analysis;
        for (const call of calls) {
            if (call.form !== 'call' || call.decorates || !this.mayMatter(call, frame)) continue;
            this.isComplete &&= evaluator.steps < this.lastStep;
            if (!this.isComplete) return;
            const further = { ...way, steps: [...way.steps, { call, frame }] };
            const args = evaluator.argumentsOf(call.args, frame);
            for (const callee of optionsOf(evaluator.value(call.callee, frame))) this.follow(callee, args, further);
        }
    }

    /** Working out a call takes time and may parse other scripts, so most are passed over by their look. */
    private mayMatter(call: Call, frame: Frame | undefined): boolean {
        if (isVerbWord(this.analysis, calledWord(call)) || this.givesMethod(call)) return true;
        if (!this.subject) return false;
        const isWithinSubject = frame?.self === this.subject.self;
        return receiverOf(call).kind === 'this' || call.callee.kind === 'this' || this.givesSelf(call, frame)
            || (isWithinSubject && this.receivers.has(receiverWord(call)));
    }

    private givesMethod({ args: [first] }: Call): boolean {
        const method = first?.kind === 'call' && first.form === 'bind' ? first.callee : first;
        const isOwn = method?.kind === 'member' && method.object.kind === 'this' && typeof method.key === 'string';
        return isOwn && this.subject?.field(method.key as string)?.value.kind === 'function';
    }

    private givesSelf({ args }: Call, frame: Frame | undefined): boolean {
        return args.some((expr) => originOf({ expr, frame }).expr.kind === 'this' && this.spelling.of({ expr, frame }) === SELF);
    }

    private follow(callee: Value, args: Arguments, way: Way): void {
        const { call, frame } = way.steps[way.steps.length - 1];
        const word = calledWord(call) ?? '';
        const isUnseen = isVague(callee) || (callee.kind === 'closure' && callee.fn.role === 'signature');
        const verb = callee.kind === 'closure' ? this.managers.verbOf(callee)
            : callee.kind === 'external' ? builtInVerb(this.analysis, callee)
                : browserVerb(this.spelling.of({ expr: receiverOf(call), frame }), word);
        const guess = verb ?? (callee.kind === 'closure' && !isUnseen ? undefined : this.guess(call, frame, args, way));
        if (guess) this.record(guess, args, way);
        else if (callee.kind === 'closure') this.enter(callee, args, way);
    }

    private enter(callee: Closure, args: Arguments, way: Way): void {
        const { fn } = callee;
        const { call, frame: outer } = way.steps[way.steps.length - 1];
        const isOwn = callee.self !== undefined && callee.self === this.subject?.self;
        const isTold = args.items.length > 0 && (isVerbWord(this.analysis, fn.name) || this.givesSelf(call, outer) || this.givesMethod(call)
            || (isOwn && fn.calls.some((each) => isVerbWord(this.analysis, calledWord(each)))));
        if (isTold ? way.steps.some((step) => step.frame?.fn === fn) : way.visited.has(fn)) return;
        if (way.steps.length > MAX_DEPTH) return;
        way.visited.add(fn);
        this.entered.add(fn);
        const frame = this.analysis.evaluator.frameOf(callee, args);
        if (fn.owner) this.spelling.enter(frame, isOwn ? SELF : this.spelling.of({ expr: receiverOf(call), frame: outer }));
        this.run(fn.calls, frame, way);
    }

    /** For a callee whose code cannot be read. What is not known to be the engine's may remove whatever it is told of. */
    private guess(call: Call, frame: Frame | undefined, args: Arguments, { phase }: Way): ListenerVerb | undefined {
        const { evaluator, project } = this.analysis;
        const word = calledWord(call) ?? '';
        const ofEngine = engineVerb(word);
        if (ofEngine && optionsOf(evaluator.argument(args, 0)).every(isFromEngine)) return ofEngine;
        const sense = project.vocabulary.sensesOf(word).find(({ role }) => role === 'listen' || role === 'remove');
        if (sense) return { role: sense.role === 'listen' ? 'listen' : 'remove', positions: { name: sense.nameAt }, behaviour: {} };
        const callee = evaluator.value(call.callee, frame);
        const isHandedOver = isVague(callee) && (phase === 'disable' || phase === 'destroy') && this.givesSelf(call, frame);
        return isHandedOver || OTHER_WORDS.has(word) && word !== 'addEventListener' ? { role: 'remove', positions: {}, behaviour: {} } : undefined;
    }

    private record(verb: ListenerVerb, args: Arguments, way: Way): void {
        const { parts } = this;
        const { steps, entry } = way;
        const { call, frame } = steps[steps.length - 1];
        const positions = verb.takesEither ? this.nameOrTarget(args) : verb.positions;
        const given = (part: Part): Argument | undefined => {
            const at = positions[part];
            return at === undefined ? undefined : args.items[at] ?? { expr: args.rest ? UNKNOWN : NOTHING, frame };
        };
        const present = (part: Part): Argument | undefined => (this.isMissing(given(part)) ? undefined : given(part));
        const isRemoval = verb.role === 'remove';
        const name = isRemoval ? present('name') : given('name');
        const listener = present('listener');
        // A removal that takes a listener and is given none removes them all.
        const ignoresTarget = isRemoval && ((positions.listener !== undefined && !listener) || (verb.isTargetOptional && !present('target')));
        const target = ignoresTarget ? undefined : given('target');
        const emitter = parts.emitter({ expr: receiverOf(call), frame }, verb);
        const site = this.siteOf(steps, listener ?? name);
        const action: Action = {
            site: site.call,
            positions: site.call === call ? positions : this.positionsAt(site, given),
            path: steps.map((step) => step.call),
            entry,
            phase: steps.some(isDeferred) ? 'other' : way.phase,
            isConditional: steps.some((step) => step.call.guards.some((expr) => !this.isFormality({ expr, frame: step.frame }, emitter.key))),
            emitter,
            listener: listener && parts.listener(listener),
            target: target && parts.target(target),
            capture: positions.capture === undefined ? undefined : parts.capture(given('capture')),
        };
        // A wrapper that nothing here calls does nothing yet.
        if (isRemoval && !action.listener?.fresh && name && asParameter(originOf(name).expr)?.of === entry && entry && isVerbWord(this.analysis, entry.name)) return;
        const names = name ? parts.names(name).map((each) => this.asListed(each, verb)) : [undefined];
        const endsOtherwise = verb.isOnce === true || !site.call.isStatement || steps.some((step) => /once/i.test(calledWord(step.call) ?? ''))
            || (!verb.isNode && args.items.some(({ expr }) => expr.kind === 'flag' && expr.value));
        for (const each of names) {
            if (isRemoval) this.removals.push({ ...action, role: 'remove', name: each });
            else this.subscriptions.push({ ...action, role: 'listen', name: each, endsOtherwise, listener: action.listener ?? { isExact: false, isUnbound: false, isOwn: false } });
        }
    }

    private asListed(name: EventName, { face, isNode, global }: ListenerVerb): EventName {
        const isListed = face?.bus && name.msg !== undefined && !((isNode || global) && isEngineEvent(name.msg, true));
        return isListed ? name : { ...name, msg: undefined };
    }

    private isMissing(argument: Argument | undefined): boolean {
        return !argument || this.analysis.evaluator.value(argument.expr, argument.frame).kind === 'nothing';
    }

    private nameOrTarget(args: Arguments): Positions {
        const { kind } = this.analysis.evaluator.argument(args, 0);
        return kind === 'name' ? { name: 0 } : kind === 'object' ? { target: 0 } : {};
    }

    /** Whether a test only asks that there is an emitter, or that a wrapper was given its arguments. */
    private isFormality(test: Argument, emitter = ''): boolean {
        const spelt = this.spelling.of(test);
        if (spelt !== undefined && (emitter === spelt || emitter.startsWith(`${spelt}.`))) return true;
        const value = asParameter(test.expr) && this.analysis.evaluator.value(test.expr, test.frame);
        return value?.kind === 'name' || value?.kind === 'closure' || value?.kind === 'object';
    }

    /** The call at which an argument is written, or else the last one that the class itself makes. */
    private siteOf(steps: Step[], argument: Argument | undefined): Step {
        const own = steps.filter(({ call }) => call.inClass && this.subject?.classes.includes(call.inClass));
        const isWritten = ({ call }: Step): boolean => argument !== undefined && call.args.includes(argument.expr);
        return steps.find(isWritten) ?? own[own.length - 1] ?? steps[0];
    }

    /** Where a wrapper is given each part. One that is left out is found as the parameter that would have taken it. */
    private positionsAt({ call }: Step, given: (part: Part) => Argument | undefined): Positions {
        const positions: Positions = {};
        for (const part of ['name', 'listener', 'target', 'capture'] as const) {
            const expr = given(part)?.expr ?? UNKNOWN;
            const parameter = asParameter(expr);
            if (call.args.includes(expr) && expr !== UNKNOWN) positions[part] = call.args.indexOf(expr);
            else if (parameter && parameter.of.name === calledWord(call)) positions[part] = parameter.index;
        }
        return positions;
    }
}
