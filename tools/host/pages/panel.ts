// The dock of the extension's default panel. Each opening runs the panel's module afresh, so no state outlives a close.
import { connectEditor } from './editor';
import { mountPanel, type MountedPanel, type PanelDefinition } from './mount-panel';
import { loadExtensionModule } from './node-module';

const PANEL = 'default';
let panel: Promise<MountedPanel> | undefined;

async function open(): Promise<void> {
    panel ??= loadExtensionModule<PanelDefinition>(boot.manifest.panels[PANEL].main)
        .then((definition) => mountPanel(document.body, definition));
    await Promise.all([panel, channel.call('panel-state', PANEL, true)]);
}

async function close(): Promise<void> {
    const closing = panel;
    panel = undefined;
    await channel.call('panel-state', PANEL, false);
    await (await closing)?.close();
}

async function invoke(method: string, args: unknown[]): Promise<unknown> {
    const instance = (await panel)?.instance;
    if (!instance) return undefined;
    const member = instance[method];
    if (typeof member !== 'function') throw new Error(`The manifest names ${method}, which the panel does not have`);
    return member.apply(instance, args);
}

const { boot, channel } = await connectEditor({ handlers: { 'open-panel': open, 'close-panel': close, 'invoke-panel': invoke } });
await open();
