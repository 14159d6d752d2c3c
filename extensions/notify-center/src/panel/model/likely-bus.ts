import { entriesNamed } from '../../catalog/lookup';
import type { Catalog } from '../../catalog/types';
import { NOTIFY_CENTER, splitMessageKey } from '../../wire/events';
import type { BusNames } from './bus-names';
import type { RunTrace } from './run-trace';

function busesInRun(run: RunTrace, msg: string): string[] {
    const keys = new Set<string>();
    for (const { bus, msg: heard } of run.roster.live.values()) if (heard === msg && bus.kind !== 'engine') keys.add(bus.key);
    for (const key of run.routes.messages()) {
        const sent = splitMessageKey(key);
        if (sent.msg === msg) keys.add(sent.busKey);
    }
    return [...keys];
}

/** None, unless the run shows them all: a bus has no key until the game has used it. */
function busesInProject(catalog: Catalog, names: BusNames, msg: string): string[] {
    const keysByBus = entriesNamed(catalog, msg).map(({ bus }) => names.busKeysOf(bus));
    return keysByBus.every((keys) => keys.length > 0) ? keysByBus.flat() : [];
}

/** The key of the bus on which the run uses this name, or else the project does. NotifyCenter wins a tie. */
export function likelyBus(
    msg: string,
    run: RunTrace | undefined,
    catalog: Catalog | undefined,
    names: BusNames,
): string | undefined {
    const inRun = run ? busesInRun(run, msg) : [];
    const keys = inRun.length === 0 && catalog ? busesInProject(catalog, names, msg) : inRun;
    return keys.includes(NOTIFY_CENTER.key) ? NOTIFY_CENTER.key : keys[0];
}

/** The key of a game's only bus, or else NotifyCenter's. */
export function mainBus(run: RunTrace | undefined, names: BusNames): string {
    const others = [...run?.buses.keys() ?? []].filter((key) => key !== NOTIFY_CENTER.key && !names.isSilent(key));
    return others.length === 1 && !names.areShown ? others[0] : NOTIFY_CENTER.key;
}
