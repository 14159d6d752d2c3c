/** Where the name goes once a variable, a pattern or a property is given it. */
import type { Identifier, Node, ObjectPattern } from '@babel/types';
import { isMember, keyName, unwrap } from '../../scripts/syntax/nodes';
import { keyIn, parentOf, scriptOf, selfAt, typeOn } from '../code/tree';
import { isGlobal, isTarget, patternAround, variableOf } from '../code/variables';
import { atKey, eachItem, isIndex, isOfClass, ITEM, KEY, stepTo, TEXT, type Cargo } from './cargo';
import { keepInMember } from './class-members';
import type { Flow } from './flow';
import { meetKey } from './members';
import { exportAs, makeGlobal } from './modules';

/** An export, an enum or a namespace shows a variable to other code, and so does a script that is no module. */
function publish(flow: Flow, id: Identifier, cargo: Cargo): void {
    const declarator = parentOf(patternAround(id));
    const statement = declarator.type === 'VariableDeclarator' ? parentOf(declarator) : declarator;
    const parent = parentOf(statement);
    if (parent.type === 'TSEnumDeclaration' || parent.type === 'TSModuleDeclaration') {
        return flow.bind(parent.id, [stepTo(id.name), ...cargo]);
    }
    const isParameter = 'params' in statement && !('id' in statement && statement.id === id);
    if (isParameter) return;
    if (parent.type === 'ExportDefaultDeclaration') return exportAs(flow, parent, 'default', cargo);
    const isExported = parent.type === 'ExportNamedDeclaration' || ('isExport' in statement && statement.isExport);
    if (isExported) return exportAs(flow, statement, id.name, cargo);
    if (parent.type === 'Program' && scriptOf(id).root.sourceType === 'script') makeGlobal(flow, id.name, cargo);
}

function bindVariable(flow: Flow, id: Identifier, cargo: Cargo): void {
    if (isGlobal(id)) return makeGlobal(flow, id.name, cargo);
    const variable = variableOf(id);
    flow.once(variable, 'variable', cargo, () => {
        const evaluated = scriptOf(id).named('eval').find((word) => isGlobal(word));
        if (evaluated) flow.risk(parentOf(evaluated), 'may be read by code that is made at run time');
        for (const each of variable.uses) if (!isTarget(each)) flow.follow(each, cargo);
        for (const each of variable.declarations) {
            const parent = parentOf(each);
            flow.noteType(typeOn(each));
            publish(flow, each, cargo);
            if (parent.type === 'ClassExpression') flow.follow(parent, cargo);
            if (patternAround(each).type === 'TSParameterProperty') keepInMember(flow, selfAt(each), each.name, cargo, each);
        }
    });
}

function bindProperties(flow: Flow, { properties }: ObjectPattern, cargo: Cargo): void {
    for (const property of properties) {
        if (property.type === 'RestElement') {
            flow.bind(property.argument, cargo);
            continue;
        }
        if (cargo[0] === KEY) meetKey(flow, property, property.key);
        const part = atKey(cargo, keyIn(property));
        if (part) flow.bind(property.value, part);
    }
}

function bindItems(flow: Flow, targets: (Node | null)[], cargo: Cargo): void {
    for (const item of eachItem(cargo)) {
        targets.forEach((target, index) => {
            if (target?.type === 'RestElement') flow.bind(target.argument, [ITEM, ...item]);
            else if (target && (!isIndex(cargo[0]) || cargo[0].key === String(index))) flow.bind(target, item);
        });
    }
}

export function bind(flow: Flow, written: Node, cargo: Cargo): void {
    const target = unwrap(written);
    flow.noteType(typeOn(target));
    if (isMember(target)) return isOfClass(cargo) ? undefined : flow.keepIn(target.object, [stepTo(keyIn(target)), ...cargo]);
    if (parentOf(target).type === 'ClassBody') {
        const key = keyIn(target);
        if (isOfClass(cargo)) return;
        if (key === undefined) return flow.risk(target, 'is kept under a computed key');
        return keepInMember(flow, selfAt(target), key, cargo, target);
    }
    const isWhole = cargo.length > 0 && cargo[0] !== TEXT;
    if (target.type === 'Identifier') return bindVariable(flow, target, cargo);
    if (target.type === 'AssignmentPattern') return flow.bind(target.left, cargo);
    if (target.type === 'TSParameterProperty') return flow.bind(target.parameter, cargo);
    if (target.type === 'RestElement') return flow.bind(target.argument, cargo);
    if (target.type === 'ObjectPattern' && isWhole) return bindProperties(flow, target, cargo);
    if (target.type === 'ArrayPattern' && isWhole) return bindItems(flow, target.elements, cargo);
    const holder = parentOf(parentOf(target));
    if (holder.type === 'TSEnumDeclaration') return flow.bind(holder.id, [stepTo(keyName(target)), ...cargo]);
    flow.risk(target, 'is taken apart here');
}
