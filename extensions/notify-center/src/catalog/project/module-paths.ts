import { posix } from 'path';
import type { Alias, Layout } from './layout';

const ENDINGS = ['.ts', '.d.ts', '.mts', '.mjs', '.js', '/index.ts', '/index.d.ts', '/index.js'];

function expand({ specifier, path }: Alias, imported: string): string[] {
    const [head, tail] = specifier.split('*');
    if (tail === undefined) return imported === specifier ? [path] : [];
    if (!imported.startsWith(head) || !imported.endsWith(tail)) return [];
    return [posix.normalize(path.replace('*', () => imported.slice(head.length, imported.length - tail.length)))];
}

/** The project paths that an import may mean, before an ending is added. None for an npm package. */
export function basesOf(layout: Layout, importer: string, specifier: string): string[] {
    const bases = /^\.\.?(\/|$)/.test(specifier)
        ? [posix.join(importer, '..', specifier)]
        : layout.aliases.flatMap((alias) => expand(alias, specifier));
    return bases.map((base) => base.replace(/\/$/, ''));
}

/** The files that a base may be, in the order in which they win. */
export function filesOf(base: string): string[] {
    if (/\.m?[jt]s$/.test(base)) return [base.replace(/js$/, 'ts'), base];
    return ENDINGS.map((ending) => base + ending);
}
