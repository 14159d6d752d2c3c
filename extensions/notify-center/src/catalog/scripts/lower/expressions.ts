import type { AssignmentExpression, BinaryExpression, Identifier, Node, ObjectExpression, TemplateLiteral } from '@babel/types';
import { NOTHING, UNKNOWN, type Expr, type Member, type RecordExpr } from '../facts';
import { isMember, keyName, lastName, unwrap, type MemberNode } from '../syntax/nodes';
import { moduleWord } from '../words';
import { addCall } from './calls';
import { isFunction, lowerFunction } from './functions';
import type { Lowering, Target } from './lowering';
import { destructure } from './patterns';

const COMPARISONS = new Set(['===', '==', '!==', '!=']);
const DESTRUCTION_WORDS = new Set(['isValid', 'NODE_DESTROYED', 'onDestroy', '_onPreDestroy']);
const KEEPING_ASSIGNMENTS = new Set(['=', '??=', '||=']);

export function operation(operator: string, left: Expr, right: Expr): Expr {
    return { kind: 'operation', operator, left, right };
}

export function lowerIdentifier(lowering: Lowering, { name, start }: Identifier): Expr {
    const { within } = lowering.at;
    if (name === 'undefined') return NOTHING;
    if (name === 'arguments' && within) return { kind: 'parameter', of: within, index: 0, isRest: true, name };
    if (DESTRUCTION_WORDS.has(name)) lowering.facts.watchesDestruction = true;
    const reference = lowering.scopes.refer(name, start!);
    lowering.reads?.push(reference);
    return reference;
}

export function lowerThis(lowering: Lowering, isSuper: boolean): Expr {
    const { self, within } = lowering.at;
    for (let each = within; each; each = each.isArrow ? each.outer : undefined) each.usesThis = true;
    return self ? { kind: 'this', owner: self.owner, isStatic: self.isStatic, isSuper } : UNKNOWN;
}

export function lowerMember(lowering: Lowering, node: MemberNode): Member {
    const object = lowering.lower(node.object);
    const key = keyName(node.property, node.computed) ?? lowering.lower(node.property);
    const member: Member = { kind: 'member', object, key, path: lowering.facts.path, start: node.property.start! };
    if (node.optional) member.isOptional = true;
    if (typeof key !== 'string') lowering.lookups.push({ table: object, key, isComparison: false });
    else if (DESTRUCTION_WORDS.has(key)) lowering.facts.watchesDestruction = true;
    lowering.reads?.push(member);
    return member;
}

export function noteComparison(lowering: Lowering, left: Expr, right: Expr): void {
    lowering.lookups.push({ table: left, key: right, isComparison: true }, { table: right, key: left, isComparison: true });
}

export function lowerBinary(lowering: Lowering, { operator, left, right }: BinaryExpression): Expr {
    const sides = [lowering.lower(left), lowering.lower(right)] as const;
    if (!COMPARISONS.has(operator)) return operation(operator, ...sides);
    noteComparison(lowering, ...sides);
    return UNKNOWN;
}

export function lowerTemplate(lowering: Lowering, node: TemplateLiteral): Expr {
    const texts = node.quasis.map((each) => ({ ...lowering.literal(each, each.value.cooked ?? ''), isPart: true }));
    if (node.expressions.length === 0) return lowering.literal(node, texts[0].value);
    return node.expressions.reduce<Expr>(
        (head, part, at) => operation('+', operation('+', head, lowering.lower(part)), texts[at + 1]),
        texts[0],
    );
}

export function lowerObject(lowering: Lowering, node: ObjectExpression, target: Target): RecordExpr {
    const { label, lifetime, frozen = false } = target;
    const result = lowering.record(node, label ?? '', frozen);
    result.isLocal = lifetime === undefined || lifetime === 'call';
    for (const property of node.properties) {
        const key = property.type === 'SpreadElement' ? undefined : keyName(property.key, property.computed);
        const init = property.type === 'ObjectProperty' ? property.value : property;
        if (key === undefined) {
            // What comes later hides what came before.
            const spread = property.type === 'SpreadElement' ? lowering.lower(property.argument) : UNKNOWN;
            if (property.type !== 'SpreadElement') [property.key, init].forEach((each) => lowering.lower(each));
            result.rest = [spread, { ...result }];
            result.members = new Map();
            continue;
        }
        const isConstant = label !== undefined && lifetime !== 'call';
        const description = isConstant ? lowering.comments.describe(property) : {};
        description.external ||= target.external;
        const inner: Target = {
            label: label === undefined ? key : `${label}.${key}`,
            lifetime,
            frozen,
            external: description.external,
        };
        const value = isFunction(init)
            ? lowerFunction(lowering, init, inner, { owner: result, isStatic: true })
            : lowering.lower(init, label === undefined ? { ...inner, lifetime: 'call' } : inner);
        result.members.set(key, isConstant ? lowering.constant(property, inner.label!, description, value) : value);
        lowering.publish(key, value);
    }
    return result;
}

/** `exports.name = ...` and `module.exports = ...`, whose value is known as the default export. */
function exportedAs(lowering: Lowering, node: Node): string | undefined {
    if (lowering.at.within || !isMember(node) || !lowering.facts.path.endsWith('.js')) return undefined;
    const [holder, key] = [lastName(node.object), lastName(node)];
    return holder === 'module' && key === 'exports' ? 'default' : holder === 'exports' ? key : undefined;
}

function targetOf(lowering: Lowering, node: Node): Target {
    const { self, owner } = lowering.at;
    const key = lastName(node);
    if (key === undefined) return {};
    if (!isMember(node)) return { label: owner ? `${owner}.${key}` : key, lifetime: 'call' };
    const isOwn = unwrap(node.object).type === 'ThisExpression';
    const holder = isOwn ? self?.owner.label : lastName(node.object);
    return { label: holder ? `${holder}.${key}` : key, lifetime: isOwn && !self?.isStatic ? 'object' : 'program' };
}

/** Returns the variable or property that is assigned. */
export function assign(lowering: Lowering, pattern: Node, value: Expr): Expr {
    let assigned: Expr = UNKNOWN;
    destructure(lowering, pattern, value, (node, part) => {
        if (node.type === 'Identifier') assigned = lowering.scopes.refer(node.name, node.start!, part);
        if (!isMember(node)) return;
        assigned = lowerMember(lowering, node);
        const { object, key } = assigned;
        lowering.store(object, key, part, 'assign');
        if (typeof key === 'string') lowering.publish(key, part);
    });
    return assigned;
}

export function lowerAssignment(lowering: Lowering, node: AssignmentExpression): Expr {
    const left = unwrap(node.left);
    const exported = exportedAs(lowering, left);
    if (exported !== undefined) {
        const label = exported === 'default' ? moduleWord(lowering.facts.path) : exported;
        const value = lowering.lower(node.right, { label, lifetime: 'program' });
        const whole = lowering.facts.exports.get('default');
        (whole?.kind === 'record' && exported !== 'default' ? whole.members : lowering.facts.exports).set(exported, value);
        lowering.publish(label, value);
        return value;
    }
    const right = lowering.lower(node.right, targetOf(lowering, left));
    const value = KEEPING_ASSIGNMENTS.has(node.operator) ? right : UNKNOWN;
    const assigned = assign(lowering, left, value);
    const key = assigned.kind === 'member' ? assigned.key : '';
    if (assigned.kind === 'member' && key === 'msg') addCall(lowering, 'msg', node, assigned.object, [value], [node.right]);
    // What is added to `(table[name] = [])` is added to the table.
    return node.operator === '=' && typeof key === 'string' ? value : { kind: 'choice', options: [value, assigned] };
}
