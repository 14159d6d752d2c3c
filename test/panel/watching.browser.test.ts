// What the panel says of a game's own buses, and how sure it says it is.
import { eventually, useSession } from '../support/browser';
import { openPanel, startGame } from './drive';

const session = useSession();
const MANAGER = `
    const { watch } = preview.script('db://notify-center/index');
    class Events {
        table = new Map();
        on(name, listener, target) { this.table.set(name, [...this.table.get(name) ?? [], { listener, target }]); }
        dispatch(name, ...args) { this.table.get(name)?.forEach(({ listener, target }) => listener.apply(target, args)); }
    }
    const hidden = new Events();
    window.events = watch(new Events(), { name: 'events' });
    window.sealed = watch({ on: (...all) => hidden.on(...all), emit: (...all) => hidden.dispatch(...all) }, { name: 'closed' });
`;

test('a manager\'s receivers are inferred or unsure, and a resend uses its method and rebuilds a Vec3', async () => {
    const [panel, game] = [await openPanel(session), await startGame(session)];
    await panel.filter('msg:t.*');
    await game.run(`${MANAGER}
        window.got = [];
        events.on('t.move', function walk(to) { got.push(to instanceof cc.Vec3 && to.y); }, addNode('Hero'));
        sealed.on('t.jump', function leap() {});
        events.dispatch('t.move', new cc.Vec3(1, 2, 3));
        events.dispatch('t.lost');
        sealed.emit('t.jump');
        sealed.emit('t.maybe');
        cc.director.getScene().emit('t.scene');
    `);
    await panel.shows('.row-send .heard', ['~1', '0', '1?', '?', '0']);
    await panel.shows('.row-send.is-unheard .bus', ['events', 'Scene']);
    await panel.row('t.jump').click();
    await panel.says(panel.section('Listeners'), /could not be read[^]*leap\s+unsure/);
    await panel.row('t.move').click();
    await panel.says(panel.section('Listeners'), /Hero · walk\s+inferred/);
    await panel.button(/^Resend/).click();
    await panel.button(/^Send$/).click();
    await panel.page.getByText('The manager has 1 known listener').waitFor();
    expect(await game.run('return got')).toEqual([2, 2]);
});

test('a queued send is not said to be unheard, and blames no late listener', async () => {
    const [panel, game] = [await openPanel(session), await startGame(session)];
    await game.run(`${MANAGER}
        const queued = watch(new (class extends Events { queue = []; dispatch(name) { this.queue.push(name); } })());
        queued.dispatch('t.later');
        queued.on('t.later', function late() {});
    `);
    await panel.row('t.later').click();
    await panel.says(panel.section('Listeners'), /may deliver it later/);
    await panel.shows('.is-unheard:has-text("t.later"), .miss', []);
});

test('Leaks tells of repeats, of the engine\'s events and of what it could not check, also while the log is paused', async () => {
    const [panel, game] = [await openPanel(session), await startGame(session)];
    await panel.button('Pause the log').click();
    await panel.tab('Leaks');
    await game.run(`${MANAGER} sealed.on('t.jump', window.leap = () => {});`);
    await panel.says('.empty', /No leaks among the listeners that could be checked\.\s+1 listener could not be checked/);
    await game.run(`
        class Keys extends cc.Component { onLoad() { cc.input.on('keydown', () => this); } }
        class Hud extends cc.Component { onEnable() { events.on('t.coins', this.show, this); } show() {} }
        const player = addNode('Player').addComponent(Keys).node;
        sealed.on('t.fall', leap, player);
        player.destroy();
        const { node } = addNode('Coins').addComponent(Hud);
        node.active = false;
        node.active = true;
    `);
    await panel.says(panel.section('Destroyed, but still subscribed'), /keydown\s+input → Player Keys/);
    await panel.says(panel.section('Subscribed again'), /t\.coins[^]*Coins Hud · show/);
    await panel.says(panel.section('Not checked'), /The table of closed cannot be read/);
    await panel.tab('Listeners');
    await panel.page.getByRole('textbox').fill('t.');
    await panel.shows('.member .tag', ['repeat', 'unsure']);
});

test('the Chinese panel says in Chinese why a manager cannot be watched, and why nothing was sent', async () => {
    const [panel, game] = [await openPanel(session, '?lang=zh'), await startGame(session)];
    await game.run(`${MANAGER} watch({ tune() {}, emit() {} }); events.on('t.new', () => {});`);
    await panel.row('watch(Object)').click();
    await panel.says('.details', /没有找到用于监听的方法[^]*tune, emit/);
    await panel.page.keyboard.press('s');
    await panel.page.locator('.send-form input').first().fill('t.new');
    await eventually(async () => expect(await panel.page.locator('.send-form .bus-picker').inputValue()).toBe('events'));
    await panel.page.locator('.send-form .nc-primary').click();
    await panel.says('.note', /没有发送：无法确定 events 用哪个方法（dispatch）/);
    expect(await panel.page.locator('.app').innerText()).not.toMatch(/cannot show|Nothing was sent/);
});
