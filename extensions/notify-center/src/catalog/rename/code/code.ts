/** The project's scripts as syntax trees, parsed when they are first needed, with what the catalog can say of a node. */
import type { Class, Node } from '@babel/types';
import type { TextRange } from '../../contribution';
import { MultiMap } from '../../multi-map';
import { Evaluator } from '../../scripts/evaluate/evaluator';
import { isVague, optionsOf, type Value } from '../../scripts/evaluate/values';
import { UNKNOWN, type ClassExpr, type FunctionExpr } from '../../scripts/facts';
import { Modules } from '../../scripts/modules';
import type { ScriptStore } from '../../scripts/store';
import { parseBytes } from '../../scripts/survey';
import { isMember, unwrap } from '../../scripts/syntax/nodes';
import { reading } from '../unreadable-file';
import { ReadingStore } from './reading-store';
import { isClass, keyedBy, parentOf, Script, scriptOf } from './tree';

const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*['"`]([^'"`\n]+)/g;

export class Code {
    readonly store: ReadingStore;
    readonly evaluator: Evaluator;
    private readonly modules: Modules;
    private readonly bytes = new Map<string, Buffer>();
    private readonly scripts = new Map<string, Script>();
    private readonly byWord = new Map<string, Node[]>();
    private importers: MultiMap<string, string> | undefined;

    constructor(catalogs: ScriptStore) {
        const store = new ReadingStore(catalogs);
        this.store = store;
        this.modules = new Modules(store);
        this.evaluator = new Evaluator(store, this.modules);
        for (const { path, isLibrary } of store.surveys.values()) {
            if (!isLibrary || path.endsWith('.d.ts')) this.bytes.set(path, Buffer.from(store.host.bytesOf(path)));
        }
    }

    /** Whether it is the game's own code or typings, and not a library. */
    has(path: string): boolean {
        return this.bytes.has(path);
    }

    script(path: string): Script {
        const script = this.scripts.get(path) ?? reading(path, () => {
            const { text, file } = parseBytes(path, this.bytes.get(path) ?? this.store.host.bytesOf(path));
            this.store.offer(path, text, file);
            return new Script(path, text, file.program);
        });
        this.scripts.set(path, script);
        return script;
    }

    /** The identifiers and texts that are this word, in all of the game's own code. */
    named(word: string): Node[] {
        const bare = word.replace(/^#/, '');
        const mayBeEscaped = /[^\w .:$-]/.test(bare);
        const mayHaveIt = (bytes: Buffer): boolean => bytes.includes(bare) || (mayBeEscaped && bytes.includes('\\'));
        const nodes = this.byWord.get(bare)
            ?? [...this.bytes].flatMap(([path, bytes]) => (mayHaveIt(bytes) ? this.script(path).named(bare) : []));
        this.byWord.set(bare, nodes);
        return nodes;
    }

    /** The member accesses, properties and methods that have this key. */
    keyed(key: string): Node[] {
        return this.named(key).flatMap((word) => keyedBy(word) ?? []);
    }

    /** The texts that name a module, wherever it is imported, required or exported from. */
    importsOf(path: string): Node[] {
        const { modules } = this;
        const specifiersIn = (importer: string): string[] =>
            [...this.bytes.get(importer)!.toString().matchAll(SPECIFIER)].map((match) => match[1]);
        if (!this.importers) {
            this.importers = new MultiMap();
            for (const importer of this.bytes.keys()) {
                for (const each of specifiersIn(importer)) this.importers.add(modules.resolve(importer, each) ?? '', importer);
            }
        }
        return [...this.importers.get(path)].flatMap((importer) => [...new Set(specifiersIn(importer))]
            .filter((specifier) => modules.resolve(importer, specifier) === path)
            .flatMap((specifier) => this.script(importer).named(specifier))
            .filter(({ type }) => type !== 'Identifier'));
    }

    /** What a variable or a property may be. Any other expression is unknown. */
    valuesOf(expression: Node, asksCallers = false): Value[] {
        const node = unwrap(expression);
        const start = isMember(node) ? node.property.start : node.type === 'Identifier' ? node.start : undefined;
        const read = this.store.readAt(scriptOf(node).path, start ?? -1);
        if (!read || (read.kind === 'member') !== isMember(node)) return [UNKNOWN];
        const values = optionsOf(this.evaluator.value(read));
        return asksCallers && values.some(isVague) ? optionsOf(this.evaluator.valueFromCallers(read, undefined)) : values;
    }

    literalAt({ path, start, end }: TextRange): Node {
        const nodes = this.script(path).around(start).filter((node) => node.start === start && node.end === end);
        return nodes[0];
    }

    syntaxOf({ path, start }: FunctionExpr): Node {
        return this.script(path).around(start).find((node) => node.start === start && 'params' in node)!;
    }

    /** Undefined for an old-style class, which is a function. */
    classOf({ path, label }: ClassExpr): Class | undefined {
        const script = this.script(path);
        const isNamedSo = (node: Node): node is Class => isClass(node) && (node.id?.name ?? label) === label;
        const holders = [...script.named(label).map(parentOf), ...script.root.body];
        const candidates = holders.map((node) => ('init' in node ? node.init : 'declaration' in node ? node.declaration : node));
        return candidates.find((node): node is Class => Boolean(node) && isNamedSo(node!));
    }

    /** A class and the project's classes above it, and what the last of them extends. */
    ancestryOf(type: Class): { classes: Class[]; root?: Value } {
        if (!type.superClass) return { classes: [type] };
        const { classes, root } = this.evaluator.hierarchy.ancestry(this.valuesOf(type.superClass)[0]);
        return { classes: [type, ...classes.flatMap((each) => this.classOf(each) ?? [])], root };
    }

    /** Whether an object of the one may be an object of the other. A base that cannot be followed may be anything. */
    areRelated(a: Class, b: Class): boolean {
        const mayExtend = (child: Class, base: Class): boolean => {
            const { classes, root } = this.ancestryOf(child);
            return classes.includes(base) || (root !== undefined && isVague(root));
        };
        return mayExtend(a, b) || mayExtend(b, a);
    }

    /** A class with all that are above it and below it. */
    familyOf(type: Class): Class[] {
        const below = new Set([type]);
        for (const base of below) {
            const classes = this.named(base.id?.name ?? 'extends').map((word) => parentOf(keyedBy(word) ?? word)).filter(isClass);
            for (const each of classes) if (this.ancestryOf(each).classes.includes(base)) below.add(each);
        }
        return [...new Set([...this.ancestryOf(type).classes, ...below])];
    }
}
