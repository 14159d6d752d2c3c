// What the panel keeps through a reload, a clear, a pause and an export.
import { readFileSync } from 'fs';
import { join } from 'path';
import { useSession } from '../support/browser';
import { openPanel, startGame } from './drive';

const session = useSession();
const RUNS = '.run-picker option';
const SHOWN_RUN = '.run-picker option:checked';
const SAMPLE = readFileSync(join(__dirname, 'recording-v1.jsonl'), 'utf8');

const clearButton = (panel) => panel.button(/^Clear \(/);
const choose = (panel, index) => panel.page.getByRole('combobox', { name: 'Run' }).selectOption({ index });
const count = (msg, from, to) => `for (let n = ${from}; n < ${to}; n++) bus.notify('${msg}', null, n);`;

async function exported(panel, option = 'Export recording') {
    const [download] = await Promise.all([panel.page.waitForEvent('download'), panel.option(option)]);
    return readFileSync(await download.path(), 'utf8');
}

test('a flood costs a quiet run nothing, and a reloaded panel and a recording count as the live panel did', async () => {
    const panel = await openPanel(session);
    const quiet = await startGame(session);
    await quiet.run(count('t.quiet', 0, 5));
    const noisy = await startGame(session);
    await panel.page.locator(RUNS).nth(1).waitFor({ state: 'attached' });
    await choose(panel, 1);
    await noisy.run(`bus.notify('coin.changed', null, { coins: 1 })`);
    await panel.filter('is:injected');
    // Each part waits for the panel, so that the game never has to drop any.
    for (let from = 0; from < 210_000; from += 30_000) {
        await noisy.run(`${count('t.noise', from, from + 30_000)} bus.notify('t.part', null, ${from})`);
        await panel.filter('msg:t.part');
        await panel.says(panel.page.locator('.row-send .payload').last(), new RegExp(`^${from}$`));
        await panel.page.waitForTimeout(800);
    }
    const account = await panel.page.locator('.status-bar').innerText();
    expect(account).toMatch(/20\d,\d{3} sends[^]*expired/);
    await panel.page.waitForTimeout(500);

    await panel.page.reload();
    await panel.says('.status-bar', account);
    await panel.openRecording(await exported(panel));
    await panel.says('.banner', /Recording/);
    await panel.says('.status-bar', account);
    await panel.tab('Messages');
    await panel.says(panel.row('coin.changed').locator(':scope > :last-child'), /^[1-9]/);
    await panel.tab('Log');
    await choose(panel, 0);
    await panel.filter('t.quiet');
    await panel.payloads(['0', '1', '2', '3', '4']);
});

test('near misses, a growing leak and the numbers of runs outlast a clear and a reload of the panel', async () => {
    const panel = await openPanel(session);
    const game = await startGame(session);
    await panel.row('Scene').waitFor();
    await clearButton(panel).click();
    await game.reload();
    await game.run(`
        class Beacon { hear() {} }
        for (let visit = 0; visit < 3; visit++) {
            const beacon = new Beacon();
            bus.addListener('t.leak', beacon.hear, beacon);
            await new Promise((resolve) => cc.director.loadScene('menu', resolve));
        }
        const door = addNode('Door');
        bus.addListener('t.open', function open() {}, door);
        bus.removeTargetAllMsgListen(door);
        bus.notify('t.ready');
    `);
    await panel.row('t.ready').waitFor();
    await clearButton(panel).click();
    await game.run('bus.notify("t.open")');

    for (const isReloaded of [false, true]) {
        if (isReloaded) await panel.page.reload();
        await panel.shows(SHOWN_RUN, [expect.stringMatching(/^#2 /)]);
        await panel.says('.status-bar', /^1 send/);
        await panel.row('t.open').click();
        await panel.says(panel.section('Near misses'), /Door[^]*unsubscribed/);
        await panel.tab('Leaks');
        await panel.says('.view', /Growing[^]*Beacon/);
    }
});

test('the panel follows the preview that was reloaded, and sends go there', async () => {
    const panel = await openPanel(session);
    const older = await startGame(session);
    await panel.row('Scene').waitFor();
    const newer = await startGame(session);
    await panel.page.locator(RUNS).nth(1).waitFor({ state: 'attached' });
    await older.reload();
    await panel.shows(SHOWN_RUN, [expect.stringMatching(/^#3 /)]);
    await newer.reload();
    await panel.page.locator(RUNS).nth(3).waitFor({ state: 'attached' });
    for (const game of [older, newer]) await game.run('window.pings = 0; bus.addListener("ping", () => pings++)');
    await panel.button('Send a message').click();
    await panel.page.keyboard.type('ping\n');
    await panel.says('.note', /Sent ping. 1 listener heard it/);
    expect([await older.run('return pings'), await newer.run('return pings')]).toEqual([1, 0]);

    await older.page.close();
    await panel.says('.new-run', /#4 /);
    await panel.shows(SHOWN_RUN, [expect.stringMatching(/^#3 .*ended$/)]);
});

test('a double click clears one run, and one undo brings it back, in every panel', async () => {
    const panel = await openPanel(session);
    const game = await startGame(session);
    await panel.filter('t.a');
    await game.run(count('t.a', 0, 2));
    await panel.payloads(['0', '1']);
    await game.reload();
    await game.run(count('t.a', 2, 3));
    await panel.payloads(['2']);
    const other = await openPanel(session);
    await other.filter('t.a');
    for (const each of [panel, other]) await choose(each, 0);

    await clearButton(panel).dblclick();
    for (const each of [panel, other]) await each.says('.status-bar', /\b0 sends/);
    await panel.button('Undo').click();
    for (const each of [panel, other]) await each.payloads(['0', '1']);
    await choose(panel, 1);
    await panel.payloads(['2']);

    await clearButton(panel).click();
    await panel.payloads([]);
    await panel.page.reload();
    await panel.says('.status-bar', /\b0 sends/);
    await panel.option('Undo Clear');
    await panel.payloads(['2']);
});

test('a clear can be undone after a reload, unless the log is not kept, and then the panel says so', async () => {
    const panel = await openPanel(session);
    const game = await startGame(session);
    await panel.filter('t.a');
    const clearAndReload = async (payload, next) => {
        await game.run(count('t.a', payload, payload + 1));
        await panel.payloads([`${payload}`]);
        await clearButton(panel).click();
        await game.reload();
        await panel.shows(SHOWN_RUN, [expect.stringContaining(next)]);
        await panel.page.keyboard.press('Control+z');
    };
    await clearAndReload(1, '#2 ');
    await panel.payloads(['1']);
    await panel.shows(SHOWN_RUN, [expect.stringMatching(/^#1 /)]);

    await choose(panel, 1);
    await panel.option('Keep the log');
    await clearAndReload(2, '#3 ');
    await panel.says('.note', /nothing cleared to bring back/);
});

test('a pause holds the log, but not Listeners or Leaks; a clear then spares what is new, and an export has it all', async () => {
    const panel = await openPanel(session);
    const game = await startGame(session);
    await panel.filter('t.a');
    await game.run(count('t.a', 0, 2));
    await panel.payloads(['0', '1']);
    await panel.button('Pause the log').click();
    await game.run(`
        const node = addNode('Careless');
        bus.addListener('t.late', function hear() {}, addNode('Latecomer'));
        bus.addListener('t.a', () => {}, node);
        node.destroy();
        await new Promise((resolve) => setTimeout(resolve, 100));
        ${count('t.a', 2, 4)}
    `);
    await panel.says('.status-bar', /Log paused, 2 new/);
    await panel.tab('Leaks');
    await panel.says('.view', /Careless/);
    await panel.tab('Listeners');
    await panel.page.getByRole('textbox').fill('t.');
    await panel.says('.view', /t\.late/);
    await panel.tab('Log');
    const sendsIn = (text) => text.match(/"type":"send".*"msg":"t\.a"/g).length;
    expect([sendsIn(await exported(panel)), sendsIn(await exported(panel, 'Export the paused log'))]).toEqual([4, 2]);

    await clearButton(panel).click();
    await panel.says('.status-bar', /Log paused, 2 new[^]*\b0 sends/);
    await panel.page.keyboard.press('Control+z');
    await panel.payloads(['0', '1']);
    await clearButton(panel).click();
    await panel.button('Pause the log').click();
    await panel.payloads(['2', '3']);
    await panel.tab('Leaks');
    await panel.says('.view', /Careless/);
});

test('recordings stay open side by side, a double click closes one, and a new run makes itself known', async () => {
    const panel = await openPanel(session);
    for (const name of ['a.jsonl', 'b.jsonl', 'c.jsonl']) {
        await panel.openRecording(SAMPLE, name);
        await panel.says('.banner', name);
    }
    await panel.page.locator('.banner').getByRole('button', { name: 'Close' }).dblclick();
    await panel.shows(RUNS, ['a.jsonl', 'b.jsonl']);

    await startGame(session);
    await panel.says('.new-run', /#1 /);
    await panel.shows(SHOWN_RUN, ['b.jsonl']);
    await panel.button('Show').click();
    await panel.shows(SHOWN_RUN, [expect.stringMatching(/^#1 /)]);
    await panel.shows('.new-run', []);
});

test('closing a recording returns to the preview that was on show, and a break in another is told', async () => {
    const panel = await openPanel(session);
    const older = await startGame(session);
    await older.run('bus.notify("t.stop")');
    await panel.row('t.stop').click();
    await panel.page.keyboard.press('b');
    const newer = await startGame(session);
    await panel.openRecording(SAMPLE);
    await panel.shows(SHOWN_RUN, ['bug.jsonl']);
    await panel.page.locator('.banner').getByRole('button', { name: 'Close' }).click();
    await panel.shows(SHOWN_RUN, [expect.stringMatching(/^#1 /)]);
    await newer.run('bus.notify("t.stop")');
    await panel.says('.other-paused', /#2 /);
});

test('an export hides the game’s texts, and the one that keeps them says so', async () => {
    const panel = await openPanel(session);
    const game = await startGame(session);
    await game.run(`
        class ServerError extends Error { name = 'ServerError' }
        const radio = new cc.EventTarget();
        radio.on('t.radio', () => {});
        class Announcer { speak() { radio.emit('t.radio', 'SECRET user', 'SECRET password'); } }
        new Announcer().speak();
        bus.addListener('t.login', () => { throw new ServerError('SECRET\\n    at SECRET (http://SECRET/SECRET.js:1:1)'); });
        bus.addListener('t.login', () => { throw 'TypeError: SECRET'; });
        bus.addListener('t.ask', () => 'SECRET answer');
        bus.ask('t.ask', 'SECRET sender');
        bus.notify('t.odd', null, [
            Symbol('SECRET'), /SECRET/, new Set(['SECRET']), new Map([[1, 'SECRET']]), new Error('SECRET'),
            'SECRET'.repeat(999), new TextEncoder().encode('SECRET'), new cc.Vec3(1, 2, 3), addNode('Chest'),
        ]);
        bus.notify('t.login', null, { user: 'SECRET user', pin: 4711, level: 7 });
    `);
    await panel.row('t.login').waitFor();
    const hidden = await exported(panel);
    await panel.says('.note', /texts are hidden/);
    expect(hidden).not.toMatch(/SECRET|\b4711\b|83,69,67/);
    expect(await exported(panel, 'Export everything')).toMatch(/SECRET user.*4711/);
    await panel.says('.note', /every text from the game/);
    await panel.says(panel.row('t.login'), /SECRET/);

    await panel.openRecording(hidden);
    await panel.says('.banner', /texts hidden/);
    await panel.says(panel.row('t.login'), /ServerError: ‹#\d+.*user: ‹#\d+: 11 chars›, pin: ‹#\d+: number›, level: 7/);
    await panel.says(panel.row('t.radio'), /Announcer/);
    await panel.says(panel.row('t.odd'), /Vec3 {x: 1, y: 2, z: 3}, Node Chest/);
});

test('an export after a clear says so, and so does its recording', async () => {
    const panel = await openPanel(session);
    const game = await startGame(session);
    await panel.filter('t.a');
    await game.run(count('t.a', 0, 2));
    await panel.payloads(['0', '1']);
    await clearButton(panel).click();
    await game.run(count('t.a', 2, 3));
    await panel.payloads(['2']);
    const recording = await exported(panel);
    await panel.says('.note', /leaves out what you cleared/);
    await panel.openRecording(recording);
    await panel.says('.banner', /since a clear/);
    await panel.payloads(['2']);
});
