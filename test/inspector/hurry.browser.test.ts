// The inspector in the hands of somebody who clicks twice and does not wait.
import { eventually, useSession } from '../support/browser';
import { button, changedPaths, driveInspector, expectNames, nameField, press, settled } from './drive';
import { binding, hud, listener, makeProject, removeProject } from './project';

const project = makeProject({
    assets: {
        'lists.scene': {
            Three: [hud, listener(['a', 'b', 'c'].map((name) => binding(name, 'onCoin')))],
            Twins: [hud, listener(['a', 'a'].map((name) => binding(name, 'onCoin')))],
        },
    },
});
afterAll(() => removeProject(project));
const session = useSession({ project });
const { inspect, pretendPreview } = driveInspector(session);

const testJson = (page) => page.getByLabel('Payload as JSON').evaluateAll((inputs) => inputs.map(({ value }) => value));
const openOptions = (page) => page.locator('.ins details').evaluateAll((all) => all.map(({ open }) => open));
const hasFocus = (locator) => locator.evaluate((element) => element.matches(':focus'));

describe('a double click', () => {
    test('on × removes one binding, before the editor has answered or after', async () => {
        const page = await inspect(['Three'], 'asset=lists.scene');
        await button(page, 'Remove binding').evaluate((element) => [element.click(), element.click()]);
        await eventually(async () => expect(await page.locator('.ins-name').count()).toBe(2));
        await settled(page);
        await expectNames(page, 'Three', ['b', 'c']);

        await press(page, 'Remove binding');
        await eventually(async () => expect(await page.locator('.ins-name').count()).toBe(1));
        await page.mouse.down({ clickCount: 2 });
        await page.mouse.up({ clickCount: 2 });
        await settled(page);
        await expectNames(page, 'Three', ['c']);
        expect(await hasFocus(button(page, 'Remove binding'))).toBe(true);
    });

    test('moves one place, and adds one binding', async () => {
        const page = await inspect(['Three'], 'asset=lists.scene');
        await button(page, 'Move down').dblclick();
        await settled(page);
        await button(page, 'Add binding').dblclick();
        await settled(page);
        await expectNames(page, 'Three', ['b', 'a', 'c', '']);
    });
});

describe('a binding that moves', () => {
    test.each([['Three', 3], ['Twins', 2]])('in %s takes its test JSON, options and focus along', async (node, count) => {
        pretendPreview();
        const page = await inspect([node], 'asset=lists.scene');
        await page.getByLabel('Payload as JSON').first().fill('7');
        await page.getByText('Options').first().click();
        await button(page, 'Move down').focus();
        for (let place = 1; place < count; place++) {
            await page.keyboard.press('Enter');
            await eventually(async () => expect((await testJson(page)).indexOf('7')).toBe(place));
            expect((await openOptions(page)).indexOf(true)).toBe(place);
            expect(await hasFocus(button(page, 'Move down', place))).toBe(true);
        }
    });

    test('by an undo, or because another is removed, does too', async () => {
        pretendPreview();
        const page = await inspect(['Three'], 'asset=lists.scene');
        await page.getByLabel('Payload as JSON').nth(1).fill('7');
        await press(page, 'Remove binding');
        await eventually(async () => expect(await testJson(page)).toEqual(['7', '']));
        await press(page, 'Undo');
        await eventually(async () => expect(await testJson(page)).toEqual(['', '7', '']));
    });
});

describe('a name', () => {
    test('that ends as it began leaves no undo step', async () => {
        const page = await inspect(['Coins']);
        await nameField(page).fill('oops');
        await page.keyboard.press('Escape');
        await page.keyboard.press('Escape');
        expect(await nameField(page).inputValue()).toBe('coin.changed');
        await nameField(page).fill('coin.ch');
        await page.getByRole('option', { name: 'coin.changed' }).click();
        await nameField(page).fill('coin.changed ');
        await nameField(page).blur();
        expect(await changedPaths(page)).toEqual([]);
    });

    test('is kept by Tab, and an enum member is stored as its number', async () => {
        const page = await inspect(['Both']);
        await nameField(page).fill('player.die');
        await page.getByRole('option', { name: 'player.died' }).waitFor();
        await page.keyboard.press('Tab');
        await expectNames(page, 'Both', ['player.die', '3']);
        await nameField(page).fill('Ids.Jump');
        await page.keyboard.press('Tab');
        await expectNames(page, 'Both', ['3', '3']);
    });

    test('replaces an enum member that Tab selected', async () => {
        const page = await inspect(['Both']);
        await eventually(async () => expect(await nameField(page, 1).inputValue()).toBe('Ids.Jump'));
        await button(page, 'Move up', 1).focus();
        await page.keyboard.press('Shift+Tab');
        await page.keyboard.type('round.start', { delay: 10 });
        await page.keyboard.press('Enter');
        await expectNames(page, 'Both', ['player.died', 'round.start']);
    });

    test('that is typed and erased again leaves different names as they are', async () => {
        const page = await inspect(['Coins', 'Typo']);
        await nameField(page).pressSequentially('x');
        await page.keyboard.press('Backspace');
        await page.keyboard.press('Enter');
        await page.keyboard.type(' ');
        await page.keyboard.press('Tab');
        await settled(page);
        expect(await changedPaths(page)).toEqual([]);
        await expectNames(page, 'Typo', ['coin.changd']);
    });

    test('that is half typed reaches its own node when the section closes', async () => {
        const page = await inspect(['Coins']);
        await nameField(page).fill('half');
        await page.getByLabel('Nodes').selectOption({ label: 'Cheat' });
        await expectNames(page, 'Coins', ['half']);
    });
});

test('Send to preview sends the name and the payload that were typed just before', async () => {
    const sent = pretendPreview();
    const page = await inspect(['Cheat']);
    const typeAndSend = async (field, text) => {
        await field.fill(text);
        await press(page, 'Send to preview');
        await settled(page);
    };
    const payload = page.getByLabel('Payload', { exact: true });
    await typeAndSend(payload, '5');
    await typeAndSend(payload, 'many');
    await typeAndSend(payload, '6');
    await nameField(page).fill('other');
    await press(page, 'Send to preview');
    await eventually(() => expect(sent.map(({ msg, json }) => `${msg} ${json}`))
        .toEqual(['coin.changed 5', 'coin.changed 6', 'other 6']));
});

test('a slow click on Send to preview counts, although the mended payload\'s note goes and the button moves', async () => {
    const sent = pretendPreview();
    const page = await inspect(['Cheat']);
    const payload = page.getByLabel('Payload', { exact: true });
    await payload.fill('many');
    await payload.blur();
    await page.locator('.ins-note.ins-error').waitFor();
    await payload.fill('7');
    await page.getByRole('button', { name: 'Send to preview' }).click({ delay: 400 });
    await eventually(() => expect(sent.map(({ json }) => json)).toEqual(['7']));
});

test('the workbench keeps the inspector\'s edits and undo steps across a change of tab and of language', async () => {
    const page = await session.open('/?scene=main');
    const inspector = page.frameLocator('[title=Inspector]');
    await press(page, 'Inspector');
    await inspector.getByLabel('Asset').selectOption({ label: 'main.scene' });
    await inspector.getByLabel('Nodes').selectOption({ label: 'Typo' });
    await nameField(inspector).fill('kept');
    await press(page, 'Panel');
    await page.getByLabel('Language').selectOption('zh');
    await press(page, 'Inspector');
    await eventually(async () => expect(await nameField(inspector).inputValue()).toBe('kept'));
    await press(inspector, 'Undo');
    expect(await nameField(inspector).inputValue()).toBe('coin.changd');
});
