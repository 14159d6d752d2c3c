/** What is kept of a parsed script: how its values flow, with local names resolved and imports left open. */
import type { Silence, Spelling } from '../contribution';

export type Expr =
    | Unknown | Nothing | Flag | Literal | Reference | Import | This | Member | Operation | Choice | Constant | Call | List
    | Spread | Item | Parameter | Typed | TypeParameter | Cast | ArrayType | Tagged | RecordExpr | FunctionExpr | ClassExpr
    | InterfaceExpr;

export interface Unknown { kind: 'unknown' }
/** `null` or `undefined`. */
export interface Nothing { kind: 'nothing' }
/** `true` or `false`. */
export interface Flag { kind: 'flag'; value: boolean }
export interface Literal extends Spelling {
    kind: 'literal';
    value: string | number;
    /** It is a template's text, between the substitutions. */
    isPart?: boolean;
}

/** A use of a name. With no variable it is a global. */
export interface Reference { kind: 'reference'; name: string; variable: Variable | undefined; path: string; start: number }
/** The name `*` is the whole module. */
export interface Import { kind: 'import'; importer: string; from: string; name: string }
export interface This { kind: 'this'; owner: Owner; isStatic: boolean; isSuper: boolean }
/** `object.key`, or `object[key]` where the key is an expression. */
export interface Member { kind: 'member'; object: Expr; key: string | Expr; path: string; start: number; isOptional?: boolean }
export interface Operation { kind: 'operation'; operator: string; left: Expr; right: Expr }
export interface Choice { kind: 'choice'; options: Expr[] }
export interface Spread { kind: 'spread'; list: Expr }
/** Each item of a list in turn, as in a loop. */
export interface Item { kind: 'item'; list: Expr }
/** Some object of a class, as a type annotation promises. */
export interface Typed { kind: 'typed'; of: Expr }
/** A class's type parameter, which a subclass may fill in. */
export interface TypeParameter { kind: 'type-parameter'; owner: ClassExpr; index: number; constraint: Expr }
export interface ArrayType { kind: 'array'; item: Expr }
/** The type speaks where the value cannot be followed. */
export interface Cast { kind: 'cast'; value: Expr; type: Expr }

export interface Variable {
    name: string;
    value?: Expr;
    /** The interface or type alias of this name, which gives way to its value. */
    type?: Expr;
    /** What is assigned to it after its declaration. */
    writes: Expr[];
    annotation?: Expr;
    /** Absent outside every function. */
    within?: FunctionExpr;
}

export interface Labelled {
    /** What the code calls it, such as `Names.ui`. */
    label: string;
    path: string;
    line: number;
}

export interface Documented {
    path: string;
    line: number;
    doc?: string;
    external?: boolean;
}

/** An enum member, a field, or a constant outside any function. */
export interface Constant extends Documented, Labelled {
    kind: 'constant';
    value: Expr;
    enumName?: string;
}

/** `@bus send=fire listen=when`, or `@not-a-bus`. */
export interface BusTag {
    isBus: boolean;
    /** The rest of its line. */
    verbs: string;
}

/** A variable or field whose doc comment says that it is a bus, or that it is none. */
export interface Tagged extends Labelled { kind: 'tagged'; tag: BusTag; initial: Expr }

/** An array literal. */
export interface List {
    kind: 'list';
    items: Expr[];
    /** As those of a call. */
    spans: number[];
    label: string | undefined;
    path: string;
    isLocal: boolean;
}

/** An object literal, enum or namespace. What `members` lacks is looked for in `rest`, which holds its spreads. */
export interface RecordExpr extends Labelled {
    kind: 'record';
    members: Map<string, Expr>;
    rest: Expr[];
    frozen: boolean;
    isEnum: boolean;
    /** No other script can name it. */
    isLocal: boolean;
}

export interface Field {
    value: Expr;
    annotation?: Expr;
    /** The inspector may set such a field, and a decorator may replace such a method. */
    isDecorated?: boolean;
}

export interface ClassExpr extends Labelled {
    kind: 'class';
    /** Its ccclass name, or else its label. */
    name: string;
    isCcclass: boolean;
    decorators: Expr[];
    tag?: BusTag;
    base?: Expr;
    baseTypeArguments: Expr[];
    interfaces: Expr[];
    construct?: FunctionExpr;
    statics: Map<string, Field>;
    fields: Map<string, Field>;
    /** Methods, and fields that may hold a function. */
    callables: string[];
    calls: Call[];
}

/** What `this` can stand for. */
export type Owner = ClassExpr | RecordExpr;

export interface Parameter {
    kind: 'parameter';
    of: FunctionExpr;
    index: number;
    isRest: boolean;
    name: string;
    /** What its annotation says, where that is plain. */
    holds?: 'function' | 'string' | 'number' | 'boolean' | 'object';
    fallback?: Expr;
}

/** Its lists include what the functions inside it do. */
export interface FunctionExpr {
    kind: 'function';
    path: string;
    line: number;
    /** Its offset in the text, by which `rename` finds its syntax. */
    start: number;
    /** The word by which it is called. */
    name?: string;
    role: 'function' | 'method' | 'getter' | 'constructor' | 'signature';
    owner?: Owner;
    isStatic: boolean;
    outer?: FunctionExpr;
    parameters: Parameter[];
    returns: Expr[];
    returnType?: Expr;
    isArrow: boolean;
    isAsync: boolean;
    /** It is what `forEach` or the like calls, at once. */
    isLoopBody: boolean;
    usesThis: boolean;
    calls: Call[];
    stores: Store[];
    lookups: Lookup[];
    /** The values of which it asks whether they are there, as `if (x)`, `!x` and `x ?? y` do. */
    tests: Expr[];
    /** It is content with either of two comparisons, as in `a === x || b === y`. */
    hasAlternatives: boolean;
}

/** How long the variable or field lives that an expression is given to. */
export type Lifetime = 'program' | 'object' | 'call';

export interface Call {
    kind: 'call';
    /** `bind` makes a function and calls none. `msg` is `callee.msg = argument`, by which our components get their names. */
    form: 'call' | 'new' | 'bind' | 'msg';
    callee: Expr;
    args: Expr[];
    /** Three numbers for each argument as it is written: its line, start and end. */
    spans: number[];
    /** It is written with `.call` or `.apply`. */
    isIndirect: boolean;
    /** What `.call`, `.apply` or `.bind` is given as `this`. */
    thisArg: Expr | undefined;
    /** What is tested, in its own function, before it may run. */
    guards: Expr[];
    /** Nothing uses its result. */
    isStatement: boolean;
    typeArgument: Expr | undefined;
    path: string;
    line: number;
    /** Where its callee is written. */
    start: number;
    calleeEnd: number;
    within: FunctionExpr | undefined;
    /** The enclosing class, and `Class.method` or function. */
    inClass: ClassExpr | undefined;
    owner: string | undefined;
    /** The variable or field that keeps its result. */
    label: string | undefined;
    lifetime: Lifetime | undefined;
    /** For a decorator. */
    decorates?: { key: string; value: Expr; isField: boolean; isStatic: boolean };
}

/** An assignment to a property, or something added to or taken from a collection. Only the first has a `key`. */
export interface Store {
    object: Expr;
    key?: string;
    /** What picks the entry, in `table[index] = value` and `table.set(index, value)`. */
    index?: Expr;
    value: Expr;
    effect: 'assign' | 'add' | 'remove';
    within?: FunctionExpr;
}

/** `table[key]`, `table.get(key)`, or a comparison, which is how a list is searched. */
export interface Lookup { table: Expr; key: Expr; isComparison: boolean }

export interface InterfaceExpr extends Labelled {
    kind: 'interface';
    members: DeclaredMessage[];
    bases: Expr[];
}

export interface DeclaredMessage extends Documented {
    name: Expr;
    payloadType?: string;
}

export interface ScriptFacts {
    path: string;
    text: string;
    exports: Map<string, Expr>;
    /** The specifiers of `export * from`. */
    stars: string[];
    /** Those at the top level. */
    classes: ClassExpr[];
    functions: FunctionExpr[];
    calls: Call[];
    stores: Store[];
    /** Values that other scripts can reach under a word, which may be a new name for a bus's verb. */
    published: { word: string; value: Expr }[];
    tags: BusTag[];
    tagged: Tagged[];
    /** It asks whether something is destroyed, or waits for that. */
    watchesDestruction: boolean;
    /** What it merges into `Messages` or `Answers`, and the module that it names. */
    declarations: { from: string; messages: Expr; isAnswer: boolean }[];
    /** Names and patterns from `@external-messages` comments. */
    externals: Literal[];
    silences: Silence[];
}

export function emptyFacts(path: string, text: string): ScriptFacts {
    const lists = { stars: [], classes: [], functions: [], calls: [], stores: [], published: [], tags: [], tagged: [] };
    return { path, text, exports: new Map(), ...lists, watchesDestruction: false, declarations: [], externals: [], silences: [] };
}

export const UNKNOWN: Unknown = { kind: 'unknown' };
export const NOTHING: Nothing = { kind: 'nothing' };

/** The `start` of a part that the source does not spell, such as the 1 that an enum counts by. */
export const UNWRITTEN = -1;

export function implied(value: string | number): Literal {
    return { kind: 'literal', value, form: 'literal', path: '', line: 0, start: UNWRITTEN, end: UNWRITTEN };
}

export const memberOf = (object: Expr, key: string): Member => ({ kind: 'member', object, key, path: '', start: UNWRITTEN });
