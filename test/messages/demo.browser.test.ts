import { eventually, useSession } from '../support/browser';

const session = useSession();

test('a running demo lays its counts over the map, and shows the routes that never fired', async () => {
    const panel = await session.open('/panel');
    await panel.getByRole('tab', { name: 'Messages' }).click();
    await panel.locator('.msgs-label').getByText('best.changed').click();
    await panel.waitForSelector('.msgs-route');
    expect(await panel.locator('.msgs-count').count()).toBe(0);

    const game = await session.open('/game?scene=menu');
    await game.waitForFunction(() => window.preview);
    const titles = (state) => panel.locator(`.msgs-${state} .msgs-title`).allTextContents();
    await eventually(async () => expect(await titles('fired')).toEqual(['App1', 'Canvas/Best1']));
    expect(await titles('silent')).toEqual(['Canvas/HUD/Bestnever fired']);

    await game.evaluate(() => window.preview.script('db://notify-center/index').NotifyCenter.notify('from.console'));
    await panel.locator('.msgs-bar select').selectOption('Only in the run');
    await eventually(async () => expect(await panel.locator('.msgs-label').allTextContents()).toEqual(['from.console']));
});

test('an entry of a scene that is not open opens that scene, and then selects its node', async () => {
    const { workspace } = session.host;
    workspace.openScene('menu');
    const panel = await session.open('/panel');
    await panel.getByRole('tab', { name: 'Messages' }).click();
    await panel.locator('.msgs-finding').getByRole('button', { name: 'five-bugs.scene' }).click();
    await eventually(() => expect(workspace.selectedPaths()).toEqual(['Canvas/Wallet/Coins']));
    expect(workspace.opened).toEqual(['db://assets/scenes/five-bugs.scene']);
});
