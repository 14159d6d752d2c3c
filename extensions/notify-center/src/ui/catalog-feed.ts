import { signal } from '@preact/signals';
import { CATALOG_CHANGED, type CatalogReply } from '../catalog/types';
import type { EditorPort } from './editor-port';
import { oneAtATime } from './one-at-a-time';

/** The newest catalog, with the progress of its first reading or the reason why there is none. */
export const catalogFeed = signal<CatalogReply>({ revision: 0 });

let followers = 0;
let stopListening: () => void;

async function fetchCatalog(port: EditorPort): Promise<void> {
    const held = catalogFeed.peek();
    try {
        const reply = await port.request<CatalogReply>('query-catalog', held.revision);
        const catalog = reply.catalog ?? held.catalog;
        catalogFeed.value = { ...reply, catalog, revision: reply.catalog ? reply.revision : held.revision };
    } catch (error) {
        catalogFeed.value = { ...held, progress: undefined, error: error instanceof Error ? error.message : String(error) };
    }
}

/** Keeps `catalogFeed` current for as long as anybody follows it. Returns the function that stops following. */
export function followCatalog(port: EditorPort): () => void {
    if (followers++ === 0) {
        const refresh = oneAtATime(() => fetchCatalog(port));
        stopListening = port.onBroadcast(CATALOG_CHANGED, refresh);
        void refresh();
    }
    return () => {
        if (--followers === 0) stopListening();
    };
}
