import { groupBy } from '../../catalog/multi-map';
import type { Finding } from '../../catalog/types';
import { adviceLines, count, findingLine, placeText } from '../output';

const PLACES_SHOWN = 5;

const indented = (line: string): string => `    ${line}`;

function restLines(rest: Finding[]): string[] {
    const lines = rest.slice(0, PLACES_SHOWN).map((place) => `also at ${placeText(place)}`);
    const hidden = rest.slice(PLACES_SHOWN);
    if (hidden.length === 0) return lines;
    const files = new Set(hidden.map(({ path }) => path));
    const where = files.size === 1 ? hidden[0].path : count(files.size, 'file');
    return [...lines, `and at ${count(hidden.length, 'more place')} in ${where}; --no-group lists them`];
}

function groupLines([first, ...rest]: Finding[]): string[] {
    return [findingLine(first), ...[...adviceLines(first), ...restLines(rest)].map(indented)];
}

/** Findings have one cause when they say the same, or differ only in the node that they are about. */
function causeOf(finding: Finding): string {
    const { code, bus, text, details: { node } = {} } = finding;
    return JSON.stringify([code, bus, node ? text.split(` ${node} `) : text, adviceLines(finding)]);
}

export function textReport(findings: Finding[], isGrouped: boolean): string[] {
    if (!isGrouped) return findings.flatMap((finding) => groupLines([finding]));
    return [...groupBy(findings, causeOf).values()].flatMap(groupLines);
}
