/** What is kept of a parsed script: the little that decides message names, with local names resolved and imports left open. */

export type Expr = Unknown | Literal | Import | Member | Operation | Choice | Constant | Unstable | Instance | Shape;
/** Expressions that are their own value. */
export type Shape = RecordExpr | ClassExpr | InterfaceExpr;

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
    expression: string;
    line: number;
    owner?: string;
}

export interface ScriptFacts {
    kind: 'script';
    path: string;
    exports: Map<string, Expr>;
    /** The specifiers of `export * from`. */
    stars: string[];
    /** Those at the top level. */
    classes: ClassExpr[];
    sites: Site[];
    /** What it merges into `Messages`, and the module that it names. */
    declarations: { from: string; messages: InterfaceExpr }[];
    /** Names and patterns from `@external-messages` comments. */
    externals: { name: string; line: number }[];
    /** Exports and properties that may be one of our functions under another name. */
    renames: { word: string; value: Expr }[];
}

export const UNKNOWN: Unknown = { kind: 'unknown' };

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
    if (inner.kind === 'import') return inner.name === 'default' ? moduleWord(inner.from) : inner.name;
    return inner.kind === 'member' && inner.key.kind === 'literal' ? String(inner.key.value) : undefined;
}
