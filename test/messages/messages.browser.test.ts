import { rmSync } from 'fs';
import { join } from 'path';
import { makeProject, MARKUP, removeProject, writeAsset } from '../inspector/project';
import { eventually, useSession } from '../support/browser';

const project = makeProject();
afterAll(() => removeProject(project));
const session = useSession({ project });

async function openMessages(viewport?) {
    const page = await session.open('/panel', viewport);
    await page.getByRole('tab', { name: 'Messages' }).click();
    await page.waitForSelector('.msgs-overview');
    return page;
}

async function choose(page, query) {
    await page.locator('.msgs [data-search]').fill(query);
    await page.keyboard.press('Enter');
}

const expectTexts = (page, selector, texts) =>
    eventually(async () => expect(await page.locator(selector).allTextContents()).toEqual(texts));

/** Adds a script for the length of `test`, as saving a file in the editor would. */
async function withScript(source, test) {
    writeAsset(project, 'added.ts', `import { NotifyCenter } from 'db://notify-center/index';\n${source}`);
    try {
        session.host.assets.refresh();
        await test();
    } finally {
        ['added.ts', 'added.ts.meta'].forEach((name) => rmSync(join(project, 'assets', name)));
    }
}

test('maps a message with no preview running, and each entry opens its script or asset', async () => {
    const page = await openMessages();
    const { workspace } = session.host;
    await choose(page, 'coin.changed');
    await expectTexts(page, '.msgs-senders .msgs-title', ['Cheat', 'Purse', 'Player']);
    await expectTexts(page, '.msgs-listeners .msgs-title', ['Coins', 'window/Shown']);
    expect(await page.textContent('.msgs-message')).toContain('numberThe purse has a new total.');

    await page.getByRole('button', { name: 'purse.ts:10' }).click();
    await eventually(() => expect(workspace.opened).toEqual([`-g ${join(project, 'assets/purse.ts')}:10`]));
    await page.getByRole('button', { name: 'window.prefab' }).click();
    await eventually(() => expect(workspace.opened[1]).toBe('db://assets/window.prefab'));
    await eventually(() => expect(workspace.selectedPaths()).toEqual(['window/Shown']));
    workspace.selection.node = [];
    await page.getByRole('button', { name: 'window.prefab' }).click();
    await eventually(() => expect(workspace.selectedPaths()).toEqual(['window/Shown']));
    expect(workspace.opened).toHaveLength(2);
    await page.locator('.msgs-listeners').getByRole('button', { name: 'main.scene' }).click();
    await eventually(() => expect(workspace.selectedPaths()).toEqual(['Coins']));
});

test('finds a message by its handlers\' classes and methods', async () => {
    const page = await openMessages();
    await page.locator('.msgs [data-search]').fill('hud.ondeath');
    await expectTexts(page, '.msgs-label', ['player.died']);
});

test('shows enum members by name, and leads from a message to the pattern that hears it', async () => {
    const page = await openMessages();
    await choose(page, 'jump');
    await expectTexts(page, '.msgs-name', ['Ids.Jump']);
    await choose(page, 'player.died');
    await page.locator('.msgs-listeners').getByRole('button', { name: 'player.*' }).click();
    await expectTexts(page, '.msgs-name', ['player.*']);
});

test('lists the problems, leads from a typo to what was meant, and keeps markup as text', async () => {
    const page = await openMessages();
    expect(await page.textContent('.msgs-overview')).toContain(MARKUP);
    const typos = page.locator('.msgs-finding', { hasText: 'Heard but never sent' });
    await typos.getByRole('button', { name: 'coin.changed' }).click();
    await expectTexts(page, '.msgs-name', ['coin.changed']);
    await choose(page, MARKUP);
    await expectTexts(page, '.msgs-name', [MARKUP]);
    expect(await page.locator('img').count()).toBe(0);
});

test('follows the project as files change, and names computed names and unreadable files', async () => {
    const page = await openMessages();
    await withScript('socket.onmessage = (packet) => NotifyCenter.notify(packet.name);', async () => {
        await page.getByText('notify(packet.name)').waitFor();
    });
    await withScript('<<<<<<< HEAD\nNotifyCenter.notify(', async () => {
        await page.locator('.msgs-finding', { hasText: 'Unreadable file' }).getByText('added.ts').waitFor();
    });
});

test('says in Chinese why a file cannot be read', async () => {
    const page = await session.open('/panel?lang=zh');
    await page.getByRole('tab', { name: '消息' }).click();
    await withScript('<<<<<<< HEAD\nNotifyCenter.notify(', () => page.getByText('含有合并冲突标记').waitFor());
});

test('stays small with 2,000 messages and 300 senders of one, and fits 400 px', async () => {
    const names = Array.from({ length: 2000 }, (_, at) => `NotifyCenter.notify('bulk.item${at}');`);
    const senders = Array.from({ length: 300 }, (_, at) => `export function send${at}() { NotifyCenter.notify('bulk.item7'); }`);
    const page = await openMessages({ width: 400, height: 600 });
    await withScript([...names, ...senders].join('\n'), async () => {
        await page.getByText('2,006 messages').waitFor();
        await choose(page, 'bulk.item7');
        await expectTexts(page, '.msgs-senders h3', ['Senders 301']);
        expect(await page.locator('.msgs *').count()).toBeLessThan(300);
        await page.locator('.msgs-senders').getByText('Show 200 more').click();
        await eventually(async () => expect(await page.locator('.msgs-route').count()).toBe(208));
        expect(await page.locator('.msgs-detail').evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
        await page.getByRole('listbox', { name: 'Messages' }).press('ArrowDown');
        await expectTexts(page, '.msgs-name', ['bulk.item70']);
    });
});
