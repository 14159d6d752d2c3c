import type { Class, ImportDeclaration, Node } from '@babel/types';
import { usualRole } from './buses/verbs';
import { KEYS } from './keys';
import { isRuntime } from './runtime-api';
import {
    ADDING_METHODS, forEachChild, indirectCallee, isCallOf, isMember, keyName, lastName, propertyOf, unwrap, type CallNode,
} from './syntax/nodes';
import { emitterPackageOf, moduleWord, MSG_ASSIGNMENT } from './words';

const PLAIN_TYPE = /^TS((Number|String|Boolean)Keyword|ArrayType)$/;
const MAY_BE_NAME = new Set<Node['type']>(['StringLiteral', 'NumericLiteral', 'MemberExpression', 'Identifier']);
const MAY_BE_LIST = new Set<Node['type']>(['ArrayExpression', 'CallExpression', 'Identifier']);

const isOnThis = (node: Node): boolean => isMember(node) && node.object.type === 'ThisExpression';

function listenerName(parameter: Node): string[] {
    const id = parameter.type === 'AssignmentPattern' ? parameter.left : parameter;
    if (id.type !== 'Identifier') return [];
    const type = id.typeAnnotation?.type === 'TSTypeAnnotation' ? id.typeAnnotation.typeAnnotation.type : '';
    return PLAIN_TYPE.test(type) ? [] : [id.name];
}

function hidesTeardown(part: Node): boolean {
    if (part.type !== 'ClassMethod') return false;
    const { key, body } = part;
    const callsSuper = (node: Node): boolean => node.type === 'ExpressionStatement' && 'callee' in node.expression
        && isMember(node.expression.callee) && node.expression.callee.object.type === 'Super';
    return (keyName(key) === 'onDisable' || keyName(key) === 'onDestroy') && !body.body.some(callsSuper);
}

/** Walks one script's tree, and gathers its survey's keys and imports. */
export class Surveyor {
    readonly keys = new Set<string>();
    readonly imports: { from: string; isLoaded: boolean }[] = [];
    private readonly imported = new Map<string, { word: string; module: { isLoaded: boolean } }>();
    /** Variables that only rename something, and the word of that. */
    private readonly renamed = new Map<string, string>();
    private readonly methods = new Set<string | undefined>();
    /** The parameters of the functions around this place that may be listeners with a name beside them. */
    private listeners: string[] = [];
    private passesListener = false;
    private fills = false;

    readonly visit = (node: Node): void => {
        switch (node.type) {
            case 'Identifier': {
                const known = this.imported.get(node.name);
                if (known) known.module.isLoaded = true;
                return;
            }
            case 'CallExpression':
            case 'OptionalCallExpression':
                this.noteCall(node);
                break;
            case 'ConditionalExpression':
                // These may be the verbs of `bus[isOn ? 'on' : 'off'](...)`.
                if (node.consequent.type === 'StringLiteral') this.add(KEYS.uses, node.consequent);
                if (node.alternate.type === 'StringLiteral') this.add(KEYS.uses, node.alternate);
                break;
            case 'NewExpression':
                this.add(KEYS.constructs, node.callee);
                this.notePassed(node.arguments);
                break;
            case 'AssignmentExpression':
                this.noteWrite(node.left);
                this.noteRenaming(node.right);
                this.notePassed([node.right]);
                if (isMember(node.left)) this.noteList(lastName(node.left), node.right);
                break;
            case 'ArrayExpression':
                this.notePassed(node.elements);
                break;
            case 'ReturnStatement':
                this.noteReturned(node.argument);
                break;
            case 'UpdateExpression':
                this.noteWrite(node.argument);
                break;
            case 'VariableDeclarator':
                this.noteVariable(node.id, node.init);
                break;
            case 'ClassProperty':
                this.noteRenaming(node.value);
                this.noteList(keyName(node.key), node.value);
                break;
            case 'ObjectProperty':
                this.noteRenaming(node.value);
                this.notePassed([node.value]);
                break;
            case 'ExportDefaultDeclaration':
                this.noteRenaming(node.declaration);
                break;
            case 'ExportSpecifier':
                this.noteRenaming(node.local);
                break;
            case 'ImportDeclaration':
                return this.noteImport(node);
            case 'ExportAllDeclaration':
            case 'ExportNamedDeclaration':
                if (node.source) this.imports.push({ from: node.source.value, isLoaded: node.exportKind !== 'type' });
                break;
            case 'TSModuleDeclaration':
                if (node.id.type === 'StringLiteral') this.keys.add(KEYS.addressesUs);
                break;
            case 'ClassDeclaration':
            case 'ClassExpression':
                this.noteClass(node);
                break;
            case 'ClassMethod':
            case 'ClassPrivateMethod':
            case 'ObjectMethod':
            case 'FunctionDeclaration':
            case 'FunctionExpression':
            case 'ArrowFunctionExpression':
                return this.visitFunction(node, node.params);
        }
        forEachChild(node, this.visit);
    };

    allKeys(): string[] {
        if (this.fills && this.passesListener) this.keys.add(KEYS.mayKeepListeners);
        if (this.imports.some(({ from }) => emitterPackageOf(from))) this.keys.add(KEYS.importsEmitter);
        return [...this.keys];
    }

    private visitFunction(node: Node, parameters: Node[]): void {
        const { listeners } = this;
        if (parameters.length > 1) this.listeners = [...listeners, ...parameters.flatMap(listenerName)];
        if (node.type === 'ArrowFunctionExpression') this.noteReturned(node.body);
        if (node.type === 'ClassMethod' && parameters.length === 0) {
            const last = node.body.body[node.body.body.length - 1];
            const returned = last?.type === 'ReturnStatement' && last.argument ? unwrap(last.argument) : undefined;
            if (returned && MAY_BE_LIST.has(returned.type)) this.keys.add(KEYS.lists(keyName(node.key) ?? ''));
        }
        forEachChild(node, this.visit);
        this.listeners = listeners;
    }

    private notePassed(values: (Node | null)[]): void {
        if (this.passesListener || this.listeners.length === 0) return;
        this.passesListener = values.some((value) => value && this.listeners.includes(keyName(unwrap(value)) ?? ''));
    }

    private noteReturned(value: Node | null | undefined): void {
        const node = value && unwrap(value);
        const isFunction = node?.type === 'FunctionExpression' || node?.type === 'ArrowFunctionExpression';
        if (isFunction && node.params.length > 1) this.keys.add(KEYS.makesDecorators);
    }

    private noteList(key: string | undefined, value: Node | null | undefined): void {
        const node = value && unwrap(value);
        if (key !== undefined && node?.type === 'ArrayExpression' && node.elements.length > 0) this.keys.add(KEYS.lists(key));
    }

    /** An import goes by the name under which it was exported. */
    private wordOf(node: Node): string | undefined {
        const inner = unwrap(node);
        if (inner.type !== 'Identifier') return lastName(inner);
        return this.imported.get(inner.name)?.word ?? this.renamed.get(inner.name) ?? inner.name;
    }

    private add(key: (word: string) => string, node: Node): void {
        const word = this.wordOf(node);
        if (word !== undefined) this.keys.add(key(word));
    }

    private noteImport({ specifiers, source, importKind }: ImportDeclaration): void {
        const module = { from: source.value, isLoaded: specifiers.length === 0 && importKind !== 'type' };
        this.imports.push(module);
        if (isRuntime(module.from)) this.keys.add(KEYS.addressesUs);
        for (const each of specifiers) {
            const word = each.type === 'ImportSpecifier' ? keyName(each.imported)! : 'default';
            this.imported.set(each.local.name, { word: word === 'default' ? moduleWord(module.from) : word, module });
        }
    }

    private noteCall(node: CallNode): void {
        const { callee, arguments: args } = node;
        this.notePassed([indirectCallee(node) ?? callee, ...args]);
        if (args.length === 0) return isMember(callee) ? this.add(KEYS.callsBare, callee) : undefined;
        this.add(KEYS.uses, indirectCallee(node) ?? callee);
        if (!isOnThis(callee) && this.handsOverListener(args)) this.keys.add(KEYS.handsOverMethod);
        if (!isMember(callee)) return;
        if (MAY_BE_NAME.has(args[0].type) && usualRole(lastName(callee))) this.keys.add(KEYS.usesUsualVerb);
        if (ADDING_METHODS.has(lastName(callee) ?? '')) this.noteFilling(callee.object);
        if (!isCallOf(node, 'Object', 'assign')) return;
        this.noteFilling(args[0]);
        if (args.some((each) => propertyOf(each, 'msg'))) this.keys.add(KEYS.uses(MSG_ASSIGNMENT));
    }

    private handsOverListener(args: Node[]): boolean {
        return args.some((each) => this.isOwnMethod(each) || (isOnThis(args[0]) && each.type === 'ArrowFunctionExpression'));
    }

    /** `this.method`, bound or not. */
    private isOwnMethod(node: Node): boolean {
        const method = (node.type === 'CallExpression' && indirectCallee(node)) || node;
        return isOnThis(method) && this.methods.has(lastName(method));
    }

    private noteFilling(collection: Node): void {
        this.add(KEYS.fills, collection);
        this.fills = true;
    }

    private noteWrite(written: Node): void {
        const node = unwrap(written);
        if (node.type === 'Identifier') return;
        if (!isMember(node)) return forEachChild(node, (part) => this.noteWrite(part));
        const key = lastName(node);
        if (key === undefined) this.noteFilling(node.object);
        else if (node.object.type !== 'ThisExpression') this.keys.add(KEYS.assigns(key));
        if (key === 'msg') this.keys.add(KEYS.uses(MSG_ASSIGNMENT));
    }

    private noteVariable(id: Node, value: Node | null | undefined): void {
        if (id.type === 'ObjectPattern') for (const each of id.properties) if ('key' in each) this.add(KEYS.uses, each.key);
        const word = this.noteRenaming(value);
        if (word !== undefined && id.type === 'Identifier') this.renamed.set(id.name, word);
    }

    private noteRenaming(value: Node | null | undefined): string | undefined {
        const node = value && unwrap(value);
        // A call with no arguments takes no name, but what it gives may be a bus.
        if (node?.type === 'CallExpression' && node.arguments.length === 0) this.add(KEYS.uses, node.callee);
        const word = node && (node.type === 'Identifier' || isMember(node)) ? this.wordOf(node) : undefined;
        if (word !== undefined) this.keys.add(KEYS.uses(word));
        return word;
    }

    private noteClass({ id, superClass, decorators, implements: interfaces, body }: Class): void {
        for (const part of body.body) {
            if (part.type === 'ClassMethod' && part.kind === 'method') this.methods.add(keyName(part.key));
            if (superClass && lastName(superClass) !== 'Component' && hidesTeardown(part)) this.keys.add(KEYS.hidesTeardown);
            const isCallable = part.type === 'ClassMethod' || (part.type === 'ClassProperty' && /Function/.test(part.value?.type ?? ''));
            if (isCallable) this.keys.add(KEYS.declares(keyName(part.key) ?? ''));
        }
        if (id) this.keys.add(KEYS.defines(id.name));
        if (superClass) this.add(KEYS.extends, superClass);
        for (const each of interfaces ?? []) if ('expression' in each) this.add(KEYS.extends, each.expression);
        for (const { expression } of decorators ?? []) {
            const given = expression.type === 'CallExpression' ? expression.arguments[0] : undefined;
            if (given?.type === 'StringLiteral') this.keys.add(KEYS.defines(given.value));
        }
    }
}
