/** Runs a build of the real engine without a browser. It uses nothing of Node's, so it also works in a bare JavaScript shell. */
import type { Cc } from './boot';
import { createHeadlessWindow } from './headless-window';
import { createImporter } from './system-modules';

/** `read` gives the text of one of the build's files. */
export function runRealEngine(entryUrl: string, read: (url: string) => string): Cc {
    const window = createHeadlessWindow();
    const importModule = createImporter((url, System) => {
        if (!url.startsWith('file:')) throw new Error(`The engine in ${entryUrl} is not a whole build: it imports ${url}`);
        const globals = { ...window, System };
        new Function(...Object.keys(globals), `${read(url)}\n//# sourceURL=${url}`)(...Object.values(globals));
    }, { 'cce:/internal/x/prerequisite-imports': {} });
    const cc = importModule(entryUrl);
    // The code that the engine generates while it runs names this global.
    Object.assign(globalThis, { cc: window.cc });
    return cc as unknown as Cc;
}
