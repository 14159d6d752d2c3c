/** A script's whole syntax tree, which can be walked upwards too. The catalog's facts leave out what reaches no bus. */
import type { Class, Function as FunctionNode, Node, ObjectExpression, Program } from '@babel/types';
import { MultiMap } from '../../multi-map';
import { isMember, keyName, lineOf, unwrap, type CallNode, type MemberNode } from '../../scripts/syntax/nodes';
import type { Place } from '../../types';
import { keyOf } from '../types';

const PARENT = Symbol('parent');
type Linked = Node & { [PARENT]?: Node };

const FUNCTIONS = new Set([
    'FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression', 'ObjectMethod', 'ClassMethod', 'ClassPrivateMethod',
]);
const EXCERPT_LENGTH = 80;

const scripts = new WeakMap<Node, Script>();

export function childrenOf(node: Node): Node[] {
    const children: Node[] = [];
    for (const part of Object.values(node)) {
        if (Array.isArray(part)) for (const each of part) children.push(each);
        else if (part?.type) children.push(part);
    }
    return children.filter(Boolean);
}

export function descendantsOf(root: Node): Node[] {
    const all = [root];
    for (const node of all) for (const child of childrenOf(node)) all.push(child);
    return all;
}

/** The value of a text in quotes, or of a template with nothing put into it. */
export function textIn(node: Node): string | undefined {
    if (node.type === 'StringLiteral') return node.value;
    return node.type === 'TemplateLiteral' && node.expressions.length === 0 ? node.quasis[0].value.cooked : undefined;
}

export class Script {
    private readonly byWord = new MultiMap<string, Node>();

    constructor(readonly path: string, readonly text: string, readonly root: Program) {
        scripts.set(root, this);
        const open: Node[] = [root];
        for (let node = open.pop(); node; node = open.pop()) {
            const word = node.type === 'Identifier' ? node.name : textIn(node)?.trim();
            if (word !== undefined) this.byWord.add(word, node);
            for (const child of childrenOf(node)) {
                (child as Linked)[PARENT] = node;
                open.push(child);
            }
        }
    }

    /** The identifiers and texts that are this word. */
    named(word: string): Node[] {
        return [...this.byWord.get(word)];
    }

    /** The nodes that hold this offset, the innermost first. */
    around(offset: number): Node[] {
        const holds = ({ start, end }: Node): boolean => start! <= offset && offset < end!;
        const nodes: Node[] = [this.root];
        for (const node of nodes) nodes.push(...childrenOf(node).filter(holds));
        return nodes.reverse();
    }
}

export const parentOf = (node: Node): Node => (node as Linked)[PARENT]!;

export function closest<Found extends Node>(from: Node, test: (node: Node) => node is Found): Found | undefined;
export function closest(from: Node, test: (node: Node) => boolean): Node | undefined;
export function closest(from: Node, test: (node: Node) => boolean): Node | undefined {
    let node: Node | undefined = parentOf(from);
    while (node && !test(node)) node = parentOf(node);
    return node;
}

export const scriptOf = (node: Node): Script => scripts.get(node) ?? scripts.get(closest(node, (each) => scripts.has(each))!)!;
export const placeOfNode = (node: Node): Place => ({ path: scriptOf(node).path, line: lineOf(node) });
export const keyOfNode = (node: Node): string => keyOf({ path: scriptOf(node).path, start: node.start! });

export function excerptOf(node: Node): string {
    const text = scriptOf(node).text.slice(node.start!, node.end!).replace(/\s+/g, ' ');
    return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}...` : text;
}

export const isFunction = (node: Node): node is FunctionNode => FUNCTIONS.has(node.type);
export const isClass = (node: Node): node is Class => node.type === 'ClassDeclaration' || node.type === 'ClassExpression';

export const isThis = (node: Node): boolean => ['ThisExpression', 'Super'].includes(unwrap(node).type);

export function isCall(node: Node): node is CallNode {
    return node.type === 'CallExpression' || node.type === 'OptionalCallExpression' || node.type === 'NewExpression';
}

export const typeOn = (node: Node): Node | undefined => (node as { typeAnnotation?: Node }).typeAnnotation;

/** The node with the casts around it. */
export function wrapped(node: Node): Node {
    const parent = parentOf(node);
    return unwrap(parent) !== parent && 'expression' in parent && parent.expression === node ? wrapped(parent) : node;
}

/** The call that calls this node, if one does. */
export function callOf(node: Node): CallNode | undefined {
    const callee = wrapped(node);
    const parent = parentOf(callee);
    return isCall(parent) && parent.callee === callee ? parent : undefined;
}

/** Undefined where it must be worked out. */
export function keyIn(node: Node): string | undefined {
    if (isMember(node)) return keyName(node.property, node.computed);
    return 'key' in node ? keyName(node.key, 'computed' in node && Boolean(node.computed)) : undefined;
}

/** The member access, property or method that has this word as its key. */
export function keyedBy(word: Node): Node | undefined {
    const key = parentOf(word).type === 'PrivateName' ? parentOf(word) : word;
    const parent = parentOf(key);
    const isKey = isMember(parent) ? parent.property === key : 'key' in parent && parent.key === key;
    return isKey && keyIn(parent) !== undefined ? parent : undefined;
}

/** For `receiver.method(...)`. */
export function methodOf(call: CallNode): MemberNode | undefined {
    const callee = unwrap(call.callee);
    return isMember(callee) ? callee : undefined;
}

/** TypeScript's `this` parameter takes no argument. */
export const parametersOf = (fn: { params: Node[] }): Node[] => fn.params.filter((each) => keyName(each) !== 'this');

export function returnsOf(fn: FunctionNode): Node[] {
    if (fn.body.type !== 'BlockStatement') return [fn.body];
    return descendantsOf(fn.body)
        .flatMap((node) => (node.type === 'ReturnStatement' && closest(node, isFunction) === fn && node.argument) || []);
}

/** What `this` stands for. A plain function could be a method of anything, so there the whole script is the owner. */
export interface Self {
    owner: Class | ObjectExpression | Program;
    isStatic: boolean;
}

export function bindsThis(node: Node): boolean {
    return (isFunction(node) && node.type !== 'ArrowFunctionExpression') || parentOf(node)?.type === 'ClassBody';
}

export function selfAt(node: Node): Self {
    const holder = bindsThis(node) ? node : closest(node, bindsThis);
    const member = holder && parentOf(holder).type === 'ObjectProperty' ? parentOf(holder) : holder;
    const parent = member && parentOf(member);
    if (parent?.type === 'ObjectExpression') return { owner: parent, isStatic: false };
    if (parent?.type !== 'ClassBody') return { owner: scriptOf(node).root, isStatic: false };
    const isStatic = member!.type === 'StaticBlock' || ('static' in member! && Boolean(member.static));
    return { owner: parentOf(parent) as Class, isStatic };
}

export function usesOfThis({ owner, isStatic }: Self): Node[] {
    return descendantsOf(owner).filter((node) => {
        const self = node.type === 'ThisExpression' ? selfAt(node) : undefined;
        return self?.owner === owner && self.isStatic === isStatic;
    });
}
