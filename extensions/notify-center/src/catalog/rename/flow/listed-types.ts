/** The types that list a message's name: `'baked' | 'burnt'`, or the keys behind `keyof Events`. */
import type { Node, TSTypeParameter } from '@babel/types';
import { isRuntime } from '../../scripts/runtime-api';
import { lastName } from '../../scripts/syntax/nodes';
import type { Code } from '../code/code';
import { childrenOf, closest, isClass, keyedBy, keyIn, parentOf, scriptOf, textIn, typeOn } from '../code/tree';
import { isVariable, variableOf } from '../code/variables';
import type { Flow } from './flow';

const isDeclaration = ({ type }: Node): boolean => type === 'TSTypeAliasDeclaration' || type === 'TSInterfaceDeclaration';

const typeParametersOf = (node: Node): Node | undefined => (node as { typeParameters?: Node }).typeParameters;

function parameterNamed(from: Node, name: string): TSTypeParameter | undefined {
    const find = (node: Node): TSTypeParameter | undefined => {
        const list = typeParametersOf(node);
        return list?.type === 'TSTypeParameterDeclaration' ? list.params.find((each) => each.name === name) : undefined;
    };
    const holder = closest(from, (node) => find(node) !== undefined);
    return holder && find(holder);
}

class TypeSearch {
    readonly found = new Set<Node>();
    /** The interfaces and aliases whose keys are names. */
    readonly tables = new Set<Node>();
    private readonly seen = [new Set<Node>(), new Set<Node>()];

    constructor(private readonly code: Code, private readonly name: string) {}

    /** With `isKeys`, it is the type's keys that are names. */
    visit(node: Node | null | undefined, isKeys: boolean): void {
        const seen = this.seen[Number(isKeys)];
        if (!node || seen.has(node)) return;
        seen.add(node);
        switch (node.type) {
            case 'TSLiteralType':
                return void (textIn(node.literal) === this.name && this.found.add(node.literal));
            case 'TSTypeOperator':
                return this.visit(node.typeAnnotation, isKeys || node.operator === 'keyof');
            case 'TSPropertySignature':
            case 'TSMethodSignature':
                if (!isKeys) return node.type === 'TSPropertySignature' ? this.visit(node.typeAnnotation, false) : undefined;
                return void (keyIn(node) === this.name && this.found.add(node.key));
            case 'TSTypeReference':
            case 'TSExpressionWithTypeArguments':
                for (const each of this.meaningsOf(node.type === 'TSTypeReference' ? node.typeName : node.expression)) {
                    if (isKeys) this.tables.add(each);
                    this.visit(each, isKeys);
                }
                return this.visit(node.typeParameters, isKeys);
            case 'TSIndexedAccessType':
            case 'TSFunctionType':
                return;
            default:
                for (const child of childrenOf(node)) this.visit(child, isKeys);
        }
    }

    /** A script's own declaration hides those of other scripts. */
    meaningsOf(reference: Node): Node[] {
        const name = lastName(reference) ?? '';
        const parameter = parameterNamed(reference, name);
        if (parameter) return [parameter, ...this.argumentsFor(parameter)];
        const own = scriptOf(reference).named(name).map(parentOf).filter(isDeclaration);
        return own.length > 0 ? own : this.code.named(name).map(parentOf).filter(isDeclaration);
    }

    /** What the project fills in for a type parameter of a class, as in `new Emitter<Events>()`. */
    private argumentsFor(parameter: TSTypeParameter): Node[] {
        const list = parentOf(parameter);
        const owner = parentOf(list);
        const index = childrenOf(list).indexOf(parameter);
        return (isClass(owner) && owner.id ? this.code.named(owner.id.name) : []).flatMap((word) => {
            const user = parentOf(word);
            const given = isClass(user) ? user.superClass === word && user.superTypeParameters : typeParametersOf(user);
            return (given && childrenOf(given)[index]) || [];
        });
    }
}

function isImportedFromUs(reference: Node): boolean {
    const declarations = isVariable(reference) ? variableOf(reference).declarations : [];
    return declarations.map((each) => parentOf(parentOf(each)))
        .some((statement) => statement.type === 'ImportDeclaration' && isRuntime(statement.source.value));
}

/** `Payload<'baked'>`, `Messages['baked']` and `Events['baked']` ask for a message's type by its name. */
function asksByName(search: TypeSearch, literal: Node): boolean {
    const user = parentOf(parentOf(literal));
    const isIndex = user.type === 'TSIndexedAccessType';
    const holder = isIndex ? user.objectType : parentOf(user);
    if (holder.type !== 'TSTypeReference') return false;
    const isTable = isIndex && search.meaningsOf(holder.typeName).some((each) => search.tables.has(each));
    return isTable || isImportedFromUs(holder.typeName);
}

const isInType = (word: Node): boolean =>
    parentOf(word).type === 'TSLiteralType' || /^TS(Property|Method)Signature$/.test(keyedBy(word)?.type ?? '');

/** An object that has a key for each name of a union would no longer fit its type. */
function checkRecords(flow: Flow, edited: Node[]): void {
    for (const property of flow.code.keyed(flow.from).filter((each) => parentOf(each).type === 'ObjectExpression')) {
        const search = new TypeSearch(flow.code, flow.from);
        const holder = parentOf(parentOf(property));
        search.visit(typeOn(holder.type === 'VariableDeclarator' ? holder.id : holder), false);
        if (edited.some((each) => search.found.has(each))) flow.risk(property, 'is a key here, by the object\'s type');
    }
}

/** Those that can be reached from the types that are written on the name's way. */
export function listedInTypes(flow: Flow): Node[] {
    const candidates = flow.code.named(flow.from).filter(isInType);
    if (candidates.length === 0) return [];
    const search = new TypeSearch(flow.code, flow.from);
    for (const type of flow.types) search.visit(type, false);
    const listed = candidates.filter((each) => search.found.has(each) || asksByName(search, each));
    checkRecords(flow, listed);
    return listed;
}
