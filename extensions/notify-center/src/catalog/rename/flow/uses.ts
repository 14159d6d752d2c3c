/** What the code around an expression does with its value. */
import type {
    BinaryExpression, ForInStatement, ForOfStatement, Function as FunctionNode, Node, ObjectMethod, ObjectProperty,
} from '@babel/types';
import { isMember, keyName, unwrap } from '../../scripts/syntax/nodes';
import { closest, isCall, isClass, isFunction, keyIn, parentOf, textIn, typeOn } from '../code/tree';
import { useAsArgument, useAsCallee } from './calls';
import { eachItem, isIndex, isListed, isOfClass, ITEM, KEY, NAME, PROMISED, RESULT, stepTo, TEXT, type Cargo } from './cargo';
import { keepInMember } from './class-members';
import { throwToCatchers } from './errors';
import type { Flow } from './flow';
import { putInObject, readMember } from './members';
import { exportAs } from './modules';

const EQUALITY = new Set(['===', '!==', '==', '!=']);
/** Every name is a text that is not empty, so these cannot tell one from another. */
const ONLY_TESTS = new Set(['!', 'typeof', 'void', 'delete']);
const DROPS_VALUE = new Set([
    'ExpressionStatement', 'IfStatement', 'WhileStatement', 'DoWhileStatement', 'ForStatement',
    'TSTypeReference', 'TSTypeQuery', 'TSExpressionWithTypeArguments', 'TSPropertySignature', 'TSMethodSignature',
    'TSTypePredicate',
]);

const isText = ([first]: Cargo): boolean => first === undefined || first === TEXT;

function unknownUse(flow: Flow, node: Node, cargo: Cargo): void {
    flow.risk(node, isText(cargo) ? 'is also used here' : 'is in an object that is used as a whole here');
}

function useInOperation(flow: Flow, node: Node, operation: BinaryExpression, cargo: Cargo): void {
    const { operator, left, right } = operation;
    const other = left === node ? right : left;
    if (operator === 'instanceof') return;
    if (operator === '+') return flow.follow(operation, cargo.length === 0 && textIn(other) === '' ? NAME : [TEXT]);
    if (EQUALITY.has(operator) && cargo.length === 0) return void flow.compared.add(left).add(right);
    // `==` makes a text of a list.
    const isByIdentity = operator.length === 3 || other.type === 'NullLiteral' || !isListed(cargo[0] ?? TEXT);
    if (EQUALITY.has(operator) && cargo[0] !== TEXT && isByIdentity) return;
    if (operator !== 'in' || cargo[0] === TEXT) return unknownUse(flow, operation, cargo);
    if (node === left) useAsKey(flow, node, right, cargo);
    else if (cargo[0] === KEY) flow.compared.add(left);
}

function useAsKey(flow: Flow, key: Node, table: Node, cargo: Cargo): void {
    if (cargo.length > 0) return unknownUse(flow, parentOf(key), cargo);
    flow.keepIn(table, [KEY]);
}

function useInProperty(flow: Flow, node: Node, property: ObjectProperty | ObjectMethod, cargo: Cargo): void {
    const object = parentOf(property);
    if (object.type !== 'ObjectExpression') return unknownUse(flow, object, cargo);
    if (property.key === node) {
        // A function or a class that is written here takes the key as its name.
        const value = property.type === 'ObjectMethod' ? property : unwrap(property.value);
        if (isFunction(value) || isClass(value)) putInObject(flow, object, [ITEM, stepTo('name')]);
        return useAsKey(flow, node, object, cargo);
    }
    const key = keyIn(property);
    if (key === '__proto__') return unknownUse(flow, property, cargo);
    const self = { owner: object, isStatic: false };
    const isOfBus = flow.busOwners.has(object) && !isOfClass(cargo);
    if (key !== undefined && isOfBus) keepInMember(flow, self, key, cargo, property);
    else putInObject(flow, object, [stepTo(key), ...cargo]);
}

function useInList(flow: Flow, node: Node, items: (Node | null)[], cargo: Cargo): void {
    const index = items.indexOf(node);
    const isShifted = node.type === 'SpreadElement' || items.slice(0, index).some((each) => each?.type === 'SpreadElement');
    flow.follow(parentOf(node), [stepTo(isShifted ? undefined : index), ...cargo]);
}

function spread(flow: Flow, element: Node, cargo: Cargo): void {
    const parent = parentOf(element);
    if (parent.type === 'ObjectExpression' && !isText(cargo)) {
        return putInObject(flow, parent, cargo[0].of ? [stepTo(cargo[0].key), ...cargo.slice(1)] : cargo);
    }
    const items = isText(cargo) ? [] : eachItem(cargo);
    if (items.length === 0) return unknownUse(flow, element, cargo);
    for (const item of items) {
        if (parent.type === 'ArrayExpression') useInList(flow, element, parent.elements, item);
        else if (isCall(parent)) useAsArgument(flow, parent, element, item, isIndex(cargo[0]) ? Number(cargo[0].key) : undefined);
    }
}

function useAsResult(flow: Flow, fn: FunctionNode | undefined, at: Node, cargo: Cargo): void {
    if (isOfClass(cargo)) return;
    if (!fn || fn.async || fn.generator) return flow.risk(at, 'is returned to callers that cannot be followed');
    flow.noteType(fn.returnType);
    const result = 'kind' in fn && fn.kind === 'get' ? cargo : [RESULT, ...cargo];
    if (fn.type === 'ObjectMethod') return useInProperty(flow, fn.body, fn, result);
    if ('key' in fn) return flow.bind(fn, result);
    const id = 'id' in fn ? fn.id : undefined;
    if (id) flow.bind(id, result);
    if (fn.type !== 'FunctionDeclaration' || !id) flow.follow(fn, result);
}

function loopOver(flow: Flow, loop: ForInStatement | ForOfStatement, cargo: Cargo): void {
    if (isText(cargo)) return unknownUse(flow, loop, cargo);
    const target = loop.left.type === 'VariableDeclaration' ? loop.left.declarations[0].id : loop.left;
    const items = loop.type === 'ForOfStatement' ? eachItem(cargo) : cargo[0] === KEY ? [NAME] : [];
    for (const item of items) flow.bind(target, item);
}

export function use(flow: Flow, node: Node, cargo: Cargo): void {
    const parent = parentOf(node);
    if (DROPS_VALUE.has(parent.type)) return;
    if (unwrap(parent) !== parent) {
        flow.noteType(typeOn(parent));
        return flow.follow(parent, cargo);
    }
    if (isMember(parent) && parent.object === node) return readMember(flow, parent, cargo);
    if (isMember(parent)) return useAsKey(flow, node, parent.object, cargo);
    if (isCall(parent) && parent.callee === node) return useAsCallee(flow, parent, cargo);
    if (isCall(parent)) return useAsArgument(flow, parent, node, cargo, 0);
    switch (parent.type) {
        case 'ConditionalExpression':
            return parent.test === node ? undefined : flow.follow(parent, cargo);
        case 'LogicalExpression':
            return parent.operator === '&&' && parent.left === node ? undefined : flow.follow(parent, cargo);
        case 'SequenceExpression':
            return flow.follow(parent, cargo);
        case 'AwaitExpression':
            return flow.follow(parent, cargo[0] === PROMISED ? cargo.slice(1) : cargo);
        case 'UnaryExpression':
            return ONLY_TESTS.has(parent.operator) ? undefined : unknownUse(flow, parent, cargo);
        case 'BinaryExpression':
            return useInOperation(flow, node, parent, cargo);
        case 'TemplateLiteral': {
            const isAlone = parent.expressions.length === 1 && parent.quasis.every(({ value }) => value.raw === '');
            return flow.follow(parent, isAlone && cargo.length === 0 ? NAME : [TEXT]);
        }
        case 'SwitchStatement':
        case 'SwitchCase': {
            const choice = parent.type === 'SwitchCase' ? parentOf(parent) : parent;
            if (cargo.length > 0 || choice.type !== 'SwitchStatement') return unknownUse(flow, node, cargo);
            for (const each of [choice.discriminant, ...choice.cases.map(({ test }) => test)]) if (each) flow.compared.add(each);
            return;
        }
        case 'VariableDeclarator':
            return flow.bind(parent.id, cargo);
        case 'AssignmentPattern':
            return flow.bind(parent, cargo);
        case 'AssignmentExpression': {
            const keeps = ['=', '??=', '||=', '&&='].includes(parent.operator);
            if (!keeps && parent.operator !== '+=') return unknownUse(flow, parent, cargo);
            const isComponentsName = keyIn(unwrap(parent.left)) === 'msg' && cargo.length === 0 && flow.isSink(node, 0);
            if (!isComponentsName) flow.bind(parent.left, keeps ? cargo : [TEXT]);
            return flow.follow(parent, keeps ? cargo : [TEXT]);
        }
        case 'ObjectProperty':
        case 'ObjectMethod':
            return useInProperty(flow, node, parent, cargo);
        case 'ArrayExpression':
            return useInList(flow, node, parent.elements, cargo);
        case 'SpreadElement':
            return spread(flow, parent, cargo);
        case 'ForOfStatement':
        case 'ForInStatement':
            return loopOver(flow, parent, cargo);
        case 'ThrowStatement':
            return throwToCatchers(flow, cargo);
        case 'ReturnStatement':
            return useAsResult(flow, closest(parent, isFunction), parent, cargo);
        case 'ArrowFunctionExpression':
            return useAsResult(flow, parent, parent, cargo);
        case 'ClassProperty':
        case 'ClassPrivateProperty':
            return parent.value === node ? flow.bind(parent, cargo) : unknownUse(flow, parent, cargo);
        case 'ClassDeclaration':
        case 'ClassExpression':
            // A subclass has its base's static members, and its objects have the fields.
            return parent.id ? flow.bind(parent.id, cargo) : flow.follow(parent, cargo);
        case 'TSEnumMember':
            return flow.bind(parent.id, cargo);
        case 'TSQualifiedName':
            return cargo[0]?.key === parent.right.name ? flow.follow(parent, cargo.slice(1)) : undefined;
        case 'TSImportEqualsDeclaration':
            return flow.bind(parent.id, cargo);
        case 'ExportSpecifier':
            return exportAs(flow, parent, keyName(parent.exported)!, cargo);
        case 'ExportDefaultDeclaration':
            return exportAs(flow, parent, 'default', cargo);
        default:
            return unknownUse(flow, parent, cargo);
    }
}
