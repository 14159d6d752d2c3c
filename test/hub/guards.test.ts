import { get } from '../../extensions/notify-center/src/main/server';
import { CloseCode, PROTOCOL } from '../../extensions/notify-center/src/wire/protocol';
import { eventually, hello, openPanel, openSocket, startEditor, startGame, useRig } from './rig';

useRig();

// Made-up interfaces and requests; the addresses are from the range kept for documentation, and nothing connects to them.
const OWN_ADDRESS = '192.0.2.10';
const PHONE = '192.0.2.77';
jest.mock('os', () => ({ ...jest.requireActual('os'), networkInterfaces: () => ({ eth0: [{ address: '192.0.2.10' }] }) }));

async function askRoute(editor, headers, remoteAddress = '127.0.0.1') {
    globalThis.Editor = { Message: { request: async (_extension, _message, isDevice) => editor.hub.gameAddress(isDevice) } };
    const answer = {};
    const response = { writeHead: (status) => (answer.status = status), end: (body) => (answer.body = body && JSON.parse(body)) };
    await get[0].handle({ headers, socket: { remoteAddress } }, response);
    return answer;
}

describe('the route', () => {
    test.each([
        [{ host: 'localhost:7456' }, '::1'],
        [{ host: '127.0.0.1:7456', origin: 'http://127.0.0.1:7456', 'sec-fetch-site': 'same-origin' }, '::ffff:127.0.0.1'],
        [{ host: '[::1]:7456' }, '::1'],
        [{ host: `${OWN_ADDRESS}:7456` }, `::ffff:${OWN_ADDRESS}`],
    ])('gives the game\'s token to this machine: %j', async (headers, from) => {
        const editor = await startEditor();
        const body = { ...editor.hub.gameAddress(), isDevice: false };
        expect(await askRoute(editor, headers, from)).toEqual({ status: 200, body });
    });

    test.each([
        {},
        { host: 'site.example:7456' },
        { host: 'localhost.site.example' },
        { host: '127.0.0.1.site.example' },
        { host: 'site.example@127.0.0.1' },
        { host: 'localhost:7456', origin: 'https://site.example' },
        { host: 'localhost:7456', origin: 'http://localhost:3000' },
        { host: 'localhost:7456', origin: 'null' },
        { host: 'localhost:7456', 'sec-fetch-site': 'cross-site' },
    ])('refuses a foreign Host or Origin: %j', async (headers) => {
        expect(await askRoute(await startEditor(), headers)).toEqual({ status: 403 });
    });

    test('has nothing for a device, for a caller behind a proxy, or while the extension is off', async () => {
        const editor = await startEditor();
        expect(await askRoute(editor, { host: `${OWN_ADDRESS}:7456` }, PHONE)).toEqual({ status: 204 });
        expect(await askRoute(editor, { host: 'localhost:7456', 'x-forwarded-for': PHONE })).toEqual({ status: 204 });
        await editor.stop();
        expect(await askRoute(editor, { host: 'localhost:7456' })).toEqual({ status: 204 });
    });
});

describe('the hub', () => {
    test('refuses a wrong, partial or missing token', async () => {
        const { port, token } = (await startEditor()).hub.gameAddress();
        for (const wrong of ['0'.repeat(token.length), token.slice(1), `${token}0`, '']) {
            await expect(openSocket({ port, token: wrong })).rejects.toThrow('403');
        }
    });

    test.each([
        { origin: 'https://site.example' },
        { origin: 'HTTP://site.example' },
        { origin: 'http://localhost.site.example' },
        { origin: `http://${PHONE}:7456` },
        { headers: { host: 'site.example' } },
    ])('refuses another site even with the token: %j', async (options) => {
        const { hub } = await startEditor();
        await expect(openSocket(hub.gameAddress(), options)).rejects.toThrow('403');
        await expect(openSocket(hub.panelAddress(), options)).rejects.toThrow('403');
    });

    test.each([undefined, 'file://', 'packages://scene', 'http://localhost:7456', `http://${OWN_ADDRESS}:7456`])(
        'lets in the Origin %s',
        async (origin) => {
            const { socket, frames } = await openSocket((await startEditor()).hub.gameAddress(), { origin });
            socket.send(hello('game'));
            await eventually(() => expect(JSON.parse(frames[0])).toEqual({ type: 'welcome', next: 0 }));
        },
    );

    test('gives a game\'s token no history and no say over other games', async () => {
        const editor = await startEditor();
        const [game, panel] = [startGame(editor), openPanel(editor)];
        game.bus.notify('secret');
        await eventually(() => expect(panel.accounted()).toBe(1));
        for (const frame of [{ type: 'hello', protocol: PROTOCOL, next: [] }, { type: 'command', command: { type: 'pause' } }]) {
            const { socket, frames, closed } = await openSocket(editor.hub.gameAddress());
            socket.send(JSON.stringify(frame));
            expect([await closed, frames]).toEqual([CloseCode.Malformed, []]);
        }
        expect(game.commands).toEqual([]);
        expect(panel.status.query).not.toContain(editor.hub.panelAddress().token);
    });

    test('listens for devices only while the switch is on, and never lets a panel in there', async () => {
        const editor = await startEditor();
        const panel = openPanel(editor);
        await eventually(() => expect(panel.status.devicesAllowed).toBe(false));
        panel.connection.allowDevices(true);
        await eventually(() => expect(panel.status.devicesAllowed).toBe(true));

        const { body: address } = await askRoute(editor, { host: `${OWN_ADDRESS}:7456` }, PHONE);
        expect(address.isDevice).toBe(true);
        expect(address.port).not.toBe(editor.hub.gameAddress().port);
        await expect(openSocket({ ...editor.hub.panelAddress(), port: address.port })).rejects.toThrow('403');
        const phone = await openSocket(address);

        panel.connection.allowDevices(false);
        await phone.closed;
        await eventually(() => expect(panel.status.devicesAllowed).toBe(false));
        expect(await askRoute(editor, { host: `${OWN_ADDRESS}:7456` }, PHONE)).toEqual({ status: 204 });
    });

    test('has other tokens at each start', async () => {
        const [first, second] = [(await startEditor()).hub, (await startEditor()).hub];
        await expect(openSocket({ ...second.gameAddress(), token: first.gameAddress().token })).rejects.toThrow('403');
    });
});
