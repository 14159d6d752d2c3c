import type { AssignmentExpression, CallExpression, Class, NewExpression, Node, OptionalCallExpression, Program } from '@babel/types';
import { Scope, SCOPE_TYPES } from './scope';
import { forEachTarget, isCallOf, isMember, keyName, lastName, unwrap } from './syntax';
import type { Vocabulary } from './vocabulary';

export type Candidate = CallExpression | OptionalCallExpression | NewExpression | AssignmentExpression;

/** What one walk over a script finds. Nothing is resolved during it, since a name may be declared or assigned further down. */
export interface Survey {
    top: Scope;
    scopes: Map<Node, Scope>;
    classes: Class[];
    candidates: { node: Candidate; scope: Scope }[];
    /** Variables that are assigned after their declaration. */
    assignedNames: Set<string>;
    /** `object.key` for each assigned property, by the last name of its object. The key is `*` where it is computed. */
    assignedProperties: Set<string>;
}

const NOT_WALKED = new Set(['loc', 'extra', 'typeAnnotation', 'typeParameters', 'returnType', 'superTypeParameters', 'implements']);

export function isAssigned({ assignedProperties }: Survey, object: string | undefined, key: string | undefined): boolean {
    return assignedProperties.has(`${object}.${key}`) || assignedProperties.has(`${object}.*`);
}

export function objectName(node: Node): string | undefined {
    return unwrap(node).type === 'ThisExpression' ? 'this' : lastName(node);
}

export function survey(program: Program, vocabulary: Vocabulary): Survey {
    const top = new Scope(program);
    const found: Survey = {
        top, scopes: new Map(), classes: [], candidates: [], assignedNames: new Set(), assignedProperties: new Set(),
    };

    const noteAssignment = (target: Node): void => {
        if (target.type === 'Identifier') found.assignedNames.add(target.name);
        if (!isMember(target)) return;
        found.assignedProperties.add(`${objectName(target.object)}.${keyName(target.property, target.computed) ?? '*'}`);
    };

    const note = (node: Node, scope: Scope): void => {
        switch (node.type) {
            case 'CallExpression':
            case 'OptionalCallExpression':
            case 'NewExpression': {
                const callee = unwrap(node.callee);
                const name = lastName(callee);
                if (callee.type === 'Identifier' || vocabulary.has(name) || name === 'MsgBinding') {
                    found.candidates.push({ node, scope });
                } else if (isCallOf(node, 'Object', 'assign') && node.arguments.length > 0) {
                    found.assignedProperties.add(`${objectName(node.arguments[0])}.*`);
                }
                return;
            }
            case 'AssignmentExpression':
                if (node.operator === '=' && isMember(node.left) && lastName(node.left) === 'msg') found.candidates.push({ node, scope });
                return forEachTarget(node.left, noteAssignment);
            case 'ForInStatement':
            case 'ForOfStatement':
                return forEachTarget(node.left, noteAssignment);
            case 'UpdateExpression':
                return forEachTarget(node.argument, noteAssignment);
            case 'VariableDeclaration':
                return node.kind === 'var' ? scope.hoist(node) : undefined;
            case 'ClassDeclaration':
            case 'ClassExpression':
                found.classes.push(node);
        }
    };

    const visit = (node: Node, outer: Scope): void => {
        const { type } = node;
        if (type === 'Identifier' || type === 'ThisExpression' || type === 'StringLiteral' || type === 'NumericLiteral') return;
        let scope = outer;
        if (SCOPE_TYPES.has(type)) {
            scope = new Scope(node, outer);
            found.scopes.set(node, scope);
        }
        note(node, scope);
        for (const key in node) {
            const child = node[key as keyof Node] as unknown;
            if (typeof child !== 'object' || child === null || NOT_WALKED.has(key)) continue;
            if (!Array.isArray(child)) visit(child as Node, scope);
            else for (let at = 0; at < child.length; at++) if (child[at]) visit(child[at], scope);
        }
    };

    visit(program, top);
    return found;
}
