// The committed tracer as Creator compiles it, in Chromium, against the built main process and route.
import { join } from 'path';
import { readFileSync } from 'fs';
import { ROOT } from '../../tools/paths';
import { openPanel, useRig } from '../hub/rig';
import { eventually, useSession } from '../support/browser';

const session = useSession();
useRig();

const watch = () => openPanel(undefined, () => session.host.request('query-panel-link'));
const sendsOf = (panel, msg) => panel.of('send').filter((send) => send.msg === msg);
const frameOf = (page) => page.evaluate('preview.cc.director.getTotalFrames()');
const isPaused = (page) => page.evaluate('preview.cc.game.isPaused()');
/** Runs code in the game, with `bus` and `cc` in scope. */
const inGame = (page, code) =>
    page.evaluate(`{ const { cc } = preview, bus = preview.script('db://notify-center/index').NotifyCenter; ${code} }`);
const started = (page) => page.waitForFunction('window.preview?.cc.director.getScene()');
const linked = (panel, count = 1) =>
    eventually(() => expect(panel.status.runs.filter((run) => run.connected)).toHaveLength(count));

async function openGame(query = '') {
    const page = await session.open(`/game?scene=menu${query}`);
    await started(page);
    return page;
}

test('a browser, Preview in Editor and the simulator link by themselves, and a reload is another run', async () => {
    const panel = watch();
    const pages = [await openGame(), await openGame('&place=preview-in-editor'), await openGame('&place=simulator')];
    await linked(panel, 3);
    expect(panel.status.runs.map(({ platform }) => platform).sort()).toEqual(['browser', 'editor', 'simulator']);

    await inGame(pages[0], 'bus.notify("last words"); location.reload()');
    await eventually(() => expect(panel.status.runs.filter(({ platform }) => platform === 'browser').map((run) => run.connected))
        .toEqual([false, true]));
    expect(sendsOf(panel, 'last words')).toHaveLength(1);
    expect(await session.host.request('query-previews')).toEqual({ running: 3, names: expect.arrayContaining(['last words']) });
});

test('where the route is missing, the query string links a browser', async () => {
    const panel = watch();
    const page = await session.browser.newPage();
    await page.route('**/notify-center/link', (route) => route.fulfill({ status: 404 }));
    await eventually(() => expect(panel.status).toBeDefined());
    await page.goto(`${session.host.url}/game?scene=menu&${panel.status.query}`);
    await linked(panel);
});

test('the game rides out a killed main process and a reloaded extension', async () => {
    const [panel, page] = [watch(), await openGame()];
    await linked(panel);
    await session.host.main.kill();
    await inGame(page, 'bus.notify("tick", null, 1)');
    await session.host.main.start();
    await eventually(() => expect(sendsOf(panel, 'tick')).toHaveLength(1));
    const reloaded = session.host.reloadExtension();
    await inGame(page, 'bus.notify("tick", null, 2)');
    await reloaded;
    await inGame(page, 'bus.notify("tick", null, 3)');
    await eventually(() => expect(sendsOf(panel, 'tick').pop().payload).toBe('3'));
    // The old hub may have confirmed the second send and ended before passing it on. Then it is counted.
    expect(sendsOf(panel, 'tick').length + panel.lost()).toBe(3);
});

test('a paused game whose page draws no frames still reports and obeys', async () => {
    const [panel, page] = [watch(), await openGame()];
    await linked(panel);
    await inGame(page, `cc.game.pause(); window.requestAnimationFrame = () => 0;
        void bus.addListener('ask', (_src, data) => bus.notify('answer', null, data.text));`);
    const text = '</script><img src=x onerror="alert(1)">\n금화';
    const send = { type: 'send', kind: 'notify', msg: 'ask', json: JSON.stringify({ text }) };
    expect(await session.host.request('send-to-previews', send)).toBe(1);
    await eventually(() => expect(sendsOf(panel, 'answer')).toMatchObject([{ payload: JSON.stringify(text), injected: false }]));
    expect(sendsOf(panel, 'ask')).toMatchObject([{ injected: true }]);

    // That pause is the game's own, so the debugger does not end it.
    panel.connection.command({ type: 'pause' });
    await eventually(() => expect(panel.status.runs[0].paused).not.toBeNull());
    panel.connection.command({ type: 'resume' });
    await eventually(() => expect(panel.status.runs[0].paused).toBeNull());
    expect(await isPaused(page)).toBe(true);
});

test('a break holds the game after that frame; it steps, resumes, and is let go when the panel closes', async () => {
    const [panel, page] = [watch(), await openGame()];
    panel.connection.configure({ muted: [], breakOn: ['boom'], callSites: false });
    await linked(panel);
    const boom = () => panel.connection.command({ type: 'send', kind: 'post', msg: 'boom', json: '' });
    const paused = () => panel.status.runs[0].paused;

    boom();
    await eventually(() => expect(paused()).not.toBeNull());
    const [{ id, frame }] = sendsOf(panel, 'boom');
    expect([paused(), await frameOf(page), await isPaused(page)])
        .toEqual([{ bus: 'NotifyCenter', msg: 'boom', send: id, frame }, frame + 1, true]);

    panel.connection.command({ type: 'step' });
    await eventually(() => expect(paused()).toEqual({ msg: '', send: -1, frame: frame + 1 }));
    expect(await frameOf(page)).toBe(frame + 2);

    // The engine does this when a hidden page is shown again.
    await inGame(page, 'cc.game.resume()');
    await eventually(async () => expect([paused().frame, await isPaused(page)]).toEqual([frame + 2, true]));

    panel.connection.command({ type: 'resume' });
    await eventually(async () => expect([paused(), await frameOf(page) > frame + 3]).toEqual([null, true]));

    boom();
    await eventually(() => expect(paused()).not.toBeNull());
    panel.connection.close();
    await eventually(async () => expect(await isPaused(page)).toBe(false));
});

test('a call site maps to the line of the project\'s script that sent', async () => {
    const panel = watch();
    panel.connection.configure({ muted: [], breakOn: [], callSites: true });
    await session.open('/game?scene=five-bugs').then(async (page) => {
        await linked(panel);
        for (const button of (await page.getByRole('button').all()).slice(0, 2)) await button.click();
    });
    const frame = await eventually(async () => {
        const sites = panel.of('send').filter(({ site, kind }) => site && kind !== 'replay').slice(-5);
        const stacks = await Promise.all(sites.map(({ site }) => session.host.request('map-stack', site)));
        const own = stacks.map((frames) => frames.find((each) => each.own)).find(Boolean);
        expect(own).toBeDefined();
        return own;
    });
    expect(frame.file.startsWith('assets/')).toBe(true);
    expect(readFileSync(join(ROOT, frame.file), 'utf8').split('\n')[frame.line - 1]).toMatch(/NotifyCenter\.(notify|post|retain|sendMsg)/);
});
