/** How the name gets from one script to another. */
import type { Node } from '@babel/types';
import { isMember, keyName } from '../../scripts/syntax/nodes';
import { mayUseMember } from '../code/text-tests';
import { closest, isCall, keyedBy, parentOf, scriptOf } from '../code/tree';
import { isGlobal, isTarget, isVariable, variableOf } from '../code/variables';
import { isNamed, PROMISED, stepTo, type Cargo } from './cargo';
import type { Flow } from './flow';

export const GLOBAL_OBJECTS = ['window', 'globalThis', 'global', 'self'];

function importFrom(flow: Flow, source: Node, name: string, cargo: Cargo): void {
    const statement = parentOf(source);
    const whole = [stepTo(name), ...cargo];
    if (statement.type === 'ExportAllDeclaration') return exportAs(flow, statement, name, cargo);
    if (statement.type === 'TSExternalModuleReference') return flow.follow(statement, whole);
    if (isCall(statement)) return flow.follow(statement, statement.callee.type === 'Import' ? [PROMISED, ...whole] : whole);
    const specifiers: Node[] = ('specifiers' in statement && statement.specifiers) || [];
    for (const each of specifiers) {
        if (each.type === 'ImportNamespaceSpecifier') flow.bind(each.local, whole);
        if (each.type === 'ImportDefaultSpecifier' && name === 'default') flow.bind(each.local, cargo);
        if (each.type === 'ImportSpecifier' && keyName(each.imported) === name) flow.bind(each.local, cargo);
        if (each.type === 'ExportNamespaceSpecifier') exportAs(flow, each, each.exported.name, whole);
        if (each.type === 'ExportSpecifier' && each.local.name === name) exportAs(flow, each, keyName(each.exported)!, cargo);
    }
}

/** From the script, or from the namespace that `at` is in. */
export function exportAs(flow: Flow, at: Node, name: string, cargo: Cargo): void {
    const namespace = closest(at, ({ type }) => type === 'TSModuleDeclaration');
    if (namespace?.type === 'TSModuleDeclaration') {
        // Another block of the same namespace reads it by its bare name.
        for (const word of scriptOf(at).named(name)) if (isGlobal(word)) flow.follow(word, cargo);
        return flow.bind(namespace.id, [stepTo(name), ...cargo]);
    }
    const script = scriptOf(at);
    flow.once(script, `export ${name}`, cargo, () => {
        const [first] = cargo;
        const isOfInterest = (text: string, specifier: string): boolean =>
            !first || !isNamed(first) || mayUseMember(text, specifier, name, first.key);
        for (const source of flow.code.importsOf(script.path, isOfInterest)) importFrom(flow, source, name, cargo);
    });
}

/** The global object goes by many names, so only what is plainly something else is left out. */
export function makeGlobal(flow: Flow, name: string, cargo: Cargo): void {
    const mayBeGlobal = (object: Node): boolean =>
        flow.code.valuesOf(object).some(({ kind }) => kind === 'global' || kind === 'unknown');
    flow.once(flow, `global ${name}`, cargo, () => {
        for (const word of flow.code.named(name)) {
            const keyed = keyedBy(word);
            if (keyed?.type === 'ObjectProperty' && parentOf(keyed).type === 'ObjectPattern') flow.bind(keyed.value, cargo);
            const read = keyed && isMember(keyed) ? mayBeGlobal(keyed.object) && keyed : isGlobal(word) && word;
            const isDeclaration = isVariable(word) && variableOf(word).declarations.includes(word);
            if (read && !isTarget(read) && !isDeclaration) flow.follow(read, cargo);
        }
    });
}
