import { join } from 'path';
import type { Express, RequestHandler } from 'express';
import type { HostContext } from '../context';
import { createEditor } from '../editor/api';
import type { Windows } from '../services/windows';
import type { MainProcess } from './main-process';
import { loadModule } from './manifest';

interface ServerContribution {
    get?: { url: string; handle: (...args: Parameters<RequestHandler>) => unknown }[];
}

/** Wires `contributions.messages`: `fn` is a method of main, `panel.fn` one of that panel, and a key may name a broadcast. */
export function contributeMessages({ extension, bus }: HostContext, main: MainProcess, windows: Windows): void {
    const messages = new Map(Object.entries(extension.manifest.contributions.messages ?? {}));
    const deliver = async (message: string, args: unknown[]): Promise<unknown> => {
        const results = (messages.get(message)?.methods ?? []).map((method) => {
            const [panel, panelMethod] = method.split('.');
            return panelMethod ? windows.invokePanel(panel, panelMethod, args) : main.invoke(method, args);
        });
        return (await Promise.all(results))[0];
    };
    for (const message of messages.keys()) {
        bus.provide(extension.manifest.name, { [message]: (...args: unknown[]) => deliver(message, args) });
    }
    bus.onBroadcast((message, args) => {
        deliver(message, args).catch((error: Error) => console.error(`[host] ${message}: ${error.message}`));
    });
}

/** Adds the GET routes of `contributions.server` to the preview server. */
export function contributeRoutes({ extension, bus, facts }: HostContext, app: Express): void {
    const file = extension.manifest.contributions.server;
    if (!file) return;
    const routes = loadModule<ServerContribution>(join(extension.dir, file), { Editor: createEditor(facts, bus.request) });
    for (const route of routes.get ?? []) {
        app.get(route.url, (request, response, next) => void Promise.resolve(route.handle(request, response, next)).catch(next));
    }
}
