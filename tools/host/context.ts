import type { EditorFacts } from './editor/api';
import type { MessageBus } from './editor/message-bus';
import type { Extension } from './extension/manifest';
import type { AssetDb } from './services/asset-db';

export interface PageSource {
    title: string;
    /** The page's script. It is bundled on first use, and may import CSS files as text. */
    entry: string;
}

/** What the parts of the host share. */
export interface HostContext {
    project: string;
    extension: Extension;
    facts: EditorFacts;
    bus: MessageBus;
    assets: AssetDb;
    /** Serves a page at `route`. */
    page(route: string, source: PageSource): void;
}
