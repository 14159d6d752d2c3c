/** The hub and the catalog, with the requests that they answer. Both the editor's main process and `serve` run this. */
import { checkSendCommand, type LinkAddress, type Previews, PREVIEWS_CHANGED, type RunInfo } from '../wire/frames';
import type { SourceFrame } from '../wire/records';
import { catalogMethods, startCatalog, stopCatalog } from './catalog';
import { Hub } from './hub/hub';
import { readScript } from './project-scripts';
import { RunStacks } from './run-stacks';
import { type MapPlaces, StackMapper } from './stack-mapper';

/** What the services need of the program that runs them. */
export interface Surroundings extends MapPlaces {
    /** Tells every open panel and inspector. */
    broadcast(message: string, ...args: object[]): void;
}

let starting: Promise<{ hub: Hub; surroundings: Surroundings }> | undefined;

const stacks = new WeakMap<RunInfo, RunStacks>();

function stacksOf(run: RunInfo, places: MapPlaces): RunStacks {
    if (!stacks.has(run)) stacks.set(run, new RunStacks(() => new StackMapper(places, run.startedAt)));
    return stacks.get(run)!;
}

function started(): NonNullable<typeof starting> {
    return starting ?? Promise.reject(new Error('Notify Center is not loaded'));
}

export async function runningHub(): Promise<Hub> {
    return (await started()).hub;
}

/** The manifest's `messages` say which message calls which of these. */
export const serviceMethods = {
    ...catalogMethods,
    async queryGameLink(isDevice?: boolean): Promise<LinkAddress | null> {
        return (await runningHub()).gameAddress(isDevice);
    },
    async queryPanelLink(): Promise<LinkAddress> {
        return (await runningHub()).panelAddress();
    },
    async queryPreviews(): Promise<Previews> {
        return (await runningHub()).previews();
    },
    /** Resolves to the number of previews that got it. */
    async sendToPreviews(command: unknown): Promise<number> {
        return (await runningHub()).command(checkSendCommand(command));
    },
    /** A run that the hub does not have, such as an old recording, is mapped with today's maps. */
    async mapStack(stack: string, run?: Pick<RunInfo, 'id' | 'startedAt'>): Promise<SourceFrame[]> {
        const { hub, surroundings } = await started();
        const known = run && hub.findRun(run.id);
        return known ? stacksOf(known, surroundings).framesOf(stack) : new StackMapper(surroundings, run?.startedAt).map(stack);
    },
    async queryScriptDigest(path: string): Promise<string | null> {
        return (await readScript((await started()).surroundings.project, path))?.digest ?? null;
    },
};

export async function startServices(surroundings: Surroundings): Promise<void> {
    const { project, broadcast } = surroundings;
    starting = Hub.start({
        project,
        onPreviewsChanged: () => broadcast(PREVIEWS_CHANGED),
        onEvents: (run, events) => stacksOf(run, surroundings).note(events),
    }).then((hub) => ({ hub, surroundings }));
    startCatalog(project, broadcast);
    await starting;
}

export async function stopServices(): Promise<void> {
    const stopping = starting;
    starting = undefined;
    await Promise.all([stopping?.then(({ hub }) => hub.close(), () => undefined), stopCatalog()]);
}
