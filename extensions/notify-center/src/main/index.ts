import { checkSendCommand, type LinkAddress, type Previews, PREVIEWS_CHANGED, type SourceFrame } from '../wire/frames';
import { catalogMethods, startCatalog, stopCatalog } from './catalog';
import { Hub } from './hub/hub';
import { mapStack } from './stack-mapper';

let starting: Promise<Hub> | undefined;

function hub(): Promise<Hub> {
    return starting ?? Promise.reject(new Error('Notify Center is not loaded'));
}

export const methods = {
    ...catalogMethods,
    async openPanel(): Promise<void> {
        await Editor.Panel.open('notify-center');
    },
    async queryGameLink(isDevice?: boolean): Promise<LinkAddress | null> {
        return (await hub()).gameAddress(isDevice);
    },
    async queryPanelLink(): Promise<LinkAddress> {
        return (await hub()).panelAddress();
    },
    async queryPreviews(): Promise<Previews> {
        return (await hub()).previews();
    },
    /** Resolves to the number of previews that got it. */
    async sendToPreviews(command: unknown): Promise<number> {
        return (await hub()).command(checkSendCommand(command));
    },
    async mapStack(stack: string): Promise<SourceFrame[]> {
        const previewPort = await Editor.Message.request('server', 'query-port');
        return mapStack(stack, { project: Editor.Project.path, previewPort });
    },
};

export async function load(): Promise<void> {
    starting = Hub.start({ onPreviewsChanged: () => Editor.Message.broadcast(PREVIEWS_CHANGED) });
    startCatalog();
    await starting;
}

export async function unload(): Promise<void> {
    const started = starting;
    starting = undefined;
    await Promise.all([started?.then((running) => running.close(), () => undefined), stopCatalog()]);
}
