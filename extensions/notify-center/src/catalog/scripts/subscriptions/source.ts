/** Quotes a script's calls, and writes corrected ones from them. */
import type { Analysis } from '../analysis';
import type { Call, Expr, FunctionExpr } from '../facts';
import { calledWord } from '../words';
import { siblingsOf } from './hand-written';
import { NO_TARGET } from './terms';
import { PARTS, type Action, type Part, type Removal, type Subscription } from './types';

export type Texts = Partial<Record<Part, string>>;

const BUILT_IN_PAIRS = [['on', 'off'], ['addListener', 'removeMsgListener'], ['addEventListener', 'removeEventListener']];
const LIBRARY_PAIRS = [['on', 'off'], ['addListener', 'removeListener']];
/** Stands for the method that a function written in place has yet to become. */
const NEW_METHOD = 'this.onEvent';
/** Stands for the field that must keep such a function, where the emitter takes no target. */
const NEW_FIELD = 'this.listener';
const MAX_LENGTH = 120;

/** `this.jump` for `this.jump.bind(this)` and for `() => this.jump()`. */
function methodBehind(listener: Expr | undefined): string {
    const calls = listener?.kind === 'function' && listener.stores.length === 0 ? listener.calls : [listener];
    const [call] = calls;
    const callee = calls.length === 1 && call?.kind === 'call' && call.args.length === 0 ? call.callee : undefined;
    const isMethod = callee?.kind === 'member' && callee.object.kind === 'this' && typeof callee.key === 'string';
    return isMethod ? `this.${callee.key}` : NEW_METHOD;
}

/** A wrapper that listens may also remove, as a `once` does. */
function roleOf({ project }: Analysis, fn: FunctionExpr): string | undefined {
    const roles = project.vocabulary.sensesOf(fn.name).map(({ role }) => role);
    return project.handWritten.readingOf(fn)?.role ?? (roles.includes('listen') ? 'listen' : roles[0]);
}

export class Source {
    constructor(private readonly analysis: Analysis) {}

    /** How a part is written, where its site has it. */
    part({ site, positions }: Action, part: Part): string | undefined {
        return this.argumentsOf(site)[positions[part] ?? -1];
    }

    receiver({ callee, path, start, calleeEnd }: Call): string {
        const text = this.text(path, start, calleeEnd);
        return callee.kind === 'member' ? text.replace(/[?!]?\s*\.\s*[\w$]+$/, '') : text;
    }

    /** The action's own call, with other texts for some parts. Undefined where it has no place for one of them. */
    rewrite(action: Action, texts: Texts, word = calledWord(action.site)!): string | undefined {
        const args = this.argumentsWith(action, texts);
        return args && this.call(action.site, word, args);
    }

    /** The parts that a removal must repeat. A function that cannot be named again becomes a method, or else a field. */
    partsToRepeat(action: Action): Texts {
        const { site, positions, listener, target } = action;
        const texts = Object.fromEntries(PARTS.map((part) => [part, this.part(action, part)]));
        if (!listener?.isNew) return texts;
        if (positions.target === undefined) return { ...texts, listener: NEW_FIELD };
        const method = methodBehind(site.args[positions.listener ?? -1]);
        return { ...texts, listener: method, target: target?.key === NO_TARGET.key ? 'this' : texts.target };
    }

    /** The call that would end a subscription, after the subscription itself if that must change too. */
    removalFor(subscription: Subscription, model?: Action, method?: string): string | undefined {
        const texts = this.partsToRepeat(subscription);
        const repeated = PARTS.filter((part) => model?.positions[part] !== undefined).map((part) => [part, texts[part]]);
        const call = model ? this.rewrite(model, Object.fromEntries(repeated)) : this.opposite(subscription, texts, 'remove');
        const removal = call && method ? `${method}() { ${call}; }` : call;
        const made = subscription.listener.fresh === 'function' ? '() => { … }' : this.part(subscription, 'listener');
        const listener = texts.listener === NEW_FIELD ? `${NEW_FIELD} = ${made}` : texts.listener;
        const corrected = subscription.listener.isNew && this.rewrite(subscription, { ...texts, listener });
        return removal && corrected ? `${corrected}; … ${removal}` : removal;
    }

    subscriptionFor(removal: Removal): string | undefined {
        return this.opposite(removal, {}, 'listen');
    }

    /** A hand-written verb is given the arguments of its opposite, going by what both call their parameters. */
    private opposite(action: Action, texts: Texts, role: 'listen' | 'remove'): string | undefined {
        const { analysis } = this;
        const { site } = action;
        const callee = analysis.evaluator.value(site.callee);
        if (callee.kind !== 'closure') {
            const kind = action.emitter.bus?.kind;
            const pairs = kind === 'library' || kind === 'manager' ? LIBRARY_PAIRS : BUILT_IN_PAIRS;
            const pair = pairs.find((words) => words.includes(calledWord(site)!));
            return pair && this.rewrite(action, texts, pair[role === 'listen' ? 0 : 1]);
        }
        const args = this.argumentsWith(action, texts) ?? [];
        const given = new Map(callee.fn.parameters.map(({ name, index }) => [name, args[index]]));
        const [best] = siblingsOf(analysis.evaluator, callee.fn)
            .filter((fn) => fn.parameters.length > 0 && fn.parameters.every(({ name }) => given.has(name)))
            .filter((fn) => roleOf(analysis, fn) === role && !/once/i.test(fn.name!))
            .sort((a, b) => b.parameters.length - a.parameters.length);
        return best && this.call(site, best.name!, best.parameters.flatMap(({ name }) => given.get(name) ?? []));
    }

    private argumentsWith({ site, positions }: Action, texts: Texts): string[] | undefined {
        const args: (string | undefined)[] = this.argumentsOf(site);
        for (const part of PARTS.filter((each) => each in texts)) {
            const at = positions[part];
            if (at !== undefined) args[at] = texts[part];
            else if (texts[part] !== undefined) return undefined;
        }
        while (args.length > 0 && args[args.length - 1] === undefined) args.pop();
        return Array.from(args, (each) => each ?? 'undefined');
    }

    private call({ path, start, calleeEnd }: Call, word: string, args: string[]): string {
        return `${this.text(path, start, calleeEnd).replace(/[\w$]+$/, () => word)}(${args.join(', ')})`;
    }

    private argumentsOf({ path, spans }: Call): string[] {
        return Array.from({ length: spans.length / 3 }, (_, at) => this.text(path, spans[3 * at + 1], spans[3 * at + 2]));
    }

    private text(path: string, start: number, end: number): string {
        const text = this.analysis.project.store.facts(path)!.text.slice(start, end).replace(/\s+/g, ' ');
        return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
    }
}
