/** Goes through a class's methods, and the helpers and wrappers that they call, to every listener that is added or removed. */
import type { Analysis } from '../analysis';
import { isFromEngine } from '../evaluate/engine';
import { isVague, optionsOf, type Argument, type Arguments, type Closure, type Frame, type Value } from '../evaluate/values';
import type { Call, Expr, FunctionExpr } from '../facts';
import { asParameter, calledWord, lastWord } from '../words';
import { Actions } from './actions';
import { siblingsOf } from './hand-written';
import { libraryVerb } from './libraries';
import type { Subject } from './subject';
import { isNewFunction, originOf, receiverOf, SELF, Spelling } from './terms';
import type { ListenerVerb, Removal, Step, Subscription } from './types';
import { browserVerb, builtInVerb, engineVerb, guessedVerb, handWrittenVerb, isVerbWord } from './verbs';

/** Real classes take a few hundred steps, and go four or five calls deep. */
const MAX_STEPS = 200_000;
const MAX_DEPTH = 12;
/** Every subscription is compared with every removal. The largest real classes have about a hundred. */
const MAX_ACTIONS = 2000;

export class Walk {
    subscriptions: Subscription[] = [];
    removals: Removal[] = [];
    /** False once it has given up on some call, which may remove anything. */
    isComplete = true;
    private readonly spelling = new Spelling();
    private readonly actions: Actions;
    private readonly lastStep: number;
    /** The functions that it has been in: at all, and since it started in the current method. */
    private readonly entered = new Set<FunctionExpr>();
    private visited = new Set<FunctionExpr>();
    /** The wrappers and managers through which the class subscribes. Any other method of theirs may be a removal. */
    private readonly carriers = new Set<FunctionExpr>();
    private carriersWords = new Set<string | undefined>();

    constructor(private readonly analysis: Analysis, private readonly subject?: Subject) {
        this.actions = new Actions(analysis.evaluator, this.spelling, subject);
        this.lastStep = analysis.evaluator.steps + MAX_STEPS;
    }

    /** The first round finds the carriers. If the class has other dealings with them, a second round follows those too. */
    throughMethods(): this {
        const { analysis } = this;
        this.startInEachMethod();
        const siblings = [...this.carriers].flatMap((carrier) => siblingsOf(analysis.evaluator, carrier));
        const words = [...siblings.map(({ name }) => name), ...this.wordsOfLibraries(), ...this.wordsGivenEmitters()];
        this.carriersWords = new Set(words.filter((word) => analysis.project.vocabulary.sensesOf(word).length === 0));
        const isNew = (call: Call): boolean => receiverOf(call).kind !== 'this' && this.carriersWords.has(calledWord(call));
        if (this.subject!.calls.some(isNew)) this.startInEachMethod();
        return this;
    }

    /** For calls that stand in no method, and for a method that a subclass hides. */
    through(calls: Call[], method?: FunctionExpr): this {
        this.visited = new Set(method && [method]);
        const frame = method && { fn: method, owner: method.owner, self: this.subject!.self };
        if (frame) this.spelling.enter(frame, SELF);
        this.run(calls, frame, []);
        return this;
    }

    /** For calls anywhere in the project, whatever their words are. */
    throughEach(calls: Call[]): this {
        this.carriersWords = new Set(calls.map(calledWord));
        return this.through(calls);
    }

    /** The words by which the class may remove from a bus whose code is not read. */
    private wordsOfLibraries(): (string | undefined)[] {
        const holderOf = (call: Call): string | undefined => lastWord(receiverOf(call));
        const unread = this.subscriptions.filter(({ emitter }) => emitter.behaviour.isUnread);
        const holders = new Set(unread.flatMap(({ path }) => path.map(holderOf)));
        const ofPackages = this.subscriptions.filter(({ emitter }) => emitter.bus?.kind === 'library');
        return [
            ...this.subject!.calls.filter((call) => holders.has(holderOf(call))).map(calledWord),
            ...ofPackages.flatMap(({ emitter }) => emitter.behaviour.removalWords ?? []),
        ];
    }

    /** A helper that is given an emitter may remove from it. A node's listeners are missed only if each enable adds them. */
    private wordsGivenEmitters(): (string | undefined)[] {
        const { spelling } = this;
        const atStake = this.subscriptions.filter(({ phase, emitter }) => phase === 'enable' || !emitter.isNode);
        const keys = new Set(atStake.flatMap(({ emitter }) => emitter.key ?? []));
        const isEmitter = (expr: Expr): boolean => keys.has(spelling.of({ expr, frame: spelling.own }) ?? '');
        return keys.size === 0 ? [] : this.subject!.calls.filter(({ args }) => args.some(isEmitter)).map(calledWord);
    }

    /** Starts in each method that somebody else may call, and then in each that was not reached from those. */
    private startInEachMethod(): void {
        const subject = this.subject!;
        const ownCalls = subject.calls.filter((call) => call.form === 'call' && receiverOf(call).kind === 'this');
        const called = new Set(ownCalls.map(calledWord));
        const isRoot = (fn: FunctionExpr): boolean => subject.phaseOf(fn) !== 'other' || !called.has(fn.name);
        const methods = subject.methods();
        [this.subscriptions, this.removals] = [[], []];
        this.entered.clear();
        for (const fn of methods.filter(isRoot)) this.through(fn.calls, fn);
        for (const fn of methods) if (!isRoot(fn) && !this.entered.has(fn)) this.through(fn.calls, fn);
    }

    private run(calls: Call[], frame: Frame | undefined, before: Step[]): void {
        const { evaluator } = this.analysis;
        for (const call of calls) {
            const step = { call, frame };
            if (call.form !== 'call' || call.decorates || !this.mayMatter(step)) continue;
            const actions = this.subscriptions.length + this.removals.length;
            this.isComplete &&= evaluator.steps < this.lastStep && actions < MAX_ACTIONS;
            if (!this.isComplete) return;
            const args = evaluator.argumentsOf(call.args, frame);
            for (const callee of optionsOf(evaluator.value(call.callee, frame))) this.follow(callee, args, [...before, step]);
        }
    }

    /** Working out a call takes time and may parse other scripts, so most are passed over by their look. */
    private mayMatter(step: Step): boolean {
        const { call } = step;
        const isOnThis = this.subject !== undefined && (receiverOf(call).kind === 'this' || call.callee.kind === 'this');
        return isOnThis || this.carriersWords.has(calledWord(call)) || this.isToldOfListeners(step);
    }

    private isToldOfListeners(step: Step): boolean {
        const { call } = step;
        if (isVerbWord(this.analysis, calledWord(call))) return true;
        return this.handsOverListener(call) || this.selfAt(step) !== undefined;
    }

    /** A helper that knows its event is given only a method, or something of the object's and a function. */
    private handsOverListener({ args }: Call): boolean {
        const [first] = args;
        const isAboutField = first?.kind === 'member' && first.object.kind === 'this';
        return args.some((each) => this.subject?.isMethod(each) || (isAboutField && isNewFunction(each)));
    }

    /** Which of a call's arguments is the object itself. */
    private selfAt({ call, frame }: Step): number | undefined {
        const isSelf = (given: Argument): boolean => originOf(given).expr.kind === 'this' && this.spelling.of(given) === SELF;
        const at = call.args.findIndex((expr) => isSelf({ expr, frame }));
        return at < 0 ? undefined : at;
    }

    private follow(callee: Value, args: Arguments, steps: Step[]): void {
        const isReadable = callee.kind === 'closure' && callee.fn.role !== 'signature';
        const verb = isReadable ? this.verbOfReadable(callee, steps) : this.verbOfUnreadable(callee, args, steps);
        const before = this.subscriptions.length;
        if (verb) this.record(verb, args, steps);
        else if (isReadable) this.enter(callee, args, steps);
        const isCarrier = isReadable && this.subscriptions.length > before && callee.self !== this.subject?.self;
        if (isCarrier) this.carriers.add(callee.fn);
    }

    /** Most of what is followed is the class's own helpers, and asking whether each class is a bus would take time. */
    private verbOfReadable(callee: Closure, steps: Step[]): ListenerVerb | undefined {
        const isHelper = callee.self === this.subject?.self && !this.isToldOfListeners(steps[steps.length - 1]);
        return isHelper ? undefined : handWrittenVerb(this.analysis, callee);
    }

    private verbOfUnreadable(callee: Value, args: Arguments, steps: Step[]): ListenerVerb | undefined {
        const { analysis, spelling } = this;
        const step = steps[steps.length - 1];
        const word = calledWord(step.call) ?? '';
        const known = callee.kind === 'external'
            ? builtInVerb(analysis, callee) ?? libraryVerb(analysis, callee, args)
            : browserVerb(spelling.of({ expr: receiverOf(step.call), frame: step.frame }), word);
        if (known) return known;
        const ofEngine = engineVerb(word);
        if (ofEngine && optionsOf(analysis.evaluator.argument(args, 0)).every(isFromEngine)) return ofEngine;
        const phase = steps[0].frame?.fn && this.subject!.phaseOf(steps[0].frame.fn);
        const isUnseen = isVague(callee) || callee.kind === 'closure';
        const mayTidyUp = isUnseen && (phase === 'disable' || phase === 'destroy');
        return guessedVerb(analysis, word, mayTidyUp ? this.selfAt(step) : undefined);
    }

    private enter(callee: Closure, args: Arguments, steps: Step[]): void {
        const { fn } = callee;
        const step = steps[steps.length - 1];
        const isOwn = callee.self !== undefined && callee.self === this.subject?.self;
        const hasVerbs = isOwn && fn.calls.some((call) => isVerbWord(this.analysis, calledWord(call)));
        // With nothing to tell one visit from the next, one is enough.
        const mayRemove = this.carriersWords.has(calledWord(step.call));
        const isWorthRepeating = args.items.length > 0 && (hasVerbs || mayRemove || this.isToldOfListeners(step));
        const isRepeat = isWorthRepeating ? steps.some(({ frame }) => frame?.fn === fn) : this.visited.has(fn);
        if (isRepeat || steps.length > MAX_DEPTH) return;
        this.visited.add(fn);
        this.entered.add(fn);
        const frame = this.analysis.evaluator.frameOf(callee, args);
        const receiver = { expr: receiverOf(step.call), frame: step.frame };
        if (fn.owner) this.spelling.enter(frame, isOwn ? SELF : this.spelling.of(receiver));
        this.run(fn.calls, frame, steps);
    }

    private record(verb: ListenerVerb, args: Arguments, steps: Step[]): void {
        const name = args.items[verb.positions.name ?? -1];
        const wrapper = name && asParameter(originOf(name).expr)?.of;
        // A wrapper that nothing here calls does nothing yet. What it does is judged where it is called.
        const isIdle = wrapper !== undefined && wrapper === steps[0].frame?.fn && isVerbWord(this.analysis, wrapper.name);
        for (const action of this.actions.of(verb, args, steps)) {
            if (action.role === 'listen') this.subscriptions.push(isIdle ? { ...action, endsOtherwise: true } : action);
            else if (!isIdle || action.listener?.fresh) this.removals.push(action);
        }
    }
}
