import { existsSync, readdirSync, readFileSync } from 'fs';
import { createRequire } from 'module';
import { basename, dirname, join } from 'path';
import type { Dictionary } from '../editor/api';
import { runCommonJs } from '../editor/common-js';

export interface Manifest {
    name: string;
    main: string;
    panels: Record<string, { title: string; main: string }>;
    contributions: {
        'menu'?: { path: string; label: string; message: string }[];
        'asset-db'?: { mount: { path: string; readonly: boolean } };
        'server'?: string;
        'inspector'?: { section: { node: Record<string, string> } };
        'profile'?: Record<string, Record<string, { default: unknown }>>;
        'messages'?: Record<string, { methods: string[] }>;
    };
}

export interface Extension {
    dir: string;
    manifest: Manifest;
}

export function readExtension(dir: string): Extension {
    const file = join(dir, 'package.json');
    if (!existsSync(file)) throw new Error(`No extension is installed in ${dir}`);
    const manifest = JSON.parse(readFileSync(file, 'utf8')) as Manifest;
    const main = join(dir, manifest.main);
    if (!existsSync(main)) throw new Error(`${main} is missing. Run "npm run build" first.`);
    return { dir, manifest };
}

export function loadModule<Exports>(file: string, globals: Record<string, unknown> = {}): Exports {
    const scope = { require: createRequire(file), __filename: file, __dirname: dirname(file), ...globals };
    return runCommonJs(readFileSync(file, 'utf8'), file, scope);
}

export function readTranslations({ dir }: Extension): Record<string, Dictionary> {
    const files = readdirSync(join(dir, 'i18n')).filter((name) => name.endsWith('.js'));
    return Object.fromEntries(files.map((name) => [basename(name, '.js'), loadModule<Dictionary>(join(dir, 'i18n', name))]));
}
