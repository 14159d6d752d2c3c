const js = require('@eslint/js');
const stylistic = require('@stylistic/eslint-plugin');
const globals = require('globals');
const ts = require('typescript-eslint');

const EXTENSION = 'extensions/notify-center';

module.exports = ts.config(
    { ignores: ['library', 'temp', 'build', 'native', 'out', 'coverage', `${EXTENSION}/dist`, `${EXTENSION}/assets/tracer.ts`] },
    js.configs.recommended,
    ts.configs.recommended,
    {
        plugins: { '@stylistic': stylistic },
        rules: {
            '@stylistic/max-len': ['error', { code: 130, ignoreUrls: true, ignoreRegExpLiterals: true }],
            '@stylistic/no-trailing-spaces': 'error',
            '@stylistic/quotes': ['error', 'single', { avoidEscape: true, allowTemplateLiterals: 'always' }],
            '@stylistic/semi': 'error',
            // Payloads are the game's own, and users extend our empty interfaces by merging.
            '@typescript-eslint/no-explicit-any': 'off',
            '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
            '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
            'eqeqeq': ['error', 'always', { null: 'ignore' }],
        },
    },
    {
        files: ['**/*.{ts,tsx}'],
        ignores: ['test/**'],
        rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
    },
    {
        files: [`${EXTENSION}/{assets,src}/**`],
        rules: {
            'no-eval': 'error',
            'no-new-func': 'error',
            'no-restricted-imports': ['error', { patterns: [{ regex: '^node:', message: 'Node 14.16 cannot require these.' }] }],
            'no-restricted-syntax': ['error', {
                selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"], '
                    + 'MemberExpression[property.name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]',
                message: 'The panel has the powers of Node, so text must never become HTML.',
            }],
        },
    },
    {
        files: ['**/*.js', 'test/**'],
        languageOptions: { globals: { ...globals.node, ...globals.jest } },
        rules: { '@typescript-eslint/no-require-imports': 'off' },
    },
);
