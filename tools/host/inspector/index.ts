import { readFileSync } from 'fs';
import { join } from 'path';
import type { HostContext } from '../context';
import type { Asset } from '../services/asset-db';

/** Serves `/inspector`. The page holds its own copy of the open asset, and never writes to the project. */
export function serveInspector({ assets, bus, page }: HostContext): void {
    const editable = (): Asset[] => assets.all().filter(({ importer }) => ['scene', 'prefab'].includes(importer));
    bus.provide('host', {
        'query-editable-assets': () => editable().map(({ name, uuid }) => ({ name, uuid })),
        'read-editable-asset': (uuid: string) => {
            const asset = editable().find((each) => each.uuid === uuid);
            if (!asset) throw new Error(`There is no scene or prefab ${uuid}`);
            return JSON.parse(readFileSync(asset.file, 'utf8').trim());
        },
    });
    page('/inspector', { title: 'Inspector', entry: join(__dirname, 'page.tsx') });
}
