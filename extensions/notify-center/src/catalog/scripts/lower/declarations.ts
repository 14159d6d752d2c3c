import type {
    ExportDefaultDeclaration, ExportNamedDeclaration, ImportDeclaration, Node, TSEnumDeclaration, TSModuleDeclaration,
    VariableDeclaration,
} from '@babel/types';
import { implied, memberOf, NOTHING, UNKNOWN, UNWRITTEN, type Expr, type RecordExpr } from '../facts';
import { keyName } from '../syntax/nodes';
import { moduleWord } from '../words';
import { operation } from './expressions';
import type { Lowering } from './lowering';
import { destructure } from './patterns';
import { lowerType } from './types';

/** Declarations of one name merge, as a class and a namespace do. */
function merge(first: Expr, later: Expr): void {
    if (first.kind === 'interface') first.bases.push(later);
    if (later.kind !== 'record') return;
    later.members.forEach((value, key) => {
        if (first.kind === 'record') first.members.set(key, value);
        if (first.kind === 'class') first.statics.set(key, { value });
    });
}

/** Gives a name its value in the current scope, and returns the value. */
export function declare(lowering: Lowering, id: Node | null | undefined, value: Expr, as: 'value' | 'type' = 'value'): Expr {
    const variable = id && lowering.scopes.declare(keyName(id)!, lowering.at.within);
    if (variable?.[as]) merge(variable[as]!, value);
    else if (variable) variable[as] = value;
    return value;
}

/** `given` is what a loop gives its variable. Returns the names. */
export function lowerVariables(lowering: Lowering, node: VariableDeclaration, given?: Expr): string[] {
    const { within, namespace, owner } = lowering.at;
    const names: string[] = [];
    for (const each of node.declarations) {
        const name = keyName(each.id);
        const prefix = within ? owner : namespace;
        const label = prefix && name ? `${prefix}.${name}` : name;
        const description = within ? {} : lowering.comments.describe(each);
        const target = { label, lifetime: within ? 'call' as const : 'program' as const, external: description.external };
        // What is only declared is a global.
        const absent = node.declare && name ? memberOf(lowering.scopes.refer('globalThis', UNWRITTEN), name) : NOTHING;
        const initial = given ?? (each.init ? lowering.lower(each.init, target) : absent);
        const value = label && !within && !given ? lowering.constant(each, label, description, initial) : initial;
        destructure(lowering, each.id, value, (id, part) => {
            const variable = lowering.scopes.declare(keyName(id)!, within, node.kind === 'var');
            if (variable.value) variable.writes.push(part);
            else variable.value = part;
            if (id === each.id && id.type === 'Identifier') variable.annotation = lowerType(lowering, id.typeAnnotation);
            names.push(variable.name);
        });
    }
    return names;
}

export function lowerEnum(lowering: Lowering, node: TSEnumDeclaration): RecordExpr {
    const { comments, scopes, at: { namespace } } = lowering;
    const enumName = namespace ? `${namespace}.${node.id.name}` : node.id.name;
    const result = { ...lowering.record(node, node.id.name, true), isEnum: true };
    const { external } = comments.describe(node);
    // Counting from the last initialiser, not the last member, keeps a long enum from becoming a long chain.
    let base: Expr = implied(0);
    let offset = 0;
    scopes.inside(false, () => {
        for (const each of node.members) {
            if (each.initializer) [base, offset] = [lowering.lower(each.initializer), 0];
            const key = keyName(each.id)!;
            const description = comments.describe(each);
            description.external ||= external;
            const value = offset === 0 ? base : operation('+', base, implied(offset));
            const member = lowering.constant(each, `${node.id.name}.${key}`, description, value);
            member.enumName = enumName;
            result.members.set(key, declare(lowering, each.id, member));
            offset++;
        }
    });
    return result;
}

export function lowerNamespace(lowering: Lowering, node: TSModuleDeclaration): Expr {
    const { id, body } = node;
    // What is only declared is exported without the word.
    const isAmbient = node.declare || lowering.facts.path.endsWith('.d.ts');
    // Not frozen, since any script can assign to a `let` that it exports.
    const result = lowering.record(node, keyName(id)!, false);
    lowering.moveTo({ namespace: result.label, exports: result.members }, () => lowering.scopes.inside(true, () => {
        if (body?.type === 'TSModuleDeclaration') result.members.set(keyName(body.id)!, lowerNamespace(lowering, body));
        else body?.body.forEach((statement) => lowering.lower(statement));
        if (isAmbient) lowering.scopes.ownNames().forEach((name) => addExport(lowering, name));
        if (id.type !== 'StringLiteral') return;
        for (const name of ['Messages', 'Answers']) {
            const messages = lowering.scopes.own(name)?.type;
            if (messages) lowering.facts.declarations.push({ from: id.value, messages, isAnswer: name === 'Answers' });
        }
    }));
    return id.type === 'StringLiteral' || node.kind === 'global' ? UNKNOWN : declare(lowering, id, result);
}

export function lowerImport(lowering: Lowering, { specifiers, source }: ImportDeclaration): void {
    for (const each of specifiers) {
        const unnamed = each.type === 'ImportDefaultSpecifier' ? 'default' : '*';
        const name = each.type === 'ImportSpecifier' ? keyName(each.imported)! : unnamed;
        declare(lowering, each.local, { kind: 'import', importer: lowering.facts.path, from: source.value, name });
    }
}

export function addExport(lowering: Lowering, name: string, value: Expr = lowering.scopes.refer(name, UNWRITTEN)): void {
    lowering.at.exports.set(name, value);
    lowering.publish(name === 'default' ? moduleWord(lowering.facts.path) : name, value);
}

export function lowerDefaultExport(lowering: Lowering, { declaration }: ExportDefaultDeclaration): void {
    const label = moduleWord(lowering.facts.path);
    const value = lowering.lower(declaration, { label, lifetime: 'program' });
    const name = 'id' in declaration && declaration.id ? keyName(declaration.id) : undefined;
    addExport(lowering, 'default', name === undefined ? value : lowering.scopes.refer(name, UNWRITTEN));
}

export function lowerNamedExport(lowering: Lowering, { declaration, specifiers, source }: ExportNamedDeclaration): void {
    if (declaration?.type === 'VariableDeclaration') {
        for (const name of lowerVariables(lowering, declaration)) addExport(lowering, name);
    } else if (declaration && 'id' in declaration && declaration.id) {
        lowering.lower(declaration);
        addExport(lowering, keyName(declaration.id)!);
    }
    for (const each of specifiers) {
        const name = each.type === 'ExportSpecifier' ? keyName(each.local)! : '*';
        addExport(lowering, keyName(each.exported)!, source
            ? { kind: 'import', importer: lowering.facts.path, from: source.value, name }
            : lowering.scopes.refer(name, UNWRITTEN));
    }
}
