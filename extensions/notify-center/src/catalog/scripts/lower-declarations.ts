import type { Node, Statement, TSEnumDeclaration, TSInterfaceDeclaration, TSModuleDeclaration } from '@babel/types';
import { literal, moduleWord, UNKNOWN, type Expr, type InterfaceExpr, type RecordExpr } from './facts';
import { lowerClass } from './lower-class';
import { lowerFunction, lowerParameter } from './lower-function';
import { member, record, unstable, type Lowering } from './lowering';
import type { Declaration, Scope } from './scope';
import { forEachTarget, isMember, keyName, lastName, lineOf } from './syntax';

function lowerVariable(lowering: Lowering, name: string, declaration: Declaration & { kind: 'variable' }, scope: Scope): Expr {
    const { node, keys, isConst } = declaration;
    if (!keys) return UNKNOWN;
    const type = node.id.type === 'Identifier' ? lowering.typed(node.id.typeAnnotation, scope) : UNKNOWN;
    const canChange = (value: Expr): Expr => (isConst ? value : unstable(value, lowering.assignments.askVariable(name)));
    if (scope.node.type === 'ForOfStatement') {
        return canChange(keys.reduce(member, { kind: 'item', list: lowering.expression(scope.node.right, scope), type }));
    }
    const label = scope.holder?.type === 'TSModuleDeclaration' ? `${keyName(scope.holder.id)}.${name}` : name;
    const constant = lowering.constant(node, label, false);
    const isWhole = keys.length === 0;
    const init = lowering.expression(node.init, scope, isWhole ? { label, external: constant.external } : {});
    if (init === UNKNOWN) return type === UNKNOWN && !node.init ? lowering.global(name) : type;
    const value = keys.reduce(member, init);
    return canChange(isWhole && !scope.isLocal ? Object.assign(constant, { value }) : value);
}

function lowerEnum(lowering: Lowering, node: TSEnumDeclaration, scope: Scope): RecordExpr {
    const result = record(true);
    const { external } = lowering.comments.describe(node);
    // Counting from the last initialiser, not the last member, keeps a long enum from becoming a long chain.
    let base: Expr = literal(0);
    let offset = 0;
    const lowerInitialiser = (init: Node): Expr => {
        if (init.type === 'Identifier' && result.members.has(init.name)) return result.members.get(init.name)!;
        if (init.type !== 'BinaryExpression') return lowering.expression(init, scope);
        return lowering.operation(init.operator, lowerInitialiser(init.left), lowerInitialiser(init.right));
    };
    for (const each of node.members) {
        if (each.initializer) [base, offset] = [lowerInitialiser(each.initializer), 0];
        const key = keyName(each.id)!;
        const value = offset === 0 ? base : lowering.operation('+', base, literal(offset));
        result.members.set(key, lowering.constant(each, `${node.id.name}.${key}`, external, value));
        offset++;
    }
    return result;
}

function lowerNamespace(lowering: Lowering, node: TSModuleDeclaration, scope: Scope): RecordExpr {
    // Not frozen, since any script can assign to a `let` that it exports.
    const result = record(false);
    const { body } = node;
    if (body?.type === 'TSModuleDeclaration') result.members.set(keyName(body.id)!, lowerNamespace(lowering, body, scope));
    else if (body) lowerExports(lowering, body.body, scope.enter(body, node), result.members);
    return result;
}

export function lowerInterface(lowering: Lowering, node: TSInterfaceDeclaration, scope: Scope): InterfaceExpr {
    const inherited = lowering.comments.describe(node).external;
    return {
        kind: 'interface',
        bases: (node.extends ?? []).map(({ expression }) => lowering.expression(expression, scope)),
        members: node.body.body.flatMap((each) => {
            if (each.type !== 'TSPropertySignature') return [];
            const key = keyName(each.key, Boolean(each.computed));
            const type = each.typeAnnotation?.typeAnnotation;
            const { doc, external } = lowering.comments.describe(each);
            return [{
                name: key === undefined ? lowering.expression(each.key, scope) : literal(key),
                payloadType: type && lowering.text.slice(type.start!, type.end!).replace(/\s*\n\s*/g, ' '),
                path: lowering.path,
                line: lineOf(each),
                doc,
                external: external || inherited,
            }];
        }),
    };
}

function lowerDeclaration(lowering: Lowering, name: string, declaration: Declaration, scope: Scope): Expr {
    if (declaration.kind === 'variable') return lowerVariable(lowering, name, declaration, scope);
    if (declaration.kind === 'parameter') return lowerParameter(lowering, declaration, scope);
    if (declaration.kind === 'import') {
        const { node, from } = declaration;
        const unnamed = node.type === 'ImportDefaultSpecifier' ? 'default' : '*';
        const imported = node.type === 'ImportSpecifier' ? keyName(node.imported)! : unnamed;
        return { kind: 'import', importer: lowering.path, from, name: imported };
    }
    const { node } = declaration;
    switch (node.type) {
        case 'FunctionDeclaration':
            return lowerFunction(lowering, node, scope);
        case 'ClassDeclaration':
            return lowerClass(lowering, node, scope);
        case 'TSEnumDeclaration':
            return lowerEnum(lowering, node, scope);
        case 'TSModuleDeclaration':
            return lowerNamespace(lowering, node, scope);
        case 'TSInterfaceDeclaration':
            return lowerInterface(lowering, node, scope);
        case 'TSTypeAliasDeclaration':
            return lowering.typed(node.typeAnnotation, scope);
        case 'TSImportEqualsDeclaration':
            return lowering.expression(node.moduleReference, scope);
        default:
            return UNKNOWN;
    }
}

function isType({ node }: Declaration): boolean {
    return node.type === 'TSInterfaceDeclaration' || node.type === 'TSTypeAliasDeclaration' || node.type === 'TSDeclareFunction';
}

/** All the declarations of one name in one scope, as one value. A type gives way to a value of the same name. */
export function lowerDeclarations(lowering: Lowering, name: string, declarations: Declaration[], scope: Scope): Expr {
    // Stands for the value wherever its own parts refer to it.
    const itself: Expr = { kind: 'choice', options: [] };
    lowering.done.set(declarations, itself);
    const wanted = declarations.every(isType) ? declarations : declarations.filter((each) => !isType(each));
    const parts = wanted.map((each) => lowerDeclaration(lowering, name, each, scope));
    let value = parts[0];
    if (parts.length > 1) {
        const type = parts.find((part) => part.kind === 'class');
        const records = parts.filter((part) => part.kind === 'record');
        if (value.kind === 'interface') value = { kind: 'interface', members: [], bases: parts };
        else if (!type) value = records.length > 0 ? record(records.every(({ frozen }) => frozen), records) : UNKNOWN;
        else value = type;
        if (type) for (const { members } of records) members.forEach((each, key) => type.statics.set(key, each));
    }
    itself.options.push(value);
    lowering.done.set(declarations, value);
    return value;
}

/** Fills in what a module or namespace exports by name. */
export function lowerExports(lowering: Lowering, body: Statement[], scope: Scope, exports: Map<string, Expr>): void {
    const exportVariable = (id: Node | null | undefined): void => {
        const name = id && keyName(id);
        if (name) lowering.publish(exports, name, lowering.variable(name, scope));
    };
    const exportAs = (name: string, value: Expr): void =>
        lowering.publish(exports, name, value, name === 'default' ? moduleWord(lowering.path) : name);
    for (const statement of body) {
        if (statement.type === 'ExportDefaultDeclaration') {
            exportAs('default', lowering.expression(statement.declaration, scope, { label: moduleWord(lowering.path) }));
        } else if (statement.type === 'TSImportEqualsDeclaration' && statement.isExport) {
            exportVariable(statement.id);
        } else if (statement.type === 'ExportNamedDeclaration') {
            const { declaration, source } = statement;
            const declared = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
            for (const each of declared) if (each && 'id' in each && each.id) forEachTarget(each.id, exportVariable);
            for (const each of statement.specifiers) {
                const name = each.type === 'ExportSpecifier' ? keyName(each.local)! : '*';
                exportAs(keyName(each.exported)!, source
                    ? { kind: 'import', importer: lowering.path, from: source.value, name }
                    : lowering.variable(name, scope));
            }
        }
    }
}

/** What `module.exports = ...` and `exports.name = ...` at the top of a script give. */
export function lowerModuleExports(lowering: Lowering, body: Statement[], scope: Scope): Expr | undefined {
    let result: RecordExpr | undefined;
    for (const statement of body) {
        const node = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
        if (node?.type !== 'AssignmentExpression' || node.operator !== '=' || !isMember(node.left)) continue;
        const [holder, key] = [lastName(node.left.object), lastName(node.left)];
        if (holder === 'module' && key === 'exports') {
            result = record(false, [lowering.expression(node.right, scope, { label: moduleWord(lowering.path) })]);
        } else if (holder === 'exports' && key !== undefined) {
            result ??= record(false);
            lowering.publish(result.members, key, lowering.expression(node.right, scope, { label: key }));
        }
    }
    return result;
}
