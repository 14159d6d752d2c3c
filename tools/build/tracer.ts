import { build, type Plugin } from 'esbuild';
import { writeFileSync } from 'fs';
import { join } from 'path';
import { EXTENSION, MOUNT, ROOT } from '../paths';

export const TRACER_FILE = join(MOUNT, 'tracer.ts');

const HEADER = `// Generated from src/tracer by \`npm run tracer\`; do not edit. It feeds the Notify Center panel in previews.
// It is one file inside one guard, so that no build holds any of it, but for the debug builds of a paired project.
// It includes js-sha256, under the MIT licence: see dist/third-party-notices.txt.
// @ts-nocheck
`;
const IMPORT = /^import [^;]*;\n/gm;
const MOUNT_PATH = /^(\.\.\/)+assets\//;
/** What TypeScript 4.1 reads, less what older runtimes lack. */
const TARGET = 'es2018';

/** The tracer must watch the game's own bus, not a bundled copy. */
const mountStaysOutside: Plugin = {
    name: 'mount-stays-outside',
    setup({ onResolve }) {
        onResolve({ filter: MOUNT_PATH }, ({ path }) => ({ path: path.replace(MOUNT_PATH, './'), external: true }));
    },
};

/** The text of the mount's tracer.ts. It is committed, because the mount must compile in a fresh clone. */
export async function bundleTracer(): Promise<string> {
    const { outputFiles: [{ text }] } = await build({
        absWorkingDir: ROOT,
        entryPoints: [join(EXTENSION, 'src', 'tracer', 'index.ts')],
        bundle: true,
        // The text names each source, and must be the same where node_modules is a link.
        preserveSymlinks: true,
        format: 'esm',
        target: TARGET,
        external: ['cc', 'cc/env'],
        plugins: [mountStaysOutside],
        write: false,
    });
    const body = text.replace(IMPORT, '').replace(/\n{3,}/g, '\n\n').trim();
    return `${HEADER}import { DEBUG as IS_DEBUG, DEV as IS_DEV, EDITOR_NOT_IN_PREVIEW } from "cc/env";
import { PAIRED } from "./paired";
${text.match(IMPORT)!.join('')}
if (IS_DEV ? !EDITOR_NOT_IN_PREVIEW : IS_DEBUG && PAIRED) (() => {
${body}
})();
`;
}

if (require.main === module) void bundleTracer().then((text) => writeFileSync(TRACER_FILE, text));
