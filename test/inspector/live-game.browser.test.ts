import { eventually, useSession } from '../support/browser';

const session = useSession();

test('the button of a binding sends its message, with a payload, into the running demo', async () => {
    const game = await session.open('/game?scene=menu');
    await game.waitForFunction(() => window.preview);
    await game.evaluate(() => {
        window.heard = [];
        const { NotifyCenter } = window.preview.script('db://notify-center/index');
        NotifyCenter.addListener('cheat', (_src, data) => window.heard.push(data));
    });
    const page = await session.open('/inspector?asset=game.scene');
    const binding = page.locator('.ins-binding').first();
    await binding.locator('.ins-name').fill(' cheat ');
    await page.keyboard.press('Enter');
    await binding.getByLabel('Payload as JSON').fill('{ coins');
    await binding.getByText('Send to preview').click();
    await binding.getByText('not JSON').waitFor();
    await binding.getByLabel('Payload as JSON').fill('{ "coins": 5 }');
    await binding.getByText('Send to preview').click();
    await eventually(async () => expect(await game.evaluate(() => window.heard)).toEqual([{ coins: 5 }]));
});
