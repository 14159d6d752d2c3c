import { createHash } from 'crypto';
import { existsSync, readdirSync, statSync } from 'fs';
import { extname, join } from 'path';
import type { AssetInfo, QueryAssetsOption } from '@cocos/creator-types/editor/packages/asset-db/@types/public';
import { FileWatcher } from '../../../extensions/notify-center/src/serve/watcher';
import { readJson } from '../../engine/project';
import type { MessageBus } from '../editor/message-bus';

export type Asset =
    Pick<AssetInfo, 'name' | 'url' | 'source' | 'file' | 'uuid' | 'importer' | 'type' | 'isDirectory' | 'readonly'>;

export interface Database {
    name: string;
    dir: string;
    readonly: boolean;
}

const TYPES: Record<string, string> = { '.ts': 'cc.Script', '.scene': 'cc.SceneAsset', '.prefab': 'cc.Prefab' };
const IMPORTERS: Record<string, string> = { '.ts': 'typescript', '.js': 'javascript', '.scene': 'scene', '.prefab': 'prefab' };
const SETTLE_MS = 20;

/** The editor would write a meta for a new file. The host changes no project, so it makes one up from the path. */
function readMeta(file: string, isDirectory: boolean): { uuid: string; importer: string } {
    try {
        return readJson(`${file}.meta`);
    } catch {
        const uuid = createHash('md5').update(file).digest('hex').replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
        return { uuid, importer: isDirectory ? 'directory' : IMPORTERS[extname(file)] ?? '*' };
    }
}

/** The project's assets and its extensions' mounts. */
export class AssetDb {
    private entries = new Map<string, { asset: Asset; stamp: string }>();

    constructor(private readonly databases: Database[], private readonly bus: MessageBus) {
        this.refresh();
        bus.provide('asset-db', {
            'query-ready': () => true,
            'query-assets': (options?: QueryAssetsOption) => this.query(options ?? {}),
            'query-asset-info': (key: string) => this.find(key) ?? null,
            'query-uuid': (key: string) => this.find(key)?.uuid ?? null,
            'query-path': (key: string) => this.find(key)?.file ?? null,
            'query-url': (key: string) => this.find(key)?.url ?? null,
        });
    }

    all(): Asset[] {
        return Array.from(this.entries.values(), (entry) => entry.asset);
    }

    /** Finds an asset by uuid, `db://` URL or file. */
    find(key: string): Asset | undefined {
        return this.all().find((asset) => asset.uuid === key || asset.url === key || asset.file === key);
    }

    /** Looks at the files again, and broadcasts what was added, changed or deleted. */
    refresh(): void {
        const before = this.entries;
        this.entries = new Map();
        for (const database of this.databases) this.scan(database.dir, `db://${database.name}`, database.readonly);
        for (const [url, { asset }] of before) {
            if (!this.entries.has(url)) this.bus.broadcast('asset-db:asset-delete', asset.uuid, asset);
        }
        for (const [url, { asset, stamp }] of this.entries) {
            if (before.get(url)?.stamp === stamp) continue;
            this.bus.broadcast(before.has(url) ? 'asset-db:asset-change' : 'asset-db:asset-add', asset.uuid, asset);
        }
    }

    /** Refreshes whenever a file changes. Resolves to the function that stops it. */
    async watch(): Promise<() => Promise<void>> {
        // Many files may change at once, and one look covers them all.
        const timer = setTimeout(() => this.refresh(), SETTLE_MS);
        const folders = this.databases.map(({ dir }) => dir).filter(existsSync);
        const watcher = await FileWatcher.start(folders, { onChange: () => timer.refresh() });
        timer.refresh();
        return () => {
            clearTimeout(timer);
            return watcher.close();
        };
    }

    private query({ ccType, importer, extname: suffix, ...others }: QueryAssetsOption): Asset[] {
        const unsupported = Object.keys(others);
        if (unsupported.length > 0) throw new Error(`The host's query-assets has no option ${unsupported.join(', ')}`);
        const allows = (wanted: string | string[] | undefined, value: string): boolean =>
            !wanted || [wanted].flat().includes(value);
        return this.all().filter((asset) =>
            allows(ccType, asset.type) && allows(importer, asset.importer) && allows(suffix, extname(asset.name)));
    }

    private scan(dir: string, dirUrl: string, readonly: boolean): void {
        if (!existsSync(dir)) return;
        for (const name of readdirSync(dir).filter((entry) => !/^\.|\.meta$/.test(entry))) {
            const file = join(dir, name);
            const url = `${dirUrl}/${name}`;
            const stats = statSync(file, { throwIfNoEntry: false });
            if (!stats) continue;
            const isDirectory = stats.isDirectory();
            if (isDirectory) this.scan(file, url, readonly);
            const meta = readMeta(file, isDirectory);
            const type = TYPES[extname(name)] ?? 'cc.Asset';
            const asset = { name, url, source: url, file, uuid: meta.uuid, importer: meta.importer, type, isDirectory, readonly };
            const stamp = isDirectory ? '' : `${meta.uuid} ${stats.ino} ${stats.mtimeMs} ${stats.size}`;
            this.entries.set(url, { asset, stamp });
        }
    }
}
