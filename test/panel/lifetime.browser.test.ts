import { hello, openSocket, useRig } from '../hub/rig';
import { eventually, useSession } from '../support/browser';
import { openPanel, startGame } from './drive';

useRig();
const session = useSession();
const RUNS = '.run-picker option';

test('five previews stay apart, and a command goes only to the one on show', async () => {
    const panel = await openPanel(session);
    const games = [];
    for (let index = 0; index < 5; index++) {
        games.push(await startGame(session));
        await games[index].run(`window.pings = 0; bus.addListener('ping', () => pings++); bus.notify('t.who', null, ${index})`);
        await panel.page.locator(RUNS).nth(index).waitFor({ state: 'attached' });
    }
    await panel.filter('t.who');
    for (const index of [4, 0, 1, 3, 2]) {
        await panel.page.getByRole('combobox', { name: 'Run' }).selectOption({ index });
        await panel.payloads([String(index)]);
    }
    await panel.button('Send a message').click();
    await panel.page.keyboard.type('ping');
    await panel.page.keyboard.press('Enter');
    await eventually(async () =>
        expect(await Promise.all(games.map((game) => game.run('return pings')))).toEqual([0, 0, 1, 0, 0]),
    );
});

test('a reload is a new run, and the old one stays only while the log is kept', async () => {
    const game = await startGame(session);
    await game.run('bus.notify("t.run", null, 1)');
    const panel = await openPanel(session);
    await panel.filter('t.run');
    await panel.payloads(['1']);
    await game.reload();
    await game.run('bus.notify("t.run", null, 2)');
    await panel.payloads(['2']);
    await panel.shows(RUNS, [expect.stringMatching(/^#1 .*ended$/), expect.stringMatching(/^#2 .*\d$/)]);
    await panel.page.getByRole('combobox', { name: 'Run' }).selectOption({ index: 0 });
    await panel.payloads(['1']);

    await panel.option('Keep the log');
    await game.reload();
    await panel.shows(RUNS, [expect.stringMatching(/^#3/)]);
});

test('a reopened panel has the history and the choices, but not what was cleared', async () => {
    const { host } = session;
    const panel = await openPanel(session);
    const game = await startGame(session);
    await game.run('bus.notify("t.a", null, 0)');
    await panel.row('t.a').waitFor();
    await panel.button(/^Clear \(/).click();
    await panel.says('.status-bar', /^0 sends/);
    await game.run('bus.notify("t.a", null, 1); bus.notify("t.noise")');
    await panel.row('t.noise').click();
    await panel.page.keyboard.press('m');
    await panel.filter('msg:t.a');

    await host.closePanel();
    await panel.shows('.app', []);
    await game.run('bus.notify("t.a", null, 2)');
    await host.openPanel();
    await panel.payloads(['1', '2']);
    await panel.says('.status-bar', /^2 shown\s+3 sends\s+3 unheard$/);
    await panel.button('Unmute t.noise').waitFor();
});

test('the panel rides out a killed hub and a reloaded extension', async () => {
    const { host } = session;
    const panel = await openPanel(session);
    const game = await startGame(session);
    await panel.filter('t.a');
    await game.run('bus.notify("t.a", null, 1)');
    await panel.payloads(['1']);

    await host.main.kill();
    await panel.says('.banner', /Waiting for the extension/);
    await game.run('bus.notify("t.a", null, 2)');
    await host.main.start();
    await panel.payloads(['1', '2']);
    await panel.shows(RUNS, [expect.stringMatching(/^#1 .*\d$/)]);

    await host.reloadExtension();
    await game.run('bus.notify("t.a", null, 3)');
    await panel.says(panel.page.locator('.row-send .payload').last(), /^3$/);
});

test('a preview of another version is named as such, though an earlier run was on show', async () => {
    const panel = await openPanel(session);
    const game = await startGame(session);
    await panel.row('Scene').waitFor();
    await panel.tab('Listeners');
    await panel.says('.status-bar', /registrations$/);
    await game.page.close();
    await panel.says('.status-bar', /as the run ended$/);
    const { socket } = await openSocket(await session.host.request('query-game-link'));
    socket.send(hello('old', 99));
    await panel.says(panel.page.getByRole('alert'), /another version of Notify Center/);
});
