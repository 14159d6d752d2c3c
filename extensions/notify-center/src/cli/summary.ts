import { withheldByLine } from '../catalog/lookup';
import type { BusEntry, Catalog, MissedBus, Place } from '../catalog/types';
import { count } from './output';

export const NO_BUS = 'No bus was found, so no message was checked. A @bus doc tag on a class declares one.';

const at = ({ path, line }: Place): string => `${path}:${line}`;
const usesOn = ({ resolved, unresolved }: BusEntry): number => resolved + unresolved;

const moreLine = (more: number): string[] => (more > 0 ? [`And ${more} more, which notify-center list shows.`] : []);

/** A bus whose messages are only declared has given the commands nothing to check. */
export function usedBuses({ buses }: Catalog): BusEntry[] {
    return buses.filter((bus) => usesOn(bus) > 0);
}

export function unresolvedCount({ unknown, unknownRemovals, unplaced }: Catalog): number {
    return unknown.length + unknownRemovals.length + unplaced.length;
}

/** Which buses were found and how much of each is known, the busiest first. */
export function busLines(catalog: Catalog, limit = Infinity): string[] {
    const buses = usedBuses(catalog).sort((a, b) => usesOn(b) - usesOn(a));
    if (buses.length === 0) return [NO_BUS];
    const lines = buses.slice(0, limit).map((bus) => {
        const where = bus.place ? ` (${at(bus.place)})` : '';
        const uses = `${bus.resolved} of ${count(usesOn(bus), 'use')} resolved`;
        return `Bus ${bus.name}${where}: ${count(bus.messages, 'message')}, ${uses}`;
    });
    return [...lines, ...moreLine(buses.length - limit)];
}

function missedLines({ name, calls, firstCall, declaration, tag }: MissedBus): string[] {
    const where = declaration ? `above ${at(declaration)}` : `above a new line, const bus = ${name}`;
    return [
        `Not checked: ${name} is used like a bus in ${count(calls, 'call')}, such as ${at(firstCall)}.`,
        `  If it is one, put ${tag} ${where}. If not, put /** @not-a-bus */ there.`,
    ];
}

/** What a run without findings must not pass over: the buses that were missed, and the warnings that were withheld. */
export function coverageLines(catalog: Catalog, limit = Infinity): string[] {
    const { missed, withheld } = catalog;
    const causes = withheldByLine(catalog);
    const heading = `${count(withheld.length, 'warning')} withheld, because the other end may be at:`;
    const lines = causes.slice(0, limit).map(({ place, findings }) => `  ${at(place)} (${count(findings.length, 'warning')})`);
    return [
        ...missed.slice(0, limit).flatMap(missedLines),
        ...moreLine(missed.length - limit),
        ...withheld.length > 0 ? [heading, ...lines, ...moreLine(causes.length - limit)] : [],
    ];
}
