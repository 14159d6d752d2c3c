import { existsSync, readFileSync } from 'fs';
import { join, posix } from 'path';
import { listFiles, shippedFiles } from '../../extensions/notify-center/src/cli/install/shipped-files';
import { loadModule, readExtension, readTranslations } from '../../tools/host/extension/manifest';
import { EXTENSION, ROOT } from '../../tools/paths';
import { readJsonFile } from './support';

jest.mock('electron', () => ({}), { virtual: true });

const extension = readExtension(EXTENSION);
const { manifest } = extension;
const { contributions } = manifest;
const messages = Object.keys(contributions.messages);

const load = (path) => loadModule(join(EXTENSION, path), { Editor: { Panel: { define: (panel) => panel } } });
const unique = (values) => [...new Set(values)].sort();
const found = (text, pattern) => unique([...text.matchAll(pattern)].map(([, match]) => match));

function sourcesIn(folder) {
    const scripts = listFiles(join(EXTENSION, folder)).filter((path) => /\.tsx?$/.test(path));
    return scripts.map((path) => readFileSync(join(EXTENSION, folder, path), 'utf8')).join('\n');
}

function keysOf(dictionary, prefix = '') {
    return Object.entries(dictionary).flatMap(([key, value]) =>
        (typeof value === 'object' ? keysOf(value, `${prefix}${key}.`) : value ? [prefix + key] : []));
}

test('the extension, the npm package and the changelog agree on the release', () => {
    const { name, version, bin } = readJsonFile(ROOT, 'package.json');
    expect(manifest).toMatchObject({ package_version: 2, name, version });
    expect(/^## (\S+)/m.exec(readFileSync(join(ROOT, 'CHANGELOG.md'), 'utf8'))[1]).toBe(version);
    expect(readFileSync(join(ROOT, bin[name]), 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n(?!#!)/);
});

test('every path in the manifest is shipped', () => {
    const shipped = [...shippedFiles(EXTENSION).keys()];
    const paths = found(JSON.stringify(manifest), /"(\.\/[^"]+)"/g).map(posix.normalize);
    expect(paths).toEqual(expect.arrayContaining(['assets', 'dist/main.js', 'dist/panel.js']));
    expect(paths.filter((path) => !shipped.some((file) => file === path || file.startsWith(`${path}/`)))).toEqual([]);
    expect(existsSync(join(EXTENSION, contributions['asset-db'].mount.path, 'index.ts'))).toBe(true);
});

test('main has exactly the methods that the messages name, and the panel has those that are its own', () => {
    const main = load(manifest.main);
    const named = unique(Object.values(contributions.messages).flatMap(({ methods }) => methods));
    expect(main).toMatchObject({ load: expect.any(Function), unload: expect.any(Function) });
    expect(Object.keys(main.methods).sort()).toEqual(named.filter((method) => !method.includes('.')));
    for (const [panel, method] of named.filter((name) => name.includes('.')).map((name) => name.split('.'))) {
        expect(load(manifest.panels[panel].main).methods[method]).toEqual(expect.any(Function));
    }
});

test('every message that the menu or the code sends to the extension is declared', () => {
    const requested = found(sourcesIn('src'), /(?:\bport\.request(?:<.*?>)?\(|Message\.(?:request|send)\('notify-center', )'([^']+)'/g);
    expect(requested).toContain('query-catalog');
    const sent = [...requested, ...contributions.menu.map(({ message }) => message)];
    expect(sent.filter((message) => !messages.includes(message))).toEqual([]);
});

test('the panel, the inspector and the route export what the editor calls', () => {
    const callable = expect.any(Function);
    expect(load(manifest.panels.default.main)).toMatchObject({ template: expect.any(String), ready: callable, close: callable });
    expect(load(contributions.server).get).toEqual([{ url: expect.stringMatching(/^\//), handle: callable }]);
    for (const [component, path] of Object.entries(contributions.inspector.section.node)) {
        expect(sourcesIn('assets')).toContain(`@ccclass('${component}')`);
        expect(load(path)).toMatchObject({ template: expect.any(String), $: expect.any(Object), update: callable });
    }
});

test.each(['en', 'zh'])('i18n/%s.js has exactly the keys that the manifest and the components use', (language) => {
    const used = found(JSON.stringify(manifest) + sourcesIn('assets'), /i18n:notify-center\.([\w.-]+)/g);
    expect(keysOf(readTranslations(extension)[language]).sort()).toEqual(used);
});
