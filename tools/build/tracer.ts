import { build, type Plugin, transform } from 'esbuild';
import { writeFileSync } from 'fs';
import { join } from 'path';
import { EXTENSION, MOUNT, ROOT } from '../paths';

export const TRACER_FILE = join(MOUNT, 'tracer.ts');

const HEADER = `// Generated from src/tracer by \`npm run tracer\`; do not edit. It feeds the Notify Center panel in previews.
// It is one file inside one guard, so that no build of your game holds any of it.
// @ts-nocheck
`;
const IMPORT = /^import [^;]*;\n/gm;
/** What TypeScript 4.1 reads, less what older runtimes lack. */
const TARGET = 'es2018';

/** The tracer must watch the game's own bus, not a bundled copy. */
const mountStaysOutside: Plugin = {
    name: 'mount-stays-outside',
    setup({ onResolve }) {
        onResolve({ filter: /^\.\.\/\.\.\/assets\// }, ({ path }) => ({ path: path.replace('../../assets', '.'), external: true }));
    },
};

/** The text of the mount's tracer.ts. It is committed, because the mount must compile in a fresh clone. */
export async function bundleTracer(): Promise<string> {
    const { outputFiles: [{ text }] } = await build({
        absWorkingDir: ROOT,
        entryPoints: [join(EXTENSION, 'src', 'tracer', 'index.ts')],
        bundle: true,
        format: 'esm',
        target: TARGET,
        external: ['cc', 'cc/env'],
        plugins: [mountStaysOutside],
        write: false,
    });
    const guarded = `import { DEV, EDITOR_NOT_IN_PREVIEW } from 'cc/env';
        ${text.match(IMPORT)!.join('')}
        if (DEV && !EDITOR_NOT_IN_PREVIEW) (() => {${text.replace(IMPORT, '')}})();`;
    // No minifySyntax: TypeScript reads some of its output, such as `a<b>(c)`, as other than JavaScript does.
    const { code } = await transform(guarded, {
        target: TARGET, format: 'esm', minifyWhitespace: true, minifyIdentifiers: true, lineLimit: 120,
    });
    return HEADER + code;
}

if (require.main === module) void bundleTracer().then((text) => writeFileSync(TRACER_FILE, text));
