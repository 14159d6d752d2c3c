/** A player with no browser. It reads each call as a line of JSON, and writes a line in reply. */
import { boot } from '../../../engine/boot';
import { flagsFor } from '../../../engine/flags';
import type { GameModule } from '../../../engine/module-graph';
import { ENTRY } from '../../../engine/page/manifest';
import { runRealEngine } from '../../../engine/real-engine';
import { createScriptImporter } from '../../../engine/scripts';
import { createPlayer, type Platform } from './player';

/** What the host writes in front of the bundle. */
export interface Sources {
    engineEntry: string;
    engineFiles: Record<string, string>;
    scripts: [string, GameModule][];
}

declare const SOURCES: Sources;

export async function serve(
    platform: Platform, calls: Iterable<string> | AsyncIterable<string>, reply: (line: string) => void,
): Promise<void> {
    // The output is for replies alone.
    console.log = console.info = () => undefined;
    const cc = runRealEngine(SOURCES.engineEntry, (url) => SOURCES.engineFiles[url]);
    await boot(cc);
    const script = createScriptImporter(new Map(SOURCES.scripts), { cc, 'cc/env': flagsFor('release') });
    script(ENTRY);
    const player: any = createPlayer({ cc, script: script as <Exports>(url: string) => Exports }, platform);
    for await (const call of calls) {
        const [method, ...args] = JSON.parse(call);
        reply(JSON.stringify(await player[method](...args)));
    }
}
