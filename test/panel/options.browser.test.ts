import { useSession } from '../support/browser';
import { openPanel } from './drive';

const session = useSession();

/** Takes the panel's socket, so that the real hub never hears of devices and nothing listens beyond loopback. */
async function mockHub(page) {
    const hub = { requests: [], refusal: null, socket: undefined };
    await page.routeWebSocket(/^ws:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}$/, (socket) => {
        const tell = (devicesAllowed, devicesError) =>
            socket.send(JSON.stringify({ type: 'status', status: { runs: [], devicesAllowed, devicesError, query: 'mock' } }));
        hub.socket = socket;
        socket.onMessage((text) => {
            const { type, allow } = JSON.parse(text);
            if (type === 'hello') tell(false, null);
            if (type !== 'devices') return;
            hub.requests.push(allow);
            tell(allow && !hub.refusal, hub.refusal);
        });
    });
    await page.reload();
    await page.getByText('?mock').waitFor();
    return hub;
}

test('the devices switch shows what the hub did, stays in sight while on, and is never restored', async () => {
    const panel = await openPanel(session);
    const hub = await mockHub(panel.page);
    const isChecked = async () => {
        await panel.button('Options').click();
        const checked = await panel.page.getByRole('menuitemcheckbox', { name: 'Allow devices' }).isChecked();
        await panel.page.keyboard.press('Escape');
        return checked;
    };
    expect(await isChecked()).toBe(false);
    await panel.option('Allow devices');
    await panel.shows('.chip', ['Devices allowed']);
    expect(await isChecked()).toBe(true);
    await panel.button('Stop allowing devices').click();
    await panel.shows('.chip', []);

    hub.refusal = 'no network';
    await panel.option('Allow devices');
    await panel.says(panel.page.getByRole('alert'), 'Devices cannot be allowed: no network');
    expect(await isChecked()).toBe(false);

    hub.refusal = null;
    await panel.option('Allow devices');
    await panel.shows('.chip', ['Devices allowed']);
    await hub.socket.close();
    await panel.shows('.chip', []);
    await panel.shows('.banner', []);
    expect([await isChecked(), hub.requests]).toEqual([false, [true, false, true, true]]);
});

test('the panel’s own colours follow the theme, also when it changes', async () => {
    const { page } = await openPanel(session, '?theme=light');
    await page.locator('.nc.nc-light').waitFor();
    await page.evaluate('document.documentElement.dataset.theme = "dark"');
    await page.locator('.nc:not(.nc-light)').waitFor();
});
