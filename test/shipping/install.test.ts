import fs from 'fs';
import { join } from 'path';
import { Refusal } from '../../extensions/notify-center/src/cli/install/guards';
import { installExtension } from '../../extensions/notify-center/src/cli/install/install-extension';
import { installedIn, newProject, outputOf, projectManifest, readFiles, scratch, writeFiles } from './support';

const release = (version, files = {}) => scratch({
    'package.json': JSON.stringify({ name: 'notify-center', version }),
    'assets/index.ts': `// ${version}`,
    'assets/index.ts.meta': '{ "uuid": "ours" }',
    'dist/main.js': `// ${version}`,
    ...files,
});
const first = release('1.0.0', { 'assets/retired.ts': '' });
const second = release('1.1.0', { 'assets/added.ts': '' });

async function projectWith(source) {
    const project = newProject();
    await installExtension(source, project);
    return project;
}

async function expectRefusal(project, reason) {
    const before = readFiles(project);
    await expect(installExtension(second, project)).rejects.toThrow(Refusal);
    await expect(installExtension(second, project)).rejects.toThrow(reason);
    expect(readFiles(project)).toEqual(before);
}

afterEach(() => jest.restoreAllMocks());

describe('installing', () => {
    test('delivers the built extension, without sources or hidden files', async () => {
        const project = await projectWith(release('1.0.0', { 'src/main.ts': '', 'dist/.draft': '', 'i18n/en.js': '' }));
        expect(Object.keys(readFiles(installedIn(project))).sort()).toEqual([
            'assets/index.ts', 'assets/index.ts.meta', 'dist/files.json', 'dist/main.js', 'i18n/en.js', 'package.json',
        ]);
        expect(fs.readdirSync(join(project, 'extensions'))).toEqual(['notify-center']);
    });

    test.each([
        ['a BOM and CRLF', { 'package.json': '\uFEFF{\r\n"creator": { "version": "3.8.0" }\r\n}\r\n', 'assets/a.ts': '' }],
        ['a later editor', { 'package.json': projectManifest('3.10.0-beta.1'), 'assets/a.ts': '' }],
        ['no assets yet', { 'package.json': projectManifest(), 'settings/v2/packages/project.json': '{}' }],
    ])('accepts a project with %s', async (_, files) => {
        expect(await installExtension(first, scratch(files))).toMatchObject({ version: '1.0.0', previousVersion: undefined });
    });

    test('fills an empty folder', async () => {
        const project = newProject();
        fs.mkdirSync(installedIn(project), { recursive: true });
        await installExtension(first, project);
        expect(readFiles(project)).toEqual(readFiles(await projectWith(first)));
    });

    test('names the missing file of an unbuilt or damaged source', async () => {
        const source = installedIn(await projectWith(first));
        fs.rmSync(join(source, 'assets/retired.ts'));
        await expect(installExtension(source, newProject())).rejects.toThrow('assets/retired.ts is missing');
    });
});

describe('upgrading', () => {
    test('leaves exactly what a first install would', async () => {
        const project = await projectWith(first);
        expect(await installExtension(second, project)).toMatchObject({ version: '1.1.0', previousVersion: '1.0.0', kept: [] });
        expect(readFiles(project)).toEqual(readFiles(await projectWith(second)));
    });

    test('keeps the files and links that the user added, through every later upgrade', async () => {
        const project = await projectWith(first);
        const added = { 'notes.md': 'mine', 'i18n/ja.js': 'mine', 'assets/extra/mine.ts': 'mine', '.git/HEAD': 'mine' };
        writeFiles(installedIn(project), added);
        fs.symlinkSync(join(project, 'assets'), join(installedIn(project), 'link'), 'junction');
        await installExtension(second, project);
        await installExtension(second, project);
        expect(fs.realpathSync(join(installedIn(project), 'link'))).toBe(join(project, 'assets'));
        fs.unlinkSync(join(installedIn(project), 'link'));
        expect(readFiles(installedIn(project))).toEqual({ ...readFiles(installedIn(await projectWith(second))), ...added });
    });

    test('keeps a git repository in the folder working, with empty folders, permissions and times', async () => {
        const folder = installedIn(await projectWith(first));
        const git = (...args) => outputOf('git', ['-C', folder, ...args]);
        git('init', '-q');
        fs.mkdirSync(join(folder, 'assets/empty'), { mode: 0o700 });
        fs.writeFileSync(join(folder, 'run.sh'), '', { mode: 0o750 });
        fs.utimesSync(join(folder, 'run.sh'), 1000, 2000);
        const facts = () => ['assets/empty', 'run.sh'].map((path) => fs.statSync(join(folder, path)).mode);
        const before = facts();
        expect((await installExtension(second, join(folder, '../..'))).kept).toEqual(['.git', 'assets/empty', 'run.sh']);
        expect(git('rev-parse', '--git-dir').trim()).toBe('.git');
        expect(facts()).toEqual(before);
        expect(fs.statSync(join(folder, 'run.sh')).mtimeMs).toBe(2_000_000);
    });

    test('leaves no folder of the old release behind', async () => {
        const project = await projectWith(release('0.9.0', { 'assets/gone/deep/a.ts': '' }));
        await installExtension(second, project);
        expect(fs.existsSync(join(installedIn(project), 'assets/gone'))).toBe(false);
    });

    test.each([
        ['a file of the same name', 'assets/added.ts'],
        ['a name that differs by case', 'assets/Added.ts'],
        ['a folder where it has a file', 'assets/added.ts/mine.ts'],
        ['a file where it has a folder', 'i18n'],
    ])('sets aside what clashes with the new release: %s', async (_, path) => {
        const project = await projectWith(first);
        const next = release('1.1.0', { 'assets/added.ts': '', 'i18n/en.js': '' });
        const earlier = { 'set-aside-1/assets/added.ts': 'earlier' };
        writeFiles(installedIn(project), { [path]: 'mine', ...earlier });
        expect((await installExtension(next, project)).warnings).toEqual([expect.stringContaining('set-aside-2')]);
        expect(readFiles(installedIn(project)))
            .toEqual({ ...readFiles(installedIn(await projectWith(next))), ...earlier, [`set-aside-2/${path}`]: 'mine' });
    });

    test('with no receipt, sets aside what may be either the old release’s or the user’s', async () => {
        const project = await projectWith(first);
        fs.rmSync(join(installedIn(project), 'dist'), { recursive: true });
        writeFiles(installedIn(project), { 'assets/mine.ts': 'mine', 'notes.md': 'mine' });
        await installExtension(second, project);
        expect(readFiles(installedIn(project))).toEqual({
            ...readFiles(installedIn(await projectWith(second))),
            'notes.md': 'mine', 'set-aside-1/assets/mine.ts': 'mine', 'set-aside-1/assets/retired.ts': '',
        });
    });

    test('succeeds when the old copy cannot be deleted, and so does the next install, which tidies up', async () => {
        const project = await projectWith(first);
        jest.spyOn(fs, 'rmSync').mockImplementation(() => {
            throw new Error('busy');
        });
        expect((await installExtension(second, project)).warnings)
            .toEqual([expect.stringContaining('could not be deleted: busy')]);
        expect((await installExtension(second, project)).previousVersion).toBe('1.1.0');
        jest.restoreAllMocks();
        expect((await installExtension(second, project)).warnings).toEqual([]);
        expect(fs.readdirSync(join(project, 'extensions'))).toEqual(['notify-center']);
    });

    test('never takes a half-deleted old copy for the installed one', async () => {
        const project = newProject({ [`extensions/.notify-center-install-${process.pid}/old/dist/main.js`]: '' });
        await installExtension(second, project);
        expect(readFiles(project)).toEqual(readFiles(await projectWith(second)));
    });

    test('keeps the copy that a killed install had moved away, when another has been unzipped since', async () => {
        const project = await projectWith(first);
        const work = `extensions/.notify-center-install-${process.pid}`;
        writeFiles(project, { [`${work}/old/notes.md`]: 'mine', [`${work}/new/package.json`]: '{}' });
        expect((await installExtension(second, project)).warnings).toEqual([expect.stringContaining('left the previous copy')]);
        expect(readFiles(project)[`${work}/old/notes.md`]).toBe('mine');
    });

    test('from an installed copy passes on none of its added files, and works on that copy itself', async () => {
        const project = await projectWith(second);
        writeFiles(installedIn(project), { 'assets/mine.ts': 'mine' });
        expect(readFiles(await projectWith(installedIn(project)))).toEqual(readFiles(await projectWith(second)));
        const before = readFiles(project);
        await installExtension(installedIn(project), project);
        expect(readFiles(project)).toEqual(before);
    });

    test.each(['mkdirSync', 'writeFileSync', 'copyFileSync', 'rename'])('changes nothing when any one %s fails', async (call) => {
        const holder = call === 'rename' ? fs.promises : fs;
        const original = holder[call];
        for (let failing = 1; ; failing++) {
            const project = await projectWith(first);
            writeFiles(installedIn(project), { 'notes.md': 'mine' });
            const before = readFiles(project);
            let calls = 0;
            const spy = jest.spyOn(holder, call).mockImplementation((...args) => {
                if (++calls !== failing) return original(...args);
                if (call === 'rename') return Promise.reject(new Error('no space left'));
                throw new Error('no space left');
            });
            const failure = await installExtension(second, project).catch((error) => error);
            spy.mockRestore();
            if (calls < failing) return expect(failing).toBeGreaterThan(1);
            expect(failure.message).toBe('no space left');
            expect(readFiles(project)).toEqual(before);
            expect(fs.readdirSync(join(project, 'extensions'))).toEqual(['notify-center']);
        }
    });

    test('waits its turn behind another install, but not behind a program that has since got its process id', async () => {
        const project = await projectWith(first);
        writeFiles(project, { [`extensions/.notify-center-install-${process.ppid}/new/package.json`]: '{}' });
        const before = readFiles(project);
        await expect(installExtension(second, project)).rejects.toThrow('Another install is under way');
        expect(readFiles(project)).toEqual(before);
        fs.utimesSync(join(project, `extensions/.notify-center-install-${process.ppid}`), 0, 0);
        expect((await installExtension(second, project)).warnings).toEqual([]);
    });
});

test.each([
    ['extensions/*\n!extensions/other', '.gitignore:1: extensions/*'],
    ['# built\r\ndist/\r\n', '.gitignore:2: dist/'],
    ['*.js\n!extensions/**', undefined],
    ['library/', undefined],
])('with the git rules %j, the warning names %s', async (rules, named) => {
    const project = newProject({ '.gitignore': rules });
    outputOf('git', ['-C', project, 'init', '-q']);
    expect((await installExtension(first, project)).warnings).toEqual(named ? [expect.stringContaining(`(${named})`)] : []);
});

describe('refusing', () => {
    test.each([
        ['no package.json', { 'assets/a.ts': '' }],
        ['not valid JSON', { 'package.json': '<<<<<<< HEAD', 'assets/a.ts': '' }],
        ['no creator.version', { 'package.json': '{ "name": "site" }', 'assets/a.ts': '' }],
        ['no creator.version', { 'package.json': 'null', 'assets/a.ts': '' }],
        ['last opened in Creator 3.7.4', { 'package.json': projectManifest('3.7.4'), 'assets/a.ts': '' }],
        ['no assets folder', { 'package.json': projectManifest() }],
    ])('a folder with the cause "%s"', (reason, files) => expectRefusal(scratch(files), reason));

    test('a path that is missing or is a file', async () => {
        const project = newProject();
        await expect(installExtension(first, join(project, 'nowhere'))).rejects.toThrow('no such folder');
        await expect(installExtension(first, join(project, 'package.json'))).rejects.toThrow('not a folder');
    });

    test.each([
        ['another extension of that name', { 'extensions/notify-center/package.json': '{ "name": "notify-center" }' }],
        ['another mounted runtime', { 'extensions/notify-center/assets/index.ts.meta': '{ "uuid": "theirs" }' }],
        ['a file', { 'extensions/notify-center': 'text' }],
    ])('%s', (_, files) => expectRefusal(newProject(files), 'is not Notify Center'));

    test('a checkout of the source', async () => {
        const project = await projectWith(first);
        writeFiles(installedIn(project), { 'src/tsconfig.json': '{}' });
        await expectRefusal(project, 'source code');
    });

    test.each([['a shared copy', first], ['nothing', join(first, 'gone')]])('a link to %s', async (_, destination) => {
        const project = newProject({ 'extensions/other/package.json': '{}' });
        fs.symlinkSync(destination, installedIn(project), 'junction');
        await expect(installExtension(second, project)).rejects.toThrow('is a link');
        expect(fs.lstatSync(installedIn(project)).isSymbolicLink()).toBe(true);
    });
});
