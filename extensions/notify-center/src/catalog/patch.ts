import { positionOf } from './lookup';
import { CATALOG_FORMAT, type Catalog, type MessageEntry, type Patch } from './types';

export const EMPTY_CATALOG: Catalog = {
    format: CATALOG_FORMAT,
    buses: [],
    messages: [],
    unknown: [],
    unknownRemovals: [],
    unplaced: [],
    missed: [],
    findings: [],
    withheld: [],
    unreadable: [],
};

export function isEmptyPatch({ messages, ...lists }: Patch): boolean {
    return messages.length === 0 && Object.keys(lists).length === 0;
}

/** Where the messages are already sorted, as they are in a catalog. */
export function patchMessages(before: MessageEntry[], changes: Patch['messages']): MessageEntry[] {
    const messages: MessageEntry[] = [];
    let kept = 0;
    const keepUntil = (end: number): void => {
        while (kept < end) messages.push(before[kept++]);
    };
    for (const change of changes) {
        const name = typeof change === 'string' ? change : change.name;
        keepUntil(positionOf(before, name));
        while (before[kept]?.name === name) kept++;
        if (typeof change !== 'string') messages.push(change);
    }
    keepUntil(before.length);
    return messages;
}

export function applyPatch(catalog: Catalog, patch: Patch): Catalog {
    const messages = patch.messages.length > 0 ? patchMessages(catalog.messages, patch.messages) : catalog.messages;
    return { ...catalog, ...patch, messages };
}
