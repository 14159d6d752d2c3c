// The installed command on the oldest Node, asked over its own sockets.
import { once } from 'events';
import { chmodSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'fs';
import { get } from 'http';
import { createServer } from 'net';
import { join } from 'path';
import { WebSocket } from 'ws';
import { Channel } from '../../extensions/notify-center/src/serve/channel';
import { DIST } from '../../tools/paths';
import { newProject, outputOf, run, scratch, writeFiles } from '../shipping/support';
import { eventually } from '../support/browser';
import { installedCommand, oldestNode, startServe } from '../support/serve';

jest.setTimeout(120_000);

const sending = (name) => `import { NotifyCenter } from 'db://notify-center/index';\nNotifyCenter.notify(${name});`;

function installed(files = {}) {
    const project = newProject(files);
    outputOf(process.execPath, [join(DIST, 'cli.js'), 'install', project]);
    return project;
}

async function connect(url, options = {}) {
    const socket = new WebSocket(url.replace('http', 'ws'), options);
    await once(socket, 'open');
    const channel = new Channel((text) => socket.send(text), { broadcast: () => undefined });
    socket.on('message', (data) => channel.receive(String(data)));
    return Object.assign(channel, { socket });
}

describe('a clear message, and exit code 2, for', () => {
    const project = installed();
    const attempt = (args) => run(oldestNode, [installedCommand(project), 'serve', ...args], { timeout: 60_000 });
    const expectRefusal = (args, text) =>
        expect(attempt(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(text) });

    test('a wrong folder', () => {
        expectRefusal([join(project, 'nowhere')], 'is not a folder');
        expectRefusal([join(project, 'assets')], 'is not a Cocos Creator project');
    });

    test('a taken or impossible port', async () => {
        const other = createServer().listen(0, '127.0.0.1');
        await once(other, 'listening');
        const { port } = other.address();
        expectRefusal([project, '--port', String(port)], `port ${port} is taken`);
        other.close();
        expectRefusal([project, '--port', '70000'], 'A port is a whole number');
    });

    test('an editor that is unknown or absent', () => {
        expectRefusal([project, '--editor', 'ed'], 'ed is not a known editor');
        expectRefusal([project, '--editor', join(project, 'code')], 'was not found');
    });
});

test('only its own page, with the token, gets in, and no project file gets out', async () => {
    const { url, query } = await startServe(installed({ 'assets/secret.ts': 'secret' }));
    const { hostname, port, pathname, origin } = new URL(url);
    expect(hostname).toBe('127.0.0.1');
    const status = (path, headers = {}) =>
        new Promise((resolve) => get({ hostname, port, path, headers }, (reply) => resolve(reply.resume().statusCode)));
    expect([await status(pathname), await status(pathname, { host: `localhost:${port}` })]).toEqual([200, 200]);
    expect(await status(pathname, { host: `other.example:${port}` })).toBe(403);
    expect(await status(pathname, { origin: 'http://other.example' })).toBe(403);
    const gameToken = query.split('.')[1];
    for (const path of ['/', `/${gameToken}`, '/assets/secret.ts', `${pathname}/../package.json`, '/cli.js', '/%']) {
        expect([path, await status(path)]).toEqual([path, 403]);
    }
    expect([await status(`${pathname}/docs/api.html`), await status(`${pathname}/docs/none.html`)]).toEqual([200, 404]);
    expect(await status(`${pathname}/docs/api.html`, { host: `other.example:${port}` })).toBe(403);
    for (const path of ['/docs/api.html', `/${gameToken}/docs/api.html`, `${pathname}/../../../a.html`, `${pathname}/cli.js`]) {
        expect([path, await status(path)]).toEqual([path, 403]);
    }

    await connect(url, { origin });
    await expect(connect(`${origin}/${gameToken}`)).rejects.toThrow('403');
    await expect(connect(url, { origin: 'http://127.0.0.1:1' })).rejects.toThrow('403');
    await expect(connect(url, { headers: { host: `other.example:${port}` } })).rejects.toThrow('403');
});

test('a bad call is refused, a bad frame ends its one connection, and Ctrl+C ends the command', async () => {
    const serving = await startServe(installed());
    const [page, broken] = await Promise.all([connect(serving.url), connect(serving.url)]);
    broken.socket.send('not JSON');
    await once(broken.socket, 'close');
    await expect(page.call('request', 'open-panel', [])).rejects.toThrow('open-panel needs Creator');
    expect(await page.call('request', 'query-previews', [])).toMatchObject({ running: 0 });
    expect(await serving.stop()).toBe(0);
});

test('a stack cannot make it ask a server whose game has not linked', async () => {
    let asked = 0;
    const other = createServer((socket) => socket.end() && asked++).listen(0, '127.0.0.1');
    await once(other, 'listening');
    const page = await connect((await startServe(installed())).url);
    const frames = await page.call('request', 'map-stack', [`    at f (http://127.0.0.1:${other.address().port}/a.js:1:1)`]);
    other.close();
    expect([frames, asked]).toMatchObject([[{ mapped: false }], 0]);
});

test('links reach the project’s assets and nothing else', async () => {
    const project = installed({ 'assets/a.scene': '[]', 'assets/a.txt': '', 'outside.ts': '' });
    const page = await connect((await startServe(project)).url);
    const open = (file) => page.call('openScript', { file, line: 3 });
    for (const file of ['assets/game.ts', 'db://assets/game.ts', join(project, 'assets/game.ts')]) {
        expect(await open(file)).toEqual({ unopened: `${join(project, 'assets/game.ts')}:3` });
    }
    expect(await open('assets/a.scene')).toEqual({ unopened: `${join(project, 'assets/a.scene')}:3` });
    for (const file of ['assets/gone.ts', 'assets/a.txt', 'assets/../outside.ts', 'db://assets/../outside.ts', 'db://x/a.ts']) {
        expect([file, await open(file)]).toEqual([file, 'missing']);
    }
});

test('the code editor is the chosen one, or else the first known one in VISUAL, EDITOR and PATH', async () => {
    const bin = scratch({ code: '', subl: '', zed: '', vim: '' });
    ['code', 'subl', 'zed', 'vim'].forEach((name) => chmodSync(join(bin, name), 0o755));
    const project = installed();
    const chosen = async (args, env) => /Links open in (.*)\.\n/.exec((await startServe(project, args, env)).output())?.[1];
    expect(await chosen(['--editor', 'zed'], { PATH: bin, VISUAL: 'subl' })).toBe(join(bin, 'zed'));
    expect(await chosen([], { PATH: bin, VISUAL: 'vim', EDITOR: `"${join(bin, 'subl')}" --wait` })).toBe(join(bin, 'subl'));
    expect(await chosen([], { EDITOR: 'code' })).toBeUndefined();
});

test('settings survive a damaged file, and keep the keys of other releases', async () => {
    const file = 'profiles/notify-center/serve.json';
    const project = installed({ [file]: '<<<<<<<' });
    const page = await connect((await startServe(project)).url);
    expect(await page.call('readSetting', 'panel')).toBeUndefined();
    writeFiles(project, { [file]: '\uFEFF{\r\n"later": 1\r\n}' });
    await Promise.all([1, 2, 3].map((turn) => page.call('writeSetting', 'panel', { turn })));
    expect(JSON.parse(readFileSync(join(project, file), 'utf8'))).toEqual({ later: 1, panel: { turn: 3 } });
});

test('the catalog follows saves, replacements, moves and deletions, of files and of folders', async () => {
    const project = installed({ 'assets/shop/a.ts': sending(`'first'`) });
    const at = (path) => join(project, path);
    symlinkSync(at('assets'), at('assets/loop'), 'junction');
    const page = await connect((await startServe(project)).url);
    const holds = (...expected) => eventually(async () => {
        const { catalog } = await page.call('request', 'query-catalog', []);
        expect(catalog.messages.flatMap(({ name, senders }) => senders.map(({ path }) => `${name} ${path}`))).toEqual(expected);
    });
    const save = (path, name) => writeFiles(project, { [path]: sending(`'${name}'`) });
    await holds('first assets/shop/a.ts');

    save('draft', 'replaced');
    renameSync(at('draft'), at('assets/shop/a.ts'));
    await holds('replaced assets/shop/a.ts');
    ['one', 'two', 'end'].forEach((name) => save('assets/shop/a.ts', name));
    await holds('end assets/shop/a.ts');

    // As a switch of branches does.
    rmSync(at('assets/shop'), { recursive: true });
    save('assets/shop/a.ts', 'again');
    await holds('again assets/shop/a.ts');
    save('assets/shop/b.ts', 'beside');
    await holds('again assets/shop/a.ts', 'beside assets/shop/b.ts');
    save('assets/shop/a.ts', 'after');
    await holds('after assets/shop/a.ts', 'beside assets/shop/b.ts');

    mkdirSync(at('assets/moved'));
    renameSync(at('assets/shop'), at('assets/moved/shop'));
    await holds('after assets/moved/shop/a.ts', 'beside assets/moved/shop/b.ts');
    rmSync(at('assets/moved'), { recursive: true });
    await holds();

    save('extensions/kit/static/kit.ts', 'mounted');
    writeFiles(project, { 'extensions/kit/package.json': '{"contributions":{"asset-db":{"mount":{"path":"./static"}}}}' });
    await holds('mounted extensions/kit/static/kit.ts');
});
