import type { ImportDeclaration, Node, VariableDeclaration, VariableDeclarator } from '@babel/types';
import { forEachTarget, keyName } from './syntax';

export type Declaration =
    | { kind: 'variable'; node: VariableDeclarator; keys: string[] | undefined; isConst: boolean }
    | { kind: 'parameter'; node: Node; index?: number }
    | { kind: 'import'; node: ImportDeclaration['specifiers'][number]; from: string }
    | { kind: 'statement'; node: Node };

const FUNCTIONS = new Set([
    'FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression', 'ObjectMethod', 'ClassMethod', 'ClassPrivateMethod',
]);

export const SCOPE_TYPES = new Set([
    ...FUNCTIONS, 'BlockStatement', 'StaticBlock', 'TSModuleBlock', 'SwitchStatement', 'ForStatement', 'ForInStatement',
    'ForOfStatement', 'CatchClause', 'ClassDeclaration', 'ClassExpression', 'ClassProperty', 'ClassPrivateProperty',
]);

function statementsOf(node: Node): (Node | null | undefined)[] {
    switch (node.type) {
        case 'Program':
        case 'BlockStatement':
        case 'StaticBlock':
        case 'TSModuleBlock':
            return node.body;
        case 'SwitchStatement':
            return node.cases.flatMap((each) => each.consequent);
        case 'ForStatement':
            return [node.init];
        case 'ForInStatement':
        case 'ForOfStatement':
            return [node.left];
        case 'FunctionExpression':
            return [node];
        default:
            return [];
    }
}

function isWholeOf(parameter: Node, id: Node): boolean {
    if (parameter.type === 'AssignmentPattern') return id === parameter.left;
    return id === (parameter.type === 'RestElement' ? parameter.argument : parameter);
}

/** A lexical scope. Its names are gathered on the first lookup, which most scopes never see. */
export class Scope {
    readonly isFunction: boolean;
    readonly isLocal: boolean;
    /** The node that holds this one. Known for a namespace, and on the way to whatever may use the bus. */
    holder: Node | undefined;
    private readonly hoisted: VariableDeclaration[] = [];
    private inner: Map<Node, Scope> | undefined;
    private names: Map<string, Declaration[]> | undefined;

    constructor(readonly node: Node, readonly parent?: Scope) {
        this.isFunction = FUNCTIONS.has(node.type);
        this.isLocal = this.isFunction || Boolean(parent?.isLocal);
    }

    enter(node: Node, holder?: Node): Scope {
        this.inner ??= new Map();
        const scope = this.inner.get(node) ?? new Scope(node, this);
        this.inner.set(node, scope);
        scope.holder ??= holder;
        return scope;
    }

    hoist(declaration: VariableDeclaration): void {
        if (this.isFunction || !this.parent || this.node.type === 'TSModuleBlock') this.hoisted.push(declaration);
        else this.parent.hoist(declaration);
    }

    /** More than one where declarations merge, as an enum and a namespace do. */
    own(name: string): Declaration[] | undefined {
        return (this.names ?? this.gather()).get(name);
    }

    private gather(): Map<string, Declaration[]> {
        const names = new Map<string, Declaration[]>();
        const declare = (id: Node | null | undefined, declaration: Declaration): void => {
            const name = id && keyName(id);
            if (name) names.set(name, [...(names.get(name) ?? []), declaration]);
        };
        const declareVariables = ({ declarations, kind }: VariableDeclaration): void => {
            const isConst = kind === 'const';
            for (const node of declarations) {
                forEachTarget(node.id, (id, keys) => declare(id, { kind: 'variable', node, keys, isConst }), []);
            }
        };
        const { node } = this;
        const parameters = 'params' in node ? node.params : node.type === 'CatchClause' && node.param ? [node.param] : [];
        // TypeScript's `this` parameter takes no argument.
        parameters.filter((each) => keyName(each) !== 'this').forEach((parameter, at) => forEachTarget(parameter, (id) => {
            const isWhole = this.isFunction && isWholeOf(parameter, id);
            declare(id, { kind: 'parameter', node: id, index: isWhole ? at : undefined });
        }));
        this.hoisted.forEach(declareVariables);
        for (const outer of statementsOf(node)) {
            const statement = outer && 'declaration' in outer ? outer.declaration : outer;
            if (statement?.type === 'VariableDeclaration') {
                if (statement.kind !== 'var') declareVariables(statement);
            } else if (statement?.type === 'ImportDeclaration') {
                const from = statement.source.value;
                for (const each of statement.specifiers) declare(each.local, { kind: 'import', node: each, from });
            } else if (statement && 'id' in statement) {
                declare(statement.id, { kind: 'statement', node: statement });
            }
        }
        this.names = names;
        return names;
    }
}
