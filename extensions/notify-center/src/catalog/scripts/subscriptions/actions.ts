/** Makes subscriptions and removals of a way that has reached an emitter's verb. */
import type { Evaluator } from '../evaluate/evaluator';
import { optionsOf, type Argument, type Arguments } from '../evaluate/values';
import { NOTHING, UNKNOWN, type Expr, type FunctionExpr } from '../facts';
import { asParameter, calledWord } from '../words';
import { Parts } from './parts';
import type { Subject } from './subject';
import { originOf, receiverOf, SELF, type Spelling } from './terms';
import {
    PARTS, type Action, type Listener, type ListenerVerb, type Part, type Positions, type Removal, type Step, type Subscription,
} from './types';

type Given = Partial<Record<Part, Argument>>;

const UNKNOWN_LISTENER: Listener = { isExact: false, isUnbound: false, isOwn: false };

/** The callback in which a call stands, which runs at some other time than the function around it. */
function callbackAround({ call, frame }: Step): FunctionExpr | undefined {
    let fn = call.within;
    while (fn?.isLoopBody) fn = fn.outer;
    return fn === frame?.fn ? undefined : fn;
}

/** What stands before each `?.` of a chain. */
function optionalsIn(chain: Argument): Argument[] {
    const found: Argument[] = [];
    const seen = new Set<Expr>();
    for (let link = originOf(chain); !seen.has(link.expr);) {
        const { expr, frame } = link;
        seen.add(expr);
        link = originOf({ expr: expr.kind === 'member' ? expr.object : expr.kind === 'call' ? expr.callee : expr, frame });
        if (expr.kind === 'member' && expr.isOptional) found.push(link);
    }
    return found;
}

/** Where a wrapper is given each part. One that is left out is found as the parameter that would have taken it. */
function positionsAt({ call }: Step, given: Given): Positions {
    const positions: Positions = {};
    for (const part of PARTS) {
        const expr = given[part]?.expr ?? UNKNOWN;
        const parameter = asParameter(expr);
        if (expr !== UNKNOWN && call.args.includes(expr)) positions[part] = call.args.indexOf(expr);
        else if (parameter && parameter.of.name === calledWord(call)) positions[part] = parameter.index;
    }
    return positions;
}

export class Actions {
    private readonly parts: Parts;

    constructor(private readonly evaluator: Evaluator, private readonly spelling: Spelling, private readonly subject?: Subject) {
        this.parts = new Parts(evaluator, spelling, subject);
    }

    /** One for each name that the call may be given. */
    of(verb: ListenerVerb, args: Arguments, steps: Step[]): (Subscription | Removal)[] {
        const { parts } = this;
        const last = steps[steps.length - 1];
        const positions = verb.takesEither ? this.nameOrTarget(args) : verb.positions;
        const given: Given = {};
        for (const part of PARTS.filter((each) => positions[each] !== undefined)) {
            given[part] = args.items[positions[part]!] ?? { expr: args.rest ? UNKNOWN : NOTHING, frame: undefined };
        }
        const { name, listener, target, capture } = verb.role === 'remove' ? this.chosenBy(verb, given) : given;
        const site = this.siteOf(steps, listener ?? name);
        const action: Action = {
            ...this.circumstancesOf(steps),
            site: site.call,
            isGuess: verb.isGuess ?? false,
            positions: site === last ? positions : positionsAt(site, given),
            emitter: parts.emitter({ expr: receiverOf(last.call), frame: last.frame }, verb),
            listener: listener && parts.listener(listener),
            target: target && parts.target(target),
            capture: capture && parts.capture(capture),
        };
        const names = name ? parts.names(name, verb) : [undefined];
        if (verb.role === 'remove') {
            // A callback that a wrapper has made removes the very function that the wrapper was given.
            const isHandedOn = !site.call.args.includes(listener?.expr ?? UNKNOWN)
                || steps.slice(steps.indexOf(site) + 1).some(callbackAround);
            if (action.listener?.fresh && isHandedOn) action.listener = { ...action.listener, fresh: undefined, isExact: false };
            return names.map((each) => ({ ...action, role: 'remove', name: each }));
        }
        const isEndedByUs = this.subject?.isMsgListener && verb.face?.kind === 'notify-center' && action.phase === 'enable'
            && action.target?.key === SELF;
        const endsOtherwise = isEndedByUs || !site.call.isStatement || this.isOnce(verb, args, steps);
        const subscription = { ...action, listener: action.listener ?? UNKNOWN_LISTENER, endsOtherwise };
        return names.map((each) => ({ ...subscription, role: 'listen', name: each }));
    }

    private circumstancesOf(steps: Step[]): Pick<Action, 'path' | 'entry' | 'phase' | 'isConditional' | 'tested'> {
        const { call: { callee }, frame } = steps[steps.length - 1];
        const emitter = callee.kind === 'member' ? this.spelling.of({ expr: callee.object, frame }) : undefined;
        const callback = steps.map(callbackAround).filter(Boolean).pop();
        const method = steps[0].frame?.fn;
        const guards = steps.flatMap((step) => step.call.guards.map((expr) => ({ expr, frame: step.frame })));
        const isConditional = (step: Step): boolean =>
            step.call.guards.some((expr) => !this.isFormality({ expr, frame: step.frame }, step, emitter));
        return {
            path: steps.map(({ call }) => call),
            entry: callback ?? method,
            phase: method && !callback ? this.subject!.phaseOf(method) : 'other',
            isConditional: steps.some(isConditional),
            tested: [...guards, ...optionalsIn({ expr: callee, frame })].flatMap((each) => this.spelling.of(each) ?? []),
        };
    }

    /** Whether a test only asks that there is something to call, or that a wrapper was given its arguments. */
    private isFormality(test: Argument, { call, frame }: Step, emitter: string | undefined): boolean {
        const tested = this.spelling.of(test);
        const receivers = [emitter, this.spelling.of({ expr: receiverOf(call), frame })];
        if (tested && receivers.some((each) => each === tested || each?.startsWith(`${tested}.`))) return true;
        const kind = asParameter(test.expr) && this.evaluator.value(test.expr, test.frame).kind;
        return kind === 'name' || kind === 'closure' || kind === 'object';
    }

    /** The parts by which a removal chooses. One that takes a listener and is given none removes them all. */
    private chosenBy({ isTargetOptional }: ListenerVerb, given: Given): Given {
        const isGiven = (argument: Argument | undefined): boolean =>
            argument !== undefined && this.evaluator.value(argument.expr, argument.frame).kind !== 'nothing';
        const { name, listener, target, capture } = given;
        const ignoresTarget = (listener && !isGiven(listener)) || (isTargetOptional && !isGiven(target));
        return {
            name: isGiven(name) ? name : undefined,
            listener: isGiven(listener) ? listener : undefined,
            target: ignoresTarget ? undefined : target,
            capture,
        };
    }

    private nameOrTarget(args: Arguments): Positions {
        const value = this.evaluator.argument(args, 0);
        if (optionsOf(value).every(({ kind }) => kind === 'name')) return { name: 0 };
        return value.kind === 'object' ? { target: 0 } : {};
    }

    /** What ends a hand-written bus's listener is not followed, so a word, a flag or options get the benefit of the doubt. */
    private isOnce({ isOnce, positions }: ListenerVerb, { items }: Arguments, steps: Step[]): boolean {
        const isOption = ({ expr }: Argument, at: number): boolean =>
            expr.kind === 'record' || (expr.kind === 'flag' && expr.value && at !== positions.capture);
        return isOnce === true || items.some(isOption) || steps.some(({ call }) => /once/i.test(calledWord(call) ?? ''));
    }

    /** The call at which an argument is written, or else the last one that the class itself makes. */
    private siteOf(steps: Step[], argument: Argument | undefined): Step {
        const own = steps.filter(({ call }) => call.inClass && this.subject?.classes.includes(call.inClass));
        return steps.find(({ call }) => argument && call.args.includes(argument.expr)) ?? own.pop() ?? steps[0];
    }
}
