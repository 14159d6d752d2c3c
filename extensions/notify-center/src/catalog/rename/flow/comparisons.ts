/**
 * A comparison gives the same answer after the rename only if all that can be on its two sides is known: the texts that are
 * edited, other texts that are written out, and the names of the bus's other messages. A table compares its keys too.
 */
import type { Identifier, Node } from '@babel/types';
import { quoted } from '../../contribution';
import type { Value } from '../../scripts/evaluate/values';
import type { Constant } from '../../scripts/facts';
import { isMember, unwrap } from '../../scripts/syntax/nodes';
import { isCall, isFunction, keyIn, keyOfNode, methodOf, parametersOf, parentOf, selfAt, textIn } from '../code/tree';
import { isGlobal, sourcesOfVariable, variableOf, type Source } from '../code/variables';
import { ITEM, NAME, stepTo, type Cargo } from './cargo';
import type { Flow } from './flow';
import { keepInSources } from './members';
import { traceCall, traceParameter } from './origins';

const NEVER_A_NAME = new Set(['NullLiteral', 'BooleanLiteral', 'UnaryExpression', 'ObjectExpression', 'NewExpression']);
const OPEN_KINDS = new Set<Value['kind']>(['unknown', 'nothing', 'missing', 'external', 'foreign', 'items', 'objects']);
const UNKNOWN_VALUE = 'is compared with a value that is only known at run time';

export class Comparisons {
    private readonly checked = new Set<Node>();

    constructor(private readonly flow: Flow) {}

    /** Says whether there was anything new, which may have given the flow more to follow. */
    checkNew(): boolean {
        const { flow, checked } = this;
        const before = checked.size;
        for (const node of flow.compared) this.check(node);
        for (const node of flow.comparesNeighbours ? flow.neighbours : []) this.check(node);
        return checked.size > before;
    }

    checkConstant(constant: Constant): void {
        const assigned = this.flow.code.hiddenAssignmentTo(constant);
        if (assigned) this.flow.risk(parentOf(assigned), `may be given to ${constant.label} at run time`);
    }

    private check(written: Node): void {
        const { flow } = this;
        const node = unwrap(written);
        if (this.checked.has(node)) return;
        this.checked.add(node);
        if (node.type === 'SpreadElement') return flow.keepIn(node.argument, [ITEM]);
        const text = node.type === 'NumericLiteral' ? String(node.value) : textIn(node);
        if (text !== undefined) return this.checkText(node, text, node);
        if (NEVER_A_NAME.has(node.type) || isFunction(node) || (node.type === 'Identifier' && node.name === 'undefined')) return;
        if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].forEach((each) => this.check(each));
        if (node.type === 'LogicalExpression') return [node.left, node.right].forEach((each) => this.check(each));
        const values = flow.code.valuesOf(node);
        if (!values.some(({ kind }) => OPEN_KINDS.has(kind))) return values.forEach((value) => this.checkValue(node, value));
        if (node.type === 'Identifier') return this.checkVariable(node);
        const converted = conversionOf(node);
        if (converted) return this.check(converted);
        if (!this.isHeld(node)) return;
        if (isMember(node)) flow.keepIn(node.object, [stepTo(keyIn(node))]);
        else if (isCall(node)) traceCall(flow, node, NAME);
        else if (node.type === 'AssignmentExpression') this.check(node.right);
        else flow.risk(node, UNKNOWN_VALUE);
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
        value.via.forEach((constant) => this.checkConstant(constant));
        const isEditable = value.spelt === 'whole' && String(value.value) === this.flow.from;
        const [origin] = value.origins;
        this.checkText(at, String(value.value), isEditable ? this.flow.code.literalAt(origin) : undefined);
    }

    /** What is read from a place where the name is kept can only be what is put there. Anything else is a risk. */
    private isHeld(node: Node): boolean {
        // A bus's own list may have only other names in it.
        const isHeld = this.flow.reaches(node, NAME) || this.flow.busOwners.has(selfAt(node).owner);
        if (isHeld) this.flow.comparesNeighbours = true;
        else this.flow.risk(node, UNKNOWN_VALUE);
        return isHeld;
    }

    private checkVariable(id: Identifier): void {
        const sources = sourcesOfVariable(variableOf(id));
        if (isGlobal(id)) this.flow.risk(id, UNKNOWN_VALUE);
        for (const source of sources) this.checkSource(id, source);
    }

    private checkSource(id: Identifier, source: Source): void {
        const { flow } = this;
        if (source.kind === 'other') {
            // The keys of a `for in` are each compared where they are used.
            if (parentOf(source.at).type !== 'ForInStatement' || !flow.reaches(id, NAME)) flow.risk(id, UNKNOWN_VALUE);
        } else if (source.kind === 'parameter') {
            this.checkParameter(source.fn, source.parameter, source.keys.map(stepTo));
        } else if (source.keys.length === 0) {
            this.check(source.from);
        } else if (this.isHeld(id)) {
            keepInSources(flow, [source], NAME);
        }
    }

    private checkParameter(fn: Node, parameter: Node, cargo: Cargo): void {
        const { flow } = this;
        const index = parametersOf(fn as { params: Node[] }).indexOf(parameter);
        // The catalog lists each call of a verb or a wrapper whose name it cannot work out.
        if (flow.calls.takesNameAt(keyOfNode(fn), index)) return;
        flow.comparesNeighbours = true;
        traceParameter(flow, fn, parameter, cargo);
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
