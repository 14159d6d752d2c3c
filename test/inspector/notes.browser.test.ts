import { readFileSync, renameSync, writeFileSync } from 'fs';
import { createRequire } from 'module';
import { join } from 'path';
import { eventually, useSession } from '../support/browser';
import { changedPaths, driveInspector, expectNotes, nameField, press } from './drive';
import { binding, hud, listener, makeProject, removeProject, sender } from './project';

const project = makeProject({
    assets: {
        'copy.scene': { Twice: [hud, { __type__: 'cc.Button', clickEvents: ['onCoin'] }, sender({ msg: '3' })] },
        'more.scene': {
            Wide: [listener([binding('coin.*')])],
            Slip: [sender({ msg: 'coin.chnged', trigger: 2 })],
            Pay: [sender({ msg: 'coin.changed', trigger: 2, payloadType: 2, payload: '1' })],
            Twice: [hud, { __type__: 'cc.Button', clickEvents: ['onCoin', 'onCoin'] }, sender({ msg: '3' })],
            Buy: [hud, { __type__: 'cc.Button', clickEvents: ['onCoins', ''] }, sender({ msg: '3' })],
        },
    },
});
afterAll(() => removeProject(project));
const session = useSession({ project });
const { inspect, pretendPreview } = driveInspector(session);
const inAssets = (name) => join(project, 'assets', name);

function saveHud(text) {
    writeFileSync(inAssets('hud.ts'), text);
    session.host.assets.refresh();
}

test('a handler whose script is deleted is an error, until the script is back', async () => {
    const page = await inspect(['Coins']);
    await page.getByText('Sent from').waitFor();
    const move = (from, to) => {
        renameSync(from, to);
        session.host.assets.refresh();
    };
    move(inAssets('hud.ts'), join(project, 'hud.ts'));
    try {
        await expectNotes(page, 'error', ['A handler\'s script is deleted, does not compile, or is no longer on Coins.']);
    } finally {
        move(join(project, 'hud.ts'), inAssets('hud.ts'));
    }
    await expectNotes(page, 'error', []);
});

test.each([
    ['export { Shop as Hud } from "./shop";', 'defines no component.hud.ts:1'],
    ['\nexport class Hud {{', 'has an error and cannot be read.hud.ts:2'],
])('a handler whose script is %j is an error', async (text, fault) => {
    const source = readFileSync(inAssets('hud.ts'), 'utf8');
    const page = await inspect(['Coins']);
    await page.getByText('Sent from').waitFor();
    saveHud(text);
    try {
        await expectNotes(page, 'error', [`A handler's script, hud.ts, ${fault}`]);
    } finally {
        saveHud(source);
    }
    await expectNotes(page, 'error', []);
});

test('an event that is bound twice is noted on its node, and not on that node in a copy of the scene', async () => {
    const page = await inspect(['Twice'], 'asset=more.scene');
    await page.getByText('Button.clickEvents[1] repeats Button.clickEvents[0]').waitFor();
    const copy = await inspect(['Twice'], 'asset=copy.scene');
    await copy.getByText('Heard in').waitFor();
    await expectNotes(copy, 'warning', []);
});

test('a script on the node shows what check finds in its subscriptions, with the corrected call', async () => {
    const source = readFileSync(inAssets('hud.ts'), 'utf8');
    const page = await inspect(['Coins']);
    await page.getByText('Sent from').waitFor();
    saveHud(source.replace('onDeath() {}', 'onDeath() { this.destroy(); } start() { this.node.on("click", this.onDeath); }'));
    try {
        await page.getByText('this.node.on("click", this.onDeath, this)').waitFor();
    } finally {
        saveHud(source);
    }
    await expectNotes(page, 'warning', []);
});

test('a binding\'s send says when the payload is of another type, and when its From ignores it', async () => {
    const page = await inspect(['Coins']);
    await page.getByText('Sent from').waitFor();
    const sent = pretendPreview();
    const send = async (json) => {
        await page.getByLabel('Payload as JSON').fill(json);
        await press(page, 'Send to preview');
    };
    await send('"five"');
    await expectNotes(page, 'warning', ['The payload does not fit the declared type, number.messages.ts:5']);
    await send('');
    await expectNotes(page, 'warning', ['No payload is sent, but the message is declared with number.messages.ts:5']);
    await send('5');
    await page.locator('.nc-good').waitFor();
    await expectNotes(page, 'warning', []);
    expect(sent.map(({ json }) => json)).toEqual(['"five"', '', '5']);

    await page.getByText('Options').click();
    await page.locator('.ins-binding details select').first().selectOption({ label: 'ThisNode' });
    await expectNotes(page, 'warning', [expect.stringContaining('This binding did not hear it.')]);
    expect(await page.locator('.nc-good').count()).toBe(0);
});

test('a sender whose script is merely unreadable is not called absent', async () => {
    const source = readFileSync(inAssets('purse.ts'), 'utf8');
    writeFileSync(inAssets('purse.ts'), `${source}\nexport class {{`);
    try {
        session.host.assets.refresh();
        const page = await inspect(['Both']);
        await page.getByText('No sender was found, but 1 file could not be read.').first().waitFor();
        await expectNotes(page, 'warning', []);
    } finally {
        writeFileSync(inAssets('purse.ts'), source);
    }
});

test('a pattern that hears a sender does not hide its typo', async () => {
    const page = await inspect(['Slip'], 'asset=more.scene');
    await expectNotes(page, 'warning', ['Only a pattern hears this name.Did you mean coin.changed?']);
    await nameField(page).fill('coin.doubled');
    await expectNotes(page, 'warning', []);
});

test('a payload that contradicts the declared type, or a Node payload with no node, gets a note', async () => {
    const page = await inspect(['Pay'], 'asset=more.scene');
    const choose = (type) => page.getByLabel('Payload Type').selectOption(type);
    await page.getByText('Heard in').waitFor();
    await expectNotes(page, 'warning', []);
    await choose('Text');
    await expectNotes(page, 'warning', ['The payload does not fit the declared type, number.messages.ts:5']);
    await choose('None');
    await expectNotes(page, 'warning', ['No payload is sent, but the message is declared with number.messages.ts:5']);
    await choose('Node');
    await expectNotes(page, 'warning', ['No node is chosen, so the payload is null.']);
    await page.getByLabel('Payload Node').selectOption('Wide');
    await expectNotes(page, 'warning', ['The payload does not fit the declared type, number.messages.ts:5']);
});

test('a binding chooses whom it hears, and says when its chosen node is empty', async () => {
    const page = await inspect(['Coins']);
    const from = page.getByLabel('From', { exact: true });
    await page.getByText('Options').click();
    await from.selectOption('ThisNode');
    await page.locator('summary', { hasText: 'from this node and its children' }).waitFor();
    expect(await page.getByLabel('From Node').count()).toBe(0);
    await from.selectOption('ChosenNode');
    await expectNotes(page, 'error', ['No node is chosen under From, so this binding hears nothing.']);
    await page.getByLabel('From Node').selectOption('Cheat');
    await expectNotes(page, 'error', []);
    expect(await changedPaths(page)).toEqual(['__comps__.1.bindings.0.from', '__comps__.1.bindings.0.fromNode']);
});

test('a click event of the same node that lost its method is an error, and an unused slot is none', async () => {
    const page = await inspect(['Buy'], 'asset=more.scene');
    await expectNotes(page, 'error', ['Button.clickEvents: onCoins is not a method of Hud.hud.ts:3']);
});

test('a JSON error is Chinese in Chinese, and says where it is', async () => {
    const sent = pretendPreview();
    const page = await inspect(['Coins'], 'asset=main.scene&lang=zh');
    await page.getByLabel('JSON 数据').fill('{"a": 1 "b": 2}');
    await press(page, '发送到预览');
    expect(await page.textContent('.ins-send [role=status]')).toBe('数据不是有效的 JSON。第 1 行第 9 列：缺少逗号。');
    expect(sent).toEqual([]);
});

test('links are dark in the light theme, and follow a change of theme', async () => {
    const page = await inspect(['Coins'], 'asset=main.scene&theme=light');
    const brightness = () => page.locator('.ins .nc-link').first().evaluate((link) => (
        getComputedStyle(link).color.match(/\d+/g).reduce((sum, part) => sum + Number(part), 0) / 3
    ));
    await eventually(async () => expect(await brightness()).toBeLessThan(110));
    await page.evaluate(() => (document.documentElement.dataset.theme = 'dark'));
    await eventually(async () => expect(await brightness()).toBeGreaterThan(140));
});

test('the bundle exports plain, writable properties, as the engine\'s own inspectors do', () => {
    const file = join(project, 'extensions/notify-center/dist/inspector.js');
    const module = { exports: {} };
    const requireInEditor = (name) => (name === 'electron' ? {} : createRequire(file)(name));
    new Function('module', 'exports', 'require', readFileSync(file, 'utf8'))(module, module.exports, requireInEditor);
    const writable = Object.entries(Object.getOwnPropertyDescriptors(module.exports)).map(([key, each]) => [key, each.writable]);
    expect(writable).toEqual(['template', 'style', '$', 'update', 'close'].map((key) => [key, true]));
});
