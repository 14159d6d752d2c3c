/** Turns one script's syntax tree into facts, in one pass, so that the tree can be dropped. */
import type { File, ForInStatement, ForOfStatement, Node, SwitchStatement } from '@babel/types';
import { emptyFacts, implied, NOTHING, UNKNOWN, type Expr, type Member, type Reference, type ScriptFacts } from '../facts';
import { Comments, type NamedTag } from '../syntax/comments';
import { forEachChild, keyName, spansOf } from '../syntax/nodes';
import { lowerCall } from './calls';
import { lowerClass, lowerPrototypeMethod } from './classes';
import { lowerConditional, lowerIf, lowerLogical, lowerUnsurely } from './conditions';
import {
    addExport, declare, lowerDefaultExport, lowerEnum, lowerImport, lowerNamedExport, lowerNamespace, lowerVariables,
} from './declarations';
import {
    assign, lowerAssignment, lowerBinary, lowerIdentifier, lowerMember, lowerObject, lowerTemplate, lowerThis, noteComparison,
    operation,
} from './expressions';
import { lowerFunction } from './functions';
import { Lowering, NO_TARGET, type Target } from './lowering';
import { lowerEntityName, lowerInterface, lowerType } from './types';

const STATEMENT: Target = { isStatement: true };

function lowerChildren(lowering: Lowering, node: Node): void {
    forEachChild(node, (child) => lowering.lower(child));
}

function lowerLoop(lowering: Lowering, { type, left, right, body }: ForOfStatement | ForInStatement): void {
    const list = lowering.lower(right);
    const given: Expr = type === 'ForOfStatement' ? { kind: 'item', list } : UNKNOWN;
    if (left.type === 'VariableDeclaration') lowerVariables(lowering, left, given);
    else assign(lowering, left, given);
    lowering.lower(body);
}

function lowerSwitch(lowering: Lowering, { discriminant, cases }: SwitchStatement): void {
    const value = lowering.lower(discriminant);
    for (const { test, consequent } of cases) {
        if (test) noteComparison(lowering, value, lowering.lower(test));
        for (const statement of consequent) lowering.lower(statement);
    }
}

/** Also takes the expressions whose value says nothing about messages. */
function lowerStatement(lowering: Lowering, node: Node): void {
    const { scopes } = lowering;
    switch (node.type) {
        case 'ExpressionStatement':
            return void lowering.lower(node.expression, STATEMENT);
        case 'VariableDeclaration':
            return void lowerVariables(lowering, node);
        case 'ReturnStatement':
            return void lowering.at.within?.returns.push(node.argument ? lowering.lower(node.argument) : NOTHING);
        case 'BlockStatement':
        case 'StaticBlock':
        case 'ForStatement':
            return scopes.inside(false, () => lowerChildren(lowering, node));
        case 'ForOfStatement':
        case 'ForInStatement':
            return scopes.inside(false, () => lowerLoop(lowering, node));
        case 'IfStatement':
            return lowerIf(lowering, node);
        case 'SwitchStatement':
            return scopes.inside(false, () => lowerUnsurely(lowering, () => lowerSwitch(lowering, node)));
        case 'TryStatement':
            return lowerUnsurely(lowering, () => lowerChildren(lowering, node));
        case 'CatchClause':
            return scopes.inside(false, () => {
                if (node.param?.type === 'Identifier') declare(lowering, node.param, UNKNOWN);
                lowering.lower(node.body);
            });
        case 'UpdateExpression':
            return void assign(lowering, node.argument, UNKNOWN);
        case 'ImportDeclaration':
            return lowerImport(lowering, node);
        case 'ExportNamedDeclaration':
            return lowerNamedExport(lowering, node);
        case 'ExportDefaultDeclaration':
            return lowerDefaultExport(lowering, node);
        case 'ExportAllDeclaration':
            return void lowering.facts.stars.push(node.source.value);
        case 'TSImportEqualsDeclaration':
            declare(lowering, node.id, lowerEntityName(lowering, node.moduleReference));
            return node.isExport ? addExport(lowering, node.id.name) : undefined;
        case 'TSEnumDeclaration':
            return void declare(lowering, node.id, lowerEnum(lowering, node));
        case 'TSModuleDeclaration':
            return void lowerNamespace(lowering, node);
        case 'TSInterfaceDeclaration':
            return void declare(lowering, node.id, lowerInterface(lowering, node), 'type');
        case 'TSTypeAliasDeclaration':
            return void declare(lowering, node.id, lowerType(lowering, node.typeAnnotation) ?? UNKNOWN, 'type');
        case 'TSDeclareFunction':
            return void declare(lowering, node.id, lowerFunction(lowering, node, NO_TARGET), 'type');
        default:
            return lowerChildren(lowering, node);
    }
}

function lowerNode(lowering: Lowering, node: Node, target: Target): Expr {
    switch (node.type) {
        case 'Identifier':
            return lowerIdentifier(lowering, node);
        case 'MemberExpression':
        case 'OptionalMemberExpression':
            return lowerMember(lowering, node);
        case 'ThisExpression':
        case 'Super':
            return lowerThis(lowering, node.type === 'Super');
        case 'CallExpression':
        case 'OptionalCallExpression':
        case 'NewExpression':
            return lowerCall(lowering, node, target);
        case 'StringLiteral':
        case 'NumericLiteral':
            return lowering.literal(node, node.value);
        case 'NullLiteral':
            return NOTHING;
        case 'BooleanLiteral':
            return { kind: 'flag', value: node.value };
        case 'TemplateLiteral':
            return lowerTemplate(lowering, node);
        case 'BinaryExpression':
            return lowerBinary(lowering, node);
        case 'LogicalExpression':
            return lowerLogical(lowering, node, target);
        case 'ConditionalExpression':
            return lowerConditional(lowering, node, target);
        case 'UnaryExpression': {
            const value = lowering.lower(node.argument);
            if (node.operator === '!' || node.operator === 'typeof') lowering.tests.push(value);
            if (node.operator === 'delete' && value.kind === 'member') lowering.store(value.object, undefined, NOTHING, 'remove');
            return node.operator === '-' ? operation('-', implied(0), value) : UNKNOWN;
        }
        case 'AssignmentExpression':
            return lowerPrototypeMethod(lowering, node) ?? lowerAssignment(lowering, node);
        case 'ObjectExpression':
            return lowerObject(lowering, node, target);
        case 'ArrayExpression': {
            const items = node.elements.map((each) => lowering.lower(each));
            const spans = spansOf(node.elements.map((each) => each ?? node));
            const { label, lifetime } = target;
            return { kind: 'list', items, spans, label, path: lowering.facts.path, isLocal: lifetime === 'call' };
        }
        case 'SpreadElement':
            return { kind: 'spread', list: lowering.lower(node.argument) };
        case 'ArrowFunctionExpression':
        case 'FunctionExpression':
        case 'ObjectMethod':
            return lowerFunction(lowering, node, target);
        case 'FunctionDeclaration':
            return declare(lowering, node.id, lowerFunction(lowering, node, node.id ? NO_TARGET : target));
        case 'ClassExpression':
            return lowerClass(lowering, node, target);
        case 'ClassDeclaration':
            return declare(lowering, node.id, lowerClass(lowering, node, target));
        case 'TSAsExpression':
        case 'TSTypeAssertion': {
            const written = node.typeAnnotation;
            if (written.type === 'TSTypeReference' && keyName(written.typeName) === 'const') {
                return lowering.lower(node.expression, { ...target, frozen: true });
            }
            const [value, type] = [lowering.lower(node.expression, target), lowerType(lowering, written)];
            return type ? { kind: 'cast', value, type } : value;
        }
        case 'TSSatisfiesExpression':
        case 'TSNonNullExpression':
        case 'TSInstantiationExpression':
            return lowering.lower(node.expression, target);
        case 'AwaitExpression':
            return lowering.lower(node.argument, target);
        default:
            lowerStatement(lowering, node);
            return UNKNOWN;
    }
}

/** `reads` is filled with every use of a name or a property. */
export function lowerScript(
    path: string, text: string, file: File, reads?: (Reference | Member)[], declared: NamedTag[] = [],
): ScriptFacts {
    const comments = new Comments(path, text, file.comments ?? [], declared);
    const facts = { ...emptyFacts(path, text), externals: comments.externals(), silences: comments.silences() };
    const lower = (node: Node | null | undefined, target = NO_TARGET): Expr =>
        node ? lowerNode(lowering, node, target) : UNKNOWN;
    const lowering: Lowering = new Lowering(facts, comments, lower, reads);
    for (const statement of file.program.body) lower(statement);
    lowering.scopes.bindAll();
    return facts;
}
