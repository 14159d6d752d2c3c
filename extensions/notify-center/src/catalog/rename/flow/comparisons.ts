/**
 * A comparison gives the same answer after the rename only if all that can be on its two sides is known: the texts that are
 * edited, other texts that are written out, and the names of the bus's other messages. A table compares its keys too.
 */
import type { Identifier, Node } from '@babel/types';
import { quoted } from '../../contribution';
import type { Value } from '../../scripts/evaluate/values';
import { unwrap } from '../../scripts/syntax/nodes';
import { callersOf } from '../code/callees';
import { isFunction, keyIn, keyOfNode, methodOf, parametersOf, textIn } from '../code/tree';
import { isGlobal, sourcesOfVariable, variableOf, type Source } from '../code/variables';
import { NAME } from './cargo';
import type { Flow } from './flow';

const NEVER_A_NAME = new Set(['NullLiteral', 'BooleanLiteral', 'UnaryExpression', 'ObjectExpression', 'NewExpression']);
const OPEN_KINDS = new Set<Value['kind']>(['unknown', 'nothing', 'missing', 'external', 'foreign', 'items', 'objects']);

export class Comparisons {
    private readonly checked = new Set<Node>();
    private checksNeighbours = false;

    constructor(private readonly flow: Flow) {}

    /** Says whether there was anything new, which may have given the flow more to follow. */
    checkNew(): boolean {
        const { flow, checked } = this;
        const before = checked.size;
        for (const node of flow.compared) this.check(node);
        if (!this.checksNeighbours) return checked.size > before;
        for (const node of flow.neighbours) this.check(node);
        const lists = flow.lists.splice(0);
        for (const [list, cargo] of lists) flow.keepIn(list, cargo);
        return checked.size > before || lists.length > 0;
    }

    private check(written: Node): void {
        const { flow } = this;
        const node = unwrap(written);
        if (this.checked.has(node)) return;
        this.checked.add(node);
        const text = node.type === 'NumericLiteral' ? String(node.value) : textIn(node);
        if (text !== undefined) return this.checkText(node, text, node);
        if (NEVER_A_NAME.has(node.type) || isFunction(node) || (node.type === 'Identifier' && node.name === 'undefined')) return;
        if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].forEach((each) => this.check(each));
        if (node.type === 'LogicalExpression') return [node.left, node.right].forEach((each) => this.check(each));
        const values = flow.code.valuesOf(node);
        if (!values.some(({ kind }) => OPEN_KINDS.has(kind))) return values.forEach((value) => this.checkValue(node, value));
        if (node.type === 'Identifier') return this.checkVariable(node);
        const converted = conversionOf(node);
        return converted ? this.check(converted) : this.checkHeld(node);
    }

    private checkText(at: Node, text: string, literal: Node | undefined): void {
        const { flow } = this;
        if (text === flow.to) return flow.risk(at, `is compared with ${quoted(text)}, which it would then equal`);
        if (text !== flow.from || (literal && flow.texts.has(literal))) return;
        // Where another bus has the name too, the text may be there for that one.
        if (literal && !flow.calls.isOnOtherBus) flow.edit(literal);
        else flow.risk(at, 'is compared with a text that stays');
    }

    private checkValue(at: Node, value: Value): void {
        if (value.kind !== 'name') return;
        const isEditable = value.spelt === 'whole' && String(value.value) === this.flow.from;
        const [origin] = value.origins;
        this.checkText(at, String(value.value), isEditable ? this.flow.code.literalAt(origin) : undefined);
    }

    /** What is read from an object or a list that has the name in it can only be what is put there. */
    private checkHeld(node: Node): void {
        const { flow } = this;
        if (!flow.reachesAtAll(node)) return flow.risk(node, 'is compared with a value that is only known at run time');
        this.checksNeighbours = true;
    }

    private checkVariable(id: Identifier): void {
        const sources = sourcesOfVariable(variableOf(id));
        if (sources.length === 0) this.checkHeld(id);
        for (const source of sources) this.checkSource(id, source);
    }

    private checkSource(id: Identifier, source: Source): void {
        if (source.kind === 'value' && source.keys.length === 0) return this.check(source.from);
        if (source.kind !== 'parameter') return this.checkHeld(id);
        const { flow } = this;
        const { fn, parameter, isWhole } = source;
        const index = parametersOf(fn as { params: Node[] }).indexOf(parameter);
        // The catalog lists each call of a verb or a wrapper whose name it cannot work out.
        const key = keyOfNode(fn);
        if (flow.calls.verbs.get(key)?.nameAt === index || (flow.calls.wrappers.has(key) && flow.reaches(id, NAME))) return;
        const { calls, isHandedOver } = callersOf(flow.code, fn);
        if (!isWhole || flow.calledBack.has(fn)) this.checkHeld(id);
        else if (isHandedOver) flow.risk(id, 'is compared with a value that is only known at run time');
        for (const { arguments: args } of isWhole ? calls : []) {
            const given = args.find((each, at) => at === index || each.type === 'SpreadElement');
            if (given) this.check(given.type === 'SpreadElement' ? given.argument : given);
        }
    }
}

/** The `x` of `String(x)`, `x.toString()`, `'' + x` and a template that has only `x` in it. */
function conversionOf(node: Node): Node | undefined {
    if (node.type === 'BinaryExpression' && node.operator === '+') {
        return textIn(node.left) === '' ? node.right : textIn(node.right) === '' ? node.left : undefined;
    }
    if (node.type === 'TemplateLiteral') return node.quasis.every(({ value }) => !value.raw) ? node.expressions[0] : undefined;
    if (node.type !== 'CallExpression') return undefined;
    const method = methodOf(node);
    if (method) return keyIn(method) === 'toString' ? method.object : undefined;
    return isGlobal(node.callee, 'String') ? node.arguments[0] : undefined;
}
