/** The findings that a team has accepted for now. It holds no line numbers, so editing a file does not bring them back. */
import { existsSync } from 'fs';
import { join, posix } from 'path';
import * as v from 'valibot';
import { writeFileAtomically } from '../disk/write-file';
import { compareText } from './contribution';
import { findBus } from './lookup';
import { MultiMap } from './multi-map';
import { readBytes, textOf } from './project/read-file';
import { parseJson } from './project/unreadable';
import type { Catalog, Finding } from './types';

export const BASELINE_FILE = 'notify-center-baseline.json';

const FORMAT = 1;
const LIMIT_MEGABYTES = 64;

const Accepted = v.object({
    path: v.string(),
    code: v.string(),
    nodePath: v.optional(v.string()),
    /** By name, which outlasts a move of the bus's script. */
    bus: v.optional(v.string()),
    msg: v.optional(v.string()),
    details: v.optional(v.record(v.string(), v.string())),
    /** The file's, which outlasts its move. Release 2.0 stored none. */
    uuid: v.optional(v.string()),
});
const Baseline = v.object({ format: v.literal(FORMAT), findings: v.array(Accepted) });

export type Accepted = v.InferOutput<typeof Accepted>;

export interface Comparison {
    /** The findings that the baseline does not accept. */
    fresh: Finding[];
    /** What it accepts and was not raised, but may still be there: it is withheld, or a file cannot be read. */
    hidden: Accepted[];
    /** What it accepts, and is gone. */
    mended: Accepted[];
}

export function asAccepted(catalog: Catalog, { path, code, nodePath, bus, msg, details, uuid }: Finding): Accepted {
    return { path, code, nodePath, bus: bus && findBus(catalog, bus)?.name, msg, details, uuid };
}

/** Undefined when the project has none. */
export function readBaseline(project: string): Accepted[] | undefined {
    const file = join(project, BASELINE_FILE);
    if (!existsSync(file)) return undefined;
    try {
        return v.parse(Baseline, parseJson(textOf(readBytes(file, LIMIT_MEGABYTES)))).findings;
    } catch (error) {
        const where = v.isValiError(error) ? ` at ${v.getDotPath(error.issues[0]) ?? 'its top'}` : '';
        throw new Error(`${BASELINE_FILE} cannot be read: ${(error as Error).message}${where}`);
    }
}

/** One finding a line, sorted, so that branches merge. */
export function writeBaseline(project: string, accepted: Accepted[]): Promise<void> {
    const lines = accepted.map((each) => `\n    ${JSON.stringify(each)}`).sort(compareText);
    const text = `{\n  "format": ${FORMAT},\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
    return writeFileAtomically(join(project, BASELINE_FILE), [text]);
}

/** Only the stored details count, so that a rule can learn to say more. */
function hasDetailsOf({ details = {} }: Accepted, finding: Finding): boolean {
    return Object.entries(details).every(([key, value]) => finding.details?.[key] === value);
}

/** Each accepted finding excuses one, so a second mistake of the same kind in the same file is new. */
function match(
    project: string, catalog: Catalog, findings: Finding[], accepted: Accepted[],
): { fresh: Finding[]; absent: Accepted[] } {
    const absent = new Set(accepted);
    let fresh = findings;

    function excuse(candidates: Accepted[], fileOf: (each: Accepted) => string | undefined): void {
        if (candidates.length === 0) return;
        const keyOf = (each: Accepted): string => JSON.stringify([fileOf(each), each.code, each.nodePath, each.bus, each.msg]);
        const byKey = new MultiMap<string, Accepted>();
        for (const each of candidates) byKey.add(keyOf(each), each);
        fresh = fresh.filter((finding) => {
            const key = keyOf(asAccepted(catalog, finding));
            for (const each of byKey.get(key)) {
                if (!hasDetailsOf(each, finding)) continue;
                byKey.delete(key, each);
                absent.delete(each);
                return false;
            }
            return true;
        });
    }

    excuse(accepted.filter(({ uuid }) => uuid), ({ uuid }) => uuid);
    excuse([...absent], ({ path }) => path);
    // With no uuid to go by, a file that is gone is looked for under its name.
    excuse([...absent].filter(({ uuid, path }) => !uuid && !existsSync(join(project, path))), ({ path }) => posix.basename(path));
    return { fresh, absent: [...absent] };
}

export function compareWithBaseline(project: string, catalog: Catalog, accepted: Accepted[]): Comparison {
    const { fresh, absent } = match(project, catalog, catalog.findings, accepted);
    const mended = new Set(catalog.unreadable.length > 0 ? [] : match(project, catalog, catalog.withheld, absent).absent);
    return { fresh, hidden: absent.filter((each) => !mended.has(each)), mended: [...mended] };
}
