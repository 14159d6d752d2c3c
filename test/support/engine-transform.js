// Jest's transformer: Creator's compiler for game code, SWC for the rest, and stylesheets as text.
const { transformSync } = require('@swc/core');
const { createTransformer } = require('@swc/jest');
const { createHash } = require('crypto');
const { readFileSync } = require('fs');
const { relative, sep } = require('path');
const { require: requireTypeScript } = require('tsx/cjs/api');

const { compileScript } = requireTypeScript('../../tools/engine/compiler.ts', __filename);
const { uuidOf } = requireTypeScript('../../tools/engine/project.ts', __filename);

const GAME_CODE = /^(assets|extensions\/notify-center\/assets|test\/components)\//;
const ownCode = [__filename, require.resolve('../../tools/engine/compiler.ts')].map((file) => readFileSync(file, 'utf8'));

const swc = createTransformer({
    jsc: {
        target: 'es2022',
        parser: { syntax: 'typescript', decorators: true },
        transform: { legacyDecorator: true, react: { runtime: 'automatic', importSource: 'preact' } },
    },
});

module.exports = {
    getCacheKey(source, file, { configString, instrument }) {
        const inputs = [ownCode, source, file, uuidOf(file), configString, instrument];
        return createHash('sha1').update(JSON.stringify(inputs)).digest('hex');
    },

    process(source, file, options) {
        if (file.endsWith('.css')) return { code: `module.exports = ${JSON.stringify(source)};` };
        const path = relative(options.config.rootDir, file).replaceAll(sep, '/');
        if (!GAME_CODE.test(path)) return swc.process(source, file, options);
        const { code, map } = compileScript(file, options.transformerConfig.dialect, 'esm');
        return transformSync(code, {
            swcrc: false,
            module: { type: 'commonjs' },
            jsc: { target: 'esnext' },
            sourceMaps: true,
            inputSourceMap: JSON.stringify({ ...JSON.parse(map), sources: [file] }),
        });
    },
};
