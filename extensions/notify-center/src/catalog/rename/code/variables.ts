/** Which identifiers of a script are one variable. */
import type { Identifier, Node } from '@babel/types';
import { unwrap } from '../../scripts/syntax/nodes';
import { closest, isFunction, keyedBy, keyIn, parentOf, scriptOf, wrapped } from './tree';

export interface Variable {
    name: string;
    /** None for a global. */
    declarations: Identifier[];
    uses: Identifier[];
}

const BLOCKS = new Set([
    'Program', 'TSModuleBlock', 'BlockStatement', 'StaticBlock', 'SwitchStatement', 'ForStatement', 'ForInStatement',
    'ForOfStatement',
]);

const variables = new WeakMap<Node, Variable>();

const blockAround = (node: Node): Node | undefined => closest(node, ({ type }) => BLOCKS.has(type));
const takesVars = (node: Node): boolean => isFunction(node) || node.type === 'Program' || node.type === 'TSModuleBlock';

/** The whole pattern or parameter of which a target is a part. */
export function patternAround(target: Node): Node {
    const parent = parentOf(target);
    switch (parent.type) {
        case 'ObjectProperty': {
            const object = parentOf(parent);
            return parent.value === target && object.type === 'ObjectPattern' ? patternAround(object) : target;
        }
        case 'AssignmentPattern':
            return parent.left === target ? patternAround(parent) : target;
        case 'ArrayPattern':
        case 'RestElement':
        case 'TSParameterProperty':
        case 'ObjectPattern':
            return patternAround(parent);
        default:
            return target;
    }
}

/** Undefined unless the identifier declares a variable. */
function scopeDeclaredIn(id: Identifier): Node | undefined {
    const pattern = patternAround(id);
    const parent = parentOf(pattern);
    const parameters: unknown[] = 'params' in parent ? parent.params : 'parameters' in parent ? parent.parameters : [];
    if (parameters.includes(pattern)) return parent;
    switch (parent.type) {
        case 'VariableDeclarator': {
            if (parent.id !== pattern) return undefined;
            const declaration = parentOf(parent);
            return 'kind' in declaration && declaration.kind === 'var' ? closest(parent, takesVars) : blockAround(parent);
        }
        case 'CatchClause':
            return parent;
        case 'FunctionExpression':
        case 'ClassExpression':
            return parent.id === id ? parent : undefined;
        case 'TSEnumMember':
            return parent.id === id ? parentOf(parent) : undefined;
        case 'FunctionDeclaration':
        case 'TSDeclareFunction':
        case 'ClassDeclaration':
        case 'TSEnumDeclaration':
        case 'TSModuleDeclaration':
        case 'TSImportEqualsDeclaration':
            return parent.id === id ? blockAround(parent) : undefined;
        case 'ImportSpecifier':
        case 'ImportDefaultSpecifier':
        case 'ImportNamespaceSpecifier':
            return parent.local === id ? blockAround(parent) : undefined;
        default:
            return undefined;
    }
}

/** Keys, labels and the outer names of imports and exports are identifiers too. */
export function isVariable(node: Node): node is Identifier {
    if (node.type !== 'Identifier' || keyedBy(node)) return false;
    const parent = parentOf(node);
    switch (parent.type) {
        case 'ImportSpecifier':
            return parent.local === node;
        case 'ExportSpecifier':
            return parent.local === node && !(parentOf(parent) as { source?: Node }).source;
        case 'TSQualifiedName':
            return parent.left === node;
        case 'ExportNamespaceSpecifier':
        case 'TSInterfaceDeclaration':
        case 'TSTypeAliasDeclaration':
        case 'PrivateName':
            return false;
        default:
            return !('label' in parent && parent.label === node);
    }
}

export function variableOf(id: Identifier): Variable {
    if (!variables.has(id)) {
        const { name } = id;
        const all = scriptOf(id).named(name).filter(isVariable);
        const scopes = new Set(all.map(scopeDeclaredIn));
        const byScope = new Map<Node | undefined, Variable>();
        for (const each of all) {
            const declaredIn = scopeDeclaredIn(each);
            const scope = declaredIn ?? closest(each, (node) => scopes.has(node));
            const variable = byScope.get(scope) ?? { name, declarations: [], uses: [] };
            variable[declaredIn ? 'declarations' : 'uses'].push(each);
            byScope.set(scope, variable);
            variables.set(each, variable);
        }
    }
    return variables.get(id)!;
}

/** `declare const wx` makes no variable. */
export function isGlobal(node: Node, ...names: string[]): boolean {
    const id = unwrap(node);
    if (!isVariable(id) || (names.length > 0 && !names.includes(id.name))) return false;
    return variableOf(id).declarations.every((each) => closest(each, (outer) => 'declare' in outer && outer.declare === true));
}

/** Whether this variable or member is being given a value, and not read. */
export function isTarget(node: Node): boolean {
    const target = wrapped(node);
    if (patternAround(target) !== target) return true;
    const parent = parentOf(target);
    const isAssigning = ['AssignmentExpression', 'ForInStatement', 'ForOfStatement'].includes(parent.type);
    return isAssigning && 'left' in parent && parent.left === target;
}

/** One way in which a target gets a value. `keys` lead from `from` to the target, and an absent key stands for any item. */
export type Source =
    | { kind: 'value'; from: Node; keys: (string | undefined)[] }
    | { kind: 'parameter'; fn: Node; parameter: Node; keys: (string | undefined)[]; isWhole: boolean }
    | { kind: 'other'; at: Node };

/** Takes the identifier of a declaration, or whatever is assigned to. */
export function sourcesOf(node: Node, keys: (string | undefined)[] = []): Source[] {
    const target = wrapped(node);
    const parent = parentOf(target);
    const given = (from: Node | null | undefined): Source[] => (from ? [{ kind: 'value', from, keys }] : []);
    const parameters: unknown[] = 'params' in parent ? parent.params : [];
    const isWhole = keys.length === 0 && target.type !== 'RestElement';
    if (parameters.includes(target)) return [{ kind: 'parameter', fn: parent, parameter: target, keys, isWhole }];
    switch (parent.type) {
        case 'VariableDeclarator':
            return parent.init ? given(parent.init) : sourcesOfLoop(parentOf(parent), keys);
        case 'AssignmentExpression':
            return ['=', '??=', '||='].includes(parent.operator) ? given(parent.right) : [{ kind: 'other', at: parent }];
        case 'AssignmentPattern':
            return [...given(parent.right), ...sourcesOf(parent, keys)];
        case 'TSParameterProperty':
            return sourcesOf(parent, keys);
        case 'ObjectProperty':
            return sourcesOf(parentOf(parent), [keyIn(parent), ...keys]);
        case 'ArrayPattern':
            return sourcesOf(parent, [String((parent.elements as Node[]).indexOf(target)), ...keys]);
        case 'RestElement':
            return 'params' in parentOf(parent) ? sourcesOf(parent, keys) : [{ kind: 'other', at: parentOf(parent) }];
        case 'ForOfStatement':
        case 'ForInStatement':
            return sourcesOfLoop(target, keys);
        case 'TSEnumMember':
            return given(parent.initializer);
        case 'TSDeclareFunction':
            return [];
        case 'FunctionDeclaration':
        case 'FunctionExpression':
        case 'ClassDeclaration':
        case 'ClassExpression':
        case 'TSEnumDeclaration':
        case 'TSModuleDeclaration':
            return given(parent);
        default:
            return [{ kind: 'other', at: parent }];
    }
}

function sourcesOfLoop(left: Node, keys: (string | undefined)[]): Source[] {
    const loop = parentOf(left);
    if (loop.type === 'ForOfStatement') return [{ kind: 'value', from: loop.right, keys: [undefined, ...keys] }];
    return loop.type === 'ForInStatement' ? [{ kind: 'other', at: loop.left }] : [];
}

export function sourcesOfVariable({ declarations, uses }: Variable): Source[] {
    return [...declarations, ...uses.filter(isTarget)].flatMap((each) => sourcesOf(each));
}
