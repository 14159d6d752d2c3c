/** The project's scripts as syntax trees, parsed when they are first needed, with what the catalog can say of a node. */
import type { Class, Node } from '@babel/types';
import type { TextRange } from '../../contribution';
import { MultiMap } from '../../multi-map';
import { textOf } from '../../project/read-file';
import { Evaluator } from '../../scripts/evaluate/evaluator';
import { isVague, optionsOf, type Value } from '../../scripts/evaluate/values';
import { UNKNOWN, type ClassExpr, type Constant, type FunctionExpr } from '../../scripts/facts';
import { KEYS } from '../../scripts/keys';
import { Modules } from '../../scripts/modules';
import type { ScriptStore } from '../../scripts/store';
import { parseBytes } from '../../scripts/survey';
import { isMember, unwrap } from '../../scripts/syntax/nodes';
import { lastPart } from '../../scripts/words';
import { reading } from '../unreadable-file';
import { ReadingStore } from './reading-store';
import { mayHaveUncalled, mayHaveWord, mayOverride, specifiersIn } from './text-tests';
import { isClass, isThis, keyedBy, parentOf, Script, scriptOf } from './tree';
import { isTarget } from './variables';

interface Import {
    importer: string;
    specifier: string;
}

/** Nobody was seen to make this object, and a type can say anything. */
export const isOnlyDeclared = (value: Value | undefined): boolean =>
    value?.kind === 'object' && !value.made && !value.isSingleton;

export class Code {
    readonly store: ReadingStore;
    readonly evaluator: Evaluator;
    private readonly modules: Modules;
    private readonly texts = new Map<string, string>();
    private readonly scripts = new Map<string, Script>();
    private readonly found = new Map<string, Node[]>();
    private importers: MultiMap<string, Import> | undefined;

    constructor(catalogs: ScriptStore) {
        const store = new ReadingStore(catalogs);
        this.store = store;
        this.modules = new Modules(store);
        this.evaluator = new Evaluator(store, this.modules);
        for (const { path, isLibrary } of store.surveys.values()) {
            if (!isLibrary || path.endsWith('.d.ts')) this.texts.set(path, textOf(store.host.bytesOf(path)));
        }
    }

    /** Whether it is the game's own code or typings, and not a library. */
    has(path: string): boolean {
        return this.texts.has(path);
    }

    script(path: string): Script {
        const script = this.scripts.get(path) ?? reading(path, () => {
            const { text, file } = parseBytes(path, this.store.host.bytesOf(path));
            this.store.offer(path, text, file);
            return new Script(path, text, file.program);
        });
        this.scripts.set(path, script);
        return script;
    }

    scriptsWith(keyword: string): Script[] {
        return this.scriptsMatching(mayHaveWord(keyword));
    }

    /** The identifiers and texts that are this word, in all of the game's own code. */
    named(word: string): Node[] {
        return this.search(word, mayHaveWord);
    }

    /** The member accesses, properties and methods that have this key. */
    keyed(key: string): Node[] {
        return this.named(key).flatMap((word) => keyedBy(word) ?? []);
    }

    /** Like `named`, but it may leave out `object.word()`. That saves parsing most of a game for a word such as `on` or `map`. */
    uncalled(word: string): Node[] {
        return this.search(word, mayHaveUncalled);
    }

    /** Like `uncalled`, for a method of this class: it may leave out the classes that cannot be its relatives. */
    inFamily(word: string, type: Class): Node[] {
        const above = this.ancestryOf(type).classes.flatMap((each) => scriptOf(each).named(word.replace(/^#/, '')));
        return [...new Set([...above, ...this.search(word, mayOverride)])];
    }

    /** The texts that name a module, wherever it is imported, required or exported from. */
    importsOf(path: string, isOfInterest: (text: string, specifier: string) => boolean): Node[] {
        this.importers ??= this.findImporters();
        return [...this.importers.get(path)]
            .filter(({ importer, specifier }) => isOfInterest(this.texts.get(importer)!, specifier))
            .flatMap(({ importer, specifier }) => this.script(importer).named(specifier))
            .filter(({ type }) => type !== 'Identifier');
    }

    /** What a variable or a property may be. Any other expression is unknown. */
    valuesOf(expression: Node, asksCallers = false): Value[] {
        const node = unwrap(expression);
        const start = isMember(node) ? node.property.start : node.type === 'Identifier' ? node.start : undefined;
        const read = this.store.readAt(scriptOf(node).path, start ?? -1);
        if (!read || (read.kind === 'member') !== isMember(node)) return [UNKNOWN];
        const values = optionsOf(this.evaluator.value(read));
        if (!asksCallers) return values;
        // A caller may hand in something else than the parameter's type says.
        return [...values.filter((each) => !isVague(each)), ...optionsOf(this.evaluator.valueFromCallers(read, undefined))];
    }

    /** Whether it may be parsed data, say, that is only declared to be of a class. The engine makes components itself. */
    mayBeOutsideData(expression: Node): boolean {
        const isPlainClass = (value: Value): boolean =>
            value.kind === 'object' && !this.evaluator.hierarchy.ancestry(value.of).root;
        return !isThis(expression) && this.valuesOf(expression).some((each) => isOnlyDeclared(each) && isPlainClass(each));
    }

    /** The catalog takes a property for a constant unless it sees an assignment. This finds one whose object it cannot follow. */
    hiddenAssignmentTo({ label, enumName }: Constant): Node | undefined {
        const key = lastPart(label);
        if (enumName || key === label || this.store.pathsWith(KEYS.assigns(key)).size === 0) return undefined;
        return this.keyed(key).find((each) => isMember(each) && isTarget(each) && unwrap(each.object).type !== 'ThisExpression'
            && this.valuesOf(each.object).some(isVague));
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

    private scriptsMatching(test: RegExp): Script[] {
        return [...this.texts].flatMap(([path, text]) => (test.test(text) ? this.script(path) : []));
    }

    private search(word: string, testFor: (word: string) => RegExp): Node[] {
        const bare = word.replace(/^#/, '');
        const test = testFor(bare);
        const nodes = this.found.get(test.source) ?? this.scriptsMatching(test).flatMap((script) => script.named(bare));
        this.found.set(test.source, nodes);
        return nodes;
    }

    private findImporters(): MultiMap<string, Import> {
        const importers = new MultiMap<string, Import>();
        for (const [importer, text] of this.texts) {
            for (const specifier of specifiersIn(text)) {
                importers.add(this.modules.resolve(importer, specifier) ?? '', { importer, specifier });
            }
        }
        return importers;
    }
}
