/** The chosen engine, in Node. */
import { readFileSync } from 'fs';
import { fileURLToPath, pathToFileURL } from 'url';
import { type Cc, STAND_IN } from './boot';
import { chosenEngine } from './choice';
import { standInModules } from './module-graph';
import { runRealEngine } from './real-engine';
import { createScriptImporter } from './scripts';

/** The `cc` module, not yet started: see `boot`. Call it once in a process. */
export function importEngine(build = chosenEngine().build): Cc {
    if (!build) return createScriptImporter(standInModules(), {})(STAND_IN) as unknown as Cc;
    return runRealEngine(`${pathToFileURL(build.folder).href}/${build.entry}`, (url) => readFileSync(fileURLToPath(url), 'utf8'));
}
