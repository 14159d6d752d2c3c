// What Windows does differently, imitated over the real disk.
import childProcess from 'child_process';
import { EventEmitter } from 'events';
import fs from 'fs';
import { dirname, join, relative, sep } from 'path';
import { installExtension } from '../../extensions/notify-center/src/cli/install/install-extension';
import { findCodeEditor, openInCodeEditor } from '../../extensions/notify-center/src/serve/code-editor';
import { FileWatcher } from '../../extensions/notify-center/src/serve/watcher';
import { creatorPort } from '../../extensions/notify-center/src/ui/creator-port';
import { openPlace } from '../../extensions/notify-center/src/ui/places';
import { EXTENSION } from '../../tools/paths';
import { eventually } from '../support/browser';
import { installedIn, newProject, readFiles, scratch, writeFiles } from './support';

jest.mock('electron', () => ({}), { virtual: true });

const { platform } = process;
const { PATH, VISUAL, EDITOR } = process.env;
const systemError = (code) => Object.assign(new Error(code), { code });
const isBelow = (path, folder) => path.startsWith(folder + sep);

beforeEach(() => Object.defineProperty(process, 'platform', { value: 'win32' }));
afterEach(() => {
    Object.defineProperty(process, 'platform', { value: platform });
    Object.assign(process.env, { PATH, VISUAL: VISUAL ?? '', EDITOR: EDITOR ?? '' });
    jest.restoreAllMocks();
    delete globalThis.Editor;
});

test('install waits for a virus scan that holds the old copy and then the new', async () => {
    const project = newProject();
    await installExtension(EXTENSION, project);
    const installed = readFiles(project);
    fs.writeFileSync(join(installedIn(project), 'dist/main.js'), 'old');
    const { rename } = fs.promises;
    const refusals = ['EBUSY', 'EPERM', undefined, 'EPERM', 'EACCES'];
    jest.spyOn(fs.promises, 'rename').mockImplementation((from, to) => {
        const code = refusals.shift();
        return code ? Promise.reject(systemError(code)) : rename(from, to);
    });
    await installExtension(EXTENSION, project);
    expect(refusals).toEqual([]);
    expect(readFiles(project)).toEqual(installed);
});

describe('the watcher', () => {
    let handles;
    let watcher;
    let changes;

    /** Each watch holds its folder open. A recursive one hears of all below it, though not through a link. */
    beforeEach(() => {
        handles = new Set();
        changes = [];
        jest.spyOn(fs, 'watch').mockImplementation((folder, options, listener) => {
            const handle = Object.assign(new EventEmitter(), { folder, options, listener, close: () => handles.delete(handle) });
            handles.add(handle);
            return handle;
        });
    });
    afterEach(() => watcher.close());

    function announce(event, path) {
        for (const { folder, options, listener } of handles) {
            if (options.recursive ? isBelow(path, folder) : dirname(path) === folder) listener(event, relative(folder, path));
        }
    }
    function moveFolder(from, to) {
        if ([...handles].some(({ folder }) => isBelow(folder, from))) throw systemError('EPERM');
        fs.renameSync(from, to);
        [from, to].forEach((path) => announce('rename', path));
        announce('change', dirname(to));
    }
    async function start(project) {
        const isIgnored = (path, stats) => path.includes('library') || Boolean(stats?.isFile() && path.endsWith('.png'));
        watcher = await FileWatcher.start([project], { isIgnored, onChange: (path) => changes.push(relative(project, path)) });
    }
    const reported = (...paths) => eventually(() => expect(changes).toEqual(paths.map((path) => join(path))));

    test('lets a folder with folders in it be moved, and reports only what matters', async () => {
        const project = newProject({ 'assets/ui/shop/a.ts': '', 'assets/a.png': '', 'library/a.ts': '' });
        await start(project);
        ['assets/a.png', 'library/a.ts', 'assets/game.ts'].forEach((path) => announce('change', join(project, path)));
        moveFolder(join(project, 'assets/ui'), join(project, 'assets/views'));
        await reported('assets/game.ts', 'assets/ui', 'assets/views');
    });

    test('follows junctions that were there or come later, but not round a loop', async () => {
        const [project, shared, later] = [newProject(), scratch({ 'a.ts': '' }), scratch({ 'b.ts': '' })];
        fs.symlinkSync(shared, join(project, 'assets/shared'), 'junction');
        fs.symlinkSync(project, join(shared, 'loop'), 'junction');
        await start(project);
        fs.symlinkSync(later, join(project, 'assets/later'), 'junction');
        announce('rename', join(project, 'assets/later'));
        [join(shared, 'a.ts'), join(later, 'b.ts')].forEach((path) => announce('change', path));
        await reported('assets/later', 'assets/shared/a.ts', 'assets/later/b.ts');
        expect(handles.size).toBe(3);
    });

    test('reports the whole project when more happened than Windows could list', async () => {
        await start(newProject());
        handles.forEach(({ listener }) => listener('change', null));
        await eventually(() => expect(changes).toEqual(['']));
    });
});

describe('a script editor', () => {
    let started;
    beforeEach(() => {
        started = [];
        jest.spyOn(childProcess, 'spawn').mockImplementation((command, args) => {
            if (!command.endsWith('.exe')) throw systemError('EINVAL');
            started.push([command, ...args]);
            return Object.assign(new EventEmitter(), { pid: 1, unref: () => undefined });
        });
    });

    test.each([
        ['code', 'VS Code/bin/code', 'VS Code/code.exe'],
        ['cursor', 'cursor/resources/app/bin/cursor', 'cursor/cursor.exe'],
    ])('%s is found through its batch file on PATH, and started with no shell', async (name, command, program) => {
        const programs = scratch({ [command]: '', [`${command}.cmd`]: '', [program]: '' });
        const project = newProject();
        Object.assign(process.env, { PATH: dirname(join(programs, command)), VISUAL: '', EDITOR: '' });
        const found = [undefined, name, join(programs, `${command}.cmd`)].map(findCodeEditor);
        expect(found).toEqual(Array(3).fill(join(programs, program)));
        expect(await openInCodeEditor(found[0], project, { file: 'assets/game.ts', line: 3 })).toBe('opened');
        expect(started).toEqual([[found[0], '-g', `${join(project, 'assets/game.ts')}:3`]]);
    });

    test('that Creator knows as a batch file opens at the line, or else in Creator\'s own way', async () => {
        const programs = scratch({ 'bin/code.cmd': '' });
        const path = join(programs, 'bin/code.cmd');
        const answers = { 'query-uuid': 'id', 'query-path': '/a.ts', 'query-program-info': { path } };
        const request = jest.fn(async (_to, message) => answers[message]);
        globalThis.Editor = { Message: { request }, Project: { path: programs } };
        expect(await creatorPort.openScript({ file: 'assets/a.ts', line: 3 })).toBe(true);
        expect(request).toHaveBeenLastCalledWith('asset-db', 'open-asset', 'id');
        writeFiles(programs, { 'code.exe': '' });
        await creatorPort.openScript({ file: 'assets/a.ts', line: 3 });
        expect(started).toEqual([[join(programs, 'code.exe'), '-g', '/a.ts:3']]);
    });
});

test.each(['scene-id', { uuid: 'scene-id' }])('a node is selected when the editor gives its open scene as %j', async (open) => {
    const answers = { 'query-current-scene': open, 'query-node': {} };
    const Selection = { clear: jest.fn(), select: jest.fn() };
    globalThis.Editor = { Message: { request: async (_to, message) => answers[message] }, Selection };
    const place = { path: 'assets/a.scene', line: 1, uuid: 'scene-id', nodePath: 'Canvas', nodeUuid: 'node-id' };
    expect(await openPlace(creatorPort, place)).toBe(true);
    expect(Selection.select).toHaveBeenCalledWith('node', 'node-id');
});
