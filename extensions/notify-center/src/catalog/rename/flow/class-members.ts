/** The engine makes components and hands them round unseen, so a member of a class is found by its key and not by its object. */
import type { Class, FunctionDeclaration, Node, TSParameterProperty } from '@babel/types';
import { isVague, type Value } from '../../scripts/evaluate/values';
import { isMember, lineOf, unwrap } from '../../scripts/syntax/nodes';
import {
    closest, isClass, isFunction, isThis, keyedBy, parentOf, returnsOf, scriptOf, selfAt, typeOn, usesOfThis, type Self,
} from '../code/tree';
import { isTarget, patternAround, sourcesOf } from '../code/variables';
import { KEY, MADE, RESULT, stepTo, SUBSCRIBED, type Cargo } from './cargo';
import type { Flow } from './flow';
import { access } from './members';

class MemberSearch {
    /** A private member is not looked for on objects of which nothing is known. */
    isHidden = false;

    constructor(private readonly flow: Flow, private readonly self: Self) {}

    mayTakeApart(pattern: Node): boolean {
        return sourcesOf(pattern).some((source) =>
            (source.kind === 'value' && source.keys.length === 0 ? this.mayHaveIt(source.from) : !this.isHidden));
    }

    isOwn({ owner, isStatic }: Self): boolean {
        const own = this.self.owner;
        if (isStatic !== this.self.isStatic) return false;
        return owner === own || (isClass(owner) && isClass(own) && this.flow.code.areRelated(owner, own));
    }

    mayHaveIt(object: Node): boolean {
        const node = unwrap(object);
        if (!isThis(node)) return this.flow.code.valuesOf(node).some((each) => this.mayBe(each, node));
        const self = selfAt(node);
        return this.isOwn(self) || (self.owner.type === 'Program' && !this.isHidden);
    }

    private mayBe(value: Value, at: Node): boolean {
        const { owner } = this.self;
        const type = value.kind === 'object' ? value.of : value;
        if (type.kind === 'literal-object') {
            const { path, line } = type.record;
            return !isClass(owner) && path === scriptOf(owner).path && line === lineOf(owner);
        }
        if (type.kind === 'class') {
            const found = this.flow.code.classOf(type) ?? this.flow.code.script(type.path).root;
            return this.isOwn({ owner: found, isStatic: value === type });
        }
        const isEnginesObject = type.kind === 'external' || (type !== value && type.kind === 'engine');
        const isUnknown = isVague(type) || type.kind === 'interface' || isEnginesObject;
        return isUnknown && (!this.isHidden || (isClass(owner) && selfAt(at).owner === owner));
    }
}

const nameOfParameter = ({ parameter }: TSParameterProperty): Node =>
    (parameter.type === 'AssignmentPattern' ? parameter.left : parameter);

function declare(flow: Flow, member: Node, cargo: Cargo): void {
    if (member.type === 'TSParameterProperty') return flow.keepIn(nameOfParameter(member), cargo);
    flow.noteType(typeOn(member));
    const isData = !isFunction(member) && cargo[0] !== RESULT;
    const isDecorated = 'decorators' in member && Boolean(member.decorators?.length);
    if (isData && isDecorated) flow.risk(member, 'is kept in a field that has a decorator');
    if (isData && 'value' in member && member.value) flow.keepIn(member.value as Node, cargo);
    if (!isFunction(member) || !('kind' in member)) return;
    if (member.kind === 'get') for (const result of returnsOf(member)) flow.keepIn(result, cargo);
    if (member.kind === 'set') flow.bind(member.params[0], cargo);
}

/** The functions that use `this` and are no methods. */
function oldStyleClassesOf(self: Self): FunctionDeclaration[] {
    const functions = usesOfThis(self).map((each) => closest(each, isFunction));
    return functions.flatMap((fn) => (fn?.type === 'FunctionDeclaration' ? fn : []));
}

function followClass(flow: Flow, type: Class | FunctionDeclaration, cargo: Cargo): void {
    if (type.id) flow.bind(type.id, cargo);
    else flow.follow(type, cargo);
}

/** Follows what `new` makes of a class and of its relatives, and `this` in them. */
export function followObjectsOf(flow: Flow, type: Class, cargo: Cargo): void {
    flow.once(type, 'objects', cargo, () => {
        followClass(flow, type, [MADE, ...cargo]);
        for (const owner of flow.code.familyOf(type)) {
            for (const each of usesOfThis({ owner, isStatic: false })) flow.follow(each, cargo);
            for (const each of usesOfThis({ owner, isStatic: true })) flow.follow(each, [MADE, ...cargo]);
        }
    });
}

const isPrivate = (member: Node): boolean => member.type.startsWith('ClassPrivate')
    || ('accessibility' in member && (member.accessibility === 'private' || member.accessibility === 'protected'));

/** Each gives the member a value. */
function declarationsOf(flow: Flow, search: MemberSearch, key: string): Node[] {
    return flow.code.uncalled(key).flatMap((word) => {
        const member = keyedBy(word) ?? patternAround(word);
        const parent = parentOf(member);
        if (parent.type === 'ObjectExpression') return search.isOwn({ owner: parent, isStatic: false }) ? member : [];
        const isInClass = parent.type === 'ClassBody' || member.type === 'TSParameterProperty';
        return isInClass && search.isOwn(selfAt(member)) ? member : [];
    });
}

/** Gives the members that are assigned to. */
function followAccesses(flow: Flow, search: MemberSearch, key: string, cargo: Cargo): Node[] {
    const words = cargo[0] === RESULT ? flow.code.named(key) : flow.code.uncalled(key);
    const keyed = words.flatMap((word) => keyedBy(word) ?? []);
    const members = keyed.filter(isMember).filter(({ object }) => search.mayHaveIt(object));
    for (const member of members) access(flow, member, cargo);
    // Such data may come with the old name in it.
    const outsiders = cargo.length === 0 ? members.filter(({ object }) => flow.code.mayBeOutsideData(object)) : [];
    for (const { object } of outsiders) flow.keepIn(object, [stepTo(key)]);
    for (const property of keyed) {
        const pattern = parentOf(property);
        if (property.type === 'ObjectProperty' && pattern.type === 'ObjectPattern' && search.mayTakeApart(pattern)) {
            flow.bind(property.value, cargo);
        }
    }
    return members.filter(isTarget);
}

/** The engine sees what is put in its own members, and the inspector fills those that no script does. */
function checkIsProjects(flow: Flow, { owner }: Self, declared: Node[], assigned: Node[], cargo: Cargo, at: Node): void {
    const isInherited = declared.length === 0 && isClass(owner) && flow.code.ancestryOf(owner).root !== undefined;
    const isFilled = assigned.length > 0 || declared.some((each) => !('value' in each) || each.value);
    if (isInherited) flow.risk(at, 'is kept in a member that the project does not declare');
    else if (!isFilled) flow.risk(at, `is ${cargo[0] === KEY ? 'a key of' : 'kept in'} something that comes from elsewhere`);
}

function searchFor(flow: Flow, self: Self, key: string, cargo: Cargo, at: Node): void {
    const { owner, isStatic } = self;
    const isOfBus = flow.busOwners.has(owner) && (cargo.length > 0 || !isClass(owner));
    const search = new MemberSearch(flow, self);
    const declared = declarationsOf(flow, search, key);
    search.isHidden = declared.some(isPrivate);
    const isSavedWithObject = !isStatic && !(declared.length > 0 && declared.every(isFunction));
    // A game's objects nearly all lead to each other, so going further would only find the whole game.
    if (isSavedWithObject && cargo.some(({ of }) => of === 'object')) return flow.risk(at, 'is in an object that is kept here');
    for (const each of declared) declare(flow, each, cargo);
    checkIsProjects(flow, self, declared, followAccesses(flow, search, key, cargo), cargo, at);
    // A subscription and its bus lead to each other, so nothing that holds one can be saved or sent.
    if (cargo.includes(SUBSCRIBED)) return;
    const whole: Cargo = [{ key, of: !isSavedWithObject ? 'class' : isOfBus ? 'bus' : 'object' }, ...cargo];
    if (isClass(owner) && !isStatic) return followObjectsOf(flow, owner, whole);
    if (!isClass(owner) && !isOfBus) return flow.risk(at, 'is kept in an object that cannot be followed');
    for (const each of usesOfThis(self)) flow.follow(each, whole);
    if (isClass(owner)) followClass(flow, owner, whole);
    else if (owner.type === 'ObjectExpression') flow.follow(owner, whole);
    else for (const maker of oldStyleClassesOf(self)) followClass(flow, maker, [MADE, ...whole]);
}

/** `at` is the code that puts the name there. */
export function keepInMember(flow: Flow, self: Self, key: string, cargo: Cargo, at: Node): void {
    flow.once(self.owner, `member ${self.isStatic} ${key}`, cargo, () => searchFor(flow, self, key, cargo, at));
}
