import { join } from 'path';
import { isSource } from '../catalog/project/file-list';
import type { Language } from '../catalog/rules/manual';
import { CatalogService } from '../catalog/service';
import { CATALOG_CHANGED, type CatalogReply, type CatalogStatus, type ComponentClass } from '../catalog/types';
import { readRuleEntries } from '../disk/rule-entries';

/** The part of the asset database's `AssetInfo` that the catalog needs. */
interface ChangedAsset {
    file?: string;
    isDirectory?: boolean;
}

let service: CatalogService | undefined;

export function startCatalog(project: string, broadcast: (message: string, status: CatalogStatus) => void): void {
    void service?.stop();
    service = new CatalogService(project, join(__dirname, 'catalog-worker.js'), (status) => broadcast(CATALOG_CHANGED, status));
}

export async function stopCatalog(): Promise<void> {
    const stopping = service;
    service = undefined;
    await stopping?.stop();
}

function follow(uuid: string, asset: ChangedAsset | undefined, deleted: boolean): void {
    const file = asset?.file;
    // Importing a thousand textures should not wake the catalog a thousand times. A sub-asset's uuid has an `@`.
    const isOfInterest = file ? asset.isDirectory || isSource(file) : !uuid.includes('@');
    if (isOfInterest) service?.change({ file, uuid, deleted });
}

/** For a watcher of the disk, which knows no uuids. */
export function noteFileChange(file: string): void {
    service?.change({ file });
}

export const catalogMethods = {
    queryCatalog: (heldRevision?: number, part?: number): CatalogReply => service?.query(heldRevision, part) ?? { revision: 0 },
    queryClasses: async (idsOrNames: unknown): Promise<ComponentClass[]> =>
        (service && Array.isArray(idsOrNames) ? service.queryClasses(idsOrNames.map(String)) : []),
    queryRuleEntry: (code: string, language: Language): object[] => readRuleEntries(language)[code] ?? [],
    onAssetChanged: (uuid: string, asset?: ChangedAsset): void => follow(uuid, asset, false),
    onAssetDeleted: (uuid: string, asset?: ChangedAsset): void => follow(uuid, asset, true),
};
