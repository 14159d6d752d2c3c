/** What is kept of a parsed script: the little that decides message names, with local names resolved and imports left open. */

export type Expr =
    | Unknown | Literal | Import | Member | Operation | Choice | Constant | Unstable | Instance | List | Item | Parameter | Shape;
/** Expressions that are their own value. */
export type Shape = RecordExpr | ClassExpr | InterfaceExpr | FunctionExpr | ArrayType;

export interface Unknown { kind: 'unknown' }
export interface Literal { kind: 'literal'; value: string | number }
/** The name `*` is the whole module. */
export interface Import { kind: 'import'; importer: string; from: string; name: string }
/** `isWritten`: whether the script that reads it also assigns to it. */
export interface Member { kind: 'member'; object: Expr; key: Expr; isWritten?: () => boolean }
export interface Operation { kind: 'operation'; operator: string; left: Expr; right: Expr }
export interface Choice { kind: 'choice'; options: Expr[] }
/** A variable or property that can change: what it first held tells its type, but not its value. */
export interface Unstable { kind: 'unstable'; value: Expr; onlyIf?: () => boolean }
export interface Instance { kind: 'instance'; of: Expr }
/** An array literal, or a call's arguments. */
export interface List { kind: 'list'; items: (Expr | { kind: 'spread'; list: Expr })[] }
/** An array of which only the items' type is known. */
export interface ArrayType { kind: 'array'; item: Expr }
/** Each item of a list in turn, as in a loop. Of a list that is not known, `type` is all that is. */
export interface Item { kind: 'item'; list: Expr; type: Expr }
/** It has a value only while one call of its function is being followed. Otherwise `type` is all that is known. */
export interface Parameter { kind: 'parameter'; of: FunctionExpr; index: number; isRest: boolean; type: Expr }

export interface FunctionExpr {
    kind: 'function';
    /** The word by which it is called. */
    name?: string;
    /** The calls in it that may take a message name from its parameters. One that reaches the bus makes it a wrapper. */
    forwards: Site[];
}

export interface Documented {
    path: string;
    line: number;
    doc?: string;
    external?: boolean;
}

/** An enum member, or a constant outside any function. */
export interface Constant extends Documented {
    kind: 'constant';
    label: string;
    value: Expr;
}

/** An object literal, enum or namespace. What `members` lacks is looked for in `rest`: spreads and merged declarations. */
export interface RecordExpr {
    kind: 'record';
    members: Map<string, Expr>;
    rest: Expr[];
    frozen: boolean;
}

export interface ClassExpr {
    kind: 'class';
    /** Its ccclass name, or else its own. */
    name: string;
    path: string;
    line: number;
    isCcclass: boolean;
    base?: Expr;
    statics: Map<string, Expr>;
    fields: Map<string, Expr>;
    /** Methods, and fields that may hold a function. */
    callables: string[];
}

export interface InterfaceExpr {
    kind: 'interface';
    members: DeclaredMessage[];
    bases: Expr[];
}

export interface DeclaredMessage extends Documented {
    name: Expr;
    payloadType?: string;
}

/** `callee(name)` or `callee.msg = name`. Whether it is one of ours depends on other files. */
export interface Site {
    form: 'call' | 'assignment';
    callee: Expr;
    name: Expr;
    /** Left out where the callee is plainly ours, and so takes the name first. */
    args?: List;
    expression: string;
    line: number;
    owner?: string;
}

export interface ScriptFacts {
    kind: 'script';
    path: string;
    exports: Map<string, Expr>;
    /** What a CommonJS script exports. */
    moduleExports?: Expr;
    /** The specifiers of `export * from`. */
    stars: string[];
    /** Those at the top level. */
    classes: ClassExpr[];
    sites: Site[];
    /** What it merges into `Messages`, and the module that it names. */
    declarations: { from: string; messages: InterfaceExpr }[];
    /** Names and patterns from `@external-messages` comments. */
    externals: { name: string; line: number }[];
    /** Whatever may be one of our functions under another name, or a wrapper of one. */
    renames: { word: string; value: Expr }[];
}

export const UNKNOWN: Unknown = { kind: 'unknown' };

/** How a class hands out its one object: `Events.instance`, `Events.getInstance()`, `Events.I`. */
export const SINGLETON = /^_?(get)?_?(i|ins|inst|instance|me|self|shared|singleton)$/i;

export const literal = (value: string | number): Literal => ({ kind: 'literal', value });

/** The word that a script must contain to import a module's default export. */
export function moduleWord(specifier: string): string {
    return specifier.replace(/(\/index)?(\.m?[jt]s)?$/, '').replace(/.*\//, '');
}

/** The last name in an expression, which is all there is to go by without reading other files. */
export function lastWord(expr: Expr): string | undefined {
    let inner = expr;
    // Constants may name each other in a circle.
    for (let hops = 0; hops < 32 && (inner.kind === 'constant' || inner.kind === 'unstable'); hops++) inner = inner.value;
    if (inner.kind === 'function') return inner.name;
    if (inner.kind === 'import') return inner.name === 'default' ? moduleWord(inner.from) : inner.name;
    return inner.kind === 'member' && inner.key.kind === 'literal' ? String(inner.key.value) : undefined;
}
