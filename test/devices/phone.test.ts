// Debug builds for phones, in loose ES5 and in a sandbox, against the real hub on loopback.
import { once } from 'events';
import { cpSync, rmSync } from 'fs';
import { join } from 'path';
import { WebSocketServer } from 'ws';
import { PAIRING_SCRIPT } from '../../extensions/notify-center/src/pairing/pairing-script';
import { proofOf } from '../../extensions/notify-center/src/wire/pairing';
import { releaseBundle } from '../../tools/build/release-bundle';
import { copyOfDemo } from '../e2e/project';
import { eventually, openPanel, range, startEditor, startRelay, useRig } from '../hub/rig';
import { scratch } from '../shipping/support';
import { startPhone } from './phone';
import { pair } from './project';

jest.setTimeout(240_000);
useRig();

/** So that no timeout of the phone's can pass while a slow machine is still linking. */
const PATIENT = 100;
const builds = {};
let project, pairing;

beforeAll(async () => {
    project = copyOfDemo();
    pairing = await pair(project);
    for (const platform of ['mini-game', 'native']) {
        builds[platform] = await releaseBundle({ project, platform, place: 'debug-build' });
    }
});

async function startPanel(options = {}) {
    const editor = await startEditor({ project, ...options });
    return Object.assign(openPanel(editor), { editor });
}

async function startLinked(panel, options = {}) {
    const phone = startPhone(builds[options.platform ?? 'mini-game'], options);
    await phone.started;
    await eventually(() => expect(panel.status.runs[0].connected).toBe(true));
    return phone;
}

const toPort = (port) => (url) => url.replace(`:${pairing.port}/`, `:${port}/`);
const sendNumbers = (phone, from, to, padding = 0) =>
    phone.run(`for (var n = ${from}; n < ${to}; n++) bus.notify('n', null, ${padding ? `[n, 'x'.repeat(${padding})]` : 'n'});`);

test.each([
    ['mini-game', 'WeChat, Pixel 7, Android 13'],
    ['native', 'iPhone15,2, iOS 17.1'],
])('a %s build is labelled, reports and obeys, with only its platform\'s globals', async (platform, device) => {
    const panel = await startPanel();
    const phone = await startLinked(panel, { platform });
    expect(panel.status.runs).toMatchObject([{ platform, device }]);
    expect(panel.status.runs[0].clockStep).toBeGreaterThanOrEqual(1);

    phone.run(`bus.addListener('ping', function (_src, data) {
        bus.notify('pong', new cc.Node('Hero'), { got: data, set: new Set([1, 2]), map: new Map([['a', 1]]) });
    });`);
    panel.connection.command({ type: 'send', kind: 'notify', msg: 'ping', json: '"金币"' });
    await eventually(() => expect(panel.of('send')).toMatchObject([
        { msg: 'ping', injected: true },
        { msg: 'pong', sender: { node: { path: 'Hero' } }, payload: expect.stringMatching(/金币.*\[1,2\].*"a"/) },
    ]));
    expect(phone.logged).toEqual([]);
    expect(phone.dialled.concat(phone.sent).filter((text) => text.includes(pairing.secret))).toEqual([]);
});

test('a game\'s own buses are watched, with their leaks and resends', async () => {
    const panel = await startPanel();
    const phone = await startLinked(panel);
    phone.run(`var table = new Map([['hit', new Set()]]), events = new cc.EventTarget(), door = new cc.Node('Door');
        var manager = watch({ table: table, on: function (name, fn, target) { table.get(name).add({ fn: fn, target: target }); },
            fire: function (name, to) { table.get(name).forEach(function (each) { each.fn(to); }); } }, { name: 'manager' });
        function onHit(to) { globalThis.got = to instanceof cc.Vec2 && to.x; }
        [manager, events, door].forEach(function (each) { each.on('hit', onHit, door); });
        manager.fire('hit');
        events.emit('hit');
        door.emit('hit');
        door._destroyImmediate();`);
    await eventually(() => expect(panel.of('send').map(({ bus, heard }) => [bus.kind, heard]))
        .toEqual([['manager', 1], ['target', 1], ['node', 1]]));
    await eventually(() => expect(panel.of('present').map(({ registration }) => registration))
        .toContainEqual(expect.objectContaining({ leaked: true, bus: expect.objectContaining({ key: 'manager' }) })));
    panel.connection.command({ type: 'send', kind: 'emit', bus: 'manager', msg: 'hit', json: '{"$class":"Vec2","x":7}' });
    await eventually(() => expect(phone.run('return globalThis.got')).toBe(7));
    expect(phone.logged).toEqual([]);
});

test.each(['TAOBAO_MINI_GAME', 'TAOBAO_CREATIVE_APP'])('on %s the only socket is left to the game', async (platform) => {
    const phone = startPhone(builds['mini-game'], { sys: { platform } });
    await phone.started;
    phone.run('bus.notify("hello")');
    expect([phone.dialled, phone.logged]).toEqual([[], [expect.stringContaining('one socket')]]);
});

test('breaks, mutes and call sites hold from the first frame', async () => {
    const panel = await startPanel();
    panel.connection.configure({ muted: ['noise'], breakOn: ['first'], callSites: true });
    await eventually(() => expect(panel.editor.hub.settings.callSites).toBe(true));
    const phone = startPhone(builds['mini-game'], { timeScale: PATIENT });
    await phone.started;
    phone.timeScale = 1;
    phone.run('cc.game.run(); bus.notify("noise"); bus.notify("first"); cc.game.step();');
    await eventually(() => expect(panel.status.runs[0].paused).toMatchObject({ msg: 'first', frame: 0 }));
    await eventually(() => expect(panel.of('send')).toMatchObject([{ msg: 'first', site: expect.stringContaining('at ') }]));
});

test('with no hub the game starts without waiting for any timeout', async () => {
    const phone = startPhone(builds['mini-game'], { timeScale: 100_000 });
    await phone.started;
    expect(phone.dialled).not.toEqual([]);
});

test('on a network that swallows the call it starts after 200 ms, and dials again later', async () => {
    const phone = startPhone(builds['mini-game'], { route: () => undefined });
    await phone.started;
    phone.timeScale = 0.01;
    // The longer wait is for a hub that has picked up.
    expect([phone.delays.includes(200), phone.delays.includes(3000)]).toEqual([true, false]);
    await eventually(() => expect(phone.dialled.length).toBeGreaterThan(1));
});

test('a teammate\'s build, made without the secret, runs and dials nobody', async () => {
    const clone = scratch();
    cpSync(project, clone, { recursive: true });
    rmSync(join(clone, PAIRING_SCRIPT));
    const code = await releaseBundle({ project: clone, platform: 'mini-game', place: 'debug-build' });
    const phone = startPhone(code, { timeScale: 0.01 });
    await phone.started;
    const timers = phone.delays.length;
    expect(phone.run('var heard; bus.addListener("a", function () { heard = true; }); bus.notify("a"); return heard;'))
        .toBe(true);
    await new Promise((resolve) => setTimeout(resolve, 200));
    expect([phone.dialled, phone.logged, phone.delays.slice(timers)]).toEqual([[], [], []]);
});

test('what was sent just before the background arrives, and the same run goes on afterwards', async () => {
    const panel = await startPanel();
    const phone = await startLinked(panel);
    sendNumbers(phone, 0, 3);
    phone.hide();
    await eventually(() => expect([panel.numbers(), panel.status.runs[0].connected]).toEqual([range(0, 3), false]));
    phone.show();
    sendNumbers(phone, 3, 6);
    await eventually(() => expect(panel.numbers()).toEqual(range(0, 6)));
    expect(panel.status.runs).toMatchObject([{ connected: true }]);
});

test('a clock that is set back stops neither the record nor its time', async () => {
    const panel = await startPanel();
    const phone = await startLinked(panel);
    sendNumbers(phone, 0, 600);
    phone.clockError = -3_600_000;
    sendNumbers(phone, 600, 2000);
    await eventually(() => expect(panel.numbers()).toEqual(range(0, 2000)));
    const times = panel.of('send').map(({ time }) => time);
    expect(times).toEqual([...times].sort((a, b) => a - b));
});

test('a network that goes silent is given up, a held game is let go, and no send is lost', async () => {
    const panel = await startPanel();
    const relay = await startRelay(pairing);
    const phone = await startLinked(panel, { route: toPort(relay.address.port) });
    phone.run('cc.game.run()');
    panel.connection.command({ type: 'pause' });
    await eventually(() => expect(phone.cc.game.isPaused()).toBe(true));
    relay.stall();
    phone.timeScale = 0.05;
    sendNumbers(phone, 0, 1500);
    await eventually(() => expect(phone.cc.game.isPaused()).toBe(false));
    phone.timeScale = 1;
    await eventually(() => expect(panel.numbers()).toEqual(range(0, 1500)));
});

test('a link that takes nothing is handed about a million characters, and every send is shown or counted', async () => {
    const panel = await startPanel();
    const relay = await startRelay(pairing);
    const phone = await startLinked(panel, { route: toPort(relay.address.port) });
    phone.timeScale = 10;
    relay.stall();
    sendNumbers(phone, 0, 15_000, 2000);
    expect(phone.sent.join('').length).toBeLessThan(1_300_000);
    relay.flow();
    await eventually(() => expect(panel.accounted()).toBe(15_000));
    expect(panel.lost('dropped')).toBeGreaterThan(5000);
});

describe('whoever answers in the hub\'s place gets no traffic and gives no command', () => {
    const COMMANDS = [{ type: 'welcome', next: 0 }, { type: 'send', kind: 'notify', msg: 'intruder', json: '' }];
    const hubNonce = '1'.repeat(64);
    const proving = (side, secret, host, nonce) => (gameNonce) => [
        { nonce: hubNonce, proof: proofOf(side, secret ?? pairing.secret, { host, gameNonce: nonce ?? gameNonce, hubNonce }) },
    ];

    async function meet(answer) {
        const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
        await once(server, 'listening');
        const phone = startPhone(builds['mini-game'], { route: toPort(server.address().port) });
        const [socket] = await once(server, 'connection');
        const [first] = await once(socket, 'message');
        phone.run('bus.notify("private"); bus.addListener("intruder", function () { console.log("obeyed"); });');
        [...answer(JSON.parse(first).nonce), ...COMMANDS].forEach((frame) => socket.send(JSON.stringify(frame)));
        socket.close();
        await once(socket, 'close');
        server.close();
        return { obeyed: phone.logged.includes('obeyed'), said: phone.sent.filter((text) => !text.startsWith('{"nonce":')) };
    }

    test('unless it has the right proof, so the checks below can fail', async () => {
        const { obeyed, said } = await meet(proving('hub', undefined, '127.0.0.1'));
        expect([obeyed, said.length > 0]).toEqual([true, true]);
    });

    test.each([
        ['no proof', () => []],
        ['no object', () => [null]],
        ['another secret', proving('hub', '0'.repeat(64), '127.0.0.1')],
        ['the proof of an earlier meeting', proving('hub', undefined, '127.0.0.1', '2'.repeat(64))],
        ['a proof relayed from the hub at another address', proving('hub', undefined, '192.0.2.7')],
        ['a game\'s proof', proving('game', undefined, '127.0.0.1')],
    ])('with %s', async (_name, answer) => {
        expect(await meet(answer)).toEqual({ obeyed: false, said: [] });
    });
});
