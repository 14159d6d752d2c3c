import { existsSync } from 'fs';
import { findNodeAtLocation, getNodeValue, parseTree, type JSONPath, type ParseError } from 'jsonc-parser';
import { join } from 'path';
import * as v from 'valibot';
import { projectPath } from '../project/layout';
import { readSmallText } from '../project/read-file';
import { asUnreadable, jsonFault, lineAt, Unreadable } from '../project/unreadable';
import type { BusTag } from '../scripts/facts';
import { CONFIG_FILE, Settings } from './schema';

/** A bus tag that the config puts on a declaration. */
export interface DeclaredBus {
    path: string;
    name: string;
    tag: BusTag;
    /** In the config. */
    line: number;
}

export interface Config {
    rules: NonNullable<Settings['rules']>;
    ignore: string[];
    external: { name: string; line: number }[];
    buses: DeclaredBus[];
    /** Why the file could not be used. The rest then holds the defaults. */
    fault?: { text: string; line: number };
}

const DEFAULTS: Config = { rules: {}, ignore: [], external: [], buses: [] };

/** As in `buses[0].send`. */
function keyLabel(path: JSONPath): string {
    return path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('').slice(1) || 'the file';
}

function tagOf({ bus = true, send, listen, remove }: NonNullable<Settings['buses']>[number]): BusTag {
    const lists = Object.entries({ send, listen, remove }).filter(([, methods]) => methods?.length);
    return { isBus: bus, verbs: lists.map(([role, methods]) => `${role}=${methods!.join(',')}`).join(' ') };
}

function parseConfig(project: string, text: string): Config {
    const errors: ParseError[] = [];
    const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors.length > 0) throw jsonFault(text, errors[0]);
    if (!tree) return DEFAULTS;
    if (tree.type !== 'object') throw new Unreadable('the file must hold an object in { }');
    const lineOf = (...path: JSONPath): number => {
        const node = findNodeAtLocation(tree, [...path]);
        return node ? lineAt(text, node.offset) : lineOf(...path.slice(0, -1));
    };
    const { success, output, issues } = v.safeParse(Settings, getNodeValue(tree), { abortEarly: true });
    if (!success) {
        const path = (issues[0].path ?? []).map(({ key }) => key as JSONPath[number]);
        throw new Unreadable(`${keyLabel(path)} ${issues[0].message}`, lineOf(...path));
    }
    const { rules = {}, ignore = [], external = [], buses = [] } = output;
    return {
        rules,
        ignore: ignore.map((pattern) => pattern.replace(/^(!?)\.\//, '$1/')),
        external: external.map((name, at) => ({ name: String(name), line: lineOf('external', at) })),
        buses: buses.map((bus, at) =>
            ({ path: projectPath(project, bus.file), name: bus.name, tag: tagOf(bus), line: lineOf('buses', at) })),
    };
}

/** It never throws, since the editor goes on while the file is half typed. */
export function readConfig(project: string): Config {
    const file = join(project, CONFIG_FILE);
    try {
        return existsSync(file) ? parseConfig(project, readSmallText(file)) : DEFAULTS;
    } catch (error) {
        const { message: text, line } = asUnreadable(error);
        return { ...DEFAULTS, fault: { text, line } };
    }
}
