// Small things that a user meets every day.
import { eventually, useSession } from '../support/browser';
import { openPanel, startGame } from './drive';

const session = useSession();
const NARROW = { width: 400, height: 560 };

async function start(code, viewport = undefined) {
    const panel = await openPanel(session, '', viewport);
    const game = await startGame(session);
    await panel.filter('msg:t.*');
    await game.run(code);
    await panel.row('t.').waitFor();
    return { panel, game, keyboard: panel.page.keyboard };
}

test('the note on a send says who threw, and who rejected afterwards', async () => {
    const { panel, game, keyboard } = await start(`
        bus.addListener('t.buy', () => undefined);
        bus.addListener('t.buy', () => { throw new Error('No gold'); });
        bus.addListener('t.load', () => new Promise((_, reject) => (window.fail = reject)));
        bus.notify('t.ready');
    `);
    await panel.button('Send a message').click();
    await keyboard.type('t.buy\n');
    await panel.says('.note', /Sent t.buy. 2 listeners heard it. 1 threw: Error: No gold/);
    await keyboard.press('Control+a');
    await keyboard.type('t.load\n');
    await panel.says('.note span', /Sent t.load. 1 listener heard it.$/);
    await game.run('fail(new Error("Offline"))');
    await panel.says('.note', /Sent t.load. 1 listener heard it. 1 failed: Error: Offline/);
    expect(session.pageErrors.splice(0)).toEqual([expect.stringContaining('Offline')]);
});

test('the hub learns for how long the debugger held the game, and Hot leaves that out', async () => {
    const { panel, game, keyboard } = await start('bus.notify("t.ready")');
    await clearAndSend(60);
    await keyboard.press('F8');
    await panel.says('.banner', /Game paused/);
    await panel.page.waitForTimeout(3000);
    await game.run('for (let n = 0; n < 9000; n++) bus.notify("t.tick")');
    await panel.tab('Hot');
    await panel.says(panel.row('t.tick').locator('.count'), /^9,060$/);
    const rate = Number(await panel.row('t.tick').locator('.rate').innerText());
    expect(rate > 0 && rate <= 60).toBe(true);

    async function clearAndSend(count) {
        await keyboard.press('Control+l');
        await game.run(`for (let n = 0; n < ${count}; n++) bus.notify('t.tick')`);
    }
});

test('one step to the top of a short log shows its first row', async () => {
    const { panel } = await start('for (let n = 0; n < 30; n++) bus.notify("t.n", null, n)');
    await panel.says('.status-bar', /30 shown/);
    await panel.button('Follow the newest').click();
    await panel.page.locator('.nc-list').evaluate((list) => (list.scrollTop = 0));
    await panel.says(panel.page.locator('.row-send .payload').first(), /^0$/);
});

test('opened repeats fold again, by key and by click', async () => {
    const { panel, keyboard } = await start('for (let n = 0; n < 3; n++) bus.notify("t.n", null, n)');
    await panel.button('Collapse repeats').click();
    await panel.page.locator('.repeats').dblclick();
    await panel.payloads(['0', '1', '2']);
    await panel.page.getByTitle('Fold the repeats').first().dblclick();
    await panel.payloads(['2']);
    await keyboard.press('ArrowRight');
    await panel.payloads(['0', '1', '2']);
    await keyboard.press('ArrowLeft');
    await panel.payloads(['2']);
});

test('a scene change is no send, in what is shown or in what came since a pause', async () => {
    const { panel, game } = await start('bus.notify("t.zebra")');
    await panel.button('Pause the log').click();
    await game.run(`
        const scene = new cc.Scene('zebra');
        cc.director.runSceneImmediate(scene);
        bus.notify('t.zebra');
    `);
    await panel.says('.status-bar', /Log paused, 1 new/);
    await panel.button('Pause the log').click();
    await panel.filter('zebra');
    await panel.row('Scene zebra').waitFor();
    await panel.says('.status-bar', /^2 shown/);
});

test('Listeners and Messages keep their searches through a change of tab', async () => {
    const { panel } = await start('bus.notify("t.ready")');
    const field = panel.page.locator('[data-search]');
    const searches = { Listeners: 'hud', Messages: 'coin' };
    for (const [tab, text] of Object.entries(searches)) {
        await panel.tab(tab);
        await field.fill(text);
    }
    await panel.page.locator('.msgs-bar select').first().selectOption('neverFired');
    for (const [tab, text] of Object.entries(searches)) {
        await panel.tab(tab);
        await eventually(async () => expect(await field.inputValue()).toBe(text));
    }
    expect(await panel.page.locator('.msgs-bar select').first().inputValue()).toBe('neverFired');
});

test('at 400 px the row keys work beside the send form, and a warning leaves the break form its field', async () => {
    const { panel, keyboard } = await start('bus.notify("t.give", null, 5)', NARROW);
    await panel.button('Send a message').click();
    await panel.row('t.give').click();
    await keyboard.press('b');
    await panel.button('Remove the break on t.give').waitFor();
    await keyboard.press('r');
    await eventually(async () => expect(await panel.page.locator('.send-form textarea').inputValue()).toBe('5'));

    await panel.option('Break on or mute');
    const field = panel.page.locator('.rule-form input');
    const { width } = await field.boundingBox();
    await field.fill('t.*');
    await panel.says('.rule-form', /Use an exact name/);
    expect((await field.boundingBox()).width).toBe(width);
    expect(width).toBeGreaterThan(100);
});

test('a long list of names says how many it leaves out, and a misspelt enum member is offered', async () => {
    const { panel, keyboard } = await start('for (let n = 0; n < 70; n++) bus.notify("t.many" + n)');
    await panel.says('.status-bar', /70 shown/);
    await panel.button('Send a message').click();
    await keyboard.type('t.many');
    await panel.shows('.nc-more', ['20 more. Type to narrow the list.']);
    expect(await panel.page.locator('.nc-suggestions [role=option]').count()).toBe(50);
    await keyboard.press('Control+a');
    await keyboard.type('Power.Magent');
    await panel.shows('.nc-suggestions [role=option]', ['Power.Magnet']);
});
