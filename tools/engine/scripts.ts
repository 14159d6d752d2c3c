import { compileScript, type Dialect } from './compiler';
import type { Project } from './project';
import { createImporter } from './system-modules';

/** Returns a function that compiles and runs a script in Node, once, and gives its exports. */
export function createScriptImporter(
    scripts: Project['scripts'], dialect: Dialect, provided: Record<string, object>,
): ReturnType<typeof createImporter> {
    return createImporter((url, System) => {
        const file = scripts.get(url);
        if (!file) throw new Error(`The project has no script ${url}`);
        new Function('System', `${compileScript(file, dialect, 'system').code}\n//# sourceURL=${url}`)(System);
    }, provided);
}
