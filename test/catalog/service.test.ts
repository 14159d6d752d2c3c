import { renameSync, rmSync, symlinkSync, writeFileSync } from 'fs';
import { join } from 'path';
import { applyPatch } from '../../extensions/notify-center/src/catalog/patch';
import { CatalogService } from '../../extensions/notify-center/src/catalog/service';
import { catalogFeed, followCatalog } from '../../extensions/notify-center/src/ui/catalog-feed';
import { generateProject } from '../../tools/bench/catalog/generate';
import { writeAsset } from '../../tools/bench/catalog/project-files';
import { startHost } from '../../tools/host';
import { DIST, EXTENSION } from '../../tools/paths';
import { classIdAt, componentScript, errorsIn, Followed, IMPORTS, makeProject, usesIn } from './project';

const sends = (name) => `${IMPORTS} NotifyCenter.notify('${name}');`;

async function until(read) {
    for (const deadline = Date.now() + 60_000; Date.now() < deadline; await new Promise((resolve) => setTimeout(resolve, 20))) {
        const value = await read();
        if (value) return value;
    }
    throw new Error(`Never came true: ${read}`);
}

describe('the service', () => {
    let service;
    let statuses;
    const start = (folder) => {
        statuses = [];
        service = new CatalogService(folder, join(DIST, 'catalog-worker.js'), (status) => statuses.push(status));
    };
    const catalogWhere = (isIt) => until(() => service.query().catalog && isIt(service.query().catalog));
    afterEach(() => service.stop());

    test('answers at once while it reads, and sends an unchanged catalog only once', async () => {
        const folder = makeProject({ 'assets/a.ts': sends('a') });
        start(folder);
        expect(service.query()).toEqual({ revision: 0, progress: { done: 0, total: 0 } });
        await catalogWhere(() => true);
        const { revision, catalog } = service.query();
        expect(service.query(revision)).toEqual({ revision });

        statuses.length = 0;
        service.change({ file: join(folder, 'assets/a.ts') });
        await until(() => statuses.length);
        expect(statuses).toEqual([{ revision }]);

        writeAsset(folder, 'assets/a.ts', sends('b'));
        service.change({ file: join(folder, 'assets/a.ts') });
        expect(usesIn(applyPatch(catalog, await until(() => service.query(revision).patch)))).toEqual(['notify b']);
        expect(usesIn(service.query(revision - 1).catalog)).toEqual(['notify b']);
    });

    test('takes a burst of changes during the first reading as one update', async () => {
        const folder = makeProject({});
        start(folder);
        for (let at = 0; at < 50; at++) {
            writeAsset(folder, `assets/${at}.ts`, sends(at));
            service.change({ file: join(folder, `assets/${at}.ts`) });
        }
        await service.queryClasses([]);
        expect(service.query().catalog.messages).toHaveLength(50);
        expect(statuses.filter(({ progress }) => !progress)).toHaveLength(2);
    });

    test('follows the config as it comes, changes and goes, though no event tells of it', async () => {
        const folder = makeProject({ 'assets/a.ts': sends('a') });
        const config = join(folder, 'notify-center.config.json');
        const levelsBecome = (levels) => catalogWhere(({ findings }) => findings.map((each) => each.severity).join() === levels);
        start(folder);
        await levelsBecome('warning');
        writeFileSync(config, '{ "rules": { "never-heard": "off" } }');
        await levelsBecome('');
        writeFileSync(config, '{ "rules": { "never-heard": "error" } }');
        await levelsBecome('error');
        rmSync(config);
        await levelsBecome('warning');
    });

    test('describes a class as it is after the last change', async () => {
        const folder = makeProject({ 'assets/hud.ts': componentScript('Hud', 'old() {}') });
        start(folder);
        expect((await service.queryClasses(['Hud']))[0].methods).toContain('old');
        writeAsset(folder, 'assets/hud.ts', componentScript('Hud', 'fresh() {}'));
        service.change({ file: join(folder, 'assets/hud.ts') });
        expect((await service.queryClasses([classIdAt('assets/hud.ts')]))[0].methods).toContain('fresh');
    });

    test('names a broken file that has no messages, and notices new settings', async () => {
        const folder = makeProject({
            'assets/a.ts': `${IMPORTS} import { A } from '@names'; NotifyCenter.notify(A);`,
            'assets/names.ts': 'export const A = "a";',
            'assets/quiet.ts': 'const a = ;',
        });
        start(folder);
        await catalogWhere(({ findings }) => findings.some(({ path }) => path === 'assets/quiet.ts'));
        expect(usesIn(service.query().catalog)).toEqual(['notify ?']);
        writeFileSync(join(folder, 'tsconfig.json'), '{ "compilerOptions": { "paths": { "@names": ["assets/names"] } } }');
        service.change({ file: join(folder, 'assets/a.ts') });
        await catalogWhere((catalog) => usesIn(catalog)[0] === 'notify a');
    });

    test('says why a project cannot be read, and tries again at the next change', async () => {
        const parent = makeProject({ 'later/assets/a.ts': sends('a') });
        start(join(parent, 'game'));
        expect(await service.queryClasses(['Hud'])).toEqual([]);
        expect(service.query().error).toContain('ENOENT');
        renameSync(join(parent, 'later'), join(parent, 'game'));
        service.change({ file: 'assets/a.ts' });
        await catalogWhere(({ messages }) => messages.length === 1);
        expect(service.query().error).toBeUndefined();
    });

    test('gives the same catalog on two threads as on one, and a window gets it in parts', async () => {
        const folder = makeProject({ 'assets/broken.scene': '[{ "msg": ', 'assets/z.ts': '' });
        writeAsset(folder, 'assets/z.ts.meta', '{');
        generateProject(folder, 3);
        const many = Array.from({ length: 1000 }, (_, at) => `NotifyCenter.post(${at});`);
        writeAsset(folder, 'assets/many.ts', IMPORTS + many.join(''));
        start(folder);
        await catalogWhere(() => true);
        const alone = JSON.parse(JSON.stringify(new Followed(folder).catalog));
        expect(service.catalog).toEqual(alone);
        expect(service.query().parts).toBeGreaterThan(1);

        let refresh;
        const onBroadcast = (_, call) => (refresh = call) && jest.fn();
        const port = { request: async (_, ...args) => service.query(...args), onBroadcast };
        const stop = followCatalog(port);
        expect(await until(() => catalogFeed.value.catalog)).toEqual(alone);
        writeAsset(folder, 'assets/z.ts', sends('fresh'));
        service.change({ file: 'assets/z.ts' });
        await service.queryClasses([]);
        await refresh();
        await until(() => catalogFeed.value.revision === service.query().revision);
        expect(catalogFeed.value.catalog).toEqual(service.catalog);
        stop();
    });

    test('names a file that exhausts its memory, and reads the rest', async () => {
        const folder = makeProject({ 'assets/a.ts': sends('a'), 'assets/table.ts': `${IMPORTS} x = [${'1,'.repeat(2e6)}];` });
        service = new CatalogService(folder, join(DIST, 'catalog-worker.js'), () => {}, 100);
        await catalogWhere(() => true);
        expect(usesIn(service.catalog)).toEqual(['notify a']);
        expect(errorsIn(service.catalog)).toMatchObject([{ path: 'assets/table.ts', text: expect.stringContaining('memory') }]);
    });

    test('leaves nobody waiting when it stops', async () => {
        start(makeProject({}));
        const classes = service.queryClasses(['Hud']);
        await service.stop();
        expect(await classes).toEqual([]);
    });
});

test('the built extension follows the asset database', async () => {
    const project = makeProject({
        'assets/a.ts': sends('a'),
        'assets/hud.ts': componentScript('Hud'),
        'extensions/readme.txt': '',
        'package.json': '{ "name": "game", "creator": { "version": "3.8.5" } }',
    });
    symlinkSync(EXTENSION, join(project, 'extensions/notify-center'), 'junction');
    const host = await startHost({ project });
    const usesBecome = (expected) => until(async () => {
        const { catalog } = await host.request('query-catalog');
        return catalog && String(usesIn(catalog)) === expected;
    });
    try {
        await usesBecome('notify a');
        writeAsset(project, 'assets/a.ts', sends('changed'));
        writeAsset(project, 'assets/b.ts', sends('added'));
        await host.assets.refresh();
        await usesBecome('notify added,notify changed');
        ['assets/a.ts', 'assets/a.ts.meta'].forEach((path) => rmSync(join(project, path)));
        await host.assets.refresh();
        await usesBecome('notify added');
        expect(await host.request('query-classes', ['Hud'])).toMatchObject([{ id: classIdAt('assets/hud.ts') }]);
        await host.reloadExtension();
        await usesBecome('notify added');
    } finally {
        await host.close();
    }
    expect(host.bus.faults).toEqual([]);
});
