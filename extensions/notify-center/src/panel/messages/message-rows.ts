import { displayName, findMessage, listenersOf, sendersOf } from '../../catalog/lookup';
import type { Catalog, Finding } from '../../catalog/types';
import { sendsOf, type Activity } from './routes';

export interface MessageRow {
    name: string;
    label: string;
    /** Undefined for a name that only the run knows. */
    places?: { senders: number; listeners: number };
    severity?: Finding['severity'];
    /** In lower case: the names, then everything else that a search looks through. */
    names: string;
    details: string;
}

export const ROW_FILTERS = ['all', 'problems', 'neverFired', 'runOnly'] as const;
export type RowFilter = (typeof ROW_FILTERS)[number];

const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

export function catalogRows(catalog: Catalog): MessageRow[] {
    const severities = new Map<string | undefined, Finding['severity']>();
    for (const { msg, severity } of catalog.findings) {
        if (severities.get(msg) !== 'error') severities.set(msg, severity);
    }
    const rows = catalog.messages.map((entry) => {
        const { name, aliases, doc, payloadType, senders, listeners } = entry;
        const users = [...senders, ...listeners].flatMap(({ path, owner, nodePath }) => [path, owner, nodePath]);
        return {
            name,
            label: displayName(name, entry),
            places: { senders: sendersOf(catalog, name).length, listeners: listenersOf(catalog, name).length },
            severity: severities.get(name),
            names: [name, ...aliases].join('\n').toLowerCase(),
            details: [doc, payloadType, ...users].join('\n').toLowerCase(),
        };
    });
    return rows.sort((a, b) => naturalOrder(a.label, b.label));
}

export function runOnlyRows(catalog: Catalog, activity: Activity | undefined): MessageRow[] {
    return Array.from(activity?.keys() ?? [])
        .filter((name) => !findMessage(catalog, name))
        .sort(naturalOrder)
        .map((name) => ({ name, label: name, names: name.toLowerCase(), details: '' }));
}

/** Every word must occur. The very name comes first, then matches in names, then matches in comments, files and classes. */
export function searchRows(rows: MessageRow[], query: string, filter: RowFilter, activity: Activity | undefined): MessageRow[] {
    const passes: Record<RowFilter, (row: MessageRow) => unknown> = {
        all: () => true,
        problems: (row) => row.severity,
        neverFired: (row) => activity && sendsOf(activity, row.name) === 0,
        runOnly: (row) => !row.places,
    };
    const text = query.trim();
    const words = text.toLowerCase().split(/\s+/);
    const ranks: MessageRow[][] = [[], [], []];
    for (const row of rows.filter(passes[filter])) {
        const missing = words.filter((word) => !row.names.includes(word));
        if (missing.length === 0) ranks[row.name === text || row.label === text ? 0 : 1].push(row);
        else if (missing.every((word) => row.details.includes(word))) ranks[2].push(row);
    }
    return ranks.flat();
}
