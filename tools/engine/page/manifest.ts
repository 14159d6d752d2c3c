import type { SavedAsset } from '../assets';

/** What a page is told about the game. */
export interface GameManifest {
    /** Which engine this is. */
    description: string;
    /** The real engine's entry file; undefined for the stand-in. */
    entry?: string;
    /** URLs such as `db://notify-center/index`. */
    scripts: string[];
    assets: SavedAsset[];
}
