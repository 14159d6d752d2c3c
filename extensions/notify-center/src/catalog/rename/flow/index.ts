/** Finds the texts of scripts that are one message's name, and shows that they serve nothing else. */
import type { Node } from '@babel/types';
import type { Spelling } from '../../contribution';
import { listenersOf, usesOf } from '../../lookup';
import { lineOf } from '../../scripts/syntax/nodes';
import type { Catalog, MessageEntry } from '../../types';
import type { Code } from '../code/code';
import { keyOfNode, scriptOf } from '../code/tree';
import type { Remark } from '../types';
import { bind } from './bindings';
import type { BusCalls } from './bus-calls';
import { Comparisons } from './comparisons';
import { Flow } from './flow';
import { listedInTypes } from './listed-types';
import { tellOurListeners } from './listeners';
import { trace } from './origins';
import { use } from './uses';

/** The private field in which the engine keeps listeners by name. */
const ENGINES_TABLE = '_callbackTable';

export interface ScriptChanges {
    spellings: Spelling[];
    risks: Remark[];
}

function spellingOf(node: Node): Spelling {
    const form = node.type === 'Identifier' ? 'key' : 'literal';
    return { path: scriptOf(node).path, line: lineOf(node), start: node.start!, end: node.end!, form };
}

export function followName(code: Code, calls: BusCalls, catalog: Catalog, entry: MessageEntry, to: string): ScriptChanges {
    const flow = new Flow(code, calls, entry.name, to, { use, bind, trace });
    const spellings = new Map(calls.spellings);
    for (const each of spellings.values()) if (each.form === 'literal') flow.edit(code.literalAt(each));
    const bindings = listenersOf(catalog, entry.name, entry.bus).filter(({ nodePath }) => nodePath !== undefined);
    tellOurListeners(flow, bindings, usesOf(entry).some(({ api }) => api === 'MsgSender' || api === 'MsgListener'));
    const tables = calls.isOurBus || calls.bus.kind === 'manager' ? [] : code.keyed(ENGINES_TABLE);
    for (const table of tables) flow.risk(table, 'may be a key of this table of the engine');
    const comparisons = new Comparisons(flow);
    for (const constant of calls.constants) comparisons.checkConstant(constant);
    do flow.run();
    while (comparisons.checkNew());
    for (const node of [...flow.texts, ...listedInTypes(flow)]) spellings.set(keyOfNode(node), spellingOf(node));
    const shared = [...spellings.keys()].flatMap((key) => calls.elsewhere.get(key) ?? []);
    return { spellings: [...spellings.values()], risks: [...calls.risks, ...shared, ...flow.risks] };
}
