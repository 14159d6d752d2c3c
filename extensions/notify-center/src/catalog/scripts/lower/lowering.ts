import type { Node } from '@babel/types';
import type {
    ClassExpr, Constant, Expr, FunctionExpr, Lifetime, Literal, Lookup, Member, Owner, RecordExpr, Reference, ScriptFacts, Store,
    Tagged,
} from '../facts';
import type { Comments, Description } from '../syntax/comments';
import { lineOf } from '../syntax/nodes';
import { Scopes } from './scope';

/** What an expression is being given to. Its parts take their labels from it. */
export interface Target {
    label?: string;
    lifetime?: Lifetime;
    frozen?: boolean;
    external?: boolean;
    /** It is a whole statement. */
    isStatement?: boolean;
    /** It is a callback that is called with each item of this list. */
    loopsOver?: Expr;
}

/** Where in the script the lowering is. */
export interface Position {
    within?: FunctionExpr;
    inClass?: ClassExpr;
    /** `Class.method`, or the outermost function. */
    owner?: string;
    self?: { owner: Owner; isStatic: boolean };
    /** The namespace's name, and what an `export` adds to. */
    namespace?: string;
    exports: Map<string, Expr>;
    /** What has been tested on the way here. */
    guards: Expr[];
}

export const NO_TARGET: Target = {};

/** The state of one script's lowering. Each kind of syntax has a file, and they reach each other only through `lower`. */
export class Lowering {
    readonly scopes: Scopes;
    readonly lookups: Lookup[] = [];
    readonly tests: Expr[] = [];
    at: Position;

    /** `reads` is filled with every use of a name or property, when it is given. */
    constructor(
        readonly facts: ScriptFacts,
        readonly comments: Comments,
        readonly lower: (node: Node | null | undefined, target?: Target) => Expr,
        readonly reads?: (Reference | Member)[],
    ) {
        this.scopes = new Scopes(facts.path);
        this.at = { exports: facts.exports, guards: [] };
    }

    moveTo<Result>(change: Partial<Position>, lower: () => Result): Result {
        const before = this.at;
        this.at = { ...before, ...change };
        const result = lower();
        this.at = before;
        return result;
    }

    literal(node: Node, value: string | number, form: Literal['form'] = 'literal'): Literal {
        return { kind: 'literal', value, form, path: this.facts.path, line: lineOf(node), start: node.start!, end: node.end! };
    }

    record(node: Node, label: string, frozen: boolean): RecordExpr {
        const { path } = this.facts;
        const line = lineOf(node);
        return { kind: 'record', label, path, line, members: new Map(), rest: [], frozen, isEnum: false, isLocal: false };
    }

    /** A labelled value, with what its doc comment says. */
    constant(node: Node, label: string, { doc, external, tag }: Description, value: Expr): Constant {
        const { path, tags } = this.facts;
        const line = lineOf(node);
        const tagged: Tagged | undefined = tag && { kind: 'tagged', tag, label, path, line, initial: value };
        if (tagged) {
            tags.push(tagged.tag);
            this.facts.tagged.push(tagged);
        }
        return {
            kind: 'constant',
            label,
            path,
            line,
            doc,
            external,
            value: tagged ?? value,
        };
    }

    store(object: Expr, at: string | Expr | undefined, value: Expr, effect: Store['effect']): void {
        const [key, index] = typeof at === 'string' ? [at, undefined] : [undefined, at];
        this.facts.stores.push({ object, key, index, value, effect, within: this.at.within });
    }

    publish(word: string, value: Expr): void {
        this.facts.published.push({ word, value });
    }
}
