import { transformSync } from '@swc/core';
import { posix } from 'path';
import { planRename } from '../../../extensions/notify-center/src/catalog/rename/plan';
import { follow } from '../project';

export const plan = (files, from = 'old', to = 'fresh', bus?) => planRename(follow(files).indexer, { from, to, bus });
export const linesOf = (remarks) => remarks?.map(({ place, text }) => (place ? `${place.path}:${place.line} ${text}` : text));

export const renamed = (files, { files: rewrites }) =>
    ({ ...files, ...Object.fromEntries(rewrites.map(({ path, after }) => [path, String(after)])) });

const COMPILER = {
    jsc: { target: 'es2020', parser: { syntax: 'typescript', decorators: true }, transform: { legacyDecorator: true } },
    module: { type: 'commonjs' },
    swcrc: false,
};

/**
 * Runs assets/main.ts, and gives all that it passed to `out`. `received()` stands for a server, and gives "old" in a way that no
 * reading of the scripts can see.
 */
export function run(files) {
    const runtime = require('db://notify-center/bus');
    const trace = [];
    const out = (...values) => void trace.push(JSON.stringify(values));
    const globals = { out, received: () => 'old', console: { log() {} } };
    const modules = new Map([['cc', require('cc')], ['db://notify-center/index', runtime]]);
    const load = (path) => {
        if (modules.has(path)) return modules.get(path);
        const exports = {};
        modules.set(path, exports);
        const loadFrom = (name) => load(name.startsWith('.') ? `${posix.join(path, '..', name)}.ts` : name);
        const { code } = transformSync(files[path], COMPILER);
        new Function('exports', 'require', ...Object.keys(globals), code)(exports, loadFrom, ...Object.values(globals));
        return exports;
    };
    runtime.NotifyCenter.reset();
    runtime.NotifyCenter.onError = (error) => trace.push(`listener threw ${error.name}`);
    try {
        load('assets/main.ts');
    } catch (error) {
        trace.push(`threw ${error.name}`);
    }
    return trace;
}
