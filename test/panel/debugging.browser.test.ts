import { readFileSync } from 'fs';
import { eventually, useSession } from '../support/browser';
import { openPanel, startGame } from './drive';

const session = useSession();
let panel;
let game;

beforeEach(async () => {
    panel = await openPanel(session);
    await panel.says('.empty', /No preview is running[^]*\?notify-center=\d+\./);
    game = await startGame(session);
    await panel.filter('msg:t.*');
});

test('a send shows its outcomes, near misses, payload and cause, and leads to the node', async () => {
    await game.run(`
        const title = cc.director.getScene().getChildByName('Canvas').children[1];
        const hidden = addNode('Hidden').addComponent(MsgListener);
        hidden.registMsg('t.hit');
        hidden.node.active = false;
        const [doomed, leaver] = [addNode('Doomed'), addNode('Leaver')];
        bus.addListener('t.hit', () => { doomed.destroy(); bus.removeTargetAllMsgListen(leaver); bus.post('t.flash'); }, title);
        bus.addListener('t.hit', () => { throw new Error('No such animation'); }, addNode('Thrower'));
        bus.addListener('t.hit', () => {}, leaver);
        bus.addListener('t.hit', () => {}, doomed);
        const payload = { at: new cc.Vec3(1, 2, 3), big: 10n, bytes: new Uint8Array(50e6) };
        payload.self = payload;
        bus.notify('t.hit', title, payload);
    `);
    await panel.row('t.flash').waitFor();
    await panel.row('t.hit').click();
    await panel.shows('.outcome .verdict', ['delivered', 'threw', 'removed before its turn', 'target destroyed']);
    await panel.says('.outcome-threw', /No such animation/);
    await panel.says(panel.section('Cause'), /threw\s+.*ms\s+Leaver\s+removed before its turn\s+Doomed\s+target destroyed$/);
    await panel.says(panel.section('Near misses'), /Hidden MsgListener was disabled/);
    await panel.says(panel.section('Payload'), /Vec3 \{x: 1, y: 2, z: 3\}[^]*10n[^]*Uint8Array/);
    await panel.page.locator('.branch summary', { hasText: 'bytes' }).click();
    await panel.says(panel.section('Payload'), /49,999,\d+ more cut/);

    const link = panel.page.locator('.outcome-delivered .nc-link');
    await link.click();
    const path = await link.innerText();
    await eventually(() => expect(session.host.workspace.selectedPaths()).toEqual([path]));
    await panel.button('Thrower').first().click();
    await panel.says('.note', /Thrower is not in the open scene/);

    await panel.section('Cause').getByRole('button', { name: 't.flash' }).click();
    await panel.says('.details-head', /t\.flash\s+post/);
    await panel.tab('Listeners');
    await game.run('bus.addListener("t.later", () => {}, addNode("Newcomer"))');
    await panel.page.getByRole('textbox').fill('t.later');
    await panel.shows('.member .subject', ['Newcomer']);
});

test('the advice to a late listener is what would have reached it', async () => {
    await game.run(`
        const join = (msg, name, options) => bus.addListener(msg, () => {}, addNode(name), options);
        bus.notify('t.level');
        join('t.level', 'Soon');
        bus.addOnceListener('open', () => join('t.level', 'Window'));
        bus.post('open');
        bus.addListener('t.bomb', () => bus.notify('shatter'));
        bus.addListener('shatter', () => join('t.bomb', 'Fragment', { skipCurrent: true }));
        bus.notify('t.bomb');
        window.pooled = new cc.NodePool();
        const bullet = addNode('Bullet');
        bus.addListener('t.pooled', () => {}, bullet);
        pooled.put(bullet);
    `);
    await panel.row('t.level').click();
    await panel.shows('.miss', [
        'Soon subscribed later in that frame; use post or retain',
        'Window subscribed later in that frame; use retain',
    ]);
    await panel.row('t.bomb').click();
    await panel.shows('.miss', [expect.stringMatching(/^Fragment subscribed during this send, [^;]*$/)]);
    await panel.tab('Listeners');
    await panel.page.getByRole('textbox').fill('t.pooled');
    await panel.shows('.member .tag', ['not in a scene']);
});

test('a resend gives a numeric id the type that the game gives it', async () => {
    await game.run(`
        window.heard = [];
        for (const id of [7001, '7002']) {
            bus.addListener(id, (src, data, msg) => heard.push(msg));
            bus.notify(id);
        }
    `);
    await panel.filter('msg:700');
    for (const id of ['7001', '7002']) {
        await panel.row(id).click();
        for (const key of ['r', 'Control+Enter', 'Escape']) await panel.page.keyboard.press(key);
    }
    await eventually(async () => expect(await game.run('return heard')).toEqual([7001, '7002', 7001, '7002']));
});

test('views come and go during traffic without an error', async () => {
    await game.run('setInterval(() => { for (let i = 0; i < 20; i++) bus.notify("t.tick", null, i); }, 5)');
    await panel.row('t.tick').waitFor();
    for (const other of ['Listeners', 'Leaks', 'Hot', 'Messages']) {
        await panel.tab('Log');
        await panel.row('t.tick').dispatchEvent('mousedown');
        // The scroll event of a list comes after the click that removes it.
        await panel.page.getByRole('tab', { name: other }).evaluate(async (tab) => {
            const list = (tab.getRootNode() as ShadowRoot).querySelector('.nc-list');
            list.scrollTop -= 40;
            (tab as HTMLElement).click();
            await new Promise(requestAnimationFrame);
            list.dispatchEvent(new Event('scroll'));
        });
        await panel.shows('.log', []);
    }
    expect(session.pageErrors).toEqual([]);
});

test('the keyboard alone filters, moves, pauses, collapses and clears', async () => {
    const { page } = panel;
    const press = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
    };
    await game.run('for (let i = 0; i < 500; i++) bus.notify("t.tick", null, i); bus.notify("t.other", null, "x")');
    await panel.row('t.other').waitFor();
    await press('/');
    await page.keyboard.type('msg:t.ti');
    await press('Tab', 'Enter', 'Home', 'ArrowDown');
    expect(await page.getByRole('combobox', { name: 'Filter' }).inputValue()).toBe('msg:t.tick ');
    await panel.says('.payload-tree', /^1$/);

    await game.run('bus.notify("t.tick", null, 500)');
    await panel.says('.status-bar', /501 shown/);
    await panel.says(page.locator('.row-send .payload').first(), /^0$/);
    await press('End', 'Space');
    await game.run('bus.notify("t.tick", null, 501)');
    await panel.says('.status-bar', /Log paused, 1 new\s+501 shown/);
    await press('Space');
    await panel.says(page.locator('.row-send .payload').last(), /^501$/);

    await panel.button('Collapse repeats').click();
    await panel.shows('.repeats', ['×502']);
    await page.locator('.nc-list').press('End');
    await press('ArrowRight');
    await panel.shows('.repeats', []);
    await press('Escape');
    await panel.shows('.details', []);
    await press('Control+l');
    await panel.says('.status-bar', /\b0 sends/);
});

test('a time range narrows the log and the hot messages', async () => {
    await game.run(
        'bus.notify("t.early", null, 1); await new Promise((done) => setTimeout(done, 1500)); bus.notify("t.late", null, 2)',
    );
    await panel.payloads(['1', '2']);
    await eventually(async () => {
        const bars = await panel.page.locator('.bar-unheard').boundingBox();
        await panel.page.mouse.move(bars.x + bars.width - 12, bars.y);
        await panel.page.mouse.down();
        await panel.page.mouse.move(bars.x + bars.width + 30, bars.y);
        await panel.page.mouse.up();
        expect(await panel.page.locator('.row-send .payload').allTextContents()).toEqual(['2']);
    });
    await panel.tab('Hot');
    await panel.shows('.hot .nc-list-row .msg', ['t.late']);
    await panel.button('Show all times').click();
    await panel.row('t.early').waitFor();
});

test('a resend never passes a stand-in off as the value', async () => {
    await game.run(`
        window.heard = [];
        bus.addListener('t.give', (src, data) => heard.push(data));
        bus.notify('t.give', null, { coins: 5, to: addNode('Hero') });
        heard.length = 0;
    `);
    await panel.row('t.give').click();
    await panel.page.keyboard.press('r');
    const form = panel.page.getByRole('form');
    await panel.says(form, /to cannot be JSON: Node Hero/);
    await panel.page.keyboard.press('Control+Enter');
    await form.getByRole('checkbox').check();
    await form.getByRole('textbox').fill('{"coins": 9,');
    await panel.says(form, /not JSON/);
    await panel.page.keyboard.press('Control+Enter');
    await form.getByRole('textbox').fill('{"coins": 9}');
    await panel.page.keyboard.press('Control+Enter');
    await panel.row('editor').waitFor();
    expect(await game.run('return heard')).toEqual([{ coins: 9 }]);
});

test('a break holds the game until a step or a resume, and a mute only counts', async () => {
    const frame = () => game.run('return cc.director.getTotalFrames()');
    await game.run('window.updates = 0; cc.director.on(cc.Director.EVENT_AFTER_UPDATE, () => updates++)');
    await panel.option('Break on or mute');
    await panel.page.keyboard.type('t.boss\n');
    await eventually(async () => {
        await game.run('bus.notify("t.boss", null, 2)');
        await panel.page.getByText(/Game paused after frame \d+/).waitFor({ timeout: 1000 });
    });
    await panel.says('.details-head', /t\.boss/);
    const [held, updates] = [await frame(), await game.run('return updates')];
    await panel.page.keyboard.press('F10');
    await eventually(async () => expect(await game.run('return updates')).toBe(updates + 1));
    await panel.button(/^Resume$/).click();
    await eventually(async () => expect(await frame()).toBeGreaterThan(held + 5));

    await panel.button(/^Mute$/).click();
    await eventually(async () => {
        await game.run('bus.notify("t.boss", null, 3)');
        expect(await panel.button('Unmute t.boss').innerText()).toMatch(/t\.boss\s+\d+/);
    });
    await game.run('bus.notify("t.boss", null, "muted"); bus.notify("t.last")');
    await panel.row('t.last').waitFor();
    expect(await panel.row('muted').count()).toBe(0);
});

test('a call site is mapped to its script, and opens there', async () => {
    await game.run('bus.notify("t.first")');
    await panel.row('t.first').click();
    await panel.button('Turn on').click();
    await game.run('cc.director.loadScene("five-bugs")');
    await panel.filter('msg:coin.changed');
    const site = panel.section('Call site').getByRole('button', { name: /^wallet\.ts:\d+$/ });
    await eventually(async () => {
        await game.page.getByRole('button', { name: 'Add a coin' }).dispatchEvent('click');
        await panel.page.locator('.row-send').last().click();
        await site.click({ timeout: 2000 });
    });
    await eventually(() => expect(session.host.workspace.opened).toHaveLength(1));
    const [, file, line] = /^-g (.*):(\d+)$/.exec(session.host.workspace.opened[0]);
    expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toMatch(/notify\(/);
});
