import { eventually, useSession } from '../support/browser';
import { openPanel, startGame } from './drive';

const session = useSession();
const API = 'const { createBus, MsgEmitter, watch } = preview.script("db://notify-center/index");';
let panel;
let game;

beforeEach(async () => {
    panel = await openPanel(session);
    game = await startGame(session);
    await panel.filter('msg:t.*');
});

test('a message is a name on a bus, and a game with one bus is not told so', async () => {
    await game.run('bus.addListener("t.close", function closeWindow() {}); bus.notify("t.close", null, 1)');
    await panel.payloads(['1']);
    await panel.shows('.bus', []);

    await game.run(`${API}
        window.net = createBus('net');
        net.addListener('t.close', () => bus.notify('t.offline'));
        net.notify('t.close', null, 2);
        createBus('audio').notify('t.close', null, 3);
    `);
    await panel.shows('.row-send .bus', ['NotifyCenter', 'net', 'NotifyCenter', 'audio']);
    await panel.row('t.offline').click();
    await panel.shows('.cause-send .bus', ['net', 'NotifyCenter']);
    await panel.filter('bus:audio');
    await panel.payloads(['3']);
    await panel.row('t.close').click();
    await panel.says(panel.section('Near misses'), /closeWindow listens to this name on another bus, NotifyCenter/);

    await panel.tab('Hot');
    await panel.shows('.hot .nc-list-row:has-text("t.close") .count', ['1', '1', '1']);
    await panel.page.locator('.hot .nc-list-row', { hasText: /t\.close\s*net/ }).dblclick();
    await panel.payloads(['2']);
    await panel.row('t.close').click();
    await panel.button(/^Mute$/).click();
    await panel.filter('msg:t.close');
    await eventually(async () => {
        await game.run('net.notify("t.close", null, 4)');
        await panel.says(panel.button('Unmute t.close (net)'), /\d/);
    });
    await game.run('bus.notify("t.close", null, 5)');
    await panel.says(panel.page.locator('.row-send .payload').last(), /^5$/);

    await panel.tab('Listeners');
    await panel.page.getByRole('textbox').fill('t.close');
    await panel.shows('.group .bus', ['NotifyCenter', 'net']);
});

test('an emit shows every argument, and the real name of its handler', async () => {
    await game.run(`${API}
        class Hud { showDamage() {} }
        const [events, hud] = [new MsgEmitter(bus), new Hud()];
        events.on('t.hit', hud.showDamage, hud);
        events.emit('t.hit', 'orc', 12, new cc.Vec3(1, 2, 3));
    `);
    await panel.payloads(['("orc", 12, Vec3 {x: 1, y: 2, z: 3})']);
    await panel.row('t.hit').click();
    await panel.says(panel.section('Listeners'), /Hud · showDamage\s+delivered/);
});

test('a question shows who answered what, and who was not reached because of it', async () => {
    await game.run(`
        bus.addListener('t.back', () => undefined, addNode('Toast'));
        bus.addListener('t.back', () => ({ closed: 'shop' }), addNode('Shop'));
        bus.addListener('t.back', () => true, addNode('Map'));
        bus.ask('t.back');
        bus.askAll('t.back', null, 7);
    `);
    await panel.payloads(['→ {closed: "shop"}', '7 → {closed: "shop"}, true']);
    await panel.row('t.back').click();
    await panel.shows('.outcome .verdict', ['delivered', 'delivered', 'not reached: already answered']);
    await panel.says('.outcome:has(.answer)', /Shop[^]*answered\s+\{closed: "shop"\}/);
    await panel.filter('is:asked data:true');
    await panel.shows('.row-send .tag', ['askAll']);
});

test('listeners of another sender are near misses, named once', async () => {
    await game.run(`
        const enemies = ['Orc', 'Imp', 'Bat'].map(addNode);
        for (const enemy of enemies) bus.addListener('t.hit', function flinch() {}, enemy, { from: enemy });
        bus.notify('t.hit', enemies[0]);
    `);
    await panel.shows('.row-send .heard', ['1']);
    await panel.row('t.hit').click();
    await panel.shows('.outcome .tag', ['only from Orc']);
    await panel.shows('.miss', ['Imp ignores this, as it is from another sender; it hears only Imp (and 1 more like it)']);
});

test('a node’s own event names the node, and a listener on another node is a near miss', async () => {
    await game.run(`
        const [door, gate] = ['Door', 'Gate'].map(addNode);
        gate.on('t.open', function swing() {});
        door.emit('t.open');
    `);
    await panel.shows('.row-send .bus', ['Door']);
    await panel.row('t.open').click();
    await panel.shows('.miss', ['swing listens to this name on another object, Gate']);
});

test('a watched manager that still holds a destroyed component shows that on the send and in Leaks', async () => {
    await game.run(`${API}
        class Events {
            table = new Map();
            on(name, fn, target) { this.table.set(name, [...this.table.get(name) ?? [], { fn, target }]); }
            off(name, fn) { this.table.set(name, this.table.get(name).filter((each) => each.fn !== fn)); }
            emit(name, ...args) { this.table.get(name)?.forEach(({ fn, target }) => fn.apply(target, args)); }
        }
        window.events = watch(new Events());
        window.score = function showScore() {};
        const hud = addNode('Hud').addComponent(cc.Label);
        events.on('t.score', score, hud);
        hud.node.destroy();
        await new Promise((done) => cc.director.once(cc.Director.EVENT_END_FRAME, () => setTimeout(done, 100)));
        events.emit('t.score', 1);
    `);
    await panel.row('t.score').click();
    await panel.says(panel.section('Listeners'), /showScore\s+destroyed\s+inferred/);
    await panel.tab('Leaks');
    await panel.says(panel.section('Destroyed, but still subscribed'), /t\.score\s+Events → Hud.* showScore/);
    await game.run('events.off("t.score", score)');
    await panel.section('Destroyed, but still subscribed').waitFor({ state: 'hidden' });
});
