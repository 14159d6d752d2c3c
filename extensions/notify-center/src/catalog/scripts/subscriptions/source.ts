/** Quotes a script's calls, and writes corrected ones from them. */
import type { Analysis } from '../analysis';
import type { Call, Expr } from '../facts';
import { calledWord } from '../words';
import { Managers } from './managers';
import { NO_TARGET } from './terms';
import type { Action, Part, Subscription } from './types';

export type Texts = Partial<Record<Part, string>>;

const PARTS: Part[] = ['name', 'listener', 'target', 'capture'];
const BUILT_IN_REMOVALS = new Map([['on', 'off'], ['addListener', 'removeMsgListener'], ['addEventListener', 'removeEventListener']]);
/** Stands for the method that a function written in place has yet to become. */
const NEW_METHOD = 'this.onEvent';
const MAX_LENGTH = 120;

export class Source {
    constructor(private readonly analysis: Analysis) {}

    /** How a part is written, where its site has it. */
    part({ site, positions }: Action, part: Part): string | undefined {
        return this.argumentsOf(site)[positions[part] ?? -1];
    }

    /** The action's own call, with other texts for some parts. Undefined where it has no place for one of them. */
    rewrite({ site, positions }: Action, texts: Texts, word = calledWord(site)!): string | undefined {
        const args: (string | undefined)[] = this.argumentsOf(site);
        for (const part of PARTS.filter((each) => each in texts)) {
            const at = positions[part];
            if (at === undefined && texts[part] !== undefined) return undefined;
            if (at !== undefined) args[at] = texts[part];
        }
        while (args.length > 0 && args[args.length - 1] === undefined) args.pop();
        return this.call(site, word, Array.from(args, (each) => each ?? 'undefined'));
    }

    /** The parts that a removal must repeat. A function that cannot be named again becomes a method. */
    partsToRepeat(action: Action): Texts {
        const texts = Object.fromEntries(PARTS.map((part) => [part, this.part(action, part)]));
        if (!action.listener?.fresh) return texts;
        const target = action.positions.target !== undefined && action.target?.key === NO_TARGET.key ? 'this' : texts.target;
        const method = this.methodBehind(action.site.args[action.positions.listener ?? -1]);
        return { ...texts, listener: target ? method : NEW_METHOD, target };
    }

    /** The call that would end a subscription, after the subscription itself if that must change too. */
    removalFor(subscription: Subscription, model?: Action): string | undefined {
        const texts = this.partsToRepeat(subscription);
        const removal = model ? this.repeat(model, texts) : this.inventRemoval(subscription, texts);
        const corrected = subscription.listener.fresh && this.rewrite(subscription, texts);
        return removal && corrected ? `${corrected}; /* … */ ${removal}` : removal;
    }

    receiver({ callee, path, start, calleeEnd }: Call): string {
        const text = this.text(path, start, calleeEnd);
        return callee.kind === 'member' ? text.replace(/[?!]?\s*\.\s*[\w$]+$/, '') : text;
    }

    private repeat(model: Action, texts: Texts): string | undefined {
        return this.rewrite(model, Object.fromEntries(PARTS.filter((part) => part in model.positions).map((part) => [part, texts[part]])));
    }

    /** A hand-written removal is given the subscription's arguments, going by what both call their parameters. */
    private inventRemoval(subscription: Subscription, texts: Texts): string | undefined {
        const { analysis } = this;
        const { site, positions } = subscription;
        const callee = analysis.evaluator.value(site.callee);
        if (callee.kind !== 'closure') {
            const word = BUILT_IN_REMOVALS.get(calledWord(site)!);
            return word && this.rewrite(subscription, texts, word);
        }
        const args = this.argumentsOf(site);
        for (const part of PARTS) if (texts[part]) args[positions[part]!] = texts[part]!;
        const given = new Map(callee.fn.parameters.map(({ name, index }) => [name, args[index]]));
        const managers = new Managers(analysis);
        const removals = managers.siblingsOf(callee)
            .filter((fn) => analysis.project.vocabulary.sensesOf(fn.name).some(({ role }) => role === 'remove') || managers.verbOf({ ...callee, fn })?.role === 'remove')
            .filter((fn) => fn !== callee.fn && fn.parameters.every(({ name }) => given.has(name)))
            .map(({ name, parameters }) => ({ word: name!, args: parameters.flatMap((each) => given.get(each.name) ?? []) }))
            .sort((a, b) => b.args.length - a.args.length);
        return removals[0]?.args.length > 0 ? this.call(site, removals[0].word, removals[0].args) : undefined;
    }

    /** `this.jump` for `this.jump.bind(this)` and for `() => this.jump()`. */
    private methodBehind(listener: Expr | undefined): string {
        const calls = listener?.kind === 'function' && listener.stores.length === 0 ? listener.calls : [listener];
        const [call] = calls;
        const isPlain = calls.length === 1 && call?.kind === 'call' && call.args.length === 0;
        const method = isPlain && call.callee.kind === 'member' && call.callee.object.kind === 'this' ? call.callee.key : undefined;
        return typeof method === 'string' ? `this.${method}` : NEW_METHOD;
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
