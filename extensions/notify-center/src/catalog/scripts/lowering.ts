import type { CallExpression, Node, ObjectExpression, OptionalCallExpression, TemplateLiteral } from '@babel/types';
import type { Assignments } from './assignments';
import type { Comments } from './comments';
import {
    lastWord, literal, SINGLETON, UNKNOWN, type Constant, type Expr, type List, type RecordExpr, type ScriptFacts,
} from './facts';
import { lowerClass } from './lower-class';
import { lowerDeclarations } from './lower-declarations';
import { lowerFunction } from './lower-function';
import { RUNTIME } from './runtime-api';
import type { Declaration, Scope } from './scope';
import { isAsConst, isCallOf, isMember, keyName, lastName, lineOf, objectName, unwrap } from './syntax';
import type { Vocabulary } from './vocabulary';

/** The constant whose value is being lowered, from which its properties take their labels. */
export interface Context {
    label?: string;
    frozen?: boolean;
    external?: boolean;
}

const COMPONENT_GETTERS = new Set(['addComponent', 'getComponent', 'getComponentInChildren']);
const GLOBALS = new Set(['window', 'globalThis', 'global', 'self']);

export const member = (object: Expr, key: string): Expr => ({ kind: 'member', object, key: literal(key) });
export const unstable = (value: Expr, onlyIf?: () => boolean): Expr => ({ kind: 'unstable', value, onlyIf });
export const arrayOf = (item: Expr): Expr => (item === UNKNOWN ? UNKNOWN : { kind: 'array', item });
export const record = (frozen: boolean, rest: Expr[] = []): RecordExpr => ({ kind: 'record', members: new Map(), rest, frozen });

/** Turns one script's syntax into the expressions of facts.ts, so that its tree can be dropped. */
export class Lowering {
    /** Whatever is lowered at most once, entered before its parts so that they can refer to it. */
    readonly done = new Map<Node | Declaration[], Expr>();
    readonly renames: ScriptFacts['renames'] = [];

    constructor(
        readonly path: string,
        readonly text: string,
        readonly assignments: Assignments,
        readonly comments: Comments,
        private readonly vocabulary: Vocabulary,
    ) {}

    expression(outer: Node | null | undefined, scope: Scope, context: Context = {}): Expr {
        if (!outer) return UNKNOWN;
        const node = unwrap(outer);
        if (isMember(node)) {
            const key = keyName(node.property, node.computed);
            if (key === 'NotifyCenter' && GLOBALS.has(keyName(unwrap(node.object)) ?? '')) return this.global(key);
            return {
                kind: 'member',
                object: this.expression(node.object, scope),
                key: key === undefined ? this.expression(node.property, scope) : literal(key),
                isWritten: this.assignments.ask([objectName(node.object)], key),
            };
        }
        switch (node.type) {
            case 'StringLiteral':
            case 'NumericLiteral':
                return literal(node.value);
            case 'Identifier':
                return this.variable(node.name, scope);
            case 'TSQualifiedName':
                return member(this.expression(node.left, scope), node.right.name);
            case 'ThisExpression':
            case 'Super':
                return this.self(scope, node.type === 'Super');
            case 'TemplateLiteral':
                return this.template(node, scope);
            case 'BinaryExpression':
                return this.operation(node.operator, this.expression(node.left, scope), this.expression(node.right, scope));
            case 'LogicalExpression': {
                const [left, right] = [this.expression(node.left, scope), this.expression(node.right, scope)];
                return right === UNKNOWN ? UNKNOWN : { kind: 'operation', operator: node.operator, left, right };
            }
            case 'UnaryExpression':
                return node.operator === '-' ? this.operation('-', literal(0), this.expression(node.argument, scope)) : UNKNOWN;
            case 'ConditionalExpression':
                return { kind: 'choice', options: [node.consequent, node.alternate].map((each) => this.expression(each, scope)) };
            case 'ObjectExpression':
                return this.object(node, scope, { ...context, frozen: context.frozen || isAsConst(outer) });
            case 'ArrayExpression':
                return unstable(this.list(node.elements, scope), this.assignments.ask([context.label?.replace(/.*\./, '')], '*'));
            case 'FunctionDeclaration':
            case 'FunctionExpression':
            case 'ArrowFunctionExpression':
            case 'ObjectMethod':
                return lowerFunction(this, node, scope);
            case 'ClassDeclaration':
            case 'ClassExpression':
                return lowerClass(this, node, scope, context.label);
            case 'NewExpression':
                return { kind: 'instance', of: this.expression(node.callee, scope) };
            case 'CallExpression':
            case 'OptionalCallExpression':
                return this.call(node, scope, context);
            default:
                return UNKNOWN;
        }
    }

    variable(name: string, start: Scope): Expr {
        for (let scope: Scope | undefined = start; scope; scope = scope.parent) {
            const declarations = scope.own(name);
            if (declarations) return this.done.get(declarations) ?? lowerDeclarations(this, name, declarations, scope);
        }
        return this.global(name);
    }

    /** A name that the script does not define. Plain scripts can only reach the bus as a global, and its name is ours alone. */
    global(name: string): Expr {
        return name === 'NotifyCenter' ? { kind: 'import', importer: this.path, from: RUNTIME, name } : UNKNOWN;
    }

    list(nodes: (Node | null)[], scope: Scope): List {
        const items = nodes.map((each): List['items'][number] => (each?.type === 'SpreadElement'
            ? { kind: 'spread', list: this.expression(each.argument, scope) }
            : this.expression(each, scope)));
        return { kind: 'list', items };
    }

    /** What a type annotation says of a value whose contents are not known. */
    typed(annotation: Node | null | undefined, scope: Scope): Expr {
        switch (annotation?.type) {
            case 'TSTypeAnnotation':
                return this.typed(annotation.typeAnnotation, scope);
            case 'TSTypeReference':
                return { kind: 'instance', of: this.expression(annotation.typeName, scope) };
            case 'TSArrayType':
                return arrayOf(this.typed(annotation.elementType, scope));
            case 'TSTypeQuery':
                return unstable(this.expression(annotation.exprName, scope));
            case 'TSUnionType': {
                const types = annotation.types.filter(({ type }) => type !== 'TSNullKeyword' && type !== 'TSUndefinedKeyword');
                return types.length === 1 ? this.typed(types[0], scope) : UNKNOWN;
            }
            default:
                return UNKNOWN;
        }
    }

    constant(node: Node, label: string, inherited: boolean | undefined, value: Expr = UNKNOWN): Constant {
        const { doc, external } = this.comments.describe(node);
        return { kind: 'constant', label, path: this.path, line: lineOf(node), doc, external: external || inherited, value };
    }

    operation(operator: string, left: Expr, right: Expr): Expr {
        return left === UNKNOWN || right === UNKNOWN ? UNKNOWN : { kind: 'operation', operator, left, right };
    }

    /** Makes a value reachable by name from other scripts, which may give one of our functions a new name. */
    publish(members: Map<string, Expr>, key: string, value: Expr, word = key): void {
        members.set(key, value);
        if (this.vocabulary.has(lastWord(value)) && !this.vocabulary.has(word)) this.renames.push({ word, value });
    }

    private self(start: Scope, isSuper: boolean): Expr {
        for (let scope = start; scope.parent; scope = scope.parent) {
            const { node } = scope;
            const owner = scope.parent.node;
            if (/^Class.*(Method|Property)$|^StaticBlock$/.test(node.type)) {
                const type = this.expression(isSuper && 'superClass' in owner ? owner.superClass : owner, scope.parent.parent!);
                return node.type === 'StaticBlock' || ('static' in node && node.static) ? type : { kind: 'instance', of: type };
            }
            if (scope.isFunction && node.type !== 'ArrowFunctionExpression') break;
        }
        return UNKNOWN;
    }

    private template({ quasis, expressions }: TemplateLiteral, scope: Scope): Expr {
        return expressions.reduce<Expr>((head, part, at) => {
            const joined = this.operation('+', head, this.expression(part, scope));
            return this.operation('+', joined, literal(quasis[at + 1].value.cooked ?? ''));
        }, literal(quasis[0].value.cooked ?? ''));
    }

    private call(node: CallExpression | OptionalCallExpression, scope: Scope, context: Context): Expr {
        const [first] = node.arguments;
        if (isCallOf(node, 'Object', 'freeze')) return this.expression(first, scope, { ...context, frozen: true });
        if (isCallOf(node, 'Object', 'seal')) return this.expression(first, scope, context);
        if (isCallOf(node, 'Object', 'assign')) return unstable(this.expression(first, scope));
        const callee = unwrap(node.callee);
        const method = lastName(callee) ?? '';
        if (!isMember(callee)) {
            if (method === 'require' && first?.type === 'StringLiteral') {
                return { kind: 'import', importer: this.path, from: first.value, name: '*' };
            }
            // The engine's `Enum` returns its argument, after numbering the members that are -1.
            if (method === 'Enum' && first && !/-\s*1\b/.test(this.text.slice(first.start!, first.end!))) {
                return this.expression(first, scope, context);
            }
            return method === 'String' ? this.asText(first, scope) : UNKNOWN;
        }
        if (method === 'toString' && !first) return this.asText(callee.object, scope);
        if (SINGLETON.test(method)) return { kind: 'instance', of: this.expression(first ?? callee.object, scope) };
        if (method === 'bind' && node.arguments.length === 1) return this.expression(callee.object, scope);
        return COMPONENT_GETTERS.has(method) ? { kind: 'instance', of: this.expression(first, scope) } : UNKNOWN;
    }

    private asText(node: Node | undefined, scope: Scope): Expr {
        return this.operation('+', literal(''), this.expression(node, scope));
    }

    private object(node: ObjectExpression, scope: Scope, { label, frozen = false, external }: Context): Expr {
        const hasMethods = node.properties.some(({ type }) => type === 'ObjectMethod');
        const ownNames = [label?.replace(/.*\./, ''), ...(hasMethods ? ['this'] : [])];
        let result = record(frozen);
        for (const property of node.properties) {
            const key = property.type === 'SpreadElement' ? undefined : keyName(property.key, property.computed);
            if (key === undefined) {
                const spread = property.type === 'SpreadElement' ? this.expression(property.argument, scope) : UNKNOWN;
                result = record(frozen, [spread, result]);
                continue;
            }
            const init = property.type === 'ObjectProperty' ? property.value : property;
            const constant = label === undefined ? undefined : this.constant(property, `${label}.${key}`, external);
            let value = this.expression(init, scope, { label: constant?.label, frozen, external: constant?.external });
            if (!frozen) value = unstable(value, this.assignments.ask(ownNames, key));
            this.publish(result.members, key, constant ? Object.assign(constant, { value }) : value);
        }
        return result;
    }
}
