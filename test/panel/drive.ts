// The built panel in the host, beside real previews of the demo's quiet menu scene.
import { readFileSync } from 'fs';
import { join } from 'path';
import { scratch } from '../shipping/support';
import { eventually } from '../support/browser';

export async function startGame(session, scene = 'menu') {
    const page = await session.open(`/game?scene=${scene}`, { width: 320, height: 240 });
    const ready = () => page.waitForFunction('window.preview', undefined, { timeout: 90_000 });
    await ready();
    return {
        page,
        reload: async () => [await page.reload(), await ready()],
        /** Runs code in the game, with the bus as `bus`. */
        run: (code) => page.evaluate(`(async () => {
            const { NotifyCenter: bus, MsgListener } = preview.script('db://notify-center/index');
            const { cc } = preview;
            const addNode = (name) => { const node = new cc.Node(name); cc.director.getScene().addChild(node); return node; };
            ${code}
        })()`),
    };
}

export async function openPanel(session, query = '', viewport = undefined) {
    const page = await session.open(`/panel${query}`, viewport);
    const panel = {
        page,
        tab: (name) => page.getByRole('tab', { name }).click(),
        button: (name) => page.getByRole('button', { name }),
        row: (text) => page.locator('.nc-list-row', { hasText: text }).first(),
        section: (name) => page.getByRole('region', { name }),
        async filter(text) {
            await page.getByRole('combobox', { name: 'Filter' }).fill(text);
            await page.keyboard.press('Enter');
        },
        async option(name) {
            await panel.button('Options').click();
            await page.getByRole('menu').getByText(name).click();
        },
        /** The text of the file that this option saves. */
        async exported(option) {
            const [download] = await Promise.all([page.waitForEvent('download'), panel.option(option)]);
            return readFileSync(await download.path(), 'utf8');
        },
        async openRecording(contents, name = 'bug.jsonl') {
            const [chooser] = await Promise.all([page.waitForEvent('filechooser'), panel.option('Open recording')]);
            await chooser.setFiles(join(scratch({ [name]: contents }), name));
        },
        /** Waits until these are the texts of what the selector finds. */
        shows: (selector, texts) => eventually(async () => expect(await page.locator(selector).allTextContents()).toEqual(texts)),
        says: (locator, text) => eventually(async () => (
            expect(await (typeof locator === 'string' ? page.locator(locator) : locator).innerText()).toMatch(text)
        )),
        payloads: (texts) => panel.shows('.row-send .payload', texts),
    };
    return panel;
}
